//! The funnel: pulls a path taut through a list of portals.
//!
//! ```text
//!            left ●─────●  hold: outside the funnel
//!               ╱   ●      tighten: inside it
//!   apex ●────<
//!               ╲
//!           right ●
//!                   ●      cross: a left end beyond the right side, so the path bends at `right`
//! ```

use super::{FunnelEvent, Portal, PortalId, Side, WaypointId};
use crate::geometry::{Point, cross, on_segment, path_length};
use crate::trace::{Silent, Tracer};

/// The shortest path from `start` to `goal` through every portal in turn.
///
/// ```
/// use navtrace_engine::{Point, Portal, funnel};
///
/// let door = Portal { left: Point::new(5.0, 4.0), right: Point::new(5.0, 2.0) };
/// let (start, goal) = (Point::new(0.0, 0.0), Point::new(10.0, 0.0));
/// assert_eq!(funnel(start, &[door], goal), [start, door.right, goal]);
/// ```
pub fn funnel(start: Point, portals: &[Portal], goal: Point) -> Vec<Point> {
    pull([start, goal], portals, true, &mut Silent)
}

/// The far end of one side of the funnel, and the last portal that has it.
#[derive(Clone, Copy)]
struct Tip {
    point: Point,
    portal: usize,
}

/// [`funnel`], traced. Without `go_back` it has the fault of carrying on from where it crossed.
pub(super) fn pull(
    [start, goal]: [Point; 2],
    portals: &[Portal],
    go_back: bool,
    tracer: &mut impl Tracer,
) -> Vec<Point> {
    tracer.emit(|| FunnelEvent::Begin { portals: portals.len() as u32 });
    let mut path = Vec::new();
    extend(&mut path, start, tracer);
    let mut apex = start;
    let mut tips = [Tip { point: apex, portal: 0 }; 2];

    let mut index = 0;
    'scan: while index <= portals.len() {
        let ends = portals.get(index).copied().unwrap_or(Portal { left: goal, right: goal });
        let portal = PortalId(index as u32);
        let is_shut = tips.iter().all(|tip| tip.point == apex);
        if is_shut && on_segment(ends.into(), apex) {
            tracer.emit(|| FunnelEvent::Skip { portal });
            index += 1;
            continue;
        }
        tracer.emit(|| FunnelEvent::Portal { portal });

        for side in [Side::Right, Side::Left] {
            let point = ends.end(side);
            let (own, other) = (tips[side as usize], tips[side.other() as usize]);
            // With this sign, a positive cross product means "towards the other side".
            let inward = if side == Side::Right { 1.0 } else { -1.0 };
            let past_own = cross(apex, own.point, point);
            let past_other = cross(apex, other.point, point);

            if past_own * inward < 0.0 {
                tracer.emit(|| FunnelEvent::Hold { portal, side, point, cross: past_own });
            } else if is_shut || past_other * inward <= 0.0 {
                tips[side as usize] = Tip { point, portal: index };
                // Neighbouring portals share an end, and staying at it is no news.
                if point != own.point {
                    tracer.emit(|| FunnelEvent::Tighten { portal, side, point, cross: past_own });
                }
            } else {
                tracer.emit(|| FunnelEvent::Cross { portal, side, point, cross: past_other });
                apex = other.point;
                extend(&mut path, apex, tracer);
                tips = [other; 2];
                if go_back {
                    index = other.portal + 1;
                }
                tracer.emit(|| FunnelEvent::Restart { portal: PortalId(index as u32) });
                continue 'scan;
            }
        }
        index += 1;
    }

    extend(&mut path, goal, tracer);
    tracer.emit(|| FunnelEvent::Done { length: path_length(&path) });
    path
}

fn extend(path: &mut Vec<Point>, point: Point, tracer: &mut impl Tracer) {
    if path.last() != Some(&point) {
        tracer.emit(|| FunnelEvent::Apex { point, waypoint: WaypointId(path.len() as u32) });
        path.push(point);
    }
}
