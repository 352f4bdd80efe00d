//! The mesh as it is being built.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::State;
use crate::mesh::{Edge, Triangle, VertexId};
use crate::recipe::{FilterEvent, RoomEvent};
use crate::trace::{Record, World};
use crate::triangulate::{DelaunayEvent, FloodEvent, WallsEvent};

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

    fn replace(&mut self, mut triangles: Vec<Triangle>) {
        triangles.sort();
        *self = Self { base: triangles.into(), revision: self.revision + 1, ..Self::default() };
    }

    fn insert(&mut self, triangle: Triangle) {
        self.revision += 1;
        if !self.removed.remove(&triangle) {
            self.added.insert(triangle);
        }
        // Every seek copies the changes, so they are kept to a small share of the whole.
        if self.added.len() > 1000 + self.base.len() / 16 {
            self.replace(self.iter().collect());
        }
    }

    fn remove(&mut self, triangle: Triangle) {
        self.revision += 1;
        if !self.added.remove(&triangle) && !self.base.is_empty() {
            self.removed.insert(triangle);
        }
    }
}

/// What is known of the mesh.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct MeshState {
    /// How many crates stand, while the room is being made.
    pub crates: Option<usize>,
    /// The triangles.
    pub triangles: TriangleSet,
    /// The point being inserted.
    pub newcomer: Option<VertexId>,
    /// The wall being forced in.
    pub wall: Option<Edge>,
    /// The triangles that this turn of the loop condemned.
    pub cavity: Vec<Triangle>,
    /// The edges around them, or those that the wall crosses.
    pub rim: Vec<Edge>,
    /// The triangles that this turn made.
    pub fresh: Vec<Triangle>,
    /// The triangles that this turn walked through.
    pub trail: Vec<Triangle>,
    /// How far an edge's probe is from its midpoint towards the centroid, if edges are probed.
    pub probe_inset: Option<f64>,
    /// The triangles that the filter dropped.
    pub dropped: BTreeSet<Triangle>,
}

impl MeshState {
    /// The state before any event: an imported mesh is already there.
    pub fn new(world: &World) -> Self {
        let mut state = Self::default();
        if let Some(mesh) = &world.mesh {
            let named = mesh.triangles.iter().map(|corners| Triangle::new(corners.map(VertexId)));
            state.triangles.replace(named.collect());
        }
        state
    }

    fn begin_turn(&mut self, newcomer: Option<VertexId>) {
        (self.newcomer, self.wall) = (newcomer, None);
        self.rim.clear();
        for list in [&mut self.cavity, &mut self.fresh, &mut self.trail] {
            list.clear();
        }
    }

    fn triangulate(&mut self, event: DelaunayEvent) {
        match event {
            DelaunayEvent::Begin { .. } => self.triangles.insert(Triangle::new(VertexId::SUPER)),
            DelaunayEvent::Insert { vertex, .. } => self.begin_turn(Some(vertex)),
            DelaunayEvent::Walk { triangle, .. } => self.trail.push(triangle),
            DelaunayEvent::Bad { triangle, .. } => self.cavity.push(triangle),
            DelaunayEvent::Rim { edges, .. } => self.rim = edges,
            DelaunayEvent::Add { triangle } => {
                self.triangles.insert(triangle);
                self.fresh.push(triangle);
            }
            DelaunayEvent::RemoveBad { triangle } | DelaunayEvent::RemoveOuter { triangle } => {
                self.triangles.remove(triangle);
            }
            DelaunayEvent::RemoveSuper { .. } | DelaunayEvent::Done { .. } => self.begin_turn(None),
            DelaunayEvent::Result { triangles, .. } => {
                self.begin_turn(None);
                self.triangles.replace(triangles);
            }
            _ => {}
        }
    }

    fn force_walls(&mut self, event: WallsEvent) {
        match event {
            WallsEvent::Present { wall } | WallsEvent::Force { wall } => {
                self.begin_turn(None);
                self.wall = Some(wall);
            }
            WallsEvent::Split { wall, .. } => self.wall = Some(wall),
            WallsEvent::Cross { edge } => self.rim.push(edge),
            WallsEvent::Remove { triangle } => {
                self.triangles.remove(triangle);
                self.cavity.push(triangle);
            }
            WallsEvent::Add { triangle, .. } => {
                self.triangles.insert(triangle);
                self.fresh.push(triangle);
            }
            WallsEvent::Result { triangles, .. } => self.triangles.replace(triangles),
            WallsEvent::Begin { .. } | WallsEvent::Done { .. } => self.begin_turn(None),
        }
    }

    fn flood(&mut self, event: FloodEvent) {
        match event {
            FloodEvent::Seed { triangle, .. } | FloodEvent::Spread { triangle, .. } => {
                if let FloodEvent::Seed { .. } = event {
                    self.begin_turn(None);
                }
                self.triangles.remove(triangle);
                self.cavity.push(triangle);
            }
            FloodEvent::Result { triangles } => self.triangles.replace(triangles),
            FloodEvent::Begin { .. } | FloodEvent::Done { .. } => self.begin_turn(None),
        }
    }

    fn filter(&mut self, event: FilterEvent) {
        match event {
            FilterEvent::Begin { inset, .. } => self.probe_inset = inset,
            FilterEvent::Keep { .. } => {}
            FilterEvent::Flat { triangle } => self.triangles.remove(triangle),
            FilterEvent::Drop { triangle, .. } => {
                self.triangles.remove(triangle);
                self.dropped.insert(triangle);
            }
            FilterEvent::Result { triangles } => {
                let kept: BTreeSet<_> = triangles.iter().collect();
                self.dropped.extend(self.triangles.iter().filter(|other| !kept.contains(other)));
                self.triangles.replace(triangles);
            }
        }
    }
}

impl State for MeshState {
    fn apply(&mut self, record: Record) {
        if let Some(event) = record.event() {
            self.triangulate(event);
        } else if let Some(event) = record.event() {
            self.force_walls(event);
        } else if let Some(event) = record.event() {
            self.flood(event);
        } else if let Some(event) = record.event() {
            self.filter(event);
        } else if let Some(event) = record.event() {
            match event {
                RoomEvent::Begin { .. } => self.crates = Some(0),
                RoomEvent::Place { .. } => self.crates = Some(self.crates.unwrap_or(0) + 1),
                RoomEvent::Reject { .. } => {}
            }
        }
    }
}
