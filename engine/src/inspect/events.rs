//! What the audit of a level records.

use crate::detour::Outcome;
use crate::geometry::{Place, Point};
use crate::mesh::Triangle;
use crate::trace::{events, ids, words};

ids! {
    /// A finding, numbered from 1 as they are reported.
    pub struct FindingId("finding");
}

words! {
    /// A search that can be audited.
    pub enum Search {
        /// The true shortest path on foot.
        Optimal = "optimal",
        /// A* over centroids, then the funnel.
        Centroid = "centroid",
        /// A* over cells, then midpoints straightened by line of sight.
        Midpoint = "midpoint",
        /// Detour's.
        Detour = "detour",
        /// Godot's.
        Godot = "godot",
    }
}

events! {
    /// The routes that are tried.
    pub enum SampleEvent {
        /// The ends are chosen.
        Begin("sample.begin", Stage) {
            /// The search to judge.
            search: Search,
            /// How many routes there are.
            routes: u32,
        },
        /// One route is searched.
        Route("sample.route", Iteration, answers = &["length"]) {
            /// Its start.
            from: Place,
            /// Its goal.
            to: Place,
            /// How it turned out.
            status: Outcome,
            /// Its path.
            path: Vec<Point>,
            /// The length of that.
            length: f64,
        },
    }
}

events! {
    /// What is worth a look.
    pub enum FindingEvent {
        /// A route costs much more than it need. For the true shortest path, that is than a straight line.
        Detour("finding.detour", Stage) {
            /// Its number.
            finding: FindingId,
            /// Its start.
            from: Place,
            /// Its goal.
            to: Place,
            /// The search's path.
            path: Vec<Point>,
            /// What that costs.
            cost: f64,
            /// The path that it is set against.
            better: Vec<Point>,
            /// What that costs.
            least: f64,
        },
        /// No edges or links lead from the largest piece of floor to this one.
        Island("finding.island", Stage) {
            /// Its number.
            finding: FindingId,
            /// Its area.
            area: f64,
            /// Whether a link leads off it.
            can_be_left: bool,
            /// The end of the narrowest gap that can be reached.
            from: Place,
            /// The end that is on the island.
            to: Place,
            /// The distance across, with any difference in height.
            gap: f64,
            /// A place well inside the largest piece, to search from.
            start: Place,
            /// A place well inside the island, to search for.
            goal: Place,
            /// The island's triangles.
            triangles: Vec<Triangle>,
        },
        /// A polygon is far longer than it is wide.
        Sliver("finding.sliver", Stage) {
            /// Its number.
            finding: FindingId,
            /// Its middle.
            at: Place,
            /// Its corners.
            outline: Vec<Point>,
            /// The greatest distance between two of them.
            length: f64,
            /// Its width across that.
            width: f64,
        },
    }
}

events! {
    /// The last event of the lesson `audit`.
    pub enum InspectionEnd {
        /// The audit is over.
        End("end", Stage, answers = &["found", "detours", "islands", "slivers"]) {
            /// How many routes were tried.
            routes: u32,
            /// How many of them reach their goal.
            found: u32,
            /// How many of those are detours.
            detours: u32,
            /// How many pieces cannot be reached from the largest.
            islands: u32,
            /// How many polygons are slivers.
            slivers: u32,
        },
    }
}
