//! Breadth-first search: cells are expanded in the order in which they were seen.

use std::collections::VecDeque;

use super::CellId;
use super::board::Board;
use super::frontier::Frontier;
use crate::trace::Tracer;

/// Spreads from the start a step at a time, until it is at the goal or has nowhere to go.
pub(super) fn search(board: &Board, frontier: &mut Frontier<impl Tracer>, ends: [CellId; 2]) {
    let [start, goal] = ends;
    let mut queue = VecDeque::from([start]);
    while let Some(cell) = queue.pop_front() {
        frontier.close(cell);
        if cell == goal {
            return;
        }
        for (next, _cost) in board.neighbours(cell) {
            // Every step counts as one, so the first way to a cell is never bettered.
            if !frontier.has_seen(next) {
                frontier.reach(next, cell, 1.0);
                queue.push_back(next);
            }
        }
    }
}
