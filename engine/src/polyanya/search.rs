//! The search itself.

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
pub(super) struct Search<'a, T> {
    mesh: &'a NavMesh,
    layout: &'a Layout,
    memory: &'a mut Memory,
    tracer: &'a mut T,
    goal: Point,
    arrival: Option<Arrival>,
    pub(super) expanded: u32,
}

impl<'a, T: Tracer> Search<'a, T> {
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

    pub(super) fn run(&mut self, start: &Footing) -> Option<Arrival> {
        let root = self.memory.add_root(Root { vertex: self.layout.start(), g: 0.0, turn: None });
        let origin = Origin { root, parent: None };
        start.triangles.iter().for_each(|id| self.look_for_goal(origin, id.index()));
        if self.arrival.is_some() {
            return self.arrival;
        }
        for side in start.triangles.iter().flat_map(|id| Side::all_of(id.index())) {
            let [a, b] = [side, side.next()].map(|it| self.layout.point(self.layout.vertex(it)));
            if cross(a, b, start.point) > 0.0 {
                self.push(origin, side, self.whole_of(side, origin));
            }
        }

        while let Some((Reverse(f), node)) = self.memory.dequeue() {
            let f = f64::from_bits(f);
            if self.arrival.is_some_and(|arrival| arrival.length <= f) {
                break;
            }
            let Root { vertex, g, .. } = self.root(self.memory.nodes[node.index()].origin);
            match self.memory.best_at(vertex) {
                Some(best) if g > best.g * (1.0 + TIE) => {
                    self.tracer.emit(|| Event::Stale { node, g, best: best.g });
                }
                _ => self.expand(node, f),
            }
        }
        self.arrival
    }

    /// ```text
    ///            apex
    ///       \    /|\    /      An apex within the cone splits it in two. One that is
    ///        \  / | \  /       outside leaves the whole cone to the other edge.
    ///      +--\---|---/--+
    ///          \  |  /  entry
    ///            root
    /// ```
    fn expand(&mut self, node: NodeId, f: f64) {
        let Node { origin: Origin { root, .. }, entry, cone } = self.memory.nodes[node.index()];
        let origin = Origin { root, parent: Some(node) };
        self.tracer.emit(|| Event::Expand {
            node,
            triangle: self.mesh.triangles()[entry.slot()],
            f,
        });
        self.expanded += 1;
        self.tracer
            .progress(self.expanded as usize, self.memory.nodes.len() + self.layout.cells.len());

        let hands = [Hand::Right, Hand::Left];
        if self.holds_goal(entry.slot())
            && hands.iter().all(|&it| self.beyond(cone, it, self.goal) <= 0.0)
        {
            self.look_for_goal(origin, entry.slot());
        }

        let apex = self.layout.vertex(entry.previous());
        let to_apex = Ray { from: self.root(origin).vertex, through: apex };
        let beyond = hands.map(|hand| self.beyond(cone, hand, self.layout.point(apex)));
        for hand in hands {
            let (near, far) = (beyond[hand as usize], beyond[hand.other() as usize]);
            if near < 0.0 {
                let seen = if far <= 0.0 { cone.with(hand.other(), to_apex) } else { cone };
                self.push(origin, hand.exit(entry), seen);
                continue;
            }
            let end = self.layout.vertex(if hand == Hand::Right { entry.next() } else { entry });
            let hides_floor = near > 0.0 || self.layout.twin(hand.exit(entry)) != Side::NONE;
            if cone.ray(hand).through == end && self.layout.is_corner[end.index()] && hides_floor {
                self.turn(node, hand, near > 0.0);
            }
        }
    }

    /// Makes a root of the corner that a cone grazes, and looks round it as far as its wall.
    ///
    /// ```text
    ///        :   /  .´
    ///        :  / .´  hidden
    ///   cone :/.´__________
    ///        +#############
    ///        |#############
    /// ```
    fn turn(&mut self, node: NodeId, hand: Hand, is_apex_hidden: bool) {
        let Node { origin, entry, cone } = self.memory.nodes[node.index()];
        let grazing = cone.ray(hand);
        let Some(root) = self.root_at(grazing.through, origin, hand) else { return };
        let origin = Origin { root, parent: Some(node) };

        if is_apex_hidden {
            if self.holds_goal(entry.slot()) && self.beyond(cone, hand, self.goal) > 0.0 {
                self.look_for_goal(origin, entry.slot());
            }
            let far = hand.other().exit(entry);
            self.push(origin, far, self.whole_of(far, origin).with(hand.other(), grazing));
        }
        for entry in self.layout.entries_round(hand.exit(entry), hand) {
            self.look_for_goal(origin, entry.slot());
            let far = hand.other().exit(entry);
            self.push(origin, far, self.whole_of(far, origin));
        }
    }

    /// A new root at `corner`, unless an earlier one does all that it could.
    fn root_at(&mut self, corner: VertexId, origin: Origin, hand: Hand) -> Option<u32> {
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
    fn push(&mut self, origin: Origin, exit: Side, cone: Cone) {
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
    fn look_for_goal(&mut self, origin: Origin, slot: usize) {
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

    fn holds_goal(&self, slot: usize) -> bool {
        self.memory.marks[slot] == Mark::HoldsGoal
    }

    fn root(&self, origin: Origin) -> Root {
        self.memory.roots[origin.root as usize]
    }

    /// The cone from a root to both ends of `side`.
    fn whole_of(&self, side: Side, origin: Origin) -> Cone {
        let ray = |side| Ray { from: self.root(origin).vertex, through: self.layout.vertex(side) };
        Cone { right: ray(side), left: ray(side.next()) }
    }

    /// Positive if `point` is outside the cone on this hand, and zero if exactly on that ray.
    fn beyond(&self, cone: Cone, hand: Hand, point: Point) -> f64 {
        let Ray { from, through } = cone.ray(hand);
        hand.signed(cross(self.layout.point(from), self.layout.point(through), point))
    }
}
