use super::{Bounds, Place};

/// A box in three dimensions, faces included.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prism {
    /// The box, seen from above.
    pub plan: Bounds,
    /// Its bottom and its top.
    pub heights: [f64; 2],
}

impl Prism {
    /// The least box around `places`.
    pub fn around(places: impl IntoIterator<Item = Place>) -> Self {
        let empty = Self { plan: Bounds::EMPTY, heights: [f64::INFINITY, f64::NEG_INFINITY] };
        places.into_iter().fold(empty, |Self { plan, heights: [low, high] }, place| {
            let height = place.xyz()[1];
            Self { plan: plan.including(place.point), heights: [low.min(height), high.max(height)] }
        })
    }

    /// This box with a margin on every side, and another above and below.
    pub fn grown(self, sideways: f64, upwards: f64) -> Self {
        let [low, high] = self.heights;
        Self { plan: self.plan.grown(sideways), heights: [low - upwards, high + upwards] }
    }

    /// Whether the two boxes share a point.
    pub fn meets(self, other: Self) -> bool {
        self.plan.meets(other.plan)
            && self.heights[0] <= other.heights[1]
            && other.heights[0] <= self.heights[1]
    }
}
