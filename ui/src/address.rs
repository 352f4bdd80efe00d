//! Keeps the URL and the session in step, both ways.

use std::cell::RefCell;
use std::time::Duration;

use leptos::prelude::*;
use navtrace_lessons::run::Link;
use navtrace_lessons::session::{Command, Session};
use wasm_bindgen::JsValue;
use web_sys::History;

use crate::browser::seconds;
use crate::player::Player;

/// Safari refuses more than 100 changes of the URL in 30 seconds, so each costs this many seconds…
const PRICE: f64 = 0.4;
/// …and so many may be owed. A tap is thus written at once, and only a long drag has to wait.
const CREDIT: f64 = 8.0;

thread_local! {
    /// The address that the page last visited or wrote.
    static KNOWN: RefCell<String> = RefCell::default();
}

pub(crate) fn connect(player: Player) {
    visit(player);
    window_event_listener(leptos::ev::hashchange, move |_| {
        player.send(Command::Alert(None));
        visit(player);
    });

    let is_resting = RwSignal::new(false);
    let paid_at = StoredValue::new(0.0_f64);
    let has_warned = StoredValue::new(false);
    Effect::new(move || {
        player.link_changed.track();
        let link = (!is_resting.get()).then(|| player.peek(Session::address)).flatten();
        let Some((link, shortfall)) = link.map(Link::fitted) else { return };
        if !replace(&link.to_string()) {
            return;
        }
        paid_at.update_value(|time| *time = time.max(seconds()) + PRICE);
        if paid_at.get_value() > seconds() + CREDIT {
            is_resting.set(true);
            set_timeout(move || is_resting.set(false), Duration::from_secs_f64(PRICE));
        }
        let is_old_news = std::mem::replace(&mut *has_warned.write_value(), shortfall.is_some());
        shortfall.filter(|_| !is_old_news).into_iter().for_each(|it| player.complain(it));
    });
}

pub(crate) fn in_bar() -> String {
    window().location().hash().unwrap_or_default()
}

fn visit(player: Player) {
    KNOWN.set(in_bar());
    player.send(Command::Visit(in_bar()));
}

/// The history, unless the user has gone to an address that the page has yet to visit. `hashchange`
/// comes in a later task, and whatever was written until then would take that address's place.
fn own_history() -> Option<History> {
    window().history().ok().filter(|_| KNOWN.with_borrow(|known| *known == in_bar()))
}

/// Says whether that changed the address.
fn replace(link: &str) -> bool {
    let Some(history) = own_history().filter(|_| link != in_bar()) else { return false };
    _ = history.replace_state_with_url(&JsValue::NULL, "", Some(link));
    KNOWN.set(in_bar());
    true
}

/// Leaves `link` behind in the history. The next address is written on a new entry.
pub(crate) fn push(link: &str) {
    replace(link);
    own_history().inspect(|history| _ = history.push_state(&JsValue::NULL, ""));
}
