//! What A* records.

use crate::mesh::Triangle;
use crate::trace::events;

events! {
    /// What A* decides. A triangle stands at its centroid, except that the first stands at the
    /// start and the last at the goal.
    pub enum AstarEvent {
        /// The search begins, with the start's triangle open.
        Begin("astar.begin", Stage) {
            /// The triangle that holds the start.
            triangle: Triangle,
            /// The triangle that holds the goal.
            goal: Triangle,
            /// The straight distance to the goal.
            h: f64,
            /// How much h counts in f = g + weight × h.
            weight: f64,
        },
        /// The open triangle with the least f is closed, and its neighbours are looked at.
        Expand("astar.expand", Iteration, answers = &["triangle"]) {
            /// The triangle.
            triangle: Triangle,
            /// The cost of the best known way to it.
            g: f64,
            /// The straight distance from it to the goal.
            h: f64,
            /// g + weight × h.
            f: f64,
        },
        /// A neighbour is seen for the first time.
        Open("astar.open", Step, unordered) {
            /// The neighbour.
            triangle: Triangle,
            /// The triangle being expanded.
            parent: Triangle,
            /// The cost of this way to it.
            g: f64,
            /// The straight distance from it to the goal.
            h: f64,
            /// g + weight × h.
            f: f64,
        },
        /// An open neighbour is reached more cheaply than before.
        Improve("astar.improve", Step, unordered) {
            /// The neighbour.
            triangle: Triangle,
            /// The triangle being expanded.
            parent: Triangle,
            /// The cost of this way to it.
            g: f64,
            /// The straight distance from it to the goal.
            h: f64,
            /// g + weight × h.
            f: f64,
            /// The cost of the way that this one replaces.
            best: f64,
        },
        /// A neighbour is passed over: it is closed, or this way to it is no cheaper.
        Pass("astar.pass", Step, unordered) {
            /// The neighbour.
            triangle: Triangle,
            /// The triangle being expanded.
            parent: Triangle,
            /// The cost of this way to it.
            g: f64,
            /// The straight distance from it to the goal.
            h: f64,
            /// g + weight × h.
            f: f64,
            /// The cost of the way that it keeps.
            best: f64,
        },
        /// The search stops at the goal's triangle.
        Found("astar.found", Stage) {
            /// The goal's triangle.
            triangle: Triangle,
            /// The cost of the way to it.
            g: f64,
            /// How many triangles were expanded.
            expanded: u32,
        },
        /// No triangle is open, and the goal was never reached.
        Exhausted("astar.exhausted", Stage) {
            /// How many triangles were expanded.
            expanded: u32,
        },
    }
}
