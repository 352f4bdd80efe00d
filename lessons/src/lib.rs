//! What a learner sees and reads: scenes, pseudocode and narration, in English and Korean.
//!
//! The page and the command are generic over a [`Lesson`], and name none.

#[macro_use]
pub mod text;

pub mod lesson;
pub mod messages;
pub mod run;
pub mod scene;
pub mod server;

mod bake;
mod cells;
mod crowd;
mod delaunay;
mod funnel;
mod ground;
mod nav;
mod navmesh;
mod optimal;
mod skeleton;

use lesson::Lesson;
use text::Message;

/// Every lesson. The page opens on the first.
pub static LESSONS: &[&Lesson] = &[
    &navmesh::LESSON,
    &delaunay::LESSON,
    &funnel::LESSON,
    &optimal::LESSON,
    &skeleton::LESSON,
    &crowd::LESSON,
    &cells::LESSON,
    &bake::LESSON,
    &server::LESSON,
];

/// The lesson of that name.
pub fn lesson_named(name: &str) -> Result<&'static Lesson, Message> {
    let names = || LESSONS.iter().map(|lesson| lesson.name);
    let found = LESSONS.iter().find(|lesson| lesson.name == name);
    found
        .copied()
        .ok_or_else(|| messages::no_such(text::Text::new("lesson", "수업"), name, names()))
}
