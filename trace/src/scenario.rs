//! What a run was asked to do.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Place, Point};

/// All that decides a run, but for the contents of its map. It is small enough for a link.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Scenario {
    /// The lesson's name.
    pub lesson: String,
    /// Decides whatever is random. Without one, the lesson's default is meant.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<u64>,
    /// Which of the seed's random problems to solve.
    #[serde(skip_serializing_if = "is_default")]
    pub problem: u32,
    /// A start that replaces the problem's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from: Option<Place>,
    /// A goal that replaces the problem's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to: Option<Place>,
    /// Points that the user added.
    #[serde(skip_serializing_if = "is_default")]
    pub added: Vec<Point>,
    /// The settings that were given a value.
    #[serde(skip_serializing_if = "is_default")]
    pub settings: BTreeMap<String, SettingValue>,
    /// The faults that are switched on.
    #[serde(skip_serializing_if = "is_default")]
    pub faults: Vec<String>,
    /// The name of the map's file, if the lesson did not make the map itself.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub map: Option<String>,
}

impl Scenario {
    pub(crate) const KEYS: [&str; 9] =
        ["lesson", "seed", "problem", "from", "to", "added", "settings", "faults", "map"];

    /// A lesson as it first opens.
    pub fn new(lesson: &str) -> Self {
        Self { lesson: lesson.to_owned(), ..Self::default() }
    }
}

/// The value of a setting.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged, expecting = "a setting is a number, a word, true or false")]
pub enum SettingValue {
    /// On or off.
    Switch(bool),
    /// A quantity.
    Number(f64),
    /// One of several named choices.
    Choice(String),
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
