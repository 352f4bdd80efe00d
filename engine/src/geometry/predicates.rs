//! Tests whose sign is exact, however nearly degenerate the input.

use super::{Bounds, Point};

/// Rounding moves the circle's determinant by under 11 × 2⁻⁵³ of its terms (Shewchuk, 1997).
const CIRCLE_ERROR: f64 = 2e-15;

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
pub fn in_circle(triangle: [Point; 3], point: Point) -> f64 {
    let [a, b, c] = triangle.map(|corner| corner - point);
    let [to_a, to_b, to_c] = [a, b, c].map(|offset| offset.dot(offset));
    let rounded = to_a * b.perp_dot(c) + to_b * c.perp_dot(a) + to_c * a.perp_dot(b);
    // No less than the sum of the sizes of the determinant's six terms.
    let size = to_a * to_b + to_b * to_c + to_c * to_a;
    if rounded.abs() > CIRCLE_ERROR * size {
        return rounded;
    }
    // Tile maps are full of ties, and small whole numbers have nothing to round.
    let is_whole = |at: &Point| [at.x, at.y].iter().all(|&value| f64::from(value as i32) == value);
    if size < 1e15 && is_whole(&point) && triangle.iter().all(is_whole) {
        return rounded;
    }
    let [a, b, c] = triangle.map(coord);
    robust::incircle(a, b, c, coord(point))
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    #[test]
    fn the_shortcuts_of_the_circle_test_keep_its_sign() {
        let mut random = Random::new(1, 0);
        let mut ties = 0;
        for size in [0.1, 1.0, 3e3, 3e4, 3e8].into_iter().cycle().take(50_000) {
            // Four points on a circle but for rounding, on a coarse grid, or whole but near a tie.
            let kind = random.below(3);
            let [a, b, c, point] = [(); 4].map(|()| {
                let round = Point::from_angle(random.between(0.0, 7.0)) * size;
                let coarse = Point::new(random.below(4) as f64, random.below(4) as f64) * size;
                [round, coarse, coarse + Point::new(random.below(2) as f64, 0.0)][kind]
            });
            let exact = robust::incircle(coord(a), coord(b), coord(c), coord(point));
            assert_eq!(in_circle([a, b, c], point).partial_cmp(&0.0), exact.partial_cmp(&0.0));
            ties += usize::from(exact == 0.0);
        }
        assert!(ties > 1000);
    }
}
