//! A triangulation in the making: one flat array that is edited in place.

use crate::geometry::Point;
use crate::map::FloorError;
use crate::mesh::{Cell, Edge, Side, Triangle, VertexId};

/// Vertices are numbered in order of insertion, which keeps neighbours close in memory. Events and
/// results use their `names`.
pub(super) struct Triangulation {
    pub(super) points: Vec<Point>,
    pub(super) names: Vec<VertexId>,
    pub(super) cells: Vec<Cell>,
}

impl Triangulation {
    /// The super-triangle alone.
    pub(super) fn new(sites: Vec<(Point, VertexId)>) -> Self {
        let mut cells = Vec::with_capacity(2 * sites.len() + 1);
        cells.push(Cell { corners: VertexId::SUPER, twins: [Side::NONE; 3] });
        let (points, names) = sites.into_iter().unzip();
        Self { points, names, cells }
    }

    #[inline]
    pub(super) fn edge(&self, side: Side) -> Edge {
        let corners = &self.cells[side.slot()].corners;
        Edge([corners[side.corner()], corners[side.next().corner()]])
    }

    #[inline]
    pub(super) fn twin(&self, side: Side) -> Side {
        self.cells[side.slot()].twins[side.corner()]
    }

    #[inline]
    pub(super) fn set_twin(&mut self, side: Side, twin: Side) {
        if let Some(cell) = self.cells.get_mut(side.slot()) {
            cell.twins[side.corner()] = twin;
        }
    }

    #[inline]
    pub(super) fn name(&self, vertex: VertexId) -> VertexId {
        self.names.get(vertex.index()).copied().unwrap_or(vertex)
    }

    pub(super) fn edge_name(&self, edge: Edge) -> Edge {
        Edge(edge.0.map(|end| self.name(end)))
    }

    #[inline]
    pub(super) fn triangle_name(&self, slot: usize) -> Triangle {
        Triangle::new(self.cells[slot].corners.map(|corner| self.name(corner)))
    }

    pub(super) fn is_outer(&self, slot: usize) -> bool {
        self.cells[slot].corners.iter().any(|corner| corner.super_corner().is_some())
    }

    pub(super) fn inner_triangles(&self) -> impl Iterator<Item = Triangle> + '_ {
        let slots = (0..self.cells.len()).filter(|&slot| !self.is_outer(slot));
        slots.map(|slot| self.triangle_name(slot))
    }

    pub(super) fn bad_wall(&self, Edge([from, _]): Edge) -> FloorError {
        FloorError::BadWall(self.points[from.index()])
    }

    /// Puts `triangles` in the place of those in `slots`, which cover the same area.
    pub(super) fn replace(&mut self, slots: &mut [usize], triangles: &[[VertexId; 3]]) {
        slots.sort_unstable();
        let inside = || slots.iter().flat_map(|&slot| Side::all_of(slot));
        let twins = inside().map(|side| self.twin(side));
        let mut sides: Vec<_> =
            twins.filter(|it| slots.binary_search(&it.slot()).is_err()).collect();
        for (&slot, &corners) in slots.iter().zip(triangles) {
            self.cells[slot].corners = corners;
        }
        sides.extend(inside());
        sides.sort_unstable_by_key(|&side| self.edge(side).undirected());
        for &[a, b] in sides.as_chunks().0 {
            self.set_twin(a, b);
            self.set_twin(b, a);
        }
    }
}
