//! The story of the selected thing: the events that made, changed or removed it, each a jump.

use leptos::prelude::*;
use navtrace_engine::debug::Target;
use navtrace_engine::trace::Subject;
use navtrace_lessons::lesson::{SpotId, View};
use navtrace_lessons::messages::subject_name;
use navtrace_lessons::run::Run;
use navtrace_lessons::session::{Command, Session};
use navtrace_lessons::text::{Lang, count};

use super::advice::Remedy;
use crate::player::Player;
use crate::prose::with_code;
use crate::widgets::{Icon, IconButton, aria, icon};

/// A thing that is in every tick of a simulation has a long story. This much of it is shown, around
/// the step at which the question was asked.
const MOST_ENTRIES: usize = 60;

#[component]
pub(super) fn Why() -> impl IntoView {
    let player = Player::here();
    // The same thing may be selected in the next run, where its story is another.
    move || player.of_runs(|_| player.selected.get()).map(|subject| view! { <Story subject /> })
}

#[component]
fn Story(subject: Subject) -> impl IntoView {
    let player = Player::here();
    // The story is of the step at which it was asked for, so that it holds still while it is followed.
    let asked_at = player.step.get_untracked();
    let answers = [Lang::En, Lang::Ko].map(|lang| {
        untrack(|| player.read(|_, view| View { lang, ..*view }.why(subject))).flatten()
    });
    let steps = untrack(|| player.read(|_, view| view.story(subject))).unwrap_or_default();
    let is_unexplained = steps.is_empty() && answers[0].is_none();
    // A breakpoint on a thing that no event names would never be hit.
    let is_named = |run: &Run| run.trace.events.iter().any(|record| record.concerns(subject));
    let can_break =
        player.peek(Session::can_go_on) || untrack(|| player.run(is_named)) == Some(true);
    let answer = move || {
        let (words, step) = player.lang.get().pick(&answers[0], &answers[1]).clone()?;
        Some(
            view! { <button class="answer" on:click=move |_| player.go_to(step)><span>{words}</span><Icon outline=icon::STEP /></button> },
        )
    };

    let entries = move || {
        player.lang.track();
        let entries = untrack(|| {
            player.read(|run, view| {
                let first = steps
                    .partition_point(|&(step, _)| step <= asked_at)
                    .saturating_sub(MOST_ENTRIES * 3 / 4);
                let entry = |&(step, is_own): &(usize, bool)| {
                    let record = run.trace.events.at_step(step)?;
                    let broken = run
                        .alarms
                        .iter()
                        .find(|alarm| alarm.step == step)
                        .map(|alarm| alarm.words.get(view.lang).to_owned());
                    Some((step, is_own, run.narrate(view, record), broken))
                };
                steps[first..].iter().take(MOST_ENTRIES).filter_map(entry).collect::<Vec<_>>()
            })
        });
        let entry = |(step, is_own, words, broken): (usize, bool, String, Option<String>)| {
            view! {
                <li>
                    <button class="entry" class:cause=!is_own class:current=move || player.step.get() == step on:click=move |_| player.go_to(step)>
                        <small>{count(step)}</small>
                        <span>{words} {broken.map(|rule| view! { <strong><Icon outline=icon::WARNING /><span>{with_code(&rule)}</span></strong> })}</span>
                    </button>
                </li>
            }
        };
        let entries = entries.unwrap_or_default();
        let nothing = player.words(
            "It came with the map, and no event of this run concerns it.",
            "맵에 처음부터 있던 것이고, 이번 실행에서 이것을 다룬 이벤트는 없습니다.",
        );
        let nothing = is_unexplained.then(|| view! { <li class="entry cause">{nothing}</li> });
        (nothing, entries.into_iter().map(entry).collect_view())
    };

    let target = Target::Subject(subject);
    let is_watched =
        move || player.breakpoints.read().iter().any(|it| it.target == Target::Subject(subject));
    view! {
        <div class="story-head sticky">
            <h2>{move || subject_name(subject, player.lang.get())}</h2>
            <button class="button" hidden=!can_break aria-pressed=aria(is_watched) on:click=move |_| player.send(Command::ToggleBreakpoint(target.clone()))>
                {player.words("Break on it", "중단점 걸기")}
            </button>
            <IconButton outline=icon::CLOSE name=player.words("Close", "닫기") press=move || player.send(Command::Select(None)) />
        </div>
        {answer}
        {SpotId::of(subject).map(|spot| view! { <Remedy spot /> })}
        <ol class="story">{entries}</ol>
    }
}
