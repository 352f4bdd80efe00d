//! A teacher's own tour, made of moments and notes.

use leptos::prelude::*;
use navtrace_lessons::run::Link;
use navtrace_lessons::say;
use navtrace_lessons::session::{Command, Dialog};
use navtrace_lessons::teach::{Entry, Tour};

use crate::player::Player;
use crate::prose::with_code;
use crate::widgets::{Button, IconButton, icon};

#[component]
pub(super) fn Author() -> impl IntoView {
    let player = Player::here();
    let keep = move |entry| player.send(Command::Keep(entry));
    let count = Memo::new(move |_| player.notebook.read().draft.stops.len());
    let is_empty = Signal::derive(move || count.get() == 0);

    let row = move |index: usize| {
        let stop = Memo::new(move |_| player.notebook.read().draft.stops.get(index).cloned());
        let note = move || {
            stop.get().map(|stop| stop.note.get(player.lang.get()).to_owned()).unwrap_or_default()
        };
        let needs = move || {
            let link = Link::parse(stop.read().as_ref()?.hash()).0;
            let file = link.file().or(link.sources.beside.as_ref().map(|it| &it.name[..]))?;
            let words = say!(
                player.lang.get(),
                "Hand out `{file}` with the tour: this stop asks for it.",
                "이 장면에는 `{file}` 파일이 필요하니 투어와 함께 나눠 주세요."
            );
            Some(view! { <li class="hint">{with_code(&words)}</li> })
        };
        let number = index + 1;
        view! {
            <li class="stop">
                <button class="icon-button" aria-label=move || say!(player.lang.get(), "Go to stop {number}", "장면 {number}[으로/로] 가기") on:click=move |_| _ = stop.get().map(|stop| player.send(Command::Follow(stop.hash().to_owned())))>{number}</button>
                <textarea rows="3" aria-label=move || say!(player.lang.get(), "Note for stop {number}", "장면 {number}의 설명") prop:value=note on:input=move |event| keep(Entry::DraftNote(index, player.lang.get(), event_target_value(&event))) />
                <IconButton outline=icon::UP name=player.words("Move up", "앞으로") is_off=index == 0 press=move || keep(Entry::RaiseStop(index)) />
                <IconButton outline=icon::DELETE name=player.words("Remove", "지우기") press=move || keep(Entry::RemoveStop(index)) />
            </li>
            {needs}
        }
    };
    let shelved = Memo::new(move |_| player.notebook.read().shelved.clone());
    let earlier = move |tour: Tour| {
        let (lang, stops) = (player.lang.get(), tour.stops.len());
        let name = say!(
            lang,
            "Back to the draft “{title}” ({stops})",
            "초안 “{title}” ({stops}) 다시 열기",
            title = tour.title.get(lang),
        );
        view! { <button class="button wide" on:click=move |_| keep(Entry::Draft(tour.clone()))>{name}</button> }
    };
    view! {
        <h2>{player.words("Your tour", "내 투어")}</h2>
        <label class="field">
            <span>{player.words("Title", "제목")}</span>
            <input
                type="text"
                prop:value=move || player.notebook.read().draft.title.get(player.lang.get()).to_owned()
                on:input=move |event| keep(Entry::DraftTitle(player.lang.get(), event_target_value(&event)))
            />
        </label>
        <ol>{move || (0..count.get()).map(row).collect_view()}</ol>
        <div class="tiles">
            <Button outline=icon::ADD name=player.words("Add this moment", "지금 장면 넣기") press=move || player.send(Command::AddStop) />
            <Button outline=icon::BOOKMARK name=player.words("Add bookmarks", "책갈피 넣기") is_off=Signal::derive(move || player.bookmarks.with(Vec::is_empty)) press=move || player.send(Command::AddBookmarkedStops) />
            <Button outline=icon::PLAY name=player.words("Try it", "해 보기") is_off=is_empty press=move || player.send(Command::PlayDraft) />
            <Button outline=icon::QR name=player.words("Share the tour", "투어 공유") is_off=is_empty press=move || player.send(Command::OpenDialog(Some(Dialog::ShareTour))) />
            <Show when=move || !player.notebook.read().removed.is_empty()>
                <Button class="wide" outline=icon::UNDO name=player.words("Bring back the removed stop", "지운 장면 되살리기") press=move || keep(Entry::RestoreStop) />
            </Show>
            {move || shelved.get().into_iter().map(earlier).collect_view()}
        </div>
        <p class="hint">{player.words(
            "Go to any step of any lesson and add it. A moment at which a question is open becomes a question.",
            "어느 수업의 어느 스텝이든 넣을 수 있습니다. 문제가 열려 있을 때 넣으면 그 장면은 문제가 됩니다.",
        )}</p>
    }
}
