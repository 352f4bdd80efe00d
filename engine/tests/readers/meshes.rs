//! What import mends, and what it leaves alone.

use navtrace_engine::geometry::{Point, signed_area};
use navtrace_engine::map::Surface;
use navtrace_engine::mesh::{ImportError, ImportOptions, NavMesh, Repair, import};
use navtrace_engine::random::Random;

use crate::imported;

/// Corners as x, height, z.
pub(crate) type Face = Vec<[f64; 3]>;

/// Faces that each have their own vertices.
pub(crate) fn soup(faces: &[Face]) -> Surface {
    let corners = faces.concat();
    Surface {
        vertices: corners.iter().map(|&[x, _, z]| Point::new(x, z)).collect(),
        heights: Some(corners.iter().map(|corner| corner[1]).collect()),
        corners: (0..corners.len() as u32).collect(),
        face_sizes: faces.iter().map(|face| face.len() as u32).collect(),
        polygons: None,
    }
}

pub(crate) fn slab([left, near, right, far]: [f64; 4], height: f64) -> Face {
    vec![[left, height, near], [right, height, near], [right, height, far], [left, height, far]]
}

fn pieces(faces: &[Face]) -> usize {
    imported(&soup(faces)).0.piece_count()
}

pub(crate) fn wall_length(mesh: &NavMesh) -> f64 {
    mesh.walls().map(|(edge, _)| mesh.point(edge.0[0]).distance(mesh.point(edge.0[1]))).sum()
}

/// A seam left open anywhere shows as extra wall.
#[test]
fn a_square_cut_into_noisy_rectangles_is_whole_again() {
    for seed in 0..600 {
        let mut random = Random::new(seed, 0);
        let mut boxes = vec![[0, 0, 32, 32]];
        for _ in 0..40 {
            let (which, axis) = (random.below(boxes.len()), random.below(2));
            let mut other = boxes[which];
            let cut = other[axis] + random.below(other[axis + 2] - other[axis]);
            (boxes[which][axis + 2], other[axis]) = (cut, cut);
            boxes.push(other);
        }
        let (size, offset) =
            [(1.0, 0.0), (1e-6, 0.0), (1e5, 0.0), (1.0, 5000.0)][seed as usize % 4];
        let turn = Point::from_angle(random.between(0.0, 6.0)) * size;
        let mut faces: Vec<Face> =
            boxes.iter().map(|it| slab(it.map(|at| at as f64), 0.0)).collect();
        for face in &mut faces {
            for corner in face.iter_mut() {
                let [x, z] = [corner[0], corner[2]].map(|at| at + random.between(-2e-5, 2e-5));
                let point = turn * x + turn.perp() * z;
                *corner =
                    [point.x + offset, 0.2 * x * size, point.y].map(|at| f64::from(at as f32));
            }
            if random.below(2) == 0 {
                face.reverse();
            }
        }
        let (mesh, _) = imported(&soup(&faces));
        assert_eq!(mesh.piece_count(), 1, "seed {seed}");
        assert!((mesh.area() / size / size - 1024.0).abs() < 0.1, "seed {seed}");
        assert!((wall_length(&mesh) / size - 128.0).abs() < 0.01, "seed {seed}");
    }
}

#[test]
fn a_star_with_corners_in_line_is_cut_without_overlap() {
    for seed in 0..500 {
        let mut random = Random::new(seed, 1);
        let rays = [[2, 0], [2, 1], [1, 1], [1, 2], [0, 2], [-1, 2], [-1, 1], [-2, 1]];
        let rays = rays.map(|ray: [i32; 2]| Point::from(ray.map(f64::from)));
        let rays = rays.into_iter().chain(rays.map(|ray| -ray));
        let mut ring: Vec<Point> = rays.map(|ray| ray * (1 + random.below(3)) as f64).collect();
        ring.rotate_left(random.below(16));
        let (mesh, repairs) = imported(&soup(&[ring.iter().map(|it| [it.x, 0.0, it.y]).collect()]));
        assert_eq!((mesh.area(), mesh.piece_count(), repairs), (signed_area(&ring), 1, vec![]));
    }
}

#[test]
fn a_face_may_reach_its_hole_by_a_slit() {
    let ring = [[0, 0], [6, 0], [6, 6], [0, 6], [0, 0], [2, 2], [2, 4], [4, 4], [4, 2], [2, 2]];
    for first in 0..ring.len() {
        let mut face = ring.map(|[x, z]| [x.into(), 0.0, z.into()]).to_vec();
        face.rotate_left(first);
        let (mesh, _) = imported(&soup(&[face]));
        assert_eq!((mesh.area(), wall_length(&mesh)), (32.0, 32.0));
    }
}

#[test]
fn real_gaps_and_thin_floors_stay() {
    assert_eq!(pieces(&[slab([0., 0., 5., 5.], 0.), slab([5.001, 0., 10., 5.], 0.)]), 2);
    let far = 1e7 + 0.123;
    assert_eq!(
        pieces(&[slab([far, 0., far + 5., 5.], 0.), slab([far + 5.001, 0., far + 9., 5.], 0.)]),
        2
    );
    let plank = slab([400., 100., 600., 100.005], 0.);
    assert_eq!(
        pieces(&[slab([0., 0., 400., 400.], 0.), plank, slab([600., 0., 1000., 400.], 0.)]),
        1
    );
}

#[test]
fn a_seam_closes_over_a_small_step_but_not_a_ledge() {
    let floor = slab([0., 0., 4., 4.], 0.);
    for (height, expected) in [(0.02, 1), (0.3, 2), (3.0, 2)] {
        assert_eq!(pieces(&[floor.clone(), slab([4., 1., 8., 3.], height)]), expected);
        assert_eq!(pieces(&[floor.clone(), slab([4., 0., 8., 4.], height)]), expected);
    }
    for (height, expected) in [(0.2, 1), (2.0, 2)] {
        let hump = vec![[4., 0., 0.], [8., 0., 2.], [4., 0., 4.], [4., height, 2.]];
        assert_eq!(pieces(&[floor.clone(), hump]), expected);
    }
    let ramp = vec![[4., 0., 0.], [8., 0., 0.], [8., 0.3, 4.], [4., 0.3, 4.]];
    assert_eq!(pieces(&[floor, ramp]), 2);
}

#[test]
fn a_sliver_links_its_neighbours_whichever_way_rounding_bent_it() {
    for bend in [-1e-7, 0.0, 1e-7] {
        let [a, middle, b] = [[0., 0., 0.], [2., 0., bend], [4., 0., 0.]];
        let (above, below) = ([2., 0., 3.], [2., 0., -3.]);
        let faces = [[a, middle, b], [a, b, below], [a, middle, above], [middle, b, above]];
        let (mesh, _) = imported(&soup(&faces.map(Vec::from)));
        assert!((wall_length(&mesh) - 4.0 * 13_f64.sqrt()).abs() < 1e-6, "{bend}");
    }
}

#[test]
fn a_corner_that_touches_a_wall_changes_nothing() {
    let tip = vec![[4., 0., 2.], [8., 0., 0.], [8., 0., 4.]];
    let (mesh, repairs) = imported(&soup(&[slab([0., 0., 4., 4.], 0.), tip]));
    assert_eq!((mesh.piece_count(), repairs), (2, vec![]));
}

#[test]
fn a_back_face_and_a_branching_ramp_leave_the_floor_whole() {
    let (left, right) = (slab([0., 0., 4., 4.], 0.), slab([4., 0., 8., 4.], 0.));
    let ramp = vec![[4., 0., 0.], [7., 2., 0.], [7., 2., 4.], [4., 0., 4.]];
    let back = left.iter().rev().copied().collect();
    let (mesh, repairs) = imported(&soup(&[ramp, left, back, right]));
    assert_eq!(repairs[1..], [Repair::DuplicateFaces(1), Repair::CrowdedEdges(1)]);
    let piece = |x| mesh.piece(mesh.locate(Point::new(x, 1.0).into()).unwrap().triangle);
    assert_eq!((piece(1.0), mesh.area()), (piece(7.5), 44.0));
}

#[test]
fn mirroring_negates_x() {
    let options = ImportOptions::default().mirror_x(true);
    let (mesh, _) = import(&soup(&[slab([1., 2., 4., 4.], 0.)]), options).unwrap();
    assert_eq!((mesh.bounds().min, mesh.area()), (Point::new(-4.0, 2.0), 6.0));
}

#[test]
fn walls_alone_and_broken_surfaces_are_refused() {
    let wall = soup(&[vec![[0., 0., 0.], [4., 0., 0.], [4., 3., 0.], [0., 3., 0.]]]);
    let error = |surface| import(&surface, ImportOptions::default()).unwrap_err();
    assert_eq!(
        error(Surface { corners: vec![0, 1, 2, 9], ..wall.clone() }),
        ImportError::Malformed
    );
    assert_eq!(error(wall), ImportError::NoFloor);
}
