//! The search over cells. It runs backward, so that each cell's parent is its way to the goal.

use std::collections::BTreeSet;

use super::{Cells, MidpointEvent, MidpointOptions};
use crate::astar::{AstarEvent, AstarOptions, astar_by};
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
    let mut corridor = if options.greedy {
        descend(cells, [goal, start], estimate, tracer)
    } else {
        let cost = |from, to| cells.cost(from, to);
        astar_by(cells.mesh, [goal, start], cost, estimate, AstarOptions::default(), tracer)
    }?;
    corridor.reverse();
    Some(corridor)
}

/// Always steps to the cheapest neighbour, and forgets the others.
///
/// Its choice depends on nothing but the cell that it is in. So once it is in a cell for the
/// second time it would go round for ever, and it is stopped there.
fn descend(
    cells: &Cells,
    [first, last]: [TriangleId; 2],
    estimate: impl Fn(TriangleId) -> f64,
    tracer: &mut impl Tracer,
) -> Option<Vec<TriangleId>> {
    let name = |id| cells.mesh.triangle(id);
    let (triangle, goal) = (name(first), name(last));
    tracer.emit(|| AstarEvent::Begin { triangle, goal, h: estimate(first), weight: 1.0 });

    let (mut trail, mut seen) = (Vec::new(), BTreeSet::new());
    let (mut current, mut g) = (first, 0.0);
    loop {
        let (parent, h) = (name(current), estimate(current));
        tracer.emit(|| AstarEvent::Expand { triangle: parent, g, h, f: g + h });
        let expanded = trail.len() as u32 + 1;
        if !seen.insert(current) {
            tracer.emit(|| MidpointEvent::Loop { triangle: parent, expanded });
            return None;
        }
        trail.push(current);
        if current == last {
            tracer.emit(|| AstarEvent::Found { triangle: parent, g, expanded });
            return Some(trail);
        }

        let neighbours = cells[current].links.into_iter().flatten().map(|next| {
            let (g, h) = (g + cells.cost(current, next), estimate(next));
            tracer.emit(|| AstarEvent::Open { triangle: name(next), parent, g, h, f: g + h });
            (g + h, next, g)
        });
        let Some(cheapest) = neighbours.min_by(|a, b| a.0.total_cmp(&b.0)) else {
            tracer.emit(|| AstarEvent::Exhausted { expanded });
            return None;
        };
        (_, current, g) = cheapest;
    }
}
