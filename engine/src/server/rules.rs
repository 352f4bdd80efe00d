//! The rules of a movement server.

use super::{Checkpoint, LogEvent, ServerEvent, ServerState, SimulationEvent};
use crate::rules::{Findings, Violation};
use crate::trace::{State, Trace, words};

words! {
    /// A rule of a movement server.
    pub enum ServerRule {
        /// The steering target is never behind the follower.
        SteersAhead = "steers_ahead",
        /// No claim is believed that is beyond the tolerance, or beyond what the player can walk.
        WithinLimits = "within_limits",
        /// A correction is told only to players in the same zone.
        SameZone = "same_zone",
    }
}

/// The first event that breaks each rule of a movement server, in order.
pub fn check(trace: &Trace) -> Vec<Violation<ServerRule>> {
    // Numbers may have been rounded for printing.
    let exceeds = |value: f64, limit: f64| value > limit + 1e-3;
    let (mut findings, mut state) = (Findings::new(), None::<ServerState>);
    for record in trace.events.iter().filter(|record| record.is_complete()) {
        let mut report =
            |rule, place: crate::geometry::Place| findings.report(record.step, rule, place.point);
        if let Some(SimulationEvent::Steer { target, along, target_along, .. }) = record.event()
            && exceeds(along, target_along)
        {
            report(ServerRule::SteersAhead, target);
        }

        // The other rules need the options, which a trace that begins in the middle has yet to give.
        if [Checkpoint::KIND.Saved, LogEvent::KIND.Begin].contains(&record.kind) {
            state.get_or_insert_default().apply(record);
        }
        let Some(ServerState { options, .. }) = state else { continue };
        if let Some(ServerEvent::Accept { claimed, distance, walked, allowed, .. }) = record.event()
            && (exceeds(distance, options.validator.tolerance) || exceeds(walked, allowed))
        {
            report(ServerRule::WithinLimits, claimed);
        }
        if let Some(SimulationEvent::Broadcast { player, position, .. }) = record.event()
            && !options.zones().any(|other| other == (player, options.zone))
        {
            report(ServerRule::SameZone, position);
        }
    }
    findings.in_order()
}
