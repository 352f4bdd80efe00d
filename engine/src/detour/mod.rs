//! The searches that game engines run, on the polygons that they saved.
//!
//! Detour's is exact: it gives the corridor and the points that `dtNavMeshQuery` gives. Godot's
//! follows its source, and has not been compared with a running Godot.
//!
//! ```
//! use navtrace_engine::detour::{Options, Searcher, courtyard};
//! use navtrace_engine::{Place, trace::Silent};
//!
//! let mesh = courtyard();
//! let ends = [Place::new(2.0, 0.0, 10.0), Place::new(33.0, 3.0, 3.0)];
//! let route = Searcher::new(&mesh, Options::default()).search(ends, &mut Silent).unwrap();
//! assert!(!route.is_partial);
//! ```

mod audit;
mod corridor;
mod defeat;
mod events;
mod finer;
mod godot;
mod graph;
#[cfg(feature = "maps")]
mod level;
mod options;
mod problem;
mod query;
mod queue;
mod rules;
mod search;
mod searcher;
mod state;
mod straight;
mod why;

pub use audit::audit;
pub use defeat::{Defeat, where_it_lost};
pub use events::{Blame, DetourEnd, DetourEvent, NodeId, Outcome, StraightEvent, WhyEvent};
pub use finer::POINTS_ON_A_PORTAL;
pub use graph::polygons_of;
#[cfg(feature = "maps")]
pub use level::{COURTYARD_PROBLEMS, courtyard};
pub use options::{Faults, Options, Preset};
pub use problem::random_ends;
pub use rules::{DetourRule, check};
pub use searcher::{Route, Searcher, record_search};
pub use state::{DetourState, NodeState};
pub use why::NEGLIGIBLE;
