//! The classic recipe for a navmesh: put points along every wall, triangulate them, and drop the
//! triangles that lie in obstacles.
//!
//! It is easy to follow, and right while obstacles keep their distance. When they do not, it loses
//! floor or covers a wall, which [`Walls::misfit`] can show.

pub(crate) mod audit;
mod filter;
mod problem;
mod room;
mod sample;
mod state;
mod walls;

pub use filter::{FilterEvent, Probe};
pub use problem::random_problem;
pub use room::{CrateId, RoomEvent, RoomOptions, random_room};
pub use sample::{PointsEvent, point_count};
pub use state::MeshState;
pub use walls::Walls;

use crate::delaunay::{self, Method, bowyer_watson};
use crate::geometry::Ring;
use crate::mesh::NavMesh;
use crate::random::Random;
use crate::trace::Tracer;

/// The random streams of a seed. A problem's is `PROBLEMS` plus its number.
mod stream {
    pub(super) const ROOM: u64 = 0;
    pub(super) const JITTER: u64 = 1;
    pub(super) const PROBLEMS: u64 = 2;
}

const MOST_POINTS_TO_SCAN: usize = 2_000;

/// The numbers of the recipe, and the mistakes that can be put into it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Recipe {
    /// The greatest distance between points along an outer wall.
    pub wall_spacing: f64,
    /// The greatest distance between points around an obstacle.
    pub crate_spacing: f64,
    /// How far each point is moved for the triangulation, along each axis.
    pub jitter: f64,
    /// How far an edge's probe lies from its midpoint, as a share of the way to the centroid.
    pub probe_inset: f64,
    /// A fault: probe the centroid only.
    pub centroid_filter: bool,
    /// A fault: floating-point circles, and no jitter.
    pub naive_circumcircle: bool,
    /// A fault: a finite super-triangle.
    pub small_super_triangle: bool,
}

impl Default for Recipe {
    fn default() -> Self {
        Self {
            wall_spacing: 12.0,
            crate_spacing: 6.5,
            jitter: 0.01,
            probe_inset: 0.05,
            centroid_filter: false,
            naive_circumcircle: false,
            small_super_triangle: false,
        }
    }
}

/// Meshes the floor on the left of `rings`.
pub fn sampled_mesh(
    rings: &[Ring],
    recipe: Recipe,
    seed: u64,
    tracer: &mut impl Tracer,
) -> NavMesh {
    let (points, jittered) =
        sample::sample(rings, recipe, &mut Random::new(seed, stream::JITTER), tracer);
    let Recipe { naive_circumcircle, small_super_triangle, .. } = recipe;
    // The scan is the one to learn from, but its cost grows with the square of the points.
    let is_small = points.len() <= MOST_POINTS_TO_SCAN;
    let method = if is_small { Method::Scan } else { Method::Walk };
    let options = delaunay::Options { method, naive_circumcircle, small_super_triangle };
    let triangles = bowyer_watson(&jittered, options, tracer);
    // The triangles now go back onto the true points, or a path would bend at every wobble.
    filter::filter(points, triangles, &Walls::new(rings), recipe, tracer)
}
