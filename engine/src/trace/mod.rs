//! Events, and the traces that hold them.
//!
//! An algorithm declares its events beside its code, and hands each to a [`Tracer`]. The
//! declaration yields a typed enum and an [`EventType`] that describes every field. Storage, JSON,
//! breakpoints and comparison are written once, on those descriptions.

mod declare;
mod event;
mod field;
mod store;
mod tracer;
mod value;

pub(crate) use declare::{events, fields, ids, words};
pub use event::{Event, EventType, Family, FieldInfo, Level, TraceEvent};
pub use field::{Field, FieldType, Packed};
pub use store::{Events, Record};
pub use tracer::{Detail, Recorder, Silent, Tracer};
pub use value::{Subject, Value};
