//! Edges with two triangles on the same side, where only one can be linked.

use crate::map::Surface;
use crate::mesh::{Edge, Triangle, VertexId};

/// Every side of every triangle, with the triangle's slot, sorted.
pub(super) fn sides(triangles: &[Triangle]) -> Vec<(Edge, u32)> {
    let slots = triangles.iter().zip(0..);
    let mut sides: Vec<_> =
        slots.flat_map(|(triangle, slot)| triangle.edges().map(|edge| (edge, slot))).collect();
    sides.sort_unstable();
    sides
}

/// Drops the slivers that rounding has folded over a neighbour, and counts them. Each leaves a
/// T-junction, which stitching closes.
pub(super) fn drop_folded_slivers(
    surface: &Surface,
    triangles: &mut Vec<Triangle>,
    tolerance: f64,
) -> usize {
    let is_sliver = |triangle: &Triangle| surface.is_sliver(triangle.corners(), tolerance);
    if !triangles.iter().any(is_sliver) {
        return 0;
    }
    let mut is_folded = vec![false; triangles.len()];
    for crowd in sides(triangles).chunk_by(|a, b| a.0 == b.0).filter(|crowd| crowd.len() > 1) {
        for &(_, slot) in crowd {
            is_folded[slot as usize] = is_sliver(&triangles[slot as usize]);
        }
    }
    let mut flags = is_folded.iter();
    triangles.retain(|_| flags.next() == Some(&false));
    is_folded.len() - triangles.len()
}

/// Linking takes the first triangle on each side of an edge, so this moves the steeper ones last:
/// a ramp that starts in the middle of a floor must not cut that floor in two. Returns the number
/// of such edges.
pub(super) fn put_level_floor_first(surface: &Surface, triangles: &mut Vec<Triangle>) -> usize {
    let mut is_last = vec![false; triangles.len()];
    let mut crowded = Vec::new();
    for crowd in sides(triangles).chunk_by(|a, b| a.0 == b.0).filter(|crowd| crowd.len() > 1) {
        let rank = |&&(_, slot): &&(Edge, u32)| {
            let triangle = triangles[slot as usize];
            (slope(surface, triangle.corners()).to_bits(), triangle)
        };
        let most_level = crowd.iter().min_by_key(rank);
        for side in crowd.iter().filter(|&side| Some(side) != most_level) {
            is_last[side.1 as usize] = true;
        }
        crowded.push(crowd[0].0.undirected());
    }
    let mut flags = is_last.into_iter();
    let last: Vec<_> = triangles.extract_if(.., |_| flags.next() == Some(true)).collect();
    triangles.extend(last);
    crowded.sort_unstable();
    crowded.dedup();
    crowded.len()
}

fn slope(surface: &Surface, [a, b, c]: [VertexId; 3]) -> f64 {
    let run = |to| surface.point(to) - surface.point(a);
    let rise = |to| surface.height(to) - surface.height(a);
    (run(b) * rise(c) - run(c) * rise(b)).length() / surface.turn([a, b, c])
}
