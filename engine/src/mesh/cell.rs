//! Triangles that know their neighbours, for the algorithms that step from side to side.

use super::VertexId;

/// One side of one triangle: the slot times four, plus the corner that the side starts from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Side(u32);

impl Side {
    /// What lies beyond a side with no neighbour.
    pub(crate) const NONE: Self = Self(u32::MAX);

    pub(crate) fn new(slot: usize, corner: usize) -> Self {
        Self((slot << 2 | corner) as u32)
    }

    pub(crate) fn all_of(slot: usize) -> [Self; 3] {
        [0, 1, 2].map(|corner| Self::new(slot, corner))
    }

    pub(crate) fn slot(self) -> usize {
        (self.0 >> 2) as usize
    }

    pub(crate) fn corner(self) -> usize {
        (self.0 & 3) as usize
    }

    /// The side of the same triangle that starts where this one ends.
    pub(crate) fn next(self) -> Self {
        Self(if self.corner() == 2 { self.0 - 2 } else { self.0 + 1 })
    }

    /// The side of the same triangle that ends where this one starts.
    pub(crate) fn previous(self) -> Self {
        Self(if self.corner() == 0 { self.0 + 2 } else { self.0 - 1 })
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Cell {
    /// Counter-clockwise.
    pub(crate) corners: [VertexId; 3],
    /// The neighbour's side that runs along each of this triangle's.
    pub(crate) twins: [Side; 3],
}
