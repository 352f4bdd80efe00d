//! The readers and the import, through the public interface.
#![cfg(feature = "readers")]

mod cases;

use navtrace_engine::formats::{MapFile, ReadError, read_map};
use navtrace_engine::map::{Map, Surface};
use navtrace_engine::mesh::{ImportOptions, NavMesh, Repair, import};

fn read(bytes: impl AsRef<[u8]>) -> Result<MapFile, ReadError> {
    read_map(bytes.as_ref(), &|_| None)
}

#[track_caller]
fn surface(bytes: impl AsRef<[u8]>) -> Surface {
    match read(bytes).unwrap().map {
        Map::Surface(surface) => surface,
        other => panic!("not a surface: {other:?}"),
    }
}

/// Imports `surface`, and checks what holds of every import.
#[track_caller]
fn imported(surface: &Surface) -> (NavMesh, Vec<Repair>) {
    let (mesh, repairs) = import(surface, ImportOptions::default()).unwrap();
    assert_valid(&mesh);
    let (again, more) = import(&(&mesh).into(), ImportOptions::default()).unwrap();
    assert!(Surface::from(&again) == Surface::from(&mesh), "a second import made {more:?}");
    (mesh, repairs)
}

#[track_caller]
fn assert_valid(mesh: &NavMesh) {
    let mut is_used = vec![false; mesh.vertices().len()];
    for id in mesh.ids() {
        let [a, b, c] = mesh.corners(id);
        assert!(navtrace_engine::geometry::cross(a, b, c) > 0.0);
        mesh.triangle(id).corners().iter().for_each(|corner| is_used[corner.index()] = true);
    }
    assert!(!is_used.contains(&false));
}
