//! Jump point search (Harabor and Grastien, 2011 and 2012).
//!
//! On plain floor many paths are equally short, and A* tries them all. This tries only the one that
//! takes its diagonal steps first. Such a path turns only where a wall ends, so a scan can run that
//! far without opening a cell.
//!
//! ```text
//!     # # # f .      f is forced: the wall bars the diagonal that would have led to it,
//!     → → → J .      so the scan stops at the jump point J
//! ```

use super::board::{Board, Heading, Line};
use super::frontier::Frontier;
use super::{CellId, GridEvent, Stop};
use crate::trace::Tracer;

/// A*, with the jump points in sight of a cell for its neighbours.
pub(super) fn search(board: &Board, frontier: &mut Frontier<impl Tracer>, goal: CellId) {
    let scanner = Scanner { board, goal };
    while let Some(cell) = frontier.close_cheapest() {
        if cell == goal {
            return;
        }
        let arrival = frontier.parent(cell).and_then(|from| Line::between(board.grid, from, cell));
        for heading in Heading::all() {
            if arrival.is_some_and(|arrival| scanner.is_pruned(cell, arrival.heading, heading)) {
                continue;
            }
            let Some(jump) = scanner.scan(cell, heading, frontier.tracer) else { continue };
            let Jump { to, stop, forced, .. } = jump;
            frontier.tracer.emit(|| GridEvent::Scan { cell: to, from: cell, stop, forced });
            if stop != Stop::Wall {
                frontier.relax(to, cell, jump.line.length());
            }
        }
    }
}

/// How far a scan got, and why it stopped.
#[derive(Clone, Copy)]
pub(super) struct Jump {
    pub(super) to: CellId,
    line: Line,
    pub(super) stop: Stop,
    pub(super) forced: Option<CellId>,
}

/// A quarter turn to either side, in eighths.
const SIDES: [i8; 2] = [-2, 2];

pub(super) struct Scanner<'a> {
    pub(super) board: &'a Board<'a>,
    pub(super) goal: CellId,
}

impl Scanner<'_> {
    /// Runs in one heading to a jump point or a wall. It is `None` if the first step is blocked.
    pub(super) fn scan(
        &self,
        from: CellId,
        heading: Heading,
        tracer: &mut impl Tracer,
    ) -> Option<Jump> {
        let mut last = None;
        let (mut cell, mut line) = (from, Line { heading, steps: 0 });
        while let Some(next) = self.board.step(cell, heading) {
            (cell, line.steps) = (next, line.steps + 1);
            let stopped = |stop, forced| Some(Jump { to: cell, line, stop, forced });
            if cell == self.goal {
                return stopped(Stop::Goal, None);
            }
            if heading.is_diagonal() {
                if [-1, 1].into_iter().any(|turn| self.probe(cell, heading.turned(turn), tracer)) {
                    return stopped(Stop::Probe, None);
                }
            } else if let Some(forced) = SIDES.iter().find_map(|&it| self.forced(cell, heading, it))
            {
                return stopped(Stop::Forced, Some(forced));
            }
            last = stopped(Stop::Wall, None);
        }
        last
    }

    /// Whether a straight scan from `from` finds a jump point.
    fn probe(&self, from: CellId, heading: Heading, tracer: &mut impl Tracer) -> bool {
        self.scan(from, heading, tracer).is_some_and(|Jump { to, stop, forced, .. }| {
            tracer.emit(|| GridEvent::Probe { cell: to, from, stop, forced });
            stop != Stop::Wall
        })
    }

    /// The floor on one `side` of a straight scan, if the cell before had a wall on that side.
    fn forced(&self, cell: CellId, heading: Heading, side: i8) -> Option<CellId> {
        let (aside, before) = (heading.turned(side), self.board.step(cell, heading.turned(4))?);
        self.board.step(cell, aside).filter(|_| self.board.step(before, aside).is_none())
    }

    /// Whether all that lies `onward` can be reached as cheaply without coming through `cell`.
    fn is_pruned(&self, cell: CellId, arrival: Heading, onward: Heading) -> bool {
        let is_turn_of = |eighths| onward == arrival.turned(eighths);
        if arrival.is_diagonal() {
            return ![-1, 0, 1].into_iter().any(is_turn_of);
        }
        let rounds_a_wall = |side: i8| {
            (is_turn_of(side) || is_turn_of(side / 2)) && self.forced(cell, arrival, side).is_some()
        };
        onward != arrival && !SIDES.into_iter().any(rounds_a_wall)
    }
}
