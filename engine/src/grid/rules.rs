//! The rules of a grid search.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::board::Line;
use super::searcher::Truth;
use super::{CellId, CostGrid, GridEvent, GridState};
use crate::geometry::Point;
use crate::rules::{self, Findings, Violation};
use crate::trace::{Record, State, Trace, TraceEvent, words};

words! {
    /// A rule of the grid searches.
    pub enum GridRule {
        /// A search keeps to the floor, and steps only along rows, columns and diagonals.
        KeepsToFloor = "keeps_to_floor",
        /// A diagonal step has floor on both sides of it.
        NoCornerCutting = "no_corner_cutting",
        /// An estimate is at most the true cost of the rest, unless its heuristic is known to be more.
        NeverOverestimates = "never_overestimates",
        /// An open cell takes any way that is cheaper than its own.
        TakesCheaperWay = "takes_cheaper_way",
        /// The search expands the open cell with the least f.
        CheapestFirst = "cheapest_first",
    }
}

/// Costs are in cells on any map, so they are all rounded as on a map of this extent.
pub(super) const EXTENT: f64 = 20.0;

pub(super) fn exceeds(cost: f64, other: f64) -> bool {
    rules::exceeds(cost, other, EXTENT)
}

/// The first event that breaks each rule, in order.
pub fn check(trace: &Trace) -> Vec<Violation<GridRule>> {
    let Some(grid) = &trace.world.grid else { return Vec::new() };
    let goal = trace.world.goal.map_or(Point::UNKNOWN, |goal| goal.point);
    let mut judge = Judge {
        grid,
        truth: Truth::new(grid, goal),
        state: GridState::new(&trace.world),
        open: BinaryHeap::new(),
        may_overestimate: false,
        findings: Findings::new(),
    };
    trace.events.iter().for_each(|record| judge.hear(record));
    judge.findings.in_order()
}

struct Judge<'a> {
    grid: &'a CostGrid,
    truth: Truth<'a>,
    state: GridState,
    /// The bits of each f that a cell was opened with. It may have been closed since.
    open: BinaryHeap<Reverse<(u64, CellId)>>,
    may_overestimate: bool,
    findings: Findings<GridRule>,
}

impl Judge<'_> {
    fn hear(&mut self, record: Record) {
        self.state.apply(record);
        // Any cell might have been closed where the trace does not say.
        if record.is(TraceEvent::KIND.Gap)
            || record.is(GridEvent::KIND.Expand) && !record.gives("cell")
        {
            self.open.clear();
        }
        match record.event() {
            Some(GridEvent::Begin { start, heuristic, scale, h, .. }) => {
                self.may_overestimate = !heuristic.is_admissible() && !exceeds(scale, 1.0);
                self.estimate(record, start, h);
            }
            Some(GridEvent::Expand { cell, h, f, .. }) if record.gives("cell") => {
                self.require(record, GridRule::KeepsToFloor, cell, self.grid.is_floor(cell));
                self.estimate(record, cell, h);
                if let Some((least, rival)) = self.cheapest_open() {
                    self.require(record, GridRule::CheapestFirst, rival, !exceeds(f, least));
                }
            }
            Some(
                GridEvent::Open { cell, parent, h, f, .. }
                | GridEvent::Improve { cell, parent, h, f, .. },
            ) => {
                self.line(record, "parent", [parent, cell]);
                self.estimate(record, cell, h);
                self.open.extend((f >= 0.0).then_some(Reverse((f.to_bits(), cell))));
            }
            Some(GridEvent::Pass { cell, parent, g, best, .. }) => {
                self.line(record, "parent", [parent, cell]);
                self.require(record, GridRule::TakesCheaperWay, cell, !exceeds(best, g));
            }
            Some(GridEvent::Scan { cell, from, .. } | GridEvent::Probe { cell, from, .. }) => {
                self.line(record, "from", [from, cell]);
            }
            _ => {}
        }
    }

    fn require(&mut self, record: Record, rule: GridRule, cell: CellId, holds: bool) {
        if !holds {
            self.findings.report(record.step, rule, self.grid.centre(cell));
        }
    }

    /// Judges a move to the field `cell` from the field `origin`.
    fn line(&mut self, record: Record, origin: &str, [from, to]: [CellId; 2]) {
        if !record.gives(origin) || !record.gives("cell") {
            return;
        }
        let is_in_line = Line::between(self.grid, from, to).is_some();
        self.require(record, GridRule::KeepsToFloor, to, is_in_line);
        if let Some(step) = self.truth.board().first_blocked(from, to) {
            let is_on_floor = step.iter().all(|&cell| self.grid.is_floor(cell));
            let rule = if is_on_floor { GridRule::NoCornerCutting } else { GridRule::KeepsToFloor };
            let [before, after] = step.map(|cell| self.grid.centre(cell));
            self.findings.report(record.step, rule, before.lerp(after, 0.5));
        }
    }

    fn estimate(&mut self, record: Record, cell: CellId, h: f64) {
        let is_over = self.truth.least(cell).is_some_and(|least| exceeds(h, least));
        self.require(record, GridRule::NeverOverestimates, cell, !is_over || self.may_overestimate);
    }

    fn cheapest_open(&mut self) -> Option<(f64, CellId)> {
        loop {
            let &Reverse((f, cell)) = self.open.peek()?;
            if self.state.cell(cell).is_some_and(|node| !node.is_closed) {
                return Some((f64::from_bits(f), cell));
            }
            self.open.pop();
        }
    }
}
