//! An order of insertion in which each point is near the one before, so that walks are short.

use crate::geometry::{Bounds, Point};
use crate::mesh::VertexId;

/// Each round has about 2³ times as many points as the one before.
const ROUND_BITS: u32 = 3;
/// The first round has at least about this many points.
const FIRST_ROUND: usize = 32;
/// The curve runs through a square of 2¹⁴ cells a side, which leaves four bits for the round.
const CURVE_BITS: u32 = 14;
/// A cell with more points than this gets a curve of its own.
const CROWDED: usize = 8;

type Site = (Point, VertexId);

/// Sorts `sites` into rounds of growing size, each along a Hilbert curve (Amenta, Choi and Rote).
///
/// The early rounds are a thin sample of everything, which keeps the later cavities small. Points
/// in the same place keep their order.
pub(super) fn sort_spatially(sites: &mut [Site]) {
    let bounds = Bounds::around(sites.iter().map(|&(point, _)| point));
    if bounds.extent() == 0.0 {
        return;
    }
    let last_round = (sites.len() / FIRST_ROUND).max(1).ilog2() / ROUND_BITS;
    let scale = f64::from((1 << CURVE_BITS) - 1) / bounds.extent();
    let rank = |point: Point| {
        let round = last_round.saturating_sub(scramble(point).leading_zeros() / ROUND_BITS);
        let cell = (point - bounds.min) * scale;
        round << (2 * CURVE_BITS) | along_curve(cell.x as u32, cell.y as u32)
    };

    // A rank and an index in one number sort several times faster than a pair.
    let keys = sites.iter().zip(0..).map(|(site, index)| u64::from(rank(site.0)) << 32 | index);
    let mut keys: Vec<u64> = keys.collect();
    keys.sort_unstable();
    let sorted: Vec<Site> = keys.iter().map(|&key| sites[key as u32 as usize]).collect();
    sites.copy_from_slice(&sorted);

    let mut rest = sites;
    for cell in keys.chunk_by(|a, b| a >> 32 == b >> 32) {
        let within;
        (within, rest) = rest.split_at_mut(cell.len());
        if within.len() > CROWDED {
            sort_spatially(within);
        }
    }
}

/// Bits that look random, but depend on the place alone.
fn scramble(point: Point) -> u64 {
    let mix = |bits: u64| (bits ^ bits >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    mix(mix(mix(point.x.to_bits()) ^ point.y.to_bits()))
}

/// How far along the curve a cell is. Each pair of bits picks a quarter of the last square.
///
/// ```text
///   1 → 2     The curve within 0 is mirrored in one diagonal,
///   ↑   ↓     and within 3 in the other, so that the ends meet.
///   0   3
/// ```
fn along_curve(mut x: u32, mut y: u32) -> u32 {
    let mut distance = 0;
    for bit in (0..CURVE_BITS).rev() {
        let (right, up) = (x >> bit & 1, y >> bit & 1);
        distance = distance << 2 | ((3 * right) ^ up);
        // Masks, since a branch here would be guessed wrongly half the time.
        let mirror = (x ^ y ^ right.wrapping_neg()) & up.wrapping_sub(1);
        (x, y) = (x ^ mirror, y ^ mirror);
    }
    distance
}

#[cfg(test)]
mod tests {
    use super::along_curve;

    #[test]
    fn each_cell_of_the_curve_is_beside_the_one_before() {
        let mut cells: Vec<_> = (0..32 * 32).map(|index| (index % 32, index / 32)).collect();
        cells.sort_by_key(|&(x, y)| along_curve(x, y));
        assert!(cells.array_windows().all(|[a, b]| a.0.abs_diff(b.0) + a.1.abs_diff(b.1) == 1));
    }
}
