//! Searches over a navmesh.

mod astar;
mod polyanya;

pub use astar::{AstarEvent, AstarOptions, astar};
pub use polyanya::{NodeId, Obstruction, Polyanya, PolyanyaEvent, ShortestPath, Sight, find_path};
