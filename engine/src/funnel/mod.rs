//! From a corridor of triangles to the straight path through it.

pub(crate) mod audit;
mod check;
mod corridor;
mod events;
mod portals;
mod pull;
mod rules;
mod state;
mod straighten;

pub use check::{CheckEvent, Flaw, FlawKind, check_exactly};
pub use corridor::CorridorEvent;
pub(crate) use corridor::centre_path;
pub use events::{FunnelEvent, WaypointId};
pub use portals::PortalEvent;
pub(crate) use portals::portals;
pub use pull::funnel;
pub(crate) use rules::check;
pub use state::PathState;
pub use straighten::{Faults, straighten};

pub use crate::atlas::PortalId;
pub use crate::geometry::{Portal, Side};
