//! Lays a grid over a level, or refuses one that is too large before anything is allocated.

use crate::bake::{BakeError, BakeSettings, MAX_COLUMNS, VoxelGrid};
use crate::geometry::{Bounds, Place, path_length, signed_area};
use crate::limits::safe_coordinate;
use crate::trace::BareMesh;

/// Recast multiplies two of a grid's coordinates in 32 bits.
const MOST_ACROSS: f64 = 30_000.0;
/// It keeps a span's height in 16 bits, with room above for the agent.
const MOST_LAYERS: f64 = 65_000.0;
/// It keeps headroom in 8 bits, and a distance in 8 bits of half cells.
const MOST_HEADROOM: f64 = 255.0;
const MOST_RADIUS: f64 = 127.0;
/// Floors and walls may cover the largest grid this many times over.
const MOST_COVERINGS: f64 = 3.0;

/// The grid, and how many voxels high the level is.
pub(super) fn grid(
    level: &BareMesh,
    settings: BakeSettings,
) -> Result<(VoxelGrid, f64), BakeError> {
    check(settings)?;
    let BakeSettings { cell_size, cell_height, .. } = settings;
    let usable = |corner: &u32| {
        let place = level.vertices.get(*corner as usize)?;
        place.xyz().iter().all(|&number| safe_coordinate(number).is_some()).then_some(*place)
    };
    let corners: Option<Vec<Place>> = level.triangles.iter().flatten().map(usable).collect();
    let corners = corners.filter(|corners| !corners.is_empty()).ok_or(BakeError::NoLevel)?;

    let bounds = Bounds::around(corners.iter().map(|corner| corner.point));
    let across = |cell: f64| [bounds.size().x, bounds.size().y].map(|side| (side / cell).round());
    let (mut area, mut edges) = (0.0, 0.0);
    for triangle in corners.as_chunks().0 {
        let [a, b, c] = triangle.map(|corner: Place| corner.point);
        area += signed_area(&[a, b, c]).abs();
        edges += path_length(&[a, b, c, a]);
    }
    let fits = |cell: f64| {
        let ([columns, rows], most) = (across(cell), MAX_COLUMNS as f64);
        // A wall covers no area from above, but its edges do touch columns.
        columns.max(rows) <= MOST_ACROSS
            && columns * rows <= most
            && (area / cell + edges / 8.0) / cell <= MOST_COVERINGS * most
    };
    let [columns, rows] = across(cell_size);
    if !fits(cell_size) {
        let (columns, rows) = (columns as u64, rows as u64);
        return Err(BakeError::GridTooLarge { columns, rows, fitting: least(cell_size, fits) });
    }

    let radius_fits = |cell: f64| settings.radius / cell <= MOST_RADIUS;
    if !radius_fits(cell_size) {
        return Err(BakeError::RadiusTooWide { fitting: least(cell_size, radius_fits) });
    }
    let heights = || corners.iter().map(|corner| corner.xyz()[1]);
    let (low, high) = (heights().fold(f64::MAX, f64::min), heights().fold(f64::MIN, f64::max));
    let height_fits =
        |cell: f64| (high - low) / cell <= MOST_LAYERS && settings.height / cell <= MOST_HEADROOM;
    if !height_fits(cell_height) {
        return Err(BakeError::TooTall { fitting: least(cell_height, height_fits) });
    }
    if columns * rows == 0.0 {
        return Err(BakeError::NoFloor);
    }

    let origin = Place { point: bounds.min, height: Some(low) };
    let (columns, rows) = (columns as u32, rows as u32);
    Ok((VoxelGrid { origin, columns, rows, cell_size, cell_height }, (high - low) / cell_height))
}

fn check(settings: BakeSettings) -> Result<(), BakeError> {
    let (size, length) = (1e-9..=1e15, 0.0..=1e15);
    let ranges = [
        ("cell_size", settings.cell_size, &size),
        ("cell_height", settings.cell_height, &size),
        ("slope", settings.slope, &(0.0..=90.0)),
        ("height", settings.height, &length),
        ("climb", settings.climb, &length),
        ("radius", settings.radius, &length),
        ("longest_edge", settings.longest_edge, &length),
        ("simplification_error", settings.simplification_error, &length),
        ("least_region_area", settings.least_region_area, &length),
        ("merge_area", settings.merge_area, &length),
    ];
    let wrong = ranges.iter().find(|(_, value, range)| !range.contains(value));
    wrong.map_or(Ok(()), |(name, ..)| Err(BakeError::BadSetting(name)))
}

/// The least size of two digits over `size` that `fits`.
fn least(size: f64, fits: impl Fn(f64) -> bool) -> f64 {
    let sizes = (-10..20).flat_map(|power: i32| {
        // Dividing by a whole power of ten gives the float that prints as those two digits.
        let scale = libm::exp10(power.abs().into()).round();
        (10..100)
            .map(f64::from)
            .map(move |digits| if power < 0 { digits / scale } else { digits * scale })
    });
    sizes.filter(|&other| other > size).find(|&other| fits(other)).unwrap_or(f64::INFINITY)
}
