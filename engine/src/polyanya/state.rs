//! What Polyanya knows.

use std::collections::BTreeSet;

use super::{NodeId, PolyanyaEvent};
use crate::geometry::Point;
use crate::mesh::{Triangle, VertexId};
use crate::sorting::SortByNumber;
use crate::trace::{Events, Record, State};

/// A node of the search: an interval, and a root that sees all of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cone {
    /// The node that it came from.
    pub parent: Option<NodeId>,
    /// Its root, unless that is the start.
    pub root: Option<VertexId>,
    /// The interval's left and right end.
    pub interval: [Point; 2],
    /// The triangle beyond the interval.
    pub triangle: Triangle,
    /// The length of the way to the root.
    pub g: f64,
    /// The least length of a path through the interval.
    pub f: f64,
}

/// Every node of a trace. A node never changes, so keyframes need not hold copies.
#[derive(Clone, Debug, Default)]
pub struct Cones(Vec<(NodeId, Cone)>);

impl Cones {
    /// Gathers the nodes in `events`.
    pub fn new(events: &Events) -> Self {
        let pushed = events.of().filter_map(|event| match event {
            PolyanyaEvent::Push { node, parent, triangle, root, left, right, g, f, .. } => {
                Some((node, Cone { parent, root, interval: [left, right], triangle, g, f }))
            }
            _ => None,
        });
        let mut cones: Vec<_> = pushed.collect();
        cones.sort_by_number(|(node, _)| node.0.into());
        Self(cones)
    }

    /// One node.
    pub fn get(&self, node: NodeId) -> Option<Cone> {
        Some(self.0[self.0.binary_search_by_key(&node, |&(id, _)| id).ok()?].1)
    }

    /// The first `count` nodes to be made.
    pub fn first(&self, count: usize) -> &[(NodeId, Cone)] {
        &self.0[..count.min(self.0.len())]
    }

    /// `node` and its ancestors, back to the start.
    pub fn branch(&self, node: NodeId) -> impl Iterator<Item = NodeId> + '_ {
        // A parent is older than its child, unless the trace was edited into a loop.
        std::iter::successors(Some(node), |&child| {
            self.get(child)?.parent.filter(|&parent| parent < child)
        })
    }
}

/// What is known of the search.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ConeState {
    /// How many nodes have been made.
    pub made: usize,
    /// Those that wait to be expanded.
    pub open: BTreeSet<NodeId>,
    /// The one being expanded.
    pub current: Option<NodeId>,
    /// The node and the root of the best path so far.
    pub best: Option<(Option<NodeId>, Option<VertexId>)>,
}

impl State for ConeState {
    fn apply(&mut self, record: Record) {
        match record.event() {
            Some(PolyanyaEvent::Push { node, .. }) => {
                self.made += 1;
                self.open.insert(node);
            }
            Some(PolyanyaEvent::Expand { node, .. } | PolyanyaEvent::Stale { node, .. }) => {
                self.open.remove(&node);
                self.current = Some(node);
            }
            Some(PolyanyaEvent::Goal { node, root, .. }) => self.best = Some((node, root)),
            Some(PolyanyaEvent::Found { .. }) => self.current = None,
            _ => {}
        }
    }
}
