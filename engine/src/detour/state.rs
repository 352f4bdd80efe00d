//! What an engine's search knows.

use super::{DetourEvent, NodeId, StraightEvent};
use crate::geometry::Point;
use crate::polymesh::PolygonId;
use crate::sorting::SortByNumber;
use crate::trace::{Record, State};

/// A node that has a way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct NodeState {
    /// Its polygon.
    pub polygon: PolygonId,
    /// The node that its way comes from.
    pub parent: Option<NodeId>,
    /// Where it sits, seen from above.
    pub at: Point,
    /// The cost of its way.
    pub g: f64,
    /// The estimate of the rest.
    pub h: f64,
    /// Whether it has been expanded since it got that way.
    pub is_closed: bool,
}

/// What is known of the search and its path.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct DetourState {
    /// The node being expanded, or the one at which the search stopped.
    pub current: Option<NodeId>,
    /// How many nodes have been expanded.
    pub expanded: u32,
    /// The corridor, once it has been read off.
    pub corridor: Vec<PolygonId>,
    /// The path so far.
    pub path: Vec<Point>,
    nodes: Vec<NodeState>,
}

impl DetourState {
    /// What is known of a node.
    pub fn node(&self, node: NodeId) -> Option<NodeState> {
        self.nodes.get(node.index()).copied()
    }

    /// Every node, as they were made.
    pub fn nodes(&self) -> impl ExactSizeIterator<Item = (NodeId, NodeState)> + Clone {
        self.nodes.iter().enumerate().map(|(index, &node)| (NodeId(index as u32), node))
    }

    /// The open nodes, cheapest first.
    pub fn open(&self) -> Vec<(NodeId, NodeState)> {
        let mut open: Vec<_> = self.nodes().filter(|(_, node)| !node.is_closed).collect();
        open.sort_by_number(|(_, node)| node.g + node.h);
        open
    }

    /// A node and its ancestors. It ends even if a trace has them in a ring.
    pub fn branch(&self, node: NodeId) -> impl Iterator<Item = NodeState> {
        let ancestors = std::iter::successors(self.node(node), |it| self.node(it.parent?));
        ancestors.take(self.nodes.len())
    }

    fn set(&mut self, node: NodeId, state: NodeState) {
        if node.index() == self.nodes.len() {
            self.nodes.push(state);
        } else if let Some(known) = self.nodes.get_mut(node.index()) {
            *known = state;
        }
    }
}

impl State for DetourState {
    fn apply(&mut self, record: Record) {
        match record.event() {
            Some(DetourEvent::Begin { polygon, at, h, .. }) => {
                let (parent, at) = (None, at.point);
                self.nodes = vec![NodeState { polygon, parent, at, g: 0.0, h, is_closed: false }];
                self.current = None;
            }
            Some(DetourEvent::Expand { node, .. }) => {
                (self.current, self.expanded) = (Some(node), self.expanded + 1);
                self.nodes.get_mut(node.index()).into_iter().for_each(|it| it.is_closed = true);
            }
            Some(
                DetourEvent::Open { node, polygon, parent, at, g, h, .. }
                | DetourEvent::Improve { node, polygon, parent, at, g, h, .. },
            ) => {
                let (parent, at) = (Some(parent), at.point);
                self.set(node, NodeState { polygon, parent, at, g, h, is_closed: false });
            }
            Some(
                DetourEvent::Found { node, expanded, .. }
                | DetourEvent::Exhausted { node, expanded, .. },
            ) => (self.current, self.expanded) = (Some(node), expanded),
            _ => {}
        }
        match record.event() {
            Some(StraightEvent::Begin { corridor }) => self.corridor = corridor,
            Some(StraightEvent::Corner { at }) => self.path.push(at.point),
            None => {}
        }
    }
}
