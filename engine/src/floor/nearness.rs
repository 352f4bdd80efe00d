//! Finds the corners that almost touch a wall, and the walls that cross.

use std::cell::Cell;

use crate::geometry::{
    Bounds, BoxIndex, Point, Ring, nearest_on_segment, ring_edges, segments_cross,
};

/// The distinct corners of some rings.
pub(super) struct Corners {
    points: Vec<Point>,
    index: BoxIndex,
    reach: f64,
}

impl Corners {
    /// A corner is near whatever is within `reach` of it.
    pub(super) fn new<'a>(rings: impl IntoIterator<Item = &'a Ring>, reach: f64) -> Self {
        let mut points: Vec<Point> = rings.into_iter().flatten().copied().collect();
        points.sort_unstable_by(by_position);
        points.dedup();
        let index = BoxIndex::new(points.iter().map(|&point| Bounds::around([point])));
        Self { points, index, reach }
    }

    /// The corners near a wall, other than its ends, in order along it.
    pub(super) fn along(&self, [a, b]: [Point; 2]) -> Vec<Point> {
        let (area, normal) = (Bounds::around([a, b]).grown(self.reach), (b - a).perp().unit());
        let straddles = |bounds: Bounds| {
            let offsets = bounds.corners().map(|corner| (corner - a).dot(normal));
            offsets.iter().any(|&offset| offset <= self.reach)
                && offsets.iter().any(|&offset| offset >= -self.reach)
        };
        let mut near = Vec::new();
        self.index.visit(
            |bounds| bounds.meets(area) && straddles(bounds),
            |corner| near.push(self.points[corner as usize]),
        );
        near.retain(|&corner| {
            corner != a
                && corner != b
                && nearest_on_segment([a, b], corner).distance(corner) <= self.reach
        });
        near.sort_by(|p, q| (*p - a).dot(b - a).total_cmp(&(*q - a).dot(b - a)));
        near
    }

    /// Gives for each corner the one that stands for it, and for all that are near that one.
    pub(super) fn welds(&self) -> impl Fn(Point) -> Point + '_ {
        let mut leaders: Vec<Option<Point>> = vec![None; self.points.len()];
        for (number, &point) in self.points.iter().enumerate() {
            if leaders[number].is_none() {
                for other in self.index.near(Bounds::around([point]).grown(self.reach)) {
                    if self.points[other as usize].distance(point) <= self.reach {
                        leaders[other as usize].get_or_insert(point);
                    }
                }
            }
        }
        move |corner| {
            let number = self.points.binary_search_by(|other| by_position(other, &corner));
            number.ok().and_then(|number| leaders[number]).unwrap_or(corner)
        }
    }
}

pub(super) fn by_position(a: &Point, b: &Point) -> std::cmp::Ordering {
    a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y))
}

/// Whether more than `most` pairs of walls cross. It stops counting as soon as it knows.
pub(super) fn cross_more_than<'a>(rings: impl IntoIterator<Item = &'a Ring>, most: usize) -> bool {
    /// Long walls side by side make this check itself slow. Past so many pairs, it lets them by.
    const MOST_PAIRS: u64 = 200_000_000;

    let walls: Vec<[Point; 2]> = rings.into_iter().flat_map(|ring| ring_edges(ring)).collect();
    if walls.len().saturating_mul(walls.len()) / 2 <= most {
        return false;
    }
    let index = BoxIndex::new(walls.iter().map(|&wall| Bounds::around(wall)));
    let (crossings, pairs) = (Cell::new(0), Cell::new(0));
    for (number, &wall) in walls.iter().enumerate() {
        let area = Bounds::around(wall);
        index.visit(
            |bounds| bounds.meets(area) && crossings.get() <= most && pairs.get() <= MOST_PAIRS,
            |other| {
                let (is_later, other) = (other as usize > number, walls[other as usize]);
                if is_later && Bounds::around(other).meets(area) && segments_cross(wall, other) {
                    crossings.set(crossings.get() + 1);
                }
                pairs.set(pairs.get() + 1);
            },
        );
    }
    crossings.get() > most
}
