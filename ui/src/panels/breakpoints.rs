//! The breakpoints with their conditions, and the bookmarks.

use leptos::prelude::*;
use navtrace_engine::debug::{Breakpoint, Condition, Target};
use navtrace_engine::trace::event_types;
use navtrace_lessons::lesson::Lesson;
use navtrace_lessons::messages::subject_name;
use navtrace_lessons::run::read_condition;
use navtrace_lessons::session::Command;
use navtrace_lessons::text::{Message, count};

use crate::player::Player;
use crate::prose::with_code;
use crate::widgets::{Icon, IconButton, aria, icon};

/// Reads a condition that some event which `target` watches could meet.
fn condition(text: &str, target: &Target, lesson: &Lesson) -> Result<Option<Condition>, Message> {
    let watched = event_types(lesson.stages.events).filter(|kind| match target {
        Target::Types(names) => names.contains(&kind.name),
        Target::Subject(_) => true,
    });
    let watched: Vec<_> = watched.collect();
    (!text.trim().is_empty()).then(|| read_condition(text, &watched)).transpose()
}

#[component]
pub(super) fn Breakpoints(lesson: &'static Lesson) -> impl IntoView {
    let player = Player::here();
    let row = move |Breakpoint { target, condition: given }| {
        let name = match &target {
            Target::Types(names) => names.join(", "),
            Target::Subject(subject) => subject_name(*subject, player.lang.get()),
        };
        let (watched, complaint) = (target.clone(), RwSignal::new(None::<Message>));
        let typed = move |event| match condition(&event_target_value(&event), &watched, lesson) {
            Ok(condition) => {
                complaint.try_set(None);
                player.send(Command::SetCondition(watched.clone(), condition));
            }
            // A field reports its change as it is removed, too.
            Err(message) => _ = complaint.try_set(Some(message)),
        };
        let warning = move || {
            let words = complaint.get()?.get(player.lang.get()).to_owned();
            Some(view! { <p class="warning" role="alert">{with_code(&words)}</p> })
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
                    aria-invalid=aria(move || complaint.with(Option::is_some))
                    on:change=typed
                />
                <IconButton outline=icon::CLOSE name=player.words("Remove", "지우기") press=move || player.send(Command::ToggleBreakpoint(target.clone())) />
                {warning}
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
            player.send(Command::ToggleBreakpoint(Target::Types(vec![name])));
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
        <ul>{move || player.breakpoints.get().into_iter().map(row).collect_view()}</ul>
        <div class="bookmarks">{move || player.bookmarks.get().into_iter().map(bookmark).collect_view()}</div>
    }
}
