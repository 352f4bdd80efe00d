//! A* over the triangles of a navmesh.

pub(crate) mod audit;
mod events;
mod rival;
mod rules;
mod search;
mod state;

pub use events::AstarEvent;
pub use rival::{Defeat, where_it_lost};
pub(crate) use rules::check;
pub(crate) use search::astar_by;
pub use search::{AstarOptions, astar};
pub use state::{SearchNode, SearchState};
