//! How Detour moves a point onto the floor: `findNearestPoly`, rounded as it rounds.

use serde::{Deserialize, Serialize};

use super::{Effort, Facet, PolyMesh, PolygonId, Tile, Vec3, along, box_around};

/// A point on the floor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Snapped {
    /// The polygon that it is on.
    pub polygon: PolygonId,
    /// Where it is.
    pub at: Vec3,
    /// The square of how far it moved, as its engine counts that.
    pub remoteness: f32,
}

impl Snapped {
    /// The nearer of two, or the earlier of two that are as near.
    pub fn or_nearer(self, later: Self) -> Self {
        if later.remoteness < self.remoteness { later } else { self }
    }
}

/// A tile's boxes, depth first, in whole steps from its lowest corner.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tree {
    /// The steps in a unit of length.
    pub per_unit: f32,
    /// The boxes.
    pub nodes: Vec<TreeNode>,
}

/// A box's corners, and its polygon; or, if that is negative, how many nodes lie within it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TreeNode(pub [[u16; 3]; 2], pub i32);

impl PolyMesh {
    /// The nearest floor of a tile that `passes`, among polygons whose boxes are within `reach`.
    pub fn snap_in_tile(
        &self,
        tile: &Tile,
        point: Vec3,
        reach: Vec3,
        passes: impl Fn(PolygonId) -> bool,
    ) -> Option<Snapped> {
        self.snap_counting(tile, point, reach, passes, &mut Effort::default())
    }

    pub(super) fn snap_counting(
        &self,
        tile: &Tile,
        point: Vec3,
        reach: Vec3,
        passes: impl Fn(PolygonId) -> bool,
        effort: &mut Effort,
    ) -> Option<Snapped> {
        let near = self.near(tile, [point - reach, point + reach], effort);
        let snapped = near.into_iter().filter(|&polygon| passes(polygon)).map(|polygon| {
            effort.0 += 10 * self[polygon].detail.len() as u64;
            let (at, remoteness) = match self.height_under(polygon, point) {
                // Floor straight below wins over floor beside, as long as it is within a step.
                Some(y) => {
                    let drop = ((point.y - y).abs() - tile.climb).max(0.0);
                    (point.with_y(y), drop * drop)
                }
                None => {
                    let at = self.nearest_on_detail(polygon, point, true);
                    (at, at.distance_squared(point))
                }
            };
            Snapped { polygon, at, remoteness }
        });
        snapped.reduce(Snapped::or_nearer)
    }

    fn near(&self, tile: &Tile, [low, high]: [Vec3; 2], effort: &mut Effort) -> Vec<PolygonId> {
        let Some(Tree { per_unit, nodes }) = &tile.tree else {
            effort.0 += tile.polygons.len() as u64;
            let meets = |&polygon: &PolygonId| {
                let [least, most] = box_around(self.corners(polygon));
                low.cmple(most).all() && least.cmple(high).all()
            };
            return tile.polygons.clone().map(PolygonId).filter(meets).collect();
        };
        // The box is clamped first. So a point far above a tile still finds its highest floor.
        let [least, most] = tile.bounds;
        let steps = |corner: Vec3| ((corner.max(least).min(most) - least) * *per_unit).to_array();
        let low = steps(low).map(|steps| steps as u16 & !1);
        let high = steps(high).map(|steps| (steps + 1.0) as u16 | 1);

        let (mut found, mut next) = (Vec::new(), 0);
        while let Some(&TreeNode([least, most], item)) = nodes.get(next) {
            effort.0 += 1;
            let meets = (0..3).all(|axis| low[axis] <= most[axis] && least[axis] <= high[axis]);
            if let (true, Ok(leaf)) = (meets, usize::try_from(item)) {
                found.extend(tile.polygons.clone().nth(leaf).map(PolygonId));
            }
            next += if meets || item >= 0 { 1 } else { item.unsigned_abs() as usize };
        }
        found
    }

    /// Whether `point` is over or under a polygon.
    pub fn covers(&self, polygon: PolygonId, point: Vec3) -> bool {
        let crosses = |[b, a]: &[Vec3; 2]| {
            (a.z > point.z) != (b.z > point.z)
                && point.x < (b.x - a.x) * (point.z - a.z) / (b.z - a.z) + a.x
        };
        self.edges(polygon).filter(crosses).count() % 2 == 1
    }

    /// The height of a polygon at `point`, if it is there.
    pub fn height_under(&self, polygon: PolygonId, point: Vec3) -> Option<f32> {
        self.covers(polygon, point).then(|| {
            let mut heights = self.facets(polygon).filter_map(|it| height(self.at(it.0), point));
            heights.next().unwrap_or_else(|| self.nearest_on_detail(polygon, point, false).y)
        })
    }

    /// `point` if it is over a polygon, at any height; or else the nearest point of its edges.
    pub fn clamp(&self, polygon: PolygonId, point: Vec3) -> Vec3 {
        let edges = (0..self[polygon].corners.len()).map(|edge| self.at(self[polygon].edge(edge)));
        nearest_of(edges, point).filter(|_| !self.covers(polygon, point)).unwrap_or(point)
    }

    /// A polygon's detail, or else a fan of its corners.
    pub fn facets(&self, polygon: PolygonId) -> impl Iterator<Item = Facet> {
        const ALL_RIM: u8 = 0b01_01_01;
        let super::Polygon { corners, detail, .. } = &self[polygon];
        let fanned = if detail.is_empty() { &corners[1..] } else { &[] };
        let fan = fanned.windows(2).map(|pair| Facet([corners[0], pair[0], pair[1]], ALL_RIM));
        detail.iter().copied().chain(fan)
    }

    fn nearest_on_detail(&self, polygon: PolygonId, point: Vec3, rim_only: bool) -> Vec3 {
        let edges = self.facets(polygon).flat_map(|Facet(corners, flags)| {
            let is_wanted = move |edge: &usize| !rim_only || flags >> (2 * edge) & 1 == 1;
            let wanted = [2, 0, 1].into_iter().filter(is_wanted);
            wanted.map(move |edge| self.at([corners[edge], corners[(edge + 1) % 3]]))
        });
        nearest_of(edges, point).unwrap_or_else(|| self.clamp(polygon, point))
    }
}

/// The point of an edge that is nearest seen from above, and the square of its distance there.
pub fn nearest_from_above([from, to]: [Vec3; 2], point: Vec3) -> (Vec3, f32) {
    let (run, offset) = (to - from, point - from);
    let (reach, length) = (run.x * offset.x + run.z * offset.z, run.x * run.x + run.z * run.z);
    let at = along([from, to], if length > 0.0 { reach / length } else { reach }.clamp(0.0, 1.0));
    (at, (at - point).with_y(0.0).length_squared())
}

fn nearest_of(edges: impl Iterator<Item = [Vec3; 2]>, point: Vec3) -> Option<Vec3> {
    let nearest = edges.map(|edge| nearest_from_above(edge, point));
    nearest.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(at, _)| at)
}

/// The height of a triangle at `point`, if it is there.
fn height([a, b, c]: [Vec3; 3], point: Vec3) -> Option<f32> {
    let (to_b, to_c, offset) = (b - a, c - a, point - a);
    let whole = to_c.x * to_b.z - to_c.z * to_b.x;
    let of_c = (to_b.z * offset.x - to_b.x * offset.z) * whole.signum();
    let of_b = (to_c.x * offset.z - to_c.z * offset.x) * whole.signum();
    let is_inside = whole.abs() >= 1e-6 && of_b >= 0.0 && of_c >= 0.0 && of_b + of_c <= whole.abs();
    is_inside.then(|| a.y + (to_c.y * of_c + to_b.y * of_b) / whole.abs())
}
