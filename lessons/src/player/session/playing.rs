//! Time. Live, a clock moves along the trace; in a replay, that position is the user's.

use navtrace_engine::debug::Direction;

use super::{Session, Tab};
use crate::run::Run;

/// Steps a second when a replay starts to play: slow enough to read.
const READING_RATE: f64 = 1.6;
/// In a long stage, the rate grows by this factor each second…
const ACCELERATION: f64 = 1.5;
/// …until the stage would take this many seconds.
const STAGE_SECONDS: f64 = 16.0;
/// Faster than this, the camera cannot follow.
const HURRYING_RATE: f64 = 5.0;
/// A tab that was hidden must not jump ahead when it comes back.
const LONGEST_FRAME: f64 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Playhead {
    pub step: usize,
    /// Seconds into the live show.
    pub clock: f64,
    /// The phase of the live show that the clock is in.
    pub phase: usize,
    pub is_live: bool,
    pub is_playing: bool,
    pub is_held: bool,
    /// Whether Continue came to this step for want of anything to stop at.
    pub has_run_out: bool,
    /// The step at which a running simulation last had the panels look at it.
    pub(super) told: usize,
    /// The steps a second of a replay.
    rate: f64,
    /// The part of a step that has been played but not yet taken.
    owed: f64,
}

impl Default for Playhead {
    fn default() -> Self {
        let (step, clock, phase, is_playing, is_held, has_run_out, told, rate, owed) =
            Default::default();
        Self {
            step,
            clock,
            phase,
            is_live: true,
            is_playing,
            is_held,
            has_run_out,
            told,
            rate,
            owed,
        }
    }
}

impl Playhead {
    pub fn is_hurrying(&self) -> bool {
        self.is_playing && !self.is_live && self.rate > HURRYING_RATE
    }

    pub(super) fn is_running(&self) -> bool {
        self.is_live && self.is_playing
    }
}

impl Session {
    /// The step for all but the stage to show. Numbers that changed with every tick could not be
    /// read, and to lay them out would take a quarter of each frame.
    pub fn told_step(&self) -> usize {
        let is_ticking = self.playhead.is_running() && self.can_go_on();
        if is_ticking { self.playhead.told } else { self.playhead.step }
    }

    pub(super) fn play(&mut self, seconds: f64) {
        let elapsed = seconds.min(LONGEST_FRAME) * self.lesson().pace(&self.setup.scenario);
        match self.playhead {
            Playhead { is_playing: false, .. } => {}
            Playhead { is_live: false, .. } => _ = self.play_steps(elapsed),
            _ if self.can_go_on() => self.play_ticks(elapsed),
            Playhead { is_held: false, clock, .. } => self.play_show(clock + elapsed),
            Playhead { is_held: true, .. } => {}
        }
        if self.playhead.is_running() {
            self.hold_caption(seconds.min(LONGEST_FRAME));
        }
    }

    fn play_show(&mut self, clock: f64) {
        if clock < self.runs.iter().map(Run::duration).fold(0.0, f64::max) {
            self.set_clock(clock);
        } else if self.screen.busy.is_none() && !self.is_mirroring() {
            self.next_problem();
        }
    }

    fn play_steps(&mut self, elapsed: f64) -> Option<()> {
        let (run, Playhead { step, rate, owed, .. }) = (self.runs.first()?, self.playhead);
        let (band, end) = (run.bands.at(step), run.end());
        let fastest = (band.count() as f64 / STAGE_SECONDS).max(READING_RATE);
        // A simulation plays in real time, a tick at a time.
        let rate = match &run.ticks {
            Some(ticks) => ticks.simulated.rate,
            None => (rate * libm::pow(ACCELERATION, elapsed)).min(fastest),
        };
        let owed = owed + rate * elapsed;
        (self.playhead.rate, self.playhead.owed) = (rate, owed.fract());
        if owed < 1.0 {
            return None;
        }

        let far = match &run.ticks {
            Some(ticks) => ticks.last_step(ticks.at(step) + owed as u64),
            None => (step + owed as usize).min(band.steps[1] + 1).min(end),
        };
        let far = self.visible_step(run, far.saturating_sub(1), Direction::Forward).max(far);
        let (due, events) = (self.question_due(), &run.trace.events);
        let hit = events
            .range(step..far)
            .find(|it| Some(it.step) == due || self.stops_at(run, it))
            .map(|it| it.step);
        let next = hit.unwrap_or(far);
        if next > band.steps[1] && run.ticks.is_none() {
            self.playhead.rate = READING_RATE;
        }
        self.playhead.is_playing = hit.is_none() && next < end;
        self.show_step(next);
        self.revision.link += 1;
        Some(())
    }

    /// Moves the live show, and every run with it.
    pub(super) fn set_clock(&mut self, clock: f64) {
        let clock = self.ticks().map_or(clock, |it| clock.max(it.time_of(it.kept().start)));
        self.runs.iter_mut().for_each(|run| run.seek(run.step_at(clock)));
        self.stand_at(self.run().map_or(0, |run| run.step_at(clock)), clock);
    }

    pub(super) fn show_step(&mut self, step: usize) {
        self.caption = None;
        let parting = self.parting();
        let [run, others @ ..] = &mut self.runs[..] else { return };
        let step = step.min(run.end());
        let agreed = parting.filter(|&[ours, _]| ours == step).map(|[_, theirs]| theirs);
        run.seek(step);
        for other in others {
            other.seek(agreed.unwrap_or_else(|| run.counterpart(step, other)));
        }
        let clock = run.time_of(step);
        self.stand_at(step, clock);
    }

    fn stand_at(&mut self, step: usize, clock: f64) {
        let phase = self.run().and_then(|run| run.moment(clock)).map_or(0, |moment| moment.phase);
        self.playhead =
            Playhead { step, told: step, clock, phase, has_run_out: false, ..self.playhead };
    }

    /// Pauses the replay on `step`.
    pub(super) fn go_to(&mut self, step: usize) {
        self.set_live(false);
        self.playhead.is_playing = false;
        self.show_step(step);
    }

    pub(super) fn go_to_alarm(&mut self) {
        if let Some(step) = self.run().and_then(|run| Some(run.alarms.first()?.step)) {
            self.go_to(step);
        }
    }

    /// Changes mode, and keeps the moment.
    pub(super) fn set_live(&mut self, is_live: bool) {
        if self.playhead.is_live == is_live {
            return;
        }
        (self.playhead.is_live, self.playhead.is_playing) = (is_live, is_live);
        let (usual_before, usual_now) =
            if is_live { (Tab::Code, Tab::Tune) } else { (Tab::Tune, Tab::Code) };
        if is_live {
            self.round = None;
            // A simulation can be edited, and what is selected in it followed, as it runs.
            if !self.can_go_on() {
                self.editor = None;
                self.select(None);
            } else if self.screen.tab == Some(Tab::Why) {
                self.screen.tab = Some(usual_now);
            }
            self.set_clock(self.playhead.clock);
        } else {
            // Live, each run goes by the clock. In a replay, the second keeps step with the first.
            let Playhead { step, clock, .. } = self.playhead;
            self.show_step(step);
            self.stand_at(step, clock);
            self.settle();
        }
        if self.lesson().stages.debuggee().is_some() {
            return;
        }
        let is_first_sight = !is_live && self.screen.tab == Some(Tab::Learn) && self.tour.is_none();
        if self.screen.tab == Some(usual_before) || (is_first_sight && self.device.is_wide) {
            self.screen.tab = Some(usual_now);
        }
    }

    pub(super) fn toggle_playing(&mut self) {
        let Playhead { step, is_live, is_playing, .. } = self.playhead;
        self.playhead =
            Playhead { is_playing: !is_playing, rate: READING_RATE, owed: 0.7, ..self.playhead };
        if is_playing {
            return self.settle();
        }
        if !is_live && self.run().map(Run::end) == Some(step) {
            self.show_step(0);
        }
        self.expect_question();
    }
}
