//! What a run takes place on, as people describe it. A [`NavMesh`](crate::mesh::NavMesh) is built
//! from one of these.

mod cost_grid;
mod error;
mod floor;
mod surface;

use std::sync::Arc;

pub use cost_grid::{CellId, CostGrid, GridError};
pub use error::FloorError;
pub use floor::Floor;
use serde::{Deserialize, Serialize};

use crate::geometry::{Point, Portal, Ring, signed_area};
use crate::polymesh::{PolyMesh, from_above};

/// Anything that a map file can hold.
#[derive(Clone, Debug, PartialEq)]
pub enum Map {
    /// One outline with obstacles.
    Room(Room),
    /// Several patches of floor with obstacles.
    Outline(Outline),
    /// Square cells, each floor or solid.
    Grid(Grid),
    /// Polygons that already are a navmesh.
    Surface(Surface),
    /// A bare point set.
    Points(Vec<Point>),
    /// Walls that are already merged, as a trace carries them.
    Floor(Floor),
    /// A bare list of portals.
    Portals(PortalList),
}

/// All that the funnel needs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PortalList {
    /// Where the path starts.
    pub start: Point,
    /// Where it ends.
    pub goal: Point,
    /// What it must cross, in order.
    pub portals: Vec<Portal>,
}

/// A boundary less the union of its obstacles. Rings may wind either way, repeat points, overlap,
/// and stick out of the boundary.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Room {
    /// The outer wall.
    pub boundary: Ring,
    /// What stands in the way.
    #[serde(default)]
    pub obstacles: Vec<Ring>,
}

impl Room {
    /// The boundary and the obstacles, each turned so that the floor is on its left.
    pub fn wound_rings(&self) -> Vec<Ring> {
        let wound = |ring: &Ring, is_outer: bool| match (signed_area(ring) > 0.0) == is_outer {
            true => ring.clone(),
            false => ring.iter().rev().copied().collect(),
        };
        let obstacles = self.obstacles.iter().map(|ring| wound(ring, false));
        [wound(&self.boundary, true)].into_iter().chain(obstacles).collect()
    }
}

/// The union of some floors less the union of some obstacles, with rings as free as a [`Room`]'s.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outline {
    /// Where one may walk.
    pub floors: Vec<Ring>,
    /// What stands in the way.
    pub obstacles: Vec<Ring>,
}

impl From<&Room> for Outline {
    fn from(room: &Room) -> Self {
        Self { floors: vec![room.boundary.clone()], obstacles: room.obstacles.clone() }
    }
}

/// Cell (x, y) covers x to x + 1 and y to y + 1, times `cell_size`.
#[derive(Clone, Debug, PartialEq)]
pub struct Grid {
    /// Cells in a row.
    pub width: usize,
    /// The width and height of one cell.
    pub cell_size: Point,
    /// Whether each cell is floor, row by row.
    pub walkable: Vec<bool>,
}

/// Polygons as a file lists them: not yet welded, wound or linked.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Surface {
    /// The vertices, seen from above.
    pub vertices: Vec<Point>,
    /// The height of each vertex, for a 3D file.
    pub heights: Option<Vec<f64>>,
    /// The corners of all faces, one face after another, as indices into `vertices`.
    pub corners: Vec<u32>,
    /// How many corners each face has.
    pub face_sizes: Vec<u32>,
    /// What a game engine saved, if the faces are its floor. It knows areas and links too.
    pub polygons: Option<Arc<PolyMesh>>,
}

impl From<Arc<PolyMesh>> for Surface {
    fn from(mesh: Arc<PolyMesh>) -> Self {
        let (faces, vertices) = (mesh.seamless_faces(), mesh.vertices.iter());
        Self {
            vertices: vertices.clone().copied().map(from_above).collect(),
            heights: (!mesh.is_flat).then(|| vertices.map(|at| at.y.into()).collect()),
            corners: faces.concat(),
            face_sizes: faces.iter().map(|face| face.len() as u32).collect(),
            polygons: Some(mesh),
        }
    }
}
