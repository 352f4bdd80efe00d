//! How a lesson shows a trace.

use std::ops::RangeInclusive;

use navtrace_engine::debug::story;
use navtrace_engine::geometry::{Bounds, Place, Point};
use navtrace_engine::trace::{Record, Scenario, Subject, Trace};

use super::{Advice, Plot, Refusal, SpotId, Workshop};
use crate::scene::Sketch;
use crate::teach::Question;
use crate::text::{Lang, Text};

/// Shows one trace, at one step at a time. It must cope with any trace that could be read.
pub trait Viewer {
    /// What the stage shows when it shows everything.
    fn bounds(&self) -> Bounds;

    fn seek(&mut self, trace: &Trace, step: usize);

    /// Hears that a simulation's trace has grown or been cut, and that only its first `unchanged`
    /// events are as they were. A `seek` follows before anything is shown.
    fn revise(&mut self, _trace: &Trace, _unchanged: usize) {}

    /// Draws what seldom changes. The page keeps it for as long as the key stays the same.
    fn backdrop(&self, view: &View, sketch: &mut Sketch);
    fn backdrop_key(&self, view: &View) -> u64;

    /// Draws this step over the backdrop.
    fn draw(&self, view: &View, sketch: &mut Sketch);

    /// What the step is about, for the camera to go to if it is too small to see.
    fn focus(&self, view: &View) -> Option<Bounds>;

    /// What an event did and why, in one sentence. It does not depend on the current step.
    fn narrate(&self, view: &View, record: Record) -> Option<String>;

    /// The sentence for step 0.
    fn introduce(&self, view: &View) -> String;

    /// The live show, in order. A simulation has none: its clock goes by its ticks.
    fn phases(&self) -> &[Phase];

    /// The sentence for a phase of the live show.
    fn caption(&self, view: &View, phase: usize) -> String;

    /// A few figures that stand over the stage.
    fn headline(&self, view: &View) -> Vec<String>;

    /// Figures of the whole run, each with its name, to set beside another run's.
    fn totals(&self, view: &View) -> Vec<(Text, String)>;

    /// What the user should know that the sentence does not say.
    fn notices(&self, _view: &View) -> Vec<Notice> {
        Vec::new()
    }

    /// The algorithm's data structures at this step.
    fn tables(&self, view: &View) -> Vec<Table>;

    /// The plots of the run. One that has any at some step has them at every step.
    fn plots(&self, _view: &View) -> Vec<Plot> {
        Vec::new()
    }

    /// The thing at a point, or within `reach` of it.
    fn pick(&self, view: &View, at: Point, reach: f64) -> Option<Subject>;

    /// The points that outline a thing: one for a spot, two for a line, more for an area.
    fn outline(&self, view: &View, subject: Subject) -> Vec<Point>;

    /// Why a thing is as it is at this step, in one sentence, and the step that says so.
    fn why(&self, _view: &View, _subject: Subject) -> Option<(String, usize)> {
        None
    }

    /// The steps that tell of a thing as it is at this step, each with whether it is the thing's own.
    fn story(&self, view: &View, subject: Subject) -> Vec<(usize, bool)> {
        story(&view.trace.events, subject)
    }

    /// What to change so that the run keeps a spot that it has lost. Finding out may be heavy work.
    fn advise(&self, _view: &View, _spot: SpotId, _: &Workshop) -> Result<Option<Advice>, Refusal> {
        Ok(None)
    }

    /// The step at which the run is most plainly wrong, if the lesson can tell.
    fn worst_step(&self, _trace: &Trace) -> Option<usize> {
        None
    }

    /// What to ask about one of its quiz's decisions, if anything. The view is of the step before.
    fn question(&self, _view: &View, _decision: Record) -> Option<Question> {
        None
    }

    /// The steps that the timeline should always mark, in order.
    fn landmarks(&self, _trace: &Trace) -> Vec<(usize, Landmark)> {
        Vec::new()
    }

    /// What can be dragged.
    fn handles(&self, _view: &View) -> Vec<Handle> {
        Vec::new()
    }

    /// The map's coordinates at a point of the stage.
    fn place_at(&self, _view: &View, at: Point) -> Place {
        at.into()
    }

    /// Where a point of the map is on the stage.
    fn on_stage(&self, _view: &View, point: Point) -> Point {
        point
    }
}

/// All that a picture depends on, besides the viewer's own state.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub trace: &'a Trace,
    /// Holds the settings that change the picture, which may be newer than the trace's.
    pub scenario: &'a Scenario,
    pub lang: Lang,
    pub step: usize,
    /// Where the live show is. In a replay, it is the moment that goes with the step.
    pub moment: Option<Moment>,
    pub is_live: bool,
    /// Whether a question is open, whose answer the picture must not give away.
    pub is_asking: bool,
}

impl<'a> View<'a> {
    /// The event that led to this step.
    pub fn record(&self) -> Option<Record<'a>> {
        self.trace.events.at_step(self.step)
    }
}

/// A part of the live show, during which the clock moves evenly through some steps.
#[derive(Clone, Debug, PartialEq)]
pub struct Phase {
    pub title: Text,
    pub seconds: f64,
    pub steps: RangeInclusive<usize>,
    /// Whether a page that has just opened starts here, so that something is already moving.
    pub is_opening: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    pub phase: usize,
    /// How much of the phase, or of a simulation's tick, is over, from 0 to 1.
    pub progress: f64,
}

/// A message between two parties, one above the timeline and one below.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landmark {
    /// One of a steady stream.
    Routine,
    Down,
    Up,
    Lost,
}

/// A point that can be dragged.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Handle {
    pub name: &'static str,
    pub at: Point,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    pub words: String,
    /// A step that shows it, and what to call the button that goes there.
    pub jump: Option<(usize, Text)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub title: Text,
    pub columns: &'static [Text],
    pub rows: Vec<Row>,
    /// How many rows there would be, were they all listed.
    pub total: usize,
}

impl Table {
    const MOST_ROWS: usize = 200;

    pub fn new(
        title: Text,
        columns: &'static [Text],
        rows: impl ExactSizeIterator<Item = Row>,
    ) -> Self {
        Self { title, columns, total: rows.len(), rows: rows.take(Self::MOST_ROWS).collect() }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// The thing on the stage that it stands for.
    pub subject: Subject,
    pub cells: Vec<String>,
    /// How far it is indented, in a tree.
    pub depth: usize,
}

impl Row {
    pub fn new(subject: impl Into<Subject>, cells: impl Into<Vec<String>>) -> Self {
        Self { subject: subject.into(), cells: cells.into(), depth: 0 }
    }
}
