//! What a learner sees and reads: scenes, pseudocode and narration, in English and Korean.
//!
//! ```text
//!  player ──▶ catalog ──▶ stages ──▶ kit
//! ```

#[macro_use]
mod kit;

pub mod catalog;
mod player;
mod stages;

pub use catalog::{CARDS, LESSONS, install, lesson_named};
pub use kit::{edit, lesson, messages, scene, text};
pub use player::{class, export, run, session, teach};
