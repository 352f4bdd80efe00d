//! Shrinks a navmesh by an agent's radius.
//!
//! Floors may lie over one another, so there is no one outline to move. Instead each wall has a
//! margin, which is cut out of just the triangles that it reaches from link to link.

use i_overlay::core::fill_rule::FillRule;
use i_overlay::core::overlay::ShapeType;
use i_overlay::core::overlay_rule::OverlayRule;

use super::grow::arc;
use super::lattice::{Lattice, new_overlay, straighten};
use super::{Floor, FloorError};
use crate::delaunay::constrained;
use crate::geometry::{Point, Ring, nearest_on_segment, ring_edges, segments_cross, signed_area};
use crate::limits::MAX_TRIANGLES;
use crate::map::Surface;
use crate::mesh::{Edge, ImportOptions, NavMesh, TriangleId, import};
use crate::trace::Silent;

/// The corners of a margin's arc stand out from the circle by less than this factor.
const ARC_EXCESS: f64 = 1.002;
/// A turn of fewer radians is a straight wall, but for rounding.
const STRAIGHT: f64 = 1e-9;
/// A scrap that is thinner than this share of the radius is left by rounding.
const SCRAP: f64 = 1e-7;
const MOST_CUTS: usize = 5 * MAX_TRIANGLES;

/// What is left of `mesh` at `radius` or more from every wall. Other triangles stay as they are.
pub fn shrink(mesh: &NavMesh, radius: f64) -> Result<NavMesh, FloorError> {
    if !(radius >= 0.0 && radius.is_finite()) {
        return Err(FloorError::BadRadius(radius));
    }
    let size = mesh.bounds().size();
    if 2.0 * radius >= size.x.min(size.y) {
        return Err(FloorError::TooNarrow(radius));
    }
    let walls: Vec<_> = mesh.walls().collect();
    let margins: Vec<_> = walls.iter().map(|&(wall, id)| margin(mesh, wall, id, radius)).collect();
    let cuts = cuts(mesh, &walls, radius)?;

    let lattice = Lattice::over(mesh.bounds().grown(2.0 * radius));
    let (mut overlay, mut left) = (new_overlay(), Surface::default());
    let mut keep = |id, corners: [Point; 3]| {
        let corners = corners.map(|corner| left.add(mesh.place(id, corner)));
        left.corners.extend(corners);
        left.face_sizes.push(3);
    };
    for (id, cuts) in mesh.ids().zip(cuts) {
        let Some(cuts) = cuts else { continue };
        if cuts.is_empty() {
            keep(id, mesh.corners(id));
            continue;
        }
        overlay.clear();
        overlay.add_contour(&lattice.contour(&mesh.corners(id)), ShapeType::Subject);
        for wall in cuts {
            overlay.add_contour(&lattice.contour(&margins[wall as usize]), ShapeType::Clip);
        }
        for shape in overlay.overlay(OverlayRule::Difference, FillRule::NonZero) {
            let mut rings = lattice.rings(vec![shape]);
            straighten(&mut rings);
            if !is_scrap(&rings[0], radius) {
                let piece = constrained(&Floor { rings }, &mut Silent)?;
                piece.ids().for_each(|part| keep(id, piece.corners(part)));
            }
        }
    }
    // Neighbours were cut apart, and agree on their common side only up to rounding.
    let linked = import(&left, ImportOptions::default());
    linked.map(|(mesh, _)| mesh).map_err(|_| FloorError::TooNarrow(radius))
}

/// The strip along a wall, with a wedge round its far end if that juts out.
///
/// ```text
///    +-----------+-.
///    |           |  \
///    a===========b---+
///    ############|
/// ```
fn margin(mesh: &NavMesh, wall: Edge, id: TriangleId, radius: f64) -> Ring {
    let [a, b] = wall.0.map(|end| mesh.point(end));
    let (next, floor_angle) = next_wall(mesh, wall, id);
    let (arriving, leaving) = ((b - a).unit(), (next - b).unit());
    let turn = (floor_angle - std::f64::consts::PI).min(std::f64::consts::TAU);

    let mut ring = vec![b, a, a + arriving.perp() * radius];
    if turn > STRAIGHT {
        ring.extend(arc(b, [arriving, leaving], turn, radius));
    }
    // Where it can, it ends exactly as the next begins, so that no hair of floor stays between them.
    ring.push(b + if turn < -STRAIGHT { arriving } else { leaving }.perp() * radius);
    ring
}

/// Where the wall that follows `wall` ends, and the angle of the floor between the two.
fn next_wall(mesh: &NavMesh, wall: Edge, mut id: TriangleId) -> (Point, f64) {
    let (pivot, mut angle) = (wall.0[1], 0.0);
    loop {
        let corners = mesh.triangle(id).corners();
        let side = corners.iter().position(|&corner| corner == pivot).unwrap_or(0);
        let [at, ahead, behind] = [0, 1, 2].map(|step| mesh.point(corners[(side + step) % 3]));
        angle +=
            libm::atan2((ahead - at).perp_dot(behind - at).abs(), (ahead - at).dot(behind - at));
        match mesh.neighbours(id)[side] {
            Some(across) => id = across,
            None => return (ahead, angle),
        }
    }
}

/// For each triangle, the walls within `radius` of it, or `None` if one is that near to all of it.
fn cuts(
    mesh: &NavMesh,
    walls: &[(Edge, TriangleId)],
    radius: f64,
) -> Result<Vec<Option<Vec<u32>>>, FloorError> {
    let mut cuts = vec![Some(Vec::new()); mesh.triangles().len()];
    let mut last_wall = vec![u32::MAX; cuts.len()];
    let (mut pending, mut count) = (Vec::new(), 0);
    for (&(wall, first), number) in walls.iter().zip(0..) {
        let wall = wall.0.map(|end| mesh.point(end));
        pending.push(first);
        while let Some(id) = pending.pop() {
            if std::mem::replace(&mut last_wall[id.index()], number) == number {
                continue;
            }
            let (corners, own) = (mesh.corners(id), &mut cuts[id.index()]);
            own.take_if(|_| corners.iter().all(|&corner| distance_to(wall, corner) < radius));
            own.iter_mut().for_each(|own| own.push(number));
            let sides = ring_edges(&corners).zip(mesh.neighbours(id));
            let near =
                sides.filter(|&(side, _)| distance_between(wall, side) <= radius * ARC_EXCESS);
            pending.extend(near.filter_map(|(_, across)| across));
            count += 1;
        }
        if count > MOST_CUTS {
            return Err(FloorError::TooTangled);
        }
    }
    Ok(cuts)
}

fn distance_to(segment: [Point; 2], point: Point) -> f64 {
    nearest_on_segment(segment, point).distance(point)
}

fn distance_between(a: [Point; 2], b: [Point; 2]) -> f64 {
    let ends = [(a, b[0]), (a, b[1]), (b, a[0]), (b, a[1])];
    let least = ends.into_iter().map(|(side, end)| distance_to(side, end)).fold(f64::MAX, f64::min);
    if segments_cross(a, b) { 0.0 } else { least }
}

fn is_scrap(ring: &[Point], radius: f64) -> bool {
    let perimeter: f64 = ring_edges(ring).map(|[a, b]| a.distance(b)).sum();
    signed_area(ring).abs() <= SCRAP * radius * perimeter
}
