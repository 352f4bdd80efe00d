//! The rules of cells, beyond those of A*.

use std::collections::BTreeSet;

use super::{ActorEvent, Plane};
use crate::astar::AstarEvent;
use crate::atlas::Atlas;
use crate::geometry::Place;
use crate::rules::{Findings, Violation};
use crate::trace::{Trace, words};

words! {
    /// A rule of cells.
    pub enum CellRule {
        /// The search expands no cell twice.
        ExpandedOnce = "expanded_once",
        /// The actor's height is that of its cell's triangle.
        FeetOnFloor = "feet_on_floor",
    }
}

/// The first event that breaks each rule of cells, in order.
pub fn check(trace: &Trace) -> Vec<Violation<CellRule>> {
    let atlas = Atlas::new(trace);
    let mut findings = Findings::new();
    let mut expanded = BTreeSet::new();
    for record in trace.events.iter().filter(|record| record.is_complete()) {
        match record.event() {
            Some(AstarEvent::Begin { .. }) => expanded.clear(),
            Some(AstarEvent::Expand { triangle, .. }) if !expanded.insert(triangle) => {
                findings.report(record.step, CellRule::ExpandedOnce, atlas.centroid(triangle));
            }
            _ => {}
        }
        if let Some(ActorEvent::Stride { triangle, point, height, .. }) = record.event() {
            let corners = triangle.corners().map(|corner| Place {
                point: atlas.point(corner),
                height: atlas.heights.get(corner.index()).copied(),
            });
            // Heights may have been rounded for printing.
            if (Plane::through(corners).height(point) - height).abs() > 1e-3 * atlas.bounds.extent()
            {
                findings.report(record.step, CellRule::FeetOnFloor, point);
            }
        }
    }
    findings.in_order()
}
