//! Finds the walls that run along one another, with floor on either side.

use std::cell::Cell;

use super::risers::Risers;
use super::{Budget, ImportError, Scale};
use crate::geometry::{BoxIndex, Point, Prism};
use crate::map::Surface;
use crate::mesh::link::link;
use crate::mesh::{Edge, Triangle, VertexId};

/// The sides of a seam may differ in height by this share of an edge's length, as where a corner
/// of one tile meets a long edge of the next on uneven ground.
const STEP: f64 = 0.01;
/// The same, for a slit whose sides meet at both ends, and so are surely one floor.
const STEP_IN_SLIT: f64 = 0.1;
/// How many edges to follow in search of a slit's end.
const LONGEST_SLIT: usize = 16;

/// How far apart the sides of a seam may be.
#[derive(Clone, Copy)]
pub(super) struct Reach<'a> {
    pub(super) scale: Scale,
    /// What the user allows, sideways and upwards together.
    pub(super) gap: f64,
    pub(super) risers: &'a Risers,
}

/// Why two walls are one.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Seam {
    Flush,
    Riser,
    Gap,
}

/// A side of a triangle with no neighbour.
#[derive(Clone, Copy)]
pub(super) struct Wall {
    pub(super) edge: Edge,
    pub(super) slot: u32,
    pub(super) side: u8,
}

/// An edge as a ruler.
#[derive(Clone, Copy)]
pub(super) struct Line {
    start: Point,
    direction: Point,
    pub(super) length: f64,
}

impl Line {
    pub(super) fn along(surface: &Surface, edge: Edge) -> Self {
        let [start, end] = edge.0.map(|vertex| surface.point(vertex));
        Self { start, direction: (end - start).unit(), length: start.distance(end) }
    }

    pub(super) fn along_to(self, point: Point) -> f64 {
        self.direction.dot(point - self.start)
    }

    fn aside_to(self, point: Point) -> f64 {
        self.direction.perp_dot(point - self.start)
    }
}

pub(super) struct Walls<'a> {
    surface: &'a Surface,
    triangles: &'a [Triangle],
    reach: Reach<'a>,
    pub(super) all: Vec<Wall>,
    index: BoxIndex<Prism>,
    /// Every wall in both directions, sorted.
    steps: Vec<Edge>,
}

fn prism(surface: &Surface, wall: Wall) -> Prism {
    Prism::around(wall.edge.0.map(|end| surface.place(end.0)))
}

impl<'a> Walls<'a> {
    pub(super) fn of(surface: &'a Surface, triangles: &'a [Triangle], reach: Reach<'a>) -> Self {
        let mut all = Vec::new();
        for ((triangle, across), slot) in triangles.iter().zip(link(triangles)).zip(0..) {
            let open = (0..3).filter(|&side| across[side].is_none());
            all.extend(open.map(|at| Wall { edge: triangle.edges()[at], slot, side: at as u8 }));
        }
        let index = BoxIndex::new(all.iter().map(|&wall| prism(surface, wall)));
        let mut steps: Vec<_> = all.iter().flat_map(|it| [it.edge, it.edge.reversed()]).collect();
        steps.sort_unstable();
        Self { surface, triangles, reach, all, index, steps }
    }

    /// The walls that may come within reach of `wall`, which lies on `line`.
    pub(super) fn near(
        &self,
        wall: Wall,
        line: Line,
        budget: &mut Budget,
    ) -> Result<Vec<Wall>, ImportError> {
        let Reach { scale, gap, risers } = self.reach;
        let margin = scale.tolerance + gap;
        let step = (STEP_IN_SLIT * scale.median_edge).max(risers.reach());
        let area = prism(self.surface, wall).grown(margin, margin + step);
        let visits = Cell::new(0);
        let is_near = |prism: Prism| {
            visits.set(visits.get() + 1);
            // A long slanted wall has a large box, but passes few of the boxes inside it.
            let asides = || prism.plan.corners().into_iter().map(|corner| line.aside_to(corner));
            prism.meets(area) && asides().any(|at| at <= margin) && asides().any(|at| at >= -margin)
        };
        let mut near = Vec::new();
        self.index.visit(is_near, |wall| near.push(self.all[wall as usize]));
        budget.spend(visits.get() + near.len())?;
        Ok(near)
    }

    /// How `other` runs back along a stretch of `wall`, if it does.
    pub(super) fn seam(&self, wall: Wall, line: Line, other: Wall) -> Option<Seam> {
        let (surface, Reach { scale, gap, risers }) = (self.surface, self.reach);
        let [from, to] = other.edge.0.map(|end| line.along_to(surface.point(end)));
        let stretch = [to.max(0.0), from.min(line.length)];
        if other.slot == wall.slot || stretch[1] - stretch[0] <= scale.tolerance / 2.0 {
            return None;
        }
        let height_on = |Edge([a, b]): Edge, share: f64| {
            surface.height(a) + (surface.height(b) - surface.height(a)) * share
        };
        let share = |along| (from - along) / (from - to);
        let heights = |along| {
            [height_on(wall.edge, along / line.length), height_on(other.edge, share(along))]
        };
        let [first, last] = other.edge.0.map(|end| line.aside_to(surface.point(end)));
        let asides = stretch.map(|along| first + (last - first) * share(along));
        let steps = stretch.map(heights).map(|[own, other]| (own - other).abs());

        if asides.iter().all(|aside| aside.abs() <= scale.tolerance) {
            let step = steps[0].max(steps[1]);
            let size = line.length.max(from - to).min(scale.median_edge);
            let is_slit = || {
                self.meet(line, 1.0, [wall.edge.0[1], other.edge.0[0]])
                    && self.meet(line, -1.0, [wall.edge.0[0], other.edge.0[1]])
            };
            if step <= scale.tolerance.max(STEP * size)
                || (step <= STEP_IN_SLIT * size && is_slit())
            {
                return Some(Seam::Flush);
            }
            let middle = stretch[0].midpoint(stretch[1]);
            if risers.join(line.start + line.direction * middle, heights(middle), scale.tolerance) {
                return Some(Seam::Riser);
            }
        }

        let widths = [0, 1].map(|end| Point::new(asides[end], steps[end]).length());
        let is_near = gap > 0.0 && widths.iter().all(|&width| width <= gap + scale.tolerance);
        let is_parallel = (last - first).abs() <= (from - to) / 2.0;
        // Tiles that overlap have each other's wall on their floor's side, but so has a thin plank.
        let overlap = asides[0].max(asides[1]);
        let is_thin = |it: Wall| {
            surface.is_sliver(self.triangles[it.slot as usize].corners(), overlap + scale.tolerance)
        };
        let is_plank = || overlap > scale.tolerance && is_thin(wall) && is_thin(other);
        (is_near && is_parallel && !is_plank()).then_some(Seam::Gap)
    }

    /// Whether the walls from two vertices, followed one way along `line`, come to the same vertex.
    fn meet(&self, line: Line, way: f64, mut ends: [VertexId; 2]) -> bool {
        let progress = |vertex| way * line.along_to(self.surface.point(vertex));
        let is_in_line = |vertex| {
            line.aside_to(self.surface.point(vertex)).abs() <= 2.0 * self.reach.scale.tolerance
        };
        for _ in 0..LONGEST_SLIT {
            if ends[0] == ends[1] {
                return true;
            }
            let behind = &mut ends[usize::from(progress(ends[1]) < progress(ends[0]))];
            let onward = &self.steps[self.steps.partition_point(|step| step.0[0] < *behind)..];
            let onward = onward.iter().take(LONGEST_SLIT).take_while(|step| step.0[0] == *behind);
            let mut next = onward.map(|step| step.0[1]);
            match next.find(|&next| is_in_line(next) && progress(next) > progress(*behind)) {
                Some(next) => *behind = next,
                None => return false,
            }
        }
        false
    }
}
