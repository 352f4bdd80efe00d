//! The navmesh: triangles of floor, linked across the edges that they share.

mod cell;
mod gap;
mod import;
mod link;
mod locate;
mod navmesh;

pub(crate) use cell::{Cell, Side};
pub use gap::Gap;
pub(crate) use import::Groups;
pub use import::{HIGHEST_RISER, ImportError, ImportOptions, Repair, import, weld_tolerance};
pub use locate::Location;
pub use navmesh::{NavMesh, TriangleId};
pub use navtrace_trace::{Edge, Triangle, VertexId};
