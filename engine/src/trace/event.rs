//! What every event says about itself.

use super::{FieldType, Packed, events};

/// How deep in an algorithm's loops an event lies. It encloses the deeper events that follow it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    /// A stage begins, or gives its result. Always recorded.
    Stage,
    /// One turn of the stage's main loop.
    Iteration,
    /// One decision within a turn.
    Step,
    /// A test that found nothing. Recorded only at full detail.
    Fine,
}

/// One field of an event.
#[derive(Debug, PartialEq)]
pub struct FieldInfo {
    /// Its key in JSON.
    pub name: &'static str,
    /// What it means.
    pub doc: &'static str,
    /// What it holds.
    pub kind: FieldType,
}

/// The description of one type of event.
#[derive(Debug)]
pub struct EventType {
    /// The `"type"` in JSON: the stage, a dot, and what happened.
    pub name: &'static str,
    /// Its place in the nesting.
    pub level: Level,
    /// What it means.
    pub doc: &'static str,
    /// What it carries.
    pub fields: &'static [FieldInfo],
    /// The type whose latest event brings this one about. Without one, the enclosing event does.
    pub cause: Option<&'static str>,
    /// Whether a correct program may emit a run of these in any order.
    pub is_unordered: bool,
    /// The fields that hold a part of the lesson's answer, as against the working towards it.
    pub answers: &'static [&'static str],
}

impl EventType {
    pub(crate) const fn new(
        name: &'static str,
        level: Level,
        doc: &'static str,
        fields: &'static [FieldInfo],
    ) -> Self {
        assert!(
            fields.len() < u16::BITS as usize,
            "a trace keeps a bit for each field, and one more"
        );
        Self { name, level, doc, fields, cause: None, is_unordered: false, answers: &[] }
    }

    pub(crate) const fn because(self, cause: &'static str) -> Self {
        Self { cause: Some(cause), ..self }
    }

    pub(crate) const fn unordered(self) -> Self {
        Self { is_unordered: true, ..self }
    }

    pub(crate) const fn answers(self, fields: &'static [&'static str]) -> Self {
        Self { answers: fields, ..self }
    }

    /// Whether it is one of the trace's own notes, and no step of an algorithm.
    pub fn is_note(&self) -> bool {
        self.name.starts_with("trace.")
    }

    /// Whether it only says what a stage was given, so that nothing has been decided yet.
    pub fn is_opening(&self) -> bool {
        self.name.ends_with(".begin")
    }

    /// The stage that it belongs to. `end` and the trace's own notes belong to none.
    pub fn stage(&self) -> Option<&'static str> {
        self.name.split_once('.').map(|(stage, _)| stage).filter(|&stage| stage != "trace")
    }
}

/// The events of one algorithm.
pub trait Event: Sized {
    /// The description of each variant.
    fn types() -> &'static [EventType];
    /// Where this event's description is in [`types`](Self::types).
    fn position(&self) -> usize;
    /// Appends its fields.
    fn pack(&self, out: &mut Vec<u8>);
    /// Reads back what [`pack`](Self::pack) wrote.
    fn unpack(position: usize, input: &mut Packed) -> Option<Self>;
}

/// Some [`Event::types`], to list the events that a kind of trace may hold.
pub type Family = fn() -> &'static [EventType];

events! {
    /// What a trace says about itself.
    pub enum TraceEvent {
        /// Events were left out here, because the stage was too long or was not the one asked for.
        Gap("trace.gap", Stage) {
            /// How many.
            skipped: u64,
        },
        /// An event of a type that this release does not know. It is written back as it came.
        Unknown("trace.unknown", Step) {
            /// Its `"type"`.
            name: String,
            /// Its line of JSON.
            line: String,
        },
    }
}
