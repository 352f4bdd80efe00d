//! A crowd of enemies that must surround a player without piling up.
//!
//! A [`Crowd`] advances by ticks of a fixed length, by one of five [`Method`]s. Its avoidance,
//! [`orca`], and its matching of agents to slots, [`match_points`], also work alone.
//!
//! ```
//! use navtrace_engine::crowd::{Crowd, Gait, Scene, Settings};
//! use navtrace_engine::trace::Silent;
//!
//! let settings = Settings::default();
//! let (arena, start) = Scene::Doorway.set_up(&settings)?;
//! let mut crowd = Crowd::new(arena, settings, &start)?;
//! while crowd.seconds() < 90.0 {
//!     crowd.tick(&[], &mut Silent);
//! }
//! assert!(crowd.agents().iter().all(|agent| agent.gait == Gait::Idle));
//! # Ok::<(), navtrace_engine::crowd::CrowdError>(())
//! ```

mod arena;
mod audit;
mod corners;
mod events;
mod flock;
mod follow;
mod formation;
mod matching;
mod measures;
mod neighbours;
mod orca;
mod record;
mod replay;
mod rules;
mod scene;
mod settings;
mod simulation;
mod slots;
mod start;
mod state;

pub use arena::Arena;
pub use audit::audit;
pub use events::{CrowdEnd, CrowdEvent, Force, Obstacle, Reason};
pub use matching::{EXACT_MATCH_LIMIT, match_points};
pub use measures::{Measures, OVERLAP_TOLERANCE};
pub use orca::{Avoider, Body, HalfPlane, OrcaOptions, orca};
pub use record::{Input, checkpoints, inputs, record_again};
pub use replay::{CrowdState, Glimpse, Thought};
pub use rules::{CrowdRule, check};
pub use scene::Scene;
pub use settings::{CrowdError, MAX_AGENTS, Method, Settings};
pub use simulation::Crowd;
pub use start::Start;
pub use state::{Agent, AgentId, Checkpoint, Footing, Gait, Slot, SlotId};

/// How many ticks make a simulated second, whatever the frame rate.
pub const TICKS_PER_SECOND: u32 = 30;

/// The length of a tick, in seconds.
const TICK: f64 = 1.0 / TICKS_PER_SECOND as f64;

/// `vector`, shortened to `limit` if it is longer.
fn at_most(vector: crate::geometry::Point, limit: f64) -> crate::geometry::Point {
    if vector.dot(vector) > limit * limit { vector.unit() * limit } else { vector }
}
