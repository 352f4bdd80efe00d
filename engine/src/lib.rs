#![doc = include_str!("../README.md")]
#![warn(missing_docs)]
#![cfg_attr(not(feature = "internals"), allow(dead_code, unreachable_pub, unused_imports))]

// What is named here is all that a release promises to keep.
pub use crowd::{AgentId, Body, OrcaOptions, orca};
pub use delaunay::triangulate;
pub use funnel::funnel;
pub use geometry::{Place, Point, Portal};
pub use load::MapError;
pub use mesh::{NavMesh, Triangle, TriangleId, VertexId};
pub use polyanya::{Polyanya, ShortestPath, find_path};
pub use record::{NotFinite, record_funnel, record_path, record_triangulation, trace_path};
pub use route::{End, NoRoute};
pub use server::{Check, Offence, Validator, ValidatorOptions, Verdict};
pub use skeleton::{Arm, ChainOptions, ElbowSide, ccd, fabrik, two_bone_ik};
pub use trace::{Trace, World};

/// What a recorded [`Trace`] holds, as typed values. A release may add events, and fields to an
/// event, so match them with `_` and `..`.
pub mod events {
    pub use navtrace_trace::{Edge, Event, EventType, Events, Level, Record, WorldData};

    pub use crate::delaunay::{DelaunayEnd, DelaunayEvent, Method};
    pub use crate::funnel::{CheckEvent, FlawKind, FunnelEvent, PortalId, Side, WaypointId};
    pub use crate::polyanya::{NodeId, Obstruction, PolyanyaEvent, Sight};
    pub use crate::route::{PathEnd, RouteEvent, Status};
}

mod load;
mod record;

cfg_if::cfg_if! {
    if #[cfg(feature = "internals")] {
        pub mod astar;
        pub mod atlas;
        pub mod audit;
        pub mod bake;
        pub mod cells;
        pub mod crowd;
        pub mod debug;
        pub mod delaunay;
        pub mod detour;
        pub mod floor;
        pub mod formats;
        pub mod funnel;
        pub mod geometry;
        pub mod grid;
        pub mod inspect;
        pub mod level;
        pub mod limits;
        pub mod map;
        pub mod mesh;
        pub mod pipeline;
        pub mod polyanya;
        pub mod polymesh;
        pub mod random;
        pub mod recipe;
        pub mod route;
        pub mod rules;
        pub mod server;
        pub mod skeleton;
        pub mod sorting;
        pub mod trace;
    } else {
        mod astar;
        mod atlas;
        mod audit;
        mod bake;
        mod cells;
        mod crowd;
        mod debug;
        mod delaunay;
        mod detour;
        mod floor;
        mod formats;
        mod funnel;
        mod geometry;
        mod grid;
        mod inspect;
        mod level;
        mod limits;
        mod map;
        mod mesh;
        mod pipeline;
        mod polyanya;
        mod polymesh;
        mod random;
        mod recipe;
        mod route;
        mod rules;
        mod server;
        mod skeleton;
        mod sorting;
        mod trace;
    }
}
