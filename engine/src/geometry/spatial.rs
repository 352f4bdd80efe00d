use super::{Bounds, Place, Prism};

/// Finds, among many boxes, those that meet a given box.
///
/// It is a balanced tree of boxes kept in two flat arrays. Unlike a grid, it stays small and quick
/// when long slivers and tiny triangles share a map.
#[derive(Clone, Debug)]
pub struct BoxIndex<B = Bounds> {
    /// The numbers of the boxes, ordered so that each node covers a run of them.
    items: Vec<u32>,
    /// Node `n` has the children `2n + 1` and `2n + 2`, which halve its run.
    nodes: Vec<B>,
}

const LEAF_SIZE: usize = 8;

/// A box in two dimensions or in three.
pub trait Volume: Copy {
    /// The least box around `boxes`.
    fn around_all(boxes: impl Iterator<Item = Self>) -> Self;
    /// Where it starts and ends along x, along y, or upwards.
    fn span(self, axis: usize) -> [f64; 2];
}

impl Volume for Bounds {
    fn around_all(boxes: impl Iterator<Item = Self>) -> Self {
        Self::around(boxes.flat_map(|Self { min, max }| [min, max]))
    }

    fn span(self, axis: usize) -> [f64; 2] {
        [[self.min.x, self.max.x], [self.min.y, self.max.y], [0.0; 2]][axis]
    }
}

impl Volume for Prism {
    fn around_all(boxes: impl Iterator<Item = Self>) -> Self {
        Self::around(boxes.flat_map(|Self { plan, heights: [low, high] }| {
            [(plan.min, low), (plan.max, high)].map(|(point, at)| Place { point, height: Some(at) })
        }))
    }

    fn span(self, axis: usize) -> [f64; 2] {
        if axis == 2 { self.heights } else { self.plan.span(axis) }
    }
}

impl BoxIndex {
    /// The numbers of all boxes that meet `area`, and a few that are only near it, in order.
    pub fn near(&self, area: Bounds) -> Vec<u32> {
        let mut found = Vec::new();
        self.visit(|bounds| bounds.meets(area), |item| found.push(item));
        found.sort_unstable();
        found
    }
}

impl<B: Volume> BoxIndex<B> {
    /// Indexes `boxes`, numbered from 0.
    pub fn new(boxes: impl IntoIterator<Item = B>) -> Self {
        let mut boxes: Vec<(B, u32)> = boxes.into_iter().zip(0..).collect();
        let leaves = boxes.len().div_ceil(LEAF_SIZE).next_power_of_two();
        let mut nodes = vec![B::around_all(std::iter::empty()); 2 * leaves];
        split(&mut boxes, 0, &mut nodes);
        Self { items: boxes.into_iter().map(|(_, item)| item).collect(), nodes }
    }

    /// Calls `found` for each box whose enclosing nodes are all `worth_entering`.
    pub fn visit(&self, worth_entering: impl Fn(B) -> bool, mut found: impl FnMut(u32)) {
        let mut pending = vec![(0, &self.items[..])];
        while let Some((node, items)) = pending.pop() {
            if !worth_entering(self.nodes[node]) {
                continue;
            }
            if items.len() <= LEAF_SIZE {
                items.iter().copied().for_each(&mut found);
            } else {
                let (low, high) = items.split_at(items.len() / 2);
                pending.extend([(2 * node + 2, high), (2 * node + 1, low)]);
            }
        }
    }
}

fn split<B: Volume>(boxes: &mut [(B, u32)], node: usize, nodes: &mut [B]) {
    nodes[node] = B::around_all(boxes.iter().map(|&(volume, _)| volume));
    if boxes.len() <= LEAF_SIZE {
        return;
    }
    let size = [0, 1, 2].map(|axis| nodes[node].span(axis)).map(|[low, high]| high - low);
    let axis = [1, 2].into_iter().fold(0, |best, it| if size[it] > size[best] { it } else { best });
    let along = |volume: &B| volume.span(axis).iter().sum::<f64>();
    let half = boxes.len() / 2;
    boxes.select_nth_unstable_by(half, |a, b| {
        along(&a.0).total_cmp(&along(&b.0)).then(a.1.cmp(&b.1))
    });
    let (low, high) = boxes.split_at_mut(half);
    split(low, 2 * node + 1, nodes);
    split(high, 2 * node + 2, nodes);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::Point;
    use crate::random::Random;

    #[test]
    fn it_finds_every_box_that_a_scan_finds() {
        let mut random = Random::new(1, 0);
        let mut any_box = || {
            let corner = Point::new(random.between(0.0, 100.0), random.between(0.0, 100.0));
            Bounds::around([corner]).grown(random.between(0.0, 6.0))
        };
        for count in [0, 1, 8, 9, 16, 17, 129, 1000] {
            let boxes: Vec<_> = (0..count).map(|_| any_box()).collect();
            let index = BoxIndex::new(boxes.iter().copied());
            for area in (0..50).map(|_| any_box()) {
                let meets = |item: &u32| boxes[*item as usize].meets(area);
                let found: Vec<_> = index.near(area).into_iter().filter(meets).collect();
                assert_eq!(found, (0..count).filter(meets).collect::<Vec<_>>());
            }
        }
    }
}
