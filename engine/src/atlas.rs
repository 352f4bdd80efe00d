//! Where the things that events name are. This never changes within a trace.

use crate::geometry::{Bounds, Point, Portal, centroid};
use crate::mesh::{Edge, Triangle, VertexId};
use crate::trace::ids;

ids! {
    /// A portal, counted from 0 at the start. The goal counts as one more, of no width.
    pub struct PortalId("portal");
}

/// The positions of a trace's vertices and portals.
#[derive(Clone, Debug)]
pub struct Atlas {
    /// Where each vertex truly is.
    pub vertices: Vec<Point>,
    /// Where each vertex was for the triangulation, if that is not where it truly is.
    pub(crate) jittered: Vec<Point>,
    /// The height of each vertex of a 3D mesh.
    pub heights: Vec<f64>,
    /// Where the super-triangle's corners are. For those at infinity, a point far that way.
    pub super_corners: [Point; 3],
    /// Whether they are at infinity.
    pub super_at_infinity: bool,
    /// The portals, with their sides as first given.
    pub portals: Vec<Portal>,
    /// The box around the map.
    pub bounds: Bounds,
}

impl Atlas {
    /// Where a vertex is, or [`Point::UNKNOWN`].
    pub fn point(&self, vertex: VertexId) -> Point {
        match vertex.super_corner() {
            Some(corner) => self.super_corners[corner],
            None => self.vertices.get(vertex.index()).copied().unwrap_or(Point::UNKNOWN),
        }
    }

    /// The points as the triangulation saw them.
    pub fn triangulated(&self) -> &[Point] {
        if self.jittered.is_empty() { &self.vertices } else { &self.jittered }
    }

    /// Where a vertex was for the triangulation.
    pub fn as_triangulated(&self, vertex: VertexId) -> Point {
        self.jittered.get(vertex.index()).copied().unwrap_or_else(|| self.point(vertex))
    }

    /// Where an edge's ends are.
    pub fn ends(&self, edge: Edge) -> [Point; 2] {
        edge.0.map(|end| self.point(end))
    }

    /// Where a triangle's corners are.
    pub fn corners(&self, triangle: Triangle) -> [Point; 3] {
        // Built for size, an array's `map` is a loop of calls, and this runs for every triangle.
        let [a, b, c] = triangle.corners();
        [self.point(a), self.point(b), self.point(c)]
    }

    /// The mean of a triangle's corners.
    pub fn centroid(&self, triangle: Triangle) -> Point {
        centroid(self.corners(triangle))
    }

    /// The mean height of a triangle's corners, on a 3D mesh.
    pub fn height(&self, triangle: Triangle) -> Option<f64> {
        let [a, b, c] = triangle.corners().map(|corner| self.heights.get(corner.index()));
        Some((a? + b? + c?) / 3.0)
    }

    /// A portal, with its sides swapped if `flipped`.
    pub fn portal(&self, portal: PortalId, flipped: bool) -> Option<Portal> {
        self.portals.get(portal.index()).map(|&ends| if flipped { ends.flipped() } else { ends })
    }
}
