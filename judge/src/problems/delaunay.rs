//! `delaunay`: a Delaunay triangulation of some points.

use navtrace_engine::delaunay::triangulate;
use navtrace_engine::geometry::{
    Bounds, Circle, Point, centroid, cross, in_circle, ring_edges, segments_cross, triangle_holds,
};
use navtrace_engine::random::Random;
use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

use super::{
    Problem, Tier, are_distinct, choose, disguise, offset, polyline, rounded, runs, spot, without,
};
use crate::json::{self, expect_index, expect_list, read_index};
use crate::{Flaw, FlawKind};

/// The widest circle, as a multiple of the points' extent. The corners of a super-triangle whose
/// sides are 1,000 times the extent are then outside every circle.
const WIDEST_CIRCLE: f64 = 300.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cloud {
    pub points: Vec<Point>,
}

/// Positive if `point` is inside the circle through the corners, which may wind either way.
fn power(corners @ [a, b, c]: [Point; 3], point: Point) -> f64 {
    in_circle(corners, point) * cross(a, b, c).signum()
}

/// Whether `new` is on a circle with four of `points`. Four on a circle leave a free choice, but
/// with five the choices must agree, and those made by a rounded circumcentre do not.
fn crowds_a_circle(points: &[Point], new: Point) -> bool {
    let after = |index: usize| index + 1..points.len();
    let mut triples = (0..points.len())
        .flat_map(|a| after(a).flat_map(move |b| after(b).map(move |c| [a, b, c])));
    triples.any(|triple| {
        let corners @ [a, b, c] = triple.map(|corner| points[corner]);
        let is_on = |point| in_circle(corners, point) == 0.0;
        cross(a, b, c) != 0.0 && is_on(new) && after(triple[2]).any(|other| is_on(points[other]))
    })
}

impl Cloud {
    fn triangles(&self) -> Vec<[usize; 3]> {
        triangulate(&self.points)
            .iter()
            .map(|it| it.corners().map(|corner| corner.index()))
            .collect()
    }

    fn corners(&self, triangle: [usize; 3]) -> [Point; 3] {
        triangle.map(|corner| self.points[corner])
    }

    /// Adds what `propose` gives until there are `count` points, or it seems that no more fit.
    fn gathered(mut points: Vec<Point>, count: usize, mut propose: impl FnMut() -> Point) -> Self {
        for _ in 0..4 * count {
            let new = propose();
            if points.len() < count && !points.contains(&new) && !crowds_a_circle(&points, new) {
                points.push(new);
            }
        }
        Self { points }
    }

    fn read_triangle(&self, item: &Json) -> Result<[usize; 3], Flaw> {
        let Some([a, b, c]) = item.as_array().map(Vec::as_slice) else {
            return Err(FlawKind::Item(item.clone()).into());
        };
        let corner = |json| expect_index(json, self.points.len());
        Ok([corner(a)?, corner(b)?, corner(c)?])
    }

    /// Two triangles with empty circles overlap only if they are the same, or their edges cross.
    fn check_triangle(&self, triangle: [usize; 3], earlier: &[[usize; 3]]) -> Result<(), Flaw> {
        let corners @ [a, b, c] = self.corners(triangle);
        let overlaps = |other: &&[usize; 3]| {
            let theirs = self.corners(**other);
            other.iter().all(|corner| triangle.contains(corner))
                || ring_edges(&corners)
                    .any(|edge| ring_edges(&theirs).any(|it| segments_cross(edge, it)))
        };
        if cross(a, b, c) == 0.0 {
            Err(FlawKind::Flat(triangle).at(centroid(corners)))
        } else if let Some(point) = self.points.iter().position(|&it| power(corners, it) > 0.0) {
            Err(FlawKind::CircleHolds { triangle, point }.at(self.points[point]))
        } else if let Some(&other) = earlier.iter().find(overlaps) {
            Err(FlawKind::Overlap([other, triangle]).at(centroid(corners)))
        } else {
            Ok(())
        }
    }
}

impl Problem for Cloud {
    const TIERS: &[Tier] =
        &[(350, 3..=6), (450, 6..=11), (90, 12..=18), (8, 20..=28), (2, 40..=40)];

    fn random(random: &mut Random, parts: usize) -> Option<Self> {
        let tight = parts.isqrt() / 2 + 1;
        let (reach, first) = match random.below(8) {
            // Rows, columns and rectangles.
            0..=2 if parts < 20 => (tight, Vec::new()),
            3 => (2 * tight, Vec::new()),
            // A sliver on the hull, whose circle reaches out to a super-triangle that is too small.
            4 => {
                let reach = choose(random, &[10, 40, 150, 400]);
                let end = spot(random, reach);
                (
                    reach / 2,
                    vec![end, -end, rounded(end * (offset(random, 4) / 8.0)) + spot(random, 1)],
                )
            }
            _ => (choose(random, &[10, 30, 100]), Vec::new()),
        };
        let mut cloud = Self::gathered(first, parts.max(3), || spot(random, reach));
        random.shuffle(&mut cloud.points);
        Some(cloud.moved(&disguise(random, &[0.125])))
    }

    fn example(random: &mut Random) -> Option<Self> {
        let cloud =
            Self::gathered(Vec::new(), 8, || Point::new(offset(random, 8), offset(random, 5)));
        let is_plump = |&it: &[usize; 3]| {
            let corners @ [a, b, c] = cloud.corners(it);
            cross(a, b, c).abs() >= 10.0 && Circle::through(corners).radius < 14.0
        };
        cloud.triangles().iter().all(is_plump).then_some(cloud)
    }

    fn is_valid(&self) -> bool {
        let [a, b, rest @ ..] = &self.points[..] else { return false };
        rest.len() <= 38
            && are_distinct(&self.points)
            && rest.iter().any(|&c| cross(*a, *b, c) != 0.0)
    }

    fn is_fair(&self) -> bool {
        let widest = WIDEST_CIRCLE * Bounds::around(self.points()).extent();
        self.triangles()
            .into_iter()
            .all(|it| 2.0 * Circle::through(self.corners(it)).radius <= widest)
            && (4..self.points.len())
                .all(|new| !crowds_a_circle(&self.points[..new], self.points[new]))
    }

    fn arguments(&self) -> Vec<Json> {
        vec![json::points(&self.points)]
    }

    fn solve(&self) -> Json {
        json!(self.triangles())
    }

    /// Every triangulation of the same points has the same number of triangles.
    fn check(&self, answer: &Json) -> Result<(), Flaw> {
        let mut theirs = Vec::new();
        for item in expect_list(answer)? {
            let triangle = self.read_triangle(item).map_err(|flaw| flaw.blaming(item))?;
            self.check_triangle(triangle, &theirs).map_err(|flaw| flaw.blaming(item))?;
            theirs.push(triangle);
        }
        let ours = self.triangles();
        if theirs.len() == ours.len() {
            return Ok(());
        }
        let is_covered = |place| {
            let mut all = theirs.iter().map(|&it| self.corners(it));
            all.any(|[a, b, c]| {
                triangle_holds([a, b, c], place) || triangle_holds([a, c, b], place)
            })
        };
        let place = ours.iter().map(|&it| centroid(self.corners(it))).find(|&it| !is_covered(it));
        Err(Flaw {
            place,
            ..FlawKind::Uncovered { found: theirs.len(), needed: ours.len() }.into()
        })
    }

    fn figure(&self, answer: &Json) -> Vec<Vec<Point>> {
        let closed = |triangle: &Json| {
            let mut ring =
                polyline(triangle, |corner| self.points.get(read_index(corner)?).copied());
            ring.extend(ring.first().copied());
            ring
        };
        answer.as_array().into_iter().flatten().map(closed).collect()
    }

    fn brute_force(&self) -> u64 {
        20 * (self.points.len() as u64).pow(4)
    }

    fn parts(&self) -> usize {
        self.points.len()
    }

    fn points(&self) -> Vec<Point> {
        self.points.clone()
    }

    fn moved(&self, shift: &dyn Fn(Point) -> Point) -> Self {
        Self { points: self.points.iter().copied().map(shift).collect() }
    }

    fn simpler(&self) -> Vec<Self> {
        runs(self.points.len()).map(|run| Self { points: without(&self.points, &run) }).collect()
    }

    fn tapped(&self, at: Point) -> Vec<Self> {
        let mut points = self.points.clone();
        points.retain(|point| point.distance(at) > 0.75);
        points.extend((points.len() == self.points.len()).then(|| rounded(at)));
        vec![Self { points }]
    }
}
