//! Why a thing is as it is.

use crate::debug::cause;
use crate::{Events, Level, Subject};

/// The steps of the events that concern `subject`, and of the events that caused them, in order.
///
/// With each comes whether it concerns `subject` itself.
pub fn story(events: &Events, subject: Subject) -> Vec<(usize, bool)> {
    let mut steps = Vec::new();
    for record in events.iter().filter(|record| record.concerns(subject)) {
        steps.push((record.step, true));
        // That a stage had begun explains nothing.
        let reason = cause(events, record)
            .filter(|reason| reason.kind.level > Level::Stage || record.kind.level == Level::Stage);
        steps.extend(reason.map(|reason| (reason.step, false)));
    }
    steps.sort_by_key(|&(step, is_own)| (step, !is_own));
    steps.dedup_by_key(|&mut (step, _)| step);
    steps
}
