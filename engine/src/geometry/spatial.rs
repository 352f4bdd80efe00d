use super::{Bounds, Point};

/// Finds, among many boxes, those that meet a given box.
///
/// It is a balanced tree of boxes kept in two flat arrays. Unlike a grid, it stays small and quick
/// when long slivers and tiny triangles share a map.
#[derive(Clone, Debug)]
pub struct BoxIndex {
    /// The numbers of the boxes, ordered so that each node covers a run of them.
    items: Vec<u32>,
    /// Node `n` has the children `2n + 1` and `2n + 2`, which halve its run.
    nodes: Vec<Bounds>,
}

const LEAF_SIZE: usize = 8;

impl BoxIndex {
    /// Indexes `boxes`, numbered from 0.
    pub fn new(boxes: impl IntoIterator<Item = Bounds>) -> Self {
        let mut boxes: Vec<(Bounds, u32)> = boxes.into_iter().zip(0..).collect();
        let leaves = boxes.len().div_ceil(LEAF_SIZE).next_power_of_two();
        let mut nodes = vec![Bounds::EMPTY; 2 * leaves];
        split(&mut boxes, 0, &mut nodes);
        Self { items: boxes.into_iter().map(|(_, item)| item).collect(), nodes }
    }

    /// The numbers of all boxes that meet `area`, and a few that are only near it, in order.
    pub fn near(&self, area: Bounds) -> Vec<u32> {
        let mut found = Vec::new();
        self.visit(|bounds| bounds.meets(area), |item| found.push(item));
        found.sort_unstable();
        found
    }

    /// Calls `found` for each box whose enclosing nodes are all `worth_entering`.
    pub fn visit(&self, worth_entering: impl Fn(Bounds) -> bool, mut found: impl FnMut(u32)) {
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

fn split(boxes: &mut [(Bounds, u32)], node: usize, nodes: &mut [Bounds]) {
    nodes[node] = Bounds::around(boxes.iter().flat_map(|(bounds, _)| [bounds.min, bounds.max]));
    if boxes.len() <= LEAF_SIZE {
        return;
    }
    let size = nodes[node].size();
    let axis = if size.x >= size.y { Point::new(1.0, 0.0) } else { Point::new(0.0, 1.0) };
    let along = |bounds: &Bounds| (bounds.min + bounds.max).dot(axis);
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
