//! Tiled maps.

use std::io::Write;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};
use navtrace_engine::formats::{Cause, Note, read_map};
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
    assert_eq!(refusal(&map).1, Cause::MissingCompanion("../art/100%25.tsx".into()));
    let notes = read(map.replace("Ground", "Walls")).unwrap().notes;
    assert_eq!(notes.last(), Some(&Note::MissingTileset("../art/100%25.tsx".into())));
}

#[test]
fn refusals_name_the_line() {
    let unsupported = |what: &str| Cause::Unsupported(what.into());
    let bad_tile = edited(TILES, "1,1,2", "1,x,2");
    for (text, line, cause) in [
        (edited(TILES, "orthogonal", "isometric"), 2, unsupported("orientation=\"isometric\"")),
        (with_packed_data("zstd", b"1234"), 8, unsupported("compression=\"zstd\"")),
        (with_packed_data("zlib", &zlib(&vec![0; 1 << 20])), 8, Cause::Damaged("data".into())),
        (edited(TILES, "1,1,", "1,"), 8, Cause::Damaged("data".into())),
        (bad_tile.replace('\n', "\r\n"), 10, Cause::NotAWholeNumber("x".into())),
        (bad_tile, 10, Cause::NotAWholeNumber("x".into())),
        (
            edited("objects.tmx", "id=\"2\"", "template=\"a.tx\""),
            6,
            unsupported("template=\"a.tx\""),
        ),
        (edited("objects.tmj", "20.5", "1e99"), 7, Cause::BadCoordinate("1e99".into())),
    ] {
        assert_eq!(refusal(text), (Some(line), cause));
    }
    assert_eq!(refusal(edited("objects.tmx", "Collisions", "Things")).1, Cause::NothingMarked);
}
