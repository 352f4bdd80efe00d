//! Runs a recorded stretch again: with another agent watched, or by another method.

use super::{AgentId, Arena, Checkpoint, Crowd, CrowdError, CrowdEvent, Measures, Settings};
use crate::geometry::Point;
use crate::trace::{Events, Record, Tracer};

/// What the user can do to a crowd.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Input {
    /// Puts the player on the floor nearest to a point.
    Drag(Point),
    /// Keeps the player walking this way, at full speed if it is 1 long. Zero stops.
    Steer(Point),
    /// Adds an enemy on the floor nearest to a point.
    Add(Point),
    /// Removes an enemy.
    Remove(AgentId),
}

impl Input {
    /// The input that `record` tells of, if it is one.
    pub fn of(record: Record) -> Option<Self> {
        // The names spare unpacking the long events.
        let is_input = [
            CrowdEvent::KIND.Drag,
            CrowdEvent::KIND.Steer,
            CrowdEvent::KIND.Add,
            CrowdEvent::KIND.Remove,
        ]
        .contains(&record.kind);
        match is_input.then(|| record.event())?? {
            CrowdEvent::Drag { to, .. } => Some(Self::Drag(to)),
            CrowdEvent::Steer { direction } => Some(Self::Steer(direction)),
            CrowdEvent::Add { at, .. } => Some(Self::Add(at)),
            CrowdEvent::Remove { agent } => Some(Self::Remove(agent)),
            _ => None,
        }
    }
}

/// The checkpoints among `records`.
pub fn checkpoints<'a>(
    records: impl DoubleEndedIterator<Item = Record<'a>>,
) -> impl DoubleEndedIterator<Item = Checkpoint> {
    records.filter(|record| record.is(CrowdEvent::KIND.Checkpoint)).filter_map(
        |record| match record.event()? {
            CrowdEvent::Checkpoint { state } => Some(state),
            _ => None,
        },
    )
}

/// Each tick among `records`: its number, and what the user did in it.
pub fn inputs<'a>(records: impl Iterator<Item = Record<'a>>) -> Vec<(u32, Vec<Input>)> {
    let mut ticks = Vec::new();
    for record in records {
        ticks.extend(Measures::of_tick(record).map(|(tick, _)| (tick, Vec::new())));
        if let Some((_, inputs)) = ticks.last_mut() {
            inputs.extend(Input::of(record));
        }
    }
    ticks
}

/// Runs from the first checkpoint in `events` to their last tick, on the inputs that they hold.
///
/// With the settings that made them, every agent moves exactly as it did.
pub fn record_again(
    events: &Events,
    arena: Arena,
    settings: Settings,
    watched: &[AgentId],
    tracer: &mut impl Tracer,
) -> Result<Crowd, CrowdError> {
    let checkpoint = checkpoints(events.iter()).next().ok_or(CrowdError::Checkpoint)?;
    let first = checkpoint.tick;
    let mut crowd = Crowd::resume(arena, settings, checkpoint)?;
    crowd.watch(watched);
    for (_, inputs) in inputs(events.iter()).iter().skip_while(|(tick, _)| *tick < first) {
        crowd.tick(inputs, tracer);
    }
    Ok(crowd)
}
