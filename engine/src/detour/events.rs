//! What an engine's search records.

use crate::geometry::{Place, Point};
use crate::polymesh::PolygonId;
use crate::route::End;
use crate::trace::{events, ids, words};

ids! {
    /// A node of the pool, numbered as they are made.
    pub struct NodeId("node");
}

words! {
    /// How a query turned out.
    pub enum Outcome {
        /// The path ends at the goal.
        Found = "found",
        /// It ends as near to the goal as the search came.
        Partial = "partial",
        /// There is no path. An engine's search gives a partial one instead.
        Unreachable = "unreachable",
        /// There is no floor near an end.
        OffMesh = "off_mesh",
    }
}

words! {
    /// Why a search turned down a cheaper corridor.
    pub enum Blame {
        /// It measures between points of the portals that the path does not pass through.
        Midpoints = "midpoints",
        /// The same, and those on the borders of tiles alone tip the scales.
        Border = "border",
        /// Costs make the estimate too high, so the search stops too soon.
        Estimate = "estimate",
        /// The corridor wins by the search's own measure, but another way had a polygon's node first.
        OneNode = "one_node",
    }
}

events! {
    /// What the search decides.
    pub enum DetourEvent {
        /// An end is put on the nearest floor.
        Snap("detour.snap", Stage) {
            /// Which end.
            which: End,
            /// The polygon that it is put on.
            polygon: PolygonId,
            /// Where it was asked for.
            asked: Place,
            /// Where it is put.
            at: Place,
        },
        /// No floor that the filter admits is within reach of an end.
        OffMesh("detour.off_mesh", Stage) {
            /// Which end.
            which: End,
            /// Where it was asked for.
            asked: Place,
        },
        /// The search begins, with only the start open.
        Begin("detour.begin", Stage) {
            /// The start's node.
            node: NodeId,
            /// Its polygon.
            polygon: PolygonId,
            /// The start.
            at: Place,
            /// The estimate of the whole way.
            h: f64,
        },
        /// The open node with the least f is closed, and its polygon's links are tried.
        Expand("detour.expand", Iteration, answers = &["polygon"]) {
            /// The node.
            node: NodeId,
            /// Its polygon.
            polygon: PolygonId,
            /// The cost of the best known way to it.
            g: f64,
            /// The estimate of the rest.
            h: f64,
            /// g + h.
            f: f64,
        },
        /// A neighbour gets its first way.
        Open("detour.open", Step) {
            /// The node.
            node: NodeId,
            /// Its polygon.
            polygon: PolygonId,
            /// The node being expanded.
            parent: NodeId,
            /// Where the node sits, on this way.
            at: Place,
            /// How far that is from the parent, in three dimensions.
            distance: f64,
            /// What a unit of that distance costs.
            rate: f64,
            /// In Detour, the last leg to the goal. In Godot, an `enter_cost`.
            extra: f64,
            /// The cost of this way to it.
            g: f64,
            /// The estimate of the rest.
            h: f64,
            /// g + h.
            f: f64,
        },
        /// A neighbour is reached more cheaply than before.
        Improve("detour.improve", Step) {
            /// The node.
            node: NodeId,
            /// Its polygon.
            polygon: PolygonId,
            /// The node being expanded.
            parent: NodeId,
            /// Where the node sits, on this way.
            at: Place,
            /// How far that is from the parent, in three dimensions.
            distance: f64,
            /// What a unit of that distance costs.
            rate: f64,
            /// In Detour, the last leg to the goal. In Godot, an `enter_cost`.
            extra: f64,
            /// The cost of this way to it.
            g: f64,
            /// The estimate of the rest.
            h: f64,
            /// g + h.
            f: f64,
            /// The cost of the way that this one replaces.
            best: f64,
            /// Whether it was closed, and must be expanded again.
            reopens: bool,
        },
        /// A neighbour keeps the way that it has.
        Pass("detour.pass", Step) {
            /// The node.
            node: NodeId,
            /// Its polygon.
            polygon: PolygonId,
            /// The node being expanded.
            parent: NodeId,
            /// Where the node sits, on this way.
            at: Place,
            /// How far that is from the parent, in three dimensions.
            distance: f64,
            /// What a unit of that distance costs.
            rate: f64,
            /// In Detour, the last leg to the goal. In Godot, an `enter_cost`.
            extra: f64,
            /// The cost of this way to it.
            g: f64,
            /// The estimate of the rest.
            h: f64,
            /// g + h.
            f: f64,
            /// The cost of the way that it keeps.
            best: f64,
        },
        /// The filter bars a neighbour.
        Barred("detour.barred", Step) {
            /// The neighbour.
            polygon: PolygonId,
        },
        /// A neighbour is skipped, since the pool has no node left for it.
        NoRoom("detour.no_room", Step) {
            /// The neighbour.
            polygon: PolygonId,
            /// The size of the pool.
            nodes: u32,
        },
        /// The turn of the goal's polygon has come, so the search stops.
        Found("detour.found", Stage) {
            /// Its node.
            node: NodeId,
            /// The polygon.
            polygon: PolygonId,
            /// The cost of the way to it, as the search measures.
            g: f64,
            /// How many nodes were expanded.
            expanded: u32,
        },
        /// No node is open, and the goal was never reached.
        Exhausted("detour.exhausted", Stage) {
            /// The node that came nearest to it.
            node: NodeId,
            /// Its polygon.
            polygon: PolygonId,
            /// How many nodes were expanded.
            expanded: u32,
        },
        /// Godot moves a goal that it cannot reach, and searches again.
        Restart("detour.restart", Stage) {
            /// The new goal's polygon.
            polygon: PolygonId,
            /// The new goal.
            at: Place,
        },
    }
}

events! {
    /// How the corridor becomes a path.
    pub enum StraightEvent {
        /// The corridor is read off from the nodes' parents.
        Begin("straight.begin", Stage, answers = &["corridor"]) {
            /// Its polygons, from the start's on.
            corridor: Vec<PolygonId>,
        },
        /// The funnel gives the next point of the path.
        Corner("straight.corner", Iteration, answers = &["at"]) {
            /// The point.
            at: Place,
        },
    }
}

events! {
    /// Why the path is as it is. The game does none of this. Costs here are those of taut paths.
    pub enum WhyEvent {
        /// An end was between two floors.
        Floor("why.floor", Stage) {
            /// Which end.
            which: End,
            /// Where it was asked for.
            asked: Place,
            /// The floor that it was put on.
            at: Place,
            /// The other floor.
            other: Place,
        },
        /// The pool ran out, and a larger one gives another path.
        Pool("why.pool", Stage) {
            /// Its size.
            nodes: u32,
            /// A size that is enough.
            needed: u32,
            /// The path that it gives.
            path: Vec<Point>,
        },
        /// The filter bars a shorter way, or the only one.
        Barred("why.barred", Stage) {
            /// The first polygon of that way that is barred.
            polygon: PolygonId,
            /// Its area.
            area: u32,
            /// Whether it is for its flags, and not for its area.
            by_flags: bool,
            /// That way.
            path: Vec<Point>,
        },
        /// The goal could be reached, if an off-mesh link could be taken backwards.
        OneWay("why.one_way", Stage) {
            /// The link.
            polygon: PolygonId,
        },
        /// No edges and links lead from the start to the goal.
        Island("why.island", Stage) {
            /// How many polygons they do lead to.
            reached: u32,
        },
        /// The search turned down a cheaper corridor.
        Lost("why.lost", Stage) {
            /// Why.
            blame: Blame,
            /// The node of that corridor that is furthest from its path.
            at: Option<Point>,
            /// The cheaper path.
            path: Vec<Point>,
            /// Its cost.
            cost: f64,
            /// The cost of the search's path.
            own_cost: f64,
            /// The search's corridor, with the one turning of the cheaper that gains the most.
            corridor: Vec<PolygonId>,
            /// The cost of that corridor, as the search measures.
            measured: f64,
            /// The cost of the search's own, measured alike.
            own_measured: f64,
        },
        /// A shorter way costs more.
        Dear("why.dear", Stage) {
            /// A polygon of the area that does most to make it so.
            polygon: PolygonId,
            /// That area.
            area: u32,
            /// What a unit of distance costs there.
            rate: f64,
            /// The shorter way.
            path: Vec<Point>,
            /// Its cost.
            cost: f64,
            /// The cost of the search's path.
            own_cost: f64,
        },
        /// The path takes an off-mesh link.
        Jump("why.jump", Stage) {
            /// The first that it takes.
            polygon: PolygonId,
            /// Its area.
            area: u32,
            /// What a unit of its length costs.
            rate: f64,
        },
        /// A finer search finds no corridor whose path is cheaper.
        Sound("why.sound", Stage) {
            /// The cost of the search's path.
            cost: f64,
        },
    }
}

events! {
    /// The last event of the lesson `detour`.
    pub enum DetourEnd {
        /// The run is over.
        End("end", Stage, answers = &["path"]) {
            /// How it turned out.
            status: Outcome,
            /// The path, seen from above.
            path: Vec<Point>,
            /// Its length, seen from above.
            length: f64,
            /// Its length in three dimensions, each part times the cost of its area.
            cost: f64,
            /// How many nodes were expanded.
            expanded: u32,
        },
    }
}
