//! What every search of a mesh shares: its ends, how it turns out, and how that is audited.

pub(crate) mod audit;
mod ends;
mod outcome;
mod terrain;

pub use ends::{NoRoute, locate_ends};
pub use outcome::{End, PathEnd, RouteEvent, Status, explain_no_route};
pub(crate) use terrain::Terrain;
