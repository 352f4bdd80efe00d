//! Ties a bake to its level. Recast defines what each stage should give, so it is asked again.

use super::{BakeEnd, BakeEvent, bake};
use crate::audit::{Audit, Tie, holds};
use crate::trace::{Detail, Events, Recorder, Tracer};

/// Holds each stage to what Recast makes of the trace's own level and cell counts.
pub fn audit(audit: &mut Audit) {
    let mut passes = Vec::new();
    audit.hear(|said| {
        if let Some(BakeEvent::Begin { settings, cells, .. }) = said.record.event()
            && said.record.is_complete()
        {
            // Counts that are far from the settings could be anything, and Recast trusts them.
            let is_counted = cells.is_within_one_of(settings.in_cells());
            holds!(said, Measured; cells => is_counted);
            passes.extend(is_counted.then_some((settings, cells)));
        }
    });
    let Some(mut level) = audit.trace.world.mesh.clone().filter(|_| !passes.is_empty()) else {
        return;
    };

    let mut recorder =
        Recorder::new(Events::default(), Detail { stage_budget: usize::MAX, ..Detail::default() });
    let mut end = BakeEnd::NOTHING;
    // A second pass bakes what the first one gave. A third is no bake of ours.
    for (settings, cells) in passes.into_iter().take(2) {
        let baked = bake(&level, settings, cells, &mut recorder);
        end = baked.as_ref().map_or(BakeEnd::NOTHING, BakeEnd::from);
        level = baked.map(|baked| (&baked.mesh).into()).unwrap_or_default();
    }
    recorder.emit(|| end);
    audit.compare(Tie::Baked, 0, &recorder.finish());
}
