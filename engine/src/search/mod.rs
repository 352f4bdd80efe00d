//! Searches over a navmesh.

mod astar;
mod polyanya;

pub(crate) use astar::astar_by;
pub use astar::{AstarEvent, AstarOptions, astar};
pub use polyanya::{NodeId, Obstruction, Polyanya, PolyanyaEvent, ShortestPath, Sight, find_path};
