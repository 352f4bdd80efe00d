//! All that the page keeps on the device.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Tour;

const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Notebook {
    version: u32,
    pub is_light: bool,
    /// Where shared links lead, if not to this very page.
    pub address: String,
    /// By lesson.
    pub predictions: BTreeMap<String, Score>,
    /// By lesson.
    pub mysteries: BTreeMap<String, Score>,
    /// For each of our tours, the furthest stop that was reached, and how many there are.
    pub tours: BTreeMap<String, Score>,
    /// By lesson, a link to what was last drawn.
    pub drawings: BTreeMap<String, String>,
    /// The tour that the user is making.
    pub draft: Tour,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub got: u32,
    pub of: u32,
}

impl Score {
    pub fn add(&mut self, is_right: bool) {
        (self.got, self.of) = (self.got.saturating_add(is_right.into()), self.of.saturating_add(1));
    }
}

impl Default for Notebook {
    fn default() -> Self {
        let (predictions, mysteries, tours, drawings, draft) = Default::default();
        let (is_light, address) = Default::default();
        Self { version: VERSION, is_light, address, predictions, mysteries, tours, drawings, draft }
    }
}

impl Notebook {
    /// Reads what [`text`](Self::text) wrote. One that is damaged, or is a later release's, must be
    /// left as it is.
    pub fn read(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok().filter(|read: &Self| read.version <= VERSION)
    }

    pub fn text(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }
}
