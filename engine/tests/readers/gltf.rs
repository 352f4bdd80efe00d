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

#[test]
fn an_integer_may_be_written_as_any_number() {
    let text = edited(SCENE, r#""count": 6"#, r#""name": "\\\"4.0", "count": 0.6e1"#);
    assert_eq!(surface(text.replace("[1, 2]", "[1.0, 2E0]")), surface(fixture(SCENE)));
    assert!(matches!(refusal(edited(SCENE, "[1, 2]", "[1.5, 2]")).1, Cause::Syntax { .. }));
}

#[test]
fn a_hidden_node_is_left_out_unless_all_is_hidden() {
    let mut scene: serde_json::Value = fixture(SCENE).parse().unwrap();
    for (node, faces) in [(1, 2), (0, 4)] {
        scene["nodes"][node]["extensions"]["KHR_node_visibility"]["visible"] = false.into();
        assert_eq!(surface(scene.to_string()).face_sizes.len(), faces);
    }
}

#[test]
fn each_copy_of_an_instanced_mesh_is_scaled_turned_and_moved() {
    use base64::Engine;
    let (half, triangle) = (0.5_f32.sqrt(), [0., 0., 0., 0., 0., 1., 2., 0., 0.]);
    let [moves, scales] = [[0., 0., 0., 10., 0., 0.], [1., 1., 1., 3., 1., 1.]];
    let numbers = [&triangle[..], &moves, &scales, &[0., 0., 0., 1., 0., half, 0., half]].concat();
    let bytes = Vec::from_iter(numbers.into_iter().flat_map(f32::to_le_bytes));
    let accessor = |first: usize, count: usize, shape: &str| serde_json::json!({"bufferView": 0, "byteOffset": 4 * first, "componentType": 5126, "count": count, "type": shape});
    let data = base64::engine::general_purpose::STANDARD.encode(&bytes);
    let copies = serde_json::json!({"attributes": {"TRANSLATION": 1, "SCALE": 2, "ROTATION": 3}});
    let mut scene = serde_json::json!({
        "asset": {"version": "2.0"},
        "nodes": [{"mesh": 0, "scale": [2, 2, 2], "extensions": {"EXT_mesh_gpu_instancing": copies}}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "accessors": [accessor(0, 3, "VEC3"), accessor(9, 2, "VEC3"), accessor(15, 2, "VEC3"), accessor(21, 2, "VEC4")],
        "bufferViews": [{"buffer": 0, "byteLength": bytes.len()}],
        "buffers": [{"byteLength": bytes.len(), "uri": format!("data:;base64,{data}")}],
    });
    let placed = surface(scene.to_string()).vertices.into_iter();
    let placed = Vec::from_iter(placed.map(|at| [at.x, at.y].map(|it| it.round() as i32)));
    assert_eq!(placed, [[0, 0], [0, 2], [4, 0], [20, 0], [22, 0], [20, -12]]);

    scene["accessors"][2]["count"] = 1.into();
    assert_eq!(refusal(scene.to_string()).1, Cause::Damaged("accessors[2]".into()));
}
