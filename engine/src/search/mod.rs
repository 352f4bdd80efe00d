//! Searches over a navmesh.

mod astar;
mod polyanya;
mod traced;

pub(crate) use astar::astar_by;
pub use astar::{AstarEvent, AstarOptions, astar};
pub use polyanya::{NodeId, Obstruction, Polyanya, PolyanyaEvent, ShortestPath, Sight, find_path};
pub use traced::{record_search, trace_path};
