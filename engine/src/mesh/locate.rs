//! Finds the triangle under a point.

use super::{NavMesh, TriangleId};
use crate::geometry::{Bounds, Place, Point, nearest_on_segment, ring_edges, triangle_holds};
use crate::sorting::SortByNumber;

/// A point this near the floor, as a share of the map's extent, is on it: a point meant to be on
/// a slanted wall is rarely a number that a float can hold.
const SNAP: f64 = 1e-9;

/// A point of the floor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Location {
    /// A triangle that holds it.
    pub triangle: TriangleId,
    /// Where it is.
    pub point: Point,
}

#[doc(hidden)]
impl NavMesh {
    /// The floor at `place`: the nearest in height, or the highest if it has no height.
    pub fn locate(&self, place: Place) -> Option<Location> {
        let rank = |at: &Location| match (self.place(at.triangle, at.point).height, place.height) {
            (Some(floor), Some(wanted)) => (floor - wanted).abs(),
            (Some(floor), None) => -floor,
            (None, _) => 0.0,
        };
        self.floors_at(place.point).into_iter().min_by(|a, b| rank(a).total_cmp(&rank(b)))
    }

    /// Every triangle over or under `point`, those that hold it exactly first.
    pub fn floors_at(&self, point: Point) -> Vec<Location> {
        let tolerance = SNAP * self.bounds().extent();
        let near = self.index().near(Bounds::around([point]).grown(tolerance));
        let mut floors: Vec<Location> = near
            .into_iter()
            .map(|slot| self.nearest_in(TriangleId(slot), point))
            .filter(|at| at.point.distance(point) <= tolerance)
            .collect();
        // The nearest point of an edge can round to `point` itself, so that is no test of holding it.
        floors.sort_by_number(|at| f64::from(!triangle_holds(self.corners(at.triangle), point)));
        floors
    }

    /// The floor that `place` means, if that is `within` a distance of it, seen from above. With a
    /// height, a deck just beside it wins over the ground far below.
    pub fn snap(&self, place: Place, within: f64) -> Option<Place> {
        let within = within + SNAP * self.bounds().extent();
        let near = self.index().near(Bounds::around([place.point]).grown(within)).into_iter();
        let near = near.map(|slot| self.nearest_in(TriangleId(slot), place.point));
        let floors = near.map(|at| self.place(at.triangle, at.point));
        let aside = |floor: &Place| floor.point.distance(place.point);
        // No slope is so steep that a step aside gains more than this in height.
        let rank = |floor: &Place| (4.0 * aside(floor) + floor.height_gap(place), -floor.xyz()[1]);
        floors
            .filter(|it| aside(it) <= within)
            .reduce(|a, b| if rank(&b) < rank(&a) { b } else { a })
    }

    /// The point of the floor that is nearest to `point`, seen from above.
    pub fn nearest_floor(&self, point: Point) -> Option<Location> {
        let nearest = self.ids().map(|id| self.nearest_in(id, point));
        nearest.min_by(|a, b| a.point.distance(point).total_cmp(&b.point.distance(point)))
    }

    pub(crate) fn nearest_in(&self, triangle: TriangleId, point: Point) -> Location {
        let corners = self.corners(triangle);
        if triangle_holds(corners, point) {
            return Location { triangle, point };
        }
        let nearest = ring_edges(&corners)
            .map(|side| nearest_on_segment(side, point))
            .min_by(|a, b| a.distance(point).total_cmp(&b.distance(point)));
        Location { triangle, point: nearest.unwrap_or(corners[0]) }
    }
}
