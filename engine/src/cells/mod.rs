//! A navmesh as cells: a path through the midpoints of their sides, straightened by line of sight.
//!
//! The search is the same A* that runs on centroids. Only its costs and its estimate differ.

mod actor;
mod audit;
mod cell;
mod rivals;
mod route;
mod rules;
mod search;
mod sight;
mod state;

pub use actor::{ActorEvent, walk};
pub use audit::audit;
pub use cell::{Cell, CellEvent, Cells, Plane};
pub use rivals::{Method, RivalEvent, compare};
pub use route::{MidpointEvent, MidpointOptions, MidpointRoute, midpoint_route};
pub use rules::{CellRule, check};
pub use search::Heuristic;
pub(crate) use sight::Sight;
pub use sight::drape;
pub use state::CellState;
