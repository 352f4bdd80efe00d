//! Why a trace could not be read.

use crate::{FieldType, VERSION};

/// The largest trace file that is read.
pub const MAX_TRACE_BYTES: usize = 1 << 30;

/// Why a trace could not be read.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct TraceError {
    /// Where, counted from 1.
    pub line: usize,
    /// What is wrong there.
    #[doc(hidden)]
    pub cause: TraceCause,
}

/// What is wrong with a line of a trace.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[allow(missing_docs)]
pub enum TraceCause {
    #[error(r#"a trace starts with {{"format":"navtrace","version":1,"lesson":…}}"#)]
    NoHeader,
    #[error("the trace has format version {0}, and this release reads up to {VERSION}")]
    Newer(u64),
    #[error("there is no lesson {0:?} in this release")]
    UnknownLesson(String),
    #[error("the file is over the limit of {} MB", MAX_TRACE_BYTES >> 20)]
    TooLarge,
    #[error("this is not the JSON that a trace has here: {0}")]
    Json(String),
    #[error(r#"an event is a JSON object with a "type""#)]
    NoType,
    #[error("{field:?} of {event} should be {}", expected.example())]
    Field { event: &'static str, field: &'static str, expected: FieldType },
    #[error("the mesh names vertex {0}, which it does not have")]
    NoSuchVertex(u32),
    #[error("there is more after the event \"end\"")]
    AfterEnd,
}

impl FieldType {
    /// A value of this type, as JSON has it.
    pub fn example(self) -> String {
        match self {
            Self::Flag => "true | false".into(),
            Self::Count | Self::BigCount | Self::Id(_) => "0, 1, 2…".into(),
            Self::Number => r#"1.5 | "NaN" | "inf" | "-inf""#.into(),
            Self::Point | Self::RoughPoint => "[x, y]".into(),
            Self::Edge => "[0, 1]".into(),
            Self::Triangle => "[0, 1, 2]".into(),
            Self::Word(words) => format!("\"{}\"", words.join("\" | \"")),
            Self::Json => "…".into(),
            Self::Text => r#""…""#.into(),
            Self::Optional(inner) => format!("{} | null", inner.example()),
            Self::List(item) => format!("[{}, …]", item.example()),
            Self::Object(fields) => {
                let names: Vec<_> = fields.iter().map(|field| field.name).collect();
                format!("{{{}}}", names.join(", "))
            }
        }
    }
}

impl TraceCause {
    pub(crate) fn json(error: &serde_json::Error) -> Self {
        // Each line is parsed alone, so serde's own line number is always 1.
        Self::Json(shorten(&error.to_string().replace("at line 1 column", "at column")))
    }
}

/// A file's own text, made fit to quote in a message.
pub(crate) fn shorten(text: &str) -> String {
    text.chars().filter(|letter| !letter.is_control()).take(120).collect()
}
