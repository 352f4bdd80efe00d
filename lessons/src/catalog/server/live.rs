//! Carries the simulation on while the page is open.

use navtrace_engine::mesh::NavMesh;
use navtrace_engine::server;
use navtrace_engine::server::LogEnd;
use navtrace_engine::trace::{Record, Recorder, Scenario, Trace, Tracer};

use super::settings::{SURVEY, options};
use crate::lesson::{Cue, Input, Simulation};

struct Live {
    mesh: NavMesh,
    has_survey: bool,
    run: Option<server::Simulation>,
}

pub(super) fn open(trace: &Trace) -> Option<Box<dyn Simulation>> {
    let (mesh, has_survey) = (trace.world.mesh.as_ref()?.linked()?, !trace.world.curves.is_empty());
    Some(Box::new(Live { mesh, has_survey, run: None }))
}

impl Simulation for Live {
    fn restore(&mut self, checkpoint: Record, _: &Scenario) -> bool {
        self.run =
            checkpoint.event().and_then(|saved| server::Simulation::resume(&self.mesh, saved));
        self.run.is_some()
    }

    /// Other settings start the same walk again, which shows best what they change.
    fn adopt(&mut self, scenario: &Scenario) -> bool {
        let is_same = self.run.as_ref().is_some_and(|run| run.options == options(scenario));
        is_same && self.has_survey == SURVEY.is_on(scenario)
    }

    fn tick(&mut self, cue: Cue, recorder: &mut Recorder) {
        let given = |input: &Input| match *input {
            Input::Tap(target) => Some(server::Input::Tap(target)),
            Input::Drag(position) => Some(server::Input::Drag(position)),
            _ => None,
        };
        let inputs: Vec<_> = match cue {
            Cue::User(inputs) => inputs.iter().filter_map(given).collect(),
            Cue::Repeat(records) => records.iter().copied().filter_map(server::Input::of).collect(),
        };
        if let Some(run) = &mut self.run {
            run.tick(&self.mesh, &inputs, recorder);
        }
    }

    fn end(&self, recorder: &mut Recorder) {
        let (accepted, corrected) =
            self.run.as_ref().map_or((0, 0), |run| (run.accepted, run.corrected));
        recorder.emit(|| LogEnd::End { accepted, corrected });
    }
}
