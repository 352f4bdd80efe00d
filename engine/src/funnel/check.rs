//! Is a path the shortest one through its portals?
//!
//! Staying on the floor proves little: a path pulled through mirrored portals does, and is four
//! times too long.

use super::{Portal, PortalId, WaypointId};
use crate::geometry::{Point, cross, nearest_on_segment, segments_meet};
use crate::trace::{Tracer, events, words};

words! {
    /// What is wrong with a path.
    #[cfg_attr(not(feature = "internals"), non_exhaustive)]
    pub enum FlawKind {
        /// It does not meet this portal in its turn.
        MissesPortal = "misses_portal",
        /// A portal points into the turn, so sliding the bend along it would shorten the path.
        Slack = "slack",
        /// No portal points out of the turn, so there is no corner to go round.
        NeedlessBend = "needless_bend",
        /// A sample of it is not on the floor.
        OffFloor = "off_floor",
    }
}

/// The first place at which a path goes wrong.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flaw {
    /// What is wrong.
    pub kind: FlawKind,
    /// Where.
    pub point: Point,
    /// The portal that shows it, if one does.
    pub portal: Option<PortalId>,
}

events! {
    /// What the check finds.
    #[cfg_attr(not(feature = "internals"), non_exhaustive)]
    pub enum CheckEvent {
        /// The check begins.
        Begin("check.begin", Stage) {
            /// How many samples each leg gets, or 0 for the exact check.
            samples: u32,
        },
        /// The path meets a portal in its turn.
        Meets("check.meets", Iteration) {
            /// The portal.
            portal: PortalId,
            /// The leg that meets it, counted from 0.
            leg: u32,
        },
        /// A bend is taut: no portal at it points into the turn.
        Taut("check.taut", Iteration) {
            /// The bend.
            waypoint: WaypointId,
            /// Where it is.
            point: Point,
        },
        /// Every sample of a leg is on the floor.
        Sampled("check.sampled", Iteration) {
            /// The leg, counted from 0.
            leg: u32,
        },
        /// The path passes.
        Pass("check.pass", Stage) {
            /// How many bends it has.
            bends: u32,
        },
        /// The path fails.
        Fail("check.fail", Stage) {
            /// Why.
            flaw: FlawKind,
            /// Where.
            point: Point,
            /// The portal that shows it.
            portal: Option<PortalId>,
        },
        /// No pull passed, so the first path is kept, with its flaw marked.
        KeepFirst("check.keep_first", Stage, because = CheckEvent::KIND.Fail) {
            /// Where the first path goes wrong.
            point: Point,
        },
    }
}

/// Passes only the shortest path through `portals`. Which end of a portal is called left does not
/// matter to it.
pub fn check_exactly(
    path: &[Point],
    portals: &[Portal],
    tracer: &mut impl Tracer,
) -> Result<(), Flaw> {
    tracer.emit(|| CheckEvent::Begin { samples: 0 });
    let verdict = meet_in_order(path, portals, tracer)
        .and_then(|legs| bends_are_taut(path, portals, &legs, tracer));
    conclude(path, verdict, tracer)
}

/// The tempting check, which only asks whether some points of each leg are on the floor.
pub(super) fn check_by_samples(
    path: &[Point],
    is_floor: &dyn Fn(Point) -> bool,
    tracer: &mut impl Tracer,
) -> Result<(), Flaw> {
    const SAMPLES: u32 = 15;
    tracer.emit(|| CheckEvent::Begin { samples: SAMPLES });
    let verdict = path.windows(2).zip(0..).try_for_each(|(ends, leg)| {
        let sample = |n| ends[0].lerp(ends[1], f64::from(n) / f64::from(SAMPLES + 1));
        if let Some(point) = (1..=SAMPLES).map(sample).find(|&point| !is_floor(point)) {
            return Err(Flaw { kind: FlawKind::OffFloor, point, portal: None });
        }
        tracer.emit(|| CheckEvent::Sampled { leg });
        Ok(())
    });
    conclude(path, verdict, tracer)
}

/// The first leg that meets each portal, never going back.
fn meet_in_order(
    path: &[Point],
    portals: &[Portal],
    tracer: &mut impl Tracer,
) -> Result<Vec<usize>, Flaw> {
    // A path of one point has one leg, of no length.
    let leg_count = path.len().saturating_sub(1).max(path.len().min(1));
    let leg_at = |leg: usize| [path[leg], path[(leg + 1).min(path.len() - 1)]];

    let mut legs: Vec<usize> = Vec::with_capacity(portals.len());
    for (&ends, portal) in portals.iter().zip((0..).map(PortalId)) {
        let first = legs.last().copied().unwrap_or(0);
        let meets = |&leg: &usize| segments_meet(leg_at(leg), ends.into());
        let Some(leg) = (first..leg_count).find(meets) else {
            let middle = ends.left.lerp(ends.right, 0.5);
            let passing = (first..leg_count).map(|leg| nearest_on_segment(leg_at(leg), middle));
            let passing = passing.min_by(|a, b| a.distance(middle).total_cmp(&b.distance(middle)));
            let point = passing.unwrap_or(middle);
            return Err(Flaw { kind: FlawKind::MissesPortal, point, portal: Some(portal) });
        };
        tracer.emit(|| CheckEvent::Meets { portal, leg: leg as u32 });
        legs.push(leg);
    }
    Ok(legs)
}

/// ```text
///        ╲ │ ╱   portals that point out of the turn hold the bend in place
///          ●
///        ╱ ┊ ╲   one that points into it would let the bend slide
///   before     after
/// ```
fn bends_are_taut(
    path: &[Point],
    portals: &[Portal],
    legs: &[usize],
    tracer: &mut impl Tracer,
) -> Result<(), Flaw> {
    for (&[before, point, after], leg_in) in path.array_windows().zip(0..) {
        let turn = cross(point, before, after).signum();
        let is_straight = cross(point, before, after) == 0.0;
        let mut is_held = false;

        // On stacked floors, a portal far along the corridor can end at the same spot.
        let nearby = legs.partition_point(|&leg| leg < leg_in)
            ..legs.partition_point(|&leg| leg <= leg_in + 1);
        for index in nearby {
            let far = match portals[index] {
                Portal { left, right } if left == point => right,
                Portal { left, right } if right == point => left,
                _ => continue,
            };
            let inward = (cross(point, before, far) * turn).min(cross(point, far, after) * turn);
            if inward > 0.0 {
                let portal = Some(PortalId(index as u32));
                return Err(Flaw { kind: FlawKind::Slack, point, portal });
            }
            is_held |= inward < 0.0 || far == point;
        }
        if is_straight || !is_held {
            return Err(Flaw { kind: FlawKind::NeedlessBend, point, portal: None });
        }
        tracer.emit(|| CheckEvent::Taut { waypoint: WaypointId(leg_in as u32 + 1), point });
    }
    Ok(())
}

fn conclude(
    path: &[Point],
    verdict: Result<(), Flaw>,
    tracer: &mut impl Tracer,
) -> Result<(), Flaw> {
    tracer.emit(|| match verdict {
        Ok(()) => CheckEvent::Pass { bends: path.len().saturating_sub(2) as u32 },
        Err(Flaw { kind, point, portal }) => CheckEvent::Fail { flaw: kind, point, portal },
    });
    verdict
}
