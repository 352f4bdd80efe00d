//! The search over cells. It runs backward, so that each cell's parent is its way to the goal.

use super::{Cells, MidpointEvent, MidpointOptions};
use crate::astar::{AstarOptions, Failure, astar_by};
use crate::geometry::Place;
use crate::mesh::TriangleId;
use crate::trace::{Tracer, words};

words! {
    /// How the search estimates the rest of the way, from a cell's centre to the start cell's.
    #[derive(Default)]
    pub enum Heuristic {
        /// max(|dx|, |dy|, |dz|).
        #[default]
        Absolute = "absolute",
        /// max(dx, dy, dz). It never overestimates either, but it knows less.
        Signed = "signed",
    }
}

impl Heuristic {
    pub(super) fn between(self, from: Place, to: Place) -> f64 {
        let [dx, dy, dz] = std::array::from_fn(|axis| to.xyz()[axis] - from.xyz()[axis]);
        match self {
            Self::Absolute => dx.abs().max(dy.abs()).max(dz.abs()),
            Self::Signed => dx.max(dy).max(dz),
        }
    }
}

/// The cells from `start` to `goal`.
pub(super) fn search(
    cells: &Cells,
    [start, goal]: [TriangleId; 2],
    options: MidpointOptions,
    tracer: &mut impl Tracer,
) -> Option<Vec<TriangleId>> {
    let estimate = |id| options.heuristic.between(cells[id].centre, cells[start].centre);
    let cost = |from, to| cells.cost(from, to);
    let how = AstarOptions { greedy: options.greedy, ..AstarOptions::default() };
    match astar_by(cells.mesh, [goal, start], cost, estimate, how, tracer) {
        Ok(backward) => Some(backward.into_iter().rev().collect()),
        Err(Failure::Exhausted) => None,
        Err(Failure::Loop { at, expanded }) => {
            tracer.emit(|| MidpointEvent::Loop { triangle: cells.mesh.triangle(at), expanded });
            None
        }
    }
}
