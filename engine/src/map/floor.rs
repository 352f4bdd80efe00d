//! Walls that are already merged.

use serde::{Deserialize, Serialize};

use crate::geometry::{Bounds, Point, Ring, on_segment, ring_edges, signed_area, winding_number};

/// Where an agent's centre may be, walls included.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Floor {
    /// The walls, with floor on the left of each: outlines run counter-clockwise, and holes
    /// clockwise. They may touch at points, but never cross or overlap.
    pub rings: Vec<Ring>,
}

impl Floor {
    /// Every wall.
    pub fn walls(&self) -> impl Iterator<Item = [Point; 2]> + '_ {
        self.rings.iter().flat_map(|ring| ring_edges(ring))
    }

    /// Whether `point` is on the floor or on a wall, exactly.
    pub fn holds(&self, point: Point) -> bool {
        winding_number(self.walls(), point) > 0 || self.walls().any(|wall| on_segment(wall, point))
    }

    /// Its area.
    pub fn area(&self) -> f64 {
        self.rings.iter().fold(0.0, |sum, ring| sum + signed_area(ring))
    }

    /// The box around it.
    pub fn bounds(&self) -> Bounds {
        Bounds::around(self.rings.iter().flatten().copied())
    }
}
