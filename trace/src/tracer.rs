//! Where an algorithm sends its events.

use crate::{Event, Events, Level, Record, TraceEvent};

/// Receives an algorithm's events.
pub trait Tracer {
    /// Takes an event. It comes as a closure so that a tracer which ignores it pays nothing.
    fn emit<E: Event>(&mut self, event: impl FnOnce() -> E);

    /// Whether events of [`Level::Fine`] are kept. If not, a hot loop need not offer them.
    fn wants_fine(&self) -> bool {
        false
    }

    /// Whether events of this stage were left out. If so, the stage must end with an event that
    /// states its result, since a replay could not work it out.
    fn has_skipped(&self) -> bool {
        false
    }

    /// Hears that `done` of the stage's `total` turns are over.
    fn progress(&mut self, _done: usize, _total: usize) {}
}

/// The tracer that compiles away.
#[derive(Clone, Copy, Debug, Default)]
pub struct Silent;

impl Tracer for Silent {
    #[inline(always)]
    fn emit<E: Event>(&mut self, _: impl FnOnce() -> E) {}
}

/// How much a [`Recorder`] keeps. The start and the result of a stage are always kept.
#[derive(Clone, Debug, PartialEq)]
pub struct Detail {
    /// Whether to keep the tests that found nothing.
    pub fine: bool,
    /// Stages whose turns are left out.
    pub coarse_stages: Vec<&'static str>,
    /// Past this many bytes, the remaining turns of a stage are left out.
    pub stage_budget: usize,
}

impl Default for Detail {
    fn default() -> Self {
        Self { fine: false, coarse_stages: Vec::new(), stage_budget: 32 << 20 }
    }
}

/// The tracer that keeps events. Past 32 MB in one stage, it notes a gap in place of the turns.
#[derive(Default)]
pub struct Recorder<'a> {
    events: Events,
    /// How much to keep from here on.
    #[doc(hidden)]
    pub detail: Detail,
    on_progress: Option<&'a dyn Fn(&'static str, f64)>,
    stage: &'static str,
    bytes_before_stage: usize,
    skipping: bool,
    /// Events left out since the last one that was kept.
    skipped: u64,
}

impl<'a> Recorder<'a> {
    /// A recorder that appends to `events`.
    #[doc(hidden)]
    pub fn new(events: Events, detail: Detail) -> Self {
        Self { events, detail, ..Self::default() }
    }

    /// Has `report` told now and then which stage is running, and what share of it is done.
    #[doc(hidden)]
    pub fn reporting_to(self, report: &'a dyn Fn(&'static str, f64)) -> Self {
        Self { on_progress: Some(report), ..self }
    }

    /// What has been recorded so far.
    pub fn events(&self) -> &Events {
        &self.events
    }

    /// Takes over events that another recorder kept.
    #[doc(hidden)]
    pub fn append<'b>(&mut self, records: impl Iterator<Item = Record<'b>>) {
        self.close_gap();
        records.for_each(|record| self.events.push_record(record));
    }

    /// Ends the recording.
    pub fn finish(mut self) -> Events {
        self.close_gap();
        self.events
    }

    fn close_gap(&mut self) {
        if self.skipped > 0 {
            self.events.push(&TraceEvent::Gap { skipped: std::mem::take(&mut self.skipped) });
        }
    }

    fn enter(&mut self, stage: &'static str) {
        self.stage = stage;
        self.bytes_before_stage = self.events.bytes();
        self.skipping = self.detail.coarse_stages.contains(&stage);
        self.progress(0, 1);
    }

    /// Whether to keep an event of this level, counting it if it goes into a gap.
    #[inline]
    fn admits(&mut self, level: Level) -> bool {
        if level == Level::Fine && !self.wants_fine() {
            return false;
        }
        // Stop between turns, so that the last turn on record is whole.
        if level == Level::Iteration {
            let spent = self.events.bytes() - self.bytes_before_stage;
            self.skipping |= spent > self.detail.stage_budget;
        }
        self.skipped += u64::from(self.skipping);
        !self.skipping
    }
}

impl Tracer for Recorder<'_> {
    fn emit<E: Event>(&mut self, event: impl FnOnce() -> E) {
        let event = event();
        let kind = event.kind();
        if kind.level == Level::Stage {
            self.close_gap();
            if let Some(stage) = kind.stage().filter(|&stage| stage != self.stage) {
                self.enter(stage);
            }
        } else if !self.admits(kind.level) {
            return;
        }
        self.events.push(&event);
    }

    fn wants_fine(&self) -> bool {
        self.detail.fine && !self.skipping
    }

    fn has_skipped(&self) -> bool {
        self.skipping
    }

    fn progress(&mut self, done: usize, total: usize) {
        if let Some(report) = self.on_progress.filter(|_| done.is_multiple_of(4096)) {
            report(self.stage, done as f64 / total.max(1) as f64);
        }
    }
}
