//! The books that both searches keep: the pool of nodes, the open list, and the events.

use std::ops::Index;

use super::corridor::Corridor;
use super::events::{DetourEvent, NodeId};
use super::graph::{Exit, Filter, Graph};
use super::options::Faults;
use super::queue::Queue;
use crate::polymesh::{PolyMesh, PolygonId, Snapped, Vec3, widened};
use crate::trace::Tracer;

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) polygon: PolygonId,
    pub(super) parent: Option<NodeId>,
    /// The exit by which the best way arrives.
    via: u32,
    pub(super) at: Vec3,
    /// Both are infinite until it has a way.
    pub(super) g: f32,
    pub(super) f: f32,
    h: f32,
    pub(super) is_closed: bool,
}

/// The nodes of one search. Its memory is kept for the next.
pub(super) struct Pool {
    nodes: Vec<Node>,
    by_polygon: Vec<[Option<NodeId>; 4]>,
    open: Queue,
}

/// A way to a node through the one being expanded.
#[derive(Clone, Copy)]
pub(super) struct Way {
    pub(super) node: NodeId,
    pub(super) parent: NodeId,
    pub(super) via: u32,
    pub(super) at: Vec3,
    pub(super) distance: f32,
    pub(super) rate: f32,
    pub(super) extra: f32,
    pub(super) g: f32,
    pub(super) h: f32,
}

/// Where a search stopped.
#[derive(Clone, Copy)]
pub(super) struct Arrival {
    pub(super) node: NodeId,
    pub(super) is_partial: bool,
}

/// What is changed about a search to find out why it went as it did.
#[derive(Clone, Copy)]
pub(super) struct Terms {
    pub(super) most_nodes: usize,
    /// What each estimate is multiplied by. In a game it is 1.
    pub(super) trust: f32,
}

pub(super) struct Query<'a, T> {
    pub(super) mesh: &'a PolyMesh,
    pub(super) graph: &'a Graph,
    pub(super) filter: &'a Filter,
    pub(super) pool: &'a mut Pool,
    pub(super) terms: Terms,
    pub(super) faults: Faults,
    pub(super) tracer: &'a mut T,
    pub(super) expanded: u32,
    pub(super) ran_out: bool,
}

impl Pool {
    pub(super) fn new(mesh: &PolyMesh) -> Self {
        let by_polygon = vec![[None; 4]; mesh.polygons.len()];
        Self { nodes: Vec::new(), by_polygon, open: Queue::default() }
    }

    pub(super) fn len(&self) -> usize {
        self.nodes.len()
    }

    /// The polygons from the start to a node.
    pub(super) fn corridor(&self, graph: &Graph, last: NodeId) -> Corridor {
        let back = std::iter::successors(Some(self[last]), |node| Some(self[node.parent?]));
        let mut exits: Vec<_> =
            back.filter(|node| node.parent.is_some()).map(|node| graph.exit(node.via)).collect();
        exits.reverse();
        Corridor { first: self.nodes[0].polygon, exits }
    }

    fn add(&mut self, polygon: PolygonId, side: u8, at: Vec3) -> NodeId {
        let (id, [g, f, h]) = (NodeId(self.nodes.len() as u32), [f32::INFINITY; 3]);
        self.nodes.push(Node { polygon, parent: None, via: 0, at, g, f, h, is_closed: false });
        self.by_polygon[polygon.index()][usize::from(side)] = Some(id);
        id
    }
}

impl Index<NodeId> for Pool {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[id.index()]
    }
}

/// Emits one of the three events that tell of a [`Way`].
macro_rules! tell {
    ($query:ident, $way:ident as $variant:ident { $($field:ident: $value:expr),* }) => {
        $query.tracer.emit(|| DetourEvent::$variant {
            node: $way.node,
            polygon: $query.pool[$way.node].polygon,
            parent: $way.parent,
            at: $query.mesh.place($way.at),
            distance: widened($way.distance),
            rate: widened($way.rate),
            extra: widened($way.extra),
            g: widened($way.g),
            h: widened($way.h),
            f: widened($way.g + $way.h),
            $($field: $value),*
        })
    };
}

impl<'a, T: Tracer> Query<'a, T> {
    /// Forgets any earlier search, and opens the start.
    pub(super) fn begin(&mut self, Snapped { polygon, at, .. }: Snapped, h: f32) -> NodeId {
        let Pool { nodes, by_polygon, open } = self.pool;
        nodes.drain(..).for_each(|node| by_polygon[node.polygon.index()] = [None; 4]);
        open.clear();
        let node = self.pool.add(polygon, 0, at);
        self.pool.nodes[0] = Node { g: 0.0, f: h, h, ..self.pool[node] };
        self.pool.open.push(node, [h, 0.0]);
        self.tracer.emit(|| DetourEvent::Begin {
            node,
            polygon,
            at: self.mesh.place(at),
            h: widened(h),
        });
        node
    }

    /// Closes the open node with the least f.
    #[inline]
    pub(super) fn expand(&mut self) -> Option<(NodeId, Node)> {
        let node = self.pool.open.pop()?;
        self.pool.nodes[node.index()].is_closed = true;
        self.expanded += 1;
        let Node { polygon, g, h, f, .. } = self.pool[node];
        self.tracer.emit(|| {
            let [g, h, f] = [g, h, f].map(widened);
            DetourEvent::Expand { node, polygon, g, h, f }
        });
        Some((node, self.pool[node]))
    }

    /// The ways out of a node's polygon, but for those straight back.
    #[inline]
    pub(super) fn exits(&self, node: Node) -> impl Iterator<Item = (u32, &'a Exit)> + use<'a, T> {
        let behind = node.parent.map(|parent| self.pool[parent].polygon);
        self.graph.exits(node.polygon).filter(move |(_, exit)| Some(exit.to) != behind)
    }

    /// The node beyond an exit, unless the filter bars it or there is no room for a new one.
    #[inline]
    pub(super) fn node(&mut self, exit: &Exit, side: u8) -> Option<NodeId> {
        let polygon = exit.to;
        if !self.filter.admits(polygon) {
            self.tracer.emit(|| DetourEvent::Barred { polygon });
            return None;
        }
        let known = self.pool.by_polygon[polygon.index()][usize::from(side)];
        if known.is_none() && self.pool.len() >= self.terms.most_nodes {
            self.ran_out = true;
            self.tracer.emit(|| DetourEvent::NoRoom { polygon, nodes: self.pool.len() as u32 });
            return None;
        }
        known.or_else(|| Some(self.pool.add(polygon, side, exit.midpoint())))
    }

    /// Gives a node this way, and opens it. Of equal f, the lesser `tie` will go first.
    #[inline]
    pub(super) fn take(&mut self, way: Way, tie: f32) {
        let (known, Way { node, parent, via, at, g, h, .. }) = (self.pool[way.node], way);
        let is_new = known.parent.is_none();
        if is_new {
            tell!(self, way as Open {});
        } else {
            tell!(self, way as Improve { best: widened(known.g), reopens: known.is_closed });
        }
        let (parent, f) = (Some(parent), g + h);
        self.pool.nodes[node.index()] =
            Node { parent, via, at, g, f, h, is_closed: false, ..known };
        if is_new || known.is_closed {
            self.pool.open.push(node, [f, tie]);
        } else {
            self.pool.open.rekey(node, [f, tie]);
        }
    }

    #[inline]
    pub(super) fn pass(&mut self, way: Way) {
        tell!(self, way as Pass { best: widened(self.pool[way.node].g) });
    }

    pub(super) fn found(&mut self, node: NodeId) -> Arrival {
        let (Node { polygon, g, .. }, expanded) = (self.pool[node], self.expanded);
        self.tracer.emit(|| DetourEvent::Found { node, polygon, g: widened(g), expanded });
        Arrival { node, is_partial: false }
    }

    pub(super) fn exhausted(&mut self, node: NodeId) -> Arrival {
        let (polygon, expanded) = (self.pool[node].polygon, self.expanded);
        self.tracer.emit(|| DetourEvent::Exhausted { node, polygon, expanded });
        Arrival { node, is_partial: true }
    }
}
