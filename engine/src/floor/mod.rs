//! The exact floor of a map: its obstacles merged, and grown by the agent's radius.
//!
//! Building one is behind the feature `maps`. The result and its events are not, so that a
//! page can show what a worker has built.

pub(crate) mod audit;
#[cfg(feature = "maps")]
mod build;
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
#[cfg(feature = "maps")]
mod shrink;
#[cfg(feature = "maps")]
mod sweep;

#[cfg(feature = "maps")]
pub use build::{ExactMesh, mesh_floor, mesh_grid, mesh_map, mesh_outline};
pub use events::FloorEvent;
#[cfg(feature = "maps")]
pub use grid::trace_walls;
#[cfg(feature = "maps")]
pub use merge::weld_floors;
#[cfg(feature = "maps")]
pub use shrink::shrink;

pub use crate::map::{Floor, FloorError};
