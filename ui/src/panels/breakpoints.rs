//! The breakpoints with their conditions, and the bookmarks.

use leptos::prelude::*;
use navtrace_engine::debug::{Breakpoint, Condition, Target};
use navtrace_engine::trace::event_types;
use navtrace_lessons::lesson::Lesson;
use navtrace_lessons::run::subject_name;
use navtrace_lessons::text::{Message, count};
use navtrace_lessons::{message, messages};

use crate::player::Player;
use crate::widgets::{Icon, IconButton, icon};

/// Reads a condition, and makes sure that some event which `target` watches has its field.
fn condition(text: &str, target: &Target, lesson: &Lesson) -> Result<Option<Condition>, Message> {
    if text.trim().is_empty() {
        return Ok(None);
    }
    let watched = event_types(lesson.events).filter(|kind| match target {
        Target::Types(names) => names.contains(&kind.name),
        Target::Subject(_) => true,
    });
    let mut fields: Vec<_> = watched.flat_map(|kind| kind.fields).map(|field| field.name).collect();
    fields.sort_unstable();
    fields.dedup();
    Condition::parse(text).filter(|condition| fields.contains(&condition.field())).map(Some).ok_or_else(|| {
        let (text, fields) = (messages::quote(text), fields.join(", "));
        message!(
            "`{text}` is no condition here. Write one like `f > 40`, on one of: {fields}",
            "`{text}`[은/는] 여기에 쓸 수 있는 조건이 아닙니다. `f > 40`처럼 쓰세요. 쓸 수 있는 값: {fields}",
        )
    })
}

#[component]
pub(super) fn Breakpoints(lesson: &'static Lesson) -> impl IntoView {
    let player = Player::here();
    let row = move |(index, Breakpoint { target, condition: given })| {
        let name = match &target {
            Target::Types(names) => names.join(", "),
            Target::Subject(subject) => subject_name(*subject, player.lang.get()),
        };
        let watched = target.clone();
        let typed = move |event| match condition(&event_target_value(&event), &watched, lesson) {
            Ok(condition) => {
                player.alert.set(None);
                player.breakpoints.update(|all: &mut Vec<Breakpoint>| {
                    all.iter_mut()
                        .skip(index)
                        .take(1)
                        .for_each(|it| it.condition.clone_from(&condition))
                });
            }
            Err(message) => player.alert.set(Some(message)),
        };
        view! {
            <li class="breakpoint">
                <code>{name}</code>
                <input
                    type="text"
                    autocapitalize="off"
                    spellcheck="false"
                    placeholder=move || player.words("if f > 40", "조건: f > 40").get()
                    aria-label=move || player.words("Condition", "조건").get()
                    prop:value=given.map(|condition| condition.to_string()).unwrap_or_default()
                    on:change=typed
                />
                <IconButton outline=icon::CLOSE name=player.words("Remove", "지우기") press=move || player.toggle_breakpoint(target.clone()) />
            </li>
        }
    };
    let kinds = Memo::new(move |_| {
        let mut names = player
            .run(|run| run.trace.events.types().iter().map(|kind| kind.name).collect::<Vec<_>>())
            .unwrap_or_default();
        names.sort_unstable();
        names
    });
    let add = move |event| {
        let select: web_sys::HtmlSelectElement = event_target(&event);
        if let Some(name) = kinds.get_untracked().into_iter().find(|&name| name == select.value()) {
            player.toggle_breakpoint(Target::Types(vec![name]));
        }
        select.set_value("");
    };
    let prompt = player.words("Break on a type of event…", "이벤트 종류에 중단점…");
    let bookmark = move |step: usize| {
        view! { <button class="button" on:click=move |_| player.go_to(step)><Icon outline=icon::BOOKMARK />{count(step)}</button> }
    };
    view! {
        <select class="wide" aria-label=move || prompt.get() on:change=add>
            <option value="">{prompt}</option>
            {move || kinds.get().into_iter().map(|name| view! { <option value=name>{name}</option> }).collect_view()}
        </select>
        <ul>{move || player.breakpoints.get().into_iter().enumerate().map(row).collect_view()}</ul>
        <div class="bookmarks">{move || player.bookmarks.get().into_iter().map(bookmark).collect_view()}</div>
    }
}
