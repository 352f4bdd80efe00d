//! Removes the triangles that are not floor, by flooding from the back of every wall.

use super::triangulation::Triangulation;
use crate::map::FloorError;
use crate::mesh::{Edge, Side, Triangle};
use crate::trace::{Tracer, events};

events! {
    /// How the outside and the obstacles are emptied.
    pub enum FloodEvent {
        /// Triangles cover the floor, and also everything between its parts.
        Begin("flood.begin", Stage) {
            /// How many there are.
            triangles: u32,
        },
        /// A triangle is behind a wall, so it goes, and a flood starts from it.
        Seed("flood.seed", Iteration) {
            /// The triangle.
            triangle: Triangle,
            /// The wall, with floor on its left.
            wall: Edge,
        },
        /// The flood crosses an edge that is no wall, and the triangle beyond goes too.
        Spread("flood.spread", Step, unordered) {
            /// The triangle.
            triangle: Triangle,
            /// The edge.
            edge: Edge,
        },
        /// What the flood did not reach is the floor.
        Done("flood.done", Stage) {
            /// How many triangles went.
            removed: u32,
            /// How many stay.
            kept: u32,
        },
        /// The whole result, for a trace that lacks some of the steps.
        Result("flood.result", Stage) {
            /// The triangles that stay.
            triangles: Vec<Triangle>,
        },
    }
}

/// The triangles on the floor's side of `walls`.
pub(super) fn flood_outside(
    mesh: &Triangulation,
    walls: &[Side],
    tracer: &mut impl Tracer,
) -> Result<Vec<Triangle>, FloorError> {
    let slots = 0..mesh.cells.len();
    let mut is_gone: Vec<bool> = slots.clone().map(|slot| mesh.is_outer(slot)).collect();
    let total = is_gone.iter().filter(|&&is_gone| !is_gone).count() as u32;
    tracer.emit(|| FloodEvent::Begin { triangles: total });

    let mut is_wall = vec![[false; 3]; slots.len()];
    for side in walls.iter().map(|&wall| mesh.twin(wall)) {
        is_wall[side.slot()][side.corner()] = true;
    }
    let mut pending = Vec::new();
    for (done, &wall) in walls.iter().enumerate() {
        tracer.progress(done, walls.len());
        pending.push(wall);
        while let Some(side) = pending.pop() {
            let slot = mesh.twin(side).slot();
            if std::mem::replace(&mut is_gone[slot], true) {
                continue;
            }
            tracer.emit(|| {
                let (triangle, edge) = (mesh.triangle_name(slot), mesh.edge_name(mesh.edge(side)));
                match side == wall {
                    true => FloodEvent::Seed { triangle, wall: edge },
                    false => FloodEvent::Spread { triangle, edge },
                }
            });
            pending.extend(Side::all_of(slot).into_iter().filter(|it| !is_wall[slot][it.corner()]));
        }
    }
    if let Some(&flooded) = walls.iter().find(|wall| is_gone[wall.slot()]) {
        return Err(mesh.bad_wall(mesh.edge(flooded)));
    }

    let triangles: Vec<_> =
        slots.filter(|&slot| !is_gone[slot]).map(|slot| mesh.triangle_name(slot)).collect();
    let kept = triangles.len() as u32;
    tracer.emit(|| FloodEvent::Done { removed: total - kept, kept });
    if tracer.has_skipped() {
        tracer.emit(|| FloodEvent::Result { triangles: triangles.clone() });
    }
    Ok(triangles)
}
