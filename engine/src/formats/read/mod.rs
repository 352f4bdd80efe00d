//! One reader to a format.

mod engines;
mod gltf;
mod json;
mod moving_ai;
mod obj;
mod packets;
mod points;
mod polyanya;
mod queries;
mod room;
mod table;
mod text;
mod tiled;

pub use packets::{is_packet_log, read_packets};
pub use queries::{Query, read_queries};
pub use text::decode as decode_text;

use self::json::Json;
use super::limits::safe_coordinate;
use super::{Cause, Format, Limit, MapFile, Note, ReadError};
use crate::map::{Map, Surface};

/// How files start that people may take for maps.
const OTHER_FORMATS: [(&[u8], &str); 17] = [
    (b"Kaydara FBX", "FBX"),
    (b"; FBX", "FBX"),
    (b"BLENDER", "Blender"),
    (b"ply\n", "PLY"),
    (b"ply\r", "PLY"),
    (b"solid ", "STL"),
    (b"%YAML", "Unity YAML"),
    (b"TEST\x01\0", "Detour tile cache"),
    (b"MSET\0", "big-endian Detour"),
    (b"PK\x03\x04", "ZIP or XLSX"),
    (b"\xd0\xcf\x11\xe0", "XLS"),
    (b"\x1f\x8b", "gzip"),
    (b"\x89PNG", "PNG"),
    (b"\xff\xd8\xff", "JPEG"),
    (b"%PDF", "PDF"),
    (b"{\\rtf", "RTF"),
    (b"version https://git-lfs", "Git LFS pointer"),
];

/// Reads a map of any known format, which it tells from the content.
///
/// `companions` fetches a file that the map names, such as a glTF's buffer or a Tiled tileset. The
/// name is as the map gives it, relative to the map, and is no more to be trusted than the map.
pub fn read_map(
    bytes: &[u8],
    companions: &dyn Fn(&str) -> Option<Vec<u8>>,
) -> Result<MapFile, ReadError> {
    check_start(bytes)?;
    let mut context = Context { companions, extra_bytes: 0, notes: Vec::new() };
    let (format, map) = if bytes.starts_with(b"glTF") {
        (Format::Gltf, Map::Surface(gltf::read_binary(bytes, &mut context)?))
    } else if let Some(read) = engines::read_binary(bytes, &mut context) {
        read?
    } else {
        read_text(&text::decode(bytes), &mut context)?
    };
    let y_down = matches!(format, Format::MovingAi | Format::Tiled)
        || matches!((format, &map), (Format::Godot, Map::Surface(Surface { heights: None, .. })));
    Ok(MapFile { map, format, y_down, notes: context.notes })
}

fn check_start(bytes: &[u8]) -> Result<(), Cause> {
    Limit::Bytes.check(bytes.len())?;
    let other = OTHER_FORMATS.iter().find(|(start, _)| bytes.starts_with(start));
    other.map_or(Ok(()), |(_, name)| Err(Cause::OtherFormat(name)))
}

fn read_text(text: &str, context: &mut Context) -> Result<(Format, Map), ReadError> {
    let mut rows = text::lines(text).map(|(_, row)| row).filter(|row| !row.starts_with(['#', '/']));
    let first = rows.next().ok_or(Cause::Empty)?;
    let starts = |row: &str, word: &str| {
        row.split_whitespace().next().is_some_and(|start| start.eq_ignore_ascii_case(word))
    };
    let is_obj = |row| {
        starts(row, "mtllib")
            || ((starts(row, "v") || starts(row, "f")) && row.split_whitespace().nth(3).is_some())
    };
    Ok(if engines::is_godot(first) {
        (Format::Godot, engines::read_godot(text, context)?)
    } else if first.starts_with(['{', '[']) {
        read_json(text, first, context)?
    } else if first.starts_with('<') {
        (Format::Tiled, tiled::read_xml(text, context)?)
    } else if moving_ai::is_header(first) && rows.clone().next().is_none_or(moving_ai::is_header) {
        (Format::MovingAi, Map::Grid(moving_ai::read(text)?))
    } else if starts(first, "mesh") && first.split_whitespace().skip(1).all(table::is_number) {
        (Format::Polyanya, Map::Surface(polyanya::read(text)?))
    } else if queries::is_scenario(text) {
        return Err(Cause::QueriesNotMap.into());
    } else if is_obj(first) || rows.any(is_obj) {
        (Format::Obj, Map::Surface(obj::read(text, &mut context.notes)?))
    } else {
        (Format::Csv, Map::Points(points::read(text, &mut context.notes)?))
    })
}

fn read_json(text: &str, first: &str, context: &mut Context) -> Result<(Format, Map), ReadError> {
    let says_trace = |after: &str| after.trim_start_matches([' ', ':']).starts_with("\"navtrace\"");
    if first.split("\"format\"").skip(1).any(says_trace) {
        return Err(Cause::TraceNotMap.into());
    }
    let json = Json::parse(text)?;
    if !json.is_object() {
        return Ok((Format::Json, room::read_array(json, &mut context.notes)?));
    }
    let fields = json.fields()?;
    Ok(if fields.get("asset")?.is_some() {
        (Format::Gltf, Map::Surface(gltf::read(text, None, context)?))
    } else if fields.get("tilewidth")?.is_some() {
        (Format::Tiled, tiled::read_json(json, context)?)
    } else {
        (Format::Json, room::read_object(&fields, &mut context.notes)?)
    })
}

/// What a reader has besides its own file.
struct Context<'a> {
    companions: &'a dyn Fn(&str) -> Option<Vec<u8>>,
    extra_bytes: usize,
    notes: Vec<Note>,
}

impl Context<'_> {
    fn companion(&mut self, name: &str) -> Result<Vec<u8>, Cause> {
        let bytes = (self.companions)(name).ok_or_else(|| Cause::MissingCompanion(name.into()))?;
        self.spend(bytes.len())?;
        Ok(bytes)
    }

    /// Counts data that is fetched or unpacked, so that a small file cannot ask for endless work.
    fn spend(&mut self, bytes: usize) -> Result<(), Cause> {
        self.extra_bytes = Limit::Bytes.check(self.extra_bytes.saturating_add(bytes))?;
        Ok(())
    }
}

/// A coordinate that the file does not spell out, if it is within the limits.
fn computed(value: f64) -> Result<f64, Cause> {
    safe_coordinate(value).ok_or_else(|| Cause::BadCoordinate(format!("{value:e}").as_str().into()))
}

/// Ends the face whose corners were pushed last, within the limits.
fn close_face(surface: &mut Surface, size: usize) -> Result<(), Cause> {
    if Limit::FaceCorners.check(size)? < 3 {
        return Err(Cause::TooFewCorners(size));
    }
    surface.face_sizes.push(size as u32);
    Limit::Triangles.check(surface.corners.len() - 2 * surface.face_sizes.len())?;
    Ok(())
}
