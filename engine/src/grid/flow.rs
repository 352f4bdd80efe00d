//! A flow field: Dijkstra's algorithm, from the goal and with no place to stop.
//!
//! Each cell's parent is then its next step to the goal, so one search serves a whole crowd.

use super::board::Board;
use super::frontier::Frontier;
use crate::trace::Tracer;

/// Expands every cell that can be reached from the one that is open.
pub(super) fn fill(board: &Board, frontier: &mut Frontier<impl Tracer>) {
    while let Some(cell) = frontier.close_cheapest() {
        for (next, cost) in board.neighbours(cell) {
            frontier.relax(next, cell, cost);
        }
    }
}
