//! The engine's errors, repairs and rules in both languages. The English is the engine's own where
//! it has any.

mod foreign;
mod maps;
mod ties;
mod traces;
mod values;

use navtrace_engine::formats::Quote;

pub use foreign::{fields_text, foreign_fields, json_text};
pub(crate) use foreign::{json_point, json_value};
pub use maps::{floor_error, import_error, note, read_error, repair};
pub(crate) use ties::discrepancy;
pub use traces::{strangers, trace_error};
pub(crate) use values::{SPOT, contrast, listed, plain};
pub use values::{subject_name, value_text};

use crate::text::{Lang, Message, Text, resolve_particles};

/// A user's text, made fit to repeat in a message.
pub fn quote(text: &str) -> String {
    Quote::from(text).to_string()
}

pub(crate) fn no_such<'a>(kind: Text, name: &str, known: impl Iterator<Item = &'a str>) -> Message {
    let (name, known) = (quote(name), known.collect::<Vec<_>>().join(", "));
    let known = if known.is_empty() { "—" } else { &known };
    Message::new(|lang| {
        let kind = kind.get(lang);
        say!(
            lang,
            "there is no {kind} `{name}`; choose from: {known}",
            "`{name}` {kind}[은/는] 없습니다. 고를 수 있는 것: {known}",
        )
    })
}

pub(crate) fn translated(english: &dyn std::fmt::Display, korean: &str) -> Message {
    Message::new(|lang| match lang {
        Lang::En => english.to_string(),
        Lang::Ko => resolve_particles(korean),
    })
}
