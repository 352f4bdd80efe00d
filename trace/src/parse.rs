//! Packs one event from its JSON, however little of it the writer gave.

use serde_json::Value as Json;

use crate::error::shorten;
use crate::store::UNREAD;
use crate::{
    EventType, Events, Field, FieldType, Origin, Packed, Point, Role, RoughPoint, Stranger,
    TraceCause, TraceEvent, pack_bytes,
};

/// Appends the event that `json` stands for, which is the `text` of this `line`.
pub(crate) fn read_event(
    json: &Json,
    (text, line): (&str, usize),
    types: &[&'static EventType],
    events: &mut Events,
    origin: &mut Origin,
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
        FieldType::BigCount => json.as_u64().or_else(|| whole()?.try_into().ok())?.pack(out),
        FieldType::Id(_) => i32::try_from(whole()?).ok()?.cast_unsigned().pack(out),
        FieldType::Number => match json.as_str() {
            Some(word @ ("NaN" | "inf" | "-inf")) => word.parse::<f64>().ok()?.pack(out),
            _ => json.as_f64()?.pack(out),
        },
        FieldType::Word(words) => out.push(words.iter().position(|word| json == word)? as u8),
        FieldType::Json => pack_bytes(json.to_string().as_bytes(), out),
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
        FieldType::Count | FieldType::Text | FieldType::Json | FieldType::List(_) => 0u32.pack(out),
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
