//! Where to stop.

use super::Condition;
use crate::trace::{Record, Subject, Value};

/// The events that a breakpoint watches.
#[derive(Clone, Debug, PartialEq)]
pub enum Target {
    /// Those of these types. A line of pseudocode is the types that it emits.
    Types(Vec<&'static str>),
    /// Those that concern this thing.
    Subject(Subject),
    /// Those of this line of a program's source.
    Line(u32),
    /// Those of a type that only their own program knows.
    Foreign(String),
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
        self.watches(record) && self.condition.as_ref().is_none_or(|it| it.holds(record))
    }

    /// Whether it would, were there no condition.
    pub fn watches(&self, record: &Record) -> bool {
        match &self.target {
            Target::Types(names) => names.contains(&record.kind.name),
            Target::Subject(subject) => record.concerns(*subject),
            Target::Line(line) => {
                record.fields().next() == Some(("line", Value::Count((*line).into())))
            }
            Target::Foreign(name) => record.name() == name,
        }
    }
}
