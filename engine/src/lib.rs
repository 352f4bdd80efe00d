#![doc = include_str!("../README.md")]
#![warn(missing_docs)]
#![cfg_attr(not(feature = "internals"), allow(dead_code, unreachable_pub, unused_imports))]

// What is named here is all that a release promises to keep.
pub use crowd::{AgentId, Body, OrcaOptions, orca};
pub use geometry::{Place, Point};
pub use load::MapError;
pub use mesh::{NavMesh, Triangle, TriangleId, VertexId};
pub use path::{End, NoRoute, Portal, funnel};
pub use search::{Polyanya, ShortestPath, find_path, trace_path};
pub use server::{Check, Offence, Validator, ValidatorOptions, Verdict};
pub use skeleton::{Arm, ChainOptions, ElbowSide, ccd, fabrik, two_bone_ik};
pub use triangulate::triangulate;

mod load;

cfg_if::cfg_if! {
    if #[cfg(feature = "internals")] {
        pub mod audit;
        pub mod bake;
        pub mod cells;
        pub mod crowd;
        pub mod debug;
        pub mod floor;
        pub mod formats;
        pub mod geometry;
        pub mod level;
        pub mod map;
        pub mod mesh;
        pub mod path;
        pub mod random;
        pub mod recipe;
        pub mod replay;
        pub mod rules;
        pub mod search;
        pub mod server;
        pub mod skeleton;
        pub mod sorting;
        pub mod trace;
        pub mod triangulate;
    } else {
        mod audit;
        mod bake;
        mod cells;
        mod crowd;
        mod debug;
        mod floor;
        mod formats;
        mod geometry;
        mod level;
        mod map;
        mod mesh;
        mod path;
        mod random;
        mod recipe;
        mod replay;
        mod rules;
        mod search;
        mod server;
        mod skeleton;
        mod sorting;
        mod trace;
        mod triangulate;
    }
}
