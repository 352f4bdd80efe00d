//! An edge that a path crosses, and its two sides.

use navtrace_trace::words;
use serde::{Deserialize, Serialize};

use super::Point;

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
