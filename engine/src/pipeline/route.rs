//! The classic way across a navmesh: A* over centroids, then the funnel.

use crate::astar::{AstarOptions, astar};
use crate::funnel::{Faults, Flaw, centre_path, portals, straighten};
use crate::geometry::{Place, Point, triangle_holds};
use crate::mesh::{NavMesh, TriangleId};
use crate::route::{NoRoute, locate_ends};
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
