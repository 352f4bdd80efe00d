//! Events, and the traces that hold them.
//!
//! An algorithm declares its events beside its code, and hands each to a [`Tracer`]. The
//! declaration yields a typed enum and an [`EventType`] that describes every field. Storage, JSON,
//! breakpoints and comparison are written once, on those descriptions.

mod declare;
mod digest;
mod event;
mod field;
mod header;
mod origin;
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
pub use digest::{digest, digest_text, stage_runs};
pub use event::{Event, EventType, Family, FieldInfo, Level, TraceEvent};
pub use field::{Field, FieldType, Packed};
pub use header::{BareMesh, Scenario, SettingValue, World};
pub use origin::{Origin, Role, Stranger};
pub use read::{MAX_TRACE_BYTES, TraceCause, TraceError, event_types};
pub use rough::RoughPoint;
pub use schema::json_schema;
pub use snapshot::{Entry, Snapshot, is_snapshot, snapshot_text};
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
    /// The file that it was read from, if it was.
    pub origin: Origin,
}

impl Trace {
    /// The trace of a run.
    pub fn new(scenario: Scenario, world: World, events: Events) -> Self {
        Self { scenario, world, events, origin: Origin::default() }
    }

    /// Whether it stops before the event `end`. A snapshot never set out to get there.
    pub fn is_cut_short(&self) -> bool {
        self.origin.snapshot.is_none()
            && self.events.iter().next_back().is_none_or(|last| last.kind.name != "end")
    }
}
