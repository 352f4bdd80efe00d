//! The rules of a bake.

use super::{BakeEvent, VoxelGrid};
use crate::geometry::Point;
use crate::rules::{Findings, Violation};
use crate::trace::{Trace, words};

words! {
    /// A rule of baking.
    pub enum BakeRule {
        /// The agent's height, climb and radius are the same in cells as in world units.
        SameAgent = "same_agent",
        /// The floor shrinks by the agent's radius, and no more.
        ErodedOnce = "eroded_once",
    }
}

/// The first event that breaks each rule of baking, in order.
pub fn check(trace: &Trace) -> Vec<Violation<BakeRule>> {
    let mut findings = Findings::new();
    let (mut voxels, mut radius) = (VoxelGrid::default(), f64::NAN);
    // How far earlier bakes have eroded the floor, and how far this one has.
    let (mut before, mut since) = (0.0, 0.0);
    for record in trace.events.iter().filter(|record| record.is_complete()) {
        match record.event() {
            Some(BakeEvent::Begin { settings, cells, grid }) => {
                (voxels, radius, before, since) = (grid, settings.radius, before + since, 0.0);
                let differs = |world: f64, count: u32, size: f64| {
                    (world / size - f64::from(count)).abs() > 1.0
                };
                if differs(settings.height, cells.height, grid.cell_height)
                    || differs(settings.climb, cells.climb, grid.cell_height)
                    || differs(settings.radius, cells.radius, grid.cell_size)
                {
                    findings.report(record.step, BakeRule::SameAgent, Point::UNKNOWN);
                }
            }
            Some(BakeEvent::Ring { depth, removed, .. }) => {
                since = f64::from(depth) * voxels.cell_size;
                if before + since >= radius + 0.999 * voxels.cell_size {
                    let corner = removed.first().map(|&patch| voxels.corners(patch)[0].point);
                    findings.report(
                        record.step,
                        BakeRule::ErodedOnce,
                        corner.unwrap_or(Point::UNKNOWN),
                    );
                }
            }
            _ => {}
        }
    }
    findings.in_order()
}
