//! Where to stop.

use super::Condition;
use crate::trace::{Record, Subject};

/// The events that a breakpoint watches.
#[derive(Clone, Debug, PartialEq)]
pub enum Target {
    /// Those of these types. A line of pseudocode is the types that it emits.
    Types(Vec<&'static str>),
    /// Those that concern this thing.
    Subject(Subject),
}

/// A place to stop.
#[derive(Clone, Debug, PartialEq)]
pub struct Breakpoint {
    /// The events that it watches.
    pub target: Target,
    /// What must also be true of one.
    pub condition: Option<Condition>,
}

impl Breakpoint {
    /// Whether it stops at this event.
    pub fn hits(&self, record: &Record) -> bool {
        let is_watched = match &self.target {
            Target::Types(names) => names.contains(&record.kind.name),
            Target::Subject(subject) => record.concerns(*subject),
        };
        is_watched && self.condition.as_ref().is_none_or(|condition| condition.holds(record))
    }
}
