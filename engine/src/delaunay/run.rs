//! What Bowyer–Watson keeps from one point to the next, and how it starts and ends.

use super::cavity::Cavity;
use super::circles::Circles;
use super::infinity::SUPER_DIRECTIONS;
use super::order::sort_spatially;
use super::triangulation::Triangulation;
use super::{DelaunayEvent as Event, Method, Options};
use crate::geometry::Point;
use crate::mesh::VertexId;
use crate::trace::Tracer;

/// The circle test multiplies four coordinates. Between these sizes, no digit of that is lost.
pub(super) const EXACT_RANGE: std::ops::RangeInclusive<f64> = 1e-60..=1e60;

pub(super) struct Run<'a, T> {
    pub(super) mesh: Triangulation,
    pub(super) method: Method,
    pub(super) circles: Circles,
    pub(super) cavity: Cavity,
    /// A triangle at the previous point, where the next walk starts.
    pub(super) latest: usize,
    pub(super) tally: Tally,
    pub(super) tracer: &'a mut T,
}

#[derive(Default)]
pub(super) struct Tally {
    pub(super) vertices: u32,
    pub(super) repeats: u32,
    pub(super) circle_tests: u64,
    pub(super) walk_steps: u64,
}

impl<'a, T: Tracer> Run<'a, T> {
    /// Puts the usable points in their order of insertion, with one triangle around them.
    pub(super) fn in_super_triangle(points: &[Point], options: Options, tracer: &'a mut T) -> Self {
        let is_sound = options == Options::new(options.method);
        let method = if is_sound { options.method } else { Method::Scan };
        let (mut sites, unusable) = usable_sites(points);
        if method == Method::Walk {
            sort_spatially(&mut sites);
        }
        let mesh = Triangulation::new(sites);
        let circles = Circles::new(&mesh.points, options);
        tracer.emit(|| Event::Begin {
            count: points.len() as u32,
            method,
            at_infinity: circles.small_corners.is_none(),
            corners: circles.small_corners.unwrap_or(SUPER_DIRECTIONS).to_vec(),
        });
        for vertex in unusable {
            tracer.emit(|| Event::Insert { vertex, point: points[vertex.index()] });
            tracer.emit(|| Event::Unusable { vertex });
        }
        let (cavity, tally) = Default::default();
        Self { mesh, method, circles, cavity, latest: 0, tally, tracer }
    }

    /// Whether a fault has bred so many triangles that the run must stop. A sound one has 2n + 1.
    #[inline]
    pub(super) fn gives_up_before(&mut self, next: VertexId) -> bool {
        let (count, triangles) = (self.mesh.points.len(), self.mesh.cells.len());
        self.tracer.progress(next.index(), count);
        let is_hopeless = triangles > 8 * count;
        if is_hopeless {
            let remaining = count as u32 - next.0;
            self.tracer.emit(|| Event::GiveUp { triangles: triangles as u32, remaining });
        }
        is_hopeless
    }

    pub(super) fn skip_repeat(&mut self, vertex: VertexId, twin: VertexId) {
        let [vertex, twin] = [vertex, twin].map(|either| self.mesh.name(either));
        self.tracer.emit(|| Event::Repeat { vertex, twin });
        self.tally.repeats += 1;
    }

    pub(super) fn remove_super_triangle(self, points: &[Point]) -> Triangulation {
        let Self { mesh, tracer, tally, .. } = self;
        let Tally { vertices, repeats, circle_tests, walk_steps } = tally;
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
