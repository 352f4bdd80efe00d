#![doc = include_str!("../README.md")]
#![warn(missing_docs)]

mod declare;
mod diff;
mod digest;
mod draw;
mod error;
mod event;
mod field;
mod nesting;
mod origin;
mod parse;
mod point;
mod program;
mod read;
mod replay;
mod rough;
mod scenario;
mod schema;
mod serial;
mod simplex;
mod snapshot;
mod store;
mod story;
mod trace;
mod tracer;
mod transfer;
mod value;
mod write;

// What the documentation shows is all that a release promises to keep.
pub use draw::Draw;
pub use error::TraceError;
pub use event::{Event, EventType, Family, Level, TraceEvent};
pub use field::Field;
pub use point::{Place, Point};
pub use read::Reader;
pub use replay::{Replay, State};
pub use scenario::{Scenario, SettingValue};
pub use simplex::{Edge, Triangle, VertexId};
pub use store::{Events, Record};
pub use trace::{JsonWorld, Trace, WorldData};
pub use tracer::{Recorder, Silent, Tracer};
pub use value::Subject;

/// A debugger's tools. Each knows only the structure of events, so each works for any algorithm.
pub mod debug {
    pub use crate::diff::{Diff, Difference, Focus, Mismatch, diff};
    pub use crate::nesting::{Direction, cause, enclosing, find, step_out, step_over};
    pub use crate::story::story;
}

/// For the macros, and for navtrace's own crates. It may change in any release.
#[doc(hidden)]
pub mod internals {
    pub use serde;

    pub use crate::declare::described;
    pub use crate::digest::{digest, digest_text, stage_runs};
    pub use crate::error::{MAX_TRACE_BYTES, TraceCause};
    pub use crate::event::{FieldInfo, event_types};
    pub use crate::field::{FieldType, Packed, pack_bytes};
    pub use crate::origin::{Origin, Role, Stranger};
    pub use crate::program::{AnyJson, Program, Stop};
    pub use crate::rough::RoughPoint;
    pub use crate::schema::json_schema;
    pub use crate::serial::{deserialize_event, serialize_event};
    pub use crate::snapshot::{Entry, Snapshot, is_snapshot, snapshot_text};
    pub use crate::tracer::Detail;
    pub use crate::transfer::Transfer;
    pub use crate::value::Value;
}

use internals::*;

const FORMAT: &str = "navtrace";

/// The newest version of the trace format.
pub const VERSION: u64 = 1;
