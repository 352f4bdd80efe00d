//! A debugger's tools. Each knows only the structure of events, so each works for every lesson.

mod anchor;
mod breakpoint;
mod condition;
mod overlay;

pub use anchor::Anchor;
pub use breakpoint::{Breakpoint, Target};
pub use condition::{Condition, decimals_shown};
pub use navtrace_trace::debug::*;
pub use overlay::{SNAPSHOT_ROUNDING, overlay, start_of_excerpt};

use crate::trace::Trace;

/// A hundred-thousandth of the map: coarser than rounding, and finer than any real difference.
pub fn default_tolerance(reference: &Trace) -> f64 {
    let extent = reference.world.bounds().extent();
    1e-5 * if extent > 0.0 { extent } else { 1.0 }
}
