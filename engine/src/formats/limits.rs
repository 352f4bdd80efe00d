//! How much a file may hold. A reader refuses more before it allocates for it.

use std::fmt;

/// The bytes of a file, or of all its companions, or of the data packed inside it.
pub const MAX_BYTES: usize = 512 << 20;
/// The triangles of a mesh, once its polygons are cut.
pub const MAX_TRIANGLES: usize = 4_000_000;
/// The vertices of a mesh: enough for every triangle to have its own three.
pub const MAX_VERTICES: usize = 3 * MAX_TRIANGLES;
/// The corners of one face of a mesh.
pub const MAX_FACE_CORNERS: usize = 10_000;
/// The cells of a grid.
pub const MAX_CELLS: usize = 8192 * 8192;
/// The points of a point set, the corners of all of a room's rings, or the rows of a query file.
pub const MAX_POINTS: usize = 5_000_000;
/// How deep JSON values, XML elements or scene nodes may lie inside one another.
pub const MAX_DEPTH: usize = 100;
/// The size of a coordinate. The exact predicates take fourth powers, which must not overflow.
pub const MAX_COORDINATE: f64 = 1e15;
/// A coordinate smaller than this is read as zero, so that those powers cannot underflow either.
pub const MIN_COORDINATE: f64 = 1e-40;

/// `value` as the exact predicates can take it, unless it is too large or no number.
pub fn safe_coordinate(value: f64) -> Option<f64> {
    let size = value.abs();
    (size <= MAX_COORDINATE).then_some(if size < MIN_COORDINATE { 0.0 } else { value })
}

/// Something that a file can have too much of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// See [`MAX_BYTES`].
    Bytes,
    /// See [`MAX_TRIANGLES`].
    Triangles,
    /// See [`MAX_VERTICES`].
    Vertices,
    /// See [`MAX_FACE_CORNERS`].
    FaceCorners,
    /// See [`MAX_CELLS`].
    Cells,
    /// See [`MAX_POINTS`].
    Points,
    /// See [`MAX_DEPTH`].
    Depth,
}

impl Limit {
    /// The most that is allowed.
    pub fn most(self) -> usize {
        match self {
            Self::Bytes => MAX_BYTES,
            Self::Triangles => MAX_TRIANGLES,
            Self::Vertices => MAX_VERTICES,
            Self::FaceCorners => MAX_FACE_CORNERS,
            Self::Cells => MAX_CELLS,
            Self::Points => MAX_POINTS,
            Self::Depth => MAX_DEPTH,
        }
    }

    /// `count`, if it is within this limit.
    pub fn check(self, count: usize) -> Result<usize, super::Cause> {
        if count <= self.most() { Ok(count) } else { Err(super::Cause::TooLarge(self)) }
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let unit = match self {
            Self::Bytes => return write!(out, "{} MB", MAX_BYTES >> 20),
            Self::Triangles => "triangles",
            Self::Vertices => "vertices",
            Self::FaceCorners => "corners in one face",
            Self::Cells => "cells",
            Self::Points => "points",
            Self::Depth => "levels of nesting",
        };
        write!(out, "{} {unit}", self.most())
    }
}
