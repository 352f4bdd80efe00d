//! The edges that a corridor crosses, each with its left and right end.

use super::{CheckEvent, Faults, PortalId};
use crate::geometry::{Point, Portal, cross};
use crate::mesh::{Edge, NavMesh, Triangle, TriangleId};
use crate::trace::{Tracer, events};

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
        FlipRetry("portals.flip_retry", Stage, because = CheckEvent::KIND.Fail) {
            /// How many portals are swapped.
            portals: u32,
        },
    }
}

pub(crate) fn portals(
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
