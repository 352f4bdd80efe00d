//! What is known of a trace from the file that it came in.

use serde::{Deserialize, Serialize};

use crate::Snapshot;

/// Past this many, more unknown names would tell nobody anything.
const MOST_STRANGERS: usize = 32;

/// All of it is empty for a trace that was recorded here.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Origin {
    /// The name of the file.
    pub name: String,
    /// How many events were put before the file's own, to lead up to them.
    pub lead_in: usize,
    /// The names in it that this release does not know.
    pub strangers: Vec<Stranger>,
    /// Its text, if it is a snapshot.
    pub snapshot: Option<Snapshot>,
    /// Whether the file is still being written, so that no `end` is due yet.
    pub is_growing: bool,
}

/// A name that was not understood.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stranger {
    /// The name.
    pub name: String,
    /// What it was given as.
    pub role: Role,
    /// The first line that has it.
    pub line: usize,
    /// The known name that is most like it.
    pub nearest: Option<String>,
    /// Whether it is so like that field that its value was read as that field's.
    pub is_taken_for_it: bool,
}

/// The place of a name in a trace.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Role {
    /// A key of the header.
    Header,
    /// The type of an event.
    Type,
    /// A field of an event of this type.
    Field(String),
}

impl Origin {
    /// Notes a name the first time that it is met in a role.
    pub(crate) fn meet(&mut self, stranger: Stranger) {
        let is_same =
            |known: &Stranger| (&known.name, &known.role) == (&stranger.name, &stranger.role);
        if self.strangers.len() < MOST_STRANGERS && !self.strangers.iter().any(is_same) {
            self.strangers.push(stranger);
        }
    }
}

impl Stranger {
    pub(crate) fn new<'a>(
        name: String,
        role: Role,
        line: usize,
        known: impl Iterator<Item = &'a str>,
    ) -> Self {
        let nearest = known.min_by_key(|known| slips(&name, known)).map(str::to_owned);
        Self { name, role, line, nearest, is_taken_for_it: false }
    }

    /// Whether `known` is the nearest name, and so near that it must have been meant.
    pub(crate) fn is_slip_of(&self, known: &str) -> bool {
        // One letter is no slip of another.
        let most = (known.len() / 3).max(1).min(self.name.len().max(known.len()) - 1);
        self.nearest.as_deref() == Some(known) && slips(&self.name, known) <= most
    }
}

/// How many letters are added, dropped, changed or swapped, whatever the case and the underscores.
fn slips(one: &str, other: &str) -> usize {
    let [one, other] = [one, other].map(|name| name.to_lowercase().replace(['_', '-'], ""));
    strsim::osa_distance(&one, &other)
}
