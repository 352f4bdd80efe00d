//! Follows a straight line over the floor, from cell to cell.
//!
//! ```text
//!   ┌─────┬─────┬─────┐
//!   │ ●───┼──╲──┼─▶✕  │▒   each side that the line crosses leads to the next cell,
//!   └─────┴─────┴─────┘▒   until the end is reached or a side has no link
//! ```
//!
//! Links keep the line on one floor, whatever lies above or below it.

use std::collections::BTreeSet;

use crate::geometry::{
    Place, Point, cross, nearest_on_segment, ring_edges, segments_cross, triangle_holds,
};
use crate::mesh::{Edge, Location, NavMesh, TriangleId};

/// A line this near a side, as a share of the map's extent, meets it: a midpoint, or a point along
/// a wall, is rarely a number that a float can hold.
const GRAZE: f64 = 1e-9;

/// How far a line gets.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Sight {
    /// Each cell on the way, with the point at which the line enters it.
    pub(crate) entries: Vec<Location>,
    /// The line's end, or where it was stopped.
    pub(crate) end: Location,
    pub(crate) is_clear: bool,
    /// The border that stopped it. A line that ends over or under its target meets none.
    pub(crate) wall: Option<Edge>,
}

impl Sight {
    /// Follows the line from `from` towards `to`, until a cell `is_last`.
    pub(crate) fn along(
        mesh: &NavMesh,
        from: Location,
        to: Point,
        is_last: impl Fn(TriangleId) -> bool,
    ) -> Self {
        let line = [from.point, to];
        // A line through a vertex meets several sides at once, and any of them may be the way on.
        // So each cell is kept with the position of the one before it, to be able to turn back.
        let mut reached = vec![(from, None)];
        let mut seen = BTreeSet::from([from.triangle]);
        let mut pending = vec![0];
        let (mut last, mut end, mut wall, mut is_clear) = (0, from.point, None, false);

        while let Some(index) = pending.pop() {
            let cell = reached[index].0.triangle;
            if is_last(cell) {
                (last, end, wall, is_clear) = (index, to, None, true);
                break;
            }
            if touches(mesh, cell, to) {
                (last, end, wall) = (index, to, None);
            }
            let first_new = pending.len();
            for (edge, link) in mesh.triangle(cell).edges().into_iter().zip(mesh.neighbours(cell)) {
                let [a, b] = edge.0.map(|vertex| mesh.point(vertex));
                let Some(point) = meeting(line, [a, b], graze(mesh)) else { continue };
                let leads_on = cross(a, b, to) < 0.0;
                match link {
                    Some(triangle) if seen.insert(triangle) => {
                        let turn = if leads_on { pending.len() } else { first_new };
                        pending.insert(turn, reached.len());
                        reached.push((Location { triangle, point }, Some(index)));
                    }
                    None if leads_on && end != to && point.distance(to) <= end.distance(to) => {
                        (last, end, wall) = (index, point, Some(edge));
                    }
                    _ => {}
                }
            }
        }

        let back = std::iter::successors(Some(last), |&index| reached[index].1);
        let mut entries: Vec<_> = back.map(|index| reached[index].0).collect();
        entries.reverse();
        let end = Location { triangle: reached[last].0.triangle, point: end };
        Self { entries, end, is_clear, wall }
    }

    /// Follows the line to `to`, and to its very floor if it has a height.
    ///
    /// The height matters along the side of a ramp, where one line lies on two floors.
    pub(crate) fn towards(mesh: &NavMesh, from: Location, to: Place) -> Self {
        let is_level = |cell| mesh.place(cell, to.point).height_gap(to) <= 1e3 * graze(mesh);
        Self::along(mesh, from, to.point, |cell| touches(mesh, cell, to.point) && is_level(cell))
    }
}

/// Lays a `path` on the floor from `start`, with a point wherever it bends or enters a cell.
///
/// It stops where the path leaves the floor.
pub fn drape(mesh: &NavMesh, start: Location, path: &[Place]) -> Vec<(TriangleId, Place)> {
    let (mut laid, mut at) = (vec![start], start);
    for &corner in path {
        let sight = Sight::towards(mesh, at, corner);
        laid.extend(sight.entries);
        laid.push(sight.end);
        at = sight.end;
        if !sight.is_clear {
            break;
        }
    }
    laid.dedup();
    laid.into_iter().map(|at| (at.triangle, mesh.place(at.triangle, at.point))).collect()
}

/// Whether `point` is in a cell, or off it by no more than rounding.
fn touches(mesh: &NavMesh, cell: TriangleId, point: Point) -> bool {
    let corners = mesh.corners(cell);
    triangle_holds(corners, point)
        || ring_edges(&corners).any(|side| grazes(side, point, graze(mesh)))
}

fn graze(mesh: &NavMesh) -> f64 {
    GRAZE * mesh.bounds().extent()
}

fn grazes(segment: [Point; 2], point: Point, reach: f64) -> bool {
    nearest_on_segment(segment, point).distance(point) <= reach
}

/// Where `line` first meets `side`, if it comes within `reach` of it.
fn meeting(line @ [from, to]: [Point; 2], side @ [a, b]: [Point; 2], reach: f64) -> Option<Point> {
    if segments_cross(line, side) {
        let (before, after) = (cross(a, b, from), cross(a, b, to));
        return Some(from.lerp(to, before / (before - after)));
    }
    let ends = [(from, side), (a, line), (b, line), (to, side)].into_iter();
    let near = ends.filter(|&(end, other)| grazes(other, end, reach)).map(|(end, _)| end);
    near.min_by(|a, b| a.distance(from).total_cmp(&b.distance(from)))
}
