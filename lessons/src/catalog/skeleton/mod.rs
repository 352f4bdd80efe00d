//! The lesson `skeleton`: a walk by forward kinematics, and a reach by inverse kinematics.

mod faults;
mod guide;
mod settings;

use navtrace_engine::skeleton;
use navtrace_engine::skeleton::{SkeletonEvent, TICKS_PER_SECOND, Walker};
use navtrace_engine::trace::{Detail, Events, Record, Recorder, Scenario, Trace, Tracer, World};

use self::settings::{SECONDS, rig};
use crate::lesson::{
    BandSpec, Cue, Input, Lesson, Quiz, Refusal, Simulated, Simulation, Workshop, heavy, stages,
};
use crate::stages::skeleton::{BOARD, Chain, Figure, Halt, Reach, Walk};
use crate::text::Text;

pub static LESSON: Lesson = Lesson {
    name: "skeleton",
    title: Text::new("Skeleton", "뼈대"),
    guide: guide::GUIDE,
    settings: settings::ALL,
    faults: faults::ALL,
    actions: &[],
    stages: stages![Walk, Reach, Chain, Halt],
    board: BOARD,
    layers: &[&Figure],
    things: &[&Figure],
    show: &Figure,
    bands: &[BandSpec::of(Text::new("Walk and reach", "걷고 뻗기"), &[SkeletonEvent::KIND.Tick])],
    accepts: |_| false,
    record,
    check: faults::check,
    audit: heavy(navtrace_engine::skeleton::audit),
    tap: None,
    gesture: |_, _, _| {},
    advance: |_| {},
    simulation: Some(&Simulated {
        tick: SkeletonEvent::KIND.Tick,
        checkpoint: SkeletonEvent::KIND.Checkpoint,
        rate: TICKS_PER_SECOND as f64,
        seconds: &SECONDS,
        head_start: 6.0,
        window: 12.0,
        is_steered: false,
        open: |trace| Some(Box::new(Walker::new(rig(&trace.scenario)))),
    }),
    quiz: Quiz::AS_IT_IS,
    advisor: None,
    rivals: &[],
    attaches: |_| false,
};

/// A recording of more seconds than this is left to the worker.
const LIGHT_SECONDS: f64 = 30.0;

fn record(scenario: &Scenario, workshop: &mut Workshop) -> Result<Trace, Refusal> {
    let seconds = SECONDS.number(scenario);
    if seconds > LIGHT_SECONDS {
        workshop.need_heavy()?;
    }
    let detail = Detail { stage_budget: usize::MAX, ..Detail::default() };
    let (mut walker, mut recorder) =
        (Walker::new(rig(scenario)), workshop.recorder(Events::default(), detail));
    for _ in 0..(seconds * f64::from(TICKS_PER_SECOND)).round() as u32 {
        walker.tick(&[], &mut recorder);
    }
    recorder.emit(|| walker.end());
    let mut world = World::default();
    world.y_down = true;
    Ok(Trace::new(scenario.clone(), world, recorder.finish()))
}

impl Simulation for Walker {
    fn restore(&mut self, checkpoint: Record, scenario: &Scenario) -> bool {
        let Some(SkeletonEvent::Checkpoint { state }) = checkpoint.event() else { return false };
        *self = state;
        self.adopt(scenario)
    }

    fn adopt(&mut self, scenario: &Scenario) -> bool {
        self.set_rig(rig(scenario));
        true
    }

    fn tick(&mut self, cue: Cue, recorder: &mut Recorder) {
        let on_star = |input: &Input| match *input {
            Input::Drag(to) => Some(skeleton::Input::Drag(to.point)),
            Input::Release => Some(skeleton::Input::Release),
            Input::Tap(_) | Input::Steer(_) => None,
        };
        let inputs: Vec<_> = match cue {
            Cue::User(inputs) => inputs.iter().filter_map(on_star).collect(),
            Cue::Repeat(records) => {
                records.iter().copied().filter_map(skeleton::Input::of).collect()
            }
        };
        Walker::tick(self, &inputs, recorder);
    }

    fn end(&self, recorder: &mut Recorder) {
        recorder.emit(|| Walker::end(self));
    }
}
