//! What a grid search knows.

use std::sync::Arc;

use super::board::cells_between;
use super::{Algorithm, CellId, CostGrid, GridEvent, Heuristic, Stop, TrailEvent};
use crate::sorting::SortByNumber;
use crate::trace::{Record, State, World};

/// A cell that the search has opened.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CellState {
    /// The cell that the best known way comes from. In a flow field, its arrow points there.
    pub parent: Option<CellId>,
    /// The cost of that way.
    pub g: f64,
    /// The estimate of the rest.
    pub h: f64,
    /// What the open list is ordered by.
    pub f: f64,
    /// Whether it has been expanded.
    pub is_closed: bool,
    /// The step at which it got that way.
    pub since: usize,
}

/// A line that jump point search has looked along.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scan {
    /// Where it set out from.
    pub from: CellId,
    /// The last cell that it reached.
    pub to: CellId,
    /// Why it went no further.
    pub stop: Stop,
    /// The forced neighbour, if that is why.
    pub forced: Option<CellId>,
    /// Whether it only looked aside from a diagonal.
    pub is_probe: bool,
}

/// What is known of the search.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct GridState {
    /// The search.
    pub algorithm: Algorithm,
    /// Its estimate.
    pub heuristic: Heuristic,
    /// The start's and the goal's cell, once it has begun.
    pub ends: Option<[CellId; 2]>,
    /// The cell being expanded.
    pub current: Option<CellId>,
    /// How many cells have been expanded.
    pub expanded: u32,
    /// The scans from the cell being expanded.
    pub scans: Vec<Scan>,
    /// The cells of the path as far as it has been read off, or its jump points.
    pub trail: Vec<CellId>,
    grid: Option<Arc<CostGrid>>,
    nodes: Pages<Option<CellState>>,
    scanned: Pages<bool>,
}

impl GridState {
    /// The state before any event.
    pub fn new(world: &World) -> Self {
        let count = world.grid.as_ref().map_or(0, |grid| grid.cells().len());
        Self {
            grid: world.grid.clone().map(Arc::new),
            nodes: Pages::new(count),
            scanned: Pages::new(count),
            ..Self::default()
        }
    }

    /// What is known of a cell, if it is open or closed.
    pub fn cell(&self, cell: CellId) -> Option<CellState> {
        self.nodes.get(cell)
    }

    /// Every cell that is open or closed, in the order of their numbers.
    pub fn cells(&self) -> impl Iterator<Item = (CellId, CellState)> {
        self.nodes.iter().filter_map(|(cell, node)| Some((cell, node?)))
    }

    /// Whether a scan has passed over a cell.
    pub fn is_scanned(&self, cell: CellId) -> bool {
        self.scanned.get(cell)
    }

    /// The open list, by f and then oldest first. That is the very order of breadth-first search.
    pub fn open(&self) -> Vec<(CellId, CellState)> {
        let mut open: Vec<_> = self.cells().filter(|(_, node)| !node.is_closed).collect();
        open.sort_by_number(|(_, node)| node.since as f64);
        open.sort_by_number(|(_, node)| node.f);
        open
    }

    /// `cell` and its ancestors, back to where the search began.
    pub fn branch(&self, cell: CellId) -> impl Iterator<Item = CellId> {
        // A parent got its way before its child, unless the trace was edited into a loop.
        std::iter::successors(Some(cell), |&child| {
            let CellState { parent, since, .. } = self.cell(child)?;
            parent.filter(|&parent| self.cell(parent).is_some_and(|it| it.since < since))
        })
    }

    fn search(&mut self, event: GridEvent, since: usize) {
        let opened = |parent, g, h, f| Some(CellState { parent, g, h, f, is_closed: false, since });
        match event {
            GridEvent::Begin { start, goal, algorithm, heuristic, h, .. } => {
                (self.algorithm, self.heuristic) = (algorithm, heuristic);
                self.ends = Some([start, goal]);
                let origin = if algorithm == Algorithm::Flow { goal } else { start };
                self.nodes.set(origin, opened(None, 0.0, h, h));
            }
            GridEvent::Expand { cell, g, h, f } => {
                let (parent, since) =
                    self.cell(cell).map_or((None, since), |it| (it.parent, it.since));
                self.nodes.set(cell, Some(CellState { parent, g, h, f, is_closed: true, since }));
                self.begin_turn(Some(cell), self.expanded.saturating_add(1));
            }
            GridEvent::Open { cell, parent, g, h, f }
            | GridEvent::Improve { cell, parent, g, h, f, .. } => {
                self.nodes.set(cell, opened(Some(parent), g, h, f));
            }
            GridEvent::Scan { cell: to, from, stop, forced }
            | GridEvent::Probe { cell: to, from, stop, forced } => {
                let is_probe = matches!(event, GridEvent::Probe { .. });
                self.scans.push(Scan { from, to, stop, forced, is_probe });
                for cell in self.grid.iter().flat_map(|grid| cells_between(grid, from, to)) {
                    self.scanned.set(cell, true);
                }
            }
            GridEvent::Found { expanded, .. }
            | GridEvent::Exhausted { expanded }
            | GridEvent::Filled { expanded } => self.begin_turn(None, expanded),
            GridEvent::OffFloor { .. } | GridEvent::Pass { .. } => {}
        }
    }

    fn begin_turn(&mut self, current: Option<CellId>, expanded: u32) {
        (self.current, self.expanded) = (current, expanded);
        self.scans.clear();
    }
}

impl State for GridState {
    fn apply(&mut self, record: Record) {
        if let Some(event) = record.event() {
            self.search(event, record.step);
        } else if let Some(TrailEvent::Begin { cell } | TrailEvent::Follow { cell, .. }) =
            record.event()
        {
            self.trail.push(cell);
        }
    }
}

const PAGE: usize = 128;

/// A value for each cell. A keyframe shares every page that has not changed since the last.
#[derive(Clone, Debug, Default, PartialEq)]
struct Pages<T>(Vec<Option<Arc<[T; PAGE]>>>);

impl<T: Copy + Default> Pages<T> {
    fn new(cells: usize) -> Self {
        Self(vec![None; cells.div_ceil(PAGE)])
    }

    fn get(&self, cell: CellId) -> T {
        let page = self.0.get(cell.index() / PAGE).and_then(Option::as_ref);
        page.map_or_else(T::default, |page| page[cell.index() % PAGE])
    }

    fn set(&mut self, cell: CellId, value: T) {
        if let Some(page) = self.0.get_mut(cell.index() / PAGE) {
            let page = page.get_or_insert_with(|| Arc::new([T::default(); PAGE]));
            Arc::make_mut(page)[cell.index() % PAGE] = value;
        }
    }

    /// The cells of every page that has been written to.
    fn iter(&self) -> impl Iterator<Item = (CellId, T)> {
        let pages = self.0.iter().zip((0..).step_by(PAGE));
        pages.flat_map(|(page, first)| {
            (first..).map(CellId).zip(page.iter().flat_map(|page| page.iter().copied()))
        })
    }
}
