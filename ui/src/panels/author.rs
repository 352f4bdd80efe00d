//! A teacher's own tour, made of moments and notes.

use leptos::prelude::*;
use leptos::task::spawn_local;
use navtrace_lessons::run::Link;
use navtrace_lessons::say;
use navtrace_lessons::teach::{Stop, Tour, Words};

use crate::dialogs::Dialog;
use crate::player::Player;
use crate::widgets::{Button, IconButton, icon};
use crate::{address, parts};

#[component]
pub(super) fn Author() -> impl IntoView {
    let player = Player::here();
    let change =
        move |change: &dyn Fn(&mut Tour)| player.keep(|notebook| change(&mut notebook.draft));
    let count = Memo::new(move |_| player.notebook.read().draft.stops.len());
    let is_empty = Signal::derive(move || count.get() == 0);

    // A stop starts with the step's own sentence for its note.
    let add_here = move || {
        let link = address::link(player).map(|link| Link { tour: None, lang: None, ..link });
        let note = player.read(|run, view| run.sentence(view)).unwrap_or_default();
        let Some(mut link) = link else { return };
        link.step.take_if(|_| link.anchor.is_some());
        let stop = Stop { link: link.to_string(), note: Words::One(note), tab: None };
        change(&|tour| tour.stops.push(stop.clone()));
    };
    let add_bookmarks = move || {
        for step in player.bookmarks.get() {
            player.go_to(step);
            add_here();
        }
    };
    let play = move || {
        spawn_local(async move {
            match parts::every_lesson().await {
                Ok(()) => player.start_tour(player.notebook.get_untracked().draft),
                Err(message) => player.alert.set(Some(message)),
            }
        });
    };

    let row = move |index: usize| {
        let stop = Memo::new(move |_| player.notebook.read().draft.stops.get(index).cloned());
        let note = move || {
            stop.get().map(|stop| stop.note.get(player.lang.get()).to_owned()).unwrap_or_default()
        };
        let write = move |event| {
            let note = Words::One(event_target_value(&event));
            change(&|tour| {
                tour.stops.iter_mut().skip(index).take(1).for_each(|stop| stop.note = note.clone())
            });
        };
        let number = index + 1;
        view! {
            <li class="stop">
                <button class="icon-button" aria-label=move || say!(player.lang.get(), "Go to stop {number}", "장면 {number}[으로/로] 가기") on:click=move |_| _ = stop.get().map(|stop| player.visit(stop.link))>{number}</button>
                <textarea rows="3" aria-label=move || say!(player.lang.get(), "Note for stop {number}", "장면 {number}의 설명") prop:value=note on:input=write />
                <IconButton outline=icon::UP name=player.words("Move up", "앞으로") is_off=index == 0 press=move || change(&|tour| _ = tour.stops.get_mut(index - 1..=index).map(<[_]>::reverse)) />
                <IconButton outline=icon::DELETE name=player.words("Remove", "지우기") press=move || change(&|tour| _ = (index < tour.stops.len()).then(|| tour.stops.remove(index))) />
            </li>
        }
    };
    view! {
        <h2>{player.words("Your tour", "내 투어")}</h2>
        <label class="field">
            <span>{player.words("Title", "제목")}</span>
            <input
                type="text"
                prop:value=move || player.notebook.read().draft.title.get(player.lang.get()).to_owned()
                on:input=move |event| change(&|tour| tour.title = Words::One(event_target_value(&event)))
            />
        </label>
        <ol>{move || (0..count.get()).map(row).collect_view()}</ol>
        <div class="tiles">
            <Button outline=icon::ADD name=player.words("Add this moment", "지금 장면 넣기") press=add_here />
            <Button outline=icon::BOOKMARK name=player.words("Add bookmarks", "책갈피 넣기") is_off=Signal::derive(move || player.bookmarks.with(Vec::is_empty)) press=add_bookmarks />
            <Button outline=icon::PLAY name=player.words("Try it", "해 보기") is_off=is_empty press=play />
            <Button outline=icon::QR name=player.words("Share the tour", "투어 공유") is_off=is_empty press=move || player.dialog.set(Some(Dialog::ShareTour)) />
        </div>
        <p class="hint">{player.words(
            "Go to any step of any lesson and add it. A moment at which a question is open becomes a question.",
            "어느 수업의 어느 스텝이든 넣을 수 있습니다. 문제가 열려 있을 때 넣으면 그 장면은 문제가 됩니다.",
        )}</p>
    }
}
