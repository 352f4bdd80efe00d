//! The user's code for one exercise, as the device keeps it.

use serde::{Deserialize, Serialize};

const MOST_EARLIER: usize = 8;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Draft {
    pub text: String,
    /// The code of the link that it was typed over. A link with any other code is somebody else's,
    /// or an older one, and shows its own.
    pub base: String,
    /// The texts that other code has taken the place of, the latest last.
    pub earlier: Vec<String>,
}

/// A change to a draft.
#[derive(Clone, Debug, PartialEq)]
pub struct Redraft {
    pub exercise: &'static str,
    pub text: String,
    pub base: String,
    /// The text that was edited to make it. If that is not the draft's, the draft's is put by.
    pub from: Option<String>,
}

impl Draft {
    pub(crate) fn revise(&mut self, Redraft { text, base, from, .. }: Redraft) {
        let old = std::mem::replace(&mut self.text, text);
        if from.as_ref() != Some(&old) && !old.is_empty() {
            self.earlier.retain(|earlier| *earlier != old);
            self.earlier.push(old);
        }
        self.earlier.retain(|earlier| *earlier != self.text);
        self.earlier.drain(..self.earlier.len().saturating_sub(MOST_EARLIER));
        self.base = base;
    }
}
