//! What A* knows.

use std::collections::BTreeMap;

use super::AstarEvent;
use crate::mesh::Triangle;
use crate::sorting::SortByNumber;
use crate::trace::{Record, State};

/// A triangle that the search has seen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SearchNode {
    /// The triangle that the best known way comes from.
    pub parent: Option<Triangle>,
    /// The cost of that way.
    pub g: f64,
    /// The estimate of the rest.
    pub h: f64,
    /// What the open list is ordered by.
    pub f: f64,
    /// Whether it has been expanded.
    pub closed: bool,
}

/// What is known of the search.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SearchState {
    /// Every triangle that is open or closed.
    pub nodes: BTreeMap<Triangle, SearchNode>,
    /// The start's and the goal's triangle.
    pub ends: Option<[Triangle; 2]>,
    /// How much h counts.
    pub weight: f64,
    /// The triangle being expanded.
    pub current: Option<Triangle>,
}

impl SearchState {
    /// The open list, cheapest first.
    pub fn open(&self) -> Vec<(Triangle, SearchNode)> {
        let open = self.nodes.iter().filter(|(_, node)| !node.closed);
        let mut open: Vec<_> = open.map(|(&triangle, &node)| (triangle, node)).collect();
        open.sort_by_number(|(_, node)| node.f);
        open
    }

    /// `triangle` and its ancestors, back to the start.
    pub fn branch(&self, triangle: Triangle) -> impl Iterator<Item = Triangle> + '_ {
        // An edited trace can make the parents a loop.
        std::iter::successors(Some(triangle), |child| self.nodes.get(child)?.parent)
            .take(self.nodes.len())
    }
}

impl State for SearchState {
    fn apply(&mut self, record: Record) {
        match record.event() {
            Some(AstarEvent::Begin { triangle, goal, h, weight }) => {
                let node = SearchNode { parent: None, g: 0.0, h, f: weight * h, closed: false };
                let nodes = BTreeMap::from([(triangle, node)]);
                *self = Self { nodes, ends: Some([triangle, goal]), weight, current: None };
            }
            Some(AstarEvent::Expand { triangle, g, h, f }) => {
                let parent = self.nodes.get(&triangle).and_then(|node| node.parent);
                self.nodes.insert(triangle, SearchNode { parent, g, h, f, closed: true });
                self.current = Some(triangle);
            }
            Some(
                AstarEvent::Open { triangle, parent, g, h, f }
                | AstarEvent::Improve { triangle, parent, g, h, f, .. },
            ) => {
                let node = SearchNode { parent: Some(parent), g, h, f, closed: false };
                self.nodes.insert(triangle, node);
            }
            Some(AstarEvent::Found { triangle, .. }) => self.current = Some(triangle),
            Some(AstarEvent::Exhausted { .. }) => self.current = None,
            Some(AstarEvent::Pass { .. }) | None => {}
        }
    }
}
