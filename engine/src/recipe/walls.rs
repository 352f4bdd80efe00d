//! The true walls, against which a sampled mesh is probed and judged.

use crate::geometry::{Bounds, BoxIndex, Point, Ring, centroid, cross, ring_edges};

/// A point computed on a slanted wall misses it by rounding. Within this share of the map's extent
/// it still counts as on the wall.
const ROUNDING: f64 = 1e-9;

/// Walls with the floor on their left.
#[derive(Clone, Debug)]
pub struct Walls {
    segments: Vec<[Point; 2]>,
    index: BoxIndex,
    tolerance: f64,
}

impl Walls {
    /// The sides of `rings`, which do not cross one another.
    pub fn new(rings: &[Ring]) -> Self {
        let segments: Vec<_> = rings.iter().flat_map(|ring| ring_edges(ring)).collect();
        let index = BoxIndex::new(segments.iter().map(|&ends| Bounds::around(ends)));
        let bounds = Bounds::around(rings.iter().flatten().copied());
        let farthest = bounds.min.length().max(bounds.max.length());
        let tolerance = (ROUNDING * bounds.extent()).max(8.0 * f64::EPSILON * farthest);
        Self { segments, index, tolerance }
    }

    pub(super) fn tolerance(&self) -> f64 {
        self.tolerance
    }

    fn near(&self, area: Bounds) -> impl Iterator<Item = [Point; 2]> {
        self.index.near(area).into_iter().map(|wall| self.segments[wall as usize])
    }

    /// Whether the walls wind around `point`.
    pub fn is_floor(&self, point: Point) -> bool {
        let ray = Bounds { min: point, max: Point::new(f64::INFINITY, point.y) };
        let winding = self.near(ray).map(|[a, b]| match (a.y <= point.y, b.y <= point.y) {
            (true, false) if cross(a, b, point) > 0.0 => 1,
            (false, true) if cross(a, b, point) < 0.0 => -1,
            _ => 0,
        });
        winding.sum::<i32>() > 0
    }

    /// A point that shows why a counter-clockwise triangle is not wholly floor (if it was `kept`),
    /// or not wholly solid (if it was not).
    pub fn misfit(&self, corners: [Point; 3], kept: bool) -> Option<Point> {
        let [a, b, c] = corners;
        if cross(a, b, c) <= self.tolerance * Bounds::around(corners).extent() {
            return None;
        }
        let cut = self.near(Bounds::around(corners)).find_map(|wall| self.clip(wall, &corners));
        cut.or_else(|| Some(centroid(corners)).filter(|&centre| self.is_floor(centre) != kept))
    }

    /// The middle of the part of `wall` that is well inside a triangle.
    fn clip(&self, [from, to]: [Point; 2], corners: &[Point; 3]) -> Option<Point> {
        let (mut enter, mut leave) = (0.0_f64, 1.0_f64);
        for [a, b] in ring_edges(corners) {
            let depth = |point| cross(a, b, point) / a.distance(b) - self.tolerance;
            let (at_from, at_to) = (depth(from), depth(to));
            match (at_from > 0.0, at_to > 0.0) {
                (false, false) => return None,
                (false, true) => enter = enter.max(at_from / (at_from - at_to)),
                (true, false) => leave = leave.min(at_from / (at_from - at_to)),
                (true, true) => {}
            }
        }
        (enter < leave).then(|| from.lerp(to, enter.midpoint(leave)))
    }
}
