//! What the grid searches record.

use super::{Algorithm, CellId, Heuristic};
use crate::geometry::Point;
use crate::route::{End, Status};
use crate::trace::{events, words};

words! {
    /// Why a scan of jump point search stops. At all but a wall, it has found a jump point.
    pub enum Stop {
        /// The next step is blocked, by a wall or by the edge of the grid.
        Wall = "wall",
        /// It has reached the goal.
        Goal = "goal",
        /// A wall beside it has ended, and the best way to the cell past that wall turns here.
        Forced = "forced",
        /// It runs diagonally, and a probe from here has found a jump point.
        Probe = "probe",
    }
}

events! {
    /// What a grid search decides. Costs are in cells, but that breadth-first search counts steps.
    pub enum GridEvent {
        /// The search begins, with the start open. A flow field has the goal open instead.
        Begin("grid.begin", Stage) {
            /// Where the path starts.
            start: CellId,
            /// Where it should end.
            goal: CellId,
            /// The search.
            algorithm: Algorithm,
            /// Its estimate, which is `zero` if it uses none.
            heuristic: Heuristic,
            /// What each estimate is multiplied by.
            scale: f64,
            /// The estimate for the open cell.
            h: f64,
        },
        /// An end is on a wall or off the grid, so there is nothing to search.
        OffFloor("grid.off_floor", Stage) {
            /// Which end.
            which: End,
        },
        /// The open cell whose turn it is gets closed, and its neighbours are looked at.
        Expand("grid.expand", Iteration, answers = &["cell"]) {
            /// The cell.
            cell: CellId,
            /// The cost of the best known way to it.
            g: f64,
            /// The estimate of the rest.
            h: f64,
            /// g + h.
            f: f64,
        },
        /// Jump point search runs in a line from the cell being expanded.
        Scan("grid.scan", Step) {
            /// The last cell that it reached.
            cell: CellId,
            /// The cell being expanded.
            from: CellId,
            /// Why it went no further.
            stop: Stop,
            /// The forced neighbour, if that is why.
            forced: Option<CellId>,
        },
        /// A diagonal scan looks along a row or a column, before it goes on.
        Probe("grid.probe", Step) {
            /// The last cell that it reached.
            cell: CellId,
            /// Where the diagonal scan has got to.
            from: CellId,
            /// Why it went no further.
            stop: Stop,
            /// The forced neighbour, if that is why.
            forced: Option<CellId>,
        },
        /// A neighbour, or a jump point, is seen for the first time.
        Open("grid.open", Step, because = GridEvent::KIND.Scan, unordered) {
            /// The neighbour.
            cell: CellId,
            /// The cell being expanded.
            parent: CellId,
            /// The cost of this way to it.
            g: f64,
            /// The estimate of the rest.
            h: f64,
            /// g + h.
            f: f64,
        },
        /// An open neighbour is reached more cheaply than before.
        Improve("grid.improve", Step, because = GridEvent::KIND.Scan, unordered) {
            /// The neighbour.
            cell: CellId,
            /// The cell being expanded.
            parent: CellId,
            /// The cost of this way to it.
            g: f64,
            /// The estimate of the rest.
            h: f64,
            /// g + h.
            f: f64,
            /// The cost of the way that this one replaces.
            best: f64,
        },
        /// An open neighbour keeps the way that it has.
        Pass("grid.pass", Step, because = GridEvent::KIND.Scan, unordered) {
            /// The neighbour.
            cell: CellId,
            /// The cell being expanded.
            parent: CellId,
            /// The cost of this way to it.
            g: f64,
            /// The estimate of the rest.
            h: f64,
            /// g + h.
            f: f64,
            /// The cost of the way that it keeps.
            best: f64,
        },
        /// The goal's turn has come, so the search stops.
        Found("grid.found", Stage) {
            /// The goal.
            cell: CellId,
            /// The cost of the way to it.
            g: f64,
            /// How many cells were expanded.
            expanded: u32,
        },
        /// No cell is open, and the goal was never reached.
        Exhausted("grid.exhausted", Stage) {
            /// How many cells were expanded.
            expanded: u32,
        },
        /// The flow field is whole: each cell that can reach the goal points to its next step.
        Filled("grid.filled", Stage) {
            /// How many cells were expanded.
            expanded: u32,
        },
    }
}

events! {
    /// How the path is read off: back from the goal, or in a flow field on from the start.
    pub enum TrailEvent {
        /// The trail starts at the end that the search did not.
        Begin("trail.begin", Stage) {
            /// That end.
            cell: CellId,
        },
        /// The trail goes on to the parent of its last cell.
        Follow("trail.follow", Iteration, answers = &["cell"]) {
            /// The parent.
            cell: CellId,
            /// The cost of the rest of the trail.
            g: f64,
        },
    }
}

events! {
    /// The last event of the lesson `grid`.
    pub enum GridEnd {
        /// The run is over.
        End("end", Stage, answers = &["path"]) {
            /// How it turned out.
            status: Status,
            /// The centre of every cell of the path, from the start to the goal.
            path: Vec<Point>,
            /// Its length, in the map's own units.
            length: f64,
            /// How many cells were expanded.
            expanded: u32,
            /// What the path costs, whether or not the search minded costs.
            cost: f64,
            /// What the cheapest path costs, if there is a path that cuts no corner.
            least: Option<f64>,
            /// Whether the path cuts no corner, and costs no more than that.
            is_shortest: bool,
        },
    }
}
