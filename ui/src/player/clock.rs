//! Time. Live, a clock moves along the trace; in a replay, that position is the user's.

use leptos::prelude::*;
use navtrace_engine::debug::{Direction, find};

use super::{Player, put};
use crate::browser::seconds;
use crate::panels::Tab;

/// Steps a second when a replay starts to play: slow enough to read.
const READING_RATE: f64 = 1.6;
/// In a long stage, the rate grows by this factor each second…
const ACCELERATION: f64 = 1.5;
/// …until the stage would take this many seconds.
const STAGE_SECONDS: f64 = 16.0;
/// A tab that was hidden must not jump ahead when it comes back.
const LONGEST_FRAME: f64 = 0.25;

#[derive(Clone, Copy)]
struct Motion {
    last_frame: f64,
    rate: f64,
    /// The part of a step that has been played but not yet taken.
    owed: f64,
}

/// Asks for frames only while playing, so that a paused page draws nothing.
pub(super) fn run_while_playing(player: Player) {
    let pending = StoredValue::new(None::<AnimationFrameRequestHandle>);
    Effect::new(move || {
        pending.get_value().inspect(|frame| frame.cancel());
        put(player.is_hurrying, false);
        if player.is_playing.get() {
            next_frame(
                player,
                pending,
                Motion { last_frame: seconds(), rate: READING_RATE, owed: 0.7 },
            );
        } else if player.is_live.get_untracked() {
            player.settle();
        }
    });
    on_cleanup(move || _ = pending.try_get_value().flatten().inspect(|frame| frame.cancel()));
}

fn next_frame(
    player: Player,
    pending: StoredValue<Option<AnimationFrameRequestHandle>>,
    mut motion: Motion,
) {
    let frame = request_animation_frame_with_handle(move || {
        untrack(|| {
            let elapsed = (seconds() - motion.last_frame).min(LONGEST_FRAME);
            motion.last_frame = seconds();
            let elapsed = elapsed * player.scenario.with(|scenario| player.lesson().pace(scenario));
            if player.is_live.get() {
                player.play_live(elapsed)
            } else {
                player.play_steps(elapsed, &mut motion)
            }
        });
        next_frame(player, pending, motion);
    });
    pending.set_value(frame.ok());
}

impl Player {
    fn play_live(self, elapsed: f64) {
        if self.can_go_on() {
            return self.play_ticks(elapsed);
        }
        if self.is_dragging.get() || self.editor.with(Option::is_some) {
            return;
        }
        let clock = self.clock.get() + elapsed;
        let longest =
            self.runs.with_value(|runs| runs.iter().map(|run| run.duration()).fold(0.0, f64::max));
        if clock < longest {
            self.set_clock(clock);
        } else if self.busy.with(Option::is_none) {
            self.advance();
        }
    }

    fn play_steps(self, elapsed: f64, motion: &mut Motion) {
        let step = self.step.get();
        let Some((band, end)) = self.run(|run| (run.bands.at(step).clone(), run.end())) else {
            return;
        };
        let fastest = (band.count() as f64 / STAGE_SECONDS).max(READING_RATE);
        // A simulation plays in real time, a tick at a time.
        let tick_rate = self.ticks(|ticks| ticks.simulated.rate);
        motion.rate = tick_rate.unwrap_or((motion.rate * ACCELERATION.powf(elapsed)).min(fastest));
        motion.owed += motion.rate * elapsed;
        put(self.is_hurrying, motion.rate > 5.0);
        if motion.owed < 1.0 {
            return;
        }

        let far = self.ticks(|ticks| ticks.last_step(ticks.at(step) + motion.owed as u64));
        let far = far.unwrap_or((step + motion.owed as usize).min(band.steps[1] + 1)).min(end);
        motion.owed = motion.owed.fract();
        let far = self.visible_step(far - usize::from(far > 0), Direction::Forward).max(far);
        let due = self.question_due();
        let hit = self.run(|run| {
            let mut passed = run.trace.events.range(step..far);
            passed
                .find(|it| Some(it.step) == due || self.stops_at(run, it))
                .map(|record| record.step)
        });
        let next = hit.flatten().unwrap_or(far);
        self.show_step(next);
        if next > band.steps[1] {
            motion.rate = READING_RATE;
        }
        put(self.is_playing, hit.flatten().is_none() && next < end);
    }

    /// The next step that way whose line is not folded away.
    pub(super) fn visible_step(self, step: usize, direction: Direction) -> usize {
        let next = self.run(|run| {
            let (events, hidden) = (&run.trace.events, self.folded_events());
            find(events, step, direction, &|record| !hidden.contains(&record.kind.name))
                .unwrap_or(direction.limit(events))
        });
        next.unwrap_or(0)
    }

    /// Moves the live show, and every run with it.
    pub(super) fn set_clock(self, clock: f64) {
        let clock =
            self.ticks(|ticks| clock.max(ticks.time_of(ticks.kept().start))).unwrap_or(clock);
        self.runs.update_value(|runs| runs.iter_mut().for_each(|run| run.seek(run.step_at(clock))));
        self.publish(self.run(|run| run.step_at(clock)).unwrap_or(0), clock);
    }

    pub(super) fn show_step(self, step: usize) {
        let Some((step, clock)) = self.run(|run| (step.min(run.end()), run.time_of(step))) else {
            return;
        };
        let agreed =
            untrack(|| self.parting()).filter(|&[ours, _]| ours == step).map(|[_, theirs]| theirs);
        self.runs.update_value(|runs| {
            if let [run, others @ ..] = &mut runs[..] {
                run.seek(step);
                for other in others {
                    other.seek(agreed.unwrap_or_else(|| run.counterpart(step, other)));
                }
            }
        });
        self.publish(step, clock);
    }

    fn publish(self, step: usize, clock: f64) {
        put(self.step, step);
        put(self.has_run_out, false);
        put(self.clock, clock);
        put(
            self.phase,
            self.run(|run| run.moment(clock)).flatten().map_or(0, |moment| moment.phase),
        );
    }

    /// Pauses the replay on `step`.
    pub(crate) fn go_to(self, step: usize) {
        untrack(|| {
            self.set_live(false);
            put(self.is_playing, false);
            self.show_step(step);
        });
    }

    /// Changes mode, and keeps the moment.
    pub(crate) fn set_live(self, is_live: bool) {
        if self.is_live.get_untracked() == is_live {
            return;
        }
        self.is_live.set(is_live);
        put(self.is_playing, is_live);
        let (usual_before, usual_now) =
            if is_live { (Tab::Code, Tab::Tune) } else { (Tab::Tune, Tab::Code) };
        if is_live {
            put(self.round, None);
            // What is selected in a simulation can be followed as it runs.
            if !self.can_go_on() {
                self.ask_why(None);
            } else if self.tab.get_untracked() == Some(Tab::Why) {
                self.tab.set(Some(usual_now));
            }
            untrack(|| self.set_clock(self.clock.get()));
        } else {
            self.settle();
        }
        if self.tab.get_untracked() == Some(usual_before) {
            self.tab.set(Some(usual_now));
        }
    }

    pub(crate) fn toggle_playing(self) {
        untrack(|| {
            let is_at_end =
                !self.is_live.get() && self.run(|run| run.end()) == Some(self.step.get());
            if is_at_end && !self.is_playing.get() {
                self.show_step(0);
            }
            if !self.is_playing.get() {
                self.expect_question();
            }
            self.is_playing.update(|is_playing| *is_playing = !*is_playing);
        });
    }
}
