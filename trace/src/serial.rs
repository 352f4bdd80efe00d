//! serde's traits, in the shape that a file has: an event is its line, and a trace the list of its
//! lines.

use serde::de::Error as _;
use serde::ser::{Error as _, SerializeSeq};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value as Json;

use crate::parse::read_event;
use crate::{Event, Events, Origin, Reader, Trace, TraceEvent, WorldData};

/// Writes an event as a file's line has it.
pub fn serialize_event<S: Serializer>(event: &impl Event, to: S) -> Result<S::Ok, S::Error> {
    let mut events = Events::default();
    events.push(event);
    events.record(0).serialize(to)
}

/// Reads an event as a file's line is read, so it too may leave out fields.
pub fn deserialize_event<'de, E: Event, D: Deserializer<'de>>(from: D) -> Result<E, D::Error> {
    let json = Json::deserialize(from)?;
    let (types, mut events) = (Vec::from_iter(E::types()), Events::default());
    read_event(&json, ("", 1), &types, &mut events, &mut Origin::default())
        .map_err(D::Error::custom)?;
    let unknown = || D::Error::custom(format_args!("unknown type of event {}", json["type"]));
    events.record(0).event().ok_or_else(unknown)
}

impl<W: WorldData> Serialize for Trace<W> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let mut lines = to.serialize_seq(Some(1 + self.events.len()))?;
        lines.serialize_element(&self.header())?;
        for record in self.events.iter() {
            match record.event() {
                Some(TraceEvent::Unknown { line, .. }) => {
                    let json: Json = serde_json::from_str(&line).map_err(S::Error::custom)?;
                    lines.serialize_element(&json)?;
                }
                _ => lines.serialize_element(&record)?,
            }
        }
        lines.end()
    }
}

/// The events that [`WorldData::families`] names get their types, and the rest are kept as text.
impl<'de, W: WorldData> Deserialize<'de> for Trace<W> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let lessons = |lesson: &str| Some(W::families(lesson));
        let mut reader = Reader::by_lesson(&lessons);
        for line in Vec::<Json>::deserialize(from)? {
            reader.feed(format!("{line}\n").as_bytes()).map_err(D::Error::custom)?;
        }
        reader.finish().map_err(D::Error::custom)
    }
}
