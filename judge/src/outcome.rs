//! What came of trying an answer on one case.

use navtrace_engine::trace::Stop;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    pub result: Result<Json, Breakdown>,
    /// How many statements it ran.
    pub steps: u64,
    /// The lines of its trace, if it was watched.
    pub events: Vec<String>,
}

/// Why a program returned nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Breakdown {
    #[serde(with = "word")]
    pub kind: Stop,
    pub line: Option<u32>,
    /// What the parser, the engine or the program itself said.
    #[serde(default)]
    pub message: String,
}

impl Breakdown {
    /// One that cannot be put down to a line.
    pub fn new(kind: Stop, message: impl Into<String>) -> Self {
        Self { kind, line: None, message: message.into() }
    }
}

impl From<Result<Json, Breakdown>> for Outcome {
    fn from(result: Result<Json, Breakdown>) -> Self {
        Self { result, steps: 0, events: Vec::new() }
    }
}

impl Outcome {
    /// Reads what the [`script`](crate::script) returned, which the answer could have tampered with.
    pub fn read(text: &str) -> Self {
        let garbled = |error: serde_json::Error| Breakdown::new(Stop::Crashed, error.to_string());
        let mut outcome =
            serde_json::from_str(text).unwrap_or_else(|error| Self::from(Err(garbled(error))));
        if let Err(Breakdown { kind, message, .. }) = &mut outcome.result
            && message == "InternalError: out of memory"
        {
            (*kind, *message) = (Stop::Memory, String::new());
        }
        outcome
    }
}

mod word {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use super::Stop;

    pub(super) fn serialize<S: Serializer>(stop: &Stop, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(stop.word())
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Stop, D::Error> {
        let word = String::deserialize(from)?;
        Stop::ALL.iter().copied().find(|it| it.word() == word).ok_or_else(|| D::Error::custom(word))
    }
}
