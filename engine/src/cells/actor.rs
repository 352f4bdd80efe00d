//! An actor that knows only its x, its z and its cell. Its height comes from the cell's plane.

use super::route::length;
use super::{Cells, Plane, Sight};
use crate::geometry::{Place, Point};
use crate::mesh::{Location, Triangle, TriangleId};
use crate::trace::{Tracer, events};

/// How many strides a walk takes, bends aside.
const STRIDES: f64 = 60.0;

events! {
    /// How an actor walks a path.
    pub enum ActorEvent {
        /// The actor sets off.
        Begin("actor.begin", Stage) {
            /// The length of its path.
            length: f64,
        },
        /// The actor moves in x and z, follows the links to its new cell, and looks its height up.
        Stride("actor.stride", Iteration) {
            /// The cell that it is in.
            triangle: Triangle,
            /// Its x and z.
            point: Point,
            /// That cell's plane.
            plane: Plane,
            /// −(a·x + c·z + d) / b.
            height: f64,
        },
    }
}

/// Walks `path` from its first point, which is in `cell`. Returns every place that the actor stood.
pub fn walk(
    cells: &Cells,
    mut cell: TriangleId,
    path: &[Place],
    tracer: &mut impl Tracer,
) -> Vec<Place> {
    let length = length(path);
    tracer.emit(|| ActorEvent::Begin { length });
    let mut trail = Vec::new();
    let mut stand = |cell: TriangleId, point| {
        let (triangle, plane) = (cells.mesh.triangle(cell), cells[cell].plane);
        let height = plane.height(point);
        tracer.emit(|| ActorEvent::Stride { triangle, point, plane, height });
        trail.push(Place { point, height: Some(height) });
    };

    path.iter().take(1).for_each(|start| stand(cell, start.point));
    for &[Place { point: from, .. }, to] in path.array_windows() {
        let leg = Sight::towards(cells.mesh, Location { triangle: cell, point: from }, to);
        let strides = (STRIDES * from.distance(to.point) / length).ceil() as u32;
        for stride in 1..=strides {
            let point = from.lerp(to.point, f64::from(stride) / f64::from(strides));
            let is_passed = |entry: &&Location| from.distance(entry.point) <= from.distance(point);
            stand(leg.entries.iter().rfind(is_passed).map_or(cell, |entry| entry.triangle), point);
        }
        cell = leg.end.triangle;
    }
    trail
}
