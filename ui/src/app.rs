//! The screen: the stage, one sentence, and the transport. All else is a tap away.

use leptos::prelude::*;
use leptos::task::spawn_local;
use navtrace_lessons::lesson::mystery;
use navtrace_lessons::session::{Command, Device, Dialog, Session};
use navtrace_lessons::text::Text;
use web_sys::DragEvent;

use crate::notices::{Alert, Busy};
use crate::player::Player;
use crate::sentence::{Meaning, Sentence};
use crate::stage::Stage;
use crate::widgets::aria;
use crate::{address, browser, files, parts, storage};

/// The lesson of `first_address` has been fetched. The bar may show another address by now.
#[component]
pub(crate) fn App(first_address: String) -> impl IntoView {
    let device = Device {
        lang: browser::language(),
        is_wide: browser::is_wide(),
        is_still: browser::prefers_reduced_motion(),
        served: browser::served_names(),
        is_following: browser::meta("follow").is_some(),
    };
    let player = Player::new(Session::new(device, &first_address));
    provide_context(player);
    player.send(Command::Stored(storage::read().map(Box::new)));
    address::connect(player);
    window_event_listener(leptos::ev::resize, move |_| {
        player.send(Command::Resized { is_wide: browser::is_wide() });
    });
    Effect::new(move || {
        let style = player.style.get();
        browser::set_on_root("lang", player.lang.get().tag());
        browser::set_on_root("data-theme", if style.is_light { "light" } else { "dark" });
        browser::set_on_root("data-type", if style.is_bold { "large" } else { "usual" });
    });
    let is_hovered_by_file = accept_drops(player);

    let tools = RwSignal::new(None::<&parts::Tools>);
    // They are asked for once there is something on the stage, so as not to hold that up.
    let is_time = Memo::new(move |was_time| {
        was_time == Some(&true)
            || player.runs_changed.get() > 0
            || player.busy.with(Option::is_some)
    });
    Effect::new(move || {
        if is_time.get() {
            request_animation_frame(move || {
                spawn_local(async move {
                    match parts::tools().await {
                        Ok(fetched) => tools.set(Some(fetched)),
                        Err(message) => player.complain(message),
                    }
                });
            });
        }
    });

    let part =
        move |pick: fn(&parts::Tools) -> fn() -> AnyView, room: &'static str| match tools.get() {
            Some(tools) => untrack(pick(tools)),
            None => view! { <div class=room /> }.into_any(),
        };

    let is_comparing = Memo::new(move |_| player.is_comparing());
    // A phone has room for one run at a time.
    let is_flipped = RwSignal::new(false);
    let flip = move |to: bool| {
        let name = player.text(if to {
            Text::new("Run B", "실행 B")
        } else {
            Text::new("Run A", "실행 A")
        });
        view! { <button aria-pressed=aria(move || is_flipped.get() == to) on:click=move |_| is_flipped.set(to)>{name}</button> }
    };
    let is_presenting = storage::secret().is_some();
    let is_coached = move || {
        player.tour.with(Option::is_some)
            || player.attendance.with(Option::is_some)
            || is_presenting
            || player.round.with(Option::is_some)
            || player.editor.with(Option::is_some)
            || player.scenario.with(mystery::is_on)
    };
    view! {
        <div
            class="app"
            class:sheet-shut=move || player.tab.get().is_none()
            class:comparing=is_comparing
            class:coached=is_coached
            class:embedded=player.is_embedded
            hidden=move || player.dialog.get() == Some(Dialog::Worksheet)
        >
            <button class="button skip" hidden=move || player.run(|run| run.alarms.is_empty()) != Some(false) on:click=move |_| player.send(Command::GoToAlarm)>
                {player.words("Skip to what went wrong", "잘못된 곳으로 바로 가기")}
            </button>
            {move || part(|tools| tools.header, "bar awaited")}
            <main class="stages" class:flipped=move || is_flipped.get() && is_comparing.get()>
                <Stage side=0 />
                {move || is_comparing.get().then(|| view! { <Stage side=1 /> })}
                <div class="segments flip" hidden=move || !is_comparing.get()>{[false, true].map(flip)}</div>
                <Busy />
                <Meaning />
            </main>
            <Sentence />
            <aside class="side">{move || tools.get().map(|tools| untrack(tools.side))}</aside>
            {move || part(|tools| tools.transport, "transport awaited")}
            <Alert />
            <div class="drop-hint" hidden=move || !is_hovered_by_file.get()>
                {player.words("Drop a map, a trace or a tour", "맵, 트레이스, 투어를 놓으세요")}
            </div>
        </div>
        {move || tools.get().map(|tools| untrack(tools.dialogs))}
    }
}

/// Opens the files that are dropped on the window, and tells while some hover over it.
fn accept_drops(player: Player) -> RwSignal<bool> {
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
            files::hand_over(player, files, Command::Open);
        }
    };
    // On the window, so that a file dropped anywhere is opened and not navigated to.
    window_event_listener(leptos::ev::dragover, hover);
    window_event_listener(leptos::ev::dragleave, move |_| is_hovered_by_file.set(false));
    window_event_listener(leptos::ev::drop, drop);
    is_hovered_by_file
}
