//! A run of polygons, the path that a character walks through it, and what that truly costs.

use super::graph::{Exit, Filter};
use super::straight::{Corner, is_same, pull, turn};
use crate::polymesh::{PolyMesh, PolygonId, Vec3, along, nearest_on_edge};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Corridor {
    pub(super) first: PolygonId,
    pub(super) exits: Vec<Exit>,
}

/// A corridor with its path pulled taut.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Walk {
    pub(super) corridor: Corridor,
    corners: Vec<Corner>,
}

impl Corridor {
    pub(super) fn polygons(&self) -> impl Iterator<Item = PolygonId> + Clone {
        [self.first].into_iter().chain(self.exits.iter().map(|exit| exit.to))
    }

    /// An end that is outside its polygon is moved in, as a goal beyond a partial corridor is.
    pub(super) fn walk(self, mesh: &PolyMesh, [start, goal]: [Vec3; 2]) -> Walk {
        let last = self.exits.last().map_or(self.first, |exit| exit.to);
        let corners = pull(&self.exits, [mesh.clamp(self.first, start), mesh.clamp(last, goal)]);
        Walk { corridor: self, corners }
    }

    /// What it costs to go through `points`: the start, one on each portal, and the goal.
    pub(super) fn cost(&self, mesh: &PolyMesh, filter: &Filter, points: &[Vec3]) -> f32 {
        let legs = self.polygons().zip(points.array_windows());
        let steps = self.polygons().zip(&self.exits);
        legs.map(|(polygon, [from, to])| from.distance(*to) * filter.rate(polygon))
            .chain(steps.map(|(from, exit)| filter.toll(mesh, from, exit.to)))
            .sum()
    }
}

impl Walk {
    /// Where it bends, with its ends.
    pub(super) fn path(&self) -> Vec<Vec3> {
        without_repeats(self.corners.iter().map(|corner| corner.at))
    }

    /// The same, with a point on every portal after the first bend, as Godot gives it.
    pub(super) fn path_with_crossings(&self) -> Vec<Vec3> {
        let (crossings, first_bend) = (self.crossings(), self.corners[1].passed);
        without_repeats(crossings[..1].iter().chain(&crossings[first_bend..]).copied())
    }

    /// The start, the point at which it crosses each portal, and the goal.
    pub(super) fn crossings(&self) -> Vec<Vec3> {
        let mut points = vec![self.corners[0].at];
        for &[from, to] in self.corners.array_windows().filter(|[a, b]| a.passed < b.passed) {
            points.extend(self.corridor.exits[from.passed..to.passed - 1].iter().map(|exit| {
                let [left, right] = exit.portal.map(|end| turn(from.at, to.at, end));
                let fraction = left / (left - right);
                match fraction.is_finite() {
                    true => along(exit.portal, fraction.clamp(0.0, 1.0)),
                    // It runs along the portal, or has no length.
                    false => nearest_on_edge(exit.portal, from.at),
                }
            }));
            points.push(to.at);
        }
        points
    }

    pub(super) fn cost(&self, mesh: &PolyMesh, filter: &Filter) -> f32 {
        self.corridor.cost(mesh, filter, &self.crossings())
    }
}

fn without_repeats(points: impl Iterator<Item = Vec3>) -> Vec<Vec3> {
    let mut points: Vec<_> = points.collect();
    points.dedup_by(|next, last| is_same(*last, *next));
    points
}
