//! Writes a trace as JSON Lines.

use std::io::{self, Write};

use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::value::RawValue;

use crate::{FORMAT, Record, Scenario, Trace, TraceEvent, VERSION, Value, VertexId, WorldData};

/// The first line of a file.
#[derive(serde::Serialize)]
pub(crate) struct Header<'a, W> {
    format: &'static str,
    version: u64,
    #[serde(flatten)]
    scenario: &'a Scenario,
    #[serde(flatten)]
    world: &'a W,
}

impl<W: WorldData> Trace<W> {
    pub(crate) fn header(&self) -> Header<'_, W> {
        Header { format: FORMAT, version: VERSION, scenario: &self.scenario, world: &self.world }
    }

    /// Writes the header, and then one event a line. A file is best wrapped in a `BufWriter`.
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        serde_json::to_writer(&mut *out, &self.header())?;
        out.write_all(b"\n")?;
        for record in self.events.iter() {
            match record.event() {
                Some(TraceEvent::Unknown { line, .. }) => out.write_all(line.as_bytes())?,
                _ => serde_json::to_writer(&mut *out, &record)?,
            }
            out.write_all(b"\n")?;
        }
        Ok(())
    }

    /// What [`write`](Self::write) writes.
    pub fn to_json_lines(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        self.write(&mut bytes).expect("writing to memory cannot fail");
        bytes
    }
}

impl Serialize for Record<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("type", self.kind.name)?;
        for (name, value) in self.fields() {
            map.serialize_entry(name, &value)?;
        }
        map.end()
    }
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let signed = |vertex: VertexId| vertex.0.cast_signed();
        match self {
            Self::Null => serializer.serialize_none(),
            Self::Flag(flag) => flag.serialize(serializer),
            Self::Count(count) => count.serialize(serializer),
            Self::Number(number) if number.is_finite() => number.serialize(serializer),
            // Rust prints these as NaN, inf and -inf, which is what the format asks for.
            Self::Number(number) => serializer.collect_str(number),
            Self::Point(point) => [point.x, point.y].map(Self::Number).serialize(serializer),
            Self::Id(_, number) => number.cast_signed().serialize(serializer),
            Self::Edge(edge) => edge.0.map(signed).serialize(serializer),
            Self::Triangle(triangle) => triangle.corners().map(signed).serialize(serializer),
            Self::Word(word) => word.serialize(serializer),
            Self::Text(text) => text.serialize(serializer),
            Self::Json(text) => serde_json::from_str::<&RawValue>(text).ok().serialize(serializer),
            Self::List(items) => items.serialize(serializer),
            Self::Object(fields) => serializer.collect_map(fields.iter().map(|(k, v)| (k, v))),
        }
    }
}
