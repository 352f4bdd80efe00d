//! Searches over a navmesh.

mod astar;
pub(crate) mod audit;
mod polyanya;
mod traced;

pub(crate) use astar::astar_by;
pub use astar::{AstarEvent, AstarOptions, astar};
pub use polyanya::audit as audit_shortest;
pub use polyanya::{NodeId, Obstruction, Polyanya, PolyanyaEvent, ShortestPath, Sight, find_path};
pub use traced::{record_search, trace_path};
