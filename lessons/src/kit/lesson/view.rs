//! One step of a run, and all that its lesson's stages, layers and things say of it together.

use navtrace_engine::debug::story;
use navtrace_engine::geometry::{Bounds, Place, Point};
use navtrace_engine::trace::{Event, EventType, Level, Record, Scenario, Subject, Trace};

use super::stage::USUAL_CLOSENESS;
use super::{
    Advice, AnyStage, Handle, Knowledge, Landmark, Layer, Lead, Lesson, Listing, Moment, Notice,
    Phase, Plot, Question, Refusal, SpotId, Table, Working, Workshop,
};
use crate::scene::{Camera, Sketch};
use crate::text::{Lang, Text};

/// All that a picture or a sentence depends on.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub lesson: &'static Lesson,
    pub trace: &'a Trace,
    pub knowledge: &'a Knowledge,
    pub phases: &'a [Phase],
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

/// What a stage asks of the view.
impl<'a> View<'a> {
    /// The event that led to this step.
    pub fn record(&self) -> Option<Record<'a>> {
        self.trace.events.at_step(self.step)
    }

    /// That event, if it is one of `E`.
    pub(crate) fn event<E: Event>(&self) -> Option<E> {
        self.record()?.event()
    }

    /// The last event of a type in the whole run, if it gives every field.
    pub(crate) fn last<E: Event>(&self, kind: &EventType) -> Option<E> {
        let events = Some(&self.trace.events).filter(|events| events.has(kind))?;
        events.iter().rfind(|record| record.is(kind)).filter(Record::is_complete)?.event()
    }

    /// The phase of the live show, and how much of it is over.
    pub fn phase(&self) -> Option<(&'a Phase, f64)> {
        self.moment.and_then(|Moment { phase, progress }| Some((self.phases.get(phase)?, progress)))
    }

    /// The latest event that a stage of the lesson owns.
    pub(crate) fn latest(&self) -> Option<Record<'a>> {
        self.trace.events.range(0..self.step).rfind(|record| !record.kind.is_note())
    }

    /// The latest event that is chiefly about a thing, as its sentence and its step.
    pub(crate) fn latest_word_on(&self, subject: Subject) -> Option<(String, usize)> {
        let latest = self.trace.events.range(0..self.step).rfind(|record| {
            record.kind.level < Level::Fine && record.subjects().next() == Some(subject)
        })?;
        Some((self.say(latest)?, latest.step))
    }
}

/// What the page asks of it.
impl View<'_> {
    pub fn bounds(&self) -> Bounds {
        (self.lesson.board.bounds)(self)
    }

    pub fn backdrop_key(&self) -> u64 {
        (self.lesson.board.backdrop_key)(self)
    }

    pub fn place_at(&self, at: Point) -> Place {
        (self.lesson.board.place_at)(self, at)
    }

    /// Draws this step over the backdrop.
    pub fn draw(&self, sketch: &mut Sketch) {
        if !(self.is_live && self.lesson.show.draw(self, sketch)) {
            self.stage().inspect(|stage| (stage.draw)(self, sketch));
        }
        self.lesson.layers.iter().for_each(|layer| layer.draw(self, sketch));
    }

    /// What the step is about, for the camera to go to if it is too small to see.
    pub fn focus(&self) -> Option<Bounds> {
        let own = self.stage().filter(|_| !self.is_live).and_then(|stage| (stage.focus)(self));
        let points = own.unwrap_or_else(|| (self.lesson.board.focus)(self));
        Some(Bounds::around(points)).filter(|bounds| !bounds.is_empty())
    }

    /// Where to look, having looked from `last`. `whole` shows everything.
    pub fn camera(&self, last: Camera, whole: Camera) -> Camera {
        /// The size, in pixels, under which the camera goes to a step, and to a whole live run.
        const LEAST: [f64; 2] = [70.0, 110.0];
        let closeness = self.stage().map_or(USUAL_CLOSENESS, |stage| stage.closeness);
        let share = if self.is_live { 0.0 } else { closeness * whole.size.x.min(whole.size.y) };
        last.following(whole, self.focus(), share.max(LEAST[usize::from(self.is_live)]))
    }

    /// This step's numbers, worked out.
    pub fn working(&self) -> Option<Working> {
        let record = self.record().filter(|record| record.is_complete() && !self.is_live)?;
        (self.lesson.stages.owner(record.kind)?.work)(self, record)
    }

    /// An event's sentence. It has none if that would have to make up numbers that were not given.
    pub fn say(&self, record: Record) -> Option<String> {
        let stage = self.lesson.stages.owner(record.kind);
        let stage = stage.filter(|stage| record.is_complete() || stage.debuggee.is_some())?;
        (stage.say)(&View { step: record.step, ..*self }, record)
    }

    /// The listing and the line that emit events of this type.
    pub fn line_of(&self, kind: &EventType) -> Option<(&'static Listing, usize)> {
        let mut listings = self.lesson.stages.list.iter().flat_map(|it| (it.code_in_use)(self));
        listings.find_map(|listing| {
            Some((listing, listing.lines.iter().position(|line| line.events.contains(&kind))?))
        })
    }

    /// The data structures of the stage at hand. At the end, they are those of the last stage.
    pub fn tables(&self) -> Vec<Table> {
        let mut so_far = self.trace.events.range(0..self.step.max(1));
        let latest = so_far.rfind(|record| record.kind.stage().is_some());
        let stage = latest.and_then(|record| self.lesson.stages.owner(record.kind));
        stage.map_or(Vec::new(), |stage| (stage.tables)(self))
    }

    /// The figures of the whole run, those of the result first.
    pub fn totals(&self) -> Vec<(Text, String)> {
        self.lesson.stages.list.iter().rev().flat_map(|stage| (stage.totals)(self)).collect()
    }

    /// What to ask about the next event, if it is a decision.
    pub(crate) fn question(&self) -> Option<Question> {
        let decision = self.trace.events.get(self.step)?;
        (self.lesson.stages.owner(decision.kind)?.ask)(self, decision)
    }

    pub fn headline(&self) -> Vec<String> {
        self.gather(|layer| layer.headline(self))
    }

    pub fn notices(&self) -> Vec<Notice> {
        self.gather(|layer| layer.notices(self))
    }

    pub fn lead(&self, selected: Option<Subject>) -> Option<Lead> {
        self.lesson.layers.iter().find_map(|layer| layer.lead(self, selected))
    }

    pub fn plots(&self) -> Vec<Plot> {
        self.gather(|layer| layer.plots(self))
    }

    pub fn landmarks(&self) -> Vec<(usize, Landmark)> {
        self.gather(|layer| layer.landmarks(self))
    }

    pub fn handles(&self) -> Vec<Handle> {
        self.gather(|layer| layer.handles(self))
    }

    pub fn pick(&self, at: Point, reach: f64) -> Option<Subject> {
        self.lesson.things.iter().find_map(|things| things.pick(self, at, reach))
    }

    pub fn outline(&self, subject: Subject) -> Vec<Point> {
        let own = self.lesson.things.iter().find_map(|things| things.outline(self, subject));
        own.unwrap_or_default()
    }

    pub fn why(&self, subject: Subject) -> Option<(String, usize)> {
        self.lesson.things.iter().find_map(|things| things.why(self, subject))
    }

    /// The steps that tell of a thing as it is at this step, each with whether it is the thing's own.
    pub fn story(&self, subject: Subject) -> Vec<(usize, bool)> {
        let own = self.lesson.things.iter().find_map(|things| things.story(self, subject));
        own.unwrap_or_else(|| story(&self.trace.events, subject))
    }

    pub fn advise(&self, spot: SpotId, workshop: &Workshop) -> Result<Option<Advice>, Refusal> {
        self.lesson.advisor.map_or(Ok(None), |advise| advise(self, spot, workshop))
    }

    fn stage(&self) -> Option<&'static AnyStage> {
        self.lesson.stages.owner(self.latest()?.kind)
    }

    fn gather<T>(&self, ask: impl Fn(&dyn Layer) -> Vec<T>) -> Vec<T> {
        self.lesson.layers.iter().flat_map(|&layer| ask(layer)).collect()
    }
}
