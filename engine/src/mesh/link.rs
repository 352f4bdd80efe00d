//! Finds each triangle's neighbours, and the pieces that they form.

use super::{Edge, Side, Triangle, TriangleId, VertexId};

/// For each triangle, the one across each of its sides.
pub(super) type Links = Vec<[Option<TriangleId>; 3]>;

/// Links triangles that run along the same edge in opposite directions.
pub(super) fn link(triangles: &[Triangle]) -> Links {
    let sides = || {
        let of_triangle = |(triangle, id): (&Triangle, u32)| {
            triangle
                .edges()
                .into_iter()
                .zip(0..)
                .map(move |(edge, side)| (edge, Side::new(id as usize, side)))
        };
        triangles.iter().zip(0..).flat_map(of_triangle)
    };
    let lower_end = |Edge([from, to]): Edge| from.min(to).index();

    // A counting sort by the lower end leaves only a few sides to compare with one another.
    let mut starts = vec![0; sides().map(|(edge, _)| lower_end(edge) + 2).max().unwrap_or(0)];
    sides().for_each(|(edge, _)| starts[lower_end(edge)] += 1);
    (1..starts.len()).for_each(|vertex| starts[vertex] += starts[vertex - 1]);
    let mut sorted = vec![(VertexId(0), false, Side::NONE); 3 * triangles.len()];
    for (edge @ Edge([from, to]), side) in sides() {
        starts[lower_end(edge)] -= 1;
        sorted[starts[lower_end(edge)]] = (from.max(to), from > to, side);
    }

    let mut links = vec![[None; 3]; triangles.len()];
    for &[start, end] in starts.array_windows() {
        sorted[start..end].sort_unstable();
        for shared in sorted[start..end].chunk_by(|a, b| a.0 == b.0) {
            let (forward, backward) = shared.split_at(shared.partition_point(|side| !side.1));
            for (&(.., a), &(.., b)) in forward.iter().zip(backward) {
                links[a.slot()][a.corner()] = Some(TriangleId(b.slot() as u32));
                links[b.slot()][b.corner()] = Some(TriangleId(a.slot() as u32));
            }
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
