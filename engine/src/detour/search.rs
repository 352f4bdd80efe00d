//! Detour's `findPath`: A* whose nodes sit at the midpoints of portals.
//!
//! ```text
//!   ┌───────┬───────┐
//!   │     ╱ ● ╲     │    The search measures start → ● → goal,
//!   │   ╱   │   ╲   │    though the character will walk straight.
//!   │ start─┼─goal  │
//!   └───────┴───────┘
//! ```

use super::query::{Arrival, Query, Way};
use crate::polymesh::Snapped;
use crate::trace::Tracer;

/// Keeps the estimate under the truth in spite of rounding, as long as no area costs less than 1.
const ESTIMATE_SCALE: f32 = 0.999;

impl<T: Tracer> Query<'_, T> {
    pub(super) fn detour(&mut self, start: Snapped, goal: Snapped) -> Arrival {
        let scale = ESTIMATE_SCALE * self.terms.trust;
        let mut least_h = start.at.distance(goal.at) * scale;
        let mut nearest = self.begin(start, least_h);

        while let Some((parent, here)) = self.expand() {
            if here.polygon == goal.polygon {
                return self.found(parent);
            }
            for (via, exit) in self.exits(here) {
                // A polygon has a node for each side of its tile by which it can be entered.
                let side = exit.side.map_or(0, |side| side / 2);
                let Some(node) = self.node(exit, side) else { continue };
                let known = self.pool[node];

                // It stays at the portal that first reached it, even if this is another.
                let at = known.at;
                let distance = here.at.distance(at);
                let priced = if self.faults.price_entered { exit.to } else { here.polygon };
                let rate = self.filter.rate(priced);
                let rest = at.distance(goal.at);
                let (extra, h) = match exit.to == goal.polygon {
                    true => (rest * self.filter.rate(goal.polygon), 0.0),
                    false => (0.0, rest * scale),
                };
                let g = here.g + distance * rate + extra;
                let way = Way { node, parent, via, at, distance, rate, extra, g, h };

                if g + h >= known.f || (self.faults.no_reopen && known.is_closed) {
                    self.pass(way);
                    continue;
                }
                self.take(way, 0.0);
                if h < least_h {
                    (nearest, least_h) = (node, h);
                }
            }
        }
        self.exhausted(nearest)
    }
}
