//! The crowd as the page runs it, a tick at a time.

use navtrace_engine::crowd;
use navtrace_engine::crowd::{AgentId, Arena, Crowd, CrowdEvent, TICKS_PER_SECOND, checkpoints};
use navtrace_engine::trace::{Record, Recorder, Scenario, Subject, Trace, Tracer};

use super::settings;
use crate::lesson::{Cue, Input, Simulated, Simulation};

pub(super) static SIMULATED: Simulated = Simulated {
    tick: CrowdEvent::KIND.Tick,
    checkpoint: CrowdEvent::KIND.Checkpoint,
    rate: TICKS_PER_SECOND as f64,
    seconds: &settings::SECONDS,
    head_start: 0.0,
    window: 120.0,
    is_steered: true,
    open,
};

/// A tap within this many radii of an enemy removes it. Any further, and a new one has room.
const TAP_RANGE: f64 = 2.2;

struct LiveCrowd {
    arena: Arena,
    crowd: Option<Crowd>,
    selected: Option<AgentId>,
    /// Whom the scenario has watched while nobody is selected.
    usual: Option<AgentId>,
}

fn open(trace: &Trace) -> Option<Box<dyn Simulation>> {
    let arena = Arena::from_bare(trace.world.mesh.as_ref()?)?;
    Some(Box::new(LiveCrowd { arena, crowd: None, selected: None, usual: None }))
}

impl Simulation for LiveCrowd {
    fn restore(&mut self, checkpoint: Record, scenario: &Scenario) -> bool {
        let resume = |state| Crowd::resume(self.arena.clone(), settings::of(scenario), state).ok();
        self.crowd = checkpoints([checkpoint].into_iter()).next().and_then(resume);
        self.usual = settings::watched(scenario);
        self.crowd.is_some()
    }

    /// A method shows its failing only when the enemies come from one side, so it starts again.
    fn adopt(&mut self, _: &Scenario) -> bool {
        false
    }

    fn watch(&mut self, subject: Option<Subject>) -> bool {
        let before = std::mem::replace(&mut self.selected, subject.and_then(AgentId::of));
        self.selected.is_some() && self.selected != before
    }

    fn tick(&mut self, cue: Cue, recorder: &mut Recorder) {
        let Some(crowd) = &mut self.crowd else { return };
        let inputs: Vec<_> = match cue {
            Cue::User(inputs) => inputs.iter().filter_map(|&input| meaning(input, crowd)).collect(),
            Cue::Repeat(records) => records.iter().copied().filter_map(crowd::Input::of).collect(),
        };
        crowd.watch(self.selected.or(self.usual).as_slice());
        crowd.tick(&inputs, recorder);
    }

    fn end(&self, recorder: &mut Recorder) {
        if let Some(crowd) = &self.crowd {
            recorder.emit(|| crowd.end());
        }
    }
}

fn meaning(input: Input, crowd: &Crowd) -> Option<crowd::Input> {
    match input {
        Input::Drag(place) => Some(crowd::Input::Drag(place.point)),
        Input::Steer(direction) => Some(crowd::Input::Steer(direction)),
        Input::Release => None,
        Input::Tap(place) => {
            let distances =
                crowd.agents().iter().map(|it| (it.at.point.distance(place.point), it.id));
            Some(match distances.min_by(|a, b| a.0.total_cmp(&b.0)) {
                Some((distance, agent)) if distance < TAP_RANGE * crowd.settings().radius => {
                    crowd::Input::Remove(agent)
                }
                _ => crowd::Input::Add(place.point),
            })
        }
    }
}
