//! The crate `navtrace-trace`, and the [`World`] that the engine's traces are drawn in.

mod transfer;
mod world;

pub use navtrace_trace::internals::*;
pub use navtrace_trace::*;
pub use world::{BareMesh, World};

/// A recorded run of one of the engine's algorithms.
pub type Trace = navtrace_trace::Trace<World>;
