//! The triangles that a new point spoils: finding them, and filling the hole that they leave.

use super::DelaunayEvent as Event;
use super::infinity::Verdict;
use super::run::Run;
use crate::geometry::Point;
use crate::mesh::{Cell, Edge, Side, VertexId};
use crate::trace::Tracer;

/// Empty between points. It is kept for the sake of its memory.
#[derive(Default)]
pub(super) struct Cavity {
    /// The slots of the bad triangles.
    bad: Vec<usize>,
    /// The edges around them, counter-clockwise, each with the side that faces it from outside.
    rim: Vec<(Edge, Side)>,
    /// Sides that the flood has yet to look across.
    pending: Vec<Side>,
    /// How many triangles were tested.
    tests: u32,
}

impl<T: Tracer> Run<'_, T> {
    /// Finds the cavity by spreading from the triangle that holds `point`.
    ///
    /// A cavity has no vertex inside, so its triangles form a tree: none is reached twice, and
    /// going depth first meets the rim in order.
    #[inline]
    pub(super) fn flood_for_bad(&mut self, slot: usize, point: Point) {
        self.is_bad(slot, point);
        self.cavity.pending.extend(Side::all_of(slot).into_iter().rev());
        while let Some(side) = self.cavity.pending.pop() {
            let beyond = self.mesh.twin(side);
            if beyond != Side::NONE && self.is_bad(beyond.slot(), point) {
                self.cavity.pending.extend([beyond.previous(), beyond.next()]);
            } else {
                self.cavity.rim.push((self.mesh.edge(side), beyond));
            }
        }
    }

    /// Finds the cavity by testing every triangle. It asks nothing of the links between them,
    /// which a fault may have made meaningless.
    pub(super) fn scan_for_bad(&mut self, point: Point) {
        let mut edges = Vec::new();
        for slot in 0..self.mesh.cells.len() {
            if self.is_bad(slot, point) {
                edges.extend(Side::all_of(slot).map(|side| self.mesh.edge(side)));
            }
        }
        edges.sort_unstable_by_key(|&edge| (edge.undirected(), edge));
        let unshared = edges.chunk_by(|a, b| a.undirected() == b.undirected());
        self.cavity
            .rim
            .extend(unshared.filter(|same| same.len() == 1).map(|one| (one[0], Side::NONE)));

        // Put them end to end.
        let rim = &mut self.cavity.rim;
        for placed in 1..rim.len() {
            let Edge([_, end]) = rim[placed - 1].0;
            let follower = rim[placed..].iter().position(|(edge, _)| edge.0[0] == end);
            rim.swap(placed, placed + follower.unwrap_or(0));
        }
    }

    /// Tests one triangle, and adds it to the cavity if it is bad.
    #[inline]
    fn is_bad(&mut self, slot: usize, point: Point) -> bool {
        let mesh = &self.mesh;
        let corners = mesh.cells[slot].corners;
        let verdict = self.circles.test(corners, &mesh.points, point);
        self.cavity.tests += 1;

        let triangle = || mesh.triangle_name(slot);
        match verdict {
            Verdict::OnCircle => self.tracer.emit(|| Event::OnCircle { triangle: triangle() }),
            Verdict::Collinear { edge, between } => self.tracer.emit(|| Event::Collinear {
                triangle: triangle(),
                edge: mesh.edge_name(edge),
                between,
            }),
            Verdict::Outside if self.tracer.wants_fine() => {
                self.tracer.emit(|| Event::Good { triangle: triangle() });
            }
            Verdict::Outside | Verdict::Inside => {}
        }
        if verdict.is_inside() {
            self.cavity.bad.push(slot);
            self.tracer.emit(|| {
                let circle = self.circles.circle(corners, &mesh.points);
                Event::Bad {
                    triangle: triangle(),
                    centre: circle.map(|circle| circle.centre),
                    radius: circle.map(|circle| circle.radius),
                    distance: circle.map(|circle| circle.centre.distance(point)),
                }
            });
        }
        verdict.is_inside()
    }

    /// Only tells of it: their slots are left as they are, for the new triangles to take.
    #[inline]
    pub(super) fn remove_bad(&mut self) {
        let Cavity { bad, rim, tests, .. } = &self.cavity;
        for &slot in bad {
            self.tracer.emit(|| Event::RemoveBad { triangle: self.mesh.triangle_name(slot) });
        }
        self.tracer.emit(|| Event::Rim {
            edges: rim.iter().map(|&(edge, _)| self.mesh.edge_name(edge)).collect(),
            fruitless: tests - bad.len() as u32,
        });
    }

    /// Fills the cavity with a fan, in the slots of the bad triangles and two new ones.
    #[inline]
    pub(super) fn join_rim_to(&mut self, vertex: VertexId) {
        let Cavity { bad: slots, rim, tests, .. } = &mut self.cavity;
        let (mesh, count) = (&mut self.mesh, rim.len());
        while slots.len() < count {
            slots.push(mesh.cells.len());
            mesh.cells.push(Cell { corners: [vertex; 3], twins: [Side::NONE; 3] });
        }
        for (index, &(Edge([from, to]), outside)) in rim.iter().enumerate() {
            let slot = slots[index];
            let after = slots[if index + 1 == count { 0 } else { index + 1 }];
            let before = slots[if index == 0 { count - 1 } else { index - 1 }];
            let twins = [outside, Side::new(after, 2), Side::new(before, 1)];
            mesh.cells[slot] = Cell { corners: [from, to, vertex], twins };
            mesh.set_twin(outside, Side::new(slot, 0));
            self.tracer.emit(|| Event::Add { triangle: mesh.triangle_name(slot) });
            self.latest = slot;
        }
        // Only a fault leaves slots over.
        for &slot in slots[count..].iter().rev() {
            mesh.cells.swap_remove(slot);
        }
        slots.clear();
        rim.clear();
        self.tally.vertices += 1;
        self.tally.circle_tests += u64::from(std::mem::take(tests));
    }
}
