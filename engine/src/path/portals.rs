//! The edges that a corridor crosses, each with its left and right end.

use serde::{Deserialize, Serialize};

use super::Faults;
use crate::geometry::{Point, cross};
use crate::mesh::{Edge, NavMesh, Triangle, TriangleId};
use crate::trace::{Tracer, events, ids, words};

ids! {
    /// A portal, counted from 0 at the start. The goal counts as one more, of no width.
    pub struct PortalId("portal");
}

words! {
    /// A side, as seen when walking towards the goal with y up.
    pub enum Side {
        /// Counter-clockwise of the way ahead.
        Left = "left",
        /// Clockwise of the way ahead.
        Right = "right",
    }
}

impl Side {
    /// The opposite side.
    pub fn other(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}

/// An edge that a path must cross. In JSON it is `[left, right]`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "[Point; 2]", into = "[Point; 2]")]
pub struct Portal {
    /// The end on the walker's left.
    pub left: Point,
    /// The end on the walker's right.
    pub right: Point,
}

impl Portal {
    /// The end on one side.
    #[doc(hidden)]
    pub fn end(self, side: Side) -> Point {
        match side {
            Side::Left => self.left,
            Side::Right => self.right,
        }
    }

    /// This portal with left and right swapped.
    #[doc(hidden)]
    pub fn flipped(self) -> Self {
        Self { left: self.right, right: self.left }
    }
}

impl From<[Point; 2]> for Portal {
    fn from([left, right]: [Point; 2]) -> Self {
        Self { left, right }
    }
}

impl From<Portal> for [Point; 2] {
    fn from(portal: Portal) -> Self {
        [portal.left, portal.right]
    }
}

events! {
    /// How the portals get their sides.
    pub enum PortalEvent {
        /// Each two neighbours in the corridor share one edge.
        Begin("portals.begin", Stage) {
            /// How many portals there will be.
            portals: u32,
        },
        /// A shared edge becomes a portal.
        Add("portals.add", Iteration) {
            /// The portal.
            portal: PortalId,
            /// Its left end.
            left: Point,
            /// Its right end.
            right: Point,
            /// The triangle before it.
            triangle: Triangle,
            /// Its vertices, the lesser number first.
            edge: Edge,
            /// Seen from that triangle's centroid: positive if the second vertex is on the left.
            cross: f64,
        },
        /// The path failed its check, so every portal's left and right are swapped.
        FlipRetry("portals.flip_retry", Stage, because = "check.fail") {
            /// How many portals are swapped.
            portals: u32,
        },
    }
}

pub(super) fn portals(
    mesh: &NavMesh,
    corridor: &[TriangleId],
    faults: Faults,
    tracer: &mut impl Tracer,
) -> Vec<Portal> {
    tracer.emit(|| PortalEvent::Begin { portals: corridor.len() as u32 - 1 });
    let mut portals = Vec::with_capacity(corridor.len());
    for (pair, portal) in corridor.windows(2).zip((0..).map(PortalId)) {
        let side = mesh.neighbours(pair[0]).iter().position(|&next| next == Some(pair[1]));
        let side = side.expect("a corridor goes from neighbour to neighbour");
        let triangle = mesh.triangle(pair[0]);
        let edge = triangle.edges()[side].undirected();
        let [first, second] = edge.0.map(|vertex| mesh.point(vertex));

        let cross = cross(viewpoint(mesh, pair[0], side), first, second);
        let second_is_left = !faults.mixed_portals && cross > 0.0;
        let (left, right) =
            if second_is_left != faults.mirrored { (second, first) } else { (first, second) };
        tracer.emit(|| PortalEvent::Add { portal, left, right, triangle, edge, cross });
        portals.push(Portal { left, right });
    }
    portals
}

/// The centroid. In a sliver so thin that it rounds onto or over the side, the far corner.
fn viewpoint(mesh: &NavMesh, id: TriangleId, side: usize) -> Point {
    let [a, b, far] = std::array::from_fn(|turn| mesh.corners(id)[(side + turn) % 3]);
    Some(mesh.centroid(id)).filter(|&centroid| cross(a, b, centroid) > 0.0).unwrap_or(far)
}
