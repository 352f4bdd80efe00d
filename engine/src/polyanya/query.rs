//! The books of one search: its nodes and roots, and the best path so far.

use std::cmp::Reverse;

use super::ends::Footing;
use super::interval::{distance_through, meet};
use super::layout::{Hand, Layout};
use super::memory::{Arrival, Cone, Mark, Memory, Node, Origin, Ray, Root};
use super::{NodeId, Obstruction, PolyanyaEvent as Event, Sight};
use crate::geometry::{Point, cross};
use crate::mesh::{Edge, NavMesh, Side, VertexId};
use crate::trace::Tracer;

/// Lengths within this share of each other may be equal but for rounding.
const TIE: f64 = 1e-12;

/// One query.
pub(super) struct Query<'a, T> {
    mesh: &'a NavMesh,
    pub(super) layout: &'a Layout,
    pub(super) memory: &'a mut Memory,
    pub(super) tracer: &'a mut T,
    pub(super) goal: Point,
    pub(super) arrival: Option<Arrival>,
    pub(super) expanded: u32,
}

impl<'a, T: Tracer> Query<'a, T> {
    pub(super) fn new(
        mesh: &'a NavMesh,
        layout: &'a Layout,
        memory: &'a mut Memory,
        goal: &Footing,
        tracer: &'a mut T,
    ) -> Self {
        memory.clear();
        memory.mark_goal(layout, goal);
        Self { mesh, layout, memory, tracer, goal: goal.point, arrival: None, expanded: 0 }
    }

    /// Makes the start a root, and opens each edge that it sees, unless it sees the goal itself.
    pub(super) fn open_around(&mut self, start: &Footing) {
        let root = self.memory.add_root(Root { vertex: self.layout.start(), g: 0.0, turn: None });
        let origin = Origin { root, parent: None };
        start.triangles.iter().for_each(|id| self.look_for_goal(origin, id.index()));
        if self.arrival.is_some() {
            return;
        }
        for side in start.triangles.iter().flat_map(|id| Side::all_of(id.index())) {
            let [a, b] = [side, side.next()].map(|it| self.layout.point(self.layout.vertex(it)));
            if cross(a, b, start.point) > 0.0 {
                self.push(origin, side, self.whole_of(side, origin));
            }
        }
    }

    /// Takes the open node with the least f, and gives that f too.
    #[inline]
    pub(super) fn pop_least_f(&mut self) -> Option<(NodeId, f64)> {
        self.memory.dequeue().map(|(Reverse(f), node)| (node, f64::from_bits(f)))
    }

    /// Whether a cheaper way to the root of `node` has been found since it was opened.
    #[inline]
    pub(super) fn is_stale(&mut self, node: NodeId) -> bool {
        let Root { vertex, g, .. } = self.root(self.memory.nodes[node.index()].origin);
        let better = self.memory.best_at(vertex).filter(|best| g > best.g * (1.0 + TIE));
        better.inspect(|best| self.tracer.emit(|| Event::Stale { node, g, best: best.g })).is_some()
    }

    /// Begins the turn of `node`, and gives it as the parent of what comes of it.
    #[inline]
    pub(super) fn close(&mut self, node: NodeId, f: f64) -> Node {
        let closed @ Node { origin, entry, .. } = self.memory.nodes[node.index()];
        self.tracer.emit(|| Event::Expand {
            node,
            triangle: self.mesh.triangles()[entry.slot()],
            f,
        });
        self.expanded += 1;
        let most = self.memory.nodes.len() + self.layout.cells.len();
        self.tracer.progress(self.expanded as usize, most);
        Node { origin: Origin { parent: Some(node), ..origin }, ..closed }
    }

    /// A new root at `corner`, unless an earlier one does all that it could.
    pub(super) fn root_at(&mut self, corner: VertexId, origin: Origin, hand: Hand) -> Option<u32> {
        let (layout, before) = (self.layout, self.root(origin));
        let (from, at) = (layout.point(before.vertex), layout.point(corner));
        let (g, vertex) = (before.g + from.distance(at), layout.names[corner.index()]);
        if let Some(Root { g: best, turn: Some((earlier, its_hand)), .. }) =
            self.memory.best_at(corner)
        {
            // Rounding must not settle a tie: then the earlier root must look round as far.
            let its_from = layout.point(self.memory.roots[earlier as usize].vertex);
            let sees_no_more = || hand == its_hand && hand.signed(cross(at, its_from, from)) >= 0.0;
            if g > best * (1.0 + TIE) || (g >= best * (1.0 - TIE) && sees_no_more()) {
                self.tracer.emit(|| Event::PruneRoot { vertex, g, best });
                return None;
            }
        }
        self.tracer.emit(|| Event::Turn { vertex, g });
        Some(self.memory.add_root(Root { vertex: corner, g, turn: Some((origin.root, hand)) }))
    }

    /// Opens a node for the part of `exit` that is within `cone`.
    pub(super) fn push(&mut self, origin: Origin, exit: Side, cone: Cone) {
        let (layout, entry) = (self.layout, self.layout.twin(exit));
        let ends = [exit, exit.next()].map(|side| layout.vertex(side));
        if let Some(why) = self.obstruction(exit, entry) {
            let edge = || Edge(ends.map(|end| layout.names[end.index()]));
            return self.tracer.emit(|| Event::Prune { edge: edge(), why });
        }

        // Measured from the root, so that a small room far away keeps its digits.
        let Root { vertex: root, g, .. } = self.root(origin);
        let offset = |vertex: VertexId| layout.point(vertex) - layout.point(root);
        let edge = ends.map(offset);
        let end_of = |ray: Ray, near: usize| match ray.through == ends[near] {
            true => edge[near],
            false => meet([ray.from, ray.through].map(offset), [edge[near], edge[1 - near]]),
        };
        let [right, left] = [end_of(cone.right, 0), end_of(cone.left, 1)];
        let h = distance_through([right, left], edge, self.goal - layout.point(root));

        let node = NodeId(self.memory.nodes.len() as u32);
        self.memory.nodes.push(Node { origin, entry, cone });
        self.memory.enqueue((Reverse((g + h).to_bits()), node));
        self.tracer.emit(|| {
            let root_of = |node: NodeId| self.memory.nodes[node.index()].origin.root;
            let has_turned = origin.parent.is_some_and(|parent| root_of(parent) != origin.root);
            Event::Push {
                node,
                parent: origin.parent,
                sight: if has_turned { Sight::Turning } else { Sight::Observable },
                triangle: self.mesh.triangles()[entry.slot()],
                root: layout.name(root),
                left: layout.point(root) + left,
                right: layout.point(root) + right,
                g,
                h,
                f: g + h,
            }
        });
    }

    fn obstruction(&self, exit: Side, entry: Side) -> Option<Obstruction> {
        if entry == Side::NONE {
            return Some(Obstruction::Wall);
        }
        let leads_in = self.layout.way_out[entry.slot()] == Some(exit.slot() as u32);
        (leads_in && self.memory.marks[entry.slot()] == Mark::None).then_some(Obstruction::DeadEnd)
    }

    /// Keeps the path to the goal if that is in `slot`, where the root can see it. Being at the
    /// goal's position is not enough: that may be on another floor.
    #[inline]
    pub(super) fn look_for_goal(&mut self, origin: Origin, slot: usize) {
        if !self.holds_goal(slot) {
            return;
        }
        let Root { vertex, g, .. } = self.root(origin);
        let length = g + self.layout.point(vertex).distance(self.goal);
        if self.arrival.is_none_or(|best| length < best.length) {
            self.arrival = Some(Arrival { origin, slot, length });
            let root = self.layout.name(vertex);
            self.tracer.emit(|| Event::Goal { node: origin.parent, root, length });
        }
    }

    #[inline]
    pub(super) fn holds_goal(&self, slot: usize) -> bool {
        self.memory.marks[slot] == Mark::HoldsGoal
    }

    #[inline]
    pub(super) fn root(&self, origin: Origin) -> Root {
        self.memory.roots[origin.root as usize]
    }

    /// The cone from a root to both ends of `side`.
    #[inline]
    pub(super) fn whole_of(&self, side: Side, origin: Origin) -> Cone {
        let ray = |side| Ray { from: self.root(origin).vertex, through: self.layout.vertex(side) };
        Cone { right: ray(side), left: ray(side.next()) }
    }

    /// Positive if `point` is outside the cone on this hand, and zero if exactly on that ray.
    #[inline]
    pub(super) fn beyond(&self, cone: Cone, hand: Hand, point: Point) -> f64 {
        let Ray { from, through } = cone.ray(hand);
        hand.signed(cross(self.layout.point(from), self.layout.point(through), point))
    }
}
