//! glTF and GLB.

use navtrace_engine::formats::{Cause, read_map};
use navtrace_engine::map::Map;

use crate::{edited, fixture, imported, refusal, surface};

const SCENE: &str = "scene.gltf";

/// The scene's JSON with `uri` in place of its data, and that data.
fn split(uri: &str) -> (String, Vec<u8>) {
    use base64::Engine;
    let text = fixture(SCENE);
    let (json, rest) =
        text.split_once(r#", "uri": "data:application/octet-stream;base64,"#).unwrap();
    let data = base64::engine::general_purpose::STANDARD.decode(rest.split('"').next().unwrap());
    (format!("{json}{uri}}}]}}"), data.unwrap())
}

pub(crate) fn glb() -> Vec<u8> {
    let (json, data) = split("");
    let json = format!("{json:width$}", width = json.len().next_multiple_of(4));
    let size = |size: usize| (size as u32).to_le_bytes();
    let head = [*b"glTF", size(2), size(28 + json.len() + data.len()), size(json.len()), *b"JSON"];
    [head.as_flattened(), json.as_bytes(), &size(data.len()), b"BIN\0", &data].concat()
}

#[test]
fn nodes_place_their_meshes() {
    // A 2 by 1 rectangle: once stretched and turned from x to −z, and once mirrored.
    let expected =
        [[100, 0], [101, 0], [100, -6], [101, -6], [110, 0], [110, 1], [108, 0], [108, 1]];
    let surface = surface(fixture(SCENE));
    assert_eq!(surface.heights, Some(vec![5.0; 8]));
    for (vertex, expected) in surface.vertices.iter().zip(expected) {
        assert!(vertex.distance(expected.map(f64::from).into()) < 1e-9, "{vertex:?}");
    }
    let (mesh, repairs) = imported(&surface);
    assert!((mesh.area() - 8.0).abs() < 1e-9);
    assert_eq!(repairs, []);
}

#[test]
fn the_buffer_may_be_inline_in_a_glb_or_beside_the_file() {
    let inline = surface(fixture(SCENE));
    assert_eq!(surface(glb()), inline);
    let (json, data) = split(r#", "uri": "nav%20mesh.bin""#);
    let beside = read_map(json.as_bytes(), &|name| (name == "nav mesh.bin").then(|| data.clone()));
    assert_eq!(beside.unwrap().map, Map::Surface(inline));
    assert_eq!(refusal(json).1, Cause::MissingCompanion("nav mesh.bin".into()));
}

#[test]
fn strips_and_fans_need_no_indices() {
    for (mode, corners) in [(5, [0, 1, 2, 1, 3, 2]), (6, [0, 1, 2, 0, 2, 3])] {
        let text = edited(SCENE, r#""indices": 1, "mode": 4"#, &format!(r#""mode": {mode}"#));
        assert_eq!(surface(text).corners[..6], corners);
    }
}

#[test]
fn damage_and_compression_are_named() {
    let damaged = |part: &str| Cause::Damaged(part.into());
    for (from, to, cause) in [
        (r#""children": [1, 2]"#, r#""children": [1, 0]"#, damaged("nodes[0]")),
        (r#""POSITION": 0"#, r#""POSITION": 7"#, damaged("accessors[7]")),
        (r#""count": 6"#, r#""count": 9"#, damaged("bufferViews[1]")),
        (r#""mode": 4"#, r#""mode": 1"#, Cause::NoFaces),
        (r#""2.0""#, r#""1.0""#, Cause::Unsupported("glTF 1.0".into())),
        ("[100, 5, 0]", "[100, 5e20, 0]", Cause::BadCoordinate("5e20".into())),
    ] {
        assert_eq!(refusal(edited(SCENE, from, to)).1, cause);
    }
    for name in ["KHR_draco_mesh_compression", "EXT_meshopt_compression"] {
        let text = edited(SCENE, "{", &format!(r#"{{"extensionsRequired": ["{name}"],"#));
        assert_eq!(refusal(text).1, Cause::Unsupported(name.into()));
    }
    assert_eq!(refusal(&glb()[..100]), (None, Cause::CutShort));
    assert_eq!(refusal(b"glTF\x02\0\0\0\x04\0\0\0").1, damaged("GLB"));
}
