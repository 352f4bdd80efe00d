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
pub mod teach;

pub mod bake;
pub mod cells;
pub mod crowd;
pub mod delaunay;
pub mod funnel;
pub mod navmesh;
pub mod optimal;
pub mod server;
pub mod skeleton;

mod ground;
mod nav;
mod registry;

pub use registry::{LESSONS, TITLES, install, lesson_named};
