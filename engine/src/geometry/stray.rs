//! Where a path leaves a floor that is only a heap of triangles.

use super::{Bounds, BoxIndex, Point, cross, nearest_on_segment, ring_edges};
use crate::sorting::SortByNumber;

/// The first place at which `path` is further than `tolerance` from every triangle of `floor`.
pub fn first_stray(
    path: &[Point],
    floor: impl Iterator<Item = [Point; 3]>,
    tolerance: f64,
) -> Option<Point> {
    let legs: Vec<[Point; 2]> = path.array_windows().copied().collect();
    let index = BoxIndex::new(legs.iter().map(|&leg| Bounds::around(leg).grown(tolerance)));
    let mut nearby = vec![Vec::new(); legs.len()];
    for corners in floor {
        let around = Bounds::around(corners);
        index.visit(|bounds| bounds.meets(around), |leg| nearby[leg as usize].push(corners));
    }

    legs.into_iter().zip(nearby).find_map(|(leg @ [from, to], triangles)| {
        let mut covered: Vec<_> = triangles.iter().filter_map(|it| overlap(leg, it)).collect();
        covered.sort_by_number(|&[enter, _]| enter);
        let mut reached = 0.0_f64;
        covered.into_iter().chain([[1.0; 2]]).find_map(|[enter, leave]| {
            let middle = from.lerp(to, reached.midpoint(enter));
            let is_gap = (enter - reached) * from.distance(to) > tolerance;
            reached = reached.max(leave);
            let is_far = |side| nearest_on_segment(side, middle).distance(middle) > tolerance;
            (is_gap && triangles.iter().all(|it| ring_edges(it).all(is_far))).then_some(middle)
        })
    })
}

/// The shares of a leg at which it enters and leaves a triangle.
fn overlap([from, to]: [Point; 2], corners: &[Point; 3]) -> Option<[f64; 2]> {
    let winding = cross(corners[0], corners[1], corners[2]).signum();
    let (mut enter, mut leave) = (0.0_f64, 1.0_f64);
    for [a, b] in ring_edges(corners) {
        let [at_from, at_to] = [from, to].map(|end| cross(a, b, end) * winding);
        match (at_from >= 0.0, at_to >= 0.0) {
            (false, false) => return None,
            (false, true) => enter = enter.max(at_from / (at_from - at_to)),
            (true, false) => leave = leave.min(at_from / (at_from - at_to)),
            (true, true) => {}
        }
    }
    (enter < leave).then_some([enter, leave])
}
