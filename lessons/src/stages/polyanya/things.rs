//! What can be tapped: an open interval, or a bend of the finished path.

use navtrace_engine::atlas::Atlas;
use navtrace_engine::debug::cause;
use navtrace_engine::funnel::WaypointId;
use navtrace_engine::geometry::{Point, nearest_on_segment, path_length};
use navtrace_engine::polyanya::{ConeState, Cones, NodeId, PolyanyaEvent};
use navtrace_engine::trace::{Record, Subject};

use super::corners;
use crate::lesson::{Things, View, nearest};
use crate::stages::plan::Outcome;
use crate::stages::plan::tables::unrecorded;
use crate::text::num;

/// How far apart two sums of one length may be, as a share of it. A file's numbers are rounded.
const SAME_LENGTH: f64 = 1e-3;

pub(crate) struct Intervals;

impl Things for Intervals {
    fn pick(&self, view: &View, at: Point, reach: f64) -> Option<Subject> {
        let cones = view.fact::<Cones>();
        let ConeState { open, current, .. } = view.state();
        let is_drawn = view.record().is_none_or(|record| !record.kind.is_end());
        let distance = |node| Some(nearest_on_segment(cones.get(node)?.interval, at).distance(at));
        let nodes = open.iter().chain(current).filter(|_| is_drawn);
        nearest(nodes.filter_map(|&node| Some((node, distance(node)?))), 0.4 * reach)
    }

    fn outline(&self, view: &View, subject: Subject) -> Option<Vec<Point>> {
        let atlas = view.fact::<Atlas>();
        let cones = view.fact::<Cones>();
        Some(corners(atlas, &view.trace.world, cones.get(NodeId::of(subject)?)?).into())
    }
}

pub(crate) struct Turns;

impl Things for Turns {
    fn pick(&self, view: &View, at: Point, reach: f64) -> Option<Subject> {
        let outcome = view.fact::<Outcome>();
        view.record().filter(|it| it.is(PolyanyaEvent::KIND.Found) || it.kind.is_end())?;
        nearest((0..).map(WaypointId).zip(outcome.path.iter().map(|bend| bend.distance(at))), reach)
    }

    fn outline(&self, view: &View, subject: Subject) -> Option<Vec<Point>> {
        let outcome = view.fact::<Outcome>();
        Some(vec![*outcome.path.get(WaypointId::of(subject)?.index())?])
    }

    fn why(&self, view: &View, subject: Subject) -> Option<(String, usize)> {
        let made = origin(view, WaypointId::of(subject)?).filter(Record::is_complete);
        let Some(made) = made else { return Some(unrecorded(view)) };
        if let Some(PolyanyaEvent::Turn { g, .. }) = made.event() {
            let words = say!(
                view.lang,
                "This bend is here because the corner hid the way on, so the search turned at it, {g} from the start.",
                "모서리가 앞길을 가려서 탐색이 여기서 꺾었습니다. 시작점에서 {g} 거리입니다.",
                g = num(g),
            );
            return Some((words, made.step));
        }
        Some((view.say(made)?, made.step))
    }

    fn story(&self, view: &View, subject: Subject) -> Option<Vec<(usize, bool)>> {
        let made = origin(view, WaypointId::of(subject)?);
        let reason = made.and_then(|made| cause(&view.trace.events, made));
        let told = [reason.map(|it| (it.step, false)), made.map(|it| (it.step, true))];
        Some(told.into_iter().flatten().collect())
    }
}

/// The event that put a waypoint on the path.
fn origin<'a>(view: &View<'a>, waypoint: WaypointId) -> Option<Record<'a>> {
    let atlas = view.fact::<Atlas>();
    let outcome = view.fact::<Outcome>();
    let (events, path) = (&view.trace.events, &outcome.path);
    let (bend, way) = (*path.get(waypoint.index())?, path_length(&path[..=waypoint.index()]));
    // A corner may be turned at several times, each by a shorter way, and on several floors.
    events.iter().rfind(|record| match record.event() {
        Some(PolyanyaEvent::Begin { .. }) => waypoint.0 == 0,
        Some(PolyanyaEvent::Goal { .. }) => waypoint.index() + 1 == path.len(),
        Some(PolyanyaEvent::Turn { vertex, g }) => {
            atlas.point(vertex) == bend && (g - way).abs() <= SAME_LENGTH * way
        }
        _ => false,
    })
}
