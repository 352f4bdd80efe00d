//! A debugger's tools. Each knows only the structure of events, so each works for every lesson.

mod anchor;
mod breakpoint;
mod condition;
mod diff;
mod nesting;
mod overlay;
mod story;

pub use anchor::Anchor;
pub use breakpoint::{Breakpoint, Target};
pub use condition::{Condition, decimals_shown};
pub use diff::{Diff, Difference, Focus, Mismatch, default_tolerance, diff};
pub use nesting::{Direction, cause, enclosing, find, step_out, step_over};
pub use overlay::{SNAPSHOT_ROUNDING, overlay, start_of_excerpt};
pub use story::story;
