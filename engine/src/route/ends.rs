//! Where on a mesh the ends of a query are.

use super::End;
use crate::geometry::Place;
use crate::mesh::{Location, NavMesh};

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
