//! Detour's binary heap. Another heap would pop nodes of equal f in another order, and so give
//! another corridor.

use super::events::NodeId;

#[derive(Default)]
pub(super) struct Queue(Vec<(u64, NodeId)>);

/// Costs are never negative, so their bits are in the same order as they are.
fn packed([first, second]: [f32; 2]) -> u64 {
    u64::from(first.to_bits()) << 32 | u64::from(second.to_bits())
}

impl Queue {
    pub(super) fn clear(&mut self) {
        self.0.clear();
    }

    pub(super) fn push(&mut self, node: NodeId, key: [f32; 2]) {
        self.0.push((packed(key), node));
        self.rise(self.0.len() - 1, (packed(key), node));
    }

    /// The hole sinks to a leaf, leftwards on a tie, and the last entry rises from there.
    pub(super) fn pop(&mut self) -> Option<NodeId> {
        let last = self.0.pop()?;
        let Some(&(_, least)) = self.0.first() else { return Some(last.1) };
        let leaf = self.sink_hole(0);
        self.rise(leaf, last);
        Some(least)
    }

    pub(super) fn rekey(&mut self, node: NodeId, key: [f32; 2]) {
        let Some(slot) = self.0.iter().position(|&(_, open)| open == node) else { return };
        // Detour's keys only fall. Godot's may grow, since its nodes move.
        let from = if packed(key) > self.0[slot].0 { self.sink_hole(slot) } else { slot };
        self.rise(from, (packed(key), node));
    }

    fn sink_hole(&mut self, mut hole: usize) -> usize {
        while let Some(&(left, _)) = self.0.get(2 * hole + 1) {
            let is_right_less = self.0.get(2 * hole + 2).is_some_and(|&(right, _)| right < left);
            let child = 2 * hole + 1 + usize::from(is_right_less);
            self.0[hole] = self.0[child];
            hole = child;
        }
        hole
    }

    fn rise(&mut self, mut hole: usize, entry: (u64, NodeId)) {
        while hole > 0 && self.0[(hole - 1) / 2].0 > entry.0 {
            self.0[hole] = self.0[(hole - 1) / 2];
            hole = (hole - 1) / 2;
        }
        self.0[hole] = entry;
    }
}
