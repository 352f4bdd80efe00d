//! Ends to try on a mesh for which none are given.

use crate::geometry::{Place, signed_area};
use crate::polymesh::{PolyMesh, PolygonId};
use crate::random::Random;

/// Each end is the best of so many tries.
const TRIES: usize = 4;

/// A start in a roomy polygon, and a goal far off that edges or links lead to.
pub fn random_ends(mesh: &PolyMesh, seed: u64, problem: u32) -> Option<[Place; 2]> {
    let mut random = Random::new(seed, problem.into());
    let mut best_of = |polygons: Vec<PolygonId>, merit: &dyn Fn(PolygonId) -> f64| {
        let tries = (0..TRIES).filter_map(|_| polygons.get(random.below(polygons.len())).copied());
        tries.max_by(|&a, &b| merit(a).total_cmp(&merit(b)))
    };
    let start = best_of(mesh.floor().collect(), &|id| signed_area(&mesh.outline(id)).abs())?;
    let reached = mesh.flood(start);
    let apart = |id| f64::from(mesh.middle(id).distance(mesh.middle(start)));
    let goal = best_of(mesh.floor().filter(|id| reached[id.index()]).collect(), &apart)?;
    Some([start, goal].map(|id| mesh.place((mesh.middle(id) * 1000.0).round() / 1000.0)))
}
