//! The panels beside the stage, or under it on a phone.

mod advice;
mod author;
mod breakpoints;
mod code;
mod controls;
mod data;
mod events;
mod guide;
mod lab;
mod learn;
mod plots;
mod tune;
mod why;

use leptos::prelude::*;
use navtrace_lessons::session::{Command, Tab};

use crate::coach::Coach;
use crate::notices::Notices;
use crate::player::Player;
use crate::widgets::aria;

#[component]
pub(crate) fn Side() -> impl IntoView {
    view! { <Coach /> <Notices /> <Panels /> }
}

#[component]
fn Panels() -> impl IntoView {
    let player = Player::here();
    let has_plots = Memo::new(move |_| {
        player.runs_changed.track();
        untrack(|| player.read(|_, view| !view.plots().is_empty())).unwrap_or(false)
    });
    Effect::new(move || {
        if player.runs_changed.get() > 0 && !has_plots.get() && player.tab.get() == Some(Tab::Plots)
        {
            player.send(Command::OpenTab(Some(Tab::Tune)));
        }
    });
    let button = move |(tab, title)| {
        let is_open = move || player.tab.get() == Some(tab);
        view! {
            <button hidden=move || tab == Tab::Plots && !has_plots.get() aria-expanded=aria(is_open) aria-controls="panel" on:click=move |_| player.send(Command::OpenTab((!is_open()).then_some(tab)))>
                {player.text(title)}
            </button>
        }
    };
    // Rebuilt only for another tab or lesson, so that a control survives the run that it causes.
    let shown = Memo::new(move |_| (player.tab.get(), player.lesson().name));
    let panel = move || {
        let (tab, _) = shown.get();
        let lesson = untrack(|| player.lesson());
        document().get_element_by_id("panel").inspect(|panel| panel.set_scroll_top(0));
        tab.map(|tab| match tab {
            Tab::Tune => view! { <tune::Tune lesson /> }.into_any(),
            Tab::Code => view! { <code::Code /> }.into_any(),
            Tab::Data => view! { <data::Data lesson /> }.into_any(),
            Tab::Plots => view! { <plots::Plots /> }.into_any(),
            Tab::Events => view! { <events::Events lesson /> }.into_any(),
            Tab::Lab => view! { <lab::Lab lesson /> }.into_any(),
            Tab::Learn => view! { <learn::Learn lesson /> <guide::Guide lesson /> }.into_any(),
            Tab::Author => view! { <author::Author /> }.into_any(),
            Tab::Why => view! { <why::Why /> }.into_any(),
        })
    };
    view! {
        <nav class="tabs">{Tab::TITLED.map(button)}</nav>
        <div class="panel" id="panel" tabindex="0">{panel}</div>
    }
}

/// Scrolls the panel, and only the panel, so that the element `selector` shows.
fn reveal(selector: &'static str) {
    request_animation_frame(move || {
        let find = |selector| document().query_selector(selector).ok().flatten();
        let (Some(panel), Some(element)) = (find("#panel"), find(selector)) else { return };
        let (frame, place) = (panel.get_bounding_client_rect(), element.get_bounding_client_rect());
        let top = find("#panel .sticky")
            .map_or(frame.top(), |bar| bar.get_bounding_client_rect().bottom());
        if place.top() < top || place.bottom() > frame.bottom() {
            let off_centre = place.top().midpoint(place.bottom()) - top.midpoint(frame.bottom());
            panel.set_scroll_top(panel.scroll_top() + off_centre as i32);
        }
    });
}
