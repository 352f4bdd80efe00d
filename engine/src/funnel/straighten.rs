//! Pull, check, and if the check fails, swap left and right and pull again.

use super::check::check_by_samples;
use super::pull::pull;
use super::{CheckEvent, Flaw, Portal, PortalEvent, check_exactly};
use crate::geometry::Point;
use crate::trace::Tracer;

/// Classic mistakes, each of which swaps one decision between the corridor and the path.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Faults {
    /// Read the cross product as on a map of the other handedness.
    pub mirrored: bool,
    /// Call the vertex with the lesser number left.
    pub mixed_portals: bool,
    /// After a bend, carry on instead of going back to it.
    pub no_restart: bool,
    /// Check by samples against the floor, not exactly against the portals.
    pub sampled_check: bool,
    /// Keep a path that failed its check, without a second try.
    pub no_retry: bool,
}

/// The straight path between two `ends` through `portals`, and its flaw if no pull passed.
///
/// `is_floor` is asked only under [`Faults::sampled_check`].
pub fn straighten<T: Tracer>(
    ends: [Point; 2],
    portals: &[Portal],
    is_floor: &dyn Fn(Point) -> bool,
    faults: Faults,
    tracer: &mut T,
) -> (Vec<Point>, Option<Flaw>) {
    let pull_and_check = |portals: &[Portal], tracer: &mut T| {
        let path = pull(ends, portals, !faults.no_restart, tracer);
        let verdict = if faults.sampled_check {
            check_by_samples(&path, is_floor, tracer)
        } else {
            check_exactly(&path, portals, tracer)
        };
        (path, verdict.err())
    };

    let (first, flaw) = pull_and_check(portals, tracer);
    let Some(Flaw { point, .. }) = flaw else {
        return (first, None);
    };
    if !faults.no_retry {
        tracer.emit(|| PortalEvent::FlipRetry { portals: portals.len() as u32 });
        let flipped: Vec<_> = portals.iter().map(|portal| portal.flipped()).collect();
        if let (second, None) = pull_and_check(&flipped, tracer) {
            return (second, None);
        }
    }
    tracer.emit(|| CheckEvent::KeepFirst { point });
    (first, flaw)
}
