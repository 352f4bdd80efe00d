//! The classic way across a navmesh: A* over centroids, then the funnel.

use super::corridor::centre_path;
use super::portals::portals;
use super::{End, Faults, Flaw, straighten};
use crate::geometry::{Place, Point, triangle_holds};
use crate::mesh::{Location, NavMesh, TriangleId};
use crate::search::{AstarOptions, astar};
use crate::trace::Tracer;

/// How [`centroid_route`] works.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct RouteOptions {
    /// How to search.
    pub search: AstarOptions,
    /// Take the centre path as it is, without the funnel.
    pub skip_funnel: bool,
    /// Mistakes to make after the search.
    pub faults: Faults,
}

/// A way across a mesh.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Route {
    /// The triangles that it runs through.
    pub corridor: Vec<TriangleId>,
    /// The start, the corridor's inner centroids, and the goal.
    pub centre_path: Vec<Point>,
    /// The shortest path within the corridor, unless it has a flaw.
    pub path: Vec<Point>,
    /// Where the path goes wrong, if it failed its check.
    pub flaw: Option<Flaw>,
}

/// Why there is no route.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(not(feature = "internals"), non_exhaustive)]
pub enum NoRoute {
    /// This end is not on the floor.
    #[error("the end `{}` is off the mesh", .0.word())]
    OffMesh(End),
    /// The ends are on different pieces.
    #[error("the goal cannot be reached")]
    Unreachable,
}

/// The triangles of both ends. An end where two pieces touch is taken to be on the other's piece.
pub fn locate_ends(mesh: &NavMesh, [from, to]: [Place; 2]) -> Result<[Location; 2], NoRoute> {
    let choices = |place: Place, end| {
        let first = mesh.locate(place).ok_or(NoRoute::OffMesh(end))?;
        let floor = mesh.place(first.triangle, first.point);
        let mut choices = mesh.floors_at(place.point);
        choices.retain(|at| mesh.place(at.triangle, at.point) == floor);
        Ok((first, choices))
    };
    let ((start, starts), (goal, goals)) = (choices(from, End::From)?, choices(to, End::To)?);
    let mut pairs = starts.iter().flat_map(|&start| goals.iter().map(move |&goal| [start, goal]));
    let joined =
        pairs.find(|[start, goal]| mesh.piece(start.triangle) == mesh.piece(goal.triangle));
    Ok(joined.unwrap_or([start, goal]))
}

/// Searches for a corridor between two `ends`, and pulls a path taut within it.
pub fn centroid_route(
    mesh: &NavMesh,
    ends: [Place; 2],
    options: RouteOptions,
    tracer: &mut impl Tracer,
) -> Result<Route, NoRoute> {
    let [start, goal] = locate_ends(mesh, ends)?;
    let corridor = astar(mesh, start, goal, options.search, tracer).ok_or(NoRoute::Unreachable)?;
    let ends = [start.point, goal.point];
    let centre_path = centre_path(mesh, &corridor, ends, tracer);
    let (path, flaw) = if options.skip_funnel {
        (centre_path.clone(), None)
    } else {
        let portals = portals(mesh, &corridor, options.faults, tracer);
        let is_floor = |point: Point| mesh.locate(point.into()).is_some();
        straighten(ends, &portals, &is_floor, options.faults, tracer)
    };
    Ok(Route { corridor, centre_path, path, flaw })
}

impl Route {
    /// The path with the height of each point, taken from the corridor and so from the right floor.
    pub fn places(&self, mesh: &NavMesh) -> Vec<Place> {
        let mut ahead = &self.corridor[..];
        let places = self.path.iter().enumerate().map(|(index, &point)| {
            let passed = match index {
                0 => 0,
                _ if index + 1 == self.path.len() => ahead.len() - 1,
                _ => ahead
                    .iter()
                    .position(|&id| triangle_holds(mesh.corners(id), point))
                    .unwrap_or(0),
            };
            ahead = &ahead[passed..];
            mesh.place(ahead[0], point)
        });
        places.collect()
    }
}
