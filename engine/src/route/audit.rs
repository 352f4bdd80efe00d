//! Holds what is said of a mesh, and how a query turns out, to the mesh itself.

use super::{PathEnd, RouteEvent, Status, Terrain, explain_no_route};
use crate::audit::{Audit, Statement, Tie, follows, holds};
use crate::geometry::Point;
use crate::trace::{Events, Recorder};

pub(crate) fn linking(audit: &mut Audit, terrain: &Terrain) {
    audit.hear(|said| match said.record.event() {
        Some(RouteEvent::Link { .. }) => {
            let mut linked = Events::default();
            linked.push(&RouteEvent::linked(&terrain.mesh));
            said.repeats(Tie::Counted, linked.get(0));
        }
        Some(RouteEvent::OffMesh { .. } | RouteEvent::Gap { .. }) => {
            let Some((ends, outcome)) = terrain.ends.zip(terrain.shortest()) else { return };
            let mut recorder = Recorder::default();
            _ = outcome.map_err(|why| explain_no_route(why, &terrain.mesh, ends, &mut recorder));
            let explanation = recorder.finish();
            // Of several gaps that are equally narrow, any may be shown.
            if let (Some(RouteEvent::Gap { from, to, distance, start_piece, goal_piece }), Some(RouteEvent::Gap { distance: least, start_piece: first, goal_piece: second, .. })) =
                (said.record.event(), explanation.of().next())
            {
                follows!(said, Measured; distance = least, start_piece = first, goal_piece = second);
                holds!(said, Measured; from, to => from.distance(to) <= least + said.slack && terrain.is_floor(from.into()) && terrain.is_floor(to.into()));
            } else {
                said.repeats(Tie::Measured, explanation.get(0));
            }
        }
        None => {}
    });
}

/// Judges the `end` of a lesson that finds one path, which its last stage gave as `found`.
pub(crate) fn end(
    audit: &mut Audit,
    terrain: Option<&Terrain>,
    found: Option<&[Point]>,
    judge: fn(&Terrain, &mut Statement, &'static str, &[Point]),
) {
    audit.hear(|said| {
        let Some(PathEnd::End { status, path }) = said.record.event() else { return };
        match terrain.filter(|_| !path.is_empty()) {
            Some(terrain) => judge(terrain, said, "path", &path),
            None => holds!(said, OnFloor; path => joins_the_ends(said, &path)),
        }
        judge_status(said, terrain, status, &path);
        repeat(said, path, found);
    });
}

/// A path may name a point twice over, and still be the same.
pub(crate) fn repeat(said: &mut Statement, path: Vec<Point>, found: Option<&[Point]>) {
    let distinct =
        |points: &[Point]| points.chunk_by(|a, b| a == b).map(|run| run[0]).collect::<Vec<_>>();
    let Some(found) = found.map(distinct) else { return };
    let given = distinct(&path);
    let is_same =
        given.len() == found.len() && given.iter().zip(&found).all(|(&a, &b)| said.is_near(a, b));
    follows!(said, Repeated; path = if is_same { path.clone() } else { found });
}

pub(crate) fn judge_status(
    said: &mut Statement,
    terrain: Option<&Terrain>,
    status: Status,
    path: &[Point],
) {
    let truth = match terrain {
        Some(terrain) => terrain.shortest().as_ref().map(Status::of),
        None => (!said.trace.world.portals.is_empty()).then_some(Status::Found),
    };
    follows!(said, Shortest; status = truth);
    holds!(said, Shortest; path => truth.map(|truth| (truth == Status::Found) != path.is_empty()));
}

fn joins_the_ends(said: &Statement, path: &[Point]) -> Option<bool> {
    let [start, goal] = said.trace.world.ends()?;
    Some(said.is_near(*path.first()?, start) && said.is_near(*path.last()?, goal))
}
