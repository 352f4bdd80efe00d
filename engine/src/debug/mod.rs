//! A debugger's tools. Each knows only the structure of events, so each works for every lesson.

mod anchor;
mod breakpoint;
mod diff;
mod nesting;
mod story;

pub use anchor::Anchor;
pub use breakpoint::{Breakpoint, Condition, Target};
pub use diff::{Difference, Mismatch, default_tolerance, first_difference, overlay};
pub use nesting::{Direction, cause, enclosing, find, step_out, step_over};
pub use story::story;
