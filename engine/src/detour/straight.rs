//! Detour's `findStraightPath`: the funnel in single precision, with Detour's own tolerances.
//!
//! The lesson `funnel` explains the algorithm. It is written again here since a path must bend
//! exactly where the game's does, even where rounding decides.

use super::graph::Exit;
use crate::polymesh::{Vec3, nearest_from_above};

/// A start that is this near to the first portal is taken to be through it.
const ON_PORTAL: f32 = 0.001;

/// A point of the path, and how many portals are behind it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Corner {
    pub(super) at: Vec3,
    pub(super) passed: usize,
}

/// The corners from `start` to `goal`. Some may be [the same](is_same).
pub(super) fn pull(exits: &[Exit], [start, goal]: [Vec3; 2]) -> Vec<Corner> {
    let mut apex = Corner { at: start, passed: 0 };
    let (mut corners, mut sides) = (vec![apex], [apex; 2]);
    let is_through = |exit: &Exit| nearest_from_above(exit.portal, start).1 < ON_PORTAL * ON_PORTAL;
    let mut next = usize::from(exits.first().is_some_and(is_through));

    while next <= exits.len() && !exits.is_empty() {
        let portal = exits.get(next).map_or([goal; 2], |exit| exit.portal);
        next += 1;
        // The right side first, and then the left, for which every sign is the other way.
        for (own, other, inwards) in [(1, 0, 1.0), (0, 1, -1.0)] {
            let turn = |side: Corner| inwards * turn(apex.at, side.at, portal[own]);
            if turn(sides[own]) < 0.0 {
                continue;
            }
            if is_same(apex.at, sides[own].at) || turn(sides[other]) < 0.0 {
                sides[own] = Corner { at: portal[own], passed: next };
            } else {
                apex = sides[other];
                corners.push(apex);
                (sides, next) = ([apex; 2], apex.passed.max(1));
                break;
            }
        }
    }
    corners.push(Corner { at: goal, passed: exits.len() + 1 });
    corners
}

/// Positive if `c` is to the left of the line from `a` to `b`.
pub(super) fn turn(a: Vec3, b: Vec3, c: Vec3) -> f32 {
    (b.x - a.x) * (c.z - a.z) - (c.x - a.x) * (b.z - a.z)
}

pub(super) fn is_same(a: Vec3, b: Vec3) -> bool {
    a.distance_squared(b) < 1.0 / (16384.0 * 16384.0)
}
