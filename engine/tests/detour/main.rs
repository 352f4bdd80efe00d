//! The engines' searches, against Detour itself and against each other.

mod answers;
mod causes;
mod godot;
mod oracle;

use std::sync::Arc;

use navtrace_engine::formats::read_map;
use navtrace_engine::geometry::Place;
use navtrace_engine::map::Map;
use navtrace_engine::polymesh::PolyMesh;
use navtrace_engine::random::Random;

const COURTYARD: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/courtyard.navmesh");

fn data(name: &str) -> String {
    format!("{}/{name}", std::env::var("NAVTRACE_DATA").unwrap())
}

fn polygons(bytes: &[u8]) -> Arc<PolyMesh> {
    let Map::Surface(surface) = read_map(bytes, &|_| None).unwrap().map else { panic!() };
    surface.polygons.unwrap()
}

fn open(path: &str) -> Arc<PolyMesh> {
    polygons(&std::fs::read(path).unwrap())
}

/// Ends in the air, in the walls and past the edges too.
fn anywhere(mesh: &PolyMesh, random: &mut Random) -> [Place; 2] {
    [(); 2].map(|()| {
        let near = mesh.vertices[random.below(mesh.vertices.len())];
        let [x, y, z] = near.to_array().map(|it| f64::from(it) + random.between(-3.0, 3.0));
        Place::new(x, y, z)
    })
}
