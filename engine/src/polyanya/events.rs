//! What Polyanya records.

use crate::geometry::Point;
use crate::mesh::{Edge, Triangle, VertexId};
use crate::route::End;
use crate::trace::{events, ids, words};

ids! {
    /// A node of the search, by the order in which they were made.
    pub struct NodeId("node");
}

words! {
    /// How a node's interval is seen.
    pub enum Sight {
        /// Straight from its parent's root.
        Observable = "observable",
        /// Only by turning at a corner, which is the new root.
        Turning = "turning",
    }
}

words! {
    /// Why an interval is not worth a node.
    #[cfg_attr(not(feature = "internals"), non_exhaustive)]
    pub enum Obstruction {
        /// It is on a wall.
        Wall = "wall",
        /// It is on the only way into a part of the mesh, and the goal is not in there.
        DeadEnd = "dead_end",
    }
}

events! {
    /// The steps of [`Polyanya`](super::Polyanya). A node is an interval of an edge, all of which
    /// can be seen from one root; the root and the interval make a cone.
    #[cfg_attr(not(feature = "internals"), non_exhaustive)]
    pub enum PolyanyaEvent {
        /// The search begins. The start is the first root, and sees the sides of its triangles.
        Begin("polyanya.begin", Stage) {
            /// The start.
            from: Point,
            /// The goal.
            to: Point,
        },
        /// The open node with the least f casts its cone across the next triangle.
        Expand("polyanya.expand", Iteration) {
            /// The node.
            node: NodeId,
            /// The triangle.
            triangle: Triangle,
            /// No path through its interval is shorter than this.
            f: f64,
        },
        /// The open node with the least f is dropped: its root has since been reached more cheaply.
        Stale("polyanya.stale", Iteration) {
            /// The node.
            node: NodeId,
            /// The length of its way to the root.
            g: f64,
            /// The length of the better way.
            best: f64,
        },
        /// The cone grazes a corner. What the corner hides can be reached by turning there.
        Turn("polyanya.turn", Step) {
            /// The corner, which becomes a root.
            vertex: VertexId,
            /// The length of the way to it.
            g: f64,
        },
        /// The cone grazes a corner that has been a root already, by a way no longer than this one.
        PruneRoot("polyanya.prune_root", Step) {
            /// The corner.
            vertex: VertexId,
            /// The length of this way to it.
            g: f64,
            /// The length of the earlier way.
            best: f64,
        },
        /// A node is opened.
        Push("polyanya.push", Step, unordered) {
            /// The node.
            node: NodeId,
            /// The node being expanded, unless this is one of the first.
            parent: Option<NodeId>,
            /// Whether it keeps its parent's root.
            sight: Sight,
            /// The triangle beyond the interval.
            triangle: Triangle,
            /// Its root, unless that is the start.
            root: Option<VertexId>,
            /// The interval's left end, as the root sees it.
            left: Point,
            /// Its right end.
            right: Point,
            /// The length of the way to the root.
            g: f64,
            /// The distance from the root, through the interval, to the goal.
            h: f64,
            /// g + h.
            f: f64,
        },
        /// The cone falls on an edge that leads nowhere.
        Prune("polyanya.prune", Step, unordered) {
            /// The edge, from the root's right to its left.
            edge: Edge,
            /// Why it leads nowhere.
            why: Obstruction,
        },
        /// A root sees the goal, which gives the shortest path so far.
        Goal("polyanya.goal", Step) {
            /// The node being expanded, unless the start's own triangle holds the goal.
            node: Option<NodeId>,
            /// The root, unless it is the start.
            root: Option<VertexId>,
            /// The length of the path.
            length: f64,
        },
        /// No open node could beat the best path, so it is the shortest.
        Found("polyanya.found", Stage, because = PolyanyaEvent::KIND.Goal, answers = &["path"]) {
            /// The path.
            path: Vec<Point>,
            /// Its length.
            length: f64,
            /// How many nodes were expanded.
            expanded: u32,
            /// How many were opened.
            pushed: u32,
        },
        /// The ends are on different pieces, so there is nothing to search.
        Unreachable("polyanya.unreachable", Stage) {},
        /// No triangle holds an end.
        OffMesh("polyanya.off_mesh", Stage) {
            /// Which end.
            which: End,
        },
    }
}
