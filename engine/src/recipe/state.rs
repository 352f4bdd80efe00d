//! The mesh as the recipe builds it.

use std::collections::BTreeSet;
use std::ops::Deref;

use super::{FilterEvent, RoomEvent};
use crate::delaunay::DelaunayState;
use crate::mesh::Triangle;
use crate::trace::{Record, State, World};

/// A triangulation, and what is known of the stages before and after it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct MeshState {
    /// How many crates stand, while the room is being made.
    pub crates: Option<usize>,
    /// The triangles, less those that the filter dropped.
    pub delaunay: DelaunayState,
    /// How far an edge's probe is from its midpoint towards the centroid, if edges are probed.
    pub probe_inset: Option<f64>,
    /// The triangles that the filter dropped.
    pub dropped: BTreeSet<Triangle>,
}

impl MeshState {
    /// The state before any event: an imported mesh is already there.
    pub fn new(world: &World) -> Self {
        Self { delaunay: DelaunayState::new(world), ..Self::default() }
    }

    fn filter(&mut self, event: FilterEvent) {
        let standing = &mut self.delaunay.triangles;
        match event {
            FilterEvent::Begin { inset, .. } => self.probe_inset = inset,
            FilterEvent::Keep { .. } => {}
            FilterEvent::Flat { triangle } => standing.remove(triangle),
            FilterEvent::Drop { triangle, .. } => {
                standing.remove(triangle);
                self.dropped.insert(triangle);
            }
            FilterEvent::Result { triangles } => {
                let kept: BTreeSet<_> = triangles.iter().collect();
                self.dropped.extend(standing.iter().filter(|other| !kept.contains(other)));
                standing.replace(triangles);
            }
        }
    }
}

impl Deref for MeshState {
    type Target = DelaunayState;

    fn deref(&self) -> &DelaunayState {
        &self.delaunay
    }
}

impl State for MeshState {
    fn apply(&mut self, record: Record) {
        self.delaunay.apply(record);
        if let Some(event) = record.event() {
            self.filter(event);
        }
        match record.event() {
            Some(RoomEvent::Begin { .. }) => self.crates = Some(0),
            Some(RoomEvent::Place { .. }) => self.crates = Some(self.crates.unwrap_or(0) + 1),
            Some(RoomEvent::Reject { .. }) | None => {}
        }
    }
}
