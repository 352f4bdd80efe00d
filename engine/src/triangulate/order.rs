//! An order of insertion in which each point is near the one before, so that walks are short.

use crate::geometry::Point;
use crate::mesh::VertexId;

/// Each round has about 2³ times as many points as the one before.
const ROUND_BITS: u32 = 3;
/// The first round has at least about this many points.
const FIRST_ROUND: usize = 32;

type Site = (Point, VertexId);

/// Sorts `sites` into rounds of growing size, each along a Hilbert curve (Amenta, Choi and Rote).
///
/// The early rounds are a thin sample of everything, which keeps the later cavities small. Points
/// in the same place keep their order.
pub(super) fn sort_spatially(sites: &mut [Site]) {
    let mut earlier = sites;
    let mut bits = ROUND_BITS;
    while earlier.len() >> ROUND_BITS >= FIRST_ROUND && bits < u64::BITS {
        let mut sampled = 0;
        for index in 0..earlier.len() {
            if scramble(earlier[index].0).leading_zeros() >= bits {
                earlier.swap(sampled, index);
                sampled += 1;
            }
        }
        let (sample, round) = earlier.split_at_mut(sampled);
        hilbert_sort(round, Heading::EAST, Heading::NORTH);
        (earlier, bits) = (sample, bits + ROUND_BITS);
    }
    hilbert_sort(earlier, Heading::EAST, Heading::NORTH);
}

/// Bits that look random, but depend on the place alone.
fn scramble(point: Point) -> u64 {
    let mix = |bits: u64| (bits ^ bits >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    mix(mix(mix(point.x.to_bits()) ^ point.y.to_bits()))
}

#[derive(Clone, Copy)]
struct Heading {
    is_vertical: bool,
    sign: f64,
}

impl Heading {
    const EAST: Self = Self { is_vertical: false, sign: 1.0 };
    const NORTH: Self = Self { is_vertical: true, sign: 1.0 };

    fn reversed(self) -> Self {
        Self { sign: -self.sign, ..self }
    }

    /// Splits at the median, not the middle, so that clusters cost no more than an even spread.
    fn halve(self, sites: &mut [Site]) -> (&mut [Site], &mut [Site]) {
        let half = sites.len() / 2;
        if half > 0 {
            let key = |&(Point { x, y }, name): &Site| match self.is_vertical {
                true => (self.sign * y, x, name),
                false => (self.sign * x, y, name),
            };
            sites.select_nth_unstable_by(half, |a, b| {
                key(a).partial_cmp(&key(b)).unwrap_or(std::cmp::Ordering::Equal)
            });
        }
        sites.split_at_mut(half)
    }
}

/// ```text
///  aside   second → third
///    ↑       ↑        ↓
///    |     first    fourth
///    +--→ ahead
/// ```
fn hilbert_sort(sites: &mut [Site], ahead: Heading, aside: Heading) {
    if sites.len() < 2 {
        return;
    }
    let (near, far) = ahead.halve(sites);
    let (first, second) = aside.halve(near);
    let (third, fourth) = aside.reversed().halve(far);
    hilbert_sort(first, aside, ahead);
    hilbert_sort(second, ahead, aside);
    hilbert_sort(third, ahead, aside);
    hilbert_sort(fourth, aside.reversed(), ahead.reversed());
}
