//! A* (Hart, Nilsson and Raphael, 1968). With no estimate, it is Dijkstra's algorithm (1959).

use super::CellId;
use super::board::Board;
use super::frontier::Frontier;
use crate::trace::Tracer;

/// Expands the cheapest open cell, until that is the goal or none is left.
pub(super) fn search(board: &Board, frontier: &mut Frontier<impl Tracer>, goal: CellId) {
    while let Some(cell) = frontier.close_cheapest() {
        // When the goal is first seen, a cheaper way to it may still be open.
        if cell == goal {
            return;
        }
        for (next, cost) in board.neighbours(cell) {
            frontier.relax(next, cell, cost);
        }
    }
}
