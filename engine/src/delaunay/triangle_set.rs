//! The triangles of a replay, of which every keyframe holds a copy.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::mesh::Triangle;

/// A set of triangles that is cheap to copy: a shared, sorted list, and the changes made since.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TriangleSet {
    base: Arc<[Triangle]>,
    added: BTreeSet<Triangle>,
    removed: BTreeSet<Triangle>,
    revision: usize,
}

impl TriangleSet {
    /// Every triangle.
    pub fn iter(&self) -> impl Iterator<Item = Triangle> + Clone + '_ {
        let mut removed = self.removed.iter().peekable();
        let kept = self.base.iter().filter(move |&triangle| {
            while removed.next_if(|&other| other < triangle).is_some() {}
            removed.peek() != Some(&triangle)
        });
        kept.chain(&self.added).copied()
    }

    /// How many there are.
    pub fn count(&self) -> usize {
        (self.base.len() + self.added.len()).saturating_sub(self.removed.len())
    }

    /// How often it has changed. Within one trace, the same number means the same triangles.
    pub fn revision(&self) -> usize {
        self.revision
    }

    pub(crate) fn replace(&mut self, mut triangles: Vec<Triangle>) {
        triangles.sort();
        *self = Self { base: triangles.into(), revision: self.revision + 1, ..Self::default() };
    }

    pub(crate) fn insert(&mut self, triangle: Triangle) {
        self.revision += 1;
        if !self.removed.remove(&triangle) {
            self.added.insert(triangle);
        }
        // Every seek copies the changes, so they are kept to a small share of the whole.
        if self.added.len() > 1000 + self.base.len() / 16 {
            self.replace(self.iter().collect());
        }
    }

    pub(crate) fn remove(&mut self, triangle: Triangle) {
        self.revision += 1;
        if !self.added.remove(&triangle) && !self.base.is_empty() {
            self.removed.insert(triangle);
        }
    }
}
