//! Values that come as bare JSON, from programs that we know nothing of.

use navtrace_engine::geometry::Point;
use navtrace_engine::trace::{Record, TraceEvent, Value};
use navtrace_judge::{read_number, read_point};
use serde_json::{Map, Value as Json};

use super::{quote, value_text};
use crate::text::{count, num, point};

/// The fields of an event of a type that no lesson declares, if it is one.
pub fn foreign_fields(record: &Record) -> Option<Map<String, Json>> {
    let TraceEvent::Unknown { line, .. } = record.event()? else { return None };
    let mut fields: Map<_, _> = serde_json::from_str(&line).ok()?;
    fields.remove("type");
    Some(fields)
}

/// The fields of any event, in a line.
pub fn fields_text(record: &Record) -> String {
    match foreign_fields(record) {
        Some(fields) => {
            let pairs = fields
                .iter()
                .map(|(name, value)| format!("{} {}", quote(name), json_text(value, 40)));
            Vec::from_iter(pairs.take(12)).join(", ")
        }
        None => value_text(&Value::Object(record.fields().collect())),
    }
}

/// `[x, y]`, or an object with `x` and `y`.
pub(crate) fn json_point(json: &Json) -> Option<Point> {
    match json.as_array().map(Vec::as_slice) {
        Some([x, y]) => Some(Point::new(read_number(x)?, read_number(y)?)),
        _ => read_point(json),
    }
}

/// A value as a condition tests it.
pub(crate) fn json_value(json: &Json) -> Value {
    match json {
        _ if let Some(number) = read_number(json) => Value::Number(number),
        _ if let Some(point) = json_point(json) => Value::Point(point),
        Json::Bool(flag) => Value::Flag(*flag),
        Json::String(text) => Value::Text(text.clone()),
        Json::Array(items) => Value::List(items.iter().map(json_value).collect()),
        Json::Object(_) if json["$"] != "undefined" => Value::Json(json.to_string()),
        _ => Value::Null,
    }
}

/// A value as a programmer would write it, in about `room` letters. The key `$` holds what JSON has
/// no word for, such as `undefined` or the name of a class.
pub fn json_text(json: &Json, room: usize) -> String {
    let within =
        |brackets: [char; 2], total: usize, parts: &mut dyn Iterator<Item = (String, &Json)>| {
            let (mut shown, mut left) = (Vec::new(), room);
            while let Some((name, value)) = parts.next().filter(|_| left > 0) {
                let text = name + &json_text(value, left - 1);
                left = left.saturating_sub(text.chars().count() + 2);
                shown.push(text);
            }
            shown.extend((shown.len() < total).then(|| format!("… ×{}", count(total))));
            format!("{}{}{}", brackets[0], shown.join(", "), brackets[1])
        };
    match json {
        _ if let Some(number) = read_number(json) => num(number),
        Json::String(text) => format!("\"{}\"", quote(text)),
        Json::Array(items) => {
            within(['[', ']'], items.len(), &mut items.iter().map(|it| (String::new(), it)))
        }
        Json::Object(fields) => {
            let class = fields.get("$").and_then(Json::as_str).map(quote);
            let total = fields.len() - usize::from(class.is_some());
            let own = fields.iter().filter(|(name, _)| class.is_none() || *name != "$");
            let own = &mut own.map(|(name, value)| (quote(name) + ": ", value));
            match (read_point(json), class.as_deref()) {
                (Some(at), _) if total == 2 => point(at),
                (_, Some(word)) if total == 0 => word.to_owned(),
                (_, Some(class @ ("Set" | "Map"))) => {
                    format!("{class} {}", json_text(&json["items"], room))
                }
                (_, Some(class)) => format!("{class} {}", within(['{', '}'], total, own)),
                (_, None) => within(['{', '}'], total, own),
            }
        }
        _ => json.to_string(),
    }
}
