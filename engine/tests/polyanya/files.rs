//! Maps from files.

use navtrace_engine::floor::mesh_grid;
use navtrace_engine::formats::read_map;
use navtrace_engine::geometry::{Point, path_length};
use navtrace_engine::map::Map;
use navtrace_engine::mesh::{ImportOptions, NavMesh, TriangleId, import};
use navtrace_engine::pipeline::{RouteOptions, centroid_route};
use navtrace_engine::random::Random;
use navtrace_engine::trace::Silent;

use crate::support::{real_file, seeds};
use crate::{Checked, assert_case, assert_close, case_file, cases};

fn mesh_of(bytes: &[u8]) -> NavMesh {
    match read_map(bytes, &|name| Some(real_file(&format!("gltf/{name}")))).unwrap().map {
        Map::Grid(grid) => mesh_grid(&grid, 0.0, &mut Silent).unwrap().mesh,
        Map::Surface(surface) => import(&surface, ImportOptions::default()).unwrap().0,
        _ => panic!("neither a grid nor a navmesh"),
    }
}

#[test]
fn every_file_case_passes() {
    for case in cases("files.json").iter().filter(|case| case["expect"]["status"] != "error") {
        assert_case(case, &mesh_of(&case_file(case["file"].as_str().unwrap())), 1e-5);
    }
}

#[test]
#[cfg_attr(not(real_data), ignore = "set NAVTRACE_DATA")]
fn the_benchmark_maps_give_their_optimal_lengths() {
    for name in
        ["16room_000", "Aurora", "arena", "brc202d", "den312d", "den520d", "lak303d", "maze512-8-0"]
    {
        let mesh = mesh_of(&real_file(&format!("movingai/{name}.map")));
        let mut search = Checked::new(&mesh);
        let rows = String::from_utf8(real_file(&format!("movingai/{name}.optimal.tsv"))).unwrap();
        assert_eq!(rows.lines().count(), 200);
        for row in rows.lines() {
            let row: Vec<f64> = row.split('\t').map(|cell| cell.parse().unwrap()).collect();
            let path = search.path(Point::new(row[0], row[1]), Point::new(row[2], row[3])).unwrap();
            assert_close(path.length, row[4], 1e-9);
        }
    }
}

#[test]
#[cfg_attr(not(real_data), ignore = "set NAVTRACE_DATA")]
fn on_real_navmeshes_each_piece_is_crossed_at_least_as_well_as_by_the_funnel() {
    for name in [
        "unity/SampleScene Exported NavMesh.obj",
        "unity/Sector1 Exported NavMesh.obj",
        "unity/Town Exported NavMesh.obj",
        "three/level.nav.obj",
        "three/level.nav.glb",
        "gltf/navmesh.glb",
        "gltf/navmesh.gltf",
        "polyanya/arena.mesh",
        "polyanya/arena-merged.mesh",
        "polyanya/cube.mesh",
    ] {
        let mesh = mesh_of(&real_file(name));
        let mut search = Checked::new(&mesh);
        for seed in seeds(300) {
            let mut random = Random::new(seed, 0);
            let first = TriangleId(random.below(mesh.triangles().len()) as u32);
            let piece: Vec<_> =
                mesh.ids().filter(|&id| mesh.piece(id) == mesh.piece(first)).collect();
            let ends = [first, piece[random.below(piece.len())]].map(|id| {
                let [a, b, _] = mesh.corners(id);
                mesh.place(id, [mesh.centroid(id), a, a.lerp(b, 0.5)][random.below(3)])
            });
            println!("{name}, seed {seed}");
            let path = search.path(ends[0], ends[1]).unwrap();
            if let Ok(route) = centroid_route(&mesh, ends, RouteOptions::default(), &mut Silent) {
                assert!(path.length <= path_length(&route.path) + 1e-9 * mesh.bounds().extent());
            }
        }
    }
}
