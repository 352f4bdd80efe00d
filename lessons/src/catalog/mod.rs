//! A folder to a lesson: its stages, settings and faults.

pub mod bake;
pub mod cells;
pub mod crowd;
pub mod delaunay;
pub mod funnel;
pub mod grid;
pub mod navmesh;
pub mod optimal;
pub mod server;
pub mod skeleton;

use std::cell::RefCell;

use crate::lesson::Lesson;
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
        _ => INSTALLED.with_borrow(|installed| find(installed)).or_else(|| find(LESSONS)),
    };
    let names = CARDS.iter().map(|card| card.name);
    found.ok_or_else(|| messages::no_such(Text::new("lesson", "수업"), name, names))
}
