//! Tests whose sign is exact, however nearly degenerate the input.

use super::{Bounds, Point};

fn coord(point: Point) -> robust::Coord<f64> {
    robust::Coord { x: point.x, y: point.y }
}

/// `(a − origin) × (b − origin)`: positive if `b` is to the left of the ray from `origin` through
/// `a`, negative if to the right, and zero only if exactly on its line.
#[inline]
pub fn cross(origin: Point, a: Point, b: Point) -> f64 {
    robust::orient2d(coord(origin), coord(a), coord(b))
}

/// Positive if `point` is inside the circle through a counter-clockwise `triangle`, negative if
/// outside, and zero only if exactly on it.
#[inline]
pub fn in_circle([a, b, c]: [Point; 3], point: Point) -> f64 {
    robust::incircle(coord(a), coord(b), coord(c), coord(point))
}

/// Whether `point` is inside a counter-clockwise triangle or on its edge.
pub fn triangle_holds([a, b, c]: [Point; 3], point: Point) -> bool {
    cross(a, b, point) >= 0.0 && cross(b, c, point) >= 0.0 && cross(c, a, point) >= 0.0
}

/// Whether `point` is on the segment, ends included.
pub fn on_segment([a, b]: [Point; 2], point: Point) -> bool {
    Bounds::around([a, b]).holds(point) && cross(a, b, point) == 0.0
}

/// Whether each segment passes strictly from one side of the other to its other side.
pub fn segments_cross(first: [Point; 2], second: [Point; 2]) -> bool {
    let straddles = |[a, b]: [Point; 2], [c, d]: [Point; 2]| {
        let (c, d) = (cross(a, b, c), cross(a, b, d));
        (c > 0.0 && d < 0.0) || (c < 0.0 && d > 0.0)
    };
    straddles(first, second) && straddles(second, first)
}

/// Whether the segments share a point, be it only an end.
pub fn segments_meet(first: [Point; 2], second: [Point; 2]) -> bool {
    segments_cross(first, second)
        || second.iter().any(|&end| on_segment(first, end))
        || first.iter().any(|&end| on_segment(second, end))
}
