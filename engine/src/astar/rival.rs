//! Why A* did not take the corridor of the shortest path.

use super::{AstarEvent, SearchState};
use crate::mesh::Triangle;
use crate::trace::{Events, State};

/// The step at which a corridor dropped out of the search.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Defeat {
    /// The step.
    pub step: usize,
    /// The triangle of the corridor that it happened at.
    pub triangle: Triangle,
    /// Whether that triangle was still waiting in the open list when the search ended. The costs
    /// are then its f and the goal's. If not, they are the g of two ways into it.
    pub never_expanded: bool,
    /// What A* took the corridor to cost.
    pub cost: f64,
    /// What it took the winner to cost.
    pub winner: f64,
}

/// Follows `corridor` from the start for as long as the search did. It is `None` if the search took
/// that very corridor, or if the steps that would tell were not recorded.
pub fn where_it_lost(events: &Events, corridor: &[Triangle]) -> Option<Defeat> {
    let mut search = SearchState::default();
    events.iter().for_each(|record| search.apply(record));
    let [start, goal] = search.ends?;
    // An end on an edge lies in two triangles, and the two searches need not pick the same.
    let first = corridor.iter().position(|&triangle| triangle == start).unwrap_or(0);
    let last = corridor.iter().position(|&triangle| triangle == goal);
    let corridor = corridor.get(first..last.map_or(corridor.len(), |last| last + 1))?;

    let searched = || events.iter().filter_map(|record| Some((record.step, record.event()?)));
    for &[before, next] in corridor.array_windows() {
        let node = search.nodes.get(&next)?;
        if node.parent != Some(before) {
            let mut was_ahead = false;
            return searched().find_map(|(step, event)| {
                let (cost, winner) = match event {
                    AstarEvent::Pass { triangle, parent, g, best, .. }
                        if (triangle, parent) == (next, before) =>
                    {
                        (g, best)
                    }
                    AstarEvent::Improve { triangle, g, best, .. }
                        if triangle == next && was_ahead =>
                    {
                        (best, g)
                    }
                    AstarEvent::Open { triangle, parent, .. }
                    | AstarEvent::Improve { triangle, parent, .. } => {
                        was_ahead |= (triangle, parent) == (next, before);
                        return None;
                    }
                    _ => return None,
                };
                Some(Defeat { step, triangle: next, never_expanded: false, cost, winner })
            });
        }
        if !node.closed && next != goal {
            return searched().find_map(|(step, event)| match event {
                AstarEvent::Found { g: winner, .. } => Some(Defeat {
                    step,
                    triangle: next,
                    never_expanded: true,
                    cost: node.f,
                    winner,
                }),
                _ => None,
            });
        }
    }
    None
}
