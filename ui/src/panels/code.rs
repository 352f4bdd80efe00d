//! The pseudocode of the stage at hand, the values of this step, and the debugger's strides.

use leptos::prelude::*;
use navtrace_engine::debug::Direction::{Back, Forward};
use navtrace_engine::debug::Target;
use navtrace_engine::trace::Value;
use navtrace_lessons::lesson::{Line, Listing};
use navtrace_lessons::messages::value_text;
use navtrace_lessons::say;
use navtrace_lessons::session::{Command, Stride};

use super::data::Tables;
use super::reveal;
use crate::player::Player;
use crate::sentence::working;
use crate::transport::StrideButton;
use crate::widgets::{Icon, aria, icon};

/// The rows of each table that show under the code.
const GLANCE: usize = 4;

#[component]
pub(super) fn Code() -> impl IntoView {
    let player = Player::here();
    // Step 0 and the trace's own notes have no line, so they show the listing that comes next.
    let place = Memo::new(move |_| {
        let place = player.read(|run, view| {
            let own = view.record().and_then(|record| view.line_of(record.kind));
            let mut coming = run.trace.events.range(view.step..view.step + 4);
            let coming = coming.find_map(|record| view.line_of(record.kind));
            own.map(|(listing, line)| (listing, Some(line)))
                .or(coming.map(|(listing, _)| (listing, None)))
        });
        place.flatten()
    });
    let listing = Memo::new(move |_| place.get().map(|(listing, _)| listing));
    let current = Signal::derive(move || place.get().and_then(|(_, line)| line));
    Effect::new(move || {
        let _ = place.get();
        reveal("#panel .listing > :has(> .current)");
    });

    view! {
        <Strides />
        {move || listing.get().map(|listing| view! {
            <h2>{player.text(listing.title)}</h2>
            <ol class="listing">
                {(0..listing.lines.len()).map(|index| view! { <CodeLine listing index current /> }).collect_view()}
            </ol>
        })}
        <Show when=move || player.is_wide.get()>
            <Values />
            <Tables most_rows=GLANCE />
        </Show>
    }
}

#[component]
pub(crate) fn Strides() -> impl IntoView {
    let player = Player::here();
    let is_marked = move || player.bookmarks.with(|steps| steps.contains(&player.step.get()));
    let bookmark = player.words("Bookmark", "책갈피");
    let pair = move |stride, outline, caption: Signal<&'static str>, back, forward| {
        view! {
            <div class="pair">
                <StrideButton stride direction=Back outline name=back />
                <StrideButton stride direction=Forward outline name=forward />
                <span aria-hidden="true">{caption}</span>
            </div>
        }
    };
    let words = move |en, ko| player.words(en, ko);
    view! {
        <div class="strides sticky">
            {pair(Stride::Over, icon::OVER, words("over", "건너뛰기"), words("Back over", "뒤로 건너뛰기"), words("Step over", "앞으로 건너뛰기"))}
            {pair(Stride::Out, icon::OUT, words("out", "빠져나오기"), words("Back out", "뒤로 빠져나오기"), words("Step out", "앞으로 빠져나오기"))}
            {pair(Stride::Continue, icon::CONTINUE, words("to a breakpoint", "중단점까지"), words("Reverse continue", "이전 중단점까지"), words("Continue", "다음 중단점까지"))}
            <button class="icon-button" aria-label=move || bookmark.get() title=move || bookmark.get() aria-pressed=aria(is_marked) on:click=move |_| player.send(Command::ToggleBookmark)>
                <Icon outline=icon::BOOKMARK />
            </button>
        </div>
    }
}

#[component]
fn CodeLine(
    listing: &'static Listing,
    index: usize,
    current: Signal<Option<usize>>,
) -> impl IntoView {
    let player = Player::here();
    let line @ Line { code, comment, events } = &listing.lines[index];
    let is_folded =
        move |head: usize| player.folds.with(|folds| folds.contains(&(listing.title, head)));
    let is_hidden =
        move || (0..index).any(|head| is_folded(head) && listing.block(head).contains(&index));
    let is_current = move || {
        current.get().is_some_and(|at| {
            at == index || (is_folded(index) && listing.block(index).contains(&at))
        })
    };
    let is_shown = Memo::new(move |_| is_current() && !is_hidden());
    let target = move || Target::Types(line.names().collect());
    let number = index + 1;

    view! {
        <li hidden=is_hidden>
        <div class="line" class:current=move || is_shown.get()>
            <button
                class="source"
                disabled=events.is_empty()
                aria-pressed=aria(move || player.breakpoints.read().iter().any(|it| it.target == target()))
                title=move || say!(player.lang.get(), "Breakpoint on line {number}", "{number}번째 줄에 중단점")
                on:click=move |_| player.send(Command::ToggleBreakpoint(target()))
            >
                <span style:padding-left=format!("{}ch", 2 * line.depth())>
                    <code>{code.trim_start()}</code>
                    {comment.map(|comment| view! { " " <em>{player.text(comment)}</em> })}
                </span>
            </button>
            {(!listing.block(index).is_empty()).then(|| view! {
                <button
                    class="icon-button fold"
                    aria-expanded=aria(move || !is_folded(index))
                    aria-label=move || say!(player.lang.get(), "Fold line {number}", "{number}번째 줄 접기")
                    on:click=move |_| player.send(Command::ToggleFold(listing.title, index))
                >
                    <Icon outline=icon::STEP />
                </button>
            })}
        </div>
        // A phone has no room for them under the whole listing.
        <Show when=move || is_shown.get() && !player.is_wide.get()><Values /></Show>
        </li>
    }
}

#[component]
fn Values() -> impl IntoView {
    let player = Player::here();
    let working = working(player);
    let field = move |(name, value): (&'static str, Value)| {
        let is_worked = matches!(value, Value::Number(_)) && working.with(Option::is_some);
        let (text, subject) = (value_text(&value), value.subject());
        let command =
            move || subject.map_or(Command::ShowWorking(true), |it| Command::Select(Some(it)));
        let value = match is_worked || subject.is_some() {
            true => view! { <button class="link" on:click=move |_| player.send(command())>{text}</button> }.into_any(),
            false => text.into_any(),
        };
        view! { <div><dt>{name}</dt><dd>{value}</dd></div> }
    };
    move || {
        working.track();
        let values = player.read(|_, view| {
            let record = view.record()?;
            Some(view! {
                <h2>{view.lang.pick("Values", "값")} <code>{record.kind.name}</code></h2>
                <dl class="values">{record.fields().map(field).collect_view()}</dl>
            })
        });
        values.flatten()
    }
}
