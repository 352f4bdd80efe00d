//! What each triangle knows about itself, worked out once.

use std::ops::Index;

use crate::geometry::{Place, Point, cross};
use crate::mesh::{Edge, NavMesh, Triangle, TriangleId};
use crate::trace::{Tracer, events, fields};

fields! {
    /// The points with a·x + b·y + c·z + d = 0. The normal (a, b, c) has length 1 and points up.
    #[derive(Copy)]
    pub struct Plane {
        /// The normal's x.
        pub a: f64,
        /// The normal's y.
        pub b: f64,
        /// The normal's z.
        pub c: f64,
        /// How far the origin is above the plane.
        pub d: f64,
    }
}

impl Plane {
    /// The plane of a triangle. Its normal points up if the corners run counter-clockwise.
    pub fn through(corners: [Place; 3]) -> Self {
        let [first, second, third] = corners.map(|corner| corner.point);
        let [at_first, at_second, at_third] = corners.map(|corner| corner.xyz()[1]);
        let tilt =
            (third - first) * (at_second - at_first) - (second - first) * (at_third - at_first);
        let (level, up) = (tilt.perp(), cross(first, second, third));
        let length = (level.dot(level) + up * up).sqrt();
        let (level, b) = (level / length, up / length);
        Self { a: level.x, b, c: level.y, d: -(level.dot(first) + b * at_first) }
    }

    /// y = −(a·x + c·z + d) / b.
    pub fn height(self, point: Point) -> f64 {
        -(self.a * point.x + self.c * point.y + self.d) / self.b
    }
}

/// One triangle of floor. Side `i` runs from corner `i` to the next.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Cell {
    /// Its three sides.
    pub sides: [Edge; 3],
    /// The plane that gives its heights.
    pub plane: Plane,
    /// The mean of its corners.
    pub centre: Place,
    /// The middle of each side.
    pub midpoints: [Place; 3],
    /// The distance, in 3D, from the centre to each midpoint.
    pub arrival_costs: [f64; 3],
    /// The cell across each side, or `None` at a border.
    pub links: [Option<TriangleId>; 3],
}

events! {
    /// How the cells are built.
    pub enum CellEvent {
        /// Every triangle is about to become a cell.
        Begin("cells.begin", Stage) {
            /// How many there are.
            cells: u32,
        },
        /// A triangle gets its plane and its centre.
        Build("cells.build", Iteration) {
            /// The triangle.
            triangle: Triangle,
            /// The mean of its corners.
            centre: Place,
            /// The plane through its corners.
            plane: Plane,
        },
        /// A side gets its midpoint, its arrival cost and its link.
        Side("cells.side", Step, unordered) {
            /// The cell.
            triangle: Triangle,
            /// The side.
            edge: Edge,
            /// The cell across it, if it is not a border.
            link: Option<Triangle>,
            /// Its middle.
            midpoint: Place,
            /// The distance from the centre to there.
            cost: f64,
        },
        /// The cells and their links are a graph.
        Done("cells.done", Stage) {
            /// How many cells there are.
            cells: u32,
            /// How many sides two cells share.
            links: u32,
            /// How many sides have no link.
            borders: u32,
        },
    }
}

/// The cell of every triangle of a mesh.
#[derive(Clone, Debug)]
pub struct Cells<'a> {
    pub(super) mesh: &'a NavMesh,
    cells: Vec<Cell>,
}

impl<'a> Cells<'a> {
    /// Builds the cells of `mesh`.
    pub fn new(mesh: &'a NavMesh, tracer: &mut impl Tracer) -> Self {
        let count = mesh.triangles().len();
        tracer.emit(|| CellEvent::Begin { cells: count as u32 });
        let cells = mesh.ids().map(|id| {
            tracer.progress(id.index(), count);
            build(mesh, id, tracer)
        });
        let cells = cells.collect();
        tracer.emit(|| {
            let (cells, borders) = (count as u32, mesh.walls().count() as u32);
            CellEvent::Done { cells, links: (3 * cells - borders) / 2, borders }
        });
        Self { mesh, cells }
    }

    /// The side of `from` that leads to its neighbour `to`.
    pub(super) fn side_towards(&self, from: TriangleId, to: TriangleId) -> usize {
        let side = self[from].links.iter().position(|&link| link == Some(to));
        side.expect("a search goes from neighbour to neighbour")
    }

    /// From one centre to the shared side's midpoint, and on to the other centre.
    pub(super) fn cost(&self, from: TriangleId, to: TriangleId) -> f64 {
        self[from].arrival_costs[self.side_towards(from, to)]
            + self[to].arrival_costs[self.side_towards(to, from)]
    }
}

impl Index<TriangleId> for Cells<'_> {
    type Output = Cell;

    fn index(&self, id: TriangleId) -> &Cell {
        &self.cells[id.index()]
    }
}

fn build(mesh: &NavMesh, id: TriangleId, tracer: &mut impl Tracer) -> Cell {
    let triangle = mesh.triangle(id);
    let place = |vertex| Place {
        point: mesh.point(vertex),
        height: mesh.heights().map(|all| all[vertex.index()]),
    };
    let plane = Plane::through(triangle.corners().map(place));
    let centre = mesh.place(id, mesh.centroid(id));
    tracer.emit(|| CellEvent::Build { triangle, centre, plane });

    let (sides, links) = (triangle.edges(), mesh.neighbours(id));
    // Undirected, so that both cells of a side get the very same midpoint.
    let midpoints = sides.map(Edge::undirected).map(|Edge([a, b])| place(a).lerp(place(b), 0.5));
    let arrival_costs = midpoints.map(|midpoint| {
        libm::hypot(centre.point.distance(midpoint.point), centre.height_gap(midpoint))
    });
    for side in 0..3 {
        tracer.emit(|| CellEvent::Side {
            triangle,
            edge: sides[side],
            link: links[side].map(|across| mesh.triangle(across)),
            midpoint: midpoints[side],
            cost: arrival_costs[side],
        });
    }
    Cell { sides, plane, centre, midpoints, arrival_costs, links }
}
