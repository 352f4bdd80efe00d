//! Other people's files, in the folder that `NAVTRACE_DATA` names.

use std::path::PathBuf;

use navtrace_engine::formats::{read_map, read_queries};
use navtrace_engine::geometry::signed_area;
use navtrace_engine::map::{Map, Surface};
use navtrace_engine::mesh::{ImportOptions, Repair, import};

use crate::imported;

fn path(name: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("NAVTRACE_DATA").unwrap()).join(name)
}

fn open(name: &str) -> Map {
    let beside = |other: &str| std::fs::read(path(name).with_file_name(other)).ok();
    read_map(&std::fs::read(path(name)).unwrap(), &beside).unwrap().map
}

fn surface(name: &str) -> Surface {
    let Map::Surface(surface) = open(name) else { panic!("{name} is no surface") };
    surface
}

#[test]
#[cfg_attr(not(real_data), ignore = "set NAVTRACE_DATA")]
fn navmeshes_keep_their_triangles_and_area() {
    for (name, triangles, pieces) in [
        ("unity/SampleScene Exported NavMesh.obj", 35, 1),
        ("unity/Town Exported NavMesh.obj", 170, 12),
        ("unity/Sector1 Exported NavMesh.obj", 1024, 11),
        ("three/level.nav.obj", 552, 24),
        ("three/level.nav.glb", 552, 24),
        ("gltf/navmesh.gltf", 17, 1),
        ("gltf/navmesh.glb", 804, 1),
        ("polyanya/arena.mesh", 120, 1),
        ("polyanya/arena-merged.mesh", 120, 1),
        ("polyanya/cube.mesh", 3, 1),
    ] {
        let surface = surface(name);
        let (mesh, repairs) = imported(&surface);
        let splits =
            repairs.iter().map(|it| if let Repair::TJunctions(count) = it { *count } else { 0 });
        let own = mesh.triangles().len() - splits.sum::<usize>();
        assert_eq!((own, mesh.piece_count()), (triangles, pieces), "{name}: {repairs:?}");

        let mut corners = surface.corners.iter().map(|&corner| surface.vertices[corner as usize]);
        let face_area = |&size: &u32| {
            signed_area(&corners.by_ref().take(size as usize).collect::<Vec<_>>()).abs()
        };
        let area: f64 = surface.face_sizes.iter().map(face_area).sum();
        assert!((mesh.area() / area - 1.0).abs() < 1e-6, "{name}");
    }
    let town = surface("unity/Town Exported NavMesh.obj");
    assert_eq!(import(&town, ImportOptions::default().weld(false)).unwrap().0.piece_count(), 106);
    let [obj, glb] =
        ["obj", "glb"].map(|kind| imported(&surface(&format!("three/level.nav.{kind}"))).0);
    assert!((obj.area() / glb.area() - 1.0).abs() < 1e-6);
}

#[test]
#[cfg_attr(not(real_data), ignore = "set NAVTRACE_DATA")]
fn level_geometry_imports_too() {
    for name in ["three/level", "recast/dungeon", "recast/nav_test", "recast/undulating"] {
        assert!(imported(&surface(&format!("{name}.obj"))).0.area() > 0.0);
    }
}

#[test]
#[cfg_attr(not(real_data), ignore = "set NAVTRACE_DATA")]
fn every_query_is_on_the_floor_of_its_grid() {
    let maps = "16room_000 Aurora arena brc202d den312d den520d lak303d maze512-8-0".split(' ');
    let tables = maps.map(|map| (map, "optimal.tsv"));
    for (map, kind) in tables.chain([("arena", "map.scen"), ("den312d", "map.scen")]) {
        let Map::Grid(grid) = open(&format!("movingai/{map}.map")) else { panic!("{map}") };
        let text = std::fs::read_to_string(path(&format!("movingai/{map}.{kind}"))).unwrap();
        let queries = read_queries(text.as_bytes(), None).unwrap().all;
        assert_eq!(queries.len(), text.lines().filter(|row| row.contains('\t')).count());
        for end in queries.iter().flat_map(|query| query.ends.map(|end| end.point)) {
            assert!(grid.walkable[end.y as usize * grid.width + end.x as usize], "{map}: {end:?}");
        }
    }
}

#[test]
#[cfg_attr(not(real_data), ignore = "set NAVTRACE_DATA")]
fn tmx_and_json_are_the_same_map() {
    let Map::Outline(outline) = open("tiled/map.tmx") else { panic!("not an outline") };
    assert_eq!((outline.floors.len(), outline.obstacles.len()), (27, 0));
    assert_eq!(open("tiled/map.json"), Map::Outline(outline));

    let by_tiles = ["tiled/map.tmx", "tiled/map.json"].map(|name| {
        let text = std::fs::read_to_string(path(name)).unwrap().replace("navmesh", "unused");
        crate::read(text).unwrap().map
    });
    assert_eq!(by_tiles[0], by_tiles[1]);
}

#[test]
#[cfg_attr(not(real_data), ignore = "set NAVTRACE_DATA")]
fn rings_and_points_are_read_in_full() {
    for (name, area) in [
        ("dude", 14902.8511),
        ("touching-holes", 6613.5),
        ("eberly-6", 42.4412335),
        ("water", 1760551.5),
    ] {
        let Map::Room(room) = open(&format!("polygons/{name}.json")) else { panic!("{name}") };
        let holes: f64 = room.obstacles.iter().map(|ring| signed_area(ring).abs()).sum();
        assert!(((signed_area(&room.boundary).abs() - holes) / area - 1.0).abs() < 1e-8, "{name}");
    }
    for name in ["ukraine", "issue13", "issue44", "robustness1", "robustness2"] {
        let name = format!("points/{name}.json");
        let plain = serde_json::from_slice(&std::fs::read(path(&name)).unwrap()).unwrap();
        assert_eq!(open(&name), Map::Points(plain));
    }
}
