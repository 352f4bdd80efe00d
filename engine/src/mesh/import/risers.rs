//! The upright faces of a file. Seen from above they are nothing, but a low one joins two treads.

use crate::geometry::{Bounds, BoxIndex, Place, Point, Prism, nearest_on_segment};
use crate::map::Surface;

/// The highest riser that is taken for one. Agents in metres climb about this much.
pub const HIGHEST_RISER: f64 = 0.5;

struct Riser {
    /// Its ends, seen from above.
    ends: [Point; 2],
    heights: [f64; 2],
}

pub(super) struct Risers {
    highest: f64,
    low: Vec<Riser>,
    index: BoxIndex<Prism>,
}

impl Risers {
    /// None yet. A riser is wider than high, and no higher than `highest`.
    pub(super) fn new(highest: f64) -> Self {
        Self { highest, low: Vec::new(), index: BoxIndex::new([]) }
    }

    /// Adds those of `surface`, and counts the upright faces that are walls instead.
    pub(super) fn gather(&mut self, surface: &Surface, tolerance: f64) -> usize {
        let upright = surface.faces().filter_map(|face| Riser::of(surface, face, tolerance));
        let (low, high): (Vec<_>, Vec<_>) = upright.partition(|Riser { ends, heights }| {
            heights[1] - heights[0] <= self.highest.min(ends[0].distance(ends[1]))
        });
        self.low.extend(low);
        let prism = |it: &Riser| Prism { plan: Bounds::around(it.ends), heights: it.heights };
        self.index = BoxIndex::new(self.low.iter().map(prism));
        high.len()
    }

    /// The highest step that one of them may lead up.
    pub(super) fn reach(&self) -> f64 {
        if self.low.is_empty() { 0.0 } else { self.highest }
    }

    /// Whether one of them stands at `point`, and spans both `heights`.
    pub(super) fn join(&self, point: Point, heights: [f64; 2], tolerance: f64) -> bool {
        let ends = heights.map(|height| Place { point, height: Some(height) });
        let area = Prism::around(ends).grown(tolerance, tolerance);
        let mut is_found = false;
        self.index.visit(
            |prism| prism.meets(area),
            |riser| {
                let Riser { ends, heights: [low, high] } = self.low[riser as usize];
                is_found |= nearest_on_segment(ends, point).distance(point) <= tolerance
                    && heights.iter().all(|it| (low - tolerance..=high + tolerance).contains(it));
            },
        );
        is_found
    }
}

impl Riser {
    fn of(surface: &Surface, face: &[u32], tolerance: f64) -> Option<Self> {
        let corners = || face.iter().map(|&corner| surface.place(corner));
        let Prism { plan, heights } = Prism::around(corners());
        if heights[1] - heights[0] <= tolerance || plan.extent() <= tolerance {
            return None;
        }
        let furthest = |from: Point| {
            let points = corners().map(|corner| corner.point);
            points.max_by(|a, b| a.distance(from).total_cmp(&b.distance(from)))
        };
        let first = furthest(plan.centre())?;
        let ends = [first, furthest(first)?];
        let is_on = |at: Place| nearest_on_segment(ends, at.point).distance(at.point) <= tolerance;
        corners().all(is_on).then_some(Self { ends, heights })
    }
}
