//! Vertices, edges and triangles, as things that events can concern.
//!
//! Events name an edge or a triangle by its vertices, never by its slot in an array. Such a name
//! means the same in every stage, and in anybody's implementation.

use crate::{Field, FieldType, Packed, Subject, ids};

ids! {
    /// A vertex, by its position in the list of points.
    pub struct VertexId("vertex");
}

impl VertexId {
    /// The corners of the super-triangle, which a trace writes as −1, −2 and −3.
    #[doc(hidden)]
    pub const SUPER: [Self; 3] = [Self(u32::MAX), Self(u32::MAX - 1), Self(u32::MAX - 2)];

    /// Which corner of the super-triangle this is, if it is one.
    #[doc(hidden)]
    #[inline]
    pub fn super_corner(self) -> Option<usize> {
        let corner = (u32::MAX - self.0) as usize;
        (corner < 3).then_some(corner)
    }
}

/// An edge, from its first vertex to its second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Edge(pub [VertexId; 2]);

impl Edge {
    /// The same edge, run the other way.
    #[inline]
    pub fn reversed(self) -> Self {
        Self([self.0[1], self.0[0]])
    }

    /// The name that both directions of the edge share.
    #[inline]
    pub fn undirected(self) -> Self {
        self.min(self.reversed())
    }
}

/// A triangle: its corners counter-clockwise, from the one with the least number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Triangle([VertexId; 3]);

impl Triangle {
    /// The triangle with these corners, given counter-clockwise from any of them.
    #[doc(hidden)]
    #[inline]
    pub fn new([a, b, c]: [VertexId; 3]) -> Self {
        Self([a, b, c].min([b, c, a]).min([c, a, b]))
    }

    /// Its corners.
    #[inline]
    pub fn corners(self) -> [VertexId; 3] {
        self.0
    }

    /// Its corners in order of their numbers, since other programs may wind it the other way.
    #[doc(hidden)]
    #[inline]
    pub fn unwound(self) -> [VertexId; 3] {
        let [a, b, c] = self.0;
        [a, b.min(c), b.max(c)]
    }

    /// Its sides. Side `i` runs from corner `i` to the next, with the inside on its left.
    #[doc(hidden)]
    #[inline]
    pub fn edges(self) -> [Edge; 3] {
        let [a, b, c] = self.0;
        [Edge([a, b]), Edge([b, c]), Edge([c, a])]
    }

    /// Whether one of its corners is the super-triangle's.
    #[doc(hidden)]
    #[inline]
    pub fn touches_super(self) -> bool {
        self.0.iter().any(|corner| corner.super_corner().is_some())
    }
}

impl Field for Edge {
    const TYPE: FieldType = FieldType::Edge;

    #[inline]
    fn pack(&self, out: &mut Vec<u8>) {
        self.0.iter().for_each(|end| end.pack(out));
    }

    #[inline]
    fn unpack(input: &mut Packed) -> Self {
        Self([VertexId::unpack(input), VertexId::unpack(input)])
    }
}

impl Field for Triangle {
    const TYPE: FieldType = FieldType::Triangle;

    #[inline]
    fn pack(&self, out: &mut Vec<u8>) {
        self.0.iter().for_each(|corner| corner.pack(out));
    }

    #[inline]
    fn unpack(input: &mut Packed) -> Self {
        Self::new([VertexId::unpack(input), VertexId::unpack(input), VertexId::unpack(input)])
    }
}

impl From<Edge> for Subject {
    #[inline]
    fn from(edge: Edge) -> Self {
        Self::Edge(edge.undirected())
    }
}

impl From<Triangle> for Subject {
    #[inline]
    fn from(triangle: Triangle) -> Self {
        Self::Triangle(triangle)
    }
}
