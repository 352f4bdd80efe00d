//! Every lesson as a picture and a question, in the order of a course.

use leptos::prelude::*;
use navtrace_lessons::CARDS;
use navtrace_lessons::catalog::{Card, EXERCISES};
use navtrace_lessons::session::Command;

use crate::browser;
use crate::player::Player;

#[component]
pub(super) fn Gallery() -> impl IntoView {
    let player = Player::here();
    let here = untrack(|| player.lesson()).name;
    let card = move |&Card { name, title, question, chapter }| {
        let choose = move |_| {
            player.send(Command::OpenDialog(None));
            if name != here || player.tour.with_untracked(Option::is_some) {
                player.send(Command::ChooseLesson(name.to_owned()));
            }
        };
        view! {
            <li>
                <button data-lesson=name aria-current=(name == here).then_some("page") on:click=choose>
                    <img alt="" src=browser::asset(&format!("{name}.svg")) />
                    <small>{(chapter > 0).then(|| format!("{chapter} · "))}{player.text(title)}</small>
                    <b>{player.text(question)}</b>
                </button>
            </li>
        }
    };
    let chapters =
        (1..=u8::MAX).filter_map(|chapter| CARDS.iter().find(|it| it.chapter == chapter));
    view! { <ol class="gallery">{chapters.chain([&EXERCISES]).map(card).collect_view()}</ol> }
}
