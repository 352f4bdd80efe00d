//! The books that every search keeps: the best way to each cell, and which cells are open.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{CellId, CostGrid, GridEvent, Heuristic, Options, TieBreak};
use crate::trace::Tracer;

/// One search, from its first open cell on.
pub(super) struct Frontier<'a, T> {
    books: &'a mut Books,
    estimate: Estimate<'a>,
    options: Options,
    pub(super) tracer: &'a mut T,
    pub(super) expanded: u32,
}

impl<'a, T: Tracer> Frontier<'a, T> {
    /// Wipes the `books`, and opens `origin`.
    pub(super) fn new(
        books: &'a mut Books,
        origin: CellId,
        estimate: Estimate<'a>,
        options: Options,
        tracer: &'a mut T,
    ) -> Self {
        books.wipe();
        books.seen.push(origin);
        books.nodes[origin.index()] = Node { g: 0.0, parent: origin, is_closed: false };
        let mut frontier = Self { books, estimate, options, tracer, expanded: 0 };
        frontier.enqueue(origin);
        frontier
    }

    /// Closes the open cell with the least f.
    #[inline]
    pub(super) fn close_cheapest(&mut self) -> Option<CellId> {
        loop {
            let cell = self.books.open.pop()?.0.cell();
            // An improved cell was queued anew, and its older entries are left to fall out here.
            if !self.books.nodes[cell.index()].is_closed {
                self.close(cell);
                return Some(cell);
            }
        }
    }

    #[inline]
    pub(super) fn close(&mut self, cell: CellId) {
        let node = &mut self.books.nodes[cell.index()];
        node.is_closed = true;
        self.expanded += 1;
        self.tracer.emit(|| {
            let (g, h) = (node.g, self.estimate.of(cell));
            GridEvent::Expand { cell, g, h, f: g + h }
        });
    }

    /// Offers `cell` the way through `parent`, which it takes if that is its cheapest yet.
    #[inline]
    pub(super) fn relax(&mut self, cell: CellId, parent: CellId, cost: f64) {
        let Node { g: best, is_closed, .. } = self.books.nodes[cell.index()];
        if is_closed {
            return;
        }
        let g = self.books.g(parent) + cost;
        let may_change = !self.options.faults.no_decrease_key || !self.has_seen(cell);
        if g < best && may_change {
            self.reach(cell, parent, cost);
            self.enqueue(cell);
        } else {
            self.tracer.emit(|| {
                let h = self.estimate.of(cell);
                GridEvent::Pass { cell, parent, g, h, f: g + h, best }
            });
        }
    }

    /// Gives `cell` the way through `parent`.
    #[inline]
    pub(super) fn reach(&mut self, cell: CellId, parent: CellId, cost: f64) {
        let (g, best) = (self.books.g(parent) + cost, self.books.g(cell));
        let is_new = !self.has_seen(cell);
        if is_new {
            self.books.seen.push(cell);
        }
        self.books.nodes[cell.index()] = Node { g, parent, is_closed: false };
        self.tracer.emit(|| {
            let h = self.estimate.of(cell);
            match is_new {
                true => GridEvent::Open { cell, parent, g, h, f: g + h },
                false => GridEvent::Improve { cell, parent, g, h, f: g + h, best },
            }
        });
    }

    #[inline]
    pub(super) fn has_seen(&self, cell: CellId) -> bool {
        self.books.g(cell) < f64::INFINITY
    }

    pub(super) fn parent(&self, cell: CellId) -> Option<CellId> {
        self.books.parent(cell)
    }

    #[inline]
    fn enqueue(&mut self, cell: CellId) {
        let (g, h) = (self.books.g(cell), self.estimate.of(cell));
        let rank = match self.options.tie_break {
            TieBreak::NearGoal => (h as f32).to_bits(),
            TieBreak::NearStart => (g as f32).to_bits(),
            TieBreak::Newest => u32::MAX - self.books.seen.len() as u32,
        };
        self.books.open.push(Reverse(Entry::new(g + h, rank, cell)));
    }
}

/// What a search takes the rest of the way to cost.
#[derive(Clone, Copy)]
pub(super) struct Estimate<'a> {
    grid: &'a CostGrid,
    goal: [i32; 2],
    heuristic: Heuristic,
    scale: f64,
}

impl<'a> Estimate<'a> {
    pub(super) fn new(grid: &'a CostGrid, goal: CellId, heuristic: Heuristic, scale: f64) -> Self {
        Self { grid, goal: grid.xy(goal), heuristic, scale }
    }

    #[inline]
    pub(super) fn of(&self, cell: CellId) -> f64 {
        self.scale * self.heuristic.between(self.grid.xy(cell), self.goal)
    }
}

/// The memory of a search, which the next one uses again.
pub(super) struct Books {
    nodes: Vec<Node>,
    /// The cells that have a way, so that wiping costs no more than the search did.
    seen: Vec<CellId>,
    open: BinaryHeap<Reverse<Entry>>,
}

impl Books {
    pub(super) fn new(grid: &CostGrid) -> Self {
        let nodes = vec![Node::UNSEEN; grid.cells().len()];
        Self { nodes, seen: Vec::new(), open: BinaryHeap::new() }
    }

    /// The cost of the best way to a cell, which is infinite if there is none.
    #[inline]
    pub(super) fn g(&self, cell: CellId) -> f64 {
        self.nodes[cell.index()].g
    }

    /// The cell before this one on that way.
    pub(super) fn parent(&self, cell: CellId) -> Option<CellId> {
        Some(self.nodes[cell.index()].parent).filter(|&parent| parent != cell)
    }

    fn wipe(&mut self) {
        self.open.clear();
        for cell in self.seen.drain(..) {
            self.nodes[cell.index()] = Node::UNSEEN;
        }
    }
}

#[derive(Clone, Copy)]
struct Node {
    g: f64,
    /// The first cell is its own parent.
    parent: CellId,
    is_closed: bool,
}

impl Node {
    const UNSEEN: Self = Self { g: f64::INFINITY, parent: CellId(0), is_closed: false };
}

/// An f, a rank among equals and a cell, as one number. The heap then compares without a branch.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Entry(u128);

impl Entry {
    /// The bits of a float that is not negative sort as the float does.
    fn new(f: f64, rank: u32, cell: CellId) -> Self {
        Self(u128::from(f.to_bits()) << 64 | u128::from(rank) << 32 | u128::from(cell.0))
    }

    fn cell(self) -> CellId {
        CellId(self.0 as u32)
    }
}
