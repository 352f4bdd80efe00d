//! The navmesh: triangles of floor, linked across the edges that they share.

mod ids;
mod import;
mod link;
mod locate;
mod navmesh;

pub use ids::{Edge, Triangle, TriangleId, VertexId};
pub use import::{ImportError, ImportOptions, Repair, import, weld_tolerance};
pub use locate::Location;
pub use navmesh::NavMesh;
