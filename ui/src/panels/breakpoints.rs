//! The breakpoints with their conditions, and the bookmarks.

use std::collections::BTreeSet;

use leptos::prelude::*;
use navtrace_engine::debug::{Breakpoint, Condition, Target};
use navtrace_engine::trace::{Events, Program, TraceEvent, event_types};
use navtrace_lessons::lesson::View;
use navtrace_lessons::messages::subject_name;
use navtrace_lessons::run::{parse_condition, read_condition};
use navtrace_lessons::say;
use navtrace_lessons::session::Command;
use navtrace_lessons::text::{Lang, Message, count};

use crate::player::Player;
use crate::prose::with_code;
use crate::widgets::{Icon, IconButton, aria, icon};

/// Reads a condition that some event which `target` watches could meet.
fn condition(text: &str, target: &Target, view: &View) -> Result<Condition, Message> {
    if let Some(program) = view.lesson.stages.debuggee() {
        return parse_condition(text).and_then(|it| program.admit(view, &it).map(|()| it));
    }
    let watched = event_types(view.lesson.stages.events).filter(|kind| match target {
        Target::Types(names) => names.contains(&kind.name),
        _ => true,
    });
    read_condition(text, &Vec::from_iter(watched))
}

fn title(target: &Target, lang: Lang) -> String {
    match target {
        Target::Types(names) if *names == [Program::KIND.Line.name] => {
            say!(lang, "any line", "모든 줄")
        }
        Target::Types(names) => names.join(", "),
        Target::Subject(subject) => subject_name(*subject, lang),
        Target::Line(line) => say!(lang, "line {line}", "{line}번째 줄"),
        Target::Foreign(name) => name.clone(),
    }
}

/// A target for each type of event that a run has.
fn targets(events: &Events) -> Vec<Target> {
    let foreign = TraceEvent::KIND.Unknown;
    let mut names =
        Vec::from_iter(events.types().iter().filter(|&&it| it != foreign).map(|kind| kind.name));
    names.sort_unstable();
    let others = events
        .iter()
        .take(if events.has(foreign) { usize::MAX } else { 0 })
        .filter(|it| it.is(foreign));
    let others = BTreeSet::from_iter(others.map(|record| record.name())).into_iter().take(200);
    let declared = names.into_iter().map(|name| Target::Types(vec![name]));
    others.map(|name| Target::Foreign(name.to_owned())).chain(declared).collect()
}

#[component]
pub(crate) fn Breakpoints() -> impl IntoView {
    let player = Player::here();
    let row = move |Breakpoint { target, condition: given }| {
        let name = title(&target, player.lang.get());
        let (watched, complaint) = (target.clone(), RwSignal::new(None::<Message>));
        let read = move |text: String, target: &Target| {
            let text = Some(text).filter(|text| !text.trim().is_empty());
            text.and_then(|text| {
                untrack(|| player.run(|run| condition(&text, target, &run.plain_view())))
            })
            .transpose()
        };
        let typed = move |event| match read(event_target_value(&event), &watched) {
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
    let kinds =
        Memo::new(move |_| player.run(|run| targets(&run.trace.events)).unwrap_or_default());
    let add = move |event| {
        let select: web_sys::HtmlSelectElement = event_target(&event);
        let chosen =
            kinds.get_untracked().into_iter().find(|it| title(it, Lang::En) == select.value());
        chosen.into_iter().for_each(|target| player.send(Command::ToggleBreakpoint(target)));
        select.set_value("");
    };
    let prompt = player.words("Break on a type of event…", "이벤트 종류에 중단점…");
    let bookmark = move |step: usize| {
        view! { <button class="button" on:click=move |_| player.go_to(step)><Icon outline=icon::BOOKMARK />{count(step)}</button> }
    };
    view! {
        <select class="wide" aria-label=move || prompt.get() on:change=add>
            <option value="">{prompt}</option>
            {move || kinds.get().into_iter().map(|it| view! { <option value=title(&it, Lang::En)>{title(&it, player.lang.get())}</option> }).collect_view()}
        </select>
        <ul>{move || player.breakpoints.get().into_iter().map(row).collect_view()}</ul>
        <div class="bookmarks">{move || player.bookmarks.get().into_iter().map(bookmark).collect_view()}</div>
    }
}
