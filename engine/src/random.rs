//! Seeded random numbers that are the same on every platform and in every release.

use rand_pcg::{Pcg32, rand_core::Rng};

/// A seeded generator.
#[derive(Clone, Debug)]
pub struct Random(Pcg32);

impl Random {
    /// Each `stream` of a seed is a sequence of its own, so drawing more numbers for one purpose
    /// changes nothing for another.
    pub fn new(seed: u64, stream: u64) -> Self {
        let mut generator = Pcg32::new(seed, stream);
        // The first outputs of neighbouring seeds are alike.
        generator.advance(8);
        Self(generator)
    }

    /// A number from `low` up to, but not including, `high`.
    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        let unit = (self.0.next_u64() >> 11) as f64 / (1u64 << 53) as f64;
        low + (high - low) * unit
    }

    /// Puts `items` in a random order (Fisher and Yates).
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// A whole number under `limit`, or 0 if `limit` is 0.
    pub fn below(&mut self, limit: usize) -> usize {
        ((u64::from(self.0.next_u32()) * limit as u64) >> 32) as usize
    }
}
