//! Between the map's own coordinates and the screen's.
//!
//! ```text
//!     +---+ x          +          An isometric map keeps its objects in a square grid
//!     |   |          /   \        whose cells are one tile's height across. Images,
//!     +---+       y +     + x     offsets and rotations belong to the screen.
//!     y              \   /
//!                      +
//! ```

use super::element::Element;
use crate::formats::ReadError;
use crate::geometry::Point;

#[derive(Clone, Copy)]
pub(super) struct Projection {
    /// The size of a cell on the screen.
    pub(super) tile: Point,
    pub(super) is_isometric: bool,
}

impl Projection {
    /// That of a map, or of a tileset's `<grid>`.
    pub(super) fn of(element: &Element, tile: Point) -> Result<Self, ReadError> {
        match element.get("orientation") {
            None | Some("orthogonal") => Ok(Self { tile, is_isometric: false }),
            Some("isometric") => Ok(Self { tile, is_isometric: true }),
            Some(other) => Err(element.unsupported("orientation", other)),
        }
    }

    /// The size of a cell in the map's coordinates.
    pub(super) fn cell(self) -> Point {
        if self.is_isometric { Point::new(self.tile.y, self.tile.y) } else { self.tile }
    }

    pub(super) fn onto_screen(self, vector @ Point { x, y }: Point) -> Point {
        if self.is_isometric { Point::new((x - y) * self.aspect(), x + y) / 2.0 } else { vector }
    }

    pub(super) fn onto_map(self, vector @ Point { x, y }: Point) -> Point {
        let across = x / self.aspect();
        if self.is_isometric { Point::new(y + across, y - across) } else { vector }
    }

    /// Where a tile's image has its bottom left corner on the screen, from its cell's first corner.
    pub(super) fn foot(self) -> Point {
        Point::new(if self.is_isometric { -self.tile.x / 2.0 } else { 0.0 }, self.tile.y)
    }

    fn aspect(self) -> f64 {
        self.tile.x / self.tile.y
    }
}
