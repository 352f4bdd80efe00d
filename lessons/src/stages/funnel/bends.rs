//! Why a path bends where it does: the cross that made each waypoint.

use std::ops::Range;

use navtrace_engine::debug::{cause, story};
use navtrace_engine::funnel::{FunnelEvent, PathState, WaypointId};
use navtrace_engine::geometry::Point;
use navtrace_engine::trace::{Record, Subject};

use super::portals::side_name;
use super::{end_name, retry_step};
use crate::lesson::{Things, View, nearest};
use crate::stages::plan::tables::unrecorded;

pub(crate) struct Bends;

impl Things for Bends {
    fn pick(&self, view: &View, at: Point, reach: f64) -> Option<Subject> {
        let pull = view.state::<PathState>();
        nearest((0..).map(WaypointId).zip(pull.path.iter().map(|bend| bend.distance(at))), reach)
    }

    fn outline(&self, view: &View, subject: Subject) -> Option<Vec<Point>> {
        let pull = view.state::<PathState>();
        Some(vec![*pull.path.get(WaypointId::of(subject)?.index())?])
    }

    fn why(&self, view: &View, subject: Subject) -> Option<(String, usize)> {
        let lang = view.lang;
        let Some(made) = origin(view, WaypointId::of(subject)?) else {
            return Some(unrecorded(view));
        };
        let events = &view.trace.events;
        if let Some(reason) = cause(events, made).filter(Record::is_complete)
            && let Some(FunnelEvent::Cross { portal, side, .. }) = reason.event()
        {
            let end = end_name(view, portal, side);
            let other = side_name(side.other(), lang);
            let words = say!(
                lang,
                "This bend is here because {end} crossed the {other} side.",
                "{end}[이/가] {other} 변을 넘어갔기 때문에 여기서 꺾였습니다.",
            );
            return Some((words, reason.step));
        }
        Some((view.say(made)?, made.step))
    }

    fn story(&self, view: &View, subject: Subject) -> Option<Vec<(usize, bool)>> {
        let shown = WaypointId::of(subject).map(|_| shown_pull(view))?;
        let mut steps = story(&view.trace.events, subject);
        steps.retain(|(step, _)| shown.contains(step));
        Some(steps)
    }
}

/// The steps of the pull whose path is on the stage. A retry numbers its waypoints afresh.
fn shown_pull(view: &View) -> Range<usize> {
    let pull = view.state::<PathState>();
    match retry_step(view) {
        Some(retry) if pull.flipped => retry..usize::MAX,
        Some(retry) => 0..retry,
        None => 0..view.trace.events.len() + 1,
    }
}

/// The event that put a waypoint on the path.
fn origin<'a>(view: &View<'a>, waypoint: WaypointId) -> Option<Record<'a>> {
    let pull = view.state::<PathState>();
    let (bend, shown) = (*pull.path.get(waypoint.index())?, shown_pull(view));
    let apex = FunnelEvent::Apex { point: bend, waypoint };
    let mut so_far = view.trace.events.range(shown.start..view.step.min(shown.end));
    so_far.rfind(|record| record.event().as_ref() == Some(&apex))
}
