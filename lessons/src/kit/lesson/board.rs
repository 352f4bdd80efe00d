//! What is on the stage whichever algorithm is at hand: the map, and all that lies on it.

use navtrace_engine::geometry::{Bounds, Place, Point};
use navtrace_engine::trace::Subject;

use super::{Advice, Handle, Landmark, Lead, Notice, Plot, Refusal, SpotId, View, Workshop};
use crate::scene::Sketch;

/// The map that a lesson plays on.
pub struct Board {
    /// What the stage shows when it shows everything.
    pub bounds: fn(&View) -> Bounds,
    /// Draws what seldom changes. The page keeps it for as long as the key stays the same.
    pub backdrop: fn(&View, &mut Sketch),
    pub backdrop_key: fn(&View) -> u64,
    /// What the step is about, for the camera to go to if it is too small to see.
    pub focus: fn(&View) -> Vec<Point>,
    /// The map's coordinates at a point of the stage.
    pub place_at: fn(&View, Point) -> Place,
    /// Where a point of the map is on the stage.
    pub on_stage: fn(&View, Point) -> Point,
}

impl Board {
    /// An empty one, seen from above.
    pub(crate) const FLAT: Self = Self {
        bounds: |view| view.trace.world.bounds(),
        backdrop: |_, _| {},
        backdrop_key: |_| 0,
        focus: |_| Vec::new(),
        place_at: |_, at| at.into(),
        on_stage: |_, point| point,
    };
}

/// Something that lies over every step.
pub trait Layer: Sync {
    fn draw(&self, view: &View, sketch: &mut Sketch);

    /// A few figures that stand over the stage.
    fn headline(&self, _view: &View) -> Vec<String> {
        Vec::new()
    }

    /// What the user should know that the sentence does not say.
    fn notices(&self, _view: &View) -> Vec<Notice> {
        Vec::new()
    }

    /// Where to find out more about this step, or about the thing that is `selected`.
    fn lead(&self, _view: &View, _selected: Option<Subject>) -> Option<Lead> {
        None
    }

    /// One that has any plots at some step has them at every step.
    fn plots(&self, _view: &View) -> Vec<Plot> {
        Vec::new()
    }

    /// The steps that the timeline should always mark, in order.
    fn landmarks(&self, _view: &View) -> Vec<(usize, Landmark)> {
        Vec::new()
    }

    /// What can be dragged.
    fn handles(&self, _view: &View) -> Vec<Handle> {
        Vec::new()
    }
}

/// One kind of thing that can be tapped. Of any other subject it says `None`.
pub trait Things: Sync {
    /// The one at a point, or within `reach` of it.
    fn pick(&self, view: &View, at: Point, reach: f64) -> Option<Subject>;

    /// The points that outline one: one for a spot, two for a line, more for an area.
    fn outline(&self, view: &View, subject: Subject) -> Option<Vec<Point>>;

    /// Why one is as it is at this step, in one sentence, and the step that says so.
    fn why(&self, _view: &View, _subject: Subject) -> Option<(String, usize)> {
        None
    }

    /// The steps that tell of one, if those are not just the events that concern it.
    fn story(&self, _view: &View, _subject: Subject) -> Option<Vec<(usize, bool)>> {
        None
    }
}

/// Finds what to change so that a run keeps a spot that it has lost. That may be heavy work.
pub type Advisor = fn(&View, SpotId, &Workshop) -> Result<Option<Advice>, Refusal>;

/// The thing at the least distance, if that is within `reach`.
pub(crate) fn nearest<T: Into<Subject>>(
    things: impl Iterator<Item = (T, f64)>,
    reach: f64,
) -> Option<Subject> {
    let within = things.filter(|&(_, distance)| distance <= reach);
    within.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(thing, _)| thing.into())
}
