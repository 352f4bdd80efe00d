//! What to change so that a run keeps a spot that it has lost.

use navtrace_engine::trace::{Scenario, Subject};
use serde::{Deserialize, Serialize};

use super::Lesson;
use crate::messages::SPOT;
use crate::text::Message;

/// A place on a map that was tapped. No event names one, and its lesson says what the number means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SpotId(pub u32);

impl SpotId {
    pub fn of(subject: Subject) -> Option<Self> {
        let Subject::Numbered(SPOT, number) = subject else { return None };
        Some(Self(number))
    }
}

impl From<SpotId> for Subject {
    fn from(spot: SpotId) -> Self {
        Self::Numbered(SPOT, spot.0)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    pub words: Message,
    /// A scenario that has been run, and kept the spot. There is none if nothing did.
    pub remedy: Option<Scenario>,
}

impl Advice {
    /// Makes `scenario` run as the remedy did, and leaves how it is shown alone.
    pub fn apply(&self, lesson: &Lesson, scenario: &mut Scenario) {
        let Some(remedy) = &self.remedy else { return };
        let for_the_run = lesson.essence(scenario).settings;
        scenario.settings.retain(|name, _| !for_the_run.contains_key(name));
        scenario.settings.extend(remedy.settings.clone());
        scenario.faults.clone_from(&remedy.faults);
    }
}
