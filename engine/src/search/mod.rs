//! Searches over a navmesh.

mod astar;

pub use astar::{AstarEvent, AstarOptions, astar};
