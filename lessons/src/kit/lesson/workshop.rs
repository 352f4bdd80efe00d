//! What a lesson has at hand while it records.

use navtrace_engine::trace::{Detail, Events, Recorder};

use super::Source;
use crate::text::Message;

/// Why there is no trace.
#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    /// The run could freeze the page. The worker must do it.
    TooHeavy,
    Because(Message),
}

impl From<Message> for Refusal {
    fn from(message: Message) -> Self {
        Self::Because(message)
    }
}

pub struct Workshop<'a> {
    /// The user's map, if the scenario names one.
    pub source: Option<&'a Source>,
    /// What the user should be told about the run, such as what was mended in their file.
    pub remarks: Vec<Message>,
    /// Told which stage is running and what share of it is done. Only heavy work has one.
    progress: Option<&'a dyn Fn(&'static str, f64)>,
}

impl<'a> Workshop<'a> {
    /// For the page's own thread, which must never be kept waiting.
    pub fn light() -> Self {
        Self { source: None, remarks: Vec::new(), progress: None }
    }

    /// For the worker and the command.
    pub fn heavy(source: Option<&'a Source>, progress: &'a dyn Fn(&'static str, f64)) -> Self {
        Self { source, remarks: Vec::new(), progress: Some(progress) }
    }

    /// This workshop, on `source` unless it has a map already.
    pub(crate) fn or_on(self, source: Option<&'a Source>) -> Self {
        Self { source: self.source.or(source), ..self }
    }

    /// An empty one like it, for another run on the same map.
    pub(crate) fn another(&self) -> Self {
        Self { remarks: Vec::new(), ..*self }
    }

    /// Call it before anything slow or bulky. Without the feature `heavy` it always refuses, so the
    /// compiler drops whatever follows from the page's wasm.
    #[inline(always)]
    pub fn need_heavy(&self) -> Result<(), Refusal> {
        if cfg!(feature = "heavy") && self.progress.is_some() {
            Ok(())
        } else {
            Err(Refusal::TooHeavy)
        }
    }

    /// A recorder that carries on after `events`.
    pub fn recorder(&self, events: Events, detail: Detail) -> Recorder<'a> {
        let recorder = Recorder::new(events, detail);
        match self.progress {
            Some(progress) => recorder.reporting_to(progress),
            None => recorder,
        }
    }
}
