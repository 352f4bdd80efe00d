//! The tabs. On a phone they are also the handle of a sheet, which can be dragged up and down.

use leptos::prelude::*;
use navtrace_lessons::session::{Command, Tab};
use navtrace_lessons::text::Text;
use web_sys::{Element, PointerEvent};

use crate::browser;
use crate::player::Player;
use crate::widgets::aria;

/// In pixels: how far a press must move to be a drag, and the least that a stage or a panel may be.
const SLOP: f64 = 8.0;
const LEAST: f64 = 90.0;

fn is_debugging(tab: Option<Tab>) -> bool {
    tab.is_some_and(|tab| Tab::DEBUGGING.contains(&tab))
}

#[component]
pub(super) fn Tabs() -> impl IntoView {
    let player = Player::here();
    let open = move |tab| player.send(Command::OpenTab(tab));
    let last_debugging = Memo::new(move |last: Option<&Tab>| {
        player
            .tab
            .get()
            .filter(|&tab| is_debugging(Some(tab)))
            .or(last.copied())
            .unwrap_or(Tab::Code)
    });
    let button = move |title: Text, tab: Signal<Tab>| {
        let is_open = move || player.tab.get() == Some(tab.get());
        view! {
            <button aria-expanded=aria(is_open) aria-controls="panel" on:click=move |_| open((!is_open()).then(|| tab.get()))>
                {player.text(title)}
            </button>
        }
    };
    let plain = move |tab: Tab| button(tab.title(), tab.into());
    let sheet = Sheet { player, press: StoredValue::new(None) };
    view! {
        <nav
            class="tabs"
            on:pointerdown=move |event| sheet.grab(&event)
            on:pointermove=move |event| sheet.drag(&event)
            on:pointerup=move |_| sheet.drop()
            on:pointercancel=move |_| sheet.drop()
        >
            {plain(Tab::Tune)}
            {button(Text::new("Debug", "디버그"), last_debugging.into())}
            {plain(Tab::Lab)}
            {plain(Tab::Learn)}
        </nav>
        <DebuggingTabs />
    }
}

#[component]
fn DebuggingTabs() -> impl IntoView {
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
    let button = move |tab: Tab| {
        view! {
            <button hidden=move || tab == Tab::Plots && !has_plots.get() aria-pressed=aria(move || player.tab.get() == Some(tab)) on:click=move |_| player.send(Command::OpenTab(Some(tab)))>
                {player.text(tab.title())}
            </button>
        }
    };
    view! { <div class="views" hidden=move || !is_debugging(player.tab.get())>{Tab::DEBUGGING.map(button)}</div> }
}

#[derive(Clone, Copy)]
struct Sheet {
    player: Player,
    press: StoredValue<Option<Press>>,
}

#[derive(Clone, Copy)]
struct Press {
    y: f64,
    stage_height: f64,
    has_moved: bool,
}

fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok().flatten()
}

fn height(selector: &str) -> f64 {
    find(selector).map_or(0.0, |element| element.client_height().into())
}

impl Sheet {
    fn grab(self, event: &PointerEvent) {
        let top = |selector| find(selector).map(|it| it.get_bounding_client_rect().top());
        let is_under_stage = top(".side") > top(".stages");
        let press =
            Press { y: event.client_y().into(), stage_height: height(".stages"), has_moved: false };
        self.press.set_value(is_under_stage.then_some(press));
    }

    fn drag(self, event: &PointerEvent) {
        let Some(press) = self.press.get_value().filter(|_| event.buttons() != 0) else { return };
        let moved = f64::from(event.client_y()) - press.y;
        if moved.abs() < SLOP && !press.has_moved {
            return;
        }
        self.press.set_value(Some(Press { has_moved: true, ..press }));
        // The press is then no click on the tab under it.
        find(".tabs").inspect(|tabs| _ = tabs.set_pointer_capture(event.pointer_id()));
        let stage = (press.stage_height + moved).max(LEAST);
        browser::set_on_root("style", &format!("--stage-height: {stage}px"));
        if moved < 0.0 && self.player.tab.get_untracked().is_none() {
            let tab = if self.player.is_live.get_untracked() { Tab::Tune } else { Tab::Code };
            self.player.send(Command::OpenTab(Some(tab)));
        }
    }

    fn drop(self) {
        let has_moved = self.press.write_value().take().is_some_and(|press| press.has_moved);
        if has_moved && height("#panel") < LEAST {
            self.player.send(Command::OpenTab(None));
            browser::set_on_root("style", "");
        }
    }
}
