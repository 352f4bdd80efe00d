//! Drives a simulation: its ticks, the user's inputs, and changes to its settings.

use navtrace_engine::trace::{Scenario, Subject};

use super::{Effect, Session};
use crate::lesson::Input;
use crate::run::{Run, Ticks, adopt, simulate};

/// A machine that cannot keep up runs slow, rather than owing ever more ticks to each frame.
const LONGEST_FRAME: f64 = 0.1;
/// While a trace grows, whatever reads the whole of it hears of that so many times a second.
const REVISIONS_A_SECOND: f64 = 4.0;

impl Session {
    /// The ticks of the run, if it is a simulation.
    pub fn ticks(&self) -> Option<&Ticks> {
        self.run()?.ticks.as_ref()
    }

    /// Whether the run is a simulation that the user can take part in.
    pub fn can_go_on(&self) -> bool {
        self.run().is_some_and(Run::can_go_on)
    }

    fn tick(&self) -> u64 {
        self.ticks().map_or(0, |ticks| ticks.at(self.playhead.step))
    }

    /// Hands an input to the next tick, and sets the simulation going.
    pub(super) fn input(&mut self, input: Input) {
        if !self.can_go_on() {
            return;
        }
        // Of the places that a handle has been in since the last tick, only the last counts.
        self.inputs.pop_if(|last| matches!((last, input), (Input::Drag(_), Input::Drag(_))));
        self.inputs.push(input);
        self.set_live(true);
        (self.playhead.is_playing, self.trail.is_touched) = (true, true);
    }

    /// Moves the clock on, and records the ticks that it comes to.
    pub(super) fn play_ticks(&mut self, elapsed: f64) {
        let (before, now) = (self.playhead.clock, self.tick());
        let (told, revision) = (self.playhead.told, self.revision.traces);
        let clock = before + elapsed.min(LONGEST_FRAME);
        let until = self.ticks().map_or(0, |ticks| ticks.at_time(clock));
        if until > now {
            let inputs = std::mem::take(&mut self.inputs);
            let has_forgotten = carry_on(&mut self.runs, now, until, &inputs);
            self.revision.traces += u64::from(has_forgotten);
            self.revision.link += u64::from(!inputs.is_empty());
        }
        let beat = |clock: f64| (clock * REVISIONS_A_SECOND) as u64;
        self.revision.traces += u64::from(beat(clock) != beat(before));
        let kept = self.ticks().map_or(0..0, Ticks::kept);
        self.annotations.bookmarks.retain(|spot| spot.tick >= kept.start);
        // A run that could not be carried on plays again.
        self.set_clock(if kept.contains(&until) { clock } else { 0.0 });
        if self.revision.traces == revision {
            self.playhead.told = told;
        }
    }

    /// Changes the settings of a simulation where it stands, and says whether that could be done.
    pub(super) fn adopt(&mut self, scenario: &Scenario) -> bool {
        let Some(ticks) = self.ticks().filter(|_| self.can_go_on()) else { return false };
        let (now, versus) = (self.tick(), self.setup.versus.clone());
        // Paused, the change shows in this very tick, and there are more to step into.
        let (tick, until) = match self.playhead.is_running() {
            true => (now + 1, now),
            false => (now, now + ticks.in_seconds(ticks.simulated.head_start)),
        };
        let is_adopted = self.revise(|runs| {
            let is_adopted = adopt(runs, [now, tick], scenario, versus.as_ref());
            simulate(runs, now, if is_adopted { until } else { now }, &[]);
            is_adopted
        });
        self.caption = None;
        if is_adopted && self.round.is_some() {
            self.ask_from(self.playhead.step);
        }
        is_adopted
    }

    pub(super) fn watch(&mut self, subject: Option<Subject>) {
        let now = self.tick();
        if self.can_go_on() {
            self.revise(|runs| runs.iter_mut().for_each(|run| _ = run.watch(subject, now)));
        }
    }

    /// Catches up on what is put off while a simulation runs.
    pub(super) fn settle(&mut self) {
        if self.can_go_on() {
            self.revise(|_| ());
        }
    }

    pub(super) fn save_trace(&mut self) {
        let trace = self.revise(|runs| Some(runs.first_mut()?.whole_trace()));
        self.effects.extend(trace.map(Box::new).map(Effect::Download));
    }

    /// Changes the traces, and stays at the same moment of them.
    fn revise<T>(&mut self, change: impl FnOnce(&mut [Run]) -> T) -> T {
        let spot = self.ticks().map(|ticks| ticks.spot(self.playhead.step));
        let result = change(&mut self.runs);
        self.runs.iter_mut().for_each(|run| _ = run.check_new_ticks(true));
        if let Some(step) = self.ticks().zip(spot).map(|(ticks, spot)| ticks.step_of(spot)) {
            self.revision.traces += 1;
            if self.playhead.is_live {
                self.set_clock(self.playhead.clock)
            } else {
                self.show_step(step)
            }
        }
        result
    }
}

/// Records as far as `until`, and says whether old ticks had to go. The tick `now` never does.
pub(super) fn carry_on(runs: &mut [Run], now: u64, until: u64, inputs: &[Input]) -> bool {
    simulate(runs, now, until, inputs);
    let tidy = |run: &mut Run| {
        run.check_new_ticks(false);
        run.forget_old_ticks(now)
    };
    runs.iter_mut().filter_map(tidy).count() > 0
}
