//! Points in the ground plane, and the exact tests that every algorithm decides by.
//!
//! "Left" and "counter-clockwise" are meant with x to the right and y up.

mod bounds;
mod portal;
mod predicates;
mod prism;
mod shapes;
mod spatial;
mod stray;

pub use bounds::Bounds;
pub use navtrace_trace::{Place, Point};
pub use portal::{Portal, Side};
pub use predicates::{cross, in_circle, on_segment, segments_cross, segments_meet, triangle_holds};
pub use prism::Prism;
pub use shapes::{
    Circle, Ring, centroid, nearest_on_segment, path_length, point_along, ring_edges, ring_holds,
    signed_area, winding_number,
};
pub use spatial::{BoxIndex, Volume};
pub use stray::first_stray;
