//! A recorded run, and what its header says of the world.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::read::own_keys;
use crate::{Events, Family, Origin, Scenario, TraceCause};

/// A recorded run: all that is needed to show any step of it, without running anything.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Trace<W = JsonWorld> {
    /// What was asked for.
    pub scenario: Scenario,
    /// Where it ran.
    pub world: W,
    /// What happened.
    pub events: Events,
    /// The file that it was read from, if it was.
    #[doc(hidden)]
    pub origin: Origin,
}

impl<W> Trace<W> {
    /// The trace of a run.
    pub fn new(scenario: Scenario, world: W, events: Events) -> Self {
        Self { scenario, world, events, origin: Origin::default() }
    }

    /// Whether it stops before the event `end`. A snapshot never set out to get there.
    pub fn is_cut_short(&self) -> bool {
        self.origin.snapshot.is_none()
            && self.events.iter().next_back().is_none_or(|last| !last.kind.is_end())
    }
}

/// What must be known to draw a trace. Its keys stand in the header, beside the scenario's.
pub trait WorldData: Serialize + DeserializeOwned {
    /// The events that a trace of `lesson` holds, for when serde reads it and nobody can be asked.
    fn families(_lesson: &str) -> &'static [Family] {
        &[]
    }

    /// Its keys, if any other is worth a remark.
    #[doc(hidden)]
    const KEYS: Option<&[&str]> = None;

    /// Makes fit for use what was read from a whole header.
    #[doc(hidden)]
    fn vetted(self) -> Result<Self, TraceCause> {
        Ok(self)
    }
}

/// The world of any trace, as the JSON that it came in.
pub type JsonWorld = serde_json::Map<String, serde_json::Value>;

impl WorldData for JsonWorld {
    fn vetted(mut self) -> Result<Self, TraceCause> {
        self.retain(|key, _| own_keys().all(|own| own != key));
        Ok(self)
    }
}
