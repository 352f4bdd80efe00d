//! Where each tick of a simulation lies among its events.

use std::fmt;
use std::ops::Range;

use navtrace_engine::trace::Events;

use crate::lesson::Simulated;

pub struct Ticks {
    pub simulated: &'static Simulated,
    /// The number of the first tick that is kept.
    first: u64,
    /// The index of the event that opens each tick.
    starts: Vec<usize>,
    /// Each checkpoint's tick, and its index.
    checkpoints: Vec<(u64, usize)>,
    events: usize,
}

/// A step of a simulation, named so that it outlasts changes to the ticks before it. In any other
/// run, each step is a tick of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot {
    pub tick: u64,
    /// How many of the tick's events have happened. All of them, if it is too large.
    done: usize,
}

impl Spot {
    /// A link names none later, since a simulation must be run all the way there.
    pub(super) const LAST_TICK: u64 = 100_000_000;

    pub(super) fn end_of(tick: u64) -> Self {
        Self { tick, done: usize::MAX }
    }

    /// Reads `117`, the end of that tick, or `117.3`, after three of its events.
    pub(super) fn parse(text: &str) -> Option<Self> {
        let (tick, done) = match text.split_once('.') {
            Some((tick, done)) => (tick, done.parse().ok()?),
            None => (text, usize::MAX),
        };
        Some(Self { tick: tick.parse().ok().filter(|&tick| tick <= Self::LAST_TICK)?, done })
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self { tick, done: usize::MAX } => write!(out, "{tick}"),
            Self { tick, done } => write!(out, "{tick}.{done}"),
        }
    }
}

impl Ticks {
    /// The ticks among `events`, if there are any.
    pub(super) fn new(simulated: &'static Simulated, events: &Events) -> Option<Self> {
        let (starts, checkpoints) = Default::default();
        let mut ticks = Self { simulated, first: 0, starts, checkpoints, events: 0 };
        ticks.revise(events, 0);
        (!ticks.starts.is_empty()).then_some(ticks)
    }

    /// Looks again at all but the first `unchanged` events.
    pub(super) fn revise(&mut self, events: &Events, unchanged: usize) {
        self.starts.truncate(self.starts.partition_point(|&start| start < unchanged));
        self.checkpoints.retain(|&(_, index)| index < unchanged);
        self.events = events.len();
        for record in events.range(unchanged..events.len()) {
            if record.is(self.simulated.tick) {
                if self.starts.is_empty() {
                    self.first =
                        record.field("tick").and_then(|it| it.number()).unwrap_or(0.0) as u64;
                }
                self.starts.push(record.step - 1);
            } else if record.is(self.simulated.checkpoint) && !self.starts.is_empty() {
                self.checkpoints.push((self.kept().end - 1, record.step - 1));
            }
        }
    }

    /// The numbers of the ticks that the trace holds.
    pub fn kept(&self) -> Range<u64> {
        self.first..self.first + self.starts.len() as u64
    }

    /// The index of a tick's first event, which is also the step just before the tick.
    pub(super) fn start(&self, tick: u64) -> usize {
        let place = usize::try_from(tick.saturating_sub(self.first)).unwrap_or(usize::MAX);
        self.starts.get(place).copied().unwrap_or(self.events)
    }

    pub(super) fn indices(&self, tick: u64) -> Range<usize> {
        self.start(tick)..self.last_step(tick)
    }

    /// The step at which a tick is over.
    pub fn last_step(&self, tick: u64) -> usize {
        self.start(tick.max(self.first).saturating_add(1))
    }

    /// The tick that `step` is in.
    pub fn at(&self, step: usize) -> u64 {
        self.first + self.starts.partition_point(|&start| start < step).saturating_sub(1) as u64
    }

    /// The tick that the clock of the live show is in, be it recorded or not.
    pub fn at_time(&self, clock: f64) -> u64 {
        self.first.max((clock * self.simulated.rate) as u64)
    }

    /// The middle of a tick, from where frames of the same length fall into one tick each.
    pub fn time_of(&self, tick: u64) -> f64 {
        (tick as f64 + 0.5) / self.simulated.rate
    }

    pub fn in_seconds(&self, seconds: f64) -> u64 {
        (seconds * self.simulated.rate) as u64
    }

    pub fn spot(&self, step: usize) -> Spot {
        let tick = self.at(step);
        let is_over = step >= self.last_step(tick);
        Spot {
            tick,
            done: if is_over { usize::MAX } else { step.saturating_sub(self.start(tick)) },
        }
    }

    pub fn step_of(&self, Spot { tick, done }: Spot) -> usize {
        self.start(tick).saturating_add(done).min(self.last_step(tick))
    }

    /// The latest checkpoint from which `tick` can be reached: its tick, and its index.
    pub(super) fn checkpoint_before(&self, tick: u64) -> Option<(u64, usize)> {
        self.checkpoints.iter().copied().rfind(|&(saved, _)| saved <= tick)
    }

    /// The first tick from `tick` on that has a checkpoint.
    pub(super) fn checkpoint_after(&self, tick: u64) -> Option<u64> {
        self.checkpoints.iter().map(|&(saved, _)| saved).find(|&saved| saved >= tick)
    }
}
