//! The screen: the stage, one sentence, and the transport. All else is a tap away.

use leptos::prelude::*;
use web_sys::DragEvent;

use crate::header::Header;
use crate::notices::{Alert, Busy, Notices};
use crate::panels::Panels;
use crate::player::Player;
use crate::stage::Stage;
use crate::transport::Transport;
use crate::{address, browser, keys};

#[component]
pub(crate) fn App() -> impl IntoView {
    let player = Player::new(browser::language());
    provide_context(player);
    address::connect(player);
    keys::listen(player);
    Effect::new(move || browser::set_language(player.lang.get()));

    let is_hovered_by_file = RwSignal::new(false);
    let hover = move |event: DragEvent| {
        if event.data_transfer().is_some_and(|data| data.types().includes(&"Files".into(), 0)) {
            event.prevent_default();
            is_hovered_by_file.set(true);
        }
    };
    let drop = move |event: DragEvent| {
        is_hovered_by_file.set(false);
        let files = browser::files(event.data_transfer().and_then(|data| data.files()));
        if !files.is_empty() {
            event.prevent_default();
            player.open(files);
        }
    };
    // On the window, so that a file dropped anywhere is opened and not navigated to.
    window_event_listener(leptos::ev::dragover, hover);
    window_event_listener(leptos::ev::dragleave, move |_| is_hovered_by_file.set(false));
    window_event_listener(leptos::ev::drop, drop);

    let sentence =
        Memo::new(move |_| player.read(|run, view| run.sentence(view)).unwrap_or_default());
    let is_comparing = Memo::new(move |_| player.is_comparing());
    view! {
        <div class="app" class:sheet-shut=move || player.tab.get().is_none() class:comparing=is_comparing>
            <Header />
            <main class="stages">
                <Stage side=0 />
                <Show when=move || is_comparing.get()>
                    <Stage side=1 />
                </Show>
                <Busy />
            </main>
            // A screen reader could not keep up with a run that is playing.
            <p class="sentence" role="status" aria-live=move || if player.is_playing.get() { "off" } else { "polite" }>
                {sentence}
            </p>
            <aside class="side">
                <Notices />
                <Panels />
            </aside>
            <Transport />
            <Alert />
            <Show when=move || is_hovered_by_file.get()>
                <div class="drop-hint">{player.words("Drop a map or a trace", "맵이나 트레이스를 놓으세요")}</div>
            </Show>
        </div>
    }
}
