//! Ties a search to its mesh. An engine leaves nothing to choice, so the search is run again.

use super::{Faults, Options, record_search};
use crate::audit::{Audit, Tie};
use crate::trace::{Recorder, Scenario};

/// Holds each event to what the engine does with the trace's own mesh, ends and settings.
pub fn audit(audit: &mut Audit, options_of: fn(&Scenario) -> Options) {
    let world = &audit.trace.world;
    let (Some(mesh), Some(start), Some(goal)) = (&world.polygons, world.start, world.goal) else {
        return;
    };
    let options = Options { faults: Faults::default(), ..options_of(&audit.trace.scenario) };
    let mut recorder = Recorder::default();
    record_search(mesh, [start, goal], options, &mut recorder);
    audit.compare(Tie::Replayed, 0, &recorder.finish());
}
