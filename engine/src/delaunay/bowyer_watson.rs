//! Bowyer–Watson: each new point removes the triangles whose circumcircle holds it, and is joined
//! to the rim of the cavity that they leave.
//!
//! ```text
//!     +-----+           +-----+           +-----+
//!    / \ p / \         /   p   \         / \   / \
//!   +---\-/---+   →   +         +   →   +----p----+
//!    `-. + .-'         `-. + .-'         `-. | .-'
//! ```

use super::circles::Circles;
use super::infinity::{SUPER_DIRECTIONS, Verdict, side_of};
use super::order::sort_spatially;
use super::triangulation::Triangulation;
use super::{DelaunayEvent as Event, Method};
use crate::geometry::Point;
use crate::mesh::{Cell, Edge, Side, Triangle, VertexId};
use crate::trace::{Silent, Tracer};

/// The circle test multiplies four coordinates. Between these sizes, no digit of that is lost.
pub(super) const EXACT_RANGE: std::ops::RangeInclusive<f64> = 1e-60..=1e60;

/// How to run [`bowyer_watson`]. The default is the fast way, with no fault.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Options {
    /// How bad triangles are found. A fault always scans, since a walk needs a sound mesh.
    pub method: Method,
    /// A fault: compare a rounded distance with a rounded radius.
    pub naive_circumcircle: bool,
    /// A fault: start from a finite super-triangle that only just holds the points.
    pub small_super_triangle: bool,
}

impl Options {
    /// This method, with no fault.
    pub const fn new(method: Method) -> Self {
        Self { method, naive_circumcircle: false, small_super_triangle: false }
    }
}

impl Default for Options {
    fn default() -> Self {
        Self::new(Method::Walk)
    }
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

/// Runs the whole stage. The triangles that reach infinity stay in the result, as its outside.
pub(super) fn delaunay(
    points: &[Point],
    options: Options,
    tracer: &mut impl Tracer,
) -> Triangulation {
    let is_sound = options == Options::new(options.method);
    let method = if is_sound { options.method } else { Method::Scan };
    let (mut sites, unusable) = usable_sites(points);
    if method == Method::Walk {
        sort_spatially(&mut sites);
    }
    let mut run = Run::new(Triangulation::new(sites), options, tracer);
    run.tracer.emit(|| Event::Begin {
        count: points.len() as u32,
        method,
        at_infinity: run.circles.small_corners.is_none(),
        corners: run.circles.small_corners.unwrap_or(SUPER_DIRECTIONS).to_vec(),
    });
    for vertex in unusable {
        run.tracer.emit(|| Event::Insert { vertex, point: points[vertex.index()] });
        run.tracer.emit(|| Event::Unusable { vertex });
    }
    run.insert_all(method);
    run.finish(points)
}

fn usable_sites(points: &[Point]) -> (Vec<(Point, VertexId)>, Vec<VertexId>) {
    let flush = |value: f64| if value.abs() < *EXACT_RANGE.start() { 0.0 } else { value };
    let (mut sites, mut unusable) = (Vec::with_capacity(points.len()), Vec::new());
    for (&Point { x, y }, vertex) in points.iter().zip((0..).map(VertexId)) {
        if x.abs() <= *EXACT_RANGE.end() && y.abs() <= *EXACT_RANGE.end() {
            sites.push((Point::new(flush(x), flush(y)), vertex));
        } else {
            unusable.push(vertex);
        }
    }
    (sites, unusable)
}

struct Run<'a, T> {
    mesh: Triangulation,
    circles: Circles,
    tracer: &'a mut T,
    /// The slots of the triangles that the current point spoils.
    bad: Vec<usize>,
    /// The edges around them, counter-clockwise, each with the side that faces it from outside.
    rim: Vec<(Edge, Side)>,
    /// Sides that the flood has yet to look across.
    pending: Vec<Side>,
    /// A triangle at the previous point, where the next walk starts.
    latest: usize,
    vertices: u32,
    repeats: u32,
    circle_tests: u64,
    walk_steps: u64,
}

impl<'a, T: Tracer> Run<'a, T> {
    fn new(mesh: Triangulation, options: Options, tracer: &'a mut T) -> Self {
        Self {
            circles: Circles::new(&mesh.points, options),
            mesh,
            tracer,
            bad: Vec::new(),
            rim: Vec::new(),
            pending: Vec::new(),
            latest: 0,
            vertices: 0,
            repeats: 0,
            circle_tests: 0,
            walk_steps: 0,
        }
    }

    fn insert_all(&mut self, method: Method) {
        let count = self.mesh.points.len();
        for done in 0..count {
            // A sound run has 2n + 1 triangles.
            if self.mesh.cells.len() > 8 * count {
                let (triangles, remaining) = (self.mesh.cells.len() as u32, (count - done) as u32);
                return self.tracer.emit(|| Event::GiveUp { triangles, remaining });
            }
            self.tracer.progress(done, count);
            self.insert(VertexId(done as u32), method);
        }
    }

    fn insert(&mut self, vertex: VertexId, method: Method) {
        let point = self.mesh.points[vertex.index()];
        self.tracer.emit(|| Event::Insert { vertex: self.mesh.name(vertex), point });
        let tests_before = self.circle_tests;
        self.bad.clear();
        self.rim.clear();

        let is_twin =
            |mesh: &Triangulation, other: &VertexId| mesh.points.get(other.index()) == Some(&point);
        match method {
            Method::Scan => match (0..vertex.0).map(VertexId).find(|v| is_twin(&self.mesh, v)) {
                Some(twin) => return self.skip_repeat(vertex, twin),
                None => self.scan(point),
            },
            Method::Walk => {
                let slot = self.walk_to(point);
                match self.mesh.cells[slot].corners.iter().find(|v| is_twin(&self.mesh, v)) {
                    Some(&twin) => return self.skip_repeat(vertex, twin),
                    None => self.flood_from(slot, point),
                }
            }
        }

        for &slot in &self.bad {
            self.tracer.emit(|| Event::RemoveBad { triangle: self.mesh.triangle_name(slot) });
        }
        self.tracer.emit(|| Event::Rim {
            edges: self.rim.iter().map(|&(edge, _)| self.mesh.edge_name(edge)).collect(),
            fruitless: (self.circle_tests - tests_before) as u32 - self.bad.len() as u32,
        });
        self.join_rim_to(vertex);
        self.vertices += 1;
    }

    fn skip_repeat(&mut self, vertex: VertexId, twin: VertexId) {
        let [vertex, twin] = [vertex, twin].map(|either| self.mesh.name(either));
        self.tracer.emit(|| Event::Repeat { vertex, twin });
        self.repeats += 1;
    }

    /// Tests one triangle, and adds it to the cavity if it is bad.
    #[inline]
    fn is_bad(&mut self, slot: usize, point: Point) -> bool {
        let mesh = &self.mesh;
        let corners = mesh.cells[slot].corners;
        let verdict = self.circles.test(corners, &mesh.points, point);
        self.circle_tests += 1;

        let triangle = || mesh.triangle_name(slot);
        match verdict {
            Verdict::OnCircle => self.tracer.emit(|| Event::OnCircle { triangle: triangle() }),
            Verdict::Collinear { edge, between } => self.tracer.emit(|| Event::Collinear {
                triangle: triangle(),
                edge: mesh.edge_name(edge),
                between,
            }),
            Verdict::Outside if self.tracer.wants_fine() => {
                self.tracer.emit(|| Event::Good { triangle: triangle() });
            }
            Verdict::Outside | Verdict::Inside => {}
        }
        if verdict.is_inside() {
            self.bad.push(slot);
            self.tracer.emit(|| {
                let circle = self.circles.circle(corners, &mesh.points);
                Event::Bad {
                    triangle: triangle(),
                    centre: circle.map(|circle| circle.centre),
                    radius: circle.map(|circle| circle.radius),
                    distance: circle.map(|circle| circle.centre.distance(point)),
                }
            });
        }
        verdict.is_inside()
    }

    /// Finds the cavity by testing every triangle. It asks nothing of the links between them,
    /// which a fault may have made meaningless.
    fn scan(&mut self, point: Point) {
        let mut edges = Vec::new();
        for slot in 0..self.mesh.cells.len() {
            if self.is_bad(slot, point) {
                edges.extend(Side::all_of(slot).map(|side| self.mesh.edge(side)));
            }
        }
        edges.sort_unstable_by_key(|&edge| (edge.undirected(), edge));
        let unshared = edges.chunk_by(|a, b| a.undirected() == b.undirected());
        self.rim.extend(unshared.filter(|same| same.len() == 1).map(|one| (one[0], Side::NONE)));

        // Put them end to end.
        for placed in 1..self.rim.len() {
            let Edge([_, end]) = self.rim[placed - 1].0;
            let follower = self.rim[placed..].iter().position(|(edge, _)| edge.0[0] == end);
            self.rim.swap(placed, placed + follower.unwrap_or(0));
        }
    }

    /// Steps across any edge that has `point` beyond it, until none has. In a Delaunay
    /// triangulation such a walk never goes in circles.
    fn walk_to(&mut self, point: Point) -> usize {
        let mesh = &self.mesh;
        let is_beyond = |side: &Side| side_of(mesh.edge(*side), &mesh.points, point) < 0.0;
        let mut slot = self.latest;
        let mut exit = Side::all_of(slot).into_iter().find(is_beyond);
        while let Some(side) = exit {
            let entry = mesh.twin(side);
            slot = entry.slot();
            self.walk_steps += 1;
            self.tracer.emit(|| Event::Walk {
                triangle: mesh.triangle_name(slot),
                edge: mesh.edge_name(mesh.edge(side)),
            });
            exit = [entry.next(), entry.previous()].into_iter().find(is_beyond);
        }
        slot
    }

    /// Finds the cavity by spreading from the triangle that holds `point`.
    ///
    /// A cavity has no vertex inside, so its triangles form a tree: none is reached twice, and
    /// going depth first meets the rim in order.
    fn flood_from(&mut self, slot: usize, point: Point) {
        self.is_bad(slot, point);
        self.pending.extend(Side::all_of(slot).into_iter().rev());
        while let Some(side) = self.pending.pop() {
            let beyond = self.mesh.twin(side);
            if beyond != Side::NONE && self.is_bad(beyond.slot(), point) {
                self.pending.extend([beyond.previous(), beyond.next()]);
            } else {
                self.rim.push((self.mesh.edge(side), beyond));
            }
        }
    }

    /// Fills the cavity with a fan, in the slots of the bad triangles and two new ones.
    fn join_rim_to(&mut self, vertex: VertexId) {
        let (mesh, slots, count) = (&mut self.mesh, &mut self.bad, self.rim.len());
        while slots.len() < count {
            slots.push(mesh.cells.len());
            mesh.cells.push(Cell { corners: [vertex; 3], twins: [Side::NONE; 3] });
        }
        for (index, &(Edge([from, to]), outside)) in self.rim.iter().enumerate() {
            let slot = slots[index];
            let after = slots[if index + 1 == count { 0 } else { index + 1 }];
            let before = slots[if index == 0 { count - 1 } else { index - 1 }];
            let twins = [outside, Side::new(after, 2), Side::new(before, 1)];
            mesh.cells[slot] = Cell { corners: [from, to, vertex], twins };
            mesh.set_twin(outside, Side::new(slot, 0));
            self.tracer.emit(|| Event::Add { triangle: mesh.triangle_name(slot) });
            self.latest = slot;
        }
        // Only a fault leaves slots over.
        for &slot in slots[count..].iter().rev() {
            mesh.cells.swap_remove(slot);
        }
    }

    fn finish(self, points: &[Point]) -> Triangulation {
        let Self { mesh, tracer, vertices, repeats, circle_tests, walk_steps, .. } = self;
        let outer = || (0..mesh.cells.len()).filter(|&slot| mesh.is_outer(slot));
        tracer.emit(|| Event::RemoveSuper { count: outer().count() as u32 });
        for slot in outer() {
            tracer.emit(|| Event::RemoveOuter { triangle: mesh.triangle_name(slot) });
        }
        tracer.emit(|| {
            let triangles = (mesh.cells.len() - outer().count()) as u32;
            Event::Done { vertices, repeats, triangles, circle_tests, walk_steps }
        });
        if tracer.has_skipped() {
            let triangles = mesh.inner_triangles().collect();
            tracer.emit(|| Event::Result { points: points.to_vec(), triangles });
        }
        mesh
    }
}
