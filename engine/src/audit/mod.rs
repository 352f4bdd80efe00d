//! Ties every event of a trace to its input, and to the events before it.
//!
//! The [rules](crate::rules) say what must never happen, and watch our own runs as they are
//! recorded. An audit is for a trace that somebody hands over, of which nothing can be taken on
//! trust: it works out what each field should be. Each algorithm's folder has its own part.

mod statement;

use std::ops::Range;

pub(crate) use statement::{Statement, follows, given, holds};

use crate::geometry::Point;
use crate::trace::{Events, Record, Trace, Value, words};

/// A number may be off by this share of the map, since it may have been rounded for printing.
const ROUNDING: f64 = 1e-4;
/// The size of a trace that has no map, which is that of the figure and its reach.
const EXTENT_WITHOUT_MAP: f64 = 100.0;

words! {
    /// How an event is tied to the rest of its trace.
    pub enum Tie {
        /// It repeats what the input or an earlier event says.
        Repeated = "as_given",
        /// A number follows from the input and the earlier events.
        Measured = "measured",
        /// A count is that of the things counted.
        Counted = "counted",
        /// It names a thing that is there, and whose turn it is.
        InTurn = "in_turn",
        /// Triangles and edges that follow one another touch.
        Adjacent = "adjacent",
        /// A decision follows from its own numbers.
        Decided = "decided",
        /// The funnel looks only at the ends of portals.
        AtPortalEnd = "at_portal_end",
        /// The triangles cover the floor once.
        Covered = "covered",
        /// A path runs from the start to the goal, and keeps to the floor.
        OnFloor = "path_on_floor",
        /// What is given as the best way, or as the lack of any, is that.
        Shortest = "shortest",
        /// A stage of a bake gives what Recast gives for this level and these settings.
        Baked = "as_recast",
        /// A step is what the same search gives, run again on this mesh with these settings.
        Replayed = "as_replayed",
        /// A tick follows from the latest checkpoint, and from what the user did since.
        Simulated = "from_checkpoint",
    }
}

/// The first event that does not follow. What comes after it cannot be judged.
#[derive(Clone, Debug, PartialEq)]
pub struct Discrepancy {
    /// The step that the event leads to.
    pub step: usize,
    /// The tie that it breaks.
    pub tie: Tie,
    /// The field at fault, such as `path[3]`, unless it is the whole event.
    pub field: Option<String>,
    /// What that is and what it should be, if only one value would do.
    pub values: Option<[Value; 2]>,
    /// Where to look. It is not finite if there is no such place.
    pub place: Point,
}

/// An audit under way.
pub struct Audit<'a> {
    pub(crate) trace: &'a Trace,
    /// How far a length may be off.
    pub(crate) slack: f64,
    /// The indices of the events that are judged. Those before are only listened to.
    judged: Range<usize>,
    is_held: Vec<bool>,
    discrepancy: Option<Discrepancy>,
}

impl<'a> Audit<'a> {
    /// Makes ready to judge the events of `trace` that have these indices.
    pub fn new(trace: &'a Trace, judged: Range<usize>) -> Self {
        let extent = trace.world.bounds().extent();
        let slack = ROUNDING * if extent > 0.0 { extent } else { EXTENT_WITHOUT_MAP };
        // A snapshot has three decimals however small its map, and a length adds up several.
        let slack = slack.max(if trace.origin.snapshot.is_some() { 2e-3 } else { 0.0 });
        Self { trace, slack, judged, is_held: vec![false; trace.events.len()], discrepancy: None }
    }

    /// What it has found.
    pub fn discrepancy(&self) -> Option<&Discrepancy> {
        self.discrepancy.as_ref()
    }

    /// Each event that was judged, and whether any tie applied to it.
    pub fn coverage(&self) -> impl Iterator<Item = (Record<'a>, bool)> {
        let judged = self.trace.events.range(self.judged.clone());
        judged.map(|record| (record, self.is_held[record.step - 1]))
    }

    /// Counts the last event as checked, where a lesson's own rules have judged it.
    pub fn vouch_for_last(&mut self, applies: fn(&Trace) -> bool) {
        if let Some(last) = self.is_held.last_mut() {
            *last |= applies(self.trace);
        }
    }

    /// Hands `judge` each event in turn, as far as the first discrepancy.
    pub(crate) fn hear(&mut self, mut judge: impl FnMut(&mut Statement<'a>)) {
        for record in self.trace.events.range(0..self.judged.end) {
            let mut statement = Statement::new(self.trace, record, self.slack);
            judge(&mut statement);
            let (is_held, discrepancy) = statement.conclude();
            self.is_held[record.step - 1] |= is_held;
            if discrepancy.is_some() && record.step > self.judged.start {
                // Of two ties that one event breaks, the first to be heard is the more particular.
                if self.discrepancy.as_ref().is_none_or(|known| known.step > record.step) {
                    (self.judged.end, self.discrepancy) = (record.step, discrepancy);
                }
                return;
            }
        }
    }

    /// Holds the events after step `from` to a `script`, but for the types that they never have.
    pub(crate) fn compare(&mut self, tie: Tie, from: usize, script: &Events) {
        let events = &self.trace.events;
        let mut script = script.iter().filter(|line| events.has_named(line.kind.name));
        self.hear(|said| {
            if said.record.step > from && !said.record.kind.is_note() {
                said.repeats(tie, script.next());
            }
        });
    }
}
