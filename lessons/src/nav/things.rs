//! The things on the stage: which is under a finger, where each is, and why it is so.

use navtrace_engine::debug::{self, Direction, find};
use navtrace_engine::funnel::{PortalId, WaypointId};
use navtrace_engine::geometry::{Point, nearest_on_segment, triangle_holds};
use navtrace_engine::mesh::{Triangle, VertexId};
use navtrace_engine::polyanya::NodeId;
use navtrace_engine::recipe::CrateId;
use navtrace_engine::trace::{Level, Record, Subject, Value};

use super::ends::ceiling;
use super::{Frame, bends, stages};

pub(super) fn outline(
    frame @ Frame { view, atlas, facts, .. }: Frame,
    subject: Subject,
) -> Vec<Point> {
    let world = &view.trace.world;
    let numbered = || {
        if let Some(portal) = PortalId::of(subject) {
            let ends = atlas.portal(portal, false).map(|ends| vec![ends.left, ends.right]);
            ends.or_else(|| Some(vec![world.goal?.point]))
        } else if let Some(waypoint) = WaypointId::of(subject) {
            Some(vec![*bends::path(frame).get(waypoint.index())?])
        } else if let Some(obstacle) = CrateId::of(subject) {
            world.room.as_ref()?.obstacles.get(obstacle.index()).cloned()
        } else if let Some(node) = NodeId::of(subject) {
            Some(stages::polyanya::corners(atlas, world, facts.cones.get(node)?).to_vec())
        } else {
            Some(vec![atlas.point(VertexId::of(subject)?)])
        }
    };
    match subject {
        Subject::Triangle(triangle) => atlas.corners(triangle).to_vec(),
        Subject::Edge(edge) => atlas.ends(edge).to_vec(),
        Subject::Numbered(..) => numbered().unwrap_or_default(),
    }
}

/// The points that the camera should keep in view for an event.
pub(super) fn concerned(
    frame @ Frame { view, atlas, known, .. }: Frame,
    record: Record,
) -> Vec<Point> {
    let events = &view.trace.events;
    let is_exception =
        matches!(record.kind.stage(), Some("locate")) || record.kind.name == "check.fail";
    if record.kind.level == Level::Stage && !is_exception {
        let is_on_the_path = matches!(known.stage, "corridor" | "portals" | "funnel" | "check");
        return frame.facts.outcome.path.iter().copied().filter(|_| is_on_the_path).collect();
    }
    // The whole turn of the loop is framed, so that the camera holds still during it.
    let opens_turn = |other: &Record| other.kind.level <= Level::Iteration;
    let first = find(events, record.step + 1, Direction::Back, &opens_turn).unwrap_or(1);
    let after =
        find(events, record.step, Direction::Forward, &opens_turn).unwrap_or(events.len() + 1);
    let turn = events.range(first - 1..after - 1).filter(|other| other.kind.level < Level::Fine);

    let mut points: Vec<_> =
        known.path.path.last().copied().filter(|_| known.stage == "funnel").into_iter().collect();
    for (name, value) in turn.take(64).flat_map(|other| other.fields()) {
        match value {
            Value::Triangle(triangle) => {
                let real =
                    triangle.corners().into_iter().filter(|corner| corner.super_corner().is_none());
                points.extend(real.map(|corner| atlas.point(corner)));
            }
            Value::Point(point) if !matches!(name, "jitter" | "centre") => points.push(point),
            Value::Edge(edge) if edge.0.iter().any(|end| end.super_corner().is_some()) => {}
            other => points
                .extend(other.subject().map(|subject| outline(frame, subject)).unwrap_or_default()),
        }
    }
    points
}

pub(super) fn pick(
    frame @ Frame { view, atlas, facts, known, .. }: Frame,
    at: Point,
    reach: f64,
) -> Option<Subject> {
    fn nearest<T: Into<Subject>>(
        things: impl Iterator<Item = (T, f64)>,
        reach: f64,
    ) -> Option<Subject> {
        let within = things.filter(|&(_, distance)| distance <= reach);
        within.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(thing, _)| thing.into())
    }
    let to_segment = |ends| nearest_on_segment(ends, at).distance(at);

    let bends = (0..).map(WaypointId).zip(bends::shown(frame).iter().map(|bend| bend.distance(at)));
    let portals = (0..).map(PortalId).zip(atlas.portals.iter().take(known.path.portals));
    let portals = portals.map(|(id, &portal)| (id, to_segment(portal.into())));
    let vertices = (0..).map(VertexId).zip(atlas.vertices.iter().map(|vertex| vertex.distance(at)));
    let has_cones = view.record().is_none_or(|record| record.kind.name != "end");
    let intervals = known.cones.open.iter().chain(&known.cones.current).filter(|_| has_cones);
    let intervals =
        intervals.filter_map(|&node| Some((node, to_segment(facts.cones.get(node)?.interval))));

    let ceiling = ceiling(view.trace, view.scenario);
    let height = |triangle: &Triangle| atlas.height(*triangle).unwrap_or(0.0);
    let under = |triangle: &Triangle| {
        let corners = atlas.corners(*triangle);
        triangle_holds(corners, at) && height(triangle) <= ceiling
    };
    let standing =
        || known.mesh.triangles.iter().filter(under).max_by(|a, b| height(a).total_cmp(&height(b)));
    let gone = || known.mesh.cavity.iter().chain(&known.mesh.dropped).copied().find(under);

    // Triangles are small on a phone, so lines and points must leave them some room to be hit.
    nearest(bends, reach)
        .or_else(|| nearest(portals, 0.3 * reach))
        .or_else(|| nearest(intervals, 0.4 * reach))
        .or_else(|| {
            nearest(vertices.filter(|_| !frame.has_mesh() || frame.ends().is_none()), 0.3 * reach)
        })
        .or_else(|| standing().or_else(gone).map(Subject::from))
}

pub(super) fn story(
    frame @ Frame { view, facts, .. }: Frame,
    subject: Subject,
) -> Vec<(usize, bool)> {
    if let Some(waypoint) = WaypointId::of(subject) {
        return bends::tell(frame, waypoint);
    }
    let mut steps = debug::story(&view.trace.events, subject);
    // Both pulls go through the same portals, so the retry must stand between them.
    if let Some(retry) = facts.retry_step {
        let place = steps.partition_point(|&(step, _)| step <= retry);
        if place < steps.len() {
            steps.insert(place, (retry, false));
        }
    }
    steps
}

pub(super) fn why(frame @ Frame { view, .. }: Frame, subject: Subject) -> Option<(String, usize)> {
    if let Some(waypoint) = WaypointId::of(subject) {
        return bends::why(frame, waypoint);
    }
    let events = &view.trace.events;
    let so_far = || events.range(0..view.step).rev().filter(|record| record.concerns(subject));
    // Of the events that name a thing, only those that name it first are about it.
    let is_about = |record: &Record| {
        record.subjects().next() == Some(subject) && record.kind.level < Level::Fine
    };
    let made = PortalId::of(subject)
        .and_then(|_| so_far().find(|record| record.kind.name == "portals.add"));
    let latest = made.or_else(|| so_far().find(is_about)).filter(Record::is_complete)?;
    Some((stages::narrate(frame, latest)?, latest.step))
}
