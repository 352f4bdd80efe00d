//! Which stage removed a spot, and which setting would keep it.

use super::{BakeState, Filter, Patch, PolygonId};
use crate::cells::Plane;
use crate::geometry::{Place, Point, cross, nearest_on_segment, ring_edges, triangle_holds};

/// What became of a spot. Each number is in world units, and would let it pass that stage.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fate {
    /// It is on the navmesh.
    Kept(PolygonId),
    /// Its triangle is steeper than the slope allows.
    TooSteep {
        /// The triangle's own slope in degrees, rounded up. Past 90, it faces down.
        slope: f64,
    },
    /// It shares its voxel with a wall, or lies inside something solid. Smaller cells may part them.
    InSolid,
    /// It is beside a drop.
    Ledge {
        /// At the level's edge there is none.
        climb: Option<f64>,
    },
    /// Something hangs too low over it.
    LowCeiling {
        /// The room that there is.
        height: f64,
    },
    /// It is too near an edge.
    Eroded {
        /// How near.
        radius: f64,
    },
    /// Its island is too small.
    SmallIsland {
        /// The island's area.
        area: f64,
    },
    /// Its voxel stayed, but the simplified outline cuts it off. A smaller error would not.
    CutOff,
}

/// A spot of the level, and what the bake did with it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    /// Where it is, on the level's surface.
    pub place: Place,
    /// What became of it.
    pub fate: Fate,
    /// The step at which that was decided.
    pub step: usize,
}

impl BakeState {
    /// The fate of the surface that is nearest in height to `place`, or of the highest one there.
    ///
    /// Ask it of a finished bake. It is `None` where the level has nothing.
    pub fn spot(&self, place: Place) -> Option<Spot> {
        let point = place.point;
        let surfaces = self.level.iter().enumerate();
        let surfaces = surfaces.filter_map(|(at, &corners)| Some((at, height_on(corners, point)?)));
        let rank = |&(at, height): &(usize, f64)| {
            (place.height.map_or(-height, |wanted| (height - wanted).abs()), self.is_steep(at))
        };
        let (triangle, height) = surfaces
            .min_by(|a, b| rank(a).partial_cmp(&rank(b)).unwrap_or(std::cmp::Ordering::Equal))?;
        let place = Place { point, height: Some(height) };
        let (step, fate) = self.fate(triangle, point, height)?;
        Some(Spot { place, fate, step })
    }

    fn fate(&self, triangle: usize, point: Point, height: f64) -> Option<(usize, Fate)> {
        let grid = self.grid;
        let top = |patch: &Patch| grid.height(patch.floor.into());
        // A voxel's top is a little above its surface, and on stairs as high as the next step.
        let reach = self.settings.climb + 2.0 * grid.cell_height.max(grid.cell_size);
        let is_here = |floor: f64| (floor - height).abs() <= reach;

        for (step, polygon, triangles) in &self.detail {
            if triangles.iter().filter_map(|&corners| height_on(corners, point)).any(is_here) {
                return Some((*step, Fate::Kept(*polygon)));
            }
        }
        if self.is_steep(triangle) {
            let slope =
                libm::acos(Plane::through(self.level[triangle]).b).to_degrees().floor() + 1.0;
            return Some((self.steep.as_ref()?.0, Fate::TooSteep { slope }));
        }

        let removals = self.removed.iter().flat_map(|(step, filter, patches)| {
            patches.iter().map(move |patch| (*step, *filter, patch))
        });
        let removal = removals
            .filter(|(.., patch)| grid.covers(**patch, point) && is_here(top(patch)))
            .min_by(|a, b| (top(a.2) - height).abs().total_cmp(&(top(b.2) - height).abs()));
        if let Some((step, filter, patch)) = removal {
            let value = f64::from(patch.value);
            let fate = match filter {
                Filter::Ledge => {
                    Fate::Ledge { climb: (value > 0.0).then_some(value * grid.cell_height) }
                }
                Filter::Headroom => Fate::LowCeiling { height: value * grid.cell_height },
                Filter::Erosion => Fate::Eroded { radius: value * grid.cell_size },
                Filter::Island => {
                    Fate::SmallIsland { area: value * grid.cell_size * grid.cell_size }
                }
            };
            return Some((step, fate));
        }

        // Floor that no filter removed either lies within an outline's error, or never was floor.
        let stray = self.settings.simplification_error + 2.0 * grid.cell_size;
        let passes_by = |ring: &[Place]| {
            let points: Vec<_> = ring.iter().map(|corner| corner.point).collect();
            ring_edges(&points).enumerate().any(|(side, ends)| {
                let [from, to] = [side, (side + 1) % ring.len()].map(|end| ring[end].xyz()[1]);
                nearest_on_segment(ends, point).distance(point) <= stray
                    && is_here(height.max(from.min(to)).min(from.max(to)))
            })
        };
        match self.contours.iter().find(|(.., ring)| passes_by(ring)) {
            Some(&(step, ..)) => Some((step, Fate::CutOff)),
            None => Some((self.solid.as_ref()?.0, Fate::InSolid)),
        }
    }
}

/// The height at `point` of a triangle that faces either way, if it is over or under it.
fn height_on(corners: [Place; 3], point: Point) -> Option<f64> {
    let [a, b, c] = corners.map(|corner| corner.point);
    let holds = triangle_holds([a, b, c], point) || triangle_holds([a, c, b], point);
    (holds && cross(a, b, c) != 0.0).then(|| Plane::through(corners).height(point))
}
