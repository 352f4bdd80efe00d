//! Map files in, OBJ out.
//!
//! The readers are behind the feature `maps`. Their errors and notes are not, so that a page
//! can show what a worker has read.

mod doubt;
mod error;
mod file;
pub mod limits;
mod number;
mod options;
mod places;
#[cfg(feature = "maps")]
mod read;
mod write;

pub use doubt::{Doubt, Names};
pub use error::{Cause, Quote, ReadError};
pub use file::{Format, MapFile, Note};
pub use limits::Limit;
pub use options::{Offer, ReadOptions, Up};
pub use places::parse_places;
#[cfg(feature = "maps")]
pub use read::{
    Queries, Query, decode_text, is_packet_log, read_detour, read_map, read_map_as, read_packets,
    read_queries,
};
pub use write::write_obj;
