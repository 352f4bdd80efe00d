//! A folder to a lesson: its stages, settings and faults.

pub mod audit;
pub mod bake;
pub mod cells;
pub mod code;
pub mod crowd;
pub mod delaunay;
pub mod detour;
pub mod funnel;
pub mod grid;
pub mod navmesh;
pub mod optimal;
pub mod program;
pub mod server;
pub mod skeleton;

use std::cell::RefCell;

use crate::lesson::{Lesson, Source};
use crate::messages;
use crate::text::{Message, Text};

/// Hands a macro every lesson's module, and the part of the page that it is downloaded in.
#[macro_export]
macro_rules! with_every_lesson {
    ($then:ident) => {
        $then! {
            navmesh in paths,
            delaunay in paths,
            funnel in paths,
            optimal in paths,
            skeleton in skeleton,
            crowd in crowd,
            cells in ground,
            bake in ground,
            server in ground,
            grid in grid,
            detour in engines,
            audit in engines,
        }
    };
}

/// What is known of a lesson before it has been fetched.
pub struct Card {
    pub name: &'static str,
    pub title: Text,
    pub question: Text,
    pub chapter: u8,
}

macro_rules! list {
    ($($module:ident in $part:ident,)+) => {
        /// Every lesson. The page must not use it, or all would be in its first download.
        pub static LESSONS: &[&Lesson] = &[$(&$module::LESSON),+];

        /// The card of every lesson. The page opens on the first.
        pub static CARDS: &[Card] = &[$(Card {
            name: $module::LESSON.name,
            title: $module::LESSON.title,
            question: $module::LESSON.guide.question,
            chapter: $module::LESSON.guide.chapter,
        }),+];
    };
}
with_every_lesson!(list);

/// They show the user's own programs, and are no part of the course.
pub const WORKBENCHES: [&str; 2] = [code::LESSON.name, program::LESSON.name];

/// The card of the exercises, which come after the course.
pub static EXERCISES: Card = Card {
    name: code::LESSON.name,
    title: code::LESSON.title,
    question: code::LESSON.guide.question,
    chapter: 0,
};

/// The name of every lesson and workbench.
pub fn names() -> impl Iterator<Item = &'static str> {
    CARDS.iter().map(|card| card.name).chain(WORKBENCHES)
}

/// The link to the exercise in which to write what `lesson` teaches.
pub fn exercise_for(lesson: &str) -> Option<String> {
    let exercise = match lesson {
        "funnel" | "grid" | "delaunay" => lesson,
        "navmesh" => "astar",
        "skeleton" => "two-bone",
        _ => return None,
    };
    Some(format!("#/{}?exercise={exercise}", EXERCISES.name))
}

/// The lesson in which a map opens: that `at_hand` if it can, or else the first that can.
pub fn lesson_for(source: &Source, at_hand: &str) -> &'static Lesson {
    // Whoever has chosen no lesson, and opens what an engine saved, wants that engine's search.
    let is_an_engines = source.polygons().is_some() && at_hand == CARDS[0].name;
    let at_hand = lesson_named(if is_an_engines { detour::LESSON.name } else { at_hand });
    let mut lessons = at_hand.ok().into_iter().chain(LESSONS.iter().copied());
    lessons.find(|lesson| (lesson.accepts)(&source.map)).unwrap_or(LESSONS[0])
}

/// The lesson that shows a trace whose header names `lesson`, be that one of ours or not.
pub fn lesson_of_trace(lesson: &str) -> Result<&'static Lesson, Message> {
    lesson_named(if names().any(|name| name == lesson) { lesson } else { WORKBENCHES[1] })
}

thread_local! {
    static INSTALLED: RefCell<Vec<&'static Lesson>> = const { RefCell::new(Vec::new()) };
}

/// Makes a lesson known to this thread. In the browser, each is fetched when it is first wanted.
pub fn install(lesson: &'static Lesson) {
    INSTALLED.with_borrow_mut(|installed| installed.push(lesson));
}

/// The lesson of that name.
pub fn lesson_named(name: &str) -> Result<&'static Lesson, Message> {
    let find = |lessons: &[&'static Lesson]| lessons.iter().copied().find(|it| it.name == name);
    let found = cfg_select! {
        target_family = "wasm" => INSTALLED.with_borrow(|installed| find(installed)),
        _ => INSTALLED.with_borrow(|installed| find(installed)).or_else(|| find(LESSONS)).or_else(|| find(&[&code::LESSON, &program::LESSON])),
    };
    let names = CARDS.iter().map(|card| card.name);
    found.ok_or_else(|| messages::no_such(Text::new("lesson", "수업"), name, names))
}
