//! How to read the map that is open, beside what comes of it.

use leptos::html::Canvas;
use leptos::prelude::*;
use navtrace_engine::geometry::Point;
use navtrace_lessons::lesson::Setting;
use navtrace_lessons::lesson::map_options::{BLOCKED, HAND, ONLY, SNAP, UP, WELD, names, naming};
use navtrace_lessons::run::Run;
use navtrace_lessons::session::Command;
use navtrace_lessons::text::Message;

use crate::panels::Control;
use crate::player::Player;
use crate::prose::with_code;
use crate::stage::Painter;
use crate::widgets::Button;

const PREVIEW: Point = Point::new(560.0, 380.0);

#[component]
pub(super) fn MapOptions() -> impl IntoView {
    let player = Player::here();
    let offer = Memo::new(move |_| player.of_runs(|it| it.offer().cloned()).unwrap_or_default());
    let has_heights = Memo::new(move |_| {
        let first = |run: &Run| run.trace.world.mesh.as_ref()?.vertices.first()?.height;
        player.run(first).flatten().is_some()
    });
    let doubt = player.peek(|session| session.screen().doubt.clone());
    let warning = move |message: Message| {
        view! { <p class="warning">{move || with_code(message.get(player.lang.get()))}</p> }
    };
    let guess = doubt.is_some().then(|| {
        player.words(
            "The picture shows a guess. Change it until it looks like your map.",
            "그림은 추측해서 읽은 것입니다. 내 맵처럼 보일 때까지 바꿔 보세요.",
        )
    });
    let parts = move |setting: &'static Setting| {
        let part = move |name: String| view! { <Part setting name /> };
        view! {
            <fieldset>
                <legend>{player.text(setting.title)}</legend>
                {move || offer.get().names.into_iter().map(part).collect_view()}
            </fieldset>
        }
    };
    view! {
        {doubt.map(warning)}
        <div class="map-options">
            <Preview />
            <div class="controls">
                {guess.map(|words| view! { <p class="hint">{words}</p> })}
                <Show when=move || offer.read().has_axes><Control setting=&UP /></Show>
                <Show when=move || offer.read().has_layers>{parts(&BLOCKED)}</Show>
                <Show when=move || offer.with(|it| it.has_layers || it.names.len() > 1)>{parts(&ONLY)}</Show>
                <Show when=move || has_heights.get()><Control setting=&HAND /></Show>
                <Control setting=&WELD />
                <Control setting=&SNAP />
                {move || player.alert.get().map(warning)}
                <Button class="primary" name=player.words("That is my map", "이 맵이 맞습니다") press=move || player.send(Command::OpenDialog(None)) />
            </div>
        </div>
    }
}

#[component]
fn Part(setting: &'static Setting, name: String) -> impl IntoView {
    let player = Player::here();
    let own = StoredValue::new(name.clone());
    let chosen = move || player.scenario.with(|scenario| names(setting, scenario));
    let toggle = move |event| {
        let mut all = untrack(chosen);
        all.retain(|name| *name != own.get_value());
        all.extend(event_target_checked(&event).then(|| own.get_value()));
        player.send(Command::Alert(None));
        player.send(Command::Set(setting.name, naming(&all)));
    };
    view! {
        <label class="switch">
            <input type="checkbox" prop:checked=move || chosen().contains(&own.read_value()) on:change=toggle />
            <span>{name}</span>
        </label>
    }
}

#[component]
fn Preview() -> impl IntoView {
    let player = Player::here();
    let canvas = NodeRef::<Canvas>::new();
    let paint = move || {
        player.runs_changed.track();
        let (mut painter, style) = (Painter::new(canvas.get()?)?, player.style.get());
        let scene =
            untrack(|| player.read(|run, view| run.backdrop(view, run.whole(PREVIEW), style)))?;
        painter.fit(PREVIEW, 2.0);
        painter.paint(&scene.shapes);
        Some(())
    };
    Effect::new(move || _ = paint());
    view! { <canvas node_ref=canvas role="img" aria-label=move || player.words("The map, as it is read", "읽어 들인 맵").get() /> }
}
