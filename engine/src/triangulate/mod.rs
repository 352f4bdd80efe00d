//! Delaunay triangulation of a point set, by Bowyer and Watson's algorithm.

mod bowyer_watson;
mod circles;
mod events;
mod infinity;
mod order;
mod triangulation;

pub use bowyer_watson::{Options, bowyer_watson, triangulate};
pub use events::{DelaunayEvent, Method};
pub use infinity::{HalfPlane, SUPER_DIRECTIONS, circle_holds, half_plane};
