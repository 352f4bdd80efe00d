//! Tells the session of each frame.

use leptos::prelude::*;
use navtrace_lessons::session::Command;

use super::Player;
use crate::browser::seconds;

type Pending = StoredValue<Option<AnimationFrameRequestHandle>>;

/// Asks for frames only while playing, so that a paused page draws nothing.
pub(super) fn run_while_playing(player: Player) {
    let pending: Pending = StoredValue::new(None);
    Effect::new(move || {
        pending.get_value().inspect(|frame| frame.cancel());
        if player.is_playing.get() {
            next_frame(player, pending, seconds());
        }
    });
}

fn next_frame(player: Player, pending: Pending, last_frame: f64) {
    let frame = request_animation_frame_with_handle(move || {
        let now = seconds();
        player.send(Command::Frame(now - last_frame));
        next_frame(player, pending, now);
    });
    pending.set_value(frame.ok());
}
