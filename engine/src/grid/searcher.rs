//! One query from end to end: find its cells, run the search, and read off the path.

use super::board::{Board, cells_between};
use super::frontier::{Books, Estimate, Frontier};
use super::{
    Algorithm, CellId, CostGrid, GridEnd, GridEvent, Heuristic, Options, TrailEvent, astar,
    breadth_first, flow, jump,
};
use crate::geometry::{Point, path_length};
use crate::route::{End, NoRoute, Status};
use crate::trace::{Silent, Tracer};

/// A search that is prepared for one grid, and keeps its memory from one query to the next.
pub struct Searcher<'a> {
    pub(super) board: Board<'a>,
    books: Books,
    options: Options,
}

/// What a search came to.
#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    /// Every cell from the start's to the goal's.
    pub path: Result<Vec<CellId>, NoRoute>,
    /// How many cells were expanded.
    pub expanded: u32,
}

impl<'a> Searcher<'a> {
    /// Prepares to search `grid`, in time proportional to its size.
    pub fn new(grid: &'a CostGrid, mut options: Options) -> Self {
        if !options.algorithm.estimates() {
            options.heuristic = Heuristic::Zero;
        }
        let board = Board::new(grid, options.faults.cut_corners);
        Self { board, books: Books::new(grid), options }
    }

    /// Searches between the cells that hold two `ends`.
    pub fn search(&mut self, ends: [Point; 2], tracer: &mut impl Tracer) -> Outcome {
        let [start, goal] = match locate(self.board.grid, ends) {
            Ok(cells) => cells,
            Err(which) => {
                tracer.emit(|| GridEvent::OffFloor { which });
                return Outcome { path: Err(NoRoute::OffMesh(which)), expanded: 0 };
            }
        };
        let expanded = self.run([start, goal], tracer);
        let path = if self.options.algorithm == Algorithm::Flow {
            tracer.emit(|| GridEvent::Filled { expanded });
            self.trail(start, tracer)
        } else {
            tracer.emit(|| match self.books.g(goal) {
                f64::INFINITY => GridEvent::Exhausted { expanded },
                g => GridEvent::Found { cell: goal, g, expanded },
            });
            self.trail(goal, tracer).map(|trail| trail.into_iter().rev().collect())
        };
        Outcome { path: path.ok_or(NoRoute::Unreachable), expanded }
    }

    /// Gives how many cells it expanded.
    fn run(&mut self, [start, goal]: [CellId; 2], tracer: &mut impl Tracer) -> u32 {
        let Self { board, books, options } = self;
        let Options { algorithm, heuristic, faults, .. } = *options;
        let scale = if faults.overestimate && algorithm.estimates() { 2.0 } else { 1.0 };
        let estimate = Estimate::new(board.grid, goal, heuristic, scale);
        let origin = if algorithm == Algorithm::Flow { goal } else { start };
        let h = estimate.of(origin);
        tracer.emit(|| GridEvent::Begin { start, goal, algorithm, heuristic, scale, h });

        let frontier = &mut Frontier::new(books, origin, estimate, *options, tracer);
        match algorithm {
            Algorithm::BreadthFirst => breadth_first::search(board, frontier, [start, goal]),
            Algorithm::Dijkstra | Algorithm::Astar => astar::search(board, frontier, goal),
            Algorithm::JumpPoint => jump::search(board, frontier, goal),
            Algorithm::Flow => flow::fill(board, frontier),
        }
        frontier.expanded
    }

    /// Every cell from `first` to where the search began, if the search got to `first`.
    fn trail(&self, first: CellId, tracer: &mut impl Tracer) -> Option<Vec<CellId>> {
        if self.books.g(first) == f64::INFINITY {
            return None;
        }
        tracer.emit(|| TrailEvent::Begin { cell: first });
        let (mut trail, mut cell) = (vec![first], first);
        while let Some(parent) = self.books.parent(cell) {
            tracer.emit(|| TrailEvent::Follow { cell: parent, g: self.books.g(parent) });
            trail.extend(cells_between(self.board.grid, cell, parent));
            cell = parent;
        }
        Some(trail)
    }
}

/// The cells that hold two ends, or the first end that is not on the floor.
pub(super) fn locate(grid: &CostGrid, [from, to]: [Point; 2]) -> Result<[CellId; 2], End> {
    let floor_at = |point| grid.cell_at(point).filter(|&cell| grid.is_floor(cell));
    Ok([floor_at(from).ok_or(End::From)?, floor_at(to).ok_or(End::To)?])
}

/// The true cost from every cell to one goal, to hold a search to.
pub(super) struct Truth<'a>(Searcher<'a>);

impl<'a> Truth<'a> {
    pub(super) fn new(grid: &'a CostGrid, goal: Point) -> Self {
        let mut field = Searcher::new(grid, Options::new(Algorithm::Flow));
        field.search([goal; 2], &mut Silent);
        Self(field)
    }

    /// The steps that are truly allowed.
    pub(super) fn board(&self) -> &Board<'a> {
        &self.0.board
    }

    /// What the cheapest way from `cell` costs, if there is one.
    pub(super) fn least(&self, cell: CellId) -> Option<f64> {
        let cost = self.board().grid.is_floor(cell).then(|| self.0.books.g(cell));
        cost.filter(|cost| cost.is_finite())
    }
}

/// Every event of one search, and an `end` that says how good its path is.
pub fn record_search(
    grid: &CostGrid,
    ends: [Point; 2],
    options: Options,
    tracer: &mut impl Tracer,
) {
    let mut searcher = Searcher::new(grid, options);
    let Outcome { path, expanded } = searcher.search(ends, tracer);
    tracer.emit(|| {
        let (status, cells) = (Status::of(&path), path.unwrap_or_default());
        let truth = Truth::new(grid, ends[1]);
        let least = grid.cell_at(ends[0]).and_then(|start| truth.least(start));
        let is_shortest = least.is_some() && truth.board().cost_of(&cells) == least;
        let cost = searcher.board.cost_of(&cells).unwrap_or(f64::NAN);
        let path: Vec<_> = cells.into_iter().map(|cell| grid.centre(cell)).collect();
        GridEnd::End {
            status,
            length: path_length(&path),
            path,
            expanded,
            cost,
            least,
            is_shortest,
        }
    });
}
