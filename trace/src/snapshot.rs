//! Part of a trace as text for a person to review, and back.
//!
//! ```text
//! scenario {"lesson":"navmesh","seed":2}
//! astar.expand triangle=[4,5,61] g=0.000 h=131.244 f=131.244
//!   astar.open triangle=[5,62,61] parent=[4,5,61] g=6.120 h=126.018 f=132.138
//! corridor.centre_path points=[[4.100,43.500],[9.333,48.000],[14.000,52.667],
//!     [145.600,69.400]] length=151.207
//! ```

use std::fmt::Write;

use serde::{Deserialize, Serialize};

use crate::{FORMAT, Family, Level, Record, Trace, TraceError, VERSION, Value, WorldData};

/// The longest line, unless a single value is longer.
pub(crate) const WIDTH: usize = 100;
/// Starts a line that carries on the one before it.
const CONTINUED: &str = "    ";

/// The scenario, its map unless the seed makes that, and then one event after another. It has fixed
/// decimals and no step numbers, so that a small change makes a small diff.
pub fn snapshot_text<'a>(
    trace: &Trace<impl WorldData>,
    events: impl Iterator<Item = Record<'a>>,
) -> String {
    let mut text = wrapped(&format!("scenario {}", json(&trace.scenario)));
    if trace.scenario.map.is_some() {
        text += &wrapped(&format!("world {}", json(&trace.world)));
    }
    for record in events {
        let indent = if record.kind.level > Level::Iteration { "  " } else { "" };
        let mut entry = format!("{indent}{}", record.kind.name);
        for (name, value) in record.fields() {
            let _ = write!(entry, " {name}={}", fixed(&value));
        }
        text += &wrapped(&entry);
    }
    text
}

/// Spaces part the fields, so there may be none within one.
fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default().replace(' ', "\\u0020")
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
        _ => json(value),
    }
}

/// Breaks an entry at a space or after a comma, and within a point only where it must.
fn wrapped(entry: &str) -> String {
    let (mut text, mut rest, mut room) = (String::new(), entry, WIDTH);
    while rest.len() > room {
        let fits = &rest[..rest.floor_char_boundary(room)];
        let after =
            |mark: &str| fits.rfind(mark).map(|at| at + mark.find(',').map_or(0, |it| it + 1));
        let neat = [" ", "],", "},", ",\""]
            .into_iter()
            .filter_map(after)
            .filter(|&at| at > room / 2)
            .max();
        let Some(at) = neat.or(after(",")).or(after(" ")).filter(|&at| at > CONTINUED.len()) else {
            break;
        };
        text.extend([&rest[..at], "\n", CONTINUED]);
        (rest, room) = (rest[at..].trim_start(), WIDTH - CONTINUED.len());
    }
    text + rest + "\n"
}

/// Whether `text` is a snapshot, with or without insta's front matter.
pub fn is_snapshot(text: &str) -> bool {
    (text.starts_with("---") || text.starts_with("scenario {"))
        && text.lines().take(20).any(|line| line.starts_with("scenario {"))
}

/// The text of a snapshot, be it sound or not.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    /// All that follows insta's front matter.
    pub entries: Vec<Entry>,
}

/// One line, with those that carry it on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// Where it starts in the file, counted from 1.
    pub line: usize,
    /// What it says.
    pub text: String,
}

impl Entry {
    /// The keys of its JSON object, if it is a line of the header.
    fn header(&self) -> Option<&str> {
        ["scenario {", "world {"].into_iter().find_map(|start| self.text.strip_prefix(start))
    }

    /// Whether it says what the run was given.
    pub fn is_header(&self) -> bool {
        self.header().is_some()
    }

    /// Whether it is an event, and neither the header nor a remark.
    pub fn is_event(&self) -> bool {
        !self.is_header() && !self.text.trim_start().starts_with('#')
    }
}

impl Snapshot {
    /// Parts `text` into its entries.
    pub fn new(text: &str) -> Self {
        let mut lines = text
            .lines()
            .map(str::trim_end)
            .zip(1..)
            .filter(|(text, _)| !text.is_empty())
            .peekable();
        if lines.next_if(|&(text, _)| text == "---").is_some() {
            while lines
                .next_if(|&(text, _)| text != "---" && !text.starts_with("scenario {"))
                .is_some()
            {}
            lines.next_if(|&(text, _)| text == "---");
        }
        let mut entries: Vec<Entry> = Vec::new();
        for (text, line) in lines {
            match text.strip_prefix(CONTINUED).zip(entries.last_mut()) {
                Some((rest, last)) if last.text.ends_with(',') => last.text += rest,
                Some((rest, last)) => last.text.extend([" ", rest]),
                None => entries.push(Entry { line, text: text.to_owned() }),
            }
        }
        Self { entries }
    }

    /// The trace that it is a part of. Lines that start with `#` are remarks.
    pub fn read<W: WorldData>(
        self,
        families: &dyn Fn(&str) -> Option<&'static [Family]>,
    ) -> Result<Trace<W>, TraceError> {
        // Each entry becomes JSON on its own line, so that an error names the right one.
        let mut lines = vec![String::new(); self.entries.last().map_or(0, |last| last.line)];
        let header = self.entries.iter().map_while(Entry::header);
        let keys: Vec<_> = header.map(|keys| keys.strip_suffix('}').unwrap_or(keys)).collect();
        if let Some(first) = self.entries.first() {
            lines[first.line - 1] =
                format!(r#"{{"format":"{FORMAT}","version":{VERSION},{}}}"#, keys.join(","));
        }
        for Entry { line, text } in self.entries.iter().filter(|entry| entry.is_event()) {
            let mut parts = text.split_whitespace();
            let json = &mut lines[line - 1];
            let _ = write!(json, r#"{{"type":"{}""#, parts.next().unwrap_or_default());
            for (name, value) in parts.map(|part| part.split_once('=').unwrap_or((part, "?"))) {
                let _ = write!(json, r#","{name}":{value}"#);
            }
            json.push('}');
        }
        let mut trace = Trace::read(&lines.join("\n"), families)?;
        trace.origin.snapshot = Some(self);
        Ok(trace)
    }
}
