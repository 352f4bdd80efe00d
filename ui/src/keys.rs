//! Keyboard shortcuts. They go by the key's place, so that they work with a Korean input method on.

use leptos::prelude::*;
use navtrace_engine::debug::Direction::{Back, Forward};
use navtrace_lessons::text::Text;
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

use crate::player::{Player, Stride};

pub(crate) const HELP: &[(&str, Text)] = &[
    ("Space", Text::new("Play or pause", "재생, 일시 정지")),
    ("← →", Text::new("Step", "한 스텝")),
    ("Shift ← →", Text::new("Step over", "건너뛰기")),
    ("O, Shift O", Text::new("Step out, forward or back", "빠져나오기 (앞, 뒤)")),
    ("[ ]", Text::new("Jump to a stage", "단계 이동")),
    ("Home End", Text::new("First or last step", "처음, 끝")),
    ("C, Shift C", Text::new("Continue, forward or back", "중단점까지 (앞, 뒤)")),
    ("B", Text::new("Bookmark", "책갈피")),
    ("L", Text::new("Live or Replay", "실시간, 다시 보기")),
    ("N", Text::new("New problem", "새 문제")),
    ("+ − 0", Text::new("Zoom the stage, or fit it", "화면 확대, 축소, 맞춤")),
];

pub(crate) fn listen(player: Player) {
    window_event_listener(leptos::ev::keydown, move |event| {
        if is_shortcut(&event) && obey(player, &event) {
            event.prevent_default();
        }
    });
}

/// Whether the key is ours, and not the browser's or the focused control's.
pub(crate) fn is_shortcut(event: &KeyboardEvent) -> bool {
    let is_in = |controls: &str| {
        let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
        target.is_some_and(|target| target.matches(controls).unwrap_or(false))
    };
    let is_taken = match event.code().as_str() {
        _ if is_in(
            "select, textarea, input[type=text], input[type=search], input[type=number]",
        ) =>
        {
            true
        }
        "Space" => is_in("button, summary, input[type=checkbox], input[type=file]"),
        "ArrowLeft" | "ArrowRight" | "Home" | "End" => is_in("input[type=range]:not(.scrubber)"),
        _ => false,
    };
    !(is_taken || event.ctrl_key() || event.meta_key() || event.alt_key())
}

fn obey(player: Player, event: &KeyboardEvent) -> bool {
    let shifted = if event.shift_key() { Back } else { Forward };
    let arrow = if event.shift_key() { Stride::Over } else { Stride::Into };
    match event.code().as_str() {
        "Space" => player.toggle_playing(),
        "ArrowLeft" => player.stride(arrow, Back),
        "ArrowRight" => player.stride(arrow, Forward),
        "KeyO" => player.stride(Stride::Out, shifted),
        "KeyC" => player.stride(Stride::Continue, shifted),
        "BracketLeft" => player.stride(Stride::Stage, Back),
        "BracketRight" => player.stride(Stride::Stage, Forward),
        "Home" => player.stride(Stride::End, Back),
        "End" => player.stride(Stride::End, Forward),
        "KeyB" => player.toggle_bookmark(),
        "KeyL" => player.set_live(!player.is_live.get_untracked()),
        "KeyN" => untrack(|| player.lesson())
            .actions
            .iter()
            .take(1)
            .for_each(|action| player.act(action.apply)),
        "Escape" => {
            player.ask_why(None);
            player.alert.set(None);
        }
        _ => return false,
    }
    true
}
