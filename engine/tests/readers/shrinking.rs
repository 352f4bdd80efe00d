//! A radius on a navmesh.

use navtrace_engine::floor::{FloorError, mesh_outline, shrink};
use navtrace_engine::geometry::{Place, Point};
use navtrace_engine::recipe::{RoomOptions, random_room};
use navtrace_engine::trace::Silent;
use navtrace_engine::{find_path, level};

use crate::assert_valid;
use crate::meshes::wall_length;

/// That moves the outline, and knows nothing of triangles.
#[test]
fn a_flat_mesh_shrinks_as_its_room_does() {
    for seed in 0..120 {
        let outline = (&random_room(seed, RoomOptions::default(), &mut Silent)).into();
        let radius = [0.05, 0.7, 2.3, 5.1][seed as usize % 4];
        let [whole, expected] =
            [0.0, radius].map(|radius| mesh_outline(&outline, radius, &mut Silent).unwrap().mesh);
        let shrunk = shrink(&whole, radius).unwrap();
        assert_valid(&shrunk);
        assert_eq!(shrunk.piece_count(), expected.piece_count(), "seed {seed}");
        assert!((shrunk.area() / expected.area() - 1.0).abs() < 1e-5, "seed {seed}");
        assert!((wall_length(&shrunk) / wall_length(&expected) - 1.0).abs() < 1e-4, "seed {seed}");
    }
}

#[test]
fn each_storey_keeps_from_its_own_walls() {
    let mesh = shrink(&level::navmesh(), 0.5).unwrap();
    let heights = |z| {
        let floors = mesh.floors_at(Point::new(11.1, z)).into_iter();
        let mut heights =
            Vec::from_iter(floors.map(|at| mesh.place(at.triangle, at.point).xyz()[1]));
        heights.sort_by(f64::total_cmp);
        heights
    };
    assert_eq!([4.4, 4.6].map(heights), [vec![0.0], vec![0.0, 3.0]], "the bridge starts at 4");
    assert!(find_path(&mesh, Place::new(11.0, 0.0, 5.0), Place::new(11.0, 3.0, 5.0)).is_ok());
    assert_eq!(shrink(&mesh, 9.0).unwrap_err(), FloorError::TooNarrow(9.0));
}
