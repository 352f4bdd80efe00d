//! The triangulation as it is being built.

use super::{DelaunayEvent, FloodEvent, TriangleSet, WallsEvent};
use crate::mesh::{Edge, Triangle, VertexId};
use crate::trace::{Record, State, World};

/// What is known of the triangulation.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct DelaunayState {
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
}

impl DelaunayState {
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
}

impl State for DelaunayState {
    fn apply(&mut self, record: Record) {
        if let Some(event) = record.event() {
            self.triangulate(event);
        } else if let Some(event) = record.event() {
            self.force_walls(event);
        } else if let Some(event) = record.event() {
            self.flood(event);
        }
    }
}
