//! What a lesson is about, for someone who has just come.

use leptos::prelude::*;
use navtrace_lessons::session::Command;
use navtrace_lessons::teach::Entry;

use crate::player::Player;
use crate::prose::with_buttons;
use crate::widgets::{Button, IconButton, icon};

#[component]
pub(super) fn WelcomeCard() -> impl IntoView {
    let player = Player::here();
    let name = Memo::new(move |_| player.lesson().name);
    let guide = move || name.with(|_| &untrack(|| player.lesson()).guide);
    view! {
        <section class="card welcome" aria-label=move || player.words("About this lesson", "이 수업은").get()>
            <h2>{move || guide().question.get(player.lang.get())}</h2>
            <p>{move || with_buttons(player, guide().welcome.get(player.lang.get()), None)}</p>
            <Button class="primary" name=player.words("Start tour", "둘러보기 시작") press=move || player.send(Command::StartTour(name.get())) />
            <IconButton outline=icon::CLOSE name=player.words("Hide this", "숨기기") press=move || player.send(Command::Keep(Entry::Met(name.get()))) />
        </section>
    }
}
