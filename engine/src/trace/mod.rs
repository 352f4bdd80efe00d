//! Events, and the traces that hold them.
//!
//! An algorithm declares its events beside its code, and hands each to a [`Tracer`]. The
//! declaration yields a typed enum and an [`EventType`] that describes every field. Storage, JSON,
//! breakpoints and comparison are written once, on those descriptions.

mod declare;
mod event;
mod field;
mod header;
mod read;
mod rough;
mod schema;
mod snapshot;
mod store;
mod tracer;
mod transfer;
mod value;
mod write;

pub(crate) use declare::{described, events, fields, ids, words};
pub use event::{Event, EventType, Family, FieldInfo, Level, TraceEvent};
pub use field::{Field, FieldType, Packed};
pub use header::{BareMesh, Scenario, SettingValue, World};
pub use read::{MAX_TRACE_BYTES, TraceCause, TraceError, event_types};
pub use rough::RoughPoint;
pub use schema::json_schema;
pub use snapshot::{digest, is_snapshot, snapshot_text};
pub use store::{Events, Record};
pub use tracer::{Detail, Recorder, Silent, Tracer};
pub use value::{Subject, Value};

const FORMAT: &str = "navtrace";

/// The newest version of the trace format.
pub const VERSION: u64 = 1;

/// A recorded run: all that is needed to show any step of it, without running anything.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Trace {
    /// What was asked for.
    pub scenario: Scenario,
    /// Where it ran.
    pub world: World,
    /// What happened.
    pub events: Events,
}

impl Trace {
    /// The trace of a run.
    pub fn new(scenario: Scenario, world: World, events: Events) -> Self {
        Self { scenario, world, events }
    }

    /// Whether it stops before the event `end`.
    pub fn is_cut_short(&self) -> bool {
        self.events.iter().next_back().is_none_or(|last| last.kind.name != "end")
    }
}
