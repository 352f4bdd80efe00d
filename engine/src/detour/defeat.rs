//! The step at which a search gave up a corridor.

use super::{DetourEvent, DetourState, NodeId};
use crate::polymesh::PolygonId;
use crate::trace::{Events, State};

/// Where a corridor lost.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Defeat {
    /// The step that decides it.
    pub step: usize,
    /// The node that it lost, or at which it was left waiting.
    pub node: NodeId,
    /// Its cost there: g, or f if it was left waiting.
    pub cost: f64,
    /// The cost of the way that won.
    pub winner: f64,
    /// Whether it was still open when the goal was reached.
    pub was_left_waiting: bool,
}

/// Follows `corridor` through a search, from where it parts from the one that was found.
pub fn where_it_lost(events: &Events, corridor: &[PolygonId]) -> Option<Defeat> {
    let mut search = DetourState::default();
    events.iter().for_each(|record| search.apply(record));
    let shared = search.corridor.iter().zip(corridor).take_while(|(a, b)| a == b).count();
    let chain = std::iter::successors(search.current, |&node| search.node(node)?.parent);
    let fork = chain.take(search.corridor.len()).nth(search.corridor.len() - shared)?;

    // The furthest node that the corridor has got to, what lies ahead of it, and its f.
    let (mut lead, mut behind, mut ahead, mut lead_f) = (fork, None, &corridor[shared..], f64::NAN);
    let mut defeat = None;
    for record in events.iter() {
        let is_next = |parent, polygon| parent == lead && ahead.first() == Some(&polygon);
        let lost = |node, cost, winner, was_left_waiting| {
            Some(Defeat { step: record.step, node, cost, winner, was_left_waiting })
        };
        match record.event() {
            Some(
                DetourEvent::Open { node, polygon, parent, f, .. }
                | DetourEvent::Improve { node, polygon, parent, f, .. },
            ) if is_next(parent, polygon) => {
                (behind, lead, ahead, lead_f, defeat) = (Some(lead), node, &ahead[1..], f, None);
            }
            Some(DetourEvent::Improve { node, parent, g, f, best, .. }) if node == lead => {
                match behind {
                    Some(behind) if behind != parent => {
                        defeat = defeat.or(lost(node, best, g, false))
                    }
                    _ => lead_f = f,
                }
            }
            Some(DetourEvent::Pass { node, polygon, parent, g, best, .. })
                if is_next(parent, polygon) =>
            {
                defeat = defeat.or(lost(node, g, best, false));
            }
            Some(DetourEvent::Found { g, .. }) if behind.is_some() => {
                defeat = defeat.or(lost(lead, lead_f, g, true));
            }
            _ => {}
        }
    }
    defeat
}
