//! Every event, filtered. Only the rows in view exist, so a million cost no more than ten.

use leptos::html::Div;
use leptos::prelude::*;
use navtrace_engine::debug::Condition;
use navtrace_engine::trace::{Events as Store, Value};
use navtrace_lessons::lesson::Lesson;
use navtrace_lessons::run::value_text;
use navtrace_lessons::text::count;

use super::breakpoints::Breakpoints;
use super::code::Strides;
use crate::player::Player;

const ROW_HEIGHT: f64 = 44.0;
/// Firefox lays out nothing taller than about 17 million pixels. A longer list scrolls in proportion.
const MOST_HEIGHT: f64 = 8e6;
/// Enough to fill the tallest list.
const ROWS_SHOWN: usize = 24;

/// The steps that pass a filter such as `astar`, `f > 40` or `astar.open f > 40`.
fn matching(events: &Store, filter: &str) -> Vec<u32> {
    let filter = filter.trim();
    let (part, condition) = match (Condition::parse(filter), filter.split_once(' ')) {
        (Some(condition), _) => ("", Some(condition)),
        (None, Some((part, rest))) => (part, Condition::parse(rest)),
        (None, None) => (filter, None),
    };
    let part = part.to_ascii_lowercase();
    let kinds: Vec<_> = events.types().iter().filter(|kind| kind.name.contains(&part)).collect();
    let passes = events.iter().filter(|record| {
        kinds.iter().any(|&&kind| std::ptr::eq(kind, record.kind))
            && condition.as_ref().is_none_or(|it| it.holds(record))
    });
    passes.map(|record| record.step as u32).collect()
}

#[component]
pub(super) fn Events(lesson: &'static Lesson) -> impl IntoView {
    let player = Player::here();
    let filter = RwSignal::new(String::new());
    let steps = Memo::new(move |_| {
        player.run(|run| matching(&run.trace.events, &filter.read())).unwrap_or_default()
    });
    let list = NodeRef::<Div>::new();
    let scrolled = RwSignal::new(0.0);

    let full_height = move || steps.with(Vec::len) as f64 * ROW_HEIGHT;
    let view_height = move || list.get().map_or(0.0, |list| f64::from(list.client_height()));
    // How many pixels of rows one pixel of scrolling stands for.
    let gearing = move || {
        if full_height() > MOST_HEIGHT {
            (full_height() - view_height()) / (MOST_HEIGHT - view_height())
        } else {
            1.0
        }
    };
    let top_row = move || scrolled.get() * gearing() / ROW_HEIGHT;
    let first = Memo::new(move |_| top_row() as usize);

    Effect::new(move || {
        let row = steps
            .with(|steps| steps.partition_point(|&step| (step as usize) < player.step.get()))
            as f64;
        let Some(list) = list.get() else { return };
        let (top, rows_in_view) = (untrack(top_row), view_height() / ROW_HEIGHT);
        if row < top || row + 1.0 > top + rows_in_view {
            list.set_scroll_top(((row - rows_in_view / 2.0 + 0.5) * ROW_HEIGHT / gearing()) as i32);
        }
    });

    let row = move |step: usize| {
        let event = player.run(|run| {
            let record = run.trace.events.at_step(step)?;
            Some((record.kind, value_text(&Value::Object(record.fields().collect()))))
        });
        event.flatten().map(|(kind, fields)| {
            view! {
                <button class="event" class:current=move || player.step.get() == step on:click=move |_| player.go_to(step)>
                    <small>{count(step)}</small>
                    <span style:padding-left=format!("{}ch", kind.level as u8)><code>{kind.name}</code><em>{fields}</em></span>
                </button>
            }
        })
    };
    let rows = move || {
        steps.with(|steps| {
            steps
                .iter()
                .skip(first.get())
                .take(ROWS_SHOWN)
                .map(|&step| row(step as usize))
                .collect_view()
        })
    };

    view! {
        <Strides />
        <Breakpoints lesson />
        <label class="filter">
            <input
                type="search"
                autocapitalize="off"
                spellcheck="false"
                aria-label=move || player.words("Filter the events", "이벤트 거르기").get()
                placeholder=move || player.words("Filter: astar.open f > 40", "거르기: astar.open f > 40").get()
                on:input=move |event| filter.set(event_target_value(&event))
            />
            <small>{move || count(steps.with(Vec::len))}</small>
        </label>
        <div class="events" node_ref=list on:scroll=move |event| scrolled.set(event_target::<web_sys::Element>(&event).scroll_top().into())>
            <div style:height=move || format!("{}px", full_height().min(MOST_HEIGHT))>
                <div style:transform=move || format!("translateY({}px)", scrolled.get() - top_row().fract() * ROW_HEIGHT)>{rows}</div>
            </div>
        </div>
    }
}
