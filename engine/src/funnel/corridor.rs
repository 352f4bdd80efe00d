//! The corridor that a search found, and the zigzag through its middle.

use crate::geometry::{Point, path_length};
use crate::mesh::{NavMesh, Triangle, TriangleId};
use crate::trace::{Tracer, events};

events! {
    /// The answer of the search, read from the start to the goal.
    pub enum CorridorEvent {
        /// The parents are followed back from the goal.
        Begin("corridor.begin", Stage) {
            /// How many triangles the corridor has.
            triangles: u32,
        },
        /// A triangle is in the corridor.
        Add("corridor.add", Iteration, answers = &["triangle"]) {
            /// The triangle.
            triangle: Triangle,
            /// Its position, counted from 0 at the start.
            position: u32,
        },
        /// The start, the inner centroids and the goal are joined.
        CentrePath("corridor.centre_path", Stage) {
            /// Its corners.
            points: Vec<Point>,
            /// Its length.
            length: f64,
        },
    }
}

pub(crate) fn centre_path(
    mesh: &NavMesh,
    corridor: &[TriangleId],
    [start, goal]: [Point; 2],
    tracer: &mut impl Tracer,
) -> Vec<Point> {
    tracer.emit(|| CorridorEvent::Begin { triangles: corridor.len() as u32 });
    for (&id, position) in corridor.iter().zip(0..) {
        tracer.emit(|| CorridorEvent::Add { triangle: mesh.triangle(id), position });
    }
    let inner = corridor.get(1..corridor.len() - 1).unwrap_or_default();
    let mut points = vec![start];
    points.extend(inner.iter().map(|&id| mesh.centroid(id)));
    points.push(goal);
    points.dedup();
    tracer.emit(|| CorridorEvent::CentrePath {
        points: points.clone(),
        length: path_length(&points),
    });
    points
}
