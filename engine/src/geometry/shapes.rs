//! Measures of segments, polylines, rings and circles.

use super::{Point, cross, on_segment};

/// A closed polygon. The last point joins the first.
pub type Ring = Vec<Point>;

/// The sides of a ring, in order.
pub fn ring_edges(ring: &[Point]) -> impl Iterator<Item = [Point; 2]> + '_ {
    ring.iter().zip(ring.iter().cycle().skip(1)).map(|(&a, &b)| [a, b])
}

/// The area of a ring: positive if it runs counter-clockwise.
pub fn signed_area(ring: &[Point]) -> f64 {
    // Measured from its own first point, so that a small ring far away keeps its digits.
    ring_edges(ring).map(|[a, b]| (a - ring[0]).perp_dot(b - ring[0])).sum::<f64>() / 2.0
}

/// Whether `point` is strictly inside a ring that winds either way.
pub fn ring_holds(ring: &[Point], point: Point) -> bool {
    winding_number(ring_edges(ring), point) != 0
        && !ring_edges(ring).any(|side| on_segment(side, point))
}

/// How many times closed rings with these sides go counter-clockwise round `point`.
pub fn winding_number(sides: impl Iterator<Item = [Point; 2]>, point: Point) -> i32 {
    let mut winding = 0;
    for [a, b] in sides {
        match (a.y <= point.y, b.y <= point.y) {
            (true, false) if cross(a, b, point) > 0.0 => winding += 1,
            (false, true) if cross(a, b, point) < 0.0 => winding -= 1,
            _ => {}
        }
    }
    winding
}

/// The mean of a triangle's corners.
pub fn centroid([a, b, c]: [Point; 3]) -> Point {
    a + ((b - a) + (c - a)) / 3.0
}

/// The point of a segment that is nearest to `point`.
pub fn nearest_on_segment([a, b]: [Point; 2], point: Point) -> Point {
    let along = (point - a).dot(b - a) / (b - a).dot(b - a);
    if along >= 1.0 {
        b
    } else if along > 0.0 {
        a.lerp(b, along)
    } else {
        a
    }
}

/// The length of a polyline.
pub fn path_length(path: &[Point]) -> f64 {
    path.windows(2).fold(0.0, |sum, leg| sum + leg[0].distance(leg[1]))
}

/// The point `distance` along a polyline, which stops at its end, and the leg that it is on.
pub fn point_along(path: &[Point], mut distance: f64) -> Option<(Point, usize)> {
    for (index, leg) in path.windows(2).enumerate() {
        let length = leg[0].distance(leg[1]);
        if distance < length {
            return Some((leg[0].lerp(leg[1], distance.max(0.0) / length), index));
        }
        distance -= length;
    }
    Some((*path.last()?, path.len().saturating_sub(2)))
}

/// A circle, in rounded numbers. To decide what is inside, use [`in_circle`](super::in_circle).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Circle {
    /// Its middle.
    pub centre: Point,
    /// Its radius.
    pub radius: f64,
}

impl Circle {
    /// The circumcircle of a triangle. It is not finite if the triangle has no area.
    pub fn through([a, b, c]: [Point; 3]) -> Self {
        let (b, c) = (b - a, c - a);
        let offset = (b * c.dot(c) - c * b.dot(b)).perp() / (2.0 * b.perp_dot(c));
        Self { centre: a + offset, radius: offset.length() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_circumcircle_of_a_right_triangle_is_on_its_hypotenuse() {
        let circle = Circle::through([[1.0, 1.0], [7.0, 1.0], [1.0, 9.0]].map(Point::from));
        assert_eq!(circle, Circle { centre: Point::new(4.0, 5.0), radius: 5.0 });
    }

    #[test]
    fn a_ring_holds_neither_its_edge_nor_its_notch() {
        let mut ring = [[0., 0.], [4., 0.], [4., 4.], [2., 1.], [0., 4.]].map(Point::from);
        for _ in 0..2 {
            assert!(ring_holds(&ring, Point::new(1.0, 1.0)));
            assert!(!ring_holds(&ring, Point::new(2.0, 0.0)));
            assert!(!ring_holds(&ring, Point::new(2.0, 3.0)));
            assert_eq!(signed_area(&ring).abs(), 10.0);
            ring.reverse();
        }
    }
}
