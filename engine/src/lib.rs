//! The algorithms that move game characters, each able to record every decision it makes.
//!
//! The engine is pure: bytes in, values out. It has no files, clock, colours or narration.

#![warn(missing_docs)]

pub mod bake;
pub mod cells;
pub mod crowd;
pub mod debug;
pub mod floor;
pub mod formats;
pub mod geometry;
pub mod level;
pub mod map;
pub mod mesh;
pub mod path;
pub mod random;
pub mod recipe;
pub mod replay;
pub mod rules;
pub mod search;
pub mod server;
pub mod skeleton;
pub mod trace;
pub mod triangulate;
