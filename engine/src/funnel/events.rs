//! What the funnel records.

use super::{PortalId, Side};
use crate::geometry::Point;
use crate::trace::{events, ids};

events! {
    /// What the funnel decides. Each `cross` is (a side's end − apex) × (`point` − apex), which is
    /// positive if `point` is to the left of that side.
    #[cfg_attr(not(feature = "internals"), non_exhaustive)]
    pub enum FunnelEvent {
        /// A pull begins.
        Begin("funnel.begin", Stage) {
            /// How many portals there are, without the goal.
            portals: u32,
        },
        /// The path gets a point: its start, a bend, or its goal.
        Apex("funnel.apex", Iteration, because = FunnelEvent::KIND.Cross, answers = &["point"]) {
            /// The point.
            point: Point,
            /// Its position in the path.
            waypoint: WaypointId,
        },
        /// The next portal is looked at.
        Portal("funnel.portal", Iteration) {
            /// The portal.
            portal: PortalId,
        },
        /// The apex stands on this portal, so the portal hides nothing from it.
        Skip("funnel.skip", Iteration) {
            /// The portal.
            portal: PortalId,
        },
        /// An end is inside the funnel, so its side moves in to it.
        Tighten("funnel.tighten", Step) {
            /// The portal.
            portal: PortalId,
            /// Which end.
            side: Side,
            /// That end.
            point: Point,
            /// Against its own side.
            cross: f64,
        },
        /// An end is outside its own side, so the side stays.
        Hold("funnel.hold", Step) {
            /// The portal.
            portal: PortalId,
            /// Which end.
            side: Side,
            /// That end.
            point: Point,
            /// Against its own side.
            cross: f64,
        },
        /// An end is beyond the other side, so the path must bend at the end of that side.
        Cross("funnel.cross", Step) {
            /// The portal.
            portal: PortalId,
            /// Which end.
            side: Side,
            /// That end.
            point: Point,
            /// Against the other side.
            cross: f64,
        },
        /// The scan goes back to the portal after the new apex.
        Restart("funnel.restart", Step) {
            /// The portal to look at next.
            portal: PortalId,
        },
        /// The pull is over.
        Done("funnel.done", Stage) {
            /// The length of the path.
            length: f64,
        },
    }
}

ids! {
    /// A point of a path, counted from 0 at the start.
    pub struct WaypointId("waypoint");
}
