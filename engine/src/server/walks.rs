//! Seeded walks across a mesh.

use super::Track;
use crate::geometry::{Place, signed_area};
use crate::mesh::{NavMesh, TriangleId};
use crate::random::Random;

const SHORTEST_WALK: f64 = 10.0;
const MOST_TRIES: usize = 200;

/// The two ends of a walk that is at least 10 long, or of the longest one that was found.
///
/// It starts at `start`, or anywhere. Each `number` gives another walk of the seed.
pub fn seeded_walk(
    mesh: &NavMesh,
    start: Option<Place>,
    seed: u64,
    number: u32,
) -> Option<[Place; 2]> {
    let mut random = Random::new(seed, number.into());
    let piece = start.and_then(|start| mesh.locate(start)).map(|at| mesh.piece(at.triangle));
    let ids = mesh.ids().filter(|&id| piece.is_none_or(|piece| mesh.piece(id) == piece));
    let areas_so_far = ids.scan(0.0, |sum, id| {
        *sum += signed_area(&mesh.corners(id));
        Some((*sum, id))
    });
    let areas_so_far: Vec<(f64, TriangleId)> = areas_so_far.collect();
    let &(area, last) = areas_so_far.last()?;
    let mut any_place = || {
        let share = random.between(0.0, area);
        let id = areas_so_far
            .get(areas_so_far.partition_point(|&(sum, _)| sum < share))
            .map_or(last, |at| at.1);
        let [a, b, c] = mesh.corners(id);
        let across = b.lerp(c, random.between(0.0, 1.0));
        mesh.place(id, a.lerp(across, random.between(0.0, 1.0).sqrt()))
    };

    let (mut best, mut longest) = (None, 0.0);
    for _ in 0..MOST_TRIES {
        let ends = [start.unwrap_or_else(&mut any_place), any_place()];
        let length = Track::find(mesh, ends[0], ends[1]).map_or(0.0, |track| track.length());
        if length > longest {
            (best, longest) = (Some(ends), length);
        }
        if longest >= SHORTEST_WALK {
            break;
        }
    }
    best
}
