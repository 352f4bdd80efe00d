//! Bowyer–Watson: each new point removes the triangles whose circumcircle holds it, and is joined
//! to the rim of the cavity that they leave.
//!
//! ```text
//!     +-----+           +-----+           +-----+
//!    / \ p / \         /   p   \         / \   / \
//!   +---\-/---+   →   +         +   →   +----p----+
//!    `-. + .-'         `-. + .-'         `-. | .-'
//! ```

use super::locate::Location;
use super::run::Run;
use super::triangulation::Triangulation;
use super::{DelaunayEvent as Event, Options};
use crate::geometry::Point;
use crate::mesh::{Triangle, VertexId};
use crate::trace::{Silent, Tracer};

/// Runs the whole stage. The triangles that reach infinity stay in the result, as its outside.
pub(super) fn delaunay(
    points: &[Point],
    options: Options,
    tracer: &mut impl Tracer,
) -> Triangulation {
    let mut run = Run::in_super_triangle(points, options, tracer);
    for vertex in (0..run.mesh.points.len() as u32).map(VertexId) {
        if run.gives_up_before(vertex) {
            break;
        }
        insert(&mut run, vertex);
    }
    run.remove_super_triangle(points)
}

fn insert(run: &mut Run<impl Tracer>, vertex: VertexId) {
    let point = run.mesh.points[vertex.index()];
    run.tracer.emit(|| Event::Insert { vertex: run.mesh.name(vertex), point });

    match run.locate(vertex, point) {
        Location::OnVertex(twin) => return run.skip_repeat(vertex, twin),
        // An edge is inside the circles on both its sides, so a point on one needs no more care.
        Location::InsideOrOnEdge(slot) => run.flood_for_bad(slot, point),
        Location::Unknown => run.scan_for_bad(point),
    }
    run.remove_bad();
    run.join_rim_to(vertex);
}

/// The Delaunay triangles of `points`, which cover their convex hull.
///
/// Of points in the same place, the first is used. A point with a coordinate that is NaN or beyond
/// 1e60 is left out, and a coordinate under 1e-60 counts as 0.
///
/// ```
/// use navtrace_engine::{Point, triangulate};
///
/// let points = [[0.0, 0.0], [4.0, 0.0], [4.0, 3.0], [0.0, 3.0], [2.0, 1.0]].map(Point::from);
/// let triangles = triangulate(&points);
/// assert_eq!(triangles.len(), 4);
/// let [a, b, c] = triangles[0].corners().map(|corner| points[corner.index()]);
/// assert!((b - a).perp_dot(c - a) > 0.0, "counter-clockwise");
/// ```
pub fn triangulate(points: &[Point]) -> Vec<Triangle> {
    bowyer_watson(points, Options::default(), &mut Silent)
}

/// [`triangulate`], with a choice of method and faults, telling `tracer` of every step.
pub fn bowyer_watson(
    points: &[Point],
    options: Options,
    tracer: &mut impl Tracer,
) -> Vec<Triangle> {
    let mesh = delaunay(points, options, tracer);
    let mut triangles = Vec::with_capacity(mesh.cells.len());
    triangles.extend(mesh.inner_triangles());
    triangles
}
