//! The rules of Polyanya.

use super::PolyanyaEvent;
use crate::atlas::Atlas;
use crate::rules::{Findings, Rule, differ, exceeds};
use crate::trace::Trace;

/// Its estimate never overshoots, so the f of what it expands can only rise.
pub(crate) fn check(trace: &Trace, atlas: &Atlas, findings: &mut Findings) {
    let extent = atlas.bounds.extent();
    let mut highest = 0.0_f64;
    for record in trace.events.iter() {
        match record.event() {
            Some(PolyanyaEvent::Expand { triangle, f, .. }) => {
                if exceeds(highest, f, extent) {
                    findings.report(record.step, Rule::CheapestFirst, atlas.centroid(triangle));
                }
                highest = highest.max(f);
            }
            Some(PolyanyaEvent::Push { left, g, h, f, .. }) if differ(f, g + h, extent) => {
                findings.report(record.step, Rule::CostsAddUp, left);
            }
            _ => {}
        }
    }
}
