//! What a bake has made and removed at any step.

use std::rc::Rc;

use super::{BakeEvent, BakeSettings, Patch, PolygonId, RegionId, VoxelGrid};
use crate::geometry::Place;
use crate::trace::{Record, State, Trace, words};

words! {
    /// A stage of the pipeline.
    pub enum BakeStage {
        /// The slope test.
        Slope = "slope",
        /// The cutting into voxels.
        Voxels = "voxels",
        /// The step, ledge and headroom filters.
        Filters = "filter",
        /// The erosion by the radius.
        Erosion = "erode",
        /// The distance field.
        Distance = "distance",
        /// The watershed.
        Regions = "regions",
        /// The outlines.
        Contours = "contours",
        /// The convex polygons.
        Polygons = "polygons",
        /// The height detail.
        Detail = "detail",
    }
}

/// What takes voxels of floor away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Filter {
    /// See [`BakeEvent::Ledge`].
    Ledge,
    /// See [`BakeEvent::Headroom`].
    Headroom,
    /// See [`BakeEvent::Ring`].
    Erosion,
    /// See [`BakeEvent::Islands`].
    Island,
}

type Triangles = Rc<[[Place; 3]]>;

/// What is known of a bake. Long lists are shared, so that a keyframe is cheap.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct BakeState {
    /// The triangles that are being baked.
    pub level: Triangles,
    /// How many bakes have begun.
    pub passes: u32,
    /// The stage that is under way.
    pub stage: Option<BakeStage>,
    /// What was asked for.
    pub settings: BakeSettings,
    /// Where the voxels are.
    pub grid: VoxelGrid,
    /// The step of the slope test, and the triangles that failed it, in order.
    pub steep: Option<(usize, Rc<[u32]>)>,
    /// The step at which the voxels were made, and those that are no floor.
    pub solid: Option<(usize, Rc<[Patch]>)>,
    /// The voxels that began as floor.
    pub floor: Rc<[Patch]>,
    /// The solid voxels that became floor.
    pub stepped: Rc<[Patch]>,
    /// The floor that was removed, with the step and the filter that did it.
    pub removed: Vec<(usize, Filter, Rc<[Patch]>)>,
    /// The greatest distance from an edge, and the floor with its distances.
    pub distance: (u32, Rc<[Patch]>),
    /// The floor of each region.
    pub regions: Vec<(RegionId, Rc<[Patch]>)>,
    /// The simplified outlines, each with its step.
    pub contours: Vec<(usize, RegionId, Rc<[Place]>)>,
    /// The cuts that join holes to outlines.
    pub bridges: Vec<[Place; 2]>,
    /// The convex polygons.
    pub polygons: Vec<(PolygonId, RegionId, Rc<[Place]>)>,
    /// The navmesh's triangles, each polygon's with its step.
    pub detail: Vec<(usize, PolygonId, Triangles)>,
}

impl BakeState {
    /// The state at step 0 of `trace`.
    pub fn new(trace: &Trace) -> Self {
        let level = trace.world.mesh.iter().flat_map(|mesh| {
            mesh.triangles.iter().filter_map(|corners| {
                let [a, b, c] = corners.map(|corner| mesh.vertices.get(corner as usize).copied());
                Some([a?, b?, c?])
            })
        });
        Self { level: level.collect(), ..Self::default() }
    }

    /// Whether the level's triangle at `position` has failed the slope test.
    pub fn is_steep(&self, position: usize) -> bool {
        self.steep
            .as_ref()
            .is_some_and(|(_, steep)| steep.binary_search(&(position as u32)).is_ok())
    }
}

impl State for BakeState {
    fn apply(&mut self, record: Record) {
        let Some(event) = record.event() else { return };
        let step = record.step;
        let mut remove =
            |filter, patches: Vec<Patch>| self.removed.push((step, filter, patches.into()));
        match event {
            BakeEvent::Ledge { removed, .. } => remove(Filter::Ledge, removed),
            BakeEvent::Headroom { removed, .. } => remove(Filter::Headroom, removed),
            BakeEvent::Ring { removed, .. } => remove(Filter::Erosion, removed),
            BakeEvent::Islands { removed, .. } => remove(Filter::Island, removed),
            BakeEvent::Begin { settings, grid, .. } => {
                let baked =
                    self.detail.iter().flat_map(|(.., triangles)| triangles.iter().copied());
                let level = if self.passes == 0 { self.level.clone() } else { baked.collect() };
                *self = Self { level, passes: self.passes + 1, settings, grid, ..Self::default() };
            }
            BakeEvent::Slope { steep, .. } => self.steep = Some((step, steep.into())),
            BakeEvent::Voxels { floor, solid, .. } => {
                (self.floor, self.solid) = (floor.into(), Some((step, solid.into())));
            }
            BakeEvent::StepUp { added, .. } => self.stepped = added.into(),
            BakeEvent::Distance { greatest, field } => self.distance = (greatest, field.into()),
            BakeEvent::Region { region, floor, .. } => self.regions.push((region, floor.into())),
            BakeEvent::Contour { region, simplified, .. } => {
                self.contours.push((step, region, simplified.into()));
            }
            BakeEvent::Bridge { from, to, .. } => self.bridges.push([from, to]),
            BakeEvent::Polygon { polygon, region, corners } => {
                self.polygons.push((polygon, region, corners.into()));
            }
            BakeEvent::Detail { polygon, corners, .. } => {
                self.detail.push((step, polygon, corners.as_chunks().0.into()));
            }
            _ => {}
        }
        let stage = record.kind.stage();
        self.stage = BakeStage::ALL.iter().copied().find(|known| Some(known.word()) == stage);
    }
}
