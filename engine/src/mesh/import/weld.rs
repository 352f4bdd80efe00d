//! Merges the copies of a vertex.

use crate::map::Surface;
use crate::mesh::VertexId;

/// In a heap of near copies, each need only meet a few others for all to be joined.
const MOST_COMPARED: usize = 24;

/// Groups of vertices, each named by its first.
pub(crate) struct Groups {
    parent: Vec<u32>,
    pub(super) merged: usize,
}

impl Groups {
    pub(crate) fn new(count: usize) -> Self {
        Self { parent: (0..count as u32).collect(), merged: 0 }
    }

    pub(crate) fn first(&mut self, VertexId(mut vertex): VertexId) -> VertexId {
        while self.parent[vertex as usize] != vertex {
            let grandparent = self.parent[self.parent[vertex as usize] as usize];
            self.parent[vertex as usize] = grandparent;
            vertex = grandparent;
        }
        VertexId(vertex)
    }

    pub(crate) fn merge(&mut self, a: VertexId, b: VertexId) {
        let (a, b) = (self.first(a), self.first(b));
        self.parent[a.max(b).index()] = a.min(b).0;
        self.merged += usize::from(a != b);
    }
}

/// Makes every face name the first of the vertices within `tolerance` of one another, and returns
/// how many vertices that leaves unused.
///
/// Cells only find the candidates. Distance decides, so copies on either side of a cell's border
/// are still joined.
pub(super) fn weld(surface: &mut Surface, tolerance: f64) -> usize {
    if tolerance == 0.0 {
        return 0;
    }
    let cell = |vertex| surface.position(vertex).map(|value| (value / tolerance).floor() as i64);
    let used = super::used(surface.vertices.len(), surface.corners.iter().copied());
    let mut sorted: Vec<([i64; 3], VertexId)> = used.into_iter().map(|at| (cell(at), at)).collect();
    let bits = |vertex| surface.position(vertex).map(f64::to_bits);
    sorted.sort_unstable_by(|a, b| a.0.cmp(&b.0).then_with(|| bits(a.1).cmp(&bits(b.1))));

    let mut groups = Groups::new(surface.vertices.len());
    sorted.dedup_by(|copy, kept| {
        let is_copy = copy.0 == kept.0 && bits(copy.1) == bits(kept.1);
        if is_copy {
            groups.merge(copy.1, kept.1);
        }
        is_copy
    });

    // Each vertex looks up its own column of cells and the four columns that sort after it. The
    // other four look at it.
    for [right, ahead] in [[0, 0], [0, 1], [1, -1], [1, 0], [1, 1]] {
        let mut start = 0;
        for (index, &([x, y, level], vertex)) in sorted.iter().enumerate() {
            let beside =
                |up| [x.saturating_add(right), y.saturating_add(ahead), level.saturating_add(up)];
            start = start.max(index + 1);
            start += sorted[start..].iter().take_while(|other| other.0 < beside(-1)).count();
            let near = sorted[start..].iter().take_while(|other| other.0 <= beside(1));
            for &(_, other) in near.take(MOST_COMPARED) {
                if surface.distance(vertex, other) <= tolerance {
                    groups.merge(vertex, other);
                }
            }
        }
    }
    for corner in &mut surface.corners {
        *corner = groups.first(VertexId(*corner)).0;
    }
    groups.merged
}
