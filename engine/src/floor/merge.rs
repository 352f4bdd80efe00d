//! Cuts the union of the obstacles out of the union of the floors.

use i_overlay::core::fill_rule::FillRule;
use i_overlay::core::overlay::ShapeType;
use i_overlay::core::overlay_rule::OverlayRule;

use super::lattice::{Contour, Lattice, new_overlay, straighten};
use super::nearness::{Corners, by_position, cross_more_than};
use super::sweep::floor_if_apart;
use super::{Floor, FloorError};
use crate::geometry::{Bounds, Point, Ring, ring_edges};
use crate::limits::safe_coordinate;
use crate::map::Outline;

/// A corner this near a wall, as a share of the map's extent, touches it: a tip meant to be on a
/// slanted wall is rarely a number that a float can hold.
const TOUCH: f64 = 1e-9;
/// Rounding to the lattice, and measuring in floats, err by less than this many of its units.
const ROUNDING: f64 = 4.0;
const MOST_CROSSINGS: usize = 1_000_000;
/// With fewer corners, the overlay is quick whatever their shape.
const LEAST_TO_SWEEP: usize = 512;

/// The floor of `outline`, and how many of its rings cross themselves.
pub(super) fn merge(outline: &Outline) -> Result<(Floor, usize), FloorError> {
    let mut rings = checked(&outline.floors)?;
    let (floor_count, bounds) = (rings.len(), Bounds::around(rings.iter().flatten().copied()));
    if bounds.extent() == 0.0 {
        return Err(FloorError::NoFloor);
    }
    let matters = |ring: &Ring| Bounds::around(ring.iter().copied()).meets(bounds);
    rings.extend(checked(&outline.obstacles)?.into_iter().filter(matters));
    let is_large = rings.iter().map(Vec::len).sum::<usize>() >= LEAST_TO_SWEEP;
    let swept = |rings: &[Ring]| is_large.then(|| floor_if_apart(rings, floor_count)).flatten();
    if swept(&rings).is_none() && cross_more_than(&rings, MOST_CROSSINGS) {
        return Err(FloorError::TooTangled);
    }
    let lattice = Lattice::over(Bounds::around(rings.iter().flatten().copied()));
    join_touching(&mut rings, (TOUCH * bounds.extent()).max(ROUNDING * lattice.unit));
    if let Some(mut floor) = swept(&rings) {
        straighten(&mut floor.rings);
        return Ok((floor, 0));
    }

    // Each ring is filled alone first, or two that wind opposite ways would cancel out.
    let (mut alone, mut together, mut self_crossing) = (new_overlay(), new_overlay(), 0);
    for (number, ring) in rings.iter().enumerate() {
        let contour = lattice.contour(ring);
        alone.clear();
        alone.add_contour(&contour, ShapeType::Subject);
        let filled = alone.overlay(OverlayRule::Subject, FillRule::NonZero);
        // Only a ring that crosses itself winds round some place twice, or backwards.
        let filled_area: i128 = filled.iter().flatten().map(double_area).sum();
        self_crossing += usize::from(filled_area != double_area(&contour).abs());
        let role = if number < floor_count { ShapeType::Subject } else { ShapeType::Clip };
        together.add_source(&filled, role);
    }
    let mut merged = lattice.rings(together.overlay(OverlayRule::Difference, FillRule::NonZero));
    restore_digits(&mut merged, &rings, lattice);
    straighten(&mut merged);
    Ok((Floor { rings: merged }, self_crossing))
}

/// Closes the gaps of up to `distance` between the floors of `outline`.
pub fn weld_floors(outline: &mut Outline, distance: f64) {
    join_touching(&mut outline.floors, distance);
}

fn checked(rings: &[Ring]) -> Result<Vec<Ring>, FloorError> {
    let check = |&corner: &Point| match [corner.x, corner.y].map(safe_coordinate) {
        [Some(x), Some(y)] => Ok(Point::new(x, y)),
        _ => Err(FloorError::BadCorner(corner)),
    };
    rings.iter().map(|ring| ring.iter().map(check).collect()).collect()
}

/// Makes walls that touch share a corner, which no rounding can then part.
///
/// ```text
///      \ /              \ /
///       v        →       v
///   ---------       ---´   `---
/// ```
fn join_touching(rings: &mut [Ring], tolerance: f64) {
    let corners = Corners::new(&*rings, tolerance);
    let weld = corners.welds();
    for ring in rings.iter_mut() {
        ring.iter_mut().for_each(|corner| *corner = weld(*corner));
        ring.dedup();
    }
    let corners = Corners::new(&*rings, tolerance);
    for ring in rings {
        let split = |wall: [Point; 2]| std::iter::once(wall[0]).chain(corners.along(wall));
        *ring = ring_edges(ring).flat_map(split).collect();
    }
}

/// Gives back to the map's own corners the last digits that the lattice took.
fn restore_digits(merged: &mut [Ring], given: &[Ring], lattice: Lattice) {
    let key = |point: Point| {
        let rounded = lattice.round(point);
        (rounded.x, rounded.y)
    };
    let mut originals: Vec<_> = given.iter().flatten().map(|&point| (key(point), point)).collect();
    originals.sort_by_key(|&(key, _)| key);

    // Where a corner is within rounding of a wall, moving either could make walls cross.
    let corners = Corners::new(&*merged, ROUNDING * lattice.unit);
    let mut pinned = Vec::new();
    for wall in merged.iter().flat_map(|ring| ring_edges(ring)) {
        pinned.extend(corners.along(wall).into_iter().flat_map(|near| [near, wall[0], wall[1]]));
    }
    pinned.sort_unstable_by(by_position);

    for corner in merged.iter_mut().flatten() {
        if pinned.binary_search_by(|other| by_position(other, corner)).is_err()
            && let Ok(found) = originals.binary_search_by_key(&key(*corner), |&(key, _)| key)
        {
            *corner = originals[found].1;
        }
    }
}

fn double_area(contour: &Contour) -> i128 {
    let sides = contour.iter().zip(contour.iter().cycle().skip(1));
    sides
        .map(|(a, b)| i128::from(a.x) * i128::from(b.y) - i128::from(a.y) * i128::from(b.x))
        .fold(0, i128::wrapping_add)
}
