//! Somebody's own program, whose nesting and variables no declaration can know.

use navtrace_engine::debug::{Breakpoint, Condition, Direction, find};
use navtrace_engine::trace::Record;

use super::View;
use crate::text::Message;

/// The setting that holds the user's code. A scenario that has it runs only when they ask.
pub const CODE_SETTING: &str = "code";

pub trait Debuggee: Sync {
    /// How many calls deep it is at `step`.
    fn depth(&self, view: &View, step: usize) -> usize;

    /// Whether `condition` is true of an event's fields, or of the variables as they are then.
    fn holds(&self, view: &View, condition: &Condition, record: &Record) -> bool;

    /// Refuses a condition that nothing in the run could meet.
    fn admit(&self, view: &View, condition: &Condition) -> Result<(), Message>;

    /// The sentence for an event of a type that only the program knows.
    fn say_foreign(&self, record: Record) -> String;

    /// Whether there is any source to show.
    fn has_lines(&self, view: &View) -> bool;
}

impl dyn Debuggee {
    pub(crate) fn stops_at(&self, view: &View, breakpoint: &Breakpoint, record: &Record) -> bool {
        breakpoint.watches(record)
            && breakpoint.condition.iter().all(|it| self.holds(view, it, record))
    }

    /// The next step that way which is at least `levels` calls further out.
    pub(crate) fn step_out(&self, view: &View, levels: usize, direction: Direction) -> usize {
        let (events, depth) = (&view.trace.events, self.depth(view, view.step));
        find(events, view.step, direction, &|record| {
            self.depth(view, record.step) + levels <= depth
        })
        .unwrap_or(direction.limit(events))
    }
}
