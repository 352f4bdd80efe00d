//! What every event says about itself.

use crate::{FieldType, Packed, events};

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

/// The description of one type of event. Each is equal only to itself.
#[derive(Debug)]
pub struct EventType {
    /// The `"type"` in JSON: the stage, a dot, and what happened.
    pub name: &'static str,
    /// Its place in the nesting.
    pub level: Level,
    /// What it means.
    #[doc(hidden)]
    pub doc: &'static str,
    /// What it carries.
    #[doc(hidden)]
    pub fields: &'static [FieldInfo],
    cause: Option<fn() -> &'static Self>,
    /// Whether a correct program may emit a run of these in any order.
    #[doc(hidden)]
    pub is_unordered: bool,
    /// The fields that hold a part of the lesson's answer, as against the working towards it.
    #[doc(hidden)]
    pub answers: &'static [&'static str],
}

impl EventType {
    #[doc(hidden)]
    pub const fn new(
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

    #[doc(hidden)]
    pub const fn because(self, cause: fn() -> &'static Self) -> Self {
        Self { cause: Some(cause), ..self }
    }

    #[doc(hidden)]
    pub const fn unordered(self) -> Self {
        Self { is_unordered: true, ..self }
    }

    #[doc(hidden)]
    pub const fn answers(self, fields: &'static [&'static str]) -> Self {
        Self { answers: fields, ..self }
    }

    /// The type whose latest event brings this one about. Without one, the enclosing event does.
    pub fn cause(&self) -> Option<&'static Self> {
        self.cause.map(|cause| cause())
    }

    /// Whether it is the last event of a run, which each lesson declares for itself.
    pub fn is_end(&self) -> bool {
        self.name == "end"
    }

    /// Whether it is one of the trace's own notes, and no step of an algorithm.
    pub fn is_note(&self) -> bool {
        self.name.starts_with("trace.")
    }

    /// Whether it only says what a stage was given, so that nothing has been decided yet.
    #[doc(hidden)]
    pub fn is_opening(&self) -> bool {
        self.name.ends_with(".begin")
    }

    /// The stage that it belongs to. `end` and the trace's own notes belong to none.
    pub fn stage(&self) -> Option<&'static str> {
        self.name.split_once('.').map(|(stage, _)| stage).filter(|&stage| stage != "trace")
    }
}

impl PartialEq for EventType {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for EventType {}

/// The events of one algorithm, as [`events!`] declares them.
pub trait Event: Sized {
    /// The description of each variant.
    fn types() -> &'static [EventType];

    /// The description of this event.
    fn kind(&self) -> &'static EventType {
        &Self::types()[self.position()]
    }

    /// Whether `kind` is one of these events.
    fn owns(kind: &EventType) -> bool {
        Self::types().as_ptr_range().contains(&std::ptr::from_ref(kind))
    }

    /// Where this event's description is in [`types`](Self::types).
    #[doc(hidden)]
    fn position(&self) -> usize;
    /// Appends its fields.
    #[doc(hidden)]
    fn pack(&self, out: &mut Vec<u8>);
    /// Reads back what [`pack`](Self::pack) wrote.
    #[doc(hidden)]
    fn unpack(position: usize, input: &mut Packed) -> Option<Self>;
}

/// Some [`Event::types`], to list the events that a kind of trace may hold.
pub type Family = fn() -> &'static [EventType];

/// Every type of event in `families`, and the trace's own.
pub fn event_types(families: &[Family]) -> impl Iterator<Item = &'static EventType> + '_ {
    families.iter().flat_map(|family| family()).chain(TraceEvent::types())
}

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
