//! Exact tests on vertices, some of which may be the super-triangle's corners at infinity.
//!
//! No finite super-triangle is large enough: the circle of a flat triangle on the hull can reach
//! any corner, and that triangle is then lost. So each corner is infinitely far away in its own
//! direction, and infinitely farther than the corner before it. A circle through the farthest
//! corner of a triangle then flattens into the line through the other two.
//!
//! ```text
//!           ∞
//!         /   \      inside
//!   - - -a-----b- - - - - - - -
//!                    outside
//! ```

use crate::geometry::{Point, cross, in_circle, on_segment};
use crate::mesh::{Edge, Triangle, VertexId};

/// The direction of each of [`VertexId::SUPER`], counter-clockwise.
// Multiplying by these loses no digits.
pub const SUPER_DIRECTIONS: [Point; 3] =
    [Point::new(-2.0, -1.0), Point::new(2.0, -1.0), Point::new(0.0, 2.0)];

/// Everything to the left of a line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HalfPlane {
    /// A point of the line.
    pub through: Point,
    /// The line's direction.
    pub along: Point,
}

/// What the circumcircle becomes when one or two corners are at infinity.
///
/// It is `None` for other triangles (the super-triangle's own circle holds everything), and for a
/// corner that is not in `points`.
pub fn half_plane(triangle: Triangle, points: &[Point]) -> Option<HalfPlane> {
    let Edge([from, to]) = flattened_side(triangle.corners())?;
    let at = |vertex: VertexId| points.get(vertex.index()).copied();
    let (through, along) = match (from.super_corner(), to.super_corner()) {
        (None, None) => (at(from)?, at(to)? - at(from)?),
        (None, Some(corner)) => (at(from)?, SUPER_DIRECTIONS[corner]),
        (Some(corner), _) => (at(to)?, -SUPER_DIRECTIONS[corner]),
    };
    Some(HalfPlane { through, along })
}

/// Whether `point` is strictly inside the circumcircle of a triangle that may have corners at
/// infinity, exactly. It is `None` if a corner is not in `points`.
pub fn circle_holds(triangle: Triangle, points: &[Point], point: Point) -> Option<bool> {
    let corners = triangle.corners();
    let is_known = |v: &VertexId| v.super_corner().is_some() || v.index() < points.len();
    corners.iter().all(is_known).then(|| test_circle(corners, points, point).is_inside())
}

/// Where a point is, with respect to a circumcircle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Verdict {
    Inside,
    Outside,
    OnCircle,
    /// On the line that the circle has flattened into.
    Collinear {
        edge: Edge,
        between: bool,
    },
}

impl Verdict {
    #[inline]
    pub(super) fn of(depth: f64) -> Self {
        if depth > 0.0 {
            Self::Inside
        } else if depth == 0.0 {
            Self::OnCircle
        } else {
            Self::Outside
        }
    }

    #[inline]
    pub(super) fn is_inside(self) -> bool {
        // A chord is inside its circle, however flat the arc.
        matches!(self, Self::Inside | Self::Collinear { between: true, .. })
    }
}

#[inline]
pub(super) fn test_circle(corners: [VertexId; 3], points: &[Point], point: Point) -> Verdict {
    let [a, b, c] = corners;
    if let (Some(&a), Some(&b), Some(&c)) =
        (points.get(a.index()), points.get(b.index()), points.get(c.index()))
    {
        return Verdict::of(in_circle([a, b, c], point));
    }
    test_half_plane(corners, points, point)
}

#[cold]
fn test_half_plane(corners: [VertexId; 3], points: &[Point], point: Point) -> Verdict {
    let Some(edge) = flattened_side(corners) else { return Verdict::Outside };
    match (Verdict::of(side_of(edge, points, point)), edge.0.map(|end| points.get(end.index()))) {
        (Verdict::OnCircle, [Some(&a), Some(&b)]) => {
            let between = on_segment([a, b], point) && point != a && point != b;
            Verdict::Collinear { edge, between }
        }
        (verdict, _) => verdict,
    }
}

/// The side opposite the farthest corner, if any corner is at infinity.
fn flattened_side(corners: [VertexId; 3]) -> Option<Edge> {
    let (_, farthest) = (0..3).filter_map(|at| Some((corners[at].super_corner()?, at))).max()?;
    Some(Edge([corners[(farthest + 1) % 3], corners[(farthest + 2) % 3]]))
}

/// Positive if `point` is to the left of `edge`, and negative if to the right.
#[inline]
pub(super) fn side_of(Edge([from, to]): Edge, points: &[Point], point: Point) -> f64 {
    match (from.super_corner(), to.super_corner()) {
        (None, None) => cross(points[from.index()], points[to.index()], point),
        (None, Some(corner)) => side_of_ray(points[from.index()], corner, point),
        (Some(corner), None) => -side_of_ray(points[to.index()], corner, point),
        (Some(_), Some(_)) => 1.0,
    }
}

/// The side of the ray from `origin` to a corner. The corner is taken to lie a hair to the left of
/// its direction, so that no two points are in line with it.
#[cold]
fn side_of_ray(origin: Point, corner: usize, point: Point) -> f64 {
    let direction = SUPER_DIRECTIONS[corner];
    let offset = |of: Point| exact_sum(direction.x * of.y, -direction.y * of.x);
    match offset(point).partial_cmp(&offset(origin)) {
        Some(std::cmp::Ordering::Greater) => 1.0,
        Some(std::cmp::Ordering::Less) => -1.0,
        _ => (origin - point).dot(direction),
    }
}

/// The rounded sum, and what the rounding lost (Knuth's two-sum).
fn exact_sum(a: f64, b: f64) -> (f64, f64) {
    let sum = a + b;
    let b_kept = sum - a;
    (sum, (a - (sum - b_kept)) + (b - b_kept))
}
