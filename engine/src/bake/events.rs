//! What each stage of a bake keeps and removes.
//!
//! What is removed is listed exactly. What is kept is only drawn, so on a large grid it is sampled.

use super::{BakeSettings, InCells, Patch, VoxelGrid};
use crate::geometry::Place;
use crate::trace::{events, ids};

ids! {
    /// A region of the watershed, counted from 1.
    pub struct RegionId("region");
    /// A convex polygon, counted from 0.
    pub struct PolygonId("polygon");
}

events! {
    /// What a bake does.
    pub enum BakeEvent {
        /// A bake begins: of the trace's mesh, or of the navmesh that the bake before it gave.
        Begin("slope.begin", Stage) {
            /// What was asked for.
            settings: BakeSettings,
            /// What Recast was given.
            cells: InCells,
            /// Where the voxels will be.
            grid: VoxelGrid,
        },
        /// Triangles that are too steep, or face down, are no floor.
        Slope("slope.test", Iteration) {
            /// How many triangles there are.
            triangles: u32,
            /// The position of each steep one among them.
            steep: Vec<u32>,
        },
        /// The triangles are cut into columns of solid voxels, called spans.
        Voxels("voxels.fill", Stage) {
            /// How many spans there are.
            spans: u32,
            /// The tops of those that are floor.
            floor: Vec<Patch>,
            /// The tops of the others, each with the height of its bottom.
            solid: Vec<Patch>,
        },
        /// The filters begin.
        Filters("filter.begin", Stage) {
            /// How many spans are floor.
            spans: u32,
        },
        /// A solid span within a step of the floor below it becomes floor.
        StepUp("filter.step_up", Iteration) {
            /// How many do.
            spans: u32,
            /// Their tops.
            added: Vec<Patch>,
        },
        /// Floor beside a drop of more than the climb is removed.
        Ledge("filter.ledge", Iteration) {
            /// How many spans.
            spans: u32,
            /// Their tops, each with a climb that would keep it, or 0 at the level's edge.
            removed: Vec<Patch>,
        },
        /// Floor with too little room above it is removed.
        Headroom("filter.headroom", Iteration) {
            /// How many spans.
            spans: u32,
            /// Their tops, each with its headroom.
            removed: Vec<Patch>,
        },
        /// The floor is about to shrink by the agent's radius.
        Erosion("erode.begin", Stage) {
            /// The radius, in cells.
            radius: u32,
        },
        /// The floor that is nearest to an edge is removed.
        Ring("erode.ring", Iteration) {
            /// How many cells deep the erosion now is.
            depth: u32,
            /// How many spans this ring has.
            spans: u32,
            /// Their tops, each with a radius that would keep it.
            removed: Vec<Patch>,
        },
        /// Every span of floor learns how far it is from an edge.
        Distance("distance.field", Stage) {
            /// The greatest distance, in cells.
            greatest: u32,
            /// The floor, with its distances.
            field: Vec<Patch>,
        },
        /// Regions are flooded outward from the peaks of the distance field.
        Regions("regions.begin", Stage) {
            /// How many there will be.
            regions: u32,
        },
        /// A region is found.
        Region("regions.add", Iteration) {
            /// The region.
            region: RegionId,
            /// How many spans it has.
            spans: u32,
            /// Its floor.
            floor: Vec<Patch>,
        },
        /// Islands under the least region area are removed.
        Islands("regions.drop", Iteration) {
            /// How many spans.
            spans: u32,
            /// Their tops, each with the size of its island.
            removed: Vec<Patch>,
        },
        /// The regions are about to be outlined.
        Contours("contours.begin", Stage) {
            /// How many there are.
            regions: u32,
        },
        /// A region's outline, or a hole in it, is traced and simplified.
        Contour("contours.trace", Iteration) {
            /// The region.
            region: RegionId,
            /// The simplification error. It is less than the setting if that tangled the outline.
            error: f64,
            /// The corners of the outline along the voxels.
            raw: Vec<Place>,
            /// The corners that are kept.
            simplified: Vec<Place>,
        },
        /// A hole is joined to its region's outline, so that one ring bounds the region.
        Bridge("contours.bridge", Step) {
            /// The region.
            region: RegionId,
            /// On the outline.
            from: Place,
            /// On the hole.
            to: Place,
        },
        /// A region is given up, since its outline crosses itself however little it is simplified.
        Tangled("contours.tangled", Iteration) {
            /// The region.
            region: RegionId,
        },
        /// The outlines are cut into triangles, and those are merged while they stay convex.
        Polygons("polygons.begin", Stage) {
            /// How many polygons that gives.
            polygons: u32,
        },
        /// A convex polygon is made.
        Polygon("polygons.add", Iteration, answers = &["corners"]) {
            /// The polygon.
            polygon: PolygonId,
            /// The region that it is part of.
            region: RegionId,
            /// Its corners.
            corners: Vec<Place>,
        },
        /// The polygons are compared with the voxels' heights.
        Heights("detail.begin", Stage) {
            /// How far apart the samples are.
            spacing: f64,
        },
        /// A polygon becomes triangles, with more vertices where it strayed from the floor.
        Detail("detail.add", Iteration, answers = &["corners"]) {
            /// The polygon.
            polygon: PolygonId,
            /// How many vertices it gains.
            added: u32,
            /// The corners of its triangles, three by three.
            corners: Vec<Place>,
        },
    }
}

events! {
    /// The last event of the lesson `bake`.
    pub enum BakeEnd {
        /// The bake is over.
        End("end", Stage, answers = &["area"]) {
            /// How many convex polygons the navmesh has.
            polygons: u32,
            /// How many triangles they make.
            triangles: u32,
            /// Its area, seen from above.
            area: f64,
            /// How many pieces it has with no way between them.
            pieces: u32,
        },
    }
}

impl BakeEnd {
    /// The end of a bake that left no floor.
    pub const NOTHING: Self = Self::End { polygons: 0, triangles: 0, area: 0.0, pieces: 0 };
}
