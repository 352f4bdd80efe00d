//! The call stack with its variables, and what the program has printed.

use leptos::prelude::*;
use navtrace_engine::trace::Program;
use navtrace_lessons::catalog::code::{Attempt, Call, History, Lens, Local};
use navtrace_lessons::messages::json_text;
use navtrace_lessons::say;
use navtrace_lessons::session::Command;

use crate::player::Player;
use crate::widgets::{Icon, aria, icon};

const MOST_CALLS: usize = 12;
const MOST_LOGS: usize = 50;

#[component]
pub(super) fn Variables() -> impl IntoView {
    let player = Player::here();
    let calls = Memo::new(move |_| {
        let calls = player.read(|_, view| {
            Vec::from_iter(History::of(view).stack(view.step).take(MOST_CALLS + 1))
        });
        let mut calls = calls.unwrap_or_default();
        calls.retain(|call| !call.function.is_empty() || !call.locals.is_empty());
        calls
    });
    // The name of the one whose value is written out in full.
    let unfolded = RwSignal::new(None);
    let call = move |(index, Call { function, line, called_at, locals }): (usize, Call)| {
        let lang = player.lang.get();
        let name = match function.as_str() {
            _ if index == MOST_CALLS => return view! { <li class="hint">"…"</li> }.into_any(),
            "" => lang.pick("Top level", "최상위").to_owned(),
            name => format!("{name}()"),
        };
        view! {
            <li>
                <button class="call" title=lang.pick("Go to where it was called", "호출된 곳으로") on:click=move |_| player.go_to(called_at)>
                    <code>{name}</code>
                    <small>{(line > 0).then(|| say!(lang, "line {line}", "{line}번째 줄"))}</small>
                </button>
                <ul>{locals.into_iter().map(|local| view! { <Variable local unfolded /> }).collect_view()}</ul>
            </li>
        }
        .into_any()
    };
    view! {
        <h2>{player.words("Calls and variables", "호출 스택과 변수")}</h2>
        <ol class="calls">{move || calls.get().into_iter().enumerate().map(call).collect_view()}</ol>
        <p class="hint" hidden=move || !calls.read().is_empty()>{player.words("None at this step.", "이 스텝에는 없습니다.")}</p>
    }
}

#[component]
fn Variable(local: Local, unfolded: RwSignal<Option<String>>) -> impl IntoView {
    let player = Player::here();
    let Local { name, value, changed_at, changed_before } = local;
    let is_new = move || player.step.get() == changed_at;
    // From the change itself, a tap goes on to the change before.
    let trace_back =
        move |_| player.go_to(changed_before.filter(|_| is_new()).unwrap_or(changed_at));
    let exercise = untrack(|| {
        player.read(|_, view| Attempt::of(view).case.as_ref().map(|case| case.exercise()))
    })
    .flatten();
    let is_drawable = value.is_array() || value.is_object() || value.as_u64().is_some();
    let lenses = exercise.filter(|_| is_drawable).map(|exercise| {
        let (own, name) = (name.clone(), name.clone());
        let label = say!(player.lang.get_untracked(), "Show {name} as", "{name} 그리는 방법");
        let chosen = Memo::new(move |_| player.scenario.with(|scenario| Lens::on(&own, exercise, scenario)));
        let choose = move |event| {
            let lens = Lens::all(exercise).iter().find(|lens| lens.word() == event_target_value(&event));
            let (setting, value) = lens.unwrap_or(&Lens::Auto).put_on(&name, &player.scenario.read_untracked());
            player.send(Command::Set(setting, value));
        };
        let option = move |&lens: &Lens| view! { <option value=lens.word() prop:selected=move || chosen.get() == lens>{player.text(lens.title())}</option> };
        view! { <select aria-label=label class:chosen=move || chosen.get() != Lens::Auto on:change=choose>{Lens::all(exercise).iter().map(option).collect_view()}</select> }
    });
    let [short, long] = [36, 2000].map(|room| json_text(&value, room));
    let is_unfolded = Memo::new({
        let name = name.clone();
        move |_| unfolded.read().as_ref() == Some(&name)
    });
    let fold = (short != long).then(|| {
        let (own, name) = (name.clone(), player.words("The whole value", "값 전체 보기"));
        view! { <button class="icon-button fold" aria-label=move || name.get() aria-expanded=aria(move || is_unfolded.get()) on:click=move |_| unfolded.set((!is_unfolded.get()).then(|| own.clone()))><Icon outline=icon::STEP /></button> }
    });
    view! {
        <li class="variable" class:new=is_new>
            <button class="value" title=move || player.words("Go to where it last changed", "마지막으로 바뀐 곳으로").get() on:click=trace_back>
                <code>{name}</code>" "<samp>{move || if is_unfolded.get() { long.clone() } else { short.clone() }}</samp>
            </button>
            {fold}
            {lenses}
        </li>
    }
}

#[component]
pub(super) fn Console() -> impl IntoView {
    let player = Player::here();
    let logs = Memo::new(move |_| {
        let latest = player.read(|run, view| {
            let steps = History::of(view).logs(view.step);
            let text = |&step: &usize| match run.trace.events.at_step(step)?.event()? {
                Program::Log { text, .. } => Some((step, text)),
                _ => None,
            };
            Vec::from_iter(steps[steps.len().saturating_sub(MOST_LOGS)..].iter().filter_map(text))
        });
        latest.unwrap_or_default()
    });
    let line = move |(step, text): (usize, String)| view! { <li><button on:click=move |_| player.go_to(step)><samp>{text}</samp></button></li> };
    view! {
        <h2 hidden=move || logs.read().is_empty()>"console.log"</h2>
        <ol class="console">{move || logs.get().into_iter().map(line).collect_view()}</ol>
    }
}
