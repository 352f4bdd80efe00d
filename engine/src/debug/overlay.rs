//! Puts a part of a trace in its place within a whole run.

use crate::trace::{Events, Record, Trace, World};

/// A snapshot's rounding, and a little more.
pub const SNAPSHOT_ROUNDING: f64 = 6e-4;

/// So many of an excerpt's first events are enough to tell where it is from.
const LANDMARKS: usize = 8;

/// `partial`, led up to by the events of `reference` that come before its own.
pub fn overlay(reference: &Trace, partial: &Trace) -> Trace {
    let lead_in = match partial.origin.snapshot {
        Some(_) => start_of_excerpt(&reference.events, &partial.events),
        None => start_of_stage(&reference.events, &partial.events),
    };
    let mut laid = partial.clone();
    laid.events = reference.events.range(0..lead_in).chain(partial.events.iter()).collect();
    laid.origin.lead_in = lead_in;
    if partial.world == World::default() {
        laid.world = reference.world.clone();
    }
    laid
}

/// How many events come before the stage that `partial` begins in.
fn start_of_stage(whole: &Events, partial: &Events) -> usize {
    let stage = partial.iter().find_map(|record| record.kind.stage());
    let is_before = |record: &Record| {
        !record.kind.is_end() && (stage.is_none() || record.kind.stage() != stage)
    };
    whole.iter().take_while(is_before).count()
}

/// How many events come before the stretch that is most like `excerpt`. A stage may come round
/// again, and an excerpt may start in the middle of one.
pub fn start_of_excerpt(whole: &Events, excerpt: &Events) -> usize {
    let Some(first) = excerpt.get(0) else { return whole.len() };
    let likeness = |start: usize| {
        let pairs = whole.range(start..start + LANDMARKS).zip(excerpt.iter());
        let alike = pairs.filter(|(ours, theirs)| ours.kind.name == theirs.kind.name);
        let fields = alike.flat_map(|(ours, theirs)| ours.fields().zip(theirs.fields()));
        fields
            .filter(|((_, ours), (_, theirs))| ours.agrees_with(theirs, SNAPSHOT_ROUNDING))
            .count()
    };
    let starts = whole.iter().filter(|record| record.kind.name == first.kind.name);
    // Of equals, `max_by_key` gives the last.
    let best = starts.map(|record| record.step - 1).rev().max_by_key(|&start| likeness(start));
    best.unwrap_or_else(|| start_of_stage(whole, excerpt))
}
