//! Delaunay triangulation by Bowyer and Watson's algorithm: of a point set, or of a floor with
//! its walls forced in.

pub(crate) mod audit;
mod bowyer_watson;
mod cavity;
mod circles;
mod constrained;
mod events;
mod flood;
mod hole;
mod infinity;
mod locate;
mod options;
mod order;
mod rules;
mod run;
mod state;
mod triangle_set;
mod triangulation;
mod walls;

pub use bowyer_watson::{bowyer_watson, triangulate};
pub use constrained::constrained;
pub use events::{DelaunayEnd, DelaunayEvent, Method};
pub use flood::FloodEvent;
pub use infinity::{HalfPlane, SUPER_DIRECTIONS, circle_holds, half_plane};
pub use options::Options;
pub(crate) use rules::check;
pub use state::DelaunayState;
pub use triangle_set::TriangleSet;
pub use walls::WallsEvent;
