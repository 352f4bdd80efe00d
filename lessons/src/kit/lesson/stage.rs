//! One algorithm, as a learner meets it.

use navtrace_engine::geometry::Point;
use navtrace_engine::trace::{Event, EventType, Family, Record};

use super::{Debuggee, Listing, Question, Table, View, Working};
use crate::scene::Sketch;
use crate::text::Text;

pub(super) const USUAL_CLOSENESS: f64 = 0.16;

/// The pseudocode, sentences, picture and questions of one family of events.
///
/// A stage is at hand from its first event until another stage's. It must cope with any trace that
/// could be read.
pub trait Stage {
    type Event: Event;

    const CODE: &[Listing] = &[];

    /// The events that are worth predicting.
    const DECISIONS: &[&EventType] = &[];

    /// The share of the stage that a step should fill at least.
    const CLOSENESS: f64 = USUAL_CLOSENESS;

    /// What the debugger asks, if the events are those of somebody's own program. They then get a
    /// sentence whichever fields they leave out.
    const DEBUGGEE: Option<&dyn Debuggee> = None;

    /// The part of its pseudocode that this run follows.
    fn code_in_use(_view: &View) -> &'static [Listing] {
        Self::CODE
    }

    /// What an event did and why, in one sentence. The view's step is the event's own.
    fn say(view: &View, event: Self::Event) -> String;

    /// How the numbers of its sentence come about.
    fn work(_view: &View, _event: Self::Event) -> Option<Working> {
        None
    }

    /// Draws the step. There is no event if it is one of the trace's own notes.
    fn draw(_view: &View, _event: Option<Self::Event>, _sketch: &mut Sketch) {}

    /// What the camera must keep in view, if that is not what the board would choose.
    fn focus(_view: &View) -> Option<Vec<Point>> {
        None
    }

    /// Its data structures at this step.
    fn tables(_view: &View) -> Vec<Table> {
        Vec::new()
    }

    /// Figures of the whole run, each with its name, to set beside another run's.
    fn totals(_view: &View) -> Vec<(Text, String)> {
        Vec::new()
    }

    /// What to ask about one of its decisions, if anything. The view is of the step before.
    fn ask(_view: &View, _decision: Self::Event) -> Option<Question> {
        None
    }
}

/// A lesson's stages, in order. [`stages!`] makes it.
pub struct Stages {
    pub(crate) list: &'static [AnyStage],
    /// The events that its traces may hold.
    pub events: &'static [Family],
}

macro_rules! stages {
    ($($stage:ty),+ $(,)?) => {
        $crate::lesson::Stages {
            list: &[$($crate::lesson::AnyStage::of::<$stage>()),+],
            events: &[$(
                <<$stage as $crate::lesson::Stage>::Event as navtrace_engine::trace::Event>::types
            ),+],
        }
    };
}
pub(crate) use stages;

/// A [`Stage`] that takes records, so that a list can hold stages of any type.
pub(crate) struct AnyStage {
    pub(crate) code: &'static [Listing],
    pub(crate) code_in_use: fn(&View) -> &'static [Listing],
    pub(crate) decisions: &'static [&'static EventType],
    pub(crate) say: fn(&View, Record) -> Option<String>,
    pub(crate) work: fn(&View, Record) -> Option<Working>,
    pub(crate) closeness: f64,
    pub(crate) debuggee: Option<&'static dyn Debuggee>,
    pub(crate) draw: fn(&View, &mut Sketch),
    pub(crate) focus: fn(&View) -> Option<Vec<Point>>,
    pub(crate) tables: fn(&View) -> Vec<Table>,
    pub(crate) totals: fn(&View) -> Vec<(Text, String)>,
    pub(crate) ask: fn(&View, Record) -> Option<Question>,
    owns: fn(&EventType) -> bool,
}

impl AnyStage {
    pub(crate) const fn of<S: Stage>() -> Self {
        Self {
            code: S::CODE,
            code_in_use: S::code_in_use,
            decisions: S::DECISIONS,
            say: |view, record| Some(S::say(view, record.event()?)),
            work: |view, record| S::work(view, record.event()?),
            closeness: S::CLOSENESS,
            debuggee: S::DEBUGGEE,
            draw: |view, sketch| S::draw(view, view.event(), sketch),
            focus: S::focus,
            tables: S::tables,
            totals: S::totals,
            ask: |view, record| S::ask(view, record.event()?),
            owns: S::Event::owns,
        }
    }
}

impl Stages {
    pub(crate) fn owner(&self, kind: &EventType) -> Option<&'static AnyStage> {
        self.list.iter().find(|stage| (stage.owns)(kind))
    }

    /// The program that they follow, if that is not one of our algorithms.
    pub fn debuggee(&self) -> Option<&'static dyn Debuggee> {
        self.list.iter().find_map(|stage| stage.debuggee)
    }

    /// The pseudocode of them all.
    pub fn code(&self) -> impl Iterator<Item = &'static Listing> + use<> {
        self.list.iter().flat_map(|stage| stage.code)
    }
}
