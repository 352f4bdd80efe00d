//! Drives a simulation: its ticks, the user's inputs, and changes to its settings.

use leptos::prelude::*;
use navtrace_engine::trace::{Scenario, Subject};
use navtrace_lessons::lesson::Input;
use navtrace_lessons::run::{Run, Ticks, adopt, simulate};

use super::{Player, put};

/// A machine that cannot keep up runs slow, rather than owing ever more ticks to each frame.
const LONGEST_FRAME: f64 = 0.1;
/// While a trace grows, whatever reads the whole of it hears of that so many times a second.
const REVISIONS_A_SECOND: f64 = 4.0;

impl Player {
    /// Reads the ticks of the run, if it is a simulation.
    pub(crate) fn ticks<T>(self, read: impl FnOnce(&Ticks) -> T) -> Option<T> {
        self.runs.with_value(|runs| runs.first()?.ticks.as_ref().map(read))
    }

    /// Whether the run is a simulation that the user can take part in.
    pub(crate) fn can_go_on(self) -> bool {
        self.runs.with_value(|runs| runs.first().is_some_and(Run::can_go_on))
    }

    fn tick(self) -> u64 {
        self.ticks(|ticks| ticks.at(self.step.get_untracked())).unwrap_or(0)
    }

    /// Hands an input to the next tick, and sets the simulation going.
    pub(crate) fn input(self, input: Input) {
        self.inputs.update_value(|inputs| {
            // Of the places that a handle has been in since the last tick, only the last counts.
            inputs.pop_if(|last| matches!((last, input), (Input::Drag(..), Input::Drag(..))));
            inputs.push(input);
        });
        self.set_live(true);
        put(self.is_playing, true);
    }

    /// Moves the clock on, and records the ticks that it comes to.
    pub(super) fn play_ticks(self, elapsed: f64) {
        let (before, now) = (self.clock.get(), self.tick());
        let clock = before + elapsed.min(LONGEST_FRAME);
        let until = self.ticks(|ticks| ticks.at_time(clock)).unwrap_or(0);
        if until > now {
            let inputs = std::mem::take(&mut *self.inputs.write_value());
            let has_forgotten = self.revise(|runs| {
                simulate(runs, now, until, &inputs);
                let tidy = |run: &mut Run| {
                    run.check_new_ticks(false);
                    run.forget_old_ticks(now)
                };
                runs.iter_mut().filter_map(tidy).count() > 0
            });
            let beat = |clock: f64| (clock * REVISIONS_A_SECOND) as u64;
            if has_forgotten || beat(clock) != beat(before) {
                self.traces_changed.notify();
            }
        }
        // A run that could not be carried on plays again.
        let is_recorded = self.ticks(|ticks| ticks.kept().contains(&until)) == Some(true);
        self.set_clock(if is_recorded { clock } else { 0.0 });
    }

    /// Changes the settings of a simulation where it stands, and says whether that could be done.
    pub(super) fn adopt(self, scenario: &Scenario) -> bool {
        let Some(simulated) = self.ticks(|ticks| ticks.simulated).filter(|_| self.can_go_on())
        else {
            return false;
        };
        let (now, versus) = (self.tick(), self.versus.get_untracked());
        // Paused, the change shows in this very tick, and there are more to step into.
        let is_running = self.is_live.get_untracked() && self.is_playing.get_untracked();
        let ahead = if is_running { 0 } else { (simulated.head_start * simulated.rate) as u64 };
        self.revise_in_place(|runs| {
            let is_adopted = adopt(runs, now + u64::from(is_running), scenario, versus.as_ref());
            simulate(runs, now, now + ahead, &[]);
            is_adopted
        })
    }

    pub(super) fn watch(self, subject: Option<Subject>) {
        let now = self.tick();
        if self.can_go_on() {
            self.revise_in_place(|runs| {
                runs.iter_mut().for_each(|run| _ = run.watch(subject, now))
            });
        }
    }

    /// Catches up on what is put off while a simulation runs.
    pub(super) fn settle(self) {
        if self.can_go_on() {
            self.revise_in_place(|_| ());
        }
    }

    /// Saves the run as a trace file.
    pub(crate) fn download_trace(self) {
        let trace = self.revise_in_place(|runs| Some(runs.first_mut()?.whole_trace()));
        trace.inspect(|it| {
            self.download(&format!("{}.jsonl", it.scenario.lesson), &it.to_json_lines())
        });
    }

    /// Changes the traces, and stays at the same moment of them.
    fn revise_in_place<T>(self, change: impl FnOnce(&mut [Run]) -> T) -> T {
        untrack(|| {
            let spot = self.ticks(|ticks| ticks.spot(self.step.get()));
            let result = self.revise(|runs| {
                let result = change(runs);
                runs.iter_mut().for_each(|run| _ = run.check_new_ticks(true));
                result
            });
            if let Some(step) = self.ticks(|ticks| Some(ticks.step_of(spot?))).flatten() {
                self.traces_changed.notify();
                if self.is_live.get() {
                    self.set_clock(self.clock.get())
                } else {
                    self.show_step(step)
                }
            }
            result
        })
    }

    /// Changes the traces, and keeps each bookmark on its event for as long as that is kept.
    fn revise<T>(self, change: impl FnOnce(&mut [Run]) -> T) -> T {
        let marked = self.bookmarks.get_untracked();
        let spots = self.ticks(|ticks| Vec::from_iter(marked.iter().map(|&step| ticks.spot(step))));
        let result = change(&mut self.runs.write_value());
        let steps = self.ticks(|ticks| {
            let kept = spots.into_iter().flatten().filter(|spot| ticks.kept().contains(&spot.tick));
            kept.map(|spot| ticks.step_of(spot)).collect()
        });
        put(self.bookmarks, steps.unwrap_or(marked));
        result
    }
}
