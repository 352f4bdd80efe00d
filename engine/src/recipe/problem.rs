//! A start and a goal that make a walk worth watching.

use super::stream;
use crate::geometry::{Bounds, Place, Point, signed_area};
use crate::mesh::{Location, NavMesh, TriangleId};
use crate::random::Random;

/// Each end lies in this outer share of its piece, along the piece's longer side.
const END_ZONE: f64 = 0.22;
/// The room that an end likes to have around it, as a share of the piece's extent.
const ELBOW_ROOM: f64 = 0.025;
const TRIES: usize = 200;

/// The ends of problem `number` of a seed: on opposite sides of one piece, and three or more
/// triangles apart wherever the piece allows it. An empty mesh has none.
///
/// They are drawn as points, not as triangles, so two meshes of one floor get the same problems.
pub fn random_problem(mesh: &NavMesh, seed: u64, number: u32) -> Option<[Place; 2]> {
    let random = &mut Random::new(seed, stream::PROBLEMS + u64::from(number));
    let piece = random_piece(mesh, random)?;
    let triangles: Vec<_> = mesh.ids().filter(|&id| mesh.piece(id) == piece).collect();
    let bounds = Bounds::around(triangles.iter().flat_map(|&id| mesh.corners(id)));
    let size = bounds.size();
    let length = if size.x >= size.y { Point::new(size.x, 0.0) } else { Point::new(0.0, size.y) };

    let inner = length * (1.0 - END_ZONE);
    let zones = [
        Bounds { max: bounds.max - inner, ..bounds },
        Bounds { min: bounds.min + inner, ..bounds },
    ];
    let drawn = (0..TRIES).find_map(|tries| {
        let clearance = if tries < TRIES / 2 { ELBOW_ROOM * bounds.extent() } else { 0.0 };
        let [first, second] = zones
            .map(|zone| (0..8).find_map(|_| random_floor(mesh, piece, zone, clearance, random)));
        Some([first?, second?]).filter(|[a, b]| are_apart(mesh, a.triangle, b.triangle))
    });

    let mut ends = drawn.or_else(|| {
        let along = |&id: &TriangleId| mesh.centroid(id).dot(length);
        let order = |a: &&TriangleId, b: &&TriangleId| along(a).total_cmp(&along(b));
        let extremes = [*triangles.iter().min_by(order)?, *triangles.iter().max_by(order)?];
        Some(extremes.map(|triangle| Location { triangle, point: mesh.centroid(triangle) }))
    })?;
    ends.rotate_left(number as usize % 2);
    // The height only picks a floor, so it can be as short as the other two numbers.
    let short = |Place { point, height }| Place {
        point,
        height: height.map(|height| (height * 1e3).round() / 1e3),
    };
    Some(ends.map(|end| short(mesh.place(end.triangle, end.point))))
}

/// Large pieces are far likelier, since a scrap of floor on a rooftop makes a dull problem.
fn random_piece(mesh: &NavMesh, random: &mut Random) -> Option<u32> {
    let mut pieces = vec![(0.0, 0); mesh.piece_count()];
    for id in mesh.ids() {
        let (area, count) = &mut pieces[mesh.piece(id) as usize];
        *area += signed_area(&mesh.corners(id));
        *count += 1;
    }
    let enough = pieces.iter().map(|&(_, count)| count).max()?.min(8);
    let weight = |&(area, count): &(f64, u32)| if count >= enough { area * area } else { 0.0 };
    let mut left = random.between(0.0, pieces.iter().map(weight).sum());
    let chosen = pieces.iter().position(|piece| {
        left -= weight(piece);
        left < 0.0
    });
    Some(chosen.unwrap_or(0) as u32)
}

fn random_floor(
    mesh: &NavMesh,
    piece: u32,
    zone: Bounds,
    clearance: f64,
    random: &mut Random,
) -> Option<Location> {
    // Three digits or so: numbers that a learner can read out.
    let scale = libm::pow(10.0, (3.0 - libm::log10(zone.extent())).floor());
    let mut draw = |low, high| (random.between(low, high) * scale).round() / scale;
    let point = Point::new(draw(zone.min.x, zone.max.x), draw(zone.min.y, zone.max.y));

    let floor_at =
        |point| mesh.floors_at(point).into_iter().find(|at| mesh.piece(at.triangle) == piece);
    let around = Bounds::around([point]).grown(clearance).corners();
    floor_at(point).filter(|_| around.into_iter().all(|corner| floor_at(corner).is_some()))
}

/// Whether it takes three or more crossings to get from one triangle to the other.
fn are_apart(mesh: &NavMesh, first: TriangleId, second: TriangleId) -> bool {
    let around = |id| mesh.neighbours(id).into_iter().flatten().chain([id]);
    !around(first).any(|near| around(second).any(|other| near == other))
}
