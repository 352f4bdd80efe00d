//! Packs the tops of spans into rectangles, for a trace.

use crate::bake::Patch;

/// A picture with more rectangles than this would be slow to draw, and no clearer.
const MOST_TO_DRAW: usize = 12_000;

/// The top of one span.
pub(super) fn top(x: u16, z: u16, floor: u16, value: u32) -> Patch {
    Patch { x: x.into(), z: z.into(), width: 1, depth: 1, floor: floor.into(), value }
}

/// The same `tops` in fewer rectangles: first runs along x, then runs of those along z.
pub(super) fn merged(mut tops: Vec<Patch>) -> Vec<Patch> {
    tops.sort_unstable_by_key(|top| (top.value, top.floor, top.z, top.x));
    tops.dedup_by(|next, run| {
        let goes_on = *next == Patch { x: run.x + run.width, width: next.width, ..*run };
        run.width += if goes_on { next.width } else { 0 };
        goes_on
    });
    tops.sort_unstable_by_key(|run| (run.value, run.floor, run.x, run.width, run.z));
    tops.dedup_by(|next, block| {
        let goes_on = *next == Patch { z: block.z + block.depth, depth: next.depth, ..*block };
        block.depth += if goes_on { next.depth } else { 0 };
        goes_on
    });
    tops
}

/// A picture of `tops`, in the order of their values. If they are too many, a few stand for all.
pub(super) fn sketched(tops: &[Patch]) -> Vec<Patch> {
    let mut stride = 1;
    loop {
        let samples = tops.iter().filter(|top| top.x % stride == 0 && top.z % stride == 0);
        let picture =
            merged(samples.map(|&top| Patch { width: stride, depth: stride, ..top }).collect());
        if picture.len() <= MOST_TO_DRAW {
            return picture;
        }
        stride = (stride + 1).max(stride * (picture.len() / MOST_TO_DRAW).isqrt() as u32);
    }
}
