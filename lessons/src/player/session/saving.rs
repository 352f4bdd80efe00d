//! The session, written down as a link.

use navtrace_engine::trace::Scenario;

use super::{Session, Touring};
use crate::lesson::{Effect, Lesson, View};
use crate::run::{Link, Task};

impl Session {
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
        let link = link.filter(|_| !self.loader.is_travelling())?;
        Some(Link {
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
