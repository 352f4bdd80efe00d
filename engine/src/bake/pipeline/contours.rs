//! From regions of voxels to outlines, and on to convex polygons.

use std::collections::BTreeMap;

use rerecast::{BuildContoursFlags, CompactHeightfield, Contour, ContourSet, PolygonNavmesh};

use super::holes::{Bridge, bridged};
use super::short;
use crate::bake::{BakeError, BakeEvent, InCells, PolygonId, RegionId, VoxelGrid};
use crate::geometry::Place;
use crate::trace::Tracer;

/// The most corners of a polygon, as in Detour.
const MOST_CORNERS: u16 = 6;

/// One region's outline.
struct Outline {
    /// The share of the simplification error that it was traced with.
    care: f64,
    traced: Vec<Contour>,
    bridges: Vec<Bridge>,
    joined: Vec<Contour>,
}

pub(super) fn trace(
    floor: &CompactHeightfield,
    grid: VoxelGrid,
    cells: InCells,
    tracer: &mut impl Tracer,
) -> ContourSet {
    tracer.emit(|| BakeEvent::Contours { regions: floor.max_region.bits().into() });
    let simplify = |care: f64| {
        let error = (care * cells.simplification_error) as f32;
        floor.build_contours(error, short(cells.longest_edge), BuildContoursFlags::DEFAULT)
    };

    // Simplifying can make an outline cross itself, and `rerecast` would give up the whole level
    // for it. Such a region is traced again, more closely. Its neighbours still fit, since the
    // edges between regions do not depend on the error.
    let mut outlines: BTreeMap<RegionId, Option<Outline>> = BTreeMap::new();
    let mut set = ContourSet::default();
    for care in [1.0, 0.5, 0.2, 0.0] {
        set = simplify(care);
        let mut contours = std::mem::take(&mut set.contours);
        contours.sort_by_key(|contour| contour.region);
        for traced in contours.chunk_by(|a, b| a.region == b.region) {
            let known = outlines.entry(RegionId(traced[0].region.bits().into())).or_default();
            if known.is_none() {
                *known = outline(traced, care);
            }
        }
        if outlines.values().all(Option::is_some) {
            break;
        }
    }

    for (region, outline) in outlines {
        let Some(Outline { care, traced, bridges, joined }) = outline else {
            tracer.emit(|| BakeEvent::Tangled { region });
            continue;
        };
        for contour in &traced {
            tracer.emit(|| BakeEvent::Contour {
                region,
                error: care * cells.simplification_error * grid.cell_size,
                raw: turns(contour).map(|corner| place(grid, corner)).collect(),
                simplified: contour
                    .vertices
                    .iter()
                    .map(|(at, _)| place(grid, (*at).into()))
                    .collect(),
            });
        }
        for [from, to] in bridges {
            tracer.emit(|| BakeEvent::Bridge {
                region,
                from: place(grid, from),
                to: place(grid, to),
            });
        }
        set.contours.extend(joined);
    }
    // The height detail searches this far around a sample, so an absurd error must not reach it.
    ContourSet { max_error: cells.simplification_error.min(64.0) as f32, ..set }
}

/// One region's contours with their holes bridged, if they can then be cut into triangles.
fn outline(traced: &[Contour], care: f64) -> Option<Outline> {
    let (joined, bridges) = bridged(traced)?;
    ContourSet { contours: joined.clone(), ..ContourSet::default() }.into_polygon_mesh(3).ok()?;
    Some(Outline { care, traced: traced.to_vec(), bridges, joined })
}

/// The raw contour without the vertices along its straight runs.
fn turns(Contour { raw_vertices: raw, .. }: &Contour) -> impl Iterator<Item = [u16; 3]> {
    (0..raw.len()).filter_map(|index| {
        let [before, at, after] =
            [raw.len() - 1, 0, 1].map(|ahead| raw[(index + ahead) % raw.len()].0);
        (before.as_ivec3() + after.as_ivec3() != at.as_ivec3() * 2).then_some(at.into())
    })
}

pub(super) fn into_polygons(
    outlines: ContourSet,
    floor: &CompactHeightfield,
    grid: VoxelGrid,
    tracer: &mut impl Tracer,
) -> Result<PolygonNavmesh, BakeError> {
    let mut mesh = outlines.into_polygon_mesh(MOST_CORNERS).map_err(|_| BakeError::TooIntricate)?;

    // A coarse outline can give a polygon that is beside its region, and so has no heights.
    let polygons = mesh.polygons.chunks(MOST_CORNERS.into()).zip(&mesh.regions);
    let (corners, regions): (Vec<&[u16]>, _) = polygons
        .filter(|&(corners, &region)| covers_region(&mesh, corners, region, floor))
        .map(|(corners, &region)| (corners, region))
        .unzip();
    (mesh.polygons, mesh.regions) = (corners.concat(), regions);

    tracer.emit(|| BakeEvent::Polygons { polygons: mesh.polygon_count() as u32 });
    for ((corners, region), polygon) in mesh.polygons().zip(&mesh.regions).zip((0..).map(PolygonId))
    {
        tracer.emit(|| BakeEvent::Polygon {
            polygon,
            region: RegionId(region.bits().into()),
            corners: corners.map(|at| place(grid, mesh.vertices[usize::from(at)].into())).collect(),
        });
    }
    Ok(mesh)
}

/// Whether some span of `region` is in or next to the box around a polygon.
fn covers_region(
    mesh: &PolygonNavmesh,
    corners: &[u16],
    region: rerecast::RegionId,
    floor: &CompactHeightfield,
) -> bool {
    let range = |axis: usize, size: u16| {
        let corners = corners.iter().filter_map(|&corner| mesh.vertices.get(usize::from(corner)));
        let (low, high) =
            corners.fold((size, 0), |(low, high), at| (low.min(at[axis]), high.max(at[axis])));
        low.saturating_sub(1)..size.min(high + 1)
    };
    let columns = range(2, floor.height).flat_map(|z| range(0, floor.width).map(move |x| (x, z)));
    let mut spans = columns.flat_map(|(x, z)| floor.cell_at(x, z).index_range());
    spans.any(|span| floor.spans[span].region == region)
}

fn place(grid: VoxelGrid, corner: [u16; 3]) -> Place {
    grid.place(corner.map(f64::from))
}
