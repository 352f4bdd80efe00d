//! What every algorithm's rules have in common. They read any trace, and know nothing of faults or
//! of who wrote it.
//!
//! An event that leaves out fields is not judged by the rules that need them.

use crate::geometry::Point;
use crate::sorting::SortByNumber;
use crate::trace::words;

words! {
    /// A rule of meshes and paths.
    pub enum Rule {
        /// Events name only things that exist.
        KnownThings = "known_things",
        /// A triangle is bad if, and only if, its circumcircle holds the new point.
        EmptyCircle = "empty_circle",
        /// A new triangle has area, runs counter-clockwise, and overlaps no other.
        SoundTriangle = "sound_triangle",
        /// The finished triangles cover the convex hull.
        WholeHull = "whole_hull",
        /// A triangle that is kept lies on the floor.
        OnFloor = "on_floor",
        /// Triangles that meet along an edge are linked.
        SeamsLinked = "seams_linked",
        /// f is g plus the weighted h.
        CostsAddUp = "costs_add_up",
        /// The search expands the cheapest open node.
        CheapestFirst = "cheapest_first",
        /// The search stops only when nothing open is cheaper than the goal.
        StopWhenCheapest = "stop_when_cheapest",
        /// A portal's left end is on the walker's left.
        LeftIsLeft = "left_is_left",
        /// A side tightens only inwards, and crosses only beyond the other side.
        FunnelNarrows = "funnel_narrows",
        /// The path bends only at the end of a portal.
        BendAtCorner = "bend_at_corner",
        /// After a bend, the scan goes back to the portal after it.
        RestartAtApex = "restart_at_apex",
        /// The check passes only the shortest path through the portals.
        HonestCheck = "honest_check",
        /// The final path is the shortest through its portals.
        TautPath = "taut_path",
    }
}

/// An event that breaks a rule.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Violation<R = Rule> {
    /// The step that the event leads to.
    pub step: usize,
    /// The rule.
    pub rule: R,
    /// Where to look. It is not finite if there is no such place.
    pub place: Point,
}

/// Keeps the first violation of each rule: what follows it is mostly its echo.
#[derive(Clone, Debug)]
pub(crate) struct Findings<R = Rule>(Vec<Violation<R>>);

impl<R: PartialEq> Findings<R> {
    pub(crate) fn new() -> Self {
        Self(Vec::new())
    }

    pub(crate) fn report(&mut self, step: usize, rule: R, place: Point) {
        if self.0.iter().all(|found| found.rule != rule) {
            self.0.push(Violation { step, rule, place });
        }
    }

    pub(crate) fn in_order(mut self) -> Vec<Violation<R>> {
        self.0.sort_by_number(|found| found.step as f64);
        self.0
    }
}

/// Whether one cost is greater than another on a map of this `extent`, even if both were rounded
/// for printing.
pub(crate) fn exceeds(cost: f64, other: f64, extent: f64) -> bool {
    cost > other + 1e-4 * extent.max(other.abs())
}

/// Whether either cost [`exceeds`] the other.
pub(crate) fn differ(cost: f64, other: f64, extent: f64) -> bool {
    exceeds(cost, other, extent) || exceeds(other, cost, extent)
}
