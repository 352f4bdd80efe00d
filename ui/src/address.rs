//! Keeps the URL and the player in step, both ways.

use std::time::Duration;

use leptos::prelude::*;
use navtrace_lessons::run::{Link, Task};
use wasm_bindgen::JsValue;

use crate::player::Player;

/// Safari refuses more than 100 changes of the URL in 30 seconds.
const PAUSE_BETWEEN_WRITES: Duration = Duration::from_millis(350);

pub(crate) fn connect(player: Player) {
    player.visit(in_bar());
    window_event_listener(leptos::ev::hashchange, move |_| {
        player.alert.set(None);
        player.visit(in_bar());
    });

    let is_resting = RwSignal::new(false);
    let written = StoredValue::new(String::new());
    let paused_step = Memo::new(move |_| (!player.is_live.get()).then(|| player.step.get()));
    Effect::new(move || {
        let _ = (paused_step.get(), player.runs_changed.get(), player.chosen_lang.get());
        player.scenario.track();
        player.versus.track();
        player.tour.track();
        player.round.track();
        player.editor.track();
        if is_resting.get() || player.busy.with(Option::is_some) {
            return;
        }
        let hash = untrack(|| link(player)).map(|link| link.to_string());
        let Some(hash) = hash.filter(|hash| *hash != written.get_value()) else { return };
        if let Ok(history) = window().history() {
            let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&hash));
        }
        written.set_value(hash);
        is_resting.set(true);
        set_timeout(move || is_resting.set(false), PAUSE_BETWEEN_WRITES);
    });
}

pub(crate) fn in_bar() -> String {
    window().location().hash().unwrap_or_default()
}

/// The link to what is on screen.
pub(crate) fn link(player: Player) -> Option<Link> {
    let tour = player.tour.get().map(|touring| (touring.key, touring.stop));
    let is_predicting = player.round.with(Option::is_some).then_some(Task::Predict);
    player.read(|run, view| Link {
        lang: player.chosen_lang.get(),
        versus: player.versus.get(),
        task: is_predicting.or(player.editor.with(Option::is_some).then_some(Task::Draw)),
        tour: tour.filter(|(key, _)| key.len() < Link::MOST_BYTES / 2),
        is_embedded: player.is_embedded.get(),
        ..run.link(view)
    })
}
