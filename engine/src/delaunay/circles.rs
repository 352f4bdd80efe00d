//! The one decision of Bowyer–Watson, "is the point in this triangle's circle?", and its faults.

use super::Options;
use super::infinity::{SUPER_DIRECTIONS, Verdict, test_circle};
use crate::geometry::{Bounds, Circle, Point, in_circle};
use crate::mesh::{Triangle, VertexId};

/// A rounded circle needs three positions, so it takes "infinity" to be this many maps away.
const NAIVE_INFINITY: f64 = 1e8;

pub(super) struct Circles {
    is_naive: bool,
    /// The super-triangle, if it is not at infinity.
    pub(super) small_corners: Option<[Point; 3]>,
    bounds: Bounds,
}

impl Circles {
    pub(super) fn new(points: &[Point], options: Options) -> Self {
        let bounds = Bounds::around(points.iter().copied());
        let small_corners = options.small_super_triangle.then(|| snug_triangle(bounds));
        Self { is_naive: options.naive_circumcircle, small_corners, bounds }
    }

    #[inline]
    pub(super) fn test(&self, corners: [VertexId; 3], points: &[Point], point: Point) -> Verdict {
        let faulty = match self.is_naive || self.small_corners.is_some() {
            true => self.test_with_fault(corners, points, point),
            false => None,
        };
        faulty.unwrap_or_else(|| test_circle(corners, points, point))
    }

    #[cold]
    fn test_with_fault(
        &self,
        corners: [VertexId; 3],
        points: &[Point],
        point: Point,
    ) -> Option<Verdict> {
        let positions = self.positions(corners, points)?;
        if !self.is_naive {
            return Some(Verdict::of(in_circle(positions, point)));
        }
        let Circle { centre, radius } = Circle::through(positions);
        Some(if centre.distance(point) < radius { Verdict::Inside } else { Verdict::Outside })
    }

    /// The circle that [`test`](Self::test) goes by, unless it is a half-plane.
    pub(super) fn circle(&self, corners: [VertexId; 3], points: &[Point]) -> Option<Circle> {
        self.positions(corners, points).map(Circle::through)
    }

    fn positions(&self, corners: [VertexId; 3], points: &[Point]) -> Option<[Point; 3]> {
        let real_corners = corners.iter().filter(|corner| corner.super_corner().is_none()).count();
        let position = |vertex: VertexId| match (vertex.super_corner(), self.small_corners) {
            (None, _) => Some(points[vertex.index()]),
            (Some(corner), Some(small)) => Some(small[corner]),
            (Some(corner), None) => (self.is_naive && real_corners == 2).then(|| {
                let far = NAIVE_INFINITY * self.bounds.extent();
                self.bounds.centre() + SUPER_DIRECTIONS[corner] * far
            }),
        };
        let [a, b, c] = Triangle::new(corners).corners();
        Some([position(a)?, position(b)?, position(c)?])
    }
}

/// A triangle that holds `bounds` with little to spare.
fn snug_triangle(bounds: Bounds) -> [Point; 3] {
    let centre = bounds.centre();
    let margin = (0.05 * bounds.extent()).max(1e-9 * centre.length());
    let size = bounds.size() + Point::new(2.0, 2.0) * if margin > 0.0 { margin } else { 1.0 };
    [(-1.0, -0.5), (1.0, -0.5), (0.0, 1.5)]
        .map(|(x, y)| centre + Point::new(x * size.x, y * size.y))
}
