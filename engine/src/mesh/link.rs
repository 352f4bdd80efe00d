//! Finds each triangle's neighbours, and the pieces that they form.

use super::{Edge, Triangle, TriangleId};

/// For each triangle, the one across each of its sides.
pub(super) type Links = Vec<[Option<TriangleId>; 3]>;

/// Links triangles that run along the same edge in opposite directions.
pub(super) fn link(triangles: &[Triangle]) -> Links {
    let mut sides: Vec<(Edge, bool, TriangleId, u8)> = Vec::with_capacity(3 * triangles.len());
    for (triangle, id) in triangles.iter().zip((0..).map(TriangleId)) {
        for (edge, side) in triangle.edges().into_iter().zip(0..) {
            sides.push((edge.undirected(), edge != edge.undirected(), id, side));
        }
    }
    sides.sort_unstable();

    let mut links = vec![[None; 3]; triangles.len()];
    for shared in sides.chunk_by(|a, b| a.0 == b.0) {
        let (forward, backward) = shared.split_at(shared.partition_point(|side| !side.1));
        for (&(_, _, a, a_side), &(_, _, b, b_side)) in forward.iter().zip(backward) {
            links[a.index()][usize::from(a_side)] = Some(b);
            links[b.index()][usize::from(b_side)] = Some(a);
        }
    }
    links
}

/// The piece that each triangle belongs to, and how many pieces there are.
pub(super) fn pieces(links: &Links) -> (Vec<u32>, usize) {
    const UNSEEN: u32 = u32::MAX;
    let mut piece_of = vec![UNSEEN; links.len()];
    let mut count = 0;
    let mut pending = Vec::new();
    for first in 0..links.len() {
        if piece_of[first] != UNSEEN {
            continue;
        }
        pending.push(first);
        while let Some(triangle) = pending.pop() {
            if piece_of[triangle] == UNSEEN {
                piece_of[triangle] = count;
                pending.extend(links[triangle].iter().flatten().map(|next| next.index()));
            }
        }
        count += 1;
    }
    (piece_of, count as usize)
}
