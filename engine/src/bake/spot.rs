//! Which stage removed a spot of the level.

use super::{BakeEvent, BakeSettings, BakeState, Filter, Patch, PolygonId, VoxelGrid};
use crate::cells::Plane;
use crate::geometry::{
    Bounds, Place, Point, cross, nearest_on_segment, ring_edges, triangle_holds,
};
use crate::sorting::SortByNumber;
use crate::trace::{State, Trace};

/// What became of a spot. Each number is in world units, and would let it pass that one stage.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fate {
    /// It is on the navmesh.
    Kept {
        /// The polygon that is over it.
        polygon: PolygonId,
        /// How far above or below it that is.
        gap: f64,
    },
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
    /// Its voxel stayed, but the simplified outline cuts it off.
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

/// Each bake of a trace as it finished. A second one bakes the navmesh of the first.
#[derive(Clone, Debug)]
pub struct BakeHistory(Vec<BakeState>);

impl BakeHistory {
    /// Replays all of `trace`.
    pub fn new(trace: &Trace) -> Self {
        let (mut finished, mut state) = (Vec::new(), BakeState::new(trace));
        for record in trace.events.iter() {
            if record.is(BakeEvent::KIND.Begin) && state.passes > 0 {
                finished.push(state.clone());
            }
            state.apply(record);
        }
        finished.push(state);
        Self(finished)
    }

    /// The end of the bake that is under way once so many have begun.
    pub fn pass(&self, passes: u32) -> &BakeState {
        &self.0[(passes as usize).clamp(1, self.0.len()) - 1]
    }

    /// The fate of a spot in the first bake that lost it, or else in the last.
    pub fn spot(&self, place: Place) -> Option<Spot> {
        let first = self.pass(1).spot(place)?;
        self.0[1..].iter().try_fold(first, |spot, next| match spot.fate {
            Fate::Kept { .. } => Some(Spot { place: spot.place, ..next.spot(spot.place)? }),
            _ => Some(spot),
        })
    }
}

impl BakeSettings {
    /// How far in height a navmesh may be from its floor: on stairs it is as high as the next step.
    pub fn step_reach(self) -> f64 {
        self.climb + 2.0 * self.cell_height.max(self.cell_size)
    }
}

impl BakeState {
    /// The fate of the surface that is nearest in height to `place`, or of the highest one there.
    ///
    /// Ask it of a finished bake. It is `None` where the level has nothing.
    pub fn spot(&self, place: Place) -> Option<Spot> {
        let point = place.point;
        let rank = |&(at, height): &(usize, f64)| {
            (place.height.map_or(-height, |wanted| (height - wanted).abs()), self.is_steep(at))
        };
        let (triangle, height) = self
            .surfaces(point)
            .min_by(|a, b| rank(a).partial_cmp(&rank(b)).unwrap_or(std::cmp::Ordering::Equal))?;
        let place = Place { point, height: Some(height) };
        let (step, fate) =
            self.kept(point, height).or_else(|| self.lost(triangle, point, height))?;
        Some(Spot { place, fate, step })
    }

    /// Each triangle of the level that is over or under `point`, and its height there.
    fn surfaces(&self, point: Point) -> impl Iterator<Item = (usize, f64)> {
        let triangles = self.level.iter().enumerate();
        triangles.filter_map(move |(at, &corners)| Some((at, height_on(corners, point)?)))
    }

    fn kept(&self, point: Point, height: f64) -> Option<(usize, Fate)> {
        let faces_up = |at: usize| Plane::through(self.level[at]).b > 0.0;
        let floors: Vec<_> = self.surfaces(point).filter(|&(at, _)| faces_up(at)).collect();
        // Where floors lie close above each other, a navmesh belongs to the nearest.
        let is_ours = |mesh: f64| {
            let gap = |floor: f64| (mesh - self.grid.cell_height / 2.0 - floor).abs();
            (mesh - height).abs() <= self.settings.step_reach()
                && floors.iter().all(|&(_, other)| {
                    gap(height) <= gap(other) || (other - height).abs() <= self.grid.cell_height
                })
        };
        self.detail.iter().find_map(|&(step, polygon, ref triangles)| {
            let mut heights = triangles.iter().filter_map(|&corners| height_on(corners, point));
            let gap = (heights.find(|&mesh| is_ours(mesh))? - height).abs();
            Some((step, Fate::Kept { polygon, gap }))
        })
    }

    fn lost(&self, triangle: usize, point: Point, height: f64) -> Option<(usize, Fate)> {
        if self.is_steep(triangle) {
            let slope =
                libm::acos(Plane::through(self.level[triangle]).b).to_degrees().floor() + 1.0;
            return Some((self.steep.as_ref()?.0, Fate::TooSteep { slope }));
        }
        let (grid, reach) = (self.grid, self.settings.step_reach());
        let (voxels, _) = self.solid.as_ref()?;
        let Some(top) = self.top_of_span(point, height) else {
            return Some((*voxels, Fate::Ledge { climb: None }));
        };
        if grid.height(top) - height > reach {
            return Some((*voxels, Fate::InSolid));
        }

        // The bake works in 32 bits, so its top may be one voxel off.
        let miss = |patch: &Patch| (f64::from(patch.floor) - top).abs();
        let is_ours = |patch: &Patch| miss(patch) <= 1.0 && grid.covers(*patch, point);
        let removals = self.removed.iter().flat_map(|(step, filter, patches)| {
            patches.iter().filter(|patch| is_ours(patch)).map(move |patch| (*step, *filter, patch))
        });
        if let Some((step, filter, patch)) = removals.min_by(|a, b| miss(a.2).total_cmp(&miss(b.2)))
        {
            return Some((step, removed_by(filter, patch.value.into(), grid)));
        }

        // Floor that no filter removed either fell outside its region's outline, or never was floor.
        let stray = self.settings.simplification_error + 2.0 * grid.cell_size;
        let passes_by = |ring: &[Place]| {
            let points: Vec<_> = ring.iter().map(|corner| corner.point).collect();
            ring_edges(&points).enumerate().any(|(side, ends)| {
                let [from, to] = [side, (side + 1) % ring.len()].map(|end| ring[end].xyz()[1]);
                nearest_on_segment(ends, point).distance(point) <= stray
                    && (height.max(from.min(to)).min(from.max(to)) - height).abs() <= reach
            })
        };
        let is_floor = || self.regions.iter().any(|(_, floor)| floor.iter().any(is_ours));
        let outline = self.contours.iter().find(|(.., ring)| passes_by(ring));
        Some(match outline.or_else(|| self.contours.last().filter(|_| is_floor())) {
            Some(&(step, ..)) => (step, Fate::CutOff),
            None => (*voxels, Fate::InSolid),
        })
    }

    /// How many voxels high the solid span that holds a spot ends, unless the grid stops short of it.
    ///
    /// A trace only sketches the spans that stay, so this is worked out from the level.
    fn top_of_span(&self, point: Point, height: f64) -> Option<f64> {
        let VoxelGrid { origin, columns, rows, cell_size, cell_height } = self.grid;
        let across = (point - origin.point) / cell_size;
        if across.x >= columns.into() || across.y >= rows.into() {
            return None;
        }
        let min = origin.point + Point::new(across.x.floor(), across.y.floor()) * cell_size;
        let cell = Bounds { min, max: min + Point::new(cell_size, cell_size) };
        let layer = |height: f64| (height - origin.xyz()[1]) / cell_height;
        let within = self.level.iter().filter_map(|corners| heights_within(corners, cell));
        let mut spans: Vec<_> = within.map(|[low, high]| [layer(low), layer(high)]).collect();
        spans.sort_by_number(|&[low, _]| low);

        let merge = |top: f64, [low, high]: [f64; 2]| match low.floor() <= top {
            true => top.max(high.ceil()).max(low.floor() + 1.0),
            false => top,
        };
        Some(spans.into_iter().fold(layer(height).ceil(), merge))
    }
}

/// The fate that a filter deals, from the `value` that it gives its patches.
fn removed_by(filter: Filter, value: f64, grid: VoxelGrid) -> Fate {
    match filter {
        Filter::Ledge => Fate::Ledge { climb: (value > 0.0).then_some(value * grid.cell_height) },
        Filter::Headroom => Fate::LowCeiling { height: value * grid.cell_height },
        Filter::Erosion => Fate::Eroded { radius: value * grid.cell_size },
        Filter::Island => Fate::SmallIsland { area: value * grid.cell_size * grid.cell_size },
    }
}

/// The height at `point` of a triangle that faces either way, if it is over or under it.
fn height_on(corners: [Place; 3], point: Point) -> Option<f64> {
    let [a, b, c] = corners.map(|corner| corner.point);
    let holds = triangle_holds([a, b, c], point) || triangle_holds([a, c, b], point);
    (holds && cross(a, b, c) != 0.0).then(|| Plane::through(corners).height(point))
}

/// The least and the greatest height of the part of a triangle that is over `cell`.
fn heights_within(corners: &[Place; 3], cell: Bounds) -> Option<[f64; 2]> {
    if !cell.meets(Bounds::around(corners.map(|corner| corner.point))) {
        return None;
    }
    let mut ring = corners.to_vec();
    for [a, b] in ring_edges(&cell.corners()) {
        let mut inside = Vec::new();
        for (&from, &to) in ring.iter().zip(ring.iter().cycle().skip(1)) {
            let [before, after] = [from, to].map(|end| cross(a, b, end.point));
            inside.extend((before >= 0.0).then_some(from));
            inside.extend((before * after < 0.0).then(|| from.lerp(to, before / (before - after))));
        }
        ring = inside;
    }
    let heights = || ring.iter().map(|corner| corner.xyz()[1]);
    Some([heights().reduce(f64::min)?, heights().reduce(f64::max)?])
}
