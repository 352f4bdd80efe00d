//! The readers and the import, through the public interface.
mod cases;
mod engines;
mod gltf;
mod limits;
mod meshes;
mod mutation;
mod queries;
mod real_data;
mod seams;
mod shrinking;
mod text;
mod tiled;

use navtrace_engine::formats::{Cause, MapFile, ReadError, read_map};
use navtrace_engine::geometry::{Point, cross};
use navtrace_engine::map::{Map, Surface};
use navtrace_engine::mesh::{ImportOptions, NavMesh, Repair, import};

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/readers/fixtures");

fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("{FIXTURES}/{name}")).unwrap()
}

/// A fixture with one piece of it replaced.
#[track_caller]
fn edited(name: &str, from: &str, to: &str) -> String {
    let text = fixture(name);
    assert!(text.contains(from));
    text.replacen(from, to, 1)
}

fn points(pairs: &[[f64; 2]]) -> Vec<Point> {
    pairs.iter().copied().map(Point::from).collect()
}

#[track_caller]
fn refusal(bytes: impl AsRef<[u8]>) -> (Option<usize>, Cause) {
    let ReadError { line, cause } = read(bytes).unwrap_err();
    (line, cause)
}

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
        assert!(cross(a, b, c) > 0.0);
        mesh.triangle(id).corners().iter().for_each(|corner| is_used[corner.index()] = true);
    }
    assert!(!is_used.contains(&false));
}
