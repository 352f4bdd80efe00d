//! Part of a trace as text for a person to review, and back.
//!
//! ```text
//! scenario {"lesson":"navmesh","seed":2}
//! astar.expand triangle=[4,5,61] g=0.000 h=131.244 f=131.244
//!   astar.open triangle=[5,62,61] parent=[4,5,61] g=6.120 h=126.018 f=132.138
//! ```

use std::fmt::Write;

use super::{FORMAT, Family, Level, Record, Scenario, Trace, TraceError, VERSION, Value};

/// The scenario, then one event a line. It has fixed decimals and no step numbers, so that a small
/// change makes a small diff.
pub fn snapshot_text<'a>(scenario: &Scenario, events: impl Iterator<Item = Record<'a>>) -> String {
    let mut text = format!("scenario {}\n", serde_json::to_string(scenario).unwrap_or_default());
    for record in events {
        let indent = if record.kind.level > Level::Iteration { "  " } else { "" };
        text.extend([indent, record.kind.name]);
        for (name, value) in record.fields() {
            let _ = write!(text, " {name}={}", fixed(&value));
        }
        text.push('\n');
    }
    text
}

fn fixed(value: &Value) -> String {
    let join = |items: &mut dyn Iterator<Item = String>| items.collect::<Vec<_>>().join(",");
    match value {
        Value::Number(number) if number.is_finite() => {
            format!("{number:.3}").replace("-0.000", "0.000")
        }
        Value::Point(point) => fixed(&Value::List([point.x, point.y].map(Value::Number).into())),
        Value::List(items) => format!("[{}]", join(&mut items.iter().map(fixed))),
        Value::Object(fields) => {
            let mut pairs =
                fields.iter().map(|(name, value)| format!("\"{name}\":{}", fixed(value)));
            format!("{{{}}}", join(&mut pairs))
        }
        // Spaces part the fields, so there may be none within one.
        _ => serde_json::to_string(value).unwrap_or_default().replace(' ', "\\u0020"),
    }
}

/// A fingerprint (FNV-1a) of every bit of these events.
pub fn digest<'a>(events: impl Iterator<Item = Record<'a>>) -> u64 {
    let bytes = events.flat_map(|record| serde_json::to_vec(&record).unwrap_or_default());
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    })
}

/// Whether `text` is a snapshot, with or without insta's front matter.
pub fn is_snapshot(text: &str) -> bool {
    (text.starts_with("---") || text.starts_with("scenario {"))
        && text.lines().take(20).any(|line| line.starts_with("scenario {"))
}

impl Trace {
    /// Reads what [`snapshot_text`] wrote. Lines that start with `#` are remarks.
    pub fn read_snapshot(
        text: &str,
        families: &dyn Fn(&str) -> Option<&'static [Family]>,
    ) -> Result<Self, TraceError> {
        // Each line becomes one line of JSON, so that an error names the right one.
        let mut json = String::new();
        let mut has_begun = false;
        for line in text.lines().map(str::trim) {
            if let Some(scenario) = line.strip_prefix("scenario {").filter(|_| !has_begun) {
                has_begun = true;
                let _ = write!(json, r#"{{"format":"{FORMAT}","version":{VERSION},{scenario}"#);
            } else if has_begun && !line.is_empty() && !line.starts_with('#') {
                let mut parts = line.split_whitespace();
                let _ = write!(json, r#"{{"type":"{}""#, parts.next().unwrap_or_default());
                for part in parts {
                    let (name, value) = part.split_once('=').unwrap_or((part, "?"));
                    let _ = write!(json, r#","{name}":{value}"#);
                }
                json.push('}');
            }
            json.push('\n');
        }
        Self::read(&json, families)
    }
}
