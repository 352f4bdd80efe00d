use std::sync::OnceLock;

use super::link::{Links, link, pieces};
use super::{Edge, Triangle, VertexId};
use crate::geometry::{Bounds, BoxIndex, Place, Point, centroid, signed_area};

/// A triangle's slot in one [`NavMesh`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TriangleId(pub u32);

impl TriangleId {
    /// The slot as an index.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// Triangles of floor, linked by edges and never by a vertex alone.
#[derive(Clone, Debug)]
pub struct NavMesh {
    vertices: Vec<Point>,
    heights: Option<Vec<f64>>,
    triangles: Vec<Triangle>,
    links: Links,
    piece_of: Vec<u32>,
    piece_count: usize,
    bounds: Bounds,
    index: OnceLock<BoxIndex>,
}

impl NavMesh {
    /// Links `triangles`, which run counter-clockwise and name only these `vertices`.
    pub(crate) fn new(
        vertices: Vec<Point>,
        heights: Option<Vec<f64>>,
        triangles: Vec<Triangle>,
    ) -> Self {
        let links = link(&triangles);
        let (piece_of, piece_count) = pieces(&links);
        let bounds = Bounds::around(vertices.iter().copied());
        let index = OnceLock::new();
        Self { vertices, heights, triangles, links, piece_of, piece_count, bounds, index }
    }

    /// Every vertex, seen from above.
    pub fn vertices(&self) -> &[Point] {
        &self.vertices
    }

    /// The height of every vertex, for a 3D mesh.
    pub fn heights(&self) -> Option<&[f64]> {
        self.heights.as_deref()
    }

    /// Every triangle, in the order of their ids.
    pub fn triangles(&self) -> &[Triangle] {
        &self.triangles
    }

    /// The id of every triangle.
    #[doc(hidden)]
    pub fn ids(&self) -> impl Iterator<Item = TriangleId> + use<> {
        (0..self.triangles.len() as u32).map(TriangleId)
    }

    /// Where a vertex is.
    pub fn point(&self, vertex: VertexId) -> Point {
        self.vertices[vertex.index()]
    }

    /// The triangle in a slot.
    pub fn triangle(&self, id: TriangleId) -> Triangle {
        self.triangles[id.index()]
    }

    /// Where a triangle's corners are, counter-clockwise.
    pub fn corners(&self, id: TriangleId) -> [Point; 3] {
        self.triangle(id).corners().map(|corner| self.point(corner))
    }

    /// The mean of a triangle's corners.
    #[doc(hidden)]
    pub fn centroid(&self, id: TriangleId) -> Point {
        centroid(self.corners(id))
    }

    /// The triangle across each of [`Triangle::edges`], or `None` at a wall.
    #[doc(hidden)]
    pub fn neighbours(&self, id: TriangleId) -> [Option<TriangleId>; 3] {
        self.links[id.index()]
    }

    /// Every edge with floor on its left and none on its right, and the triangle that it bounds.
    #[doc(hidden)]
    pub fn walls(&self) -> impl Iterator<Item = (Edge, TriangleId)> + '_ {
        self.ids().flat_map(|id| {
            let sides = self.triangle(id).edges().into_iter().zip(self.neighbours(id));
            sides.filter(|(_, across)| across.is_none()).map(move |(edge, _)| (edge, id))
        })
    }

    /// The connected piece that a triangle is in, numbered from 0.
    #[doc(hidden)]
    pub fn piece(&self, id: TriangleId) -> u32 {
        self.piece_of[id.index()]
    }

    /// How many pieces there are with no way between them.
    pub fn piece_count(&self) -> usize {
        self.piece_count
    }

    /// The area of the floor, seen from above.
    pub fn area(&self) -> f64 {
        self.ids().fold(0.0, |sum, id| sum + signed_area(&self.corners(id)))
    }

    /// The box around every vertex.
    #[doc(hidden)]
    pub fn bounds(&self) -> Bounds {
        self.bounds
    }

    /// `point`, with its height on the plane of a triangle if the mesh is 3D.
    #[doc(hidden)]
    pub fn place(&self, id: TriangleId, point: Point) -> Place {
        let height = self.heights().map(|heights| {
            let [a, b, c] = self.corners(id);
            let [at_a, at_b, at_c] = self.triangle(id).corners().map(|v| heights[v.index()]);
            let whole = (b - a).perp_dot(c - a);
            let of_b = (point - a).perp_dot(c - a) / whole;
            let of_c = (b - a).perp_dot(point - a) / whole;
            let height = at_a + of_b * (at_b - at_a) + of_c * (at_c - at_a);
            // A sliver's plane is too ill-defined to trust past its own corners.
            height.max(at_a.min(at_b).min(at_c)).min(at_a.max(at_b).max(at_c))
        });
        Place { point, height }
    }

    /// Built on first use, since writing a mesh out never needs it.
    pub(crate) fn index(&self) -> &BoxIndex {
        self.index
            .get_or_init(|| BoxIndex::new(self.ids().map(|id| Bounds::around(self.corners(id)))))
    }
}
