//! A name for a step that outlives changes to the events around it.

use std::fmt;

use crate::trace::Events;

/// "The third `funnel.cross`", written `funnel.cross:3`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Anchor {
    kind: String,
    occurrence: usize,
}

impl Anchor {
    /// The name of `step`. Step 0 has none.
    pub fn of(events: &Events, step: usize) -> Option<Self> {
        let kind = events.at_step(step)?.kind;
        let alike = events.range(0..step).filter(|record| record.is(kind));
        Some(Self { kind: kind.name.to_owned(), occurrence: alike.count() })
    }

    /// Reads what `Display` writes. A bare type means its first occurrence.
    pub fn parse(text: &str) -> Option<Self> {
        let (kind, occurrence) = text.split_once(':').unwrap_or((text, "1"));
        Some(Self { kind: kind.to_owned(), occurrence: occurrence.parse().ok()? })
    }

    /// The step that it names, or the last of its type if there are fewer.
    pub fn step_in(&self, events: &Events) -> Option<usize> {
        let alike = events.iter().filter(|record| record.kind.name == self.kind);
        alike.take(self.occurrence).last().map(|record| record.step)
    }
}

impl fmt::Display for Anchor {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}:{}", self.kind, self.occurrence)
    }
}
