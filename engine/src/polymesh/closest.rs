//! The floor that is nearest in three dimensions, which is where Godot puts a point.

use std::cell::Cell;

use super::{Effort, Heaped, Jump, Link, PolyMesh, PolygonId, Snapped, Vec3, along, from_above};
use crate::geometry::{Bounds, BoxIndex};

/// An index of one mesh's floor.
pub struct Finder {
    floor: Vec<PolygonId>,
    index: BoxIndex,
}

impl Finder {
    /// Indexes the floor of `mesh`.
    pub fn new(mesh: &PolyMesh) -> Self {
        let floor: Vec<_> = mesh.floor().collect();
        let boxes = floor.iter().map(|&id| Bounds::around(mesh.corners(id).map(from_above)));
        Self { index: BoxIndex::new(boxes), floor }
    }

    /// The nearest floor within `radius` that `passes`. Of two that are as near, it is the first.
    pub fn closest(
        &self,
        mesh: &PolyMesh,
        point: Vec3,
        radius: f32,
        mut passes: impl FnMut(PolygonId) -> bool,
    ) -> Option<Snapped> {
        let best = Cell::new(None::<Snapped>);
        let limit = || best.get().map_or(radius * radius, |best| best.remoteness);
        // With a little to spare, since the boxes are exact and the distances are rounded.
        let area = || Bounds::around([from_above(point)]).grown(1.001 * f64::from(limit()).sqrt());
        let consider = |item: u32| {
            let polygon = self.floor[item as usize];
            if !passes(polygon) {
                return;
            }
            let at = mesh.closest_on(polygon, point);
            let remoteness = at.distance_squared(point);
            let is_earlier = best.get().is_some_and(|best| polygon < best.polygon);
            if remoteness < limit() || (remoteness == limit() && is_earlier) {
                best.set(Some(Snapped { polygon, at, remoteness }));
            }
        };
        self.index.visit(|bounds| bounds.meets(area()), consider);
        best.get()
    }

    /// The floor polygons that lie over or under `point`.
    pub fn under(&self, mesh: &PolyMesh, point: Vec3) -> Vec<PolygonId> {
        let near = self.index.near(Bounds::around([from_above(point)])).into_iter();
        near.map(|item| self.floor[item as usize]).filter(|&id| mesh.covers(id, point)).collect()
    }
}

impl PolyMesh {
    /// The point of a polygon that is nearest to `point`.
    pub fn closest_on(&self, polygon: PolygonId, point: Vec3) -> Vec3 {
        let faces = self.facets(polygon).map(|facet| nearest_on_triangle(self.at(facet.0), point));
        let rim = self.edges(polygon).map(|edge| nearest_on_edge(edge, point));
        nearest_of(faces.flatten().chain(rim), point)
    }

    /// Adds off-mesh links, each between the floors that are closest to its ends.
    pub(crate) fn add_jumps(&mut self, jumps: &[Jump]) -> Result<(), Heaped> {
        let (finder, mut effort) = (Finder::new(self), Effort::default());
        for jump in jumps {
            let id = self.add_jump(jump, self.polygons.len() as u64);
            let mut count = |polygon: PolygonId| {
                effort.0 += 10 * self[polygon].corners.len() as u64;
                true
            };
            let floors = jump.ends.map(|end| finder.closest(self, end, jump.radius, &mut count));
            effort.check(self.polygons.len())?;
            let [Some(start), Some(end)] = floors else { continue };

            let [first, last] = self[id].edge(0);
            (self.vertices[first as usize], self.vertices[last as usize]) = (start.at, end.at);
            let ways = [[(start, first), (end, last)], [(end, last), (start, first)]];
            for [(from, on), (to, off)] in ways.into_iter().take(1 + usize::from(jump.is_two_way)) {
                self.polygons[from.polygon.index()].links.push(Link::at_end(id, on, None));
                self.polygons[id.index()].links.push(Link::at_end(to.polygon, off, None));
            }
        }
        Ok(())
    }
}

impl Link {
    /// A way on or off an off-mesh link, at one of its ends.
    pub(super) fn at_end(to: PolygonId, end: u32, side: Option<u8>) -> Self {
        Self { to, portal: [end; 2], edge: None, side }
    }
}

/// The point of an edge that is nearest to `point`.
pub fn nearest_on_edge([from, to]: [Vec3; 2], point: Vec3) -> Vec3 {
    let fraction = (point - from).dot(to - from) / from.distance_squared(to);
    if fraction >= 1.0 { to } else { along([from, to], fraction.max(0.0)) }
}

/// The foot of `point` on a triangle's plane, if that is in the triangle.
fn nearest_on_triangle([a, b, c]: [Vec3; 3], point: Vec3) -> Option<Vec3> {
    let normal = (b - a).cross(c - a).try_normalize()?;
    let is_within = |[from, to]: [Vec3; 2]| (to - from).cross(point - from).dot(normal) >= 0.0;
    let foot = point - normal * (point - a).dot(normal);
    [[a, b], [b, c], [c, a]].into_iter().all(is_within).then_some(foot)
}

fn nearest_of(candidates: impl Iterator<Item = Vec3>, point: Vec3) -> Vec3 {
    let by_distance = |a: &Vec3, b: &Vec3| a.distance(point).total_cmp(&b.distance(point));
    candidates.min_by(by_distance).unwrap_or(point)
}
