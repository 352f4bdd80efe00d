//! Where a new point falls among the triangles so far.

use super::infinity::side_of;
use super::run::Run;
use super::{DelaunayEvent as Event, Method};
use crate::geometry::Point;
use crate::mesh::{Side, VertexId};
use crate::trace::Tracer;

pub(super) enum Location {
    /// On this earlier vertex.
    OnVertex(VertexId),
    /// Inside the triangle in this slot, or on one of its edges.
    InsideOrOnEdge(usize),
    /// On no vertex. A scan tests every triangle, and so needs to know no more.
    Unknown,
}

impl<T: Tracer> Run<'_, T> {
    #[inline]
    pub(super) fn locate(&mut self, vertex: VertexId, point: Point) -> Location {
        let slot = (self.method == Method::Walk).then(|| self.walk_to(point));
        let is_twin = |other: &VertexId| self.mesh.points.get(other.index()) == Some(&point);
        match slot {
            Some(slot) => {
                let twin = self.mesh.cells[slot].corners.into_iter().find(is_twin);
                twin.map_or(Location::InsideOrOnEdge(slot), Location::OnVertex)
            }
            None => {
                let twin = (0..vertex.0).map(VertexId).find(is_twin);
                twin.map_or(Location::Unknown, Location::OnVertex)
            }
        }
    }

    /// Steps across any edge that has `point` beyond it, until none has. In a Delaunay
    /// triangulation such a walk never goes in circles.
    #[inline]
    fn walk_to(&mut self, point: Point) -> usize {
        let mesh = &self.mesh;
        let is_beyond = |side: &Side| side_of(mesh.edge(*side), &mesh.points, point) < 0.0;
        let mut slot = self.latest;
        let mut exit = Side::all_of(slot).into_iter().find(is_beyond);
        while let Some(side) = exit {
            let entry = mesh.twin(side);
            slot = entry.slot();
            self.tally.walk_steps += 1;
            self.tracer.emit(|| Event::Walk {
                triangle: mesh.triangle_name(slot),
                edge: mesh.edge_name(mesh.edge(side)),
            });
            exit = [entry.next(), entry.previous()].into_iter().find(is_beyond);
        }
        slot
    }
}
