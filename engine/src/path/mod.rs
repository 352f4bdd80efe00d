//! From a corridor of triangles to the straight path through it.

pub(crate) mod audit;
mod check;
mod corridor;
mod funnel;
mod outcome;
mod portals;
mod route;
mod straighten;

pub use audit::audit;
pub use check::{CheckEvent, Flaw, FlawKind, check_exactly};
pub use corridor::CorridorEvent;
pub use funnel::{FunnelEvent, WaypointId, funnel};
pub use outcome::{End, NavmeshEnd, PathEnd, RouteEvent, Status, explain_no_route};
pub use portals::{Portal, PortalEvent, PortalId, Side};
pub use route::{NoRoute, Route, RouteOptions, centroid_route, locate_ends};
pub use straighten::{Faults, straighten};
