//! What A* remembers: the best way to each triangle, and the open list.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

use crate::mesh::{NavMesh, TriangleId};

pub(super) struct Books {
    nodes: Vec<Node>,
    open: BinaryHeap<Open>,
    /// The fault `greedy`: nothing outlasts a turn but the way that was taken.
    forgets: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) g: f64,
    pub(super) parent: Option<TriangleId>,
    pub(super) closed: bool,
}

impl Node {
    const UNSEEN: Self = Self { g: f64::INFINITY, parent: None, closed: false };
}

impl Books {
    pub(super) fn new(mesh: &NavMesh, forgets: bool) -> Self {
        Self { nodes: vec![Node::UNSEEN; mesh.triangles().len()], open: BinaryHeap::new(), forgets }
    }

    /// What earlier turns found out about a triangle.
    #[inline]
    pub(super) fn recall(&self, id: TriangleId) -> Node {
        if self.forgets { Node::UNSEEN } else { self.nodes[id.index()] }
    }

    /// The cost of the latest way to a triangle.
    #[inline]
    pub(super) fn g(&self, id: TriangleId) -> f64 {
        self.nodes[id.index()].g
    }

    #[inline]
    pub(super) fn open(&mut self, id: TriangleId, parent: Option<TriangleId>, g: f64, f: f64) {
        let node = &mut self.nodes[id.index()];
        node.g = g;
        if !node.closed {
            node.parent = parent;
        }
        self.open.push(Open { f, id });
    }

    #[inline]
    pub(super) fn pop_least_f(&mut self) -> Option<(TriangleId, f64)> {
        let Open { mut f, mut id } = self.open.pop()?;
        while self.recall(id).closed {
            Open { f, id } = self.open.pop()?;
        }
        if self.forgets {
            self.open.clear();
        }
        Some((id, f))
    }

    /// Closes a triangle, and says whether that is news.
    #[inline]
    pub(super) fn close(&mut self, id: TriangleId) -> bool {
        !std::mem::replace(&mut self.nodes[id.index()].closed, true)
    }

    /// The triangles from the first that was opened to `last`.
    pub(super) fn way_to(&self, last: TriangleId) -> Vec<TriangleId> {
        let back = std::iter::successors(Some(last), |id| self.nodes[id.index()].parent);
        let mut way: Vec<_> = back.collect();
        way.reverse();
        way
    }
}

/// An entry of the open list. An improved triangle gets a new one, and its old one is ignored.
#[derive(PartialEq)]
struct Open {
    f: f64,
    id: TriangleId,
}

impl Eq for Open {}

impl Ord for Open {
    fn cmp(&self, other: &Self) -> Ordering {
        // Reversed, since the heap yields its greatest.
        other.f.total_cmp(&self.f).then(other.id.cmp(&self.id))
    }
}

impl PartialOrd for Open {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
