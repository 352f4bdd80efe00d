//! Finds where two pieces of a mesh come nearest to each other.

use std::cell::Cell;

use super::{NavMesh, TriangleId, VertexId};
use crate::geometry::{Bounds, BoxIndex, Place, Point, triangle_holds};

/// The shortest line from one piece to another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gap {
    /// Its end on the first piece.
    pub from: Place,
    /// Its end on the second.
    pub to: Place,
    /// Its length, with any difference in height.
    pub distance: f64,
}

impl NavMesh {
    /// The narrowest gap between two [pieces](Self::piece), measured from the walls of each to the
    /// floor of the other. It is `None` if there is no such piece.
    #[doc(hidden)]
    pub fn narrowest_gap(&self, from: u32, to: u32) -> Option<Gap> {
        let backward = self.gap_from_walls(to, from).map(|[to, from]| [from, to]);
        let [from, to] = shortest(self.gap_from_walls(from, to).into_iter().chain(backward))?;
        let place = |at: Spot| Place { point: at.point, height: self.heights().map(|_| at.height) };
        Some(Gap { from: place(from), to: place(to), distance: length([from, to]) })
    }

    fn gap_from_walls(&self, from: u32, to: u32) -> Option<Line> {
        let targets: Vec<TriangleId> = self.ids().filter(|&id| self.piece(id) == to).collect();
        let index = BoxIndex::new(targets.iter().map(|&id| Bounds::around(self.corners(id))));
        let (mut best, reach) = (None, Cell::new(f64::INFINITY));
        for (wall, _) in self.walls().filter(|&(_, id)| self.piece(id) == from) {
            let wall = wall.0.map(|end| self.spot(end));
            let area = Bounds::around(wall.map(|end| end.point));
            index.visit(
                |bounds| distance_between(bounds, area) < reach.get(),
                |target| {
                    let corners = self.triangle(targets[target as usize]).corners();
                    let line = to_triangle(wall, corners.map(|corner| self.spot(corner)));
                    best = shortest(best.into_iter().chain(line));
                    reach.set(best.map_or(f64::INFINITY, length));
                },
            );
        }
        best
    }

    fn spot(&self, vertex: VertexId) -> Spot {
        let height = self.heights().map_or(0.0, |heights| heights[vertex.index()]);
        Spot { point: self.point(vertex), height }
    }
}

/// A point or a vector in space.
#[derive(Clone, Copy)]
struct Spot {
    point: Point,
    height: f64,
}

type Line = [Spot; 2];

impl Spot {
    fn plus(self, vector: Self, times: f64) -> Self {
        Self {
            point: self.point + vector.point * times,
            height: self.height + vector.height * times,
        }
    }

    fn to(self, other: Self) -> Self {
        other.plus(self, -1.0)
    }

    fn dot(self, other: Self) -> f64 {
        self.point.dot(other.point) + self.height * other.height
    }

    fn cross(self, other: Self) -> Self {
        let point = (other.point * self.height - self.point * other.height).perp();
        Self { point, height: self.point.perp_dot(other.point) }
    }
}

fn length([from, to]: Line) -> f64 {
    from.to(to).dot(from.to(to)).sqrt()
}

fn shortest(lines: impl IntoIterator<Item = Line>) -> Option<Line> {
    lines.into_iter().min_by(|&a, &b| length(a).total_cmp(&length(b)))
}

fn distance_between(a: Bounds, b: Bounds) -> f64 {
    let (before, after) = (b.min - a.max, a.min - b.max);
    Point::new(before.x.max(after.x).max(0.0), before.y.max(after.y).max(0.0)).length()
}

fn to_triangle(wall: Line, [a, b, c]: [Spot; 3]) -> Option<Line> {
    let normal = a.to(b).cross(a.to(c));
    let [first, second] = wall.map(|end| a.to(end).dot(normal));
    let drop = |end: Spot, over: f64| [end, end.plus(normal, -over / normal.dot(normal))];
    let pierced = (first * second < 0.0).then(|| [at(wall, first / (first - second)); 2]);
    let to_face = [drop(wall[0], first), drop(wall[1], second)].into_iter().chain(pierced);
    let to_face =
        to_face.filter(|[_, foot]| triangle_holds([a.point, b.point, c.point], foot.point));
    shortest([[a, b], [b, c], [c, a]].map(|side| to_segment(wall, side)).into_iter().chain(to_face))
}

/// From where the two lines pass nearest, each end in turn moves as near as its segment allows.
fn to_segment(first: Line, second: Line) -> Line {
    let along = |[from, to]: Line| from.to(to);
    let nearest = |line: Line, spot| {
        at(line, line[0].to(spot).dot(along(line)) / along(line).dot(along(line)))
    };
    let normal = along(first).cross(along(second));
    let fraction = first[0].to(second[0]).cross(along(second)).dot(normal) / normal.dot(normal);
    let on_second = nearest(second, at(first, fraction));
    [nearest(first, on_second), on_second]
}

/// The spot `fraction` of the way along, kept within the ends. For NaN it is the first.
fn at([from, to]: Line, fraction: f64) -> Spot {
    if fraction >= 1.0 { to } else { from.plus(from.to(to), fraction.max(0.0)) }
}
