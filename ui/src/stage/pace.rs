//! Trades pixels for frames, on a device that cannot have both. A picture at rest has every pixel.

use crate::browser;

/// The pixel ratios to fall back on, each with the frame time, in seconds, that calls for it. The
/// second is above what a phone that is saving power keeps to.
const FALLBACKS: [(f64, f64); 2] = [(2.0, 0.022), (1.5, 0.036)];
/// It takes so many quick frames to make up for a slow one.
const DEBT: u32 = 12;
const MOST_DEBT: u32 = 8 * DEBT;

#[derive(Default)]
pub(super) struct Pace {
    last_frame: f64,
    debt: u32,
    fallbacks_taken: usize,
}

impl Pace {
    /// Hears of a frame, and says how many pixels it may have to a CSS pixel.
    pub(super) fn most_ratio(&mut self, is_playing: bool) -> f64 {
        let now = browser::seconds();
        let taken = now - std::mem::replace(&mut self.last_frame, now);
        if !is_playing {
            return f64::INFINITY;
        }
        // A longer wait is for a hidden tab, or for the worker.
        let is_slow = |&(_, limit): &(f64, f64)| (limit..0.15).contains(&taken);
        self.debt = match FALLBACKS.get(self.fallbacks_taken).is_some_and(is_slow) {
            true => self.debt + DEBT,
            false => self.debt.saturating_sub(1),
        };
        if self.debt > MOST_DEBT {
            (self.debt, self.fallbacks_taken) = (0, self.fallbacks_taken + 1);
        }
        FALLBACKS[..self.fallbacks_taken].last().map_or(f64::INFINITY, |&(ratio, _)| ratio)
    }
}
