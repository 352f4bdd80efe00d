//! What covers the screen for a while: the lessons, a map's options, sharing, and the worksheet.

mod address;
mod export;
mod gallery;
mod map;
mod qr;
mod share;
mod worksheet;

use leptos::html;
use leptos::prelude::*;
use navtrace_lessons::session::{Command, Dialog};
use web_sys::Event;

pub(crate) use self::address::base;
pub(crate) use self::share::Offer;
use crate::parts;
use crate::player::Player;
use crate::widgets::{IconButton, icon};

#[component]
pub(crate) fn Dialogs() -> impl IntoView {
    let player = Player::here();
    move || {
        player.dialog.get().map(|dialog| match dialog {
            Dialog::Lessons => view! { <Modal title=player.words("What do you want to find out?", "무엇이 궁금한가요?")><gallery::Gallery /></Modal> }.into_any(),
            Dialog::Map => view! { <Modal title=player.words("How to read this map", "이 맵을 읽는 방법")><map::MapOptions /></Modal> }.into_any(),
            Dialog::Share => view! { <Modal title=player.words("Share this step", "이 스텝 공유")><share::ShareScene /></Modal> }.into_any(),
            Dialog::ShareTour => view! { <Modal title=player.words("Share the tour", "투어 공유")><share::ShareTour /></Modal> }.into_any(),
            Dialog::Join => view! { <Modal title=player.words("Join the class", "수업에 참여하기")>{parts::class_at_hand().map(|it| (it.join)())}</Modal> }.into_any(),
            Dialog::Worksheet => view! { <worksheet::Worksheet /> }.into_any(),
        })
    }
}

#[component]
fn Modal(title: Signal<&'static str>, children: Children) -> impl IntoView {
    let player = Player::here();
    let dialog = NodeRef::<html::Dialog>::new();
    Effect::new(move || _ = dialog.get().map(|dialog| dialog.show_modal()));
    // The event `close` comes in a later task, and the keys until then would be lost.
    let close = move || {
        dialog.get_untracked().inspect(|dialog| dialog.close());
        player.send(Command::OpenDialog(None));
    };
    // The browser may close it with no `cancel`. But another may have been opened by now.
    let closed = move |_| {
        if dialog.try_get_untracked().flatten().is_some_and(|dialog| !dialog.open()) {
            close();
        }
    };
    view! {
        <dialog node_ref=dialog aria-labelledby="dialog-title" on:cancel=move |_: Event| close() on:close=closed>
            <header>
                <h2 id="dialog-title">{title}</h2>
                <IconButton outline=icon::CLOSE name=player.words("Close", "닫기") press=close />
            </header>
            {children()}
        </dialog>
    }
}
