//! The rounded side of the search: where an interval ends, and how far the goal is through it.
//! These numbers only order the open list. What is visible is decided exactly, by rays.

use crate::geometry::Point;

/// Under this angle, where a ray meets an edge is too ill-defined to use.
const GRAZING: f64 = 1e-6;

/// Where the line through `ray` meets the edge. If in doubt it is `near`, the end that makes the
/// interval widest, since an estimate must never be too high.
#[inline]
pub(super) fn meet([from, through]: [Point; 2], [near, far]: [Point; 2]) -> Point {
    let (heading, to_near, edge) = (through - from, near - from, far - near);
    let size = |vector: Point| vector.x.abs() + vector.y.abs();
    let across = edge.perp_dot(heading);
    if across.abs() <= GRAZING * size(heading) * (size(to_near) + size(edge)) {
        return near;
    }
    near + edge * (heading.perp_dot(to_near) / across).clamp(0.0, 1.0)
}

/// The length of the shortest way from the origin, through an interval of `edge`, to `goal`.
/// The ends of each are given from right to left.
///
/// ```text
///             goal      mirrored goal
///            /               |
///   left---right        left-+-right
///      \  /                 / \
///      root             root   goal
/// ```
#[inline]
pub(super) fn distance_through([right, left]: [Point; 2], edge: [Point; 2], goal: Point) -> f64 {
    let along = edge[1] - edge[0];
    let before = along.perp_dot(goal - edge[0]);
    // A goal on the near side is as far as its mirror image beyond.
    let goal =
        if before > 0.0 { goal - along.perp() * (2.0 * before / along.dot(along)) } else { goal };
    if right.perp_dot(goal) >= 0.0 && left.perp_dot(goal) <= 0.0 {
        return goal.length();
    }
    let by_way_of = |end: Point| end.length() + end.distance(goal);
    by_way_of(right).min(by_way_of(left))
}
