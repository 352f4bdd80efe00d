//! Events and things as text, for any lesson.

use navtrace_engine::mesh::VertexId;
use navtrace_engine::trace::{Record, Subject, Value};

use super::quote;
use crate::text::{Lang, count, num, point};

const MOST_ITEMS: usize = 6;

/// The noun of a place that was tapped, whose number means nothing to the user.
pub(crate) const SPOT: &str = "spot";

fn vertices(ids: &[VertexId], between: &str) -> String {
    let numbers = ids.iter().map(|id| num(id.0.cast_signed().into()));
    numbers.collect::<Vec<_>>().join(between)
}

pub fn value_text(value: &Value) -> String {
    match value {
        Value::Null => "—".to_owned(),
        Value::Flag(flag) => flag.to_string(),
        Value::Count(whole) => count(*whole),
        Value::Number(_) | Value::Id(..) => num(value.number().unwrap_or(f64::NAN)),
        Value::Point(at) => point(*at),
        Value::Edge(edge) => vertices(&edge.0, "–"),
        Value::Triangle(triangle) => format!("△{}", vertices(&triangle.corners(), "·")),
        Value::Word(word) => (*word).to_owned(),
        Value::Text(text) | Value::Json(text) => quote(text),
        Value::List(items) => {
            let mut shown: Vec<_> = items.iter().take(MOST_ITEMS).map(value_text).collect();
            shown.extend((items.len() > MOST_ITEMS).then(|| format!("… ×{}", count(items.len()))));
            format!("[{}]", shown.join(", "))
        }
        Value::Object(fields) => {
            let pairs = fields.iter().map(|(name, value)| format!("{name} {}", value_text(value)));
            pairs.collect::<Vec<_>>().join(", ")
        }
    }
}

/// Two values that differ. Rounding must not hide the very difference that is being shown.
pub(crate) fn contrast(values: [&Value; 2]) -> [String; 2] {
    let in_full =
        |value| serde_json::to_string(value).unwrap_or_default().chars().take(300).collect();
    let short = values.map(value_text);
    if short[0] == short[1] { values.map(in_full) } else { short }
}

/// The first few of `items`, and how many more there are.
pub(crate) fn listed(mut items: impl Iterator<Item = String>) -> String {
    let mut shown: Vec<_> = items.by_ref().take(MOST_ITEMS).collect();
    shown.extend(Some(items.count()).filter(|&more| more > 0).map(|more| format!("… +{more}")));
    shown.join(", ")
}

/// An event as its type and fields.
pub(crate) fn plain(record: Record) -> String {
    match value_text(&Value::Object(record.fields().collect())) {
        fields if fields.is_empty() => record.kind.name.to_owned(),
        fields => format!("{} ({fields})", record.kind.name),
    }
}

pub fn subject_name(subject: Subject, lang: Lang) -> String {
    match subject {
        Subject::Triangle(triangle) => {
            say!(lang, "Triangle {ids}", "삼각형 {ids}", ids = vertices(&triangle.corners(), "·"))
        }
        Subject::Edge(edge) => say!(lang, "Edge {ids}", "변 {ids}", ids = vertices(&edge.0, "–")),
        Subject::Numbered(SPOT, _) => say!(lang, "This spot", "이 지점"),
        Subject::Numbered(noun, number) => {
            let noun = match noun {
                "vertex" => lang.pick("Point", "점"),
                "portal" => lang.pick("Portal", "문"),
                "waypoint" => lang.pick("Waypoint", "경유점"),
                "crate" => lang.pick("Crate", "상자"),
                "bone" => lang.pick("Bone", "뼈"),
                "node" => lang.pick("Node", "노드"),
                "cell" => lang.pick("Cell", "칸"),
                "agent" => lang.pick("Enemy", "적"),
                "slot" => lang.pick("Slot", "자리"),
                "region" => lang.pick("Region", "영역"),
                "polygon" => lang.pick("Polygon", "다각형"),
                "finding" => lang.pick("Finding", "발견"),
                "packet" => lang.pick("Packet", "패킷"),
                "player" => lang.pick("Player", "플레이어"),
                other => other,
            };
            format!("{noun} {}", vertices(&[VertexId(number)], ""))
        }
    }
}
