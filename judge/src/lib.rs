//! The exercises, and the judging of an answer by what it returns.
//!
//! ```text
//!  seeded cases ──▶ the answer, wherever it runs ──▶ check ──first failure──▶ shrink ──▶ Verdict
//! ```
//!
//! It runs nothing itself: [`judge`] asks whatever it is given, be that a browser's sandbox or
//! another process.

mod case;
mod exercise;
mod flaw;
mod json;
mod outcome;
mod problems;
mod sandbox;
mod shrink;
mod starter;
mod trial;

pub use case::Case;
pub use exercise::Exercise;
pub use flaw::{Flaw, FlawKind};
pub use json::{read_index, read_number, read_point};
pub use outcome::{Breakdown, Outcome};
pub use problems::{Arm, Cloud, Graph, Maze, Strip};
pub use sandbox::{MOST_SOURCE_BYTES, PATIENCE, order, script};
pub use starter::{Language, starter};
pub use trial::{Progress, Verdict, judge};
