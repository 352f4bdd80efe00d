//! Map files in, OBJ out.
//!
//! The readers are behind the feature `maps`. Their errors and notes are not, so that a page
//! can show what a worker has read.

mod error;
mod file;
pub mod limits;
mod number;
mod places;
#[cfg(feature = "maps")]
mod read;
mod write;

pub use error::{Cause, Quote, ReadError};
pub use file::{Format, MapFile, Note};
pub use limits::Limit;
pub use places::parse_places;
#[cfg(feature = "maps")]
pub use read::{Query, decode_text, is_packet_log, read_map, read_packets, read_queries};
pub use write::write_obj;
