//! The narrowest gap between two pieces.

use navtrace_engine::geometry::{Point, nearest_on_segment};
use navtrace_engine::map::Surface;
use navtrace_engine::mesh::{ImportOptions, NavMesh, import};

use crate::assert_close;
use crate::support::hostile::Scene;
use crate::support::{exact_mesh, seeds};

#[test]
fn on_the_flat_it_is_the_least_distance_from_a_corner_to_a_wall() {
    let mut open_gaps = 0;
    for seed in seeds(100) {
        let Ok(exact) = exact_mesh(&Scene::new(seed).room, 0.4) else { continue };
        let (mesh, last) = (&exact.mesh, exact.mesh.piece_count() as u32 - 1);
        assert_eq!(mesh.narrowest_gap(0, last + 1), None);
        let walls = |piece| {
            let walls = mesh.walls().filter(move |&(_, id)| mesh.piece(id) == piece);
            walls.map(|(edge, _)| edge.0.map(|end| mesh.point(end)))
        };
        let apart =
            |wall, [corner, _]: [Point; 2]| nearest_on_segment(wall, corner).distance(corner);
        let all = walls(0).flat_map(|a| walls(last).map(move |b| apart(a, b).min(apart(b, a))));
        let gap = mesh.narrowest_gap(0, last).unwrap();
        assert!((gap.distance - all.fold(f64::INFINITY, f64::min)).abs() < 1e-9, "seed {seed}");
        assert!((gap.from.point.distance(gap.to.point) - gap.distance).abs() < 1e-9);
        for (end, piece) in [(gap.from, 0), (gap.to, last)] {
            assert!(mesh.floors_at(end.point).iter().any(|at| mesh.piece(at.triangle) == piece));
        }
        open_gaps += usize::from(gap.distance > 0.01);
    }
    assert!(open_gaps > 10);
}

/// Two triangles, given as x, y and height.
fn two_pieces(corners: [[f64; 3]; 6]) -> NavMesh {
    let surface = Surface {
        vertices: corners.map(|[x, y, _]| Point::new(x, y)).to_vec(),
        heights: Some(corners.map(|[.., height]| height).to_vec()),
        corners: (0..6).collect(),
        face_sizes: vec![3, 3],
        polygons: None,
    };
    import(&surface, ImportOptions::default()).unwrap().0
}

#[test]
fn height_counts() {
    let over_a_slope = two_pieces([
        [0., 0., 0.],
        [40., 0., 30.],
        [0., 40., 0.],
        [8., 5., 11.],
        [9., 6., 20.],
        [7., 6., 20.],
    ]);
    for (from, to) in [(0, 1), (1, 0)] {
        let gap = over_a_slope.narrowest_gap(from, to).unwrap();
        assert_close(gap.distance, 4.0, 1e-12);
        let foot = [gap.from, gap.to][from as usize];
        assert!(foot.point.distance(Point::new(10.4, 5.0)) < 1e-12);
    }
    let crossing_bridges = two_pieces([
        [-9., 0., 0.],
        [9., 0., 0.],
        [0., 1., -1.],
        [0., -9., 3.],
        [1., 0., 4.],
        [0., 9., 3.],
    ]);
    assert_close(crossing_bridges.narrowest_gap(0, 1).unwrap().distance, 3.0, 1e-12);
}
