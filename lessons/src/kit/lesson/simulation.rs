//! What a lesson declares if it runs on for as long as the page is open.

use navtrace_engine::geometry::{Place, Point};
use navtrace_engine::trace::{EventType, Record, Recorder, Scenario, SettingValue, Subject, Trace};

use super::{Kind, Setting};

/// How the trace of a simulation is laid out, and how to carry it on.
pub struct Simulated {
    /// The type of event that opens each tick. Its field `tick` counts from 0.
    pub tick: &'static EventType,
    /// The type of event that saves the state as its tick began. The first tick has one, and one
    /// comes every few seconds.
    pub checkpoint: &'static EventType,
    /// Ticks in a second.
    pub rate: f64,
    /// The setting that says how many seconds [`Lesson::record`](super::Lesson::record) records.
    pub seconds: &'static Setting,
    /// The seconds that are recorded before a live run starts.
    pub head_start: f64,
    /// The seconds that a live run keeps, unless they take too much memory.
    pub window: f64,
    /// Whether it takes [`Input::Steer`].
    pub is_steered: bool,
    /// Makes ready to run in the world of a trace. [`Simulation::restore`] is called before a tick.
    pub open: fn(&Trace) -> Option<Box<dyn Simulation>>,
}

impl Simulated {
    /// Has `scenario` record for so many seconds, or as near to that as it may.
    pub fn set_seconds(&self, scenario: &mut Scenario, seconds: f64) {
        if let Kind::Number { min, max, .. } = self.seconds.kind {
            self.seconds.set(scenario, SettingValue::Number(seconds.ceil().clamp(min, max)));
        }
    }
}

/// A simulation under way. The same checkpoint, scenario and inputs must give the same ticks.
pub trait Simulation {
    /// Goes to the start of the tick that saved `checkpoint`, with `scenario` in force. Says whether
    /// it could.
    fn restore(&mut self, checkpoint: Record, scenario: &Scenario) -> bool;

    /// Takes other settings and faults from the next tick on. If it cannot, it stays as it is and
    /// says so, and the run starts again.
    fn adopt(&mut self, scenario: &Scenario) -> bool;

    /// Hears which thing is selected, which must outlast a `restore`. Says whether it records more
    /// of that thing now, so that the stretch on screen is worth recording again.
    fn watch(&mut self, _subject: Option<Subject>) -> bool {
        false
    }

    /// Runs one tick, and records the inputs that it takes as events.
    fn tick(&mut self, cue: Cue, recorder: &mut Recorder);

    /// Records the event `end`, as if the run stopped here.
    fn end(&self, recorder: &mut Recorder);
}

/// Where a tick gets its inputs.
#[derive(Clone, Copy)]
pub enum Cue<'a> {
    User(&'a [Input]),
    /// From among the events of the same tick, as it ran before or in the run beside this one.
    Repeat(&'a [Record<'a>]),
}

/// What the user did to a simulation, in the map's coordinates.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Tap(Place),
    /// Its one [`Handle`](super::Handle) was dragged here.
    Drag(Place),
    /// It was let go.
    Release,
    /// The keys W, A, S and D point this way until further notice. It is 1 long, or zero.
    Steer(Point),
}
