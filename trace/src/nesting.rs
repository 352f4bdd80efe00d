//! Moving through a trace by the nesting of its events.

use crate::{Events, Level, Record};

/// A way along a trace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// Towards step 0.
    Back,
    /// Towards the end.
    Forward,
}

impl Direction {
    /// The step at which going this way must stop.
    pub fn limit(self, events: &Events) -> usize {
        match self {
            Self::Back => 0,
            Self::Forward => events.len(),
        }
    }
}

/// The nearest step beyond `step` whose event is `wanted`.
pub fn find(
    events: &Events,
    step: usize,
    direction: Direction,
    wanted: &dyn Fn(&Record) -> bool,
) -> Option<usize> {
    let found = match direction {
        Direction::Back => events.range(0..step.saturating_sub(1)).rfind(wanted),
        Direction::Forward => events.range(step..events.len()).find(wanted),
    };
    found.map(|record| record.step)
}

fn level_at(events: &Events, step: usize) -> Level {
    events.at_step(step).map_or(Level::Stage, |record| record.kind.level)
}

/// The next step that is not nested within this one.
pub fn step_over(events: &Events, step: usize, direction: Direction) -> usize {
    let level = level_at(events, step);
    find(events, step, direction, &|record| record.kind.level <= level)
        .unwrap_or(direction.limit(events))
}

/// The next step that is outside the loop that this one is in.
pub fn step_out(events: &Events, step: usize, direction: Direction) -> usize {
    let level = level_at(events, step).clamp(Level::Iteration, Level::Step);
    find(events, step, direction, &|record| record.kind.level < level)
        .unwrap_or(direction.limit(events))
}

/// The event that `record` is nested within.
pub fn enclosing<'a>(events: &'a Events, record: Record) -> Option<Record<'a>> {
    let level = record.kind.level.min(Level::Step);
    let reach = if level == Level::Stage { 0 } else { record.step - 1 };
    events.range(0..reach).rfind(|outer| outer.kind.level < level)
}

/// The event that brought `record` about: the one that its type names, or else the enclosing one.
pub fn cause<'a>(events: &'a Events, record: Record) -> Option<Record<'a>> {
    let named = record.kind.cause().and_then(|cause| {
        // A cause is used up by its effect, unless it has many effects in no particular order.
        let is_barrier = |other: &Record| {
            other.kind.level == Level::Stage || (other.is(record.kind) && !record.kind.is_unordered)
        };
        let mut earlier = events.range(0..record.step - 1);
        let nearest = earlier.rfind(|other| other.is(cause) || is_barrier(other))?;
        nearest.is(cause).then_some(nearest)
    });
    named.or_else(|| enclosing(events, record))
}
