//! Cells, baking and the movement server, through the public interface.
mod bake;
mod cells;
mod packets;
mod recast;
mod server;

use std::path::PathBuf;

use navtrace_engine::formats::read_map;
use navtrace_engine::geometry::Place;
use navtrace_engine::map::{Map, Surface};
use navtrace_engine::mesh::{ImportOptions, NavMesh, TriangleId, import};
use navtrace_engine::random::Random;
use navtrace_engine::trace::{BareMesh, Recorder, Scenario, Trace, World};

fn data(name: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("NAVTRACE_DATA").unwrap()).join(name)
}

fn surface(bytes: &[u8]) -> Surface {
    match read_map(bytes, &|_| None).unwrap().map {
        Map::Surface(surface) => surface,
        other => panic!("not a surface: {other:?}"),
    }
}

fn real_mesh(name: &str) -> NavMesh {
    import(&surface(&std::fs::read(data(name)).unwrap()), ImportOptions::default()).unwrap().0
}

fn any_place(mesh: &NavMesh, random: &mut Random) -> Place {
    let id = TriangleId(random.below(mesh.triangles().len()) as u32);
    let [a, b, c] = mesh.corners(id);
    mesh.place(id, a.lerp(b, random.between(0.01, 0.99)).lerp(c, random.between(0.01, 0.99)))
}

/// The trace of `run` on `mesh`.
fn record<T>(mesh: BareMesh, run: impl FnOnce(&mut Recorder) -> T) -> (Trace, T) {
    let mut recorder = Recorder::default();
    let result = run(&mut recorder);
    let mut world = World::default();
    world.mesh = Some(mesh);
    (Trace::new(Scenario::new("ground"), world, recorder.finish()), result)
}
