//! How much a file may hold. A reader refuses more before it allocates for it.

use std::fmt;

pub use crate::limits::*;

/// The bytes of a file, or of all its companions, or of the data packed inside it.
pub const MAX_BYTES: usize = 512 << 20;
/// The vertices of a mesh: enough for every triangle to have its own three.
pub const MAX_VERTICES: usize = 3 * MAX_TRIANGLES;
/// The points of a point set, the corners of all of a room's rings, or the rows of a query file.
pub const MAX_POINTS: usize = 5_000_000;
/// How deep JSON values, XML elements or scene nodes may lie inside one another.
pub const MAX_DEPTH: usize = 100;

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
