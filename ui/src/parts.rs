//! The parts of the page that are downloaded when they are first wanted. `cargo xtask` cuts the
//! wasm at each `#[wasm_split]`, and moves out whatever is reached only from there.

use leptos::prelude::*;
use navtrace_lessons::lesson::Lesson;
use navtrace_lessons::run::Recording;
use navtrace_lessons::text::Message;
use navtrace_lessons::{TITLES, install, lesson_named, message};
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use crate::player::Player;
use crate::{dialogs, header, keys, panels, transport};

macro_rules! fetch_by_name {
    ($($module:ident in $part:ident,)+) => {
        $(
            #[wasm_split($part, fallible)]
            fn $module() -> Result<&'static Lesson, SplitLoaderError> {
                Ok(&navtrace_lessons::catalog::$module::LESSON)
            }
        )+

        async fn fetch(name: &str) -> Option<&'static Lesson> {
            match name {
                $(stringify!($module) => $module().await.ok(),)+
                _ => None,
            }
        }
    };
}
navtrace_lessons::with_every_lesson!(fetch_by_name);

/// All that the first picture can do without.
pub(crate) struct Tools {
    pub(crate) header: fn() -> AnyView,
    pub(crate) transport: fn() -> AnyView,
    pub(crate) read_recording: fn(&[u8]) -> Option<Recording>,
    pub(crate) side: fn() -> AnyView,
    pub(crate) dialogs: fn() -> AnyView,
}

#[wasm_split(tools, fallible)]
fn fetch_tools() -> Result<&'static Tools, SplitLoaderError> {
    Ok(&Tools {
        header: || view! { <header::Header /> }.into_any(),
        transport: || {
            keys::listen(Player::here());
            Player::here().watch_comparison();
            view! { <transport::Transport /> }.into_any()
        },
        read_recording: Recording::from_transfer,
        side: || view! { <panels::Side /> }.into_any(),
        dialogs: || view! { <dialogs::Dialogs /> }.into_any(),
    })
}

pub(crate) fn unreachable() -> Message {
    message!(
        "a part of the page could not be fetched; check the connection, and reload",
        "페이지의 일부를 받아 오지 못했습니다. 연결을 확인하고 새로 고치세요",
    )
}

pub(crate) async fn tools() -> Result<&'static Tools, Message> {
    fetch_tools().await.map_err(|_| unreachable())
}

pub(crate) async fn lesson(name: &str) -> Result<(), Message> {
    if lesson_named(name).is_err() {
        install(fetch(name).await.ok_or_else(unreachable)?);
    }
    Ok(())
}

/// For a file or a tour, which may lead to any lesson.
pub(crate) async fn every_lesson() -> Result<(), Message> {
    for (name, _) in TITLES {
        lesson(name).await?;
    }
    Ok(())
}
