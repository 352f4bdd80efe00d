//! The parts of the page that are downloaded when they are first wanted. `cargo xtask` cuts the
//! wasm at each `#[wasm_split]`, and moves out whatever is reached only from there.

use std::cell::Cell;
use std::pin::Pin;

use leptos::prelude::*;
use navtrace_engine::trace::{Scenario, Trace};
use navtrace_lessons::lesson::Lesson;
use navtrace_lessons::run::{Job, Recording, Report};
use navtrace_lessons::session::{Command, Failure, Part, Session};
use navtrace_lessons::text::Message;
use navtrace_lessons::{catalog, install, lesson_named, message};
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use crate::player::Player;
use crate::{browser, class, coding, dialogs, files, header, keys, panels, transport, worker};

macro_rules! fetch_by_name {
    ($($module:ident in $part:ident,)+) => {
        $(
            #[wasm_split($part, fallible)]
            fn $module() -> Result<&'static Lesson, SplitLoaderError> {
                Ok(&navtrace_lessons::catalog::$module::LESSON)
            }
        )+

        async fn fetch_lesson(name: &str) -> Option<&'static Lesson> {
            match name {
                $(stringify!($module) => $module().await.ok(),)+
                _ => None,
            }
        }
    };
}
navtrace_lessons::with_every_lesson!(fetch_by_name);

type Working = Pin<Box<dyn Future<Output = Result<(Report, Option<Recording>), Failure>>>>;

/// All that the first picture can do without.
pub(crate) struct Tools {
    pub(crate) header: fn() -> AnyView,
    pub(crate) transport: fn() -> AnyView,
    pub(crate) work: fn(Player, Job) -> Working,
    pub(crate) write_trace: fn(&Trace) -> Vec<u8>,
    pub(crate) side: fn() -> AnyView,
    pub(crate) dialogs: fn() -> AnyView,
}

#[wasm_split(tools, fallible)]
fn fetch_tools() -> Result<&'static Tools, SplitLoaderError> {
    Ok(&Tools {
        header: || view! { <header::Header /> }.into_any(),
        transport: || {
            keys::listen(Player::here());
            keep_comparing(Player::here());
            if browser::meta("follow").is_some() {
                let following = files::follow(Player::here());
                leptos::task::spawn_local(async { _ = following.await });
            }
            view! { <transport::Transport /> }.into_any()
        },
        work: |player, job| Box::pin(worker::work(player, job)),
        write_trace: Trace::to_json_lines,
        side: || view! { <panels::Side /> }.into_any(),
        dialogs: || view! { <dialogs::Dialogs /> }.into_any(),
    })
}

/// All that only the user's own programs need.
pub(crate) struct Coding {
    pub(crate) card: fn() -> AnyView,
    pub(crate) source: fn() -> AnyView,
    pub(crate) data: fn() -> AnyView,
    pub(crate) open: fn(Player, &str, &str),
    pub(crate) execute: fn(Scenario) -> Working,
    pub(crate) cancel: fn(),
}

#[wasm_split(coding, fallible)]
fn fetch_coding() -> Result<&'static Coding, SplitLoaderError> {
    [&catalog::code::LESSON, &catalog::program::LESSON].into_iter().for_each(install);
    browser::dress("coding.css");
    Ok(&Coding {
        card: || view! { <coding::ExerciseCard /> }.into_any(),
        source: || view! { <coding::SourcePanel /> }.into_any(),
        data: || view! { <coding::DataPanel /> }.into_any(),
        open: coding::open,
        execute: |scenario| {
            Box::pin(async { Ok((Report::default(), Some(coding::execute(scenario).await?))) })
        },
        cancel: coding::cancel,
    })
}

/// All that only a live class needs.
pub(crate) struct Class {
    pub(crate) cards: fn() -> AnyView,
    pub(crate) join: fn() -> AnyView,
    pub(crate) start: fn(Player),
}

#[wasm_split(class, fallible)]
fn fetch_class() -> Result<&'static Class, SplitLoaderError> {
    browser::dress("class.css");
    Ok(&Class {
        cards: || view! { <class::TeacherCard /> <class::StudentCard /> }.into_any(),
        join: || view! { <class::Join /> }.into_any(),
        start: class::start,
    })
}

thread_local! {
    static CODING: Cell<Option<&'static Coding>> = const { Cell::new(None) };
    static CLASS: Cell<Option<&'static Class>> = const { Cell::new(None) };
}

/// It is at hand whenever a class is on.
pub(crate) fn class_at_hand() -> Option<&'static Class> {
    CLASS.get()
}

pub(crate) async fn class() -> Result<&'static Class, Message> {
    if CLASS.get().is_none() {
        CLASS.set(fetch_class().await.ok());
    }
    CLASS.get().ok_or_else(unreachable)
}

/// It is at hand whenever a program is on screen.
pub(crate) fn coding_at_hand() -> Option<&'static Coding> {
    CODING.get()
}

pub(crate) async fn coding() -> Result<&'static Coding, Message> {
    if CODING.get().is_none() {
        CODING.set(fetch_coding().await.ok());
    }
    CODING.get().ok_or_else(unreachable)
}

/// Keeps the verdict on two runs up to date.
fn keep_comparing(player: Player) {
    Effect::new(move || {
        player.traces_changed.track();
        player.send(Command::Compared(player.of_runs(Session::compare)));
    });
}

fn unreachable() -> Message {
    message!(
        "a part of the page could not be fetched; check the connection, and reload",
        "페이지의 일부를 받아 오지 못했습니다. 연결을 확인하고 새로 고치세요",
    )
}

pub(crate) async fn tools() -> Result<&'static Tools, Message> {
    fetch_tools().await.map_err(|_| unreachable())
}

pub(crate) async fn lesson(name: &str) -> Result<(), Message> {
    if catalog::WORKBENCHES.contains(&name) {
        coding().await?;
    } else if lesson_named(name).is_err() {
        install(fetch_lesson(name).await.ok_or_else(unreachable)?);
    }
    Ok(())
}

/// Fetches a part. A tour's is its text.
pub(crate) async fn fetch(part: &Part) -> Result<String, Message> {
    match part {
        Part::Lesson(name) => lesson(name).await?,
        Part::EveryLesson => {
            for name in catalog::names() {
                lesson(name).await?;
            }
        }
        Part::Tour(name) => {
            let text = browser::fetch_text(&browser::asset(&format!("{name}.json"))).await;
            return text.ok_or_else(unreachable);
        }
    }
    Ok(String::new())
}
