//! Why a path bends where it does: the funnel's cross, or Polyanya's turn.

use std::ops::Range;

use navtrace_engine::debug::{cause, story};
use navtrace_engine::funnel::{FunnelEvent, WaypointId};
use navtrace_engine::geometry::{Point, path_length};
use navtrace_engine::polyanya::PolyanyaEvent;
use navtrace_engine::trace::{Record, Value};

use super::{Frame, stages};
use crate::text::num;

/// How far apart two sums of one length may be, as a share of it. A file's numbers are rounded.
const SAME_LENGTH: f64 = 1e-3;

fn is_by_cones(frame: Frame) -> bool {
    frame.view.trace.events.types().iter().any(|kind| kind.stage() == Some("polyanya"))
}

/// The points that waypoints are numbered along.
pub(super) fn path<'a>(frame @ Frame { facts, known, .. }: Frame<'a>) -> &'a [Point] {
    if is_by_cones(frame) { &facts.outcome.path } else { &known.path.path }
}

/// Those of them that are on the stage. Polyanya's path is, once the search is over.
pub(super) fn shown<'a>(frame @ Frame { view, .. }: Frame<'a>) -> &'a [Point] {
    let is_over = view.record().is_some_and(|it| matches!(it.kind.name, "polyanya.found" | "end"));
    if is_over || !is_by_cones(frame) { path(frame) } else { &[] }
}

/// The steps of the pull whose path is on the stage. A retry numbers its waypoints afresh.
fn pull(Frame { view, facts, known, .. }: Frame) -> Range<usize> {
    match facts.retry_step {
        Some(retry) if known.path.flipped => retry..usize::MAX,
        Some(retry) => 0..retry,
        None => 0..view.trace.events.len() + 1,
    }
}

/// The event that put a waypoint on the path.
fn origin<'a>(
    frame @ Frame { view, atlas, .. }: Frame<'a>,
    waypoint: WaypointId,
) -> Option<Record<'a>> {
    let (events, path) = (&view.trace.events, path(frame));
    let (bend, way) = (*path.get(waypoint.index())?, path_length(&path[..=waypoint.index()]));
    if !is_by_cones(frame) {
        let pull = pull(frame);
        return events.range(pull.start..view.step.min(pull.end)).rfind(|record| {
            record.kind.name == "funnel.apex"
                && record.concerns(waypoint.into())
                && record.field("point") == Some(Value::Point(bend))
        });
    }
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

pub(super) fn tell(frame @ Frame { view, .. }: Frame, waypoint: WaypointId) -> Vec<(usize, bool)> {
    let events = &view.trace.events;
    if !is_by_cones(frame) {
        let (mut steps, pull) = (story(events, waypoint.into()), pull(frame));
        steps.retain(|(step, _)| pull.contains(step));
        return steps;
    }
    let made = origin(frame, waypoint);
    let reason = made.and_then(|made| cause(events, made)).map(|reason| (reason.step, false));
    reason.into_iter().chain(made.map(|made| (made.step, true))).collect()
}

pub(super) fn why(
    frame @ Frame { view, lang, .. }: Frame,
    waypoint: WaypointId,
) -> Option<(String, usize)> {
    let events = &view.trace.events;
    let Some(made) = origin(frame, waypoint).filter(Record::is_complete) else {
        let words = lang.pick(
            "The step that put this point on the path is not in the trace.",
            "이 점을 길에 넣은 스텝은 트레이스에 없습니다.",
        );
        return Some((words.to_owned(), view.step));
    };
    if let Some(PolyanyaEvent::Turn { g, .. }) = made.event() {
        let words = say!(
            lang,
            "This bend is here because the corner hid the way on, so the search turned at it, {g} from the start.",
            "모서리가 앞길을 가려서 탐색이 여기서 꺾었습니다. 시작점에서 {g} 거리입니다.",
            g = num(g),
        );
        return Some((words, made.step));
    }
    if let Some(reason) = cause(events, made).filter(Record::is_complete)
        && let Some(FunnelEvent::Cross { portal, side, .. }) = reason.event()
    {
        let end = stages::funnel::end_name(frame, portal, side);
        let other = stages::portals::side_name(side.other(), lang);
        let words = say!(
            lang,
            "This bend is here because {end} crossed the {other} side.",
            "{end}[이/가] {other} 변을 넘어갔기 때문에 여기서 꺾였습니다.",
        );
        return Some((words, reason.step));
    }
    Some((stages::narrate(frame, made)?, made.step))
}
