//! Writes a trace as JSON Lines.

use std::io::{self, Write};

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::{FORMAT, Record, Scenario, Trace, TraceEvent, VERSION, Value, World};
use crate::mesh::VertexId;

impl Trace {
    /// Writes the header, and then one event a line.
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        #[derive(serde::Serialize)]
        struct Header<'a> {
            format: &'static str,
            version: u64,
            #[serde(flatten)]
            scenario: &'a Scenario,
            #[serde(flatten)]
            world: &'a World,
        }

        let Self { scenario, world, events, .. } = self;
        let header = Header { format: FORMAT, version: VERSION, scenario, world };
        serde_json::to_writer(&mut *out, &header)?;
        out.write_all(b"\n")?;
        for record in events.iter() {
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
            Self::List(items) => items.serialize(serializer),
            Self::Object(fields) => serializer.collect_map(fields.iter().map(|(k, v)| (k, v))),
        }
    }
}
