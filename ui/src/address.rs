//! Keeps the URL and the player in step, both ways.

use std::time::Duration;

use leptos::prelude::*;
use navtrace_lessons::run::Link;
use wasm_bindgen::JsValue;

use crate::player::Player;

/// Safari refuses more than 100 changes of the URL in 30 seconds.
const PAUSE_BETWEEN_WRITES: Duration = Duration::from_millis(350);

pub(crate) fn connect(player: Player) {
    let follow = move || {
        let (link, complaints) = Link::parse(&window().location().hash().unwrap_or_default());
        player.follow(link, complaints);
    };
    follow();
    window_event_listener(leptos::ev::hashchange, move |_| follow());

    let is_resting = RwSignal::new(false);
    let written = StoredValue::new(String::new());
    let paused_step = Memo::new(move |_| (!player.is_live.get()).then(|| player.step.get()));
    Effect::new(move || {
        let _ = (paused_step.get(), player.runs_changed.get(), player.chosen_lang.get());
        player.scenario.track();
        player.versus.track();
        if is_resting.get() || player.busy.with(Option::is_some) {
            return;
        }
        let Some(hash) = untrack(|| hash(player)).filter(|hash| *hash != written.get_value())
        else {
            return;
        };
        if let Ok(history) = window().history() {
            let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&hash));
        }
        written.set_value(hash);
        is_resting.set(true);
        set_timeout(move || is_resting.set(false), PAUSE_BETWEEN_WRITES);
    });
}

/// The link to what is on screen.
pub(crate) fn hash(player: Player) -> Option<String> {
    player.read(|run, view| {
        Link { lang: player.chosen_lang.get(), versus: player.versus.get(), ..run.link(view) }
            .to_string()
    })
}
