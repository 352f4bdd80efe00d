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
mod tabs;
mod tune;
mod why;

use leptos::prelude::*;
use navtrace_lessons::session::Tab;

pub(crate) use self::breakpoints::Breakpoints;
pub(crate) use self::code::Strides;
pub(crate) use self::controls::Control;
use crate::coach::Coach;
use crate::notices::Notices;
use crate::parts;
use crate::player::Player;

#[component]
pub(crate) fn Side() -> impl IntoView {
    view! { <Coach /> <Notices /> <Panels /> }
}

#[component]
fn Panels() -> impl IntoView {
    let player = Player::here();
    // Rebuilt only for another tab or lesson, so that a control survives the run that it causes.
    let shown = Memo::new(move |_| (player.tab.get(), player.lesson().name));
    let panel = move || {
        let (tab, _) = shown.get();
        let lesson = untrack(|| player.lesson());
        document().get_element_by_id("panel").inspect(|panel| panel.set_scroll_top(0));
        let coding = lesson.stages.debuggee().and(parts::coding_at_hand());
        tab.map(|tab| match tab {
            Tab::Code if let Some(coding) = coding => (coding.source)(),
            Tab::Data if let Some(coding) = coding => (coding.data)(),
            Tab::Tune => view! { <tune::Tune lesson /> }.into_any(),
            Tab::Code => view! { <code::Code /> }.into_any(),
            Tab::Data => view! { <data::Data lesson /> }.into_any(),
            Tab::Plots => view! { <plots::Plots /> }.into_any(),
            Tab::Events => view! { <events::Events /> }.into_any(),
            Tab::Lab => view! { <lab::Lab lesson /> }.into_any(),
            Tab::Learn => view! { <learn::Learn lesson /> <guide::Guide lesson /> }.into_any(),
            Tab::Author => view! { <author::Author /> }.into_any(),
            Tab::Why => view! { <why::Why /> }.into_any(),
        })
    };
    view! {
        <Show when=move || matches!(player.tab.get(), None | Some(Tab::Learn))><controls::Quick /></Show>
        <tabs::Tabs />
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
