//! Reads a trace from JSON Lines, whoever wrote it.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value as Json;

use super::field::pack_bytes;
use super::store::UNREAD;
use super::{
    Event, EventType, Events, FORMAT, Family, Field, FieldType, Origin, Packed, Role, RoughPoint,
    Scenario, Stranger, Trace, TraceEvent, VERSION, World,
};
use crate::geometry::Point;

/// The largest trace file that is read.
pub const MAX_TRACE_BYTES: usize = 1 << 30;

/// Why a trace could not be read.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct TraceError {
    /// Where, counted from 1.
    pub line: usize,
    /// What is wrong there.
    pub cause: TraceCause,
}

/// What is wrong with a line of a trace.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[allow(missing_docs)]
pub enum TraceCause {
    #[error(r#"a trace starts with {{"format":"navtrace","version":1,"lesson":…}}"#)]
    NoHeader,
    #[error("the trace has format version {0}, and this release reads up to {VERSION}")]
    Newer(u64),
    #[error("there is no lesson {0:?} in this release")]
    UnknownLesson(String),
    #[error("the file is over the limit of {} MB", MAX_TRACE_BYTES >> 20)]
    TooLarge,
    #[error("this is not the JSON that a trace has here: {0}")]
    Json(String),
    #[error(r#"an event is a JSON object with a "type""#)]
    NoType,
    #[error("{field:?} of {event} should be {}", expected.example())]
    Field { event: &'static str, field: &'static str, expected: FieldType },
    #[error("the mesh names vertex {0}, which it does not have")]
    NoSuchVertex(u32),
    #[error("there is more after the event \"end\"")]
    AfterEnd,
}

impl FieldType {
    /// A value of this type, as JSON has it.
    pub fn example(self) -> String {
        match self {
            Self::Flag => "true | false".into(),
            Self::Count | Self::BigCount | Self::Id(_) => "0, 1, 2…".into(),
            Self::Number => r#"1.5 | "NaN" | "inf" | "-inf""#.into(),
            Self::Point | Self::RoughPoint => "[x, y]".into(),
            Self::Edge => "[0, 1]".into(),
            Self::Triangle => "[0, 1, 2]".into(),
            Self::Word(words) => format!("\"{}\"", words.join("\" | \"")),
            Self::Text => r#""…""#.into(),
            Self::Optional(inner) => format!("{} | null", inner.example()),
            Self::List(item) => format!("[{}, …]", item.example()),
            Self::Object(fields) => {
                let names: Vec<_> = fields.iter().map(|field| field.name).collect();
                format!("{{{}}}", names.join(", "))
            }
        }
    }
}

/// Every type of event in `families`, and the trace's own.
pub fn event_types(families: &[Family]) -> impl Iterator<Item = &'static EventType> + '_ {
    families.iter().flat_map(|family| family()).chain(TraceEvent::types())
}

impl Trace {
    /// Reads a trace. `families` gives the events that a lesson's traces may hold.
    ///
    /// A trace that stops early opens as far as it goes. An event may leave out any field, and an
    /// event of an unknown type is kept as text. Every name that is not known is noted.
    pub fn read(
        text: &str,
        families: &dyn Fn(&str) -> Option<&'static [Family]>,
    ) -> Result<Self, TraceError> {
        let at = |line| move |cause| TraceError { line, cause };
        if text.len() > MAX_TRACE_BYTES {
            return Err(at(1)(TraceCause::TooLarge));
        }
        let lines = text.lines().map(str::trim).zip(1..);
        let mut lines = lines.filter(|(line, _)| !line.is_empty()).peekable();

        let (header, number) = lines.next().unwrap_or(("", 1));
        let (scenario, world) = read_header(header).map_err(at(number))?;
        let families = families(&scenario.lesson)
            .ok_or_else(|| at(number)(TraceCause::UnknownLesson(shorten(&scenario.lesson))))?;
        let types: Vec<_> = event_types(families).collect();

        let mut trace = Self::new(scenario, world, Events::default());
        note_header_keys(header, number, &mut trace.origin);
        while let Some((line, number)) = lines.next() {
            if !trace.is_cut_short() {
                return Err(at(number)(TraceCause::AfterEnd));
            }
            match serde_json::from_str(line) {
                Ok(json) => {
                    read_event(&json, (line, number), &types, &mut trace).map_err(at(number))?;
                }
                // The writer was stopped in the middle of its last line.
                Err(error) if error.is_eof() && lines.peek().is_none() => break,
                Err(error) => return Err(at(number)(json_cause(&error))),
            }
        }
        Ok(trace)
    }
}

fn read_header(line: &str) -> Result<(Scenario, World), TraceCause> {
    #[derive(Deserialize)]
    struct Stamp {
        format: String,
        version: f64,
    }

    match serde_json::from_str(line) {
        Ok(Stamp { format, version }) if format == FORMAT && version > VERSION as f64 => {
            return Err(TraceCause::Newer(version.ceil() as u64));
        }
        Ok(Stamp { format, version: 1.0.. }) if format == FORMAT => {}
        Err(error) if !error.is_data() && line.contains(FORMAT) => return Err(json_cause(&error)),
        _ => return Err(TraceCause::NoHeader),
    }
    // Reading the line twice is far lighter than `flatten`, which buffers a whole mesh.
    let scenario = serde_json::from_str(line).map_err(|error| json_cause(&error))?;
    let world: World = serde_json::from_str(line).map_err(|error| json_cause(&error))?;
    if let Some(mesh) = &world.mesh {
        let mut corners = mesh.triangles.iter().flatten();
        if let Some(&vertex) = corners.find(|&&vertex| vertex as usize >= mesh.vertices.len()) {
            return Err(TraceCause::NoSuchVertex(vertex));
        }
    }
    Ok((scenario, world))
}

fn note_header_keys(header: &str, line: usize, origin: &mut Origin) {
    let known = ["format", "version"].iter().chain(&Scenario::KEYS).chain(&World::KEYS).copied();
    let keys: BTreeMap<String, IgnoredAny> = serde_json::from_str(header).unwrap_or_default();
    for key in keys.keys().filter(|key| known.clone().all(|known| known != *key)) {
        origin.meet(Stranger::new(shorten(key), Role::Header, line, known.clone()));
    }
}

fn read_event(
    json: &Json,
    (text, line): (&str, usize),
    types: &[&'static EventType],
    Trace { events, origin, .. }: &mut Trace,
) -> Result<(), TraceCause> {
    let name = json.get("type").and_then(Json::as_str).ok_or(TraceCause::NoType)?;
    let Some(&kind) = types.iter().find(|kind| kind.name == name) else {
        let known = types.iter().filter(|kind| !kind.is_note()).map(|kind| kind.name);
        origin.meet(Stranger::new(shorten(name), Role::Type, line, known));
        events.push(&TraceEvent::Unknown { name: shorten(name), line: text.to_owned() });
        return Ok(());
    };

    let mut values: Vec<_> = kind.fields.iter().map(|field| json.get(field.name)).collect();
    let has_known_field = values.iter().any(Option::is_some);
    let is_known = |key: &str| key == "type" || kind.fields.iter().any(|field| field.name == key);
    let mut is_unread = false;
    for (key, value) in json.as_object().into_iter().flatten().filter(|(key, _)| !is_known(key)) {
        is_unread = !has_known_field && !kind.fields.is_empty();
        let lacking = kind.fields.iter().zip(&values).filter(|(_, value)| value.is_none());
        let role = Role::Field(kind.name.to_owned());
        let mut stranger =
            Stranger::new(shorten(key), role, line, lacking.map(|(field, _)| field.name));
        // A wrong value must not get by for being misspelt.
        let meant = kind.fields.iter().position(|field| {
            has_known_field
                && stranger.is_slip_of(field.name)
                && pack_json(field.kind, value, &mut Vec::new()).is_some()
        });
        if let Some(position) = meant {
            (values[position], stranger.is_taken_for_it) = (Some(value), true);
        }
        origin.meet(stranger);
    }

    let given = values.iter().zip(0..).map(|(value, bit)| u16::from(value.is_some()) << bit).sum();
    events.begin(kind, if is_unread { UNREAD } else { given });
    for (field, value) in kind.fields.iter().zip(values) {
        match value {
            None => pack_missing(field.kind, &mut events.payload),
            Some(value) => {
                pack_json(field.kind, value, &mut events.payload).ok_or(TraceCause::Field {
                    event: kind.name,
                    field: field.name,
                    expected: field.kind,
                })?;
            }
        }
    }
    Ok(())
}

fn pack_json(kind: FieldType, json: &Json, out: &mut Vec<u8>) -> Option<()> {
    const VERTEX: FieldType = FieldType::Id("vertex");
    let mut pack_exactly = |count: usize, item: FieldType| {
        let items = json.as_array().filter(|items| items.len() == count)?;
        items.iter().try_for_each(|value| pack_json(item, value, out))
    };
    // Many languages print a whole number as 3.0.
    let whole = || json.as_f64().filter(|number| number.fract() == 0.0).map(|n| n as i64);
    match kind {
        FieldType::Point => pack_exactly(2, FieldType::Number)?,
        FieldType::RoughPoint => {
            let mut exact = Vec::new();
            pack_json(FieldType::Point, json, &mut exact)?;
            RoughPoint(Field::unpack(&mut Packed(&exact))).pack(out);
        }
        FieldType::Edge => pack_exactly(2, VERTEX)?,
        FieldType::Triangle => pack_exactly(3, VERTEX)?,
        FieldType::Flag => json.as_bool()?.pack(out),
        FieldType::Count => u32::try_from(whole()?).ok()?.pack(out),
        FieldType::BigCount => u64::try_from(whole()?).ok()?.pack(out),
        FieldType::Id(_) => i32::try_from(whole()?).ok()?.cast_unsigned().pack(out),
        FieldType::Number => match json.as_str() {
            Some(word @ ("NaN" | "inf" | "-inf")) => word.parse::<f64>().ok()?.pack(out),
            _ => json.as_f64()?.pack(out),
        },
        FieldType::Word(words) => out.push(words.iter().position(|word| json == word)? as u8),
        FieldType::Text => pack_bytes(json.as_str()?.as_bytes(), out),
        FieldType::Optional(&inner) => {
            (!json.is_null()).pack(out);
            if !json.is_null() {
                pack_json(inner, json, out)?;
            }
        }
        FieldType::List(&item) => {
            let items = json.as_array()?;
            (items.len() as u32).pack(out);
            items.iter().try_for_each(|value| pack_json(item, value, out))?;
        }
        FieldType::Object(fields) => {
            fields
                .iter()
                .try_for_each(|field| pack_json(field.kind, json.get(field.name)?, out))?;
        }
    }
    Some(())
}

/// Fills the place of a field that was not given with a value that draws as nothing.
fn pack_missing(kind: FieldType, out: &mut Vec<u8>) {
    const NOTHING: u32 = i32::MAX.cast_unsigned();
    match kind {
        FieldType::Flag | FieldType::Word(_) | FieldType::Optional(_) => out.push(0),
        FieldType::Count | FieldType::Text | FieldType::List(_) => 0u32.pack(out),
        FieldType::BigCount => 0u64.pack(out),
        FieldType::Number => f64::NAN.pack(out),
        FieldType::Point => (0..2).for_each(|_| f64::NAN.pack(out)),
        FieldType::RoughPoint => RoughPoint(Point::UNKNOWN).pack(out),
        FieldType::Id(_) => NOTHING.pack(out),
        FieldType::Edge => (0..2).for_each(|_| NOTHING.pack(out)),
        FieldType::Triangle => (0..3).for_each(|_| NOTHING.pack(out)),
        FieldType::Object(fields) => fields.iter().for_each(|field| pack_missing(field.kind, out)),
    }
}

fn json_cause(error: &serde_json::Error) -> TraceCause {
    // Each line is parsed alone, so serde's own line number is always 1.
    TraceCause::Json(shorten(&error.to_string().replace("at line 1 column", "at column")))
}

/// A file's own text, made fit to quote in a message.
fn shorten(text: &str) -> String {
    text.chars().filter(|letter| !letter.is_control()).take(120).collect()
}
