//! The search itself: A* whose nodes are cones.

use super::ends::Footing;
use super::layout::Hand;
use super::memory::{Arrival, Cone, Node, Origin, Ray};
use super::query::Query;
use crate::mesh::Side;
use crate::trace::Tracer;

impl<T: Tracer> Query<'_, T> {
    pub(super) fn search(&mut self, start: &Footing) -> Option<Arrival> {
        self.open_around(start);
        while let Some((node, f)) = self.pop_least_f() {
            // No path through a node is shorter than its f.
            if self.arrival.is_some_and(|best| best.length <= f) {
                break;
            }
            if !self.is_stale(node) {
                let node = self.close(node, f);
                self.expand(node);
            }
        }
        self.arrival
    }

    /// Casts a node's cone over the next triangle, on to its two far edges.
    #[inline]
    fn expand(&mut self, node: Node) {
        let Node { origin, entry, cone } = node;
        let is_in_cone = |point| HANDS.iter().all(|&hand| self.beyond(cone, hand, point) <= 0.0);
        if self.holds_goal(entry.slot()) && is_in_cone(self.goal) {
            self.look_for_goal(origin, entry.slot());
        }

        let apex = self.layout.point(self.layout.vertex(entry.previous()));
        let beyond = HANDS.map(|hand| self.beyond(cone, hand, apex));
        for hand in HANDS {
            match self.successor(node, hand, beyond) {
                Successor::Observable(seen) => self.push(origin, hand.exit(entry), seen),
                Successor::NonObservable { is_apex_hidden } => {
                    self.turn(node, hand, is_apex_hidden)
                }
                Successor::NotTaut => {}
            }
        }
    }

    /// What becomes of the far edge on one hand, given how far the apex is `beyond` each ray.
    ///
    /// ```text
    ///            apex
    ///       \    /|\    /      An apex within the cone splits it in two. One that is
    ///        \  / | \  /       outside leaves the whole cone to the other edge.
    ///      +--\---|---/--+
    ///          \  |  /  entry
    ///            root
    /// ```
    #[inline]
    fn successor(
        &self,
        Node { origin, entry, cone }: Node,
        hand: Hand,
        beyond: [f64; 2],
    ) -> Successor {
        let layout = self.layout;
        let (near, far) = (beyond[hand as usize], beyond[hand.other() as usize]);
        if near < 0.0 {
            let (from, through) = (self.root(origin).vertex, layout.vertex(entry.previous()));
            let split = cone.with(hand.other(), Ray { from, through });
            return Successor::Observable(if far <= 0.0 { split } else { cone });
        }
        let end = layout.vertex(if hand == Hand::Right { entry.next() } else { entry });
        let grazes_corner = cone.ray(hand).through == end && layout.is_corner[end.index()];
        let is_apex_hidden = near > 0.0;
        if grazes_corner && (is_apex_hidden || layout.twin(hand.exit(entry)) != Side::NONE) {
            Successor::NonObservable { is_apex_hidden }
        } else {
            Successor::NotTaut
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
    fn turn(&mut self, Node { origin, entry, cone }: Node, hand: Hand, is_apex_hidden: bool) {
        let grazing = cone.ray(hand);
        let Some(root) = self.root_at(grazing.through, origin, hand) else { return };
        let origin = Origin { root, ..origin };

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
}

const HANDS: [Hand; 2] = [Hand::Right, Hand::Left];

/// How a far edge of the next triangle can be reached, in the paper's terms.
enum Successor {
    /// The root sees this much of it, and stays the root.
    Observable(Cone),
    /// It is hidden behind a corner, which becomes the new root.
    NonObservable { is_apex_hidden: bool },
    /// It is hidden with no corner to bend at, so no shortest path goes this way.
    NotTaut,
}
