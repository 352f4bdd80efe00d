//! Runs `rerecast` a stage at a time, and tells the tracer what each stage did.

mod contours;
mod detail;
mod fit;
mod holes;
mod input;
mod patches;
mod regions;
mod voxels;

pub use input::level_of;

use super::{BakeEnd, BakeError, BakeEvent, BakeSettings, InCells};
use crate::mesh::NavMesh;
use crate::trace::{BareMesh, Tracer};

/// The result of a bake.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Baked {
    /// The navmesh, with its height detail.
    pub mesh: NavMesh,
    /// How many convex polygons its triangles came from.
    pub polygons: usize,
}

impl From<&Baked> for BakeEnd {
    fn from(Baked { mesh, polygons }: &Baked) -> Self {
        Self::End {
            polygons: *polygons as u32,
            triangles: mesh.triangles().len() as u32,
            area: mesh.area(),
            pieces: mesh.piece_count() as u32,
        }
    }
}

/// Bakes a navmesh from a `level` whose floors run counter-clockwise from above.
///
/// `cells` is what Recast is given, and is [`BakeSettings::in_cells`] unless a mistake is meant.
///
/// ```
/// use navtrace_engine::bake::{BakeSettings, bake};
/// use navtrace_engine::{geometry::Point, level, trace::Silent};
///
/// let settings = BakeSettings::default();
/// let baked = bake(&level::geometry(), settings, settings.in_cells(), &mut Silent)?;
/// assert_eq!(baked.mesh.floors_at(Point::new(14.03, 5.51)).len(), 2, "on the bridge and under it");
/// # Ok::<(), navtrace_engine::bake::BakeError>(())
/// ```
pub fn bake(
    level: &BareMesh,
    settings: BakeSettings,
    cells: InCells,
    tracer: &mut impl Tracer,
) -> Result<Baked, BakeError> {
    let (grid, layers) = fit::grid(level, settings)?;
    tracer.emit(|| BakeEvent::Begin { settings, cells, grid });

    let triangles = voxels::test_slopes(level, grid, settings.slope, tracer);
    let mut spans = voxels::fill(&triangles, grid, layers, cells, tracer)?;
    voxels::filter(&mut spans, cells, tracer);

    let floor = spans.into_compact(short(cells.height), short(cells.climb));
    let mut floor = floor.map_err(|_| BakeError::TooIntricate)?;
    regions::erode(&mut floor, cells.radius, tracer);
    regions::measure_distances(&mut floor, tracer);
    regions::flood(&mut floor, cells, tracer)?;

    let outlines = contours::trace(&floor, grid, cells, tracer);
    let polygons = contours::into_polygons(outlines, &floor, grid, tracer)?;
    let mesh = detail::add_heights(&polygons, &floor, grid, tracer)?;
    Ok(Baked { mesh, polygons: polygons.polygon_count() })
}

/// Recast counts in 16 bits.
fn short(count: u32) -> u16 {
    count.try_into().unwrap_or(u16::MAX)
}
