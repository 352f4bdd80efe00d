//! The world in which a run took place, as a trace's header carries it.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::geometry::{Bounds, Place, Point, Portal, Ring, cross};
use crate::limits::safe_coordinate;
use crate::map::{CostGrid, Room};
use crate::mesh::{NavMesh, Triangle, VertexId};
use crate::polymesh::PolyMesh;

/// What must be known to draw a trace, and is in none of its events.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct World {
    /// Whether the map's makers know it with y pointing down.
    #[serde(skip_serializing_if = "is_default")]
    #[doc(hidden)]
    pub y_down: bool,
    /// Where the path starts.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start: Option<Place>,
    /// Where the path should end.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub goal: Option<Place>,
    /// The room, if the map is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[doc(hidden)]
    pub room: Option<Room>,
    /// The walls of a map that came as outlines or a grid, with the floor on their left.
    #[serde(skip_serializing_if = "is_default")]
    #[doc(hidden)]
    pub floor: Vec<Ring>,
    /// The navmesh, if the map is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[doc(hidden)]
    pub mesh: Option<BareMesh>,
    /// The polygons, areas and off-mesh links, if the map is a game engine's navmesh.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[doc(hidden)]
    pub polygons: Option<Arc<PolyMesh>>,
    /// The points, if the map is a bare set of them.
    #[serde(skip_serializing_if = "is_default")]
    pub points: Vec<Point>,
    /// The portals, if the map is a bare list of them.
    #[serde(skip_serializing_if = "is_default")]
    pub portals: Vec<Portal>,
    /// The cells, if the map is searched as a grid.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[doc(hidden)]
    pub grid: Option<CostGrid>,
    /// Curves that were measured beside the run, by name, for its plots.
    #[serde(skip_serializing_if = "is_default")]
    #[doc(hidden)]
    pub curves: BTreeMap<String, Vec<Point>>,
}

#[doc(hidden)]
impl World {
    /// The box around all of it.
    pub fn bounds(&self) -> Bounds {
        let room = self.room.iter().flat_map(|room| &room.boundary);
        let flat = room.chain(self.floor.iter().flatten()).chain(&self.points).copied();
        let mesh = self.mesh.iter().flat_map(|mesh| &mesh.vertices).map(|place| place.point);
        let portals = self.portals.iter().flat_map(|portal| [portal.left, portal.right]);
        let grid = self.grid.iter().flat_map(|grid| grid.bounds().corners());
        let polygons = self.polygons.iter().flat_map(|mesh| mesh.bounds().corners());
        let bounds = Bounds::around(flat.chain(mesh).chain(portals).chain(grid).chain(polygons));
        // An end far off a map must not shrink the map; but bare portals have nothing else.
        let ends = self.ends().filter(|_| bounds.is_empty() || !self.portals.is_empty());
        ends.into_iter().flatten().fold(bounds, Bounds::including)
    }

    /// The start and the goal, seen from above.
    pub fn ends(&self) -> Option<[Point; 2]> {
        Some([self.start?.point, self.goal?.point])
    }

    /// The walls, with the floor on their left. A navmesh has none.
    pub fn walls(&self) -> Cow<'_, [Ring]> {
        match &self.room {
            Some(room) if self.floor.is_empty() => Cow::Owned(room.wound_rings()),
            _ => Cow::Borrowed(&self.floor),
        }
    }
}

/// A navmesh without its links.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct BareMesh {
    /// Every vertex.
    pub vertices: Vec<Place>,
    /// The corners of every triangle, counter-clockwise from above.
    pub triangles: Vec<[u32; 3]>,
}

impl BareMesh {
    /// The navmesh that this came from, unless it is no navmesh. Nothing is welded or renumbered.
    pub fn linked(&self) -> Option<NavMesh> {
        let is_safe =
            |place: &Place| place.xyz().into_iter().all(|it| safe_coordinate(it).is_some());
        let points: Vec<_> = self.vertices.iter().map(|place| place.point).collect();
        let triangles = self.triangles.iter().map(|corners| {
            let [a, b, c] = corners.map(|corner| points.get(corner as usize));
            (cross(*a?, *b?, *c?) > 0.0).then(|| Triangle::new(corners.map(VertexId)))
        });
        let triangles =
            triangles.collect::<Option<_>>().filter(|_| self.vertices.iter().all(is_safe))?;
        Some(NavMesh::new(
            points,
            self.vertices.iter().map(|place| place.height).collect(),
            triangles,
        ))
    }
}

impl From<&NavMesh> for BareMesh {
    fn from(mesh: &NavMesh) -> Self {
        let height = |index: usize| mesh.heights().map(|heights| heights[index]);
        let vertices = mesh.vertices().iter().enumerate();
        Self {
            vertices: vertices
                .map(|(index, &point)| Place { point, height: height(index) })
                .collect(),
            triangles: mesh.triangles().iter().map(|t| t.corners().map(|v| v.0)).collect(),
        }
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
