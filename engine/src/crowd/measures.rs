//! How well a crowd is doing.

use std::f64::consts::TAU;

use super::neighbours::PointGrid;
use super::{Checkpoint, CrowdEvent};
use crate::geometry::Point;
use crate::trace::Record;

/// Two agents overlap when they are more than this share of a diameter into each other.
pub const OVERLAP_TOLERANCE: f64 = 0.05;

/// The measures of one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Measures {
    /// How many pairs overlap.
    pub overlaps: u32,
    /// The share of agents that have just turned by more than a right angle.
    pub jitter: f64,
    /// The widest arc around the player with no agent in it, in degrees.
    pub empty_arc: f64,
    /// The distance that the average agent has walked.
    pub walked: f64,
}

impl Measures {
    pub(super) fn of(state: &Checkpoint, grid: &PointGrid) -> Self {
        let positions = state.agents.iter().map(|agent| agent.at.point);
        let too_near = 2.0 * state.radius * (1.0 - OVERLAP_TOLERANCE);
        let mut overlaps = 0;
        for (position, index) in positions.clone().zip(0..) {
            grid.within(position, too_near, |other| overlaps += u32::from(other > index));
        }
        Self {
            overlaps,
            jitter: f64::from(state.turned) / state.agents.len().max(1) as f64,
            empty_arc: widest_gap(state.player.point, positions).1.to_degrees(),
            walked: state.walked,
        }
    }

    /// The number and measures of the tick that `record` begins, without reading its long lists.
    pub fn of_tick(record: Record) -> Option<(u32, Self)> {
        if !record.is(CrowdEvent::KIND.Tick) {
            return None;
        }
        let number = |name| record.field(name)?.number();
        let measures = Self {
            overlaps: number("overlaps")? as u32,
            jitter: number("jitter")?,
            empty_arc: number("empty_arc")?,
            walked: number("walked")?,
        };
        Some((number("tick")? as u32, measures))
    }
}

/// The angle at which the widest empty arc around `centre` starts, and its width.
pub(super) fn widest_gap(centre: Point, points: impl Iterator<Item = Point>) -> (f64, f64) {
    let mut angles: Vec<f64> = points.map(|point| (point - centre).angle()).collect();
    angles.sort_unstable_by(f64::total_cmp);
    angles.extend(angles.first().map(|first| first + TAU));
    let gaps = angles.windows(2).map(|pair| (pair[0], pair[1] - pair[0]));
    gaps.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or((0.0, TAU))
}
