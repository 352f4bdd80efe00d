//! Every event, filtered. Only the rows in view exist, so a million cost no more than ten.

use leptos::html::Div;
use leptos::prelude::*;
use navtrace_lessons::messages::fields_text;
use navtrace_lessons::run::{example_filter, filter_events};
use navtrace_lessons::say;
use navtrace_lessons::text::count;

use super::breakpoints::Breakpoints;
use super::code::Strides;
use crate::player::Player;
use crate::prose::with_code;
use crate::widgets::aria;

const ROW_HEIGHT: f64 = 44.0;
/// Firefox lays out nothing taller than about 17 million pixels. A longer list scrolls in proportion.
const MOST_HEIGHT: f64 = 8e6;
/// Enough to fill the tallest list.
const ROWS_SHOWN: usize = 24;

#[component]
pub(super) fn Events() -> impl IntoView {
    let player = Player::here();
    let filter = RwSignal::new(String::new());
    let found = Memo::new(move |_| {
        match player.run(|run| filter_events(&run.plain_view(), &filter.read())) {
            Some(Err(complaint)) => (Vec::new(), Some(complaint)),
            steps => (steps.and_then(Result::ok).unwrap_or_default(), None),
        }
    });
    let total = move || found.with(|(steps, _)| steps.len());
    let complaint = move || Some(found.read().1.as_ref()?.get(player.lang.get()).to_owned());
    let example =
        Memo::new(move |_| player.run(|run| example_filter(&run.trace.events)).unwrap_or_default());
    let list = NodeRef::<Div>::new();
    let scrolled = RwSignal::new(0.0);

    let full_height = move || total() as f64 * ROW_HEIGHT;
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
        let row = found
            .with(|(steps, _)| steps.partition_point(|&step| (step as usize) < player.step.get()))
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
            Some((record.kind.level, record.name().to_owned(), fields_text(&record)))
        });
        event.flatten().map(|(level, name, fields)| {
            view! {
                <button class="event" class:current=move || player.step.get() == step on:click=move |_| player.go_to(step)>
                    <small>{count(step)}</small>
                    <span style:padding-left=format!("{}ch", level as u8)><code>{name}</code><em>{fields}</em></span>
                </button>
            }
        })
    };
    let rows = move || {
        found.with(|(steps, _)| {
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
        <Breakpoints />
        <label class="filter">
            <input
                type="search"
                autocapitalize="off"
                spellcheck="false"
                aria-label=move || player.words("Filter the events", "이벤트 필터").get()
                placeholder=move || say!(player.lang.get(), "Filter: {example}", "필터: {example}", example = example.get())
                aria-invalid=aria(move || complaint().is_some())
                on:input=move |event| filter.set(event_target_value(&event))
            />
            <small>{move || count(total())}</small>
        </label>
        <div aria-live="polite">{move || complaint().map(|words| view! { <p class="warning">{with_code(&words)}</p> })}</div>
        <div class="events" node_ref=list on:scroll=move |event| scrolled.set(event_target::<web_sys::Element>(&event).scroll_top().into())>
            <div style:height=move || format!("{}px", full_height().min(MOST_HEIGHT))>
                <div style:transform=move || format!("translateY({}px)", scrolled.get() - top_row().fract() * ROW_HEIGHT)>{rows}</div>
            </div>
        </div>
    }
}
