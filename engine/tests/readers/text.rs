//! Tables, JSON, `.mesh`, queries and typed points, as people save them.

use navtrace_engine::formats::{Cause, Note, parse_places};
use navtrace_engine::map::{Map, Room};

use crate::{edited, fixture, imported, points, read, refusal, surface};

#[test]
fn a_point_set_reads_however_it_was_saved() {
    let utf16 = |unit: fn(u16) -> [u8; 2]| -> Vec<u8> {
        "\u{feff}x\ty\r\n1.5\t-2\r\n3\t4.25\r\n".encode_utf16().flat_map(unit).collect()
    };
    let files: [&[u8]; _] = [
        b"1.5,-2\n3,4.25",
        b"\xef\xbb\xbfX,Y\r\n1.5,-2\r\n\r\n3,4.25\r\n,\r\n",
        b"1.5 -2\r  3   4.25\r",
        b"1,5 -2\n3 4,25\n",
        b"sep=;\nx;y\n1,5;-2\n3;4,25\n",
        b"x,y\n\"1,5\",-2\n3,\"4,25\"\n",
        b"Survey 7\n\nid,y (m),x (m),note\n1,-2,1.5,\"a,\nb\"\n2,4.25,3,\n",
        b"pos_x, pos_z\nm, m\n1.5, -2\n3, 4.25\n",
        b"\xb0\xa1\xb7\xce,\xbc\xbc\xb7\xce\n1.5,-2\n3,4.25\n",
        b"# x y\n1.5e0 -2\n# 7 7\n3 4.25\n",
        b"id,x,y\n1,1.5,-2\n2,3,4.25\nTotal,4.5,2.25\n",
        b"lat,lon\n-2,1.5\n4.25,3\n",
        b"gate,1.5,-2\nwell,3,4.25\n",
        b"```csv\n1.5,\xe2\x88\x922\n3,4.25\n```\n",
        b"[[1.5, -2], [3, 4.25]]",
        br#"{"points": [{"x": 1.5, "y": -2}, {"Y": "4.25", "X": 3}]}"#,
        &utf16(u16::to_le_bytes),
        &utf16(u16::to_be_bytes),
    ];
    for file in files {
        let expected = Ok(Map::Points(points(&[[1.5, -2.], [3., 4.25]])));
        assert_eq!(read(file).map(|file| file.map), expected, "{}", file.escape_ascii());
    }
    let notes = read("Survey\nid;x;y\n1;2,5;3\n").unwrap().notes;
    let skipped = Note::SkippedLines { count: 1, first: 1 };
    assert_eq!(notes, [Note::DecimalCommas, skipped, Note::Columns(2, 3)]);
}

#[test]
fn doubt_and_damage_are_refused_on_their_line() {
    let expected = |example, found: &str| Cause::Expected { example, found: found.into() };
    let not_a_number = |word: &str| Cause::NotANumber(word.into());
    for (text, line, cause) in [
        ("1,2,3\n4,5,6", 1, Cause::AmbiguousColumns(3)),
        ("x,y\n1,2\n1,5,2,5", 3, Cause::ColumnCount { found: 4, expected: 2 }),
        ("x;y\n7;8\n1,234;2", 3, Cause::AmbiguousNumber("1,234".into())),
        ("1,5;2\n1.234;2", 2, Cause::AmbiguousNumber("1.234".into())),
        ("x,y\r\n\r\n1,2\r\n\r\n#N/A,4\r\n", 5, not_a_number("#N/A")),
        ("id,x\n1,2", 1, Cause::AmbiguousColumns(2)),
        ("\t2\n3\t4", 1, Cause::EmptyCell(1)),
        (&edited("objects.tmj", "1.5", "null"), 5, not_a_number("null")),
        ("1..5,2\n3,4", 1, not_a_number("1..5")),
        ("1,2\n3,NaN", 2, Cause::BadCoordinate("NaN".into())),
        ("[[1, 2],\n [1, 2, 3]]", 2, expected("[1.5, 2]", "[1, 2, 3]")),
        ("[[1, 2],\n [1, 2", 2, Cause::CutShort),
        (&edited("room.json", "obstacles", "obstacle"), 2, expected("obstacles", "obstacle")),
        (&edited("room.json", "-4.25", "null"), 3, not_a_number("null")),
        (&edited("two.mesh", "3 1 4 2", "3 1 5 2"), 10, Cause::NoSuchVertex { index: 5, count: 5 }),
        (
            &edited("three.mesh", "\n0 3 2", "\n1 3 2"),
            10,
            Cause::Unsupported("a wall of no thickness".into()),
        ),
        ("v 0 0 0\nv1 0 0\n", 2, expected("v 1.5 0 2", "v1 0 0")),
        ("v 0 0 0\nv 0 0\n", 2, expected("v 1.5 0 2", "v 0 0")),
        ("v 0 0 0\nf 1 1 0\n", 2, Cause::NoSuchVertex { index: 0, count: 1 }),
        ("v 0 0 0\nf 1 1\n", 2, Cause::TooFewCorners(2)),
        ("v 0 0 \x1b[2J\n", 1, not_a_number("\u{fffd}[2J")),
        ("height 1\nwidth 2\nmap\n..\n..\n", 5, Cause::RowCount { found: 2, expected: 1 }),
        ("height 1\nwidth 2\nmap\n.?\n", 4, Cause::UnknownTerrain { found: "?".into(), column: 2 }),
    ] {
        assert_eq!(refusal(text), (Some(line), cause), "{text}");
    }
    assert!(read(format!("v 0 0 {}", "x".repeat(9999))).unwrap_err().to_string().len() < 200);
}

#[test]
fn what_is_no_map_is_called_by_its_name() {
    for (text, cause) in [
        (" \n", Cause::Empty),
        ("Dear diary", Cause::UnknownFormat),
        ("{\"format\":\"navtrace\",\"version\":1}\n{\"type\":\"end\"}\n", Cause::TraceNotMap),
        (&fixture("queries.scen"), Cause::QueriesNotMap),
        ("Kaydara FBX Binary", Cause::OtherFormat("FBX")),
        ("v 0 0 0", Cause::NoFaces),
    ] {
        assert_eq!(refusal(text), (None, cause));
    }
}

#[test]
fn a_room_is_an_object_or_bare_rings() {
    let boundary = points(&[[0., 0.], [1200.5, 0.], [1200.5, 8.], [0., 8.]]);
    let room = Room { boundary, obstacles: vec![points(&[[2., 2.], [4., 2.], [3., -4.25]])] };
    let rings = serde_json::to_string(&[&room.boundary, &room.obstacles[0]]).unwrap();
    for text in [fixture("room.json"), rings] {
        assert_eq!(read(text).unwrap().map, Map::Room(room.clone()));
    }
}

#[test]
fn a_polyanya_mesh_leaves_out_blocked_faces() {
    for (name, area) in [("two.mesh", 12.0 + 3.75), ("three.mesh", 12.0)] {
        let (mesh, _) = imported(&surface(fixture(name)));
        assert_eq!((mesh.area(), mesh.piece_count(), mesh.heights()), (area, 1, None));
    }
}

#[test]
fn an_obj_may_continue_lines_colour_vertices_and_look_ahead() {
    let plain = surface("v 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 2 3");
    assert_eq!(surface("g C:\\\nv 0 0 0 1 1 1\nf 1 2 \\\n3\nv 1 0 0 1\nv 0 0 1\0"), plain);
}

#[test]
fn a_polyanya_mesh_with_a_wall_of_no_width_is_refused() {
    let squares = |corners: &str, left: &str, right: &str| {
        let corners: String = corners.split(',').map(|at| format!("{at} 0\n")).collect();
        read(format!("mesh\n2\n8 2\n{corners}4 {left}\n4 {right}\n"))
    };
    let (flush, shorter) = ("0 0,4 0,4 3,0 3,4 0,8 0,8 3,4 3", "0 0,4 0,4 3,0 3,4 1,8 1,8 2,4 2");
    assert!(squares(flush, "0 1 2 3 -1 -1 1 -1", "1 5 6 2 0 -1 -1 -1").is_ok());
    assert!(squares(flush, "0 1 2 3 -1 -1 1 -1", "4 5 6 7 0 -1 -1 -1").is_ok());
    assert!(squares(flush, "0 1 2 3 -1 -1 1 -1", "1 5 6 2 -1 -1 -1 -1").is_err());
    for (corners, right) in [(flush, "1 5 6 2"), (flush, "4 5 6 7"), (shorter, "4 5 6 7")] {
        let walls = "-1 -1 -1 -1";
        let error = squares(corners, &format!("0 1 2 3 {walls}"), &format!("{right} {walls}"));
        assert_eq!(
            error.unwrap_err().to_string().split(", ").next(),
            Some("line 13: it uses `a wall of no thickness`")
        );
    }
}

#[test]
fn places_are_found_in_what_a_programmer_pastes() {
    let numbers = |text| -> Vec<Vec<f64>> {
        parse_places(text).unwrap().into_iter().map(Vec::from).collect()
    };
    for text in ["1.5,-2", " 1.5 -2 ", "[1.5, -2]", "{\"y\": -2, \"x\": 1.5}"] {
        assert_eq!(numbers(text), [[1.5, -2.]], "{text}");
    }
    for text in [
        "1.5,0.3,120\n-2,0,7",
        "（１．５，0.3, 120）\n-2,0,7",
        "1.5,0.3,120; -2,0,7",
        "(1.50, 0.30, 120.00) -> (-2.00, 0.00, 7.00)",
        "[\n [\n 1.5,\n 0.3,\n 120\n ],\n [-2,0,7]]",
        "new Vector3(1.5f, 0.3f, 120f), new Vector3(-2, 0, 7)",
        "[12:30:01] corner[0]: (1.5, 0.3, 120)\nUnityEngine.Debug:Log (object)\n\
         Agent:Update () (at Assets/Agent.cs:12)\n[2026-01-02 12:30:01,250] 1: (-2, 0, 7)",
    ] {
        assert_eq!(numbers(text), [[1.5, 0.3, 120.], [-2., 0., 7.]], "{text}");
    }
    for bad in [
        "(1,5, 2)",
        "(1, 2, 3, 4)",
        "(1, x2)",
        "(NaN, 0, 0)",
        "(3, 4",
        "(3, 4\n(5, 6)",
        "(x2, 1, 3)",
    ] {
        assert_eq!(parse_places(&format!("(0, 0)\n{bad}")).unwrap_err().line, Some(2), "{bad}");
    }
}
