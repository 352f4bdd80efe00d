//! What is worked out once about a mesh, for every search on it.

use crate::geometry::Point;
use crate::mesh::{Cell, NavMesh, Side, TriangleId, VertexId};

/// Which way a path turns round a corner.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Hand {
    Right,
    Left,
}

impl Hand {
    /// Having come in by `entry`, the way out on this hand.
    pub(super) fn exit(self, entry: Side) -> Side {
        if self == Self::Right { entry.next() } else { entry.previous() }
    }

    pub(super) fn other(self) -> Self {
        if self == Self::Right { Self::Left } else { Self::Right }
    }

    /// A cross product, signed so that it is positive on this hand.
    pub(super) fn signed(self, cross: f64) -> f64 {
        if self == Self::Right { -cross } else { cross }
    }
}

/// The mesh, with a vertex of its own for each fan of linked triangles. Where two fans touch, what
/// is known of one then says nothing of the other.
pub(super) struct Layout {
    pub(super) cells: Vec<Cell>,
    /// The position of each vertex, and last of all the start.
    pub(super) points: Vec<Point>,
    /// The mesh's name for each vertex.
    pub(super) names: Vec<VertexId>,
    /// Whether a shortest path may bend at each vertex.
    pub(super) is_corner: Vec<bool>,
    /// For a triangle in a dead end, the slot of the next one on the only way out.
    pub(super) way_out: Vec<Option<u32>>,
}

impl Layout {
    pub(super) fn new(mesh: &NavMesh) -> Self {
        const UNNUMBERED: VertexId = VertexId(u32::MAX);
        let cell = |id| Cell { corners: [UNNUMBERED; 3], twins: twins(mesh, id) };
        let cells: Vec<Cell> = mesh.ids().map(cell).collect();
        let way_out = peel_dead_ends(&cells);
        let mut layout = Self { cells, way_out, points: vec![], names: vec![], is_corner: vec![] };
        for side in (0..layout.cells.len()).flat_map(Side::all_of) {
            if layout.vertex(side) == UNNUMBERED {
                layout.number_fan(mesh, side);
            }
        }
        layout.points.push(Point::UNKNOWN);
        layout
    }

    /// Makes one vertex of the fan around the start of `leaving`.
    fn number_fan(&mut self, mesh: &NavMesh, leaving: Side) {
        let clockwise: Vec<Side> = self.entries_round(leaving, Hand::Right).collect();
        let is_closed =
            self.twin(clockwise.last().map_or(leaving, |last| last.next())) != Side::NONE;
        let mut fan: Vec<Side> = clockwise.iter().map(|entry| entry.next()).collect();
        fan.push(leaving);
        if !is_closed {
            fan.extend(self.entries_round(leaving.previous(), Hand::Left));
        }

        let name = |side: Side| mesh.triangles()[side.slot()].corners()[side.corner()];
        let centre = mesh.point(name(leaving));
        // Stacked floors can close round a vertex after two turns, and a path may bend there too.
        let is_above = |side: Side| mesh.point(name(side)).y > centre.y;
        let turns = fan.iter().filter(|side| is_above(side.next()) && !is_above(side.previous()));
        self.is_corner.push(!is_closed || turns.count() > 1);

        for side in fan {
            self.cells[side.slot()].corners[side.corner()] = VertexId(self.names.len() as u32);
        }
        self.names.push(name(leaving));
        self.points.push(centre);
    }

    /// Leaves a triangle by `spoke` and keeps turning to one hand, round a vertex, until a wall or
    /// that triangle stops it. Gives the side by which each triangle is entered.
    pub(super) fn entries_round(&self, spoke: Side, hand: Hand) -> impl Iterator<Item = Side> {
        let across = move |side: Side| {
            Some(self.twin(side)).filter(|&it| it != Side::NONE && it.slot() != spoke.slot())
        };
        std::iter::successors(across(spoke), move |&entry| across(hand.exit(entry)))
    }

    #[inline]
    pub(super) fn twin(&self, side: Side) -> Side {
        self.cells[side.slot()].twins[side.corner()]
    }

    /// The vertex that `side` starts from.
    #[inline]
    pub(super) fn vertex(&self, side: Side) -> VertexId {
        self.cells[side.slot()].corners[side.corner()]
    }

    #[inline]
    pub(super) fn point(&self, vertex: VertexId) -> Point {
        self.points[vertex.index()]
    }

    /// The vertex that stands for the start.
    pub(super) fn start(&self) -> VertexId {
        VertexId(self.names.len() as u32)
    }

    /// The mesh's name for a vertex, unless it is the start.
    pub(super) fn name(&self, vertex: VertexId) -> Option<VertexId> {
        self.names.get(vertex.index()).copied()
    }
}

fn twins(mesh: &NavMesh, id: TriangleId) -> [Side; 3] {
    let (edges, neighbours) = (mesh.triangle(id).edges(), mesh.neighbours(id));
    let twin = |side: usize| {
        let neighbour = neighbours[side]?;
        let theirs = mesh.triangle(neighbour).edges();
        Some(Side::new(
            neighbour.index(),
            theirs.iter().position(|it| it.reversed() == edges[side])?,
        ))
    };
    [0, 1, 2].map(|side| twin(side).unwrap_or(Side::NONE))
}

/// Peels off each triangle that has one neighbour left, until only loops remain.
fn peel_dead_ends(cells: &[Cell]) -> Vec<Option<u32>> {
    let mut way_out = vec![None; cells.len()];
    for mut slot in 0..cells.len() {
        while way_out[slot].is_none() {
            let neighbours = cells[slot].twins.into_iter().filter(|&twin| twin != Side::NONE);
            let mut left = neighbours.map(Side::slot).filter(|&other| way_out[other].is_none());
            let (Some(only), None) = (left.next(), left.next()) else { break };
            way_out[slot] = Some(only as u32);
            slot = only;
        }
    }
    way_out
}
