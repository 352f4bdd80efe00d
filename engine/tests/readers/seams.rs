//! Gaps that the user asks to have welded.

use navtrace_engine::geometry::Point;
use navtrace_engine::mesh::{ImportOptions, NavMesh, import};
use navtrace_engine::random::Random;

use crate::assert_valid;
use crate::meshes::{Face, slab, soup, wall_length};

fn welded(faces: &[Face], gap: f64) -> NavMesh {
    let (mesh, _) = import(&soup(faces), ImportOptions::default().gap(gap)).unwrap();
    assert_valid(&mesh);
    mesh
}

/// A seam left open anywhere shows as extra wall, and a collapse as lost area.
#[test]
fn tiles_that_stop_short_or_overlap_are_one_floor() {
    for seed in 0..300 {
        let mut random = Random::new(seed, 2);
        let margin = random.between(0.002, 0.02) * if seed % 3 == 0 { -1.0 } else { 1.0 };
        let turn = Point::from_angle(random.between(0.0, 6.0));
        let mut faces = Vec::new();
        for [x, z] in (0..9).map(|tile| [tile % 3, tile / 3].map(|at| 4.0 * f64::from(at))) {
            // Each tile has its own cells, and its own height.
            let (cells, height) = (1 + random.below(6), random.between(0.0, 0.02));
            let at = |from: f64, cell: usize| {
                from + margin + (4.0 - 2.0 * margin) * cell as f64 / cells as f64
            };
            for (i, j) in (0..cells * cells).map(|cell| (cell % cells, cell / cells)) {
                faces.push(slab([at(x, i), at(z, j), at(x, i + 1), at(z, j + 1)], height));
            }
        }
        for corner in faces.iter_mut().flatten() {
            let point = turn * corner[0] + turn.perp() * corner[2];
            *corner = [point.x, corner[1], point.y];
        }
        assert_eq!(welded(&faces, margin.abs()).piece_count(), 9, "seed {seed}");
        let mesh = welded(&faces, 0.06);
        assert_eq!(mesh.piece_count(), 1, "seed {seed}");
        assert!((wall_length(&mesh) - 48.0).abs() < 0.3, "seed {seed}: {}", wall_length(&mesh));
        assert!((mesh.area() - 144.0).abs() < 1.1, "seed {seed}");
    }
}

#[test]
fn what_is_finer_than_the_gap_survives_it() {
    let strips = |left: f64| {
        (0..100)
            .map(f64::from)
            .map(move |z| slab([left, z / 50.0, left + 2.0, (z + 1.0) / 50.0], 0.0))
    };
    let plank = slab([-3.0, 1.0, 0.0, 1.02], 0.0);
    let mesh = welded(&Vec::from_iter(strips(0.0).chain(strips(2.05)).chain([plank])), 0.1);
    assert_eq!(mesh.piece_count(), 1);
    assert!((mesh.area() - (4.05 * 2.0 + 0.06)).abs() < 1e-6, "{}", mesh.area());
}

#[test]
fn a_tread_is_joined_to_the_next_however_wide_the_gap() {
    let tread = |step: f64| slab([0.3 * step, 0.0, 0.3 * (step + 1.0), 2.0], 0.18 * step);
    let stairs = Vec::from_iter((0..12).map(f64::from).map(tread));
    for gap in [0.2, 0.5, 1.0] {
        let mesh = welded(&stairs, gap);
        assert_eq!((mesh.piece_count(), mesh.triangles().len()), (1, 24), "{gap}");
    }
    assert_eq!(welded(&stairs, 0.17).piece_count(), 12);
}
