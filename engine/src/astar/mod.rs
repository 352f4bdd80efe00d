//! A* on a navmesh: the search, what a replay knows of it, and what it is held to.

pub(crate) mod audit;
mod books;
mod events;
mod rival;
mod rules;
mod search;
mod state;

pub use events::AstarEvent;
pub use rival::{Defeat, where_it_lost};
pub(crate) use rules::check;
pub use search::{AstarOptions, astar};
pub(crate) use search::{Failure, astar_by};
pub use state::{SearchNode, SearchState};
