//! Godot 4's search: A* that enters each polygon at the nearest point of the portal.

use super::events::DetourEvent;
use super::query::{Arrival, Query, Way};
use crate::polymesh::{Snapped, Vec3, nearest_on_edge};
use crate::trace::Tracer;

impl<T: Tracer> Query<'_, T> {
    /// If `goal` cannot be reached, it becomes the point nearest to `target` that can.
    pub(super) fn godot(&mut self, start: Snapped, goal: &mut Snapped, target: Vec3) -> Arrival {
        let arrival = self.godot_pass(start, *goal, target);
        if !arrival.is_partial {
            return arrival;
        }
        let nearest_in = |polygon| {
            let at = self.mesh.closest_on(polygon, target);
            Snapped { polygon, at, remoteness: at.distance_squared(target) }
        };
        *goal = nearest_in(self.pool[arrival.node].polygon).or_nearer(nearest_in(start.polygon));
        let (polygon, mesh) = (goal.polygon, self.mesh);
        self.tracer.emit(|| DetourEvent::Restart { polygon, at: mesh.place(goal.at) });
        Arrival { is_partial: true, ..self.godot_pass(start, *goal, target) }
    }

    fn godot_pass(&mut self, start: Snapped, goal: Snapped, target: Vec3) -> Arrival {
        let mut nearest = self.begin(start, start.at.distance(goal.at));
        let (mut least_apart, mut last_expanded) = (f32::INFINITY, start.polygon);

        while let Some((parent, here)) = self.expand() {
            if here.polygon == goal.polygon {
                return self.found(parent);
            }
            let apart = here.at.distance_squared(target);
            if apart < least_apart && here.parent.is_some() {
                (nearest, least_apart) = (parent, apart);
            }
            // Godot charges for the region expanded last, which need not be on this way at all.
            let extra = self.filter.toll(self.mesh, here.polygon, last_expanded);
            last_expanded = here.polygon;

            for (via, exit) in self.exits(here) {
                let Some(node) = self.node(exit, 0) else { continue };
                let known = self.pool[node];
                let at = nearest_on_edge(exit.portal, here.at);
                let distance = here.at.distance(at);
                let priced = if self.faults.price_entered { exit.to } else { here.polygon };
                let rate = self.filter.rate(priced);
                let g = distance * rate + extra + here.g;
                let h = at.distance(goal.at) * self.filter.rate(exit.to) * self.terms.trust;
                let way = Way { node, parent, via, at, distance, rate, extra, g, h };

                if g >= known.g || (self.faults.no_reopen && known.is_closed) {
                    self.pass(way);
                } else {
                    self.take(way, h);
                }
            }
        }
        self.exhausted(nearest)
    }
}
