//! Points along every wall.

use super::Recipe;
use crate::geometry::{Point, Ring, ring_edges, signed_area};
use crate::mesh::VertexId;
use crate::random::Random;
use crate::trace::{Tracer, events};

events! {
    /// Where the mesh's vertices go.
    pub enum PointsEvent {
        /// Each side is about to be divided evenly.
        Begin("points.begin", Stage) {
            /// The greatest distance between points along an outer wall.
            wall_spacing: f64,
            /// The greatest distance between points around a crate.
            crate_spacing: f64,
        },
        /// One side is divided.
        Side("points.side", Iteration) {
            /// Its first corner.
            from: Point,
            /// Its second corner.
            to: Point,
            /// Into how many parts.
            parts: u32,
        },
        /// A point is put on the side.
        Place("points.place", Step) {
            /// Its number.
            vertex: VertexId,
            /// Where it truly is.
            point: Point,
            /// How far it is moved, for the triangulation only.
            jitter: Point,
        },
        /// Every side has its points.
        Done("points.done", Stage) {
            /// How many there are.
            count: u32,
            /// Where they truly are, if their own events were left out.
            points: Vec<Point>,
        },
    }
}

/// Corners and fractions are multiples of 1/256. Their products then fit a float with no rounding,
/// so the points of a side are exactly collinear.
const STEPS: f64 = 256.0;

pub(super) fn snap(point: Point) -> Point {
    Point::new((point.x * STEPS).round(), (point.y * STEPS).round()) / STEPS
}

/// Each side of `rings`, and the number of parts that it is divided into.
fn divided_sides(rings: &[Ring], recipe: Recipe) -> impl Iterator<Item = ([Point; 2], f64)> {
    rings.iter().flat_map(move |ring| {
        let is_outer = signed_area(ring) > 0.0;
        let spacing = if is_outer { recipe.wall_spacing } else { recipe.crate_spacing };
        ring_edges(ring).map(move |[from, to]| ([from, to], (from.distance(to) / spacing).ceil()))
    })
}

/// How many points the recipe would place, so that a caller can refuse before it does.
pub fn point_count(rings: &[Ring], recipe: Recipe) -> f64 {
    divided_sides(rings, recipe).map(|(_, parts)| parts).sum()
}

/// The true points, and the same points jittered.
pub(super) fn sample(
    rings: &[Ring],
    recipe: Recipe,
    random: &mut Random,
    tracer: &mut impl Tracer,
) -> (Vec<Point>, Vec<Point>) {
    let Recipe { wall_spacing, crate_spacing, .. } = recipe;
    let reach = if recipe.naive_circumcircle { 0.0 } else { recipe.jitter };
    tracer.emit(|| PointsEvent::Begin { wall_spacing, crate_spacing });

    // Points are inserted by number. In order along a wall they would make only slivers at first,
    // with circles too large to see.
    let mut numbers: Vec<_> = (0..point_count(rings, recipe) as u32).map(VertexId).collect();
    random.shuffle(&mut numbers);
    let (mut points, mut jittered) =
        (vec![Point::ZERO; numbers.len()], vec![Point::ZERO; numbers.len()]);
    let mut numbers = numbers.into_iter();
    for ([from, to], parts) in divided_sides(rings, recipe) {
        let parts = parts as u32;
        tracer.emit(|| PointsEvent::Side { from, to, parts });
        // A very long side needs finer fractions, or its points would fall together.
        let steps = STEPS.max(f64::from(parts.next_power_of_two()) * 8.0);
        for (part, vertex) in (0..parts).zip(&mut numbers) {
            let point = from.lerp(to, (f64::from(part) / f64::from(parts) * steps).round() / steps);
            let jitter = Point::new(random.between(-reach, reach), random.between(-reach, reach));
            tracer.emit(|| PointsEvent::Place { vertex, point, jitter });
            (points[vertex.index()], jittered[vertex.index()]) = (point, point + jitter);
        }
    }

    let restated = if tracer.has_skipped() { &points[..] } else { &[] };
    tracer.emit(|| PointsEvent::Done { count: points.len() as u32, points: restated.to_vec() });
    (points, jittered)
}
