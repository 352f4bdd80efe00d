//! The choices that a grid search offers.

use super::board::DIAGONAL;
use crate::trace::words;

words! {
    /// A way to search a grid.
    #[derive(Default)]
    pub enum Algorithm {
        /// A* expands the cell whose cost so far and estimate of the rest are the least.
        #[default]
        Astar = "astar",
        /// Breadth-first search finds the fewest steps, whatever each of them costs.
        BreadthFirst = "bfs",
        /// Dijkstra's algorithm is A* with no estimate.
        Dijkstra = "dijkstra",
        /// Jump point search is A* that opens only the cells where a path may turn. It takes all
        /// floor to be plain.
        JumpPoint = "jps",
        /// A flow field is Dijkstra's algorithm from the goal, to every cell at once.
        Flow = "flow",
    }
}

impl Algorithm {
    /// Whether it minds what each cell costs.
    pub fn honours_costs(self) -> bool {
        matches!(self, Self::Astar | Self::Dijkstra | Self::Flow)
    }

    /// Whether it uses a [`Heuristic`].
    pub fn estimates(self) -> bool {
        matches!(self, Self::Astar | Self::JumpPoint)
    }
}

words! {
    /// How the rest of the way is estimated.
    #[derive(Default)]
    pub enum Heuristic {
        /// The length of the way if there were no walls: diagonally, and then straight on.
        #[default]
        Octile = "octile",
        /// As the crow flies.
        Euclidean = "euclidean",
        /// dx + dy. It overestimates, since it knows of no diagonal steps.
        Manhattan = "manhattan",
        /// max(dx, dy).
        Chebyshev = "chebyshev",
        /// No estimate.
        Zero = "zero",
    }
}

impl Heuristic {
    /// The estimate between two cells, given by column and row.
    #[inline]
    pub fn between(self, from: [i32; 2], to: [i32; 2]) -> f64 {
        let (dx, dy) = (from[0].abs_diff(to[0]), from[1].abs_diff(to[1]));
        let (short, long) = (f64::from(dx.min(dy)), f64::from(dx.max(dy)));
        match self {
            Self::Octile => short * DIAGONAL + (long - short),
            Self::Euclidean => (short * short + long * long).sqrt(),
            Self::Manhattan => short + long,
            Self::Chebyshev => long,
            Self::Zero => 0.0,
        }
    }

    /// Whether it never overestimates, so that A* finds the cheapest path.
    pub fn is_admissible(self) -> bool {
        self != Self::Manhattan
    }
}

words! {
    /// Which of the open cells with the least f is expanded first.
    #[derive(Default)]
    pub enum TieBreak {
        /// The one with the least h, which follows one good path to its end.
        #[default]
        NearGoal = "near_goal",
        /// The one with the least g, which tries every equally good path.
        NearStart = "near_start",
        /// The one that was opened last.
        Newest = "newest",
    }
}

/// Classic mistakes, each of which swaps one decision.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Faults {
    /// Step diagonally on to any floor, without a look at the two cells beside the step.
    pub cut_corners: bool,
    /// Double every estimate, as if it were in other units than the steps.
    pub overestimate: bool,
    /// Keep the first way to an open cell, even when a cheaper one turns up.
    pub no_decrease_key: bool,
}

/// How to search a grid. The default is A* with the octile estimate.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Options {
    /// The search.
    pub algorithm: Algorithm,
    /// Its estimate, if it uses one.
    pub heuristic: Heuristic,
    /// Its order among equals. Breadth-first search takes cells as they came.
    pub tie_break: TieBreak,
    /// Its mistakes.
    pub faults: Faults,
}

impl Options {
    /// This algorithm, with no fault.
    pub fn new(algorithm: Algorithm) -> Self {
        Self { algorithm, ..Self::default() }
    }
}
