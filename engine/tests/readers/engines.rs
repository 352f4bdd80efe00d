//! What Detour, Unity and Godot save.

use std::sync::Arc;

use navtrace_engine::formats::{Cause, Note, read_map};
use navtrace_engine::polymesh::{PolyMesh, PolygonId};
use serde_json::Value as Json;

use crate::{edited, fixture, imported, read, refusal, surface};

pub(crate) const COURTYARD: &[u8] = include_bytes!("../../assets/courtyard.navmesh");

fn polygons(bytes: impl AsRef<[u8]>) -> Arc<PolyMesh> {
    surface(bytes).polygons.unwrap()
}

fn corners(mesh: &PolyMesh, polygon: u32) -> Vec<[f32; 3]> {
    let rounded = |it: f32| (it * 1e3).round() / 1e3;
    mesh.corners(PolygonId(polygon)).map(|at| at.to_array().map(rounded)).collect()
}

fn words(numbers: &[u32]) -> Vec<u8> {
    numbers.iter().flat_map(|number| number.to_le_bytes()).collect()
}

fn floats(numbers: &[f32]) -> Vec<u8> {
    numbers.iter().flat_map(|number| number.to_le_bytes()).collect()
}

fn with(bytes: &[u8], at: usize, patch: &[u8]) -> Vec<u8> {
    [&bytes[..at], patch, &bytes[at + patch.len()..]].concat()
}

/// A tile of one square, 2 wide, whose edges have these neighbours.
fn unity_tile(column: u32, neighbours: [u16; 4]) -> Vec<u8> {
    let (x0, x1) = (2.0 * column as f32, 2.0 * column as f32 + 2.0);
    let indices = [[0, 1, 2, 3].as_slice(), &[0; 2], &neighbours, &[0; 2]].concat();
    let data = [
        b"VAND".to_vec(),
        words(&[16, column, 0, 0, 1, 4, 0, 0, 0, 0]),
        vec![0; 28],
        floats(&[x0, 0., 0., x0, 0., 2., x1, 0., 2., x1, 0., 0.]),
        indices.into_iter().flat_map(u16::to_le_bytes).collect(),
        words(&[1 << column]),
        vec![4, column as u8, 0, 0],
    ];
    [words(&[data.concat().len() as u32]), data.concat()].concat()
}

/// Two tiles side by side and one apart, with a link to it, on a surface that is turned and moved.
pub(crate) fn unity_asset() -> Vec<u8> {
    // Depth, name, size, and whether it is an array. Built-in names are empty.
    let array = |depth| [(depth, "", -1, true), (depth + 1, "", 4, false)];
    let fields = [
        &[(0, "", -1, false), (1, "", -1, false)][..],
        &array(2),
        &[(3, "", 1, false), (1, "m_NavMeshTiles", -1, false)],
        &array(2),
        &[(3, "", -1, false), (4, "m_MeshData", -1, false)],
        &array(5),
        &[(6, "", 1, false), (1, "m_NavMeshBuildSettings", 4, false), (2, "agentClimb", 4, false)],
        &[(1, "m_OffMeshLinks", -1, false)],
        &array(2),
        &[(3, "", 32, false), (4, "m_Start", 12, false), (4, "m_End", 12, false)],
        &[(4, "m_Radius", 4, false), (4, "m_LinkType", 2, false), (4, "m_Area", 1, false)],
        &[
            (4, "m_LinkDirection", 1, false),
            (1, "m_Rotation", 16, false),
            (1, "m_Position", 12, false),
        ],
    ]
    .concat();
    let (mut tree, mut names) = (Vec::new(), Vec::new());
    for &(depth, name, size, is_array) in &fields {
        let offset = if name.is_empty() { 1 << 31 } else { names.len() as u32 };
        names.extend(name.bytes().chain([0]));
        tree.extend([1, 0, depth, is_array.into()]);
        tree.extend(words(&[0, offset, size as u32, 0, u32::from(is_array) << 14]));
    }
    let half = 0.5_f32.sqrt();
    let object = [
        [words(&[3]), b"Nav\0".to_vec(), words(&[3])].concat(),
        unity_tile(0, [0, 0, 0x8000, 0]),
        unity_tile(1, [0x8004, 0, 0, 0]),
        unity_tile(3, [0; 4]),
        [floats(&[0.4]), words(&[1]), floats(&[3.5, 0., 1., 6.5, 0., 1., 0.5]), vec![0, 0, 2, 0]]
            .concat(),
        floats(&[0., half, 0., half, 100., 5., 0.]),
    ]
    .concat();

    const DATA_START: usize = 1024;
    let mut file: Vec<u8> =
        [0, 0, 17, DATA_START as u32, 0].into_iter().flat_map(u32::to_be_bytes).collect();
    file.extend([&b"5.6\0"[..], &[0; 4], &[1], &words(&[1, 238]), &[0; 19]].concat());
    file.extend(
        [words(&[fields.len() as u32, names.len() as u32]), tree, names, words(&[1])].concat(),
    );
    file.resize(file.len().next_multiple_of(4), 0);
    file.extend(words(&[1, 0, 0, object.len() as u32, 0]));
    file.resize(DATA_START, 0);
    [file, object].concat()
}

#[test]
#[cfg_attr(not(real_data), ignore = "set NAVTRACE_DATA")]
fn real_files_have_the_polygons_area_pieces_and_links_that_other_parsers_find() {
    let open = |name: &str| {
        std::fs::read(format!("{}/{name}", std::env::var("NAVTRACE_DATA").unwrap())).unwrap()
    };
    let mut cases: Vec<Json> = serde_json::from_slice(&open("engines.json")).unwrap();
    cases.retain(|case| case["args"].as_array().unwrap().is_empty());
    assert_eq!(cases.len(), 15);
    for case in cases {
        let surface = surface(open(case["file"].as_str().unwrap()));
        let (mesh, saved) = (imported(&surface).0, surface.polygons.unwrap());
        let counts = [saved.floor().count(), mesh.piece_count(), saved.jumps().count()];
        assert_eq!(
            counts.map(Json::from),
            ["polygons", "pieces", "links"].map(|it| case[it].clone()),
            "{case}"
        );
        assert!((mesh.area() / case["area"].as_f64().unwrap() - 1.0).abs() < 1e-6, "{case}");
        assert!(saved.jumps().all(|jump| saved.is_joined(jump)), "{case}");
    }

    let [wide, narrow] = ["", "_32bit"]
        .map(|it| polygons(open(&format!("detour/dungeon_all_tiles_navmesh{it}.bin"))));
    assert!(wide.polygons.iter().zip(&narrow.polygons).all(|(a, b)| a.links == b.links));
    assert!(wide.polygons[0].reference > u32::MAX.into());
    let platforms = polygons(open("godot/navigation_moving_platforms.tscn")).bounds();
    assert_eq!([platforms.min.y, platforms.max.y], [-37.5, -6.5]);
}

#[test]
fn a_unity_surface_is_joined_in_its_own_axes_and_then_placed() {
    let surface = surface(unity_asset());
    let (floor, mesh) = (imported(&surface).0, surface.polygons.unwrap());
    assert_eq!((floor.piece_count(), floor.area().round()), (2, 12.0));
    // A quarter turn about y takes x to −z.
    assert_eq!(
        corners(&mesh, 0),
        [[100., 5., 0.], [102., 5., 0.], [102., 5., -2.], [100., 5., -2.]]
    );
    assert_eq!(corners(&mesh, 3), [[101., 5., -3.5], [101., 5., -6.5]]);
    assert_eq!(Vec::from_iter(mesh.polygons.iter().map(|it| it.area)), [0, 1, 3, 2]);
    assert_eq!(mesh.flood(PolygonId(0)), [true; 4]);
    assert_eq!(mesh.flood(PolygonId(2)), [false, false, true, false]);
}

#[test]
fn godot_regions_and_links_stand_where_their_ancestors_put_them() {
    let file = read(fixture("level.tscn")).unwrap();
    assert_eq!(file.notes, [Note::UnreadScenes(1)]);
    let mesh = polygons(fixture("level.tscn"));
    assert_eq!(corners(&mesh, 0), [[10., 0., 2.], [14., 0., 2.], [10., 0., 0.]]);
    assert_eq!(corners(&mesh, 2), [[18., 3., 0.], [18., 3., -4.], [16., 3., 0.]]);
    assert_eq!(corners(&mesh, 4), [[13.5, 0., 1.], [16.5, 3., -1.]]);
    assert!(mesh.is_joined(PolygonId(4)) && !mesh.is_two_way(PolygonId(4)));
    let areas = mesh.areas.iter().map(|area| (area.name.as_str(), area.travel_cost));
    assert_eq!(Vec::from_iter(areas), [("Hall", 1.0), ("Balcony", 2.5), ("Ladder", 1.0)]);

    let adrift = read(edited("level.tscn", "Vector3(6.5, 3, -1)", "Vector3(6.5, 9, -1)")).unwrap();
    assert!(adrift.notes.contains(&Note::LooseLinks(1)));
}

#[test]
fn a_godot_region_finds_its_resource_above_the_scene() {
    let scene = edited("level.tscn", "SubResource(\"NavigationMesh_a\")", "ExtResource(\"1_x\")");
    let resource = "[gd_resource type=\"NavigationMesh\" format=3]\n[resource]\n\
                    vertices = PackedVector3Array(0, 0, 0, 1, 0, 0, 0, 0, 1)\n\
                    polygons = [PackedInt32Array(0, 1, 2)]";
    let beside = |bytes: &'static [u8]| {
        read_map(scene.as_bytes(), &|name| {
            (name == "../../props/barrel.tscn").then(|| bytes.to_vec())
        })
    };
    assert!(beside(resource.as_bytes()).is_ok());
    let binary = beside(b"RSRC\0\0\0\0").unwrap_err().to_string();
    assert!(binary.contains("res://props/barrel.tscn") && binary.contains(".tres"), "{binary}");
    assert_eq!(refusal(&scene), (Some(18), Cause::MissingCompanion("barrel.tscn".into())));
}

#[test]
fn a_lone_detour_tile_opens_too() {
    let size = u32::from_le_bytes(COURTYARD[44..48].try_into().unwrap()) as usize;
    let (tile, set) = (polygons(&COURTYARD[48..48 + size]), polygons(COURTYARD));
    assert!(tile.floor().count() > 5 && tile.ids().all(|id| tile.outline(id) == set.outline(id)));
}

#[test]
fn an_unknown_version_is_refused_by_name() {
    let unity = unity_asset();
    let unity_tile = unity.windows(4).position(|it| it == b"VAND").unwrap();
    let cases = [
        (with(COURTYARD, 4, &words(&[0x8801])), "version 34817 of the Detour set"),
        (with(COURTYARD, 52, &words(&[8])), "version 8 of the Detour tile"),
        (with(&unity, 11, &[23]), "version 23 of the Unity asset"),
        (with(&unity, unity_tile + 4, &[17]), "version 17 of the Unity tile"),
        (edited("level.tscn", "format=3", "format=2").into(), "version 2 of the Godot text"),
        (b"RSRC\0\0\0\0\0\0\0\0".to_vec(), "end the name in .tres"),
        (b"RSCC\x02\0\0\0\0\x10\0\0".to_vec(), "end the name in .tres"),
    ];
    for (bytes, words) in cases {
        let error = read(bytes).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn damage_is_refused_with_its_place() {
    let first_polygon =
        148 + 12 * u32::from_le_bytes(COURTYARD[76..80].try_into().unwrap()) as usize;
    let damaged = |part: &str| (None, Cause::Damaged(part.into()));
    assert_eq!(refusal(with(COURTYARD, 76, &words(&[u32::MAX]))), damaged("tiles[0]"));
    assert_eq!(refusal(with(COURTYARD, 148, &floats(&[f32::NAN]))), damaged("tiles[0]"));
    assert_eq!(
        refusal(with(COURTYARD, first_polygon + 4, &[255; 2])),
        damaged("tiles[0].polys[0]")
    );
    assert_eq!(refusal(with(COURTYARD, 8, &words(&[5]))), damaged("numTiles"));
    for whole in [COURTYARD, &unity_asset()] {
        assert!((20..whole.len()).all(|length| refusal(&whole[..length]).1 == Cause::CutShort));
    }

    let godot = |from, to| refusal(edited("level.tscn", from, to));
    assert_eq!(
        godot("(0, 2, 1)", "(0, 2, 4)"),
        (Some(8), Cause::NoSuchVertex { index: 4, count: 4 })
    );
    assert_eq!(godot("2.5", "much"), (Some(25), Cause::NotANumber("much".into())));
    assert_eq!(godot("3, -1)", "3, -1"), (Some(32), Cause::CutShort));
    assert!(matches!(godot(", 0, 0, 2)", ", 0, 0)"), (Some(7), Cause::Expected { .. })));
}

#[test]
fn regions_heaped_on_one_another_are_refused_and_not_joined_for_ever() {
    let region = |nth: u32| {
        format!(
            "[node name=\"R{nth}\" type=\"NavigationRegion3D\" parent=\".\"]\n\
             transform = Transform3D(1, 0, 0, 0, 1, 0, 0, 0, 1, 0, {nth}, 0)\n\
             navigation_mesh = SubResource(\"NavigationMesh_a\")\n"
        )
    };
    let heap = fixture("level.tscn") + &String::from_iter((0..5000).map(region));
    assert_eq!(refusal(heap), (None, Cause::Heaped));
}
