//! Closes seams: walls that run along one another, with floor on either side.
//!
//! ```text
//!     \   |   /            \   |   /
//!      \  |  /              \  |  /
//!    a----m----b    ->    a----m----b     The edge from a to b is split at m, so that
//!     \       /            \   |   /      each half has a twin to be linked to.
//!       \   /                \ | /
//! ```

use std::cell::{Cell, LazyCell};

use super::overlap::sides;
use super::weld::Groups;
use super::{Budget, ImportError, Scale, Tally};
use crate::geometry::{Bounds, BoxIndex, Point};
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

/// A side of a triangle with no neighbour.
#[derive(Clone, Copy)]
struct Wall {
    edge: Edge,
    slot: u32,
    side: u8,
}

/// Splits triangles at T-junctions, or first merges corners that a seam holds a small step apart.
pub(super) fn stitch(
    surface: &Surface,
    triangles: Vec<Triangle>,
    scale: Scale,
    tally: &mut Tally,
    budget: &mut Budget,
) -> Result<Vec<Triangle>, ImportError> {
    let walls = Walls::of(surface, &triangles, scale);
    let mut groups = Groups::new(surface.vertices.len());
    let mut junctions = Vec::new();
    for &wall in &walls.all {
        let line = Line::along(surface, wall.edge);
        for other in walls.near(line, budget)? {
            if other.slot == wall.slot || !walls.is_seam(wall.edge, line, other.edge) {
                continue;
            }
            for vertex in other.edge.0 {
                let point = surface.point(vertex);
                let is_here =
                    |end: &&VertexId| surface.point(**end).distance(point) <= scale.tolerance;
                let along = line.along_to(point);
                if let Some(&end) = wall.edge.0.iter().find(is_here) {
                    groups.merge(end, vertex);
                } else if 0.0 < along && along < line.length {
                    junctions.push((wall.slot, wall.side, along.to_bits(), vertex));
                }
            }
        }
    }

    if groups.merged > 0 {
        tally.welded += groups.merged;
        let moved = triangles.iter().map(|old| old.corners().map(|corner| groups.first(corner)));
        let kept: Vec<_> = moved.filter(|&it| surface.turn(it) > 0.0).map(Triangle::new).collect();
        tally.empty += triangles.len() - kept.len();
        return Ok(kept);
    }
    junctions.sort_unstable();
    junctions.dedup();
    let mut by_triangle = junctions.chunk_by(|a, b| a.0 == b.0).peekable();
    let mut stitched = Vec::with_capacity(triangles.len() + junctions.len());
    let taken = LazyCell::new(|| sides(&triangles));
    for (&triangle, slot) in triangles.iter().zip(0..) {
        let Some(own) = by_triangle.next_if(|own| own[0].0 == slot) else {
            stitched.push(triangle);
            continue;
        };
        let on_side = |side| own.iter().filter(|at| at.1 == side).map(|at| at.3).collect();
        let stops: [Vec<VertexId>; 3] = [0, 1, 2].map(on_side);
        let is_taken = |edge: Edge| {
            let users = taken[taken.partition_point(|side| side.0 < edge)..].iter().take(2);
            users.take_while(|side| side.0 == edge).any(|side| side.1 != slot)
        };
        // The next pass would drop a folded sliver, and so undo the split.
        let fits = |piece| {
            surface.turn(piece) > 0.0
                && !(surface.is_sliver(piece, scale.tolerance)
                    && Triangle::new(piece).edges().into_iter().any(is_taken))
        };
        let pieces = split(triangle, stops.each_ref().map(Vec::as_slice), fits);
        if pieces.len() <= own.len() && surface.is_sliver(triangle.corners(), scale.tolerance) {
            // Too thin to split. Without it, the next pass stitches its neighbours instead.
            tally.empty += 1;
        } else {
            tally.junctions += pieces.len() - 1;
            stitched.extend(pieces);
        }
    }
    Ok(stitched)
}

/// Cuts `triangle` at the vertices listed along each side, wherever both pieces fit.
fn split(
    triangle: Triangle,
    stops: [&[VertexId]; 3],
    fits: impl Fn([VertexId; 3]) -> bool,
) -> Vec<Triangle> {
    let mut pieces = Vec::new();
    let mut pending = vec![(triangle.corners(), stops)];
    while let Some(([a, b, c], [ab, bc, ca])) = pending.pop() {
        let half = ab.len() / 2;
        let Some(&middle) = ab.get(half) else {
            if bc.is_empty() && ca.is_empty() {
                pieces.push(Triangle::new([a, b, c]));
            } else {
                pending.push(([b, c, a], [bc, ca, ab]));
            }
            continue;
        };
        if fits([a, middle, c]) && fits([middle, b, c]) {
            pending.push(([middle, b, c], [&ab[half + 1..], bc, &[]]));
            pending.push(([a, middle, c], [&ab[..half], &[], ca]));
        } else {
            pending.push(([a, b, c], [&ab[..half], bc, ca]));
        }
    }
    pieces
}

/// An edge as a ruler.
#[derive(Clone, Copy)]
struct Line {
    start: Point,
    direction: Point,
    length: f64,
}

impl Line {
    fn along(surface: &Surface, edge: Edge) -> Self {
        let [start, end] = edge.0.map(|vertex| surface.point(vertex));
        Self { start, direction: (end - start).unit(), length: start.distance(end) }
    }

    fn along_to(self, point: Point) -> f64 {
        self.direction.dot(point - self.start)
    }

    fn aside_to(self, point: Point) -> f64 {
        self.direction.perp_dot(point - self.start)
    }
}

struct Walls<'a> {
    surface: &'a Surface,
    scale: Scale,
    all: Vec<Wall>,
    index: BoxIndex,
    /// Every wall in both directions, sorted.
    steps: Vec<Edge>,
}

impl<'a> Walls<'a> {
    fn of(surface: &'a Surface, triangles: &[Triangle], scale: Scale) -> Self {
        let mut all = Vec::new();
        for ((triangle, across), slot) in triangles.iter().zip(link(triangles)).zip(0..) {
            let open = (0..3).filter(|&side| across[side].is_none());
            all.extend(open.map(|at| Wall { edge: triangle.edges()[at], slot, side: at as u8 }));
        }
        let bounds = |wall: &Wall| Bounds::around(wall.edge.0.map(|end| surface.point(end)));
        let index = BoxIndex::new(all.iter().map(bounds));
        let mut steps: Vec<_> = all.iter().flat_map(|it| [it.edge, it.edge.reversed()]).collect();
        steps.sort_unstable();
        Self { surface, scale, all, index, steps }
    }

    /// The walls that may come within the tolerance of `line`.
    fn near(&self, line: Line, budget: &mut Budget) -> Result<Vec<Wall>, ImportError> {
        let margin = self.scale.tolerance;
        let area = Bounds::around([line.start, line.start + line.direction * line.length]);
        let area = area.grown(margin);
        let visits = Cell::new(0);
        let is_near = |bounds: Bounds| {
            visits.set(visits.get() + 1);
            // A long slanted wall has a large box, but passes few of the boxes inside it.
            let asides = || bounds.corners().into_iter().map(|corner| line.aside_to(corner));
            bounds.meets(area)
                && asides().any(|at| at <= margin)
                && asides().any(|at| at >= -margin)
        };
        let mut near = Vec::new();
        self.index.visit(is_near, |wall| near.push(self.all[wall as usize]));
        budget.spend(visits.get() + near.len())?;
        Ok(near)
    }

    /// Whether `other` runs back along a stretch of `edge`, at its height.
    fn is_seam(&self, edge: Edge, line: Line, other: Edge) -> bool {
        let Self { surface, scale, .. } = self;
        let [from, to] = other.0.map(|end| line.along_to(surface.point(end)));
        let stretch = [to.max(0.0), from.min(line.length)];
        if stretch[1] - stretch[0] <= scale.tolerance / 2.0 {
            return false;
        }
        let height_on = |Edge([a, b]): Edge, share: f64| {
            surface.height(a) + (surface.height(b) - surface.height(a)) * share
        };
        let [first, last] = other.0.map(|end| line.aside_to(surface.point(end)));
        let mut step: f64 = 0.0;
        for along in stretch {
            let share = (from - along) / (from - to);
            if (first + (last - first) * share).abs() > scale.tolerance {
                return false;
            }
            step = step.max((height_on(edge, along / line.length) - height_on(other, share)).abs());
        }
        let size = line.length.max(from - to).min(scale.median_edge);
        step <= scale.tolerance.max(STEP * size)
            || (step <= STEP_IN_SLIT * size
                && self.meet(line, 1.0, [edge.0[1], other.0[0]])
                && self.meet(line, -1.0, [edge.0[0], other.0[1]]))
    }

    /// Whether the walls from two vertices, followed one way along `line`, come to the same vertex.
    fn meet(&self, line: Line, way: f64, mut ends: [VertexId; 2]) -> bool {
        let progress = |vertex| way * line.along_to(self.surface.point(vertex));
        let is_in_line =
            |vertex| line.aside_to(self.surface.point(vertex)).abs() <= 2.0 * self.scale.tolerance;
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
