//! The classic stages as one: a room, its triangles, A* over their centroids, and the funnel.
//!
//! A trace may hold any of them, so this is where all are surveyed, checked and audited together.

mod audit;
mod events;
mod route;
mod rules;
mod survey;

pub use audit::audit;
pub use events::NavmeshEnd;
pub use route::{Route, RouteOptions, centroid_route};
pub use rules::check;
