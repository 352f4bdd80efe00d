//! Forces walls into a triangulation (Anglada, 1997): the triangles that a wall crosses are
//! removed, and the hole on either side of it is filled again.
//!
//! ```text
//!      +---+             +---+             +---+
//!     /|  /|\           /     \           / `-. \
//!    a | / | b    →    a-------b    →    a-------b
//!     \|/  |/           \     /           \ .-' /
//!      +---+             +---+             +---+
//! ```

use super::hole::fill_hole;
use super::infinity::side_of;
use super::triangulation::Triangulation;
use crate::geometry::{cross, on_segment};
use crate::map::FloorError;
use crate::mesh::{Edge, Side, Triangle, VertexId};
use crate::random::Random;
use crate::trace::{Tracer, events};

/// Walls are taken in order until they have crossed this many edges, and four more for each wall.
const PATIENCE: u64 = 2_000;

events! {
    /// How the walls become edges of the triangulation.
    pub enum WallsEvent {
        /// Every corner is in, but not yet every wall.
        Begin("walls.begin", Stage) {
            /// How many walls there are.
            count: u32,
        },
        /// A wall is an edge already.
        Present("walls.present", Iteration) {
            /// The wall, with floor on its left.
            wall: Edge,
        },
        /// A wall is not an edge, so it must be forced in.
        Force("walls.force", Iteration) {
            /// The wall, with floor on its left.
            wall: Edge,
        },
        /// A vertex lies on the wall. The wall ends there, and its rest is taken next.
        Split("walls.split", Step) {
            /// The vertex.
            vertex: VertexId,
            /// The part of the wall up to it.
            wall: Edge,
        },
        /// The wall crosses an edge.
        Cross("walls.cross", Step) {
            /// The edge, from the wall's right to its left.
            edge: Edge,
        },
        /// A triangle that the wall runs through is removed.
        Remove("walls.remove", Step, unordered) {
            /// The triangle.
            triangle: Triangle,
        },
        /// An edge of the hole is joined to the vertex whose circle holds no other of that hole.
        Add("walls.add", Step, unordered) {
            /// The new triangle.
            triangle: Triangle,
            /// The edge.
            base: Edge,
        },
        /// Every wall is an edge.
        Done("walls.done", Stage) {
            /// How many had to be forced in.
            forced: u32,
            /// How many edges they crossed.
            crossed: u64,
        },
        /// The whole result, for a trace that lacks some of the steps.
        Result("walls.result", Stage) {
            /// Every wall.
            walls: Vec<Edge>,
            /// Every triangle.
            triangles: Vec<Triangle>,
        },
    }
}

/// Makes an edge of each of `walls`, and gives the sides that have their floor.
pub(super) fn force_walls(
    mesh: &mut Triangulation,
    walls: &[Edge],
    tracer: &mut impl Tracer,
) -> Result<Vec<Side>, FloorError> {
    tracer.emit(|| WallsEvent::Begin { count: walls.len() as u32 });
    let mut vertex_named = vec![VertexId(0); mesh.names.len()];
    for (name, vertex) in mesh.names.iter().zip(0..) {
        vertex_named[name.index()] = VertexId(vertex);
    }
    let mut run = Run::new(mesh, tracer);
    let mut pieces = Vec::with_capacity(walls.len());
    let (mut walls, mut is_shuffled) = (walls.to_vec(), false);
    for done in 0..walls.len() {
        run.tracer.progress(done, walls.len());
        // Of long walls side by side, each in turn would cross all that the last had left. In a
        // random order, each halves the work of the rest (Shewchuk and Brown, 2015).
        if !is_shuffled && run.crossed > PATIENCE + 4 * walls.len() as u64 {
            Random::new(0, 0).shuffle(&mut walls[done..]);
            is_shuffled = true;
        }
        let [mut from, to] = walls[done].0.map(|name| vertex_named[name.index()]);
        while from != to {
            let reached = run.force(Edge([from, to]));
            pieces.push(Edge([from, reached]));
            from = reached;
        }
    }

    // A wall that is gone again was crossed by a later one.
    let side = |&wall: &Edge| run.side_along(wall).ok_or_else(|| run.mesh.bad_wall(wall));
    let sides = pieces.iter().map(side).collect::<Result<_, _>>()?;
    let Run { mesh, tracer, forced, crossed, .. } = run;
    tracer.emit(|| WallsEvent::Done { forced, crossed });
    if tracer.has_skipped() {
        let walls = pieces.iter().map(|&wall| mesh.edge_name(wall)).collect();
        tracer.emit(|| WallsEvent::Result { walls, triangles: mesh.inner_triangles().collect() });
    }
    Ok(sides)
}

struct Run<'a, T> {
    mesh: &'a mut Triangulation,
    tracer: &'a mut T,
    /// For each vertex, a side that starts at it.
    leaving: Vec<Side>,
    forced: u32,
    crossed: u64,
}

impl<'a, T: Tracer> Run<'a, T> {
    fn new(mesh: &'a mut Triangulation, tracer: &'a mut T) -> Self {
        let leaving = vec![Side::NONE; mesh.points.len()];
        let mut run = Self { mesh, tracer, leaving, forced: 0, crossed: 0 };
        (0..run.mesh.cells.len()).for_each(|slot| run.note_corners(slot));
        run
    }

    fn note_corners(&mut self, slot: usize) {
        for (corner, side) in self.mesh.cells[slot].corners.iter().zip(Side::all_of(slot)) {
            if let Some(leaving) = self.leaving.get_mut(corner.index()) {
                *leaving = side;
            }
        }
    }

    /// The sides that start at `vertex`, counter-clockwise.
    fn around(&self, vertex: VertexId) -> impl Iterator<Item = Side> + '_ {
        let first = self.leaving[vertex.index()];
        std::iter::successors(Some(first), move |side| {
            Some(self.mesh.twin(side.previous())).filter(|&next| next != first)
        })
    }

    fn side_along(&self, edge: Edge) -> Option<Side> {
        self.around(edge.0[0]).find(|&side| self.mesh.edge(side) == edge)
    }

    /// Makes an edge of `wall` up to the first vertex on it, and gives that vertex.
    fn force(&mut self, wall: Edge) -> VertexId {
        if self.side_along(wall).is_some() {
            self.tracer.emit(|| WallsEvent::Present { wall: self.mesh.edge_name(wall) });
            return wall.0[1];
        }
        self.tracer.emit(|| WallsEvent::Force { wall: self.mesh.edge_name(wall) });
        self.forced += 1;

        let (points, Edge([from, to])) = (&self.mesh.points, wall);
        let ends = wall.0.map(|end| points[end.index()]);
        let is_on_wall =
            |v: &VertexId| points.get(v.index()).is_some_and(|&at| on_segment(ends, at));
        let neighbour = self.around(from).map(|side| self.mesh.edge(side).0[1]).find(is_on_wall);
        let faces_the_end = |side: &Side| {
            let is_left_of = |side: Side| side_of(self.mesh.edge(side), points, ends[1]) > 0.0;
            is_left_of(*side) && is_left_of(side.previous())
        };
        let first = self.around(from).find(faces_the_end);
        let reached = match (neighbour, first) {
            (Some(neighbour), _) => neighbour,
            (None, Some(first)) => self.cut_through(wall, first.next()),
            (None, None) => unreachable!("the triangles around a vertex face every direction"),
        };
        if reached != to {
            let wall = self.mesh.edge_name(Edge([from, reached]));
            self.tracer.emit(|| WallsEvent::Split { vertex: wall.0[1], wall });
        }
        reached
    }

    /// Follows `wall` from the side that it crosses first to the next vertex on it.
    fn cut_through(&mut self, wall: Edge, mut crossing: Side) -> VertexId {
        let mesh = &*self.mesh;
        let [start, end] = wall.0.map(|end| mesh.points[end.index()]);
        let Edge([first_right, first_left]) = mesh.edge(crossing);
        let (mut right, mut left) = (vec![wall.0[0], first_right], vec![wall.0[0], first_left]);
        let mut slots = vec![crossing.slot()];
        let reached = loop {
            self.tracer.emit(|| WallsEvent::Cross { edge: mesh.edge_name(mesh.edge(crossing)) });
            self.crossed += 1;
            let entry = mesh.twin(crossing);
            slots.push(entry.slot());
            let Edge([apex, _]) = mesh.edge(entry.previous());
            let side = cross(start, end, mesh.points[apex.index()]);
            if side >= 0.0 {
                left.push(apex);
            }
            if side <= 0.0 {
                right.push(apex);
            }
            if side == 0.0 {
                break apex;
            }
            crossing = if side > 0.0 { entry.next() } else { entry.previous() };
        };

        for &slot in &slots {
            self.tracer.emit(|| WallsEvent::Remove { triangle: mesh.triangle_name(slot) });
        }
        right.reverse();
        let triangles = [left, right].map(|chain| fill_hole(&chain, &mesh.points)).concat();
        for &[from, to, apex] in &triangles {
            self.tracer.emit(|| WallsEvent::Add {
                triangle: Triangle::new([from, to, apex].map(|corner| mesh.name(corner))),
                base: mesh.edge_name(Edge([from, to])),
            });
        }
        self.mesh.replace(&mut slots, &triangles);
        slots.into_iter().for_each(|slot| self.note_corners(slot));
        reached
    }
}
