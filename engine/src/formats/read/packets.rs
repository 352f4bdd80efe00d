//! A server's log of movement packets, in JSON Lines.
//!
//! ```text
//! {"time":0.00,"player":"ana","type":"move","start":[1,0,1],"target":[21,0,1]}
//! {"time":0.02,"player":"ana","type":"location","position":[1.06,0,1]}
//! ```

use std::collections::BTreeMap;

use super::json::{Fields, Json};
use super::text;
use crate::formats::number::coordinate;
use crate::formats::{Cause, Limit, Quote, ReadError, Up};
use crate::geometry::Place;
use crate::server::{LogEntry, Packet, PacketId, PacketKind, PacketLog, PlayerId};

const EXAMPLE: &str = r#"{"time":0.02,"type":"location","position":[1,0,2]}"#;
/// No clock is at this many seconds, so a greater time is in a smaller unit.
const LATEST: f64 = 1e11;
const UNNUMBERED: PacketId = PacketId(u32::MAX);

/// Whether one of the first lines of a file is a packet's.
pub fn is_packet_log(bytes: &[u8]) -> bool {
    let start = text::decode(&bytes[..bytes.len().min(1 << 16)]);
    let is_packet = |row: &str| {
        let fields = Json::parse(row).ok()?.fields().ok()?;
        let has = |key| fields.get(key).is_ok_and(|value| value.is_some());
        Some(has("type") && (has("time") || has("time_ms")))
    };
    text::lines(&start).take(50).any(|(_, row)| is_packet(row) == Some(true))
}

/// Reads a log of packets, and sorts it by time. Packets of other types are counted and passed over.
pub fn read_packets(bytes: &[u8], up: Up) -> Result<PacketLog, ReadError> {
    Limit::Bytes.check(bytes.len())?;
    let text = text::decode(bytes);
    let (mut log, mut ids) = (PacketLog::default(), BTreeMap::new());
    for (line, row) in text::lines(&text) {
        let read = read_line(row).map_err(|error| error.cause.at(line))?;
        let Some((name, time, mut packet)) = read else {
            log.other_lines.push(line);
            continue;
        };
        packet.position = up.reorder(packet.position);
        packet.target = packet.target.map(|target| up.reorder(target));
        let player = *ids.entry(name).or_insert_with_key(|name| {
            log.players.push(name.clone());
            PlayerId(log.players.len() as u32 - 1)
        });
        log.entries.push(LogEntry { line: line as u32, time, player, packet });
        Limit::Points.check(log.entries.len())?;
    }

    log.entries.sort_by(|a, b| a.time.total_cmp(&b.time));
    let Some(&LogEntry { time: first, .. }) = log.entries.first() else {
        let first = text::lines(&text).next();
        return Err(
            first.map_or(Cause::Empty.into(), |(line, row)| Cause::expected(EXAMPLE, row).at(line))
        );
    };
    for (entry, arrival) in log.entries.iter_mut().zip((0..).map(PacketId)) {
        entry.time -= first;
        if entry.packet.sequence == UNNUMBERED {
            entry.packet.sequence = arrival;
        }
    }
    Ok(log)
}

/// The player's name, the time and the packet, unless the packet is of another type.
fn read_line(row: &str) -> Result<Option<(String, f64, Packet)>, ReadError> {
    if !row.starts_with('{') || row == "{" {
        return Err(Cause::expected(EXAMPLE, row).into());
    }
    let line = Json::parse(row)?;
    let fields = line.fields()?;
    let needed = |key, example| fields.get(key)?.ok_or_else(|| line.unlike(example));
    let position = || place(needed("position", r#""position":[1,0,2]"#)?);

    let mut packet =
        match &*needed("type", r#""type":"location""#)?.text().trim().to_ascii_lowercase() {
            "location" => Packet::new(PacketKind::Location, position()?),
            "spawn" => Packet::new(PacketKind::Spawn, position()?),
            "move" => Packet {
                target: Some(place(needed("target", r#""target":[1,0,2]"#)?)?),
                ..Packet::new(PacketKind::Move, place(needed("start", r#""start":[1,0,2]"#)?)?)
            },
            _ => return Ok(None),
        };
    let count = |key| -> Result<Option<u32>, ReadError> {
        Ok(fields.get(key)?.map(|value| text::whole(value.text().trim())).transpose()?)
    };
    packet.sequence = count("sequence")?.map_or(UNNUMBERED, PacketId);
    packet.moves = count("moves")?.unwrap_or(0);
    packet.facing = fields.get("facing")?.map_or(Ok(0.0), number)?;

    let time = match fields.get("time_ms")? {
        Some(milliseconds) => number(milliseconds)? / 1000.0,
        None => number(needed("time", r#""time":0.02"#)?)?,
    };
    if time.abs() > LATEST {
        return Err(line.unlike(r#""time_ms":1700000000000"#));
    }
    let name = fields.get("player")?.map(|name| Quote::from(&*name.text()).to_string());
    Ok(Some((name.unwrap_or_default(), time, packet)))
}

/// `[x, z]`, `[x, y, z]`, or an object with those keys.
fn place(json: Json) -> Result<Place, ReadError> {
    let of_object = |fields: Fields<'_>| -> Result<Vec<f64>, ReadError> {
        let axes = [fields.get("x")?, fields.get("y")?, fields.get("z")?];
        axes[0].ok_or_else(|| json.unlike("[1,0,2]"))?;
        axes.into_iter().flatten().map(number).collect()
    };
    let numbers = match json.is_object() {
        true => of_object(json.fields()?)?,
        false => json.items()?.into_iter().map(number).collect::<Result<_, _>>()?,
    };
    numbers.try_into().map_err(|_| json.unlike("[1,0,2]"))
}

fn number(json: Json) -> Result<f64, ReadError> {
    Ok(coordinate(json.text().trim())?)
}
