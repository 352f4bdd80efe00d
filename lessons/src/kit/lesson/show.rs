//! The live show: what plays for how long, and what is said meanwhile.

use std::ops::RangeInclusive;

use navtrace_engine::trace::{EventType, Level};

use super::View;
use crate::scene::Sketch;
use crate::text::Text;

pub trait Show: Sync {
    /// The sentence for step 0.
    fn introduction(&self) -> Text {
        Text::new(
            "Nothing has happened yet. Step forward, or drag the timeline.",
            "아직 아무 일도 일어나지 않았습니다. 한 스텝 나아가거나 타임라인을 끌어 보세요.",
        )
    }

    /// Its parts, in order. A simulation has none: its clock goes by its ticks.
    fn phases(&self, _view: &View) -> Vec<Phase> {
        Vec::new()
    }

    /// The sentence for this moment. Without one, the event speaks for itself.
    fn caption(&self, view: &View) -> Option<String>;

    /// Draws this moment in place of the stage at hand, and says whether it did.
    fn draw(&self, _view: &View, _sketch: &mut Sketch) -> bool {
        false
    }

    /// The step at which the run is most plainly wrong, if the lesson can tell.
    fn worst_step(&self, _view: &View) -> Option<usize> {
        None
    }
}

/// A part of the live show, during which the clock moves evenly through some steps.
#[derive(Clone, Debug, PartialEq)]
pub struct Phase {
    pub title: Text,
    pub seconds: f64,
    pub steps: RangeInclusive<usize>,
    /// Whether a page that has just opened starts here, so that something is already moving.
    pub is_opening: bool,
    /// The seconds for which it then stands still, so that its sentence can be read.
    pub hold: f64,
}

impl Phase {
    pub(crate) fn new(title: Text, seconds: f64, steps: RangeInclusive<usize>) -> Self {
        Self { title, seconds, steps, is_opening: false, hold: 0.0 }
    }

    pub(crate) fn duration(&self) -> f64 {
        self.seconds + self.hold
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    pub phase: usize,
    /// How much of the phase, or of a simulation's tick, is over, from 0 to 1.
    pub progress: f64,
}

/// A show that gives each stage a fixed time and a fixed caption.
pub(crate) struct Programme {
    pub(crate) introduction: Text,
    pub(crate) acts: &'static [Act],
    /// The phase at which a page opens.
    pub(crate) opening: usize,
}

pub(crate) struct Act {
    title: Text,
    seconds: f64,
    /// It plays the events of these events' stages.
    plays: &'static [&'static EventType],
    caption: Option<Text>,
}

impl Act {
    pub(crate) const fn new(
        title: Text,
        seconds: f64,
        plays: &'static [&'static EventType],
    ) -> Self {
        Self { title, seconds, plays, caption: None }
    }

    pub(crate) const fn saying(self, en: &'static str, ko: &'static str) -> Self {
        Self { caption: Some(Text::new(en, ko)), ..self }
    }
}

/// An edited trace may change its stage at every event.
const MOST_PHASES: usize = 100;

impl Show for Programme {
    fn introduction(&self) -> Text {
        self.introduction
    }

    /// An event that no act plays stays with the phase before.
    fn phases(&self, view: &View) -> Vec<Phase> {
        let (mut phases, mut is_bare) = (Vec::<Phase>::new(), false);
        for record in view.trace.events.iter() {
            let is_alike = |kind: &&EventType| kind.stage() == record.kind.stage();
            let mut acts = self.acts.iter().filter(|_| !record.kind.is_note());
            let is_new = |act: &&Act| phases.last().is_none_or(|last| last.title != act.title);
            let act = acts.find(|act| act.plays.iter().any(is_alike)).filter(is_new);
            if let Some(&Act { title, seconds, .. }) = act.filter(|_| phases.len() < MOST_PHASES) {
                let is_opening = phases.len() == self.opening;
                let steps = record.step..=record.step;
                phases.push(Phase { is_opening, ..Phase::new(title, seconds, steps) });
                is_bare = record.kind.level == Level::Stage;
            } else if let Some(phase) = phases.last_mut() {
                // The event that opens a stage draws nothing of what the caption speaks of.
                let skips = std::mem::take(&mut is_bare) && record.kind.level > Level::Stage;
                phase.steps = if skips { record.step } else { *phase.steps.start() }..=record.step;
            }
        }
        phases
    }

    fn caption(&self, view: &View) -> Option<String> {
        let (phase, _) = view.phase()?;
        let act = self.acts.iter().find(|act| act.title == phase.title)?;
        Some(act.caption?.get(view.lang).to_owned())
    }
}
