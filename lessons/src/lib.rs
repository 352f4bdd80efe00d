//! What a learner sees and reads: scenes, pseudocode and narration, in English and Korean.
//!
//! The page and the command are generic over a [`Lesson`], and name none.

#[macro_use]
pub mod text;

pub mod edit;
pub mod export;
pub mod lesson;
pub mod messages;
pub mod run;
pub mod scene;
pub mod session;
pub mod teach;

pub mod catalog;
mod stages;

pub use catalog::{LESSONS, TITLES, install, lesson_named};
