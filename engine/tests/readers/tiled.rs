//! Tiled maps.

use std::io::Write;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};
use navtrace_engine::formats::{Cause, Note, ReadOptions, read_map, read_map_as};
use navtrace_engine::geometry::{Bounds, Point, Ring, signed_area};
use navtrace_engine::map::{Grid, Map, Outline};

use crate::{edited, fixture, points, read, refusal};

const TILES: &str = "tiles.tmx";
const CSV_DATA: &str = "<data encoding=\"csv\">\n1,2,0,\n1,1,2147483650\n";

#[track_caller]
fn outline(text: &str) -> Outline {
    match read(text).unwrap().map {
        Map::Outline(outline) => outline,
        other => panic!("not an outline: {other:?}"),
    }
}

fn boxes(rings: &[Ring]) -> Vec<[f64; 4]> {
    let bounds = rings.iter().map(|ring| Bounds::around(ring.iter().copied()));
    bounds.map(|Bounds { min, max }| [min.x, min.y, max.x, max.y]).collect()
}

fn expected_grid() -> Map {
    let walkable = vec![true, false, true, true, true, false];
    Map::Grid(Grid { width: 3, cell_size: Point::new(16.0, 8.0), walkable })
}

fn with_packed_data(compression: &str, bytes: &[u8]) -> String {
    let data = STANDARD.encode(bytes);
    edited(
        TILES,
        CSV_DATA,
        &format!("<data encoding=\"base64\" compression=\"{compression}\">\n {data}\n"),
    )
}

fn zlib(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

#[test]
fn objects_are_turned_and_offset() {
    let file = read(fixture("objects.tmx")).unwrap();
    assert_eq!(read(fixture("objects.tmj")).unwrap(), file);
    assert_eq!(file.notes, [Note::ObstacleLayer("Collisions".into()), Note::SkippedShapes(1)]);
    let Outline { floors, obstacles } = outline(&fixture("objects.tmx"));
    assert_eq!(boxes(&floors), [[0., 0., 160., 128.]]);
    assert_eq!(obstacles[0], points(&[[31.5, 20.], [31.5, 50.], [21.5, 50.], [21.5, 20.]]));
    assert_eq!(obstacles[1], points(&[[61.5, 30.], [82., 30.], [61.5, 20.]]));
    assert_eq!(boxes(&obstacles[2..]), [[91.5, 60., 131.5, 80.], [11.5, 102., 27.5, 110.]]);
    assert!((signed_area(&obstacles[2]) / (200.0 * std::f64::consts::PI) - 1.0).abs() < 0.002);
}

#[test]
fn every_encoding_gives_the_same_grid() {
    let gids = [1, 2, 0, 1, 1, 0x8000_0002_u32];
    let bytes = gids.map(u32::to_le_bytes).concat();
    let mut gzip = GzEncoder::new(Vec::new(), Compression::fast());
    gzip.write_all(&bytes).unwrap();
    let elements = gids.map(|gid| format!("<tile gid=\"{gid}\"/>")).concat();
    for text in [
        fixture(TILES),
        with_packed_data("", &bytes),
        with_packed_data("zlib", &zlib(&bytes)),
        with_packed_data("gzip", &gzip.finish().unwrap()),
        edited(TILES, CSV_DATA, &format!("<data>{elements}")),
    ] {
        assert_eq!(read(text).unwrap().map, expected_grid());
    }
}

#[test]
fn a_collision_shape_flips_with_its_tile() {
    for (flips, expected) in [
        (0b000, [0., 0., 4., 2.]),
        (0b100, [12., 0., 16., 2.]),
        (0b010, [0., 6., 4., 8.]),
        (0b001, [0., -8., 2., -4.]),
    ] {
        let text = edited(TILES, "\n1,2,0", &format!("\n{},2,0", 3_u32 | flips << 29));
        let tiles = [[16., 0., 32., 8.], [32., 8., 48., 16.]];
        assert_eq!(boxes(&outline(&text).obstacles), [expected, tiles[0], tiles[1]]);
    }
}

#[test]
fn an_infinite_map_is_as_large_as_what_is_drawn() {
    let Outline { floors, obstacles } = outline(&fixture("infinite.tmj"));
    assert_eq!(boxes(&floors), [[-20., -40., 0., -20.]]);
    assert_eq!(boxes(&obstacles), [[-10., -40., 0., -30.]]);
}

#[test]
fn a_tileset_may_be_a_file_of_its_own() {
    let text = fixture(TILES);
    let tileset = &text[text.find("<tileset").unwrap()..text.find(" <layer").unwrap()];
    let map = text.replace(tileset, "<tileset firstgid=\"1\" source=\"../art/100%25.tsx\"/>\n");
    let supplied =
        read_map(map.as_bytes(), &|name| (name == "../art/100%25.tsx").then(|| tileset.into()));
    assert_eq!(supplied.unwrap().map, expected_grid());
    assert!(refusal(&map).1.to_string().contains("missing file `../art/100%25.tsx`"));
    let notes = read(map.replace("Ground", "Walls")).unwrap().notes;
    assert_eq!(notes.last(), Some(&Note::MissingTileset("../art/100%25.tsx".into())));
}

#[test]
fn refusals_name_the_line() {
    let unsupported = |what: &str| Cause::Unsupported(what.into());
    let bad_tile = edited(TILES, "1,1,2", "1,x,2");
    for (text, line, cause) in [
        (edited(TILES, "orthogonal", "hexagonal"), 2, unsupported("orientation=\"hexagonal\"")),
        (with_packed_data("lz4", b"1234"), 8, unsupported("compression=\"lz4\"")),
        (with_packed_data("zstd", b"1234"), 8, Cause::Damaged("data".into())),
        (with_packed_data("zlib", &zlib(&vec![0; 1 << 20])), 8, Cause::Damaged("data".into())),
        (edited(TILES, "1,1,", "1,"), 8, Cause::Damaged("data".into())),
        (bad_tile.replace('\n', "\r\n"), 10, Cause::NotAWholeNumber("x".into())),
        (bad_tile, 10, Cause::NotAWholeNumber("x".into())),
        (
            edited("objects.tmx", "id=\"2\"", "template=\"a.tx\""),
            6,
            Cause::MissingCompanion("a.tx".into()),
        ),
        (edited("objects.tmj", "20.5", "1e99"), 7, Cause::BadCoordinate("1e99".into())),
    ] {
        assert_eq!(refusal(text), (Some(line), cause));
    }
    let unmarked = refusal(edited("objects.tmx", "Collisions", "Things")).1.to_string();
    assert!(unmarked.contains("`--blocked`") && unmarked.contains("`Things`"), "{unmarked}");
}

/// A map of 4 by 4 cells of 32 by 16.
fn map_of(orientation: &str, content: &str) -> String {
    let size = r#"width="4" height="4" tilewidth="32" tileheight="16""#;
    format!(r#"<map orientation="{orientation}" {size}>{content}</map>"#)
}

/// A tileset of 32 by 32 whose one tile has a rectangle for its collision shape.
fn tileset(attributes: &str, children: &str, [x, y, width, height]: [u8; 4]) -> String {
    let shape = format!(r#"<object x="{x}" y="{y}" width="{width}" height="{height}"/>"#);
    format!(
        r#"<tileset firstgid="1" tilewidth="32" tileheight="32" {attributes}>{children}
        <tile id="0"><objectgroup>{shape}</objectgroup></tile></tileset>"#
    )
}

#[test]
fn a_tile_objects_shape_goes_where_its_image_does() {
    for (set, object, expected) in [
        ("", "", [50., 28., 58., 32.]),
        (r#"objectalignment="center""#, "", [34., 44., 42., 48.]),
        ("", r#"rotation="90""#, [78., 60., 82., 68.]),
        ("", r#"width="64" height="16""#, [50., 44., 66., 46.]),
        (r#"fillmode="preserve-aspect-fit""#, r#"width="64" height="16""#, [74., 44., 78., 46.]),
    ] {
        let layer =
            format!(r#"<objectgroup><object gid="1" x="50" y="60" {object}/></objectgroup>"#);
        let text = map_of("orthogonal", &(tileset(set, "", [0, 0, 8, 4]) + &layer));
        assert_eq!(boxes(&outline(&text).obstacles), [expected], "{set} {object}");
    }
}

#[test]
fn on_an_isometric_map_a_tiles_own_diamond_is_its_cell() {
    let grid = r#"<grid orientation="isometric" width="32" height="16"/>"#;
    let set = tileset("", grid, [0, 0, 16, 16]);
    let cells = |offset| {
        format!(
            r#"<layer width="4" height="4" {offset}><data>0,0,0,0,0,0,1{}</data></layer>"#,
            ",0".repeat(9)
        )
    };
    for (layer, expected) in [
        (cells(""), [32., 16., 48., 32.]),
        (cells(r#"offsetx="16" offsety="8""#), [48., 16., 64., 32.]),
        (
            r#"<objectgroup><object gid="1" x="48" y="32"/></objectgroup>"#.into(),
            [32., 16., 48., 32.],
        ),
    ] {
        let Outline { floors, obstacles } = outline(&map_of("isometric", &(set.clone() + &layer)));
        assert_eq!((boxes(&floors), boxes(&obstacles)), (vec![[0., 0., 64., 64.]], vec![expected]));
        assert_eq!(signed_area(&obstacles[0]).abs(), 256.0);
    }
}

#[test]
fn a_template_may_be_json_and_have_a_tileset_of_its_own() {
    let layer = r#"<objectgroup><object template="props/tree.tj" x="50" y="60"/></objectgroup>"#;
    let template = r#"{"type":"template","tileset":{"firstgid":7,"source":"trees.tsx"},
        "object":{"gid":7,"width":64,"height":64}}"#;
    let file = read_map(map_of("orthogonal", layer).as_bytes(), &|name| match name {
        "props/tree.tj" => Some(template.into()),
        "props/trees.tsx" => Some(tileset("", "", [0, 0, 8, 4]).into()),
        _ => None,
    });
    let Map::Outline(outline) = file.unwrap().map else { panic!("not an outline") };
    assert_eq!(boxes(&outline.obstacles), [[50., -4., 66., 4.]]);

    let marked = map_of("orthogonal", &format!(r#"{layer}<objectgroup name="walls"/>"#));
    assert_eq!(read(marked).unwrap().notes, [Note::MissingTemplate("props/tree.tj".into())]);
}

#[test]
fn chosen_layers_keep_a_grid_a_grid_and_keep_the_marked_walls() {
    let layer = |name: &str, row: &str| {
        format!(
            r#"<layer name="{name}" width="4" height="4"><data>{row}{}</data></layer>"#,
            ",0".repeat(12)
        )
    };
    let group = format!(r#"<group name="G">{}</group>"#, layer("B", "0,1,0,0"));
    let text =
        map_of("orthogonal", &(layer("A", "1,1,1,1") + &group + &layer("collision", "0,0,0,1")));
    let options =
        ReadOptions { only: vec!["A".into()], blocked: vec!["G".into()], ..Default::default() };
    let (offer, file) = read_map_as(text.as_bytes(), &|_| None, &options);
    assert_eq!(offer.names, ["A", "G", "B", "collision"]);
    let Map::Grid(grid) = file.unwrap().map else { panic!("not a grid") };
    assert_eq!(grid.walkable, Vec::from_iter((0..16).map(|cell| cell == 0 || cell == 2)));
}
