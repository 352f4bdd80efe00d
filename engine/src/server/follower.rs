//! The server's own copy of the player, which follows the path by a steering target.

use super::{SimulationEvent, Track};
use crate::trace::Tracer;

/// How far ahead the steering target is.
const LOOK_AHEAD: f64 = 2.0;

/// How a follower moves.
#[derive(Clone, Copy)]
pub(super) struct Steering {
    pub(super) stride: f64,
    pub(super) spacing: f64,
    /// A fault: look for the target from the path's start, not from where the follower is.
    pub(super) scan_from_start: bool,
}

/// Takes one step from `along` the track, and returns how far along that ends.
///
/// The step goes along the path and not straight at the target, which would cut through corners.
pub(super) fn follow(
    track: &Track,
    along: f64,
    steering: Steering,
    tracer: &mut impl Tracer,
) -> f64 {
    if along >= track.length() {
        return along;
    }
    let position = track.at(along);
    let scan_from = if steering.scan_from_start { 0.0 } else { along };
    let (target_along, target) = track
        .samples(steering.spacing)
        .skip_while(|&(sample, _)| sample < scan_from)
        .find(|(_, sample)| sample.point.distance(position.point) > LOOK_AHEAD)
        .unwrap_or((track.length(), track.at(track.length())));

    let along = target_along.max(along - steering.stride).min(along + steering.stride);
    tracer.emit(|| SimulationEvent::Steer {
        position: track.at(along),
        target,
        along,
        target_along,
    });
    along
}
