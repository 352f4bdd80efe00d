//! Recast's pipeline: from a level's triangles to a navmesh, a stage at a time.
//!
//! The pipeline is behind the feature `internals`. Its settings and events are not, so that a page can
//! show what a worker has baked.

#[cfg(feature = "internals")]
mod audit;
mod error;
mod events;
mod facing;
mod grid;
#[cfg(feature = "internals")]
mod pipeline;
mod rules;
mod settings;
mod spot;
mod state;

#[cfg(feature = "internals")]
pub use audit::audit;
pub use error::{BakeError, MAX_COLUMNS};
pub use events::{BakeEnd, BakeEvent, PolygonId, RegionId};
pub use facing::{Facing, turn_round};
pub use grid::{Patch, VoxelGrid};
#[cfg(feature = "internals")]
pub use pipeline::{Baked, bake, level_of};
pub use rules::{BakeRule, check};
pub use settings::{BakeSettings, InCells};
pub use spot::{BakeHistory, Fate, Spot};
pub use state::{BakeStage, BakeState, Filter};
