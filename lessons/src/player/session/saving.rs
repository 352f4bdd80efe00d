//! The session, written down as a link.

use navtrace_engine::trace::Scenario;

use super::{Round, Session, Touring};
use crate::export::{Format, Shot};
use crate::lesson::{Effect, Lesson, View};
use crate::run::{Answer, Link, Task};

impl Session {
    /// Orders a picture of all that is on the stage.
    pub fn shot(&self, format: Format, steps: [usize; 2]) -> Shot {
        let beside = self.view(1).map(|(other, view)| {
            let is_here = steps[1] == self.playhead.step;
            let step = if is_here { view.step } else { self.runs[0].counterpart(steps[1], other) };
            ([0, 1].map(|side| self.title(side).unwrap_or_default()), step)
        });
        let question = self.round.as_ref().map(|Round { question, picked, is_answered }| Answer {
            step: question.as_ref().map(|question| question.step),
            picked: picked.clone(),
            is_shown: *is_answered,
        });
        let window = self.screen.cameras[0].map(|it| [it.visible().min, it.visible().max]);
        let (scenario, lang, style) = (self.setup.scenario.clone(), self.lang(), self.style());
        Shot { format, steps, scenario, lang, style, window, beside, question }
    }

    /// The link to what is on screen.
    pub fn link(&self) -> Option<Link> {
        self.link_as(self.playhead.is_live)
    }

    /// The same, but a simulation that is live is stopped where it is: it would start from nothing.
    pub(super) fn link_to_moment(&self) -> Option<Link> {
        self.link_as(self.playhead.is_live && self.ticks().is_none())
    }

    fn link_as(&self, is_live: bool) -> Option<Link> {
        let (run, view) = self.view(0)?;
        let Link { scenario, step, anchor, tick, script, .. } = run.link(&View { is_live, ..view });
        let is_predicting = self.round.as_ref().map(|_| Task::Predict);
        let mut link = Link {
            scenario,
            step,
            anchor,
            tick,
            script,
            annotations: self.annotations.portable(run.lesson),
            task: is_predicting.or(self.editor.as_ref().map(|_| Task::Draw)),
            answer: self.answer_so_far(),
            tour: self.tour.as_ref().map(Touring::place),
            ..self.setup.link()
        };
        if link.sources.trace.is_some() {
            // The file says what was run.
            let mut bare = Scenario::new(run.lesson.name);
            bare.seed = link.scenario.seed;
            link.scenario = shown_like(run.lesson, bare, &link.scenario);
        }
        Some(link)
    }

    /// What the address should be. There is none while the page is on its way elsewhere.
    pub fn address(&self) -> Option<Link> {
        let link = self.trail.awaited.clone().or_else(|| self.link());
        let mut link = link.filter(|_| !self.loader.is_travelling())?;
        if self.is_mirroring() {
            // The rest comes from the teacher, who will have moved on by a reload.
            link = Link::of(Scenario::new(&link.scenario.lesson));
        }
        Some(Link {
            class: self.attendance.as_ref().map(|it| it.code.clone()),
            is_away: self.attendance.as_ref().is_some_and(|it| it.is_away),
            lang: self.screen.chosen_lang,
            is_embedded: self.screen.is_embedded,
            is_unserved: !self.device.served.is_empty() && link.file().is_none(),
            ..link
        })
    }

    /// The link to give to others, unless the run rests on a file that they do not have.
    pub fn link_to_share(&self) -> Option<Link> {
        let mut link = self.link().filter(|link| link.file().is_none())?;
        // A teacher's own tour is shared as a whole, and would swamp the code for one scene.
        link.tour.take_if(|_| !self.tour.as_ref().is_some_and(Touring::is_ours));
        (link.answer, link.sources.beside) = (None, None);
        (link.lang, link.is_embedded) = (self.screen.chosen_lang, self.screen.is_embedded);
        link.is_unserved = !self.device.served.is_empty();
        Some(link)
    }
}

/// `scenario`, with those settings of `other` that change only how a run is shown.
pub(super) fn shown_like(lesson: &Lesson, mut scenario: Scenario, other: &Scenario) -> Scenario {
    for setting in lesson.settings.iter().filter(|setting| setting.effect != Effect::Run) {
        setting.set(&mut scenario, setting.value(other));
    }
    scenario
}
