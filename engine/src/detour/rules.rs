//! The rules of an engine's search.

use super::{DetourEvent, DetourState, NodeId, Options};
use crate::geometry::Point;
use crate::polymesh::{PolyMesh, PolygonId};
use crate::rules::{Findings, Violation, exceeds};
use crate::trace::{State, Trace, words};

words! {
    /// A rule of the engines' searches.
    pub enum DetourRule {
        /// A way leads along a link, into a polygon that the filter admits.
        FollowsLinks = "follows_links",
        /// A step costs what the polygon that it crosses costs.
        PricedAsCrossed = "priced_as_crossed",
        /// A node takes any way that is cheaper than its own, even once it is closed.
        TakesCheaperWay = "takes_cheaper_way",
    }
}

/// The first event that breaks each rule, in order.
pub fn check(trace: &Trace, options: &Options) -> Vec<Violation<DetourRule>> {
    let Some(mesh) = trace.world.polygons.as_deref() else { return Vec::new() };
    let (mut state, mut findings) = (DetourState::default(), Findings::new());
    let extent = mesh.bounds().extent();
    for record in trace.events.iter() {
        state.apply(record);
        let Some(event) = record.event().filter(|_| record.is_complete()) else { continue };
        let (DetourEvent::Open { polygon, parent, at, rate, .. }
        | DetourEvent::Improve { polygon, parent, at, rate, .. }
        | DetourEvent::Pass { polygon, parent, at, rate, .. }) = event
        else {
            continue;
        };
        let mut require = |rule, holds: bool, place: Point| {
            if !holds {
                findings.report(record.step, rule, place);
            }
        };
        if let Some(crossed) = polygon_of(mesh, &state, parent) {
            let is_linked = mesh[crossed].link_to(polygon).is_some();
            require(DetourRule::FollowsLinks, is_linked && options.admits(mesh, polygon), at.point);
            let due = f64::from(options.rate(mesh, mesh[crossed].area));
            require(
                DetourRule::PricedAsCrossed,
                (rate - due).abs() <= 1e-3 * due.max(1.0),
                at.point,
            );
        }
        if let DetourEvent::Pass { g, best, .. } = event {
            require(DetourRule::TakesCheaperWay, !exceeds(best, g, extent), at.point);
        }
    }
    findings.in_order()
}

fn polygon_of(mesh: &PolyMesh, state: &DetourState, node: NodeId) -> Option<PolygonId> {
    Some(state.node(node)?.polygon).filter(|polygon| polygon.index() < mesh.polygons.len())
}
