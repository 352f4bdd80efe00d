//! What can be tapped: any spot of the level. Its regions and polygons have stories too.

use navtrace_engine::bake::{BakeEvent, BakeHistory, BakeState, Fate, PolygonId, RegionId, Spot};
use navtrace_engine::debug::story;
use navtrace_engine::geometry::Point;
use navtrace_engine::trace::Subject;

use super::spot::{Numbering, explain};
use crate::lesson::{Fact, SpotId, Things, View};
use crate::stages::ground;
use crate::stages::ground::Ground;

impl Fact for BakeHistory {
    fn gather(view: &View) -> Self {
        Self::new(view.trace)
    }
}

pub(crate) struct Spots;

impl Things for Spots {
    fn pick(&self, view: &View, at: Point, _: f64) -> Option<Subject> {
        let (_, place) = view.fact::<Ground>().hit(ground::lens(view), at)?;
        Some(numbering(view).id(place).into())
    }

    fn outline(&self, view: &View, subject: Subject) -> Option<Vec<Point>> {
        let BakeState { contours, polygons, .. } =
            view.fact::<BakeHistory>().pass(view.state::<BakeState>().passes);
        let region = contours
            .iter()
            .find(|(_, id, _)| Some(*id) == RegionId::of(subject))
            .map(|(.., ring)| ring);
        let polygon = polygons
            .iter()
            .find(|(id, ..)| Some(*id) == PolygonId::of(subject))
            .map(|(.., ring)| ring);
        let spot = SpotId::of(subject).and_then(|id| spot_of(view, id)).map(|spot| spot.place);
        Some(ground::lens(view).all(region.or(polygon).map_or(spot.as_slice(), |ring| ring)))
    }

    fn why(&self, view: &View, subject: Subject) -> Option<(String, usize)> {
        spot_of(view, SpotId::of(subject)?).map(|spot| (explain(view.lang, spot), spot.step))
    }

    /// A second bake numbers its regions and polygons afresh.
    fn story(&self, view: &View, subject: Subject) -> Option<Vec<(usize, bool)>> {
        let events = &view.trace.events;
        let begins = events.iter().filter(|record| record.is(BakeEvent::KIND.Begin));
        let begins: Vec<_> = begins.map(|record| record.step).collect();
        let pass = |step: usize| begins.partition_point(|&begin| begin <= step);
        let mut steps = story(events, subject);
        steps.retain(|&(step, _)| pass(step) == pass(view.step));
        Some(steps)
    }
}

fn numbering(view: &View) -> Numbering {
    Numbering(view.fact::<Ground>().extremes())
}

pub(crate) fn spot_of(view: &View, id: SpotId) -> Option<Spot> {
    let (numbering, history) = (numbering(view), view.fact::<BakeHistory>());
    let place = numbering.place(id);
    // An upright face is over no point of the ground, so the nearest surface is another one.
    let is_there = |spot: &Spot| spot.place.height_gap(place) <= numbering.blur();
    let upright = || {
        let (step, _) = *history.pass(1).steep.as_ref()?;
        Some(Spot { place, fate: Fate::TooSteep { slope: 91.0 }, step })
    };
    history.spot(place).filter(is_there).or_else(upright)
}
