//! The exact floor of a map: its obstacles merged, and grown by the agent's radius.
//!
//! Building one is behind the feature `maps`. The result and its events are not, so that a
//! page can show what a worker has built.

pub(crate) mod audit;
#[cfg(feature = "maps")]
mod build;
mod error;
mod events;
#[cfg(feature = "maps")]
mod grid;
#[cfg(feature = "maps")]
mod grow;
#[cfg(feature = "maps")]
mod lattice;
#[cfg(feature = "maps")]
mod merge;
#[cfg(feature = "maps")]
mod nearness;

use serde::{Deserialize, Serialize};

use crate::geometry::{Bounds, Point, Ring, on_segment, ring_edges, signed_area, winding_number};

#[cfg(feature = "maps")]
pub use build::{ExactMesh, mesh_floor, mesh_grid, mesh_map, mesh_outline};
pub use error::FloorError;
pub use events::FloorEvent;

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
