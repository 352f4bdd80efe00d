//! The bottom bar: the timeline, and the buttons that move along it.

use leptos::prelude::*;
use navtrace_engine::debug::Direction::{self, Back, Forward};
use navtrace_lessons::session::{Command, Stride};
use navtrace_lessons::text::count;

use crate::player::Player;
use crate::timeline::{Timeline, Window};
use crate::widgets::{IconButton, icon};

/// A button that takes one stride. Going back, its icon is mirrored.
#[component]
pub(crate) fn StrideButton(
    stride: Stride,
    direction: Direction,
    outline: &'static str,
    name: Signal<&'static str>,
) -> impl IntoView {
    let player = Player::here();
    let class = if direction == Back { "mirrored" } else { "" };
    view! { <IconButton outline name class press=move || player.send(Command::Stride(stride, direction)) /> }
}

#[component]
pub(crate) fn Transport() -> impl IntoView {
    let player = Player::here();
    let window = RwSignal::new(Window::WHOLE);
    let zoom = move |factor| {
        let thumb = player.run(|run| run.bands.position(player.step.get())).unwrap_or(0.0);
        window.update(|window| *window = window.zoomed(factor, thumb));
    };
    let playing = move |while_playing, otherwise| {
        if player.is_playing.get() { while_playing } else { otherwise }
    };
    view! {
        <footer class="transport" class:live=player.is_live>
            <div class="buttons">
                <StrideButton stride=Stride::Stage direction=Back outline=icon::STAGE name=player.words("Previous stage", "이전 단계") />
                <StrideButton stride=Stride::Into direction=Back outline=icon::STEP name=player.words("Step back", "한 스텝 뒤로") />
                <IconButton
                    class="play"
                    outline=Signal::derive(move || playing(icon::PAUSE, icon::PLAY))
                    name=Signal::derive(move || player.lang.get().pick(playing("Pause", "Play"), playing("일시 정지", "재생")))
                    press=move || player.send(Command::TogglePlaying)
                />
                <StrideButton stride=Stride::Into direction=Forward outline=icon::STEP name=player.words("Step forward", "한 스텝 앞으로") />
                <StrideButton stride=Stride::Stage direction=Forward outline=icon::STAGE name=player.words("Next stage", "다음 단계") />
            </div>
            <Timeline window />
            <p class="count">
                <b>{move || count(player.step.get())}</b>
                <span>{move || format!("/ {}", count(player.read(|run, _| run.end()).unwrap_or(0)))}</span>
            </p>
            <div class="zoom">
                <IconButton outline=icon::ZOOM_OUT name=player.words("Zoom out", "넓게 보기") press=move || zoom(0.25) />
                <IconButton outline=icon::ZOOM_IN name=player.words("Zoom in", "좁혀 보기") press=move || zoom(4.0) />
            </div>
        </footer>
    }
}
