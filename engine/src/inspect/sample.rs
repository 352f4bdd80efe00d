//! Chooses routes evenly over a level's floor.

use super::Level;
use super::islands::Reach;
use crate::geometry::{Place, Point, signed_area};
use crate::mesh::{NavMesh, TriangleId};
use crate::random::Random;

/// How far an end is drawn towards its triangle's centroid, so that a bake that moves a wall a
/// little does not lose it.
const INSET: f64 = 0.4;

/// The ends of `routes` routes. The two ends of each are on floor that edges or links join.
pub fn sample(level: Level, routes: usize, seed: u64) -> Vec<[Place; 2]> {
    let (mesh, groups) = (level.mesh, Reach::of(level).groups());
    let group_of = |id: TriangleId| groups[mesh.piece(id) as usize];
    let mut triangles: Vec<_> = mesh.ids().collect();
    triangles.sort_by_key(|&id| group_of(id));
    let mut area_before = vec![0.0];
    area_before.extend(triangles.iter().scan(0.0, |sum, &id| {
        *sum += signed_area(&mesh.corners(id));
        Some(*sum)
    }));

    let random = &mut Random::new(seed, 0);
    let choose = |random: &mut Random, [first, end]: [usize; 2]| {
        let area = random.between(area_before[first], area_before[end]);
        triangles[area_before.partition_point(|&sum| sum <= area).clamp(first + 1, end) - 1]
    };
    let route = |_| {
        let from = choose(random, [0, triangles.len()]);
        let before = |group| triangles.partition_point(|&id| group_of(id) < group);
        let to = choose(random, [group_of(from), group_of(from) + 1].map(before));
        [from, to].map(|triangle| place_in(mesh, triangle, random))
    };
    (0..if mesh.triangles().is_empty() { 0 } else { routes }).map(route).collect()
}

fn place_in(mesh: &NavMesh, triangle: TriangleId, random: &mut Random) -> Place {
    let [a, b, c] = mesh.corners(triangle);
    let (reach, turn) = (random.between(0.0, 1.0).sqrt(), random.between(0.0, 1.0));
    tidy(mesh, triangle, a.lerp(b.lerp(c, turn), reach).lerp(mesh.centroid(triangle), INSET))
}

/// A point of a triangle with as few decimals as keep it well inside, so that it can be read out.
pub(super) fn tidy(mesh: &NavMesh, triangle: TriangleId, point: Point) -> Place {
    let [a, b, c] = mesh.corners(triangle);
    let inradius = 2.0 * signed_area(&[a, b, c]) / (a.distance(b) + b.distance(c) + c.distance(a));
    let scale = libm::pow(10.0, (1.0 - libm::log10(inradius)).ceil().clamp(2.0, 15.0));
    let round = |value: f64| (value * scale).round() / scale;
    let place = mesh.place(triangle, Point::new(round(point.x), round(point.y)));
    Place { height: place.height.map(round), ..place }
}
