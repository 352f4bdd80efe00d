//! Keyboard shortcuts. They go by the key's place, so that they work with a Korean input method on.

use leptos::prelude::*;
use navtrace_engine::debug::Direction::{self, Back, Forward};
use navtrace_engine::geometry::Point;
use navtrace_lessons::edit::Change;
use navtrace_lessons::session::{Command, Dialog, Stride};
use navtrace_lessons::text::Text;
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

use crate::browser;
use crate::player::Player;

pub(crate) const HELP: &[(&str, Text)] = &[
    ("Space", Text::new("Play or pause", "재생, 일시 정지")),
    ("← →", Text::new("Step", "한 스텝")),
    ("Shift ← →", Text::new("Step over", "건너뛰기")),
    ("O, Shift O", Text::new("Step out, forward or back", "빠져나오기 (앞, 뒤)")),
    ("[ ]", Text::new("Jump to a stage", "단계 이동")),
    ("Home End", Text::new("First or last step", "처음, 끝")),
    ("C, Shift C", Text::new("Continue, forward or back", "중단점까지 (앞, 뒤)")),
    ("R", Text::new("Go to the broken rule", "규칙 위반으로")),
    ("B", Text::new("Bookmark", "책갈피")),
    ("L", Text::new("Live or Replay", "실시간, 다시 보기")),
    ("N", Text::new("New problem", "새 문제")),
    ("Z", Text::new("Undo", "되돌리기")),
    (
        "PgUp PgDn",
        Text::new(
            "A tour’s stops, or steps: for a clicker",
            "투어의 장면 또는 스텝 (발표용 리모컨)",
        ),
    ),
    ("A–F, Enter", Text::new("Pick an answer, and check it", "답 고르기, 확인")),
    ("P", Text::new("Projector", "프로젝터")),
    ("Q", Text::new("Share, with a QR code", "QR 코드로 공유")),
    ("+ − 0", Text::new("Zoom the stage, or fit it", "화면 확대, 축소, 맞춤")),
];

pub(crate) fn listen(player: Player) {
    window_event_listener(leptos::ev::keydown, move |event| {
        // The worksheet is no modal dialog, which the browser would close by itself.
        if event.code() == "Escape" && player.dialog.get_untracked() == Some(Dialog::Worksheet) {
            return player.send(Command::OpenDialog(None));
        }
        let is_ours = is_shortcut(&event) && player.dialog.with_untracked(Option::is_none);
        let mut meanings = [in_editor, in_quiz, anywhere].into_iter().filter(|_| is_ours);
        if let Some(command) = untrack(|| meanings.find_map(|meaning| meaning(player, &event))) {
            event.prevent_default();
            player.send(command);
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
        // A clicker must work wherever the teacher last left the focus.
        "PageUp" | "PageDown" => is_in("textarea, [contenteditable=true]"),
        _ if is_in(
            "select, textarea, [contenteditable=true], input[type=text], input[type=search], input[type=number]",
        ) =>
        {
            true
        }
        "Space" => is_in("button, summary, input[type=checkbox], input[type=file]"),
        "Enter" => is_in("a, button, summary, input[type=file]"),
        "ArrowLeft" | "ArrowRight" | "Home" | "End" => is_in("input[type=range]:not(.scrubber)"),
        _ => false,
    };
    let is_browsers = (event.ctrl_key() || event.meta_key()) && event.code() != "KeyZ";
    !(is_taken || is_browsers || event.alt_key())
}

fn in_editor(player: Player, event: &KeyboardEvent) -> Option<Command> {
    let has_piece = player.editor.read().as_ref()?.selected().is_some();
    let up = if player.run(|run| run.trace.world.y_down)? { -1.0 } else { 1.0 };
    let nudge = |x, y| Change::Nudge(Point::new(x, y));
    Some(Command::Draw(match event.code().as_str() {
        "KeyZ" if event.shift_key() => Change::Redo,
        "KeyZ" => Change::Undo,
        "KeyN" => Change::SelectNext,
        "KeyR" => Change::Turn,
        "Delete" | "Backspace" => Change::Delete,
        "ArrowLeft" if has_piece => nudge(-1.0, 0.0),
        "ArrowRight" if has_piece => nudge(1.0, 0.0),
        "ArrowUp" if has_piece => nudge(0.0, up),
        "ArrowDown" if has_piece => nudge(0.0, -up),
        _ => return None,
    }))
}

fn in_quiz(player: Player, event: &KeyboardEvent) -> Option<Command> {
    match *event.code().as_bytes() {
        [b'K', b'e', b'y', letter @ b'A'..=b'F'] if player.is_asking.get() => {
            // Or Enter would press whichever button was last used.
            browser::focus(".quiz .primary");
            Some(Command::Pick(usize::from(letter - b'A')))
        }
        _ => {
            (player.round.with(Option::is_some) && event.code() == "Enter").then_some(Command::GoOn)
        }
    }
}

/// What a clicker's button does: the answer to an open question, and then on.
fn turn_page(player: Player, direction: Direction) -> Command {
    let is_touring = player.tour.with(Option::is_some);
    let is_predicting = player.round.with(Option::is_some);
    match direction {
        Forward if player.is_asking.get() || (is_predicting && !is_touring) => Command::GoOn,
        _ if is_touring => Command::TurnTour(if direction == Forward { 1 } else { -1 }),
        _ => Command::Stride(Stride::Into, direction),
    }
}

fn anywhere(player: Player, event: &KeyboardEvent) -> Option<Command> {
    let shifted = if event.shift_key() { Back } else { Forward };
    let arrow = if event.shift_key() { Stride::Over } else { Stride::Into };
    Some(match event.code().as_str() {
        "Space" => Command::TogglePlaying,
        "ArrowLeft" => Command::Stride(arrow, Back),
        "ArrowRight" => Command::Stride(arrow, Forward),
        "KeyO" => Command::Stride(Stride::Out, shifted),
        "KeyC" => Command::Stride(Stride::Continue, shifted),
        "BracketLeft" => Command::Stride(Stride::Stage, Back),
        "BracketRight" => Command::Stride(Stride::Stage, Forward),
        "Home" => Command::Stride(Stride::End, Back),
        "End" => Command::Stride(Stride::End, Forward),
        "PageUp" => turn_page(player, Back),
        "PageDown" => turn_page(player, Forward),
        "KeyP" => Command::ToggleProjector,
        "KeyQ" => Command::OpenDialog(Some(Dialog::Share)),
        "KeyR" => Command::GoToAlarm,
        "KeyB" => Command::ToggleBookmark,
        "KeyL" => Command::SetLive(!player.is_live.get()),
        "KeyN" => Command::Act(0),
        "KeyZ" if !event.shift_key() => Command::Undo,
        "Escape" => {
            player.send(Command::Alert(None));
            player.send(Command::Explain(None));
            Command::Select(None)
        }
        _ => return None,
    })
}
