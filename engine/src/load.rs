//! The ways in which a game gets a [`NavMesh`].

use thiserror::Error;

use crate::floor::FloorError;
use crate::formats::ReadError;
use crate::geometry::Place;
use crate::map::Surface;
use crate::mesh::{ImportError, ImportOptions, NavMesh, import};
#[cfg(feature = "maps")]
use crate::{
    floor::{mesh_map, mesh_outline},
    formats::read_map,
    geometry::Point,
    map::{Map, Outline},
    trace::Silent,
};

/// Why a map gives no navmesh. It prints as a sentence with the place and the cause.
#[derive(Clone, Debug, Error)]
#[error(transparent)]
pub struct MapError(Cause);

#[derive(Clone, Debug, Error)]
enum Cause {
    #[error(transparent)]
    Read(ReadError),
    #[error(transparent)]
    Floor(FloorError),
    #[error(transparent)]
    Import(ImportError),
    #[error("a navmesh is already shrunk for its agent, so a radius cannot be applied to it")]
    RadiusOnNavmesh,
    #[error("some vertices have a height and some have none")]
    MixedHeights,
}

impl MapError {
    /// The line of the file, counted from 1, if the fault lies on one.
    pub fn line(&self) -> Option<usize> {
        if let Cause::Read(error) = &self.0 { error.line } else { None }
    }
}

#[cfg(feature = "maps")]
impl NavMesh {
    /// The navmesh of a map file, for an agent of this `radius`.
    ///
    /// A room, a Moving AI grid or a Tiled map is meshed exactly. An OBJ, a glTF, a Polyanya
    /// `.mesh` or what Detour, Unity or Godot saved is a navmesh already: it keeps its floor, and
    /// takes no radius but 0. An engine's areas and off-mesh links are left out.
    pub fn read(bytes: &[u8], radius: f64) -> Result<Self, MapError> {
        Self::read_with(bytes, radius, |_| None)
    }

    /// [`read`](Self::read), for a map that names other files, such as a glTF's buffer.
    ///
    /// `fetch` gets each name as the map gives it, which is no more to be trusted than the map.
    pub fn read_with(
        bytes: &[u8],
        radius: f64,
        fetch: impl Fn(&str) -> Option<Vec<u8>>,
    ) -> Result<Self, MapError> {
        let mesh = || match read_map(bytes, &fetch).map_err(Cause::Read)?.map {
            Map::Surface(_) if radius != 0.0 => Err(Cause::RadiusOnNavmesh),
            Map::Surface(surface) => imported(&surface),
            map => Ok(mesh_map(&map, radius, &mut Silent).map_err(Cause::Floor)?.mesh),
        };
        mesh().map_err(MapError)
    }

    /// The exact navmesh of `floors` less `obstacles`, for an agent of this `radius`.
    ///
    /// Rings may wind either way, repeat points, overlap and stick out.
    pub fn from_outline(
        floors: &[Vec<Point>],
        obstacles: &[Vec<Point>],
        radius: f64,
    ) -> Result<Self, MapError> {
        let outline = Outline { floors: floors.to_vec(), obstacles: obstacles.to_vec() };
        let exact = mesh_outline(&outline, radius, &mut Silent);
        exact.map(|exact| exact.mesh).map_err(|error| MapError(Cause::Floor(error)))
    }
}

impl NavMesh {
    /// Welds, winds and links the triangles of another tool's navmesh. Either every vertex has a
    /// height or none has. The result may number the vertices anew.
    pub fn from_triangles(vertices: &[Place], triangles: &[[u32; 3]]) -> Result<Self, MapError> {
        let heights: Option<Vec<f64>> = vertices.iter().map(|place| place.height).collect();
        if heights.is_none() && vertices.iter().any(|place| place.height.is_some()) {
            return Err(MapError(Cause::MixedHeights));
        }
        let surface = Surface {
            vertices: vertices.iter().map(|place| place.point).collect(),
            heights,
            corners: triangles.concat(),
            face_sizes: vec![3; triangles.len()],
            polygons: None,
        };
        imported(&surface).map_err(MapError)
    }
}

fn imported(surface: &Surface) -> Result<NavMesh, Cause> {
    import(surface, ImportOptions::default()).map(|(mesh, _)| mesh).map_err(Cause::Import)
}
