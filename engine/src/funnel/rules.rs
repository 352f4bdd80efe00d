//! The rules of portals, the funnel and its check.

use super::{CheckEvent, FunnelEvent, PathState, Portal, PortalEvent, Side, check_exactly};
use crate::atlas::Atlas;
use crate::geometry::{Bounds, BoxIndex, Point, cross};
use crate::rules::{Findings, Rule};
use crate::trace::{Silent, State, Trace, TraceEvent, Value};

pub(crate) fn check(trace: &Trace, atlas: &Atlas, findings: &mut Findings) {
    // A portal that was not given both its ends holds nothing to a rule.
    if !atlas.portals.iter().all(|portal| middle(*portal).is_finite()) {
        return;
    }
    let gives = |kind| trace.events.has(kind);
    let corners = atlas.portals.iter().flat_map(|portal| [portal.left, portal.right]);
    let corners: Vec<_> = corners.chain(trace.world.ends().into_iter().flatten()).collect();
    let judge = Judge {
        index: BoxIndex::new(corners.iter().map(|&corner| Bounds::around([corner]))),
        corners,
        atlas,
        ends: trace.world.ends(),
        knows_sides: gives(FunnelEvent::KIND.Apex)
            && gives(FunnelEvent::KIND.Tighten)
            && trace
                .events
                .iter()
                .all(|record| !record.is(FunnelEvent::KIND.Tighten) || record.is_complete()),
    };

    let mut state = PathState::new(&trace.world);
    // The portal whose end is the apex.
    let mut apex_portal = None;
    let mut is_whole = true;
    for record in trace.events.iter() {
        is_whole &= !matches!(record.event(), Some(TraceEvent::Gap { .. }));
        is_whole |= matches!(record.event(), Some(FunnelEvent::Begin { .. }));
        is_whole &=
            record.gives("point") || !matches!(record.event(), Some(FunnelEvent::Apex { .. }));
        let mut report = |rule, place: Option<Point>| {
            place.into_iter().for_each(|place| findings.report(record.step, rule, place));
        };
        match record.event().filter(|_| record.is_complete()) {
            Some(FunnelEvent::Restart { portal }) => {
                let skipped = judge.skipped(&state, apex_portal, portal.index());
                report(Rule::RestartAtApex, skipped.map(middle));
            }
            Some(event) => {
                report(Rule::FunnelNarrows, judge.wrong_move(&state, &event));
                if let FunnelEvent::Cross { side, .. } = event {
                    apex_portal = state.sides[side.other() as usize].map(|(_, id)| id.index());
                }
            }
            None => {}
        }
        if let Some(PortalEvent::Add { left, right, triangle, .. }) = record.event() {
            let eye = atlas.corners(triangle).into_iter().max_by(|a, b| {
                cross(right, left, *a).abs().total_cmp(&cross(right, left, *b).abs())
            });
            let is_swapped = eye.is_some_and(|eye| cross(eye, right, left) < 0.0);
            report(Rule::LeftIsLeft, is_swapped.then(|| middle(Portal { left, right })));
        }
        if let Some(FunnelEvent::Apex { point, .. }) = record.event() {
            let is_judged = point.is_finite() && judge.ends.is_some() && !atlas.portals.is_empty();
            report(
                Rule::BendAtCorner,
                (is_judged && judge.corner_at(point).is_none()).then_some(point),
            );
        }
        if let Some(CheckEvent::Pass { .. }) = record.event() {
            report(Rule::HonestCheck, judge.flaw(&state.path));
        }
        if record.kind.is_end() {
            let given = points(record.field("path"));
            report(Rule::TautPath, judge.flaw(given.as_deref().unwrap_or(&state.path)));
        }
        state.apply(record);
        // What is left of a pull with a hole in it is no path.
        if !is_whole {
            state.path.clear();
        }
    }
}

fn middle(portal: Portal) -> Point {
    portal.left.lerp(portal.right, 0.5)
}

fn points(value: Option<Value>) -> Option<Vec<Point>> {
    let Value::List(items) = value? else { return None };
    let point = |item| if let Value::Point(point) = item { Some(point) } else { None };
    items.into_iter().map(point).collect()
}

struct Judge<'a> {
    atlas: &'a Atlas,
    ends: Option<[Point; 2]>,
    /// The ends of every portal, and of the path.
    corners: Vec<Point>,
    index: BoxIndex,
    /// Whether the trace says enough to follow the funnel's sides.
    knows_sides: bool,
}

impl Judge<'_> {
    /// The portal end or path end that a number rounded for printing stands for.
    fn corner_at(&self, point: Point) -> Option<Point> {
        let reach = 1e-4 * self.atlas.bounds.extent();
        let near = self.index.near(Bounds::around([point]).grown(reach));
        let near = near.into_iter().map(|corner| self.corners[corner as usize]);
        let nearest = near.min_by(|a, b| a.distance(point).total_cmp(&b.distance(point)));
        nearest.filter(|near| near.distance(point) <= reach)
    }

    /// The point of a tighten, hold or cross that should have been one of the others.
    fn wrong_move(&self, state: &PathState, event: &FunnelEvent) -> Option<Point> {
        let (FunnelEvent::Tighten { side, point, .. }
        | FunnelEvent::Hold { side, point, .. }
        | FunnelEvent::Cross { side, point, .. }) = *event
        else {
            return None;
        };
        let apex = *state.path.last().filter(|_| self.knows_sides)?;
        let inward = if side == Side::Right { 1.0 } else { -1.0 };
        // Funnels differ in how they break ties, so a point in line with a side may go either way.
        let past = |side: Side| {
            let (tip, _) = state.sides[side as usize]?;
            let offset = cross(apex, tip, point) * inward / apex.distance(tip);
            (offset.abs() > 1e-4 * self.atlas.bounds.extent()).then_some(offset > 0.0)
        };
        let (is_inside, has_crossed) = (past(side), past(side.other()));
        let is_wrong = match event {
            FunnelEvent::Hold { .. } => is_inside == Some(true),
            FunnelEvent::Cross { .. } => has_crossed == Some(false),
            _ => is_inside == Some(false) || (is_inside.is_some() && has_crossed == Some(true)),
        };
        is_wrong.then_some(point)
    }

    /// A portal between the apex and the one that the scan resumes at.
    fn skipped(
        &self,
        state: &PathState,
        apex_portal: Option<usize>,
        resumed: usize,
    ) -> Option<Portal> {
        let apex = self.corner_at(*state.path.last()?)?;
        let between = self.atlas.portals.get(apex_portal?.saturating_add(1)..resumed)?;
        between.iter().copied().find(|portal| portal.left != apex && portal.right != apex)
    }

    fn flaw(&self, path: &[Point]) -> Option<Point> {
        if path.is_empty() || self.atlas.portals.is_empty() {
            return None;
        }
        let mut path: Vec<_> =
            path.iter().map(|&point| self.corner_at(point).unwrap_or(point)).collect();
        path.dedup();
        let reached = [path[0], path[path.len() - 1]];
        let mut wanted = self.ends.into_iter().flatten().zip(reached);
        let missed = wanted.find(|(end, reached)| end != reached).map(|(end, _)| end);
        missed
            .or(check_exactly(&path, &self.atlas.portals, &mut Silent).err().map(|flaw| flaw.point))
    }
}
