//! Whole-number coordinates, in which `i_overlay` is exact.

use i_overlay::core::overlay::{IntOverlayOptions, Overlay};
use i_overlay::core::solver::Solver;
use i_overlay::i_float::int::point::IntPoint;

use crate::geometry::{Bounds, Point, Ring, cross};

pub(super) type Contour = Vec<IntPoint<i64>>;

/// The finest square lattice over an area whose every point is a pair of floats. Walls that do not
/// cross on it therefore do not cross as floats either.
#[derive(Clone, Copy)]
pub(super) struct Lattice {
    /// A power of two.
    pub(super) unit: f64,
}

impl Lattice {
    pub(super) fn over(Bounds { min, max }: Bounds) -> Self {
        let largest = [min.x, min.y, max.x, max.y].into_iter().map(f64::abs).fold(0.0, f64::max);
        Self { unit: largest.next_up() - largest }
    }

    pub(super) fn round(self, point: Point) -> IntPoint<i64> {
        IntPoint::new((point.x / self.unit).round() as i64, (point.y / self.unit).round() as i64)
    }

    pub(super) fn contour(self, ring: &[Point]) -> Contour {
        ring.iter().map(|&point| self.round(point)).collect()
    }

    pub(super) fn rings(self, shapes: Vec<Vec<Contour>>) -> Vec<Ring> {
        let point = |at: IntPoint<i64>| Point::new(at.x as f64, at.y as f64) * self.unit;
        shapes.into_iter().flatten().map(|ring| ring.into_iter().map(point).collect()).collect()
    }
}

/// An overlay that keeps a corner in the middle of a straight wall: another wall may touch there.
pub(super) fn new_overlay() -> Overlay<i64> {
    Overlay::new_custom(0, IntOverlayOptions::keep_all_points(), Solver::default())
}

/// Drops each corner at which a wall goes straight on and touches no other.
pub(super) fn straighten(rings: &mut [Ring]) {
    let key = |point: &Point| [point.x, point.y].map(f64::to_bits);
    let mut corners: Vec<_> = rings.iter().flatten().map(key).collect();
    corners.sort_unstable();
    let shared: Vec<_> =
        corners.windows(2).filter(|two| two[0] == two[1]).map(|two| two[0]).collect();
    for ring in rings {
        let needed = bends(ring).filter(|&[before, corner, after]| {
            cross(before, corner, after) != 0.0 || shared.binary_search(&key(&corner)).is_ok()
        });
        *ring = needed.map(|[_, corner, _]| corner).collect();
    }
}

/// Each corner of a ring, between the one before and the one after.
pub(super) fn bends(ring: &[Point]) -> impl Iterator<Item = [Point; 3]> + '_ {
    let count = ring.len();
    (0..count).map(move |at| [at + count - 1, at, at + 1].map(|index| ring[index % count]))
}
