//! One reader to a format.

mod axes;
mod engines;
mod gltf;
mod json;
mod moving_ai;
mod names;
mod obj;
mod packets;
mod parts;
mod points;
mod polyanya;
mod queries;
mod room;
mod table;
mod text;
mod tiled;

pub use engines::read_detour;
pub use packets::{is_packet_log, read_packets};
pub use queries::{Queries, Query, read_queries};
pub use text::decode as decode_text;

use self::json::Json;
use super::limits::safe_coordinate;
use super::{Cause, Doubt, Format, Limit, MapFile, Note, Offer, ReadError, ReadOptions, Up};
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
    read_map_as(bytes, companions, &ReadOptions::default()).1
}

/// [`read_map`] with `options`. What there is to choose is told even of a file that is refused.
pub fn read_map_as(
    bytes: &[u8],
    companions: &dyn Fn(&str) -> Option<Vec<u8>>,
    options: &ReadOptions,
) -> (Offer, Result<MapFile, ReadError>) {
    let (offer, notes) = Default::default();
    let mut context = Context { companions, options, offer, extra_bytes: 0, notes };
    let file = read_any(bytes, &mut context);
    (context.offer, file)
}

fn read_any(bytes: &[u8], context: &mut Context) -> Result<MapFile, ReadError> {
    check_start(bytes)?;
    let (format, map) = if bytes.starts_with(b"glTF") {
        (Format::Gltf, Map::Surface(gltf::read_binary(bytes, context)?))
    } else if let Some(read) = engines::read_binary(bytes, context) {
        read?
    } else {
        read_text(&text::decode(bytes), context)?
    };
    check_options(&map, context).map_err(Cause::from)?;
    let y_down = match format {
        Format::MovingAi | Format::Tiled | Format::Detour | Format::Godot => true,
        Format::Obj | Format::Gltf => context.options.up != Some(Up::Z),
        Format::Unity | Format::Polyanya | Format::Json | Format::Csv => false,
    };
    Ok(MapFile { map, format, y_down, notes: std::mem::take(&mut context.notes) })
}

/// An option that no reader has heeded must not pass for one that took effect.
fn check_options(map: &Map, Context { options, offer, .. }: &Context) -> Result<(), Doubt> {
    let has_heights = matches!(map, Map::Surface(Surface { heights: Some(_), .. }));
    let unheeded = [
        ("--up z", options.up == Some(Up::Z) && has_heights && !offer.has_axes),
        ("--only", !(options.only.is_empty() || offer.has_axes || offer.has_layers)),
        ("--blocked", !(options.blocked.is_empty() || offer.has_layers)),
    ];
    let first = unheeded.into_iter().find(|&(_, is_unheeded)| is_unheeded);
    first.map_or(Ok(()), |(option, _)| Err(Doubt::Inapplicable(option)))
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
        (Format::Obj, Map::Surface(obj::read(text, context)?))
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
    options: &'a ReadOptions,
    offer: Offer,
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
