//! The nodes, the roots and the open list.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::NodeId;
use super::ends::Footing;
use super::layout::{Hand, Layout};
use crate::mesh::{Side, VertexId};

/// One side of a cone: the line through two vertices. Unlike a point on an edge, it is exact.
#[derive(Clone, Copy)]
pub(super) struct Ray {
    pub(super) from: VertexId,
    /// The farthest vertex met on it so far.
    pub(super) through: VertexId,
}

/// What a root sees between two rays, both included. It always has some width.
#[derive(Clone, Copy)]
pub(super) struct Cone {
    pub(super) right: Ray,
    pub(super) left: Ray,
}

impl Cone {
    pub(super) fn ray(self, hand: Hand) -> Ray {
        if hand == Hand::Right { self.right } else { self.left }
    }

    pub(super) fn with(self, hand: Hand, ray: Ray) -> Self {
        if hand == Hand::Right { Self { right: ray, ..self } } else { Self { left: ray, ..self } }
    }
}

/// The start, or a corner together with one way to it.
#[derive(Clone, Copy)]
pub(super) struct Root {
    pub(super) vertex: VertexId,
    pub(super) g: f64,
    /// The root before, and the way that the path turns here.
    pub(super) turn: Option<(u32, Hand)>,
}

/// A root, and the node whose expansion led to it or kept it.
#[derive(Clone, Copy)]
pub(super) struct Origin {
    pub(super) root: u32,
    pub(super) parent: Option<NodeId>,
}

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) origin: Origin,
    /// The edge of its interval, as a side of the triangle beyond.
    pub(super) entry: Side,
    pub(super) cone: Cone,
}

/// A root that sees the goal.
#[derive(Clone, Copy)]
pub(super) struct Arrival {
    pub(super) origin: Origin,
    /// The triangle in which it does.
    pub(super) slot: usize,
    pub(super) length: f64,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mark {
    None,
    /// In a dead end, on the way in to the goal.
    BeforeGoal,
    HoldsGoal,
}

/// The least f comes first, and of equals the newest. The bits of a length sort as it does.
pub(super) type Open = (Reverse<u64>, NodeId);

pub(super) struct Memory {
    pub(super) nodes: Vec<Node>,
    pub(super) roots: Vec<Root>,
    open: BinaryHeap<Open>,
    /// The best of the newest nodes. It is usually next, and is then spared the heap.
    on_deck: Option<Open>,
    /// For each vertex, the cheapest root there.
    best_root: Vec<Option<u32>>,
    pub(super) marks: Vec<Mark>,
    marked: Vec<usize>,
}

impl Memory {
    pub(super) fn new(layout: &Layout) -> Self {
        Self {
            nodes: Vec::new(),
            roots: Vec::new(),
            open: BinaryHeap::new(),
            on_deck: None,
            best_root: vec![None; layout.points.len()],
            marks: vec![Mark::None; layout.cells.len()],
            marked: Vec::new(),
        }
    }

    /// Forgets the last query, in time proportional to that query and not to the mesh.
    pub(super) fn clear(&mut self) {
        self.roots.drain(..).for_each(|root| self.best_root[root.vertex.index()] = None);
        self.marked.drain(..).for_each(|slot| self.marks[slot] = Mark::None);
        self.nodes.clear();
        self.open.clear();
        self.on_deck = None;
    }

    pub(super) fn mark_goal(&mut self, layout: &Layout, goal: &Footing) {
        for id in &goal.triangles {
            let mut next = Some(id.index());
            while let Some(slot) = next.filter(|&slot| self.marks[slot] == Mark::None) {
                self.marks[slot] = Mark::BeforeGoal;
                self.marked.push(slot);
                next = layout.way_out[slot].map(|slot| slot as usize);
            }
            self.marks[id.index()] = Mark::HoldsGoal;
        }
    }

    pub(super) fn enqueue(&mut self, newest: Open) {
        if let Some(other) = self.on_deck.replace(newest) {
            self.on_deck = Some(other.max(newest));
            self.open.push(other.min(newest));
        }
    }

    pub(super) fn dequeue(&mut self) -> Option<Open> {
        let Some(on_deck) = self.on_deck.take() else { return self.open.pop() };
        match self.open.peek_mut() {
            Some(mut top) if *top > on_deck => Some(std::mem::replace(&mut *top, on_deck)),
            _ => Some(on_deck),
        }
    }

    pub(super) fn best_at(&self, vertex: VertexId) -> Option<Root> {
        self.best_root[vertex.index()].map(|root| self.roots[root as usize])
    }

    pub(super) fn add_root(&mut self, root: Root) -> u32 {
        let number = self.roots.len() as u32;
        self.best_root[root.vertex.index()] = Some(number);
        self.roots.push(root);
        number
    }
}
