//! The algorithm's data structures, linked both ways with the stage.

use leptos::prelude::*;
use navtrace_lessons::lesson::{Lesson, Panel, Row, Table};
use navtrace_lessons::messages::subject_name;
use navtrace_lessons::say;
use navtrace_lessons::session::{Command, Tab};
use navtrace_lessons::text::count;

use super::controls::Settings;
use super::reveal;
use crate::player::Player;

#[component]
pub(super) fn Data(lesson: &'static Lesson) -> impl IntoView {
    let player = Player::here();
    Effect::new(move || {
        player.selected.track();
        reveal("#panel tr.selected");
    });
    let why = move || {
        let name = subject_name(player.selected.get()?, player.lang.get());
        let question = say!(player.lang.get(), "{name}: why?", "{name}: 왜?");
        Some(
            view! { <div class="sticky"><button class="button" on:click=move |_| player.send(Command::OpenTab(Some(Tab::Why)))>{question}</button></div> },
        )
    };
    view! {
        {why}
        <div class="controls"><Settings lesson panel=Panel::Data /></div>
        <Tables most_rows=usize::MAX />
    }
}

#[component]
pub(super) fn Tables(most_rows: usize) -> impl IntoView {
    let player = Player::here();
    let tables = Memo::new(move |_| {
        let mut tables = player.read(|_, view| view.tables()).unwrap_or_default();
        tables.iter_mut().for_each(|table| table.rows.truncate(most_rows));
        tables
    });
    view! {
        {move || {
            player.lang.track();
            player.selected.track();
            tables.get().into_iter().map(|table| view! { <DataTable table /> }).collect_view()
        }}
        <Show when=move || tables.with(Vec::is_empty)>
            <p class="hint">{player.words("This stage keeps no lists. Move along the timeline.", "이 단계에는 보여 줄 목록이 없습니다. 타임라인을 옮겨 보세요.")}</p>
        </Show>
    }
}

#[component]
fn DataTable(table: Table) -> impl IntoView {
    let player = Player::here();
    let Table { title, columns, rows, total } = table;
    let (is_empty, more) = (rows.is_empty(), total - rows.len());
    let (lang, selected) = (player.lang.get_untracked(), player.selected.get_untracked());
    let row = move |Row { subject, cells, depth }| {
        let mut cells = cells.into_iter();
        view! {
            <tr class:selected=selected == Some(subject) on:click=move |_| player.send(Command::Select(Some(subject)))>
                <th scope="row"><button class="link">{"│ ".repeat(depth.min(8))} {cells.next()}</button></th>
                {cells.map(|cell| view! { <td>{cell}</td> }).collect_view()}
            </tr>
        }
    };
    view! {
        <h2>{title.get(lang)} <small>{count(total)}</small></h2>
        <table class="rows" hidden=is_empty>
            <thead><tr>{columns.iter().map(|&column| view! { <th scope="col">{column.get(lang)}</th> }).collect_view()}</tr></thead>
            <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
        </table>
        {(more > 0).then(|| view! { <p class="hint">{say!(lang, "and {n} more", "외 {n}개", n = count(more))}</p> })}
    }
}
