//! From a map to its exact mesh.

use super::grow::grow_walls;
use super::merge::merge;
use super::{Floor, FloorError, FloorEvent, trace_walls};
use crate::delaunay::constrained;
use crate::map::{Grid, Map, Outline};
use crate::mesh::NavMesh;
use crate::trace::Tracer;

/// A floor, and the triangles that cover exactly that floor.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ExactMesh {
    /// Where the agent's centre may be.
    pub floor: Floor,
    /// Its constrained Delaunay triangulation.
    pub mesh: NavMesh,
    /// How many of the map's rings cross themselves. Each is filled wherever it winds at all.
    pub self_crossing: usize,
}

/// The exact mesh of an outline or a room, for an agent of this `radius`.
///
/// A corner within a billionth of the map's extent from a wall is taken to touch it.
///
/// ```
/// use navtrace_engine::{floor::mesh_outline, map::Room, trace::Silent};
///
/// let room: Room = serde_json::from_str(
///     r#"{"boundary": [[0,0],[10,0],[10,8],[0,8]], "obstacles": [[[4,3],[6,3],[6,9],[4,9]]]}"#,
/// )?;
/// let exact = mesh_outline(&(&room).into(), 0.0, &mut Silent)?;
/// assert_eq!(exact.mesh.area(), 70.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn mesh_outline(
    outline: &Outline,
    radius: f64,
    tracer: &mut impl Tracer,
) -> Result<ExactMesh, FloorError> {
    build(outline, radius, || merge(outline), tracer)
}

/// The exact mesh of a grid, for an agent of this `radius`.
pub fn mesh_grid(
    grid: &Grid,
    radius: f64,
    tracer: &mut impl Tracer,
) -> Result<ExactMesh, FloorError> {
    build(&Outline::default(), radius, || Ok((trace_walls(grid)?, 0)), tracer)
}

/// The exact mesh of any map that is made of outlines or cells.
pub fn mesh_map(map: &Map, radius: f64, tracer: &mut impl Tracer) -> Result<ExactMesh, FloorError> {
    match map {
        Map::Room(room) => mesh_outline(&room.into(), radius, tracer),
        Map::Outline(outline) => mesh_outline(outline, radius, tracer),
        Map::Grid(grid) => mesh_grid(grid, radius, tracer),
        Map::Floor(floor) => mesh_floor(floor, radius, tracer),
        Map::Surface(_) | Map::Points(_) | Map::Portals(_) => Err(FloorError::NoFloor),
    }
}

/// The exact mesh of walls that are already merged, for an agent of this `radius`.
pub fn mesh_floor(
    floor: &Floor,
    radius: f64,
    tracer: &mut impl Tracer,
) -> Result<ExactMesh, FloorError> {
    build(&Outline::default(), radius, || Ok((floor.clone(), 0)), tracer)
}

fn build(
    given: &Outline,
    radius: f64,
    merge: impl FnOnce() -> Result<(Floor, usize), FloorError>,
    tracer: &mut impl Tracer,
) -> Result<ExactMesh, FloorError> {
    if !(radius >= 0.0 && radius.is_finite()) {
        return Err(FloorError::BadRadius(radius));
    }
    tracer.emit(|| {
        let Outline { floors, obstacles } = given.clone();
        FloorEvent::Begin { floors, obstacles, radius }
    });

    let (mut floor, self_crossing) = merge()?;
    tracer.emit(|| FloorEvent::Merge {
        rings: floor.rings.clone(),
        area: floor.area(),
        self_crossing: self_crossing as u32,
    });
    if floor.rings.is_empty() {
        return Err(FloorError::NoFloor);
    }

    if radius > 0.0 {
        floor = grow_walls(floor, radius)?;
        tracer.emit(|| FloorEvent::Grow { rings: floor.rings.clone(), area: floor.area(), radius });
        if floor.rings.is_empty() {
            return Err(FloorError::TooNarrow(radius));
        }
    }
    tracer.emit(|| FloorEvent::Done {
        ring_count: floor.rings.len() as u32,
        wall_count: floor.walls().count() as u32,
        area: floor.area(),
    });

    let mesh = constrained(&floor, tracer)?;
    Ok(ExactMesh { floor, mesh, self_crossing })
}
