//! The user's own programs: code that runs only when they ask, and a trace that is still growing.

use navtrace_engine::trace::Scenario;

use super::{Arrival, SERVED, Session, Setup, Tab};
use crate::lesson::CODE_SETTING;
use crate::run::Link;

impl Session {
    /// Whether the user has asked for this very code to be run, since the page was loaded.
    pub fn trusts(&self, scenario: &Scenario) -> bool {
        scenario.settings.get(CODE_SETTING).is_some_and(|code| self.trusted.contains(code))
    }

    pub(super) fn run_code(&mut self, scenario: Scenario) {
        let code = scenario.settings.get(CODE_SETTING);
        self.trusted.extend(code.filter(|_| !self.trusts(&scenario)).cloned());
        let essence = |it| self.lesson().essence(it);
        let is_awaited = self
            .trail
            .awaited
            .as_ref()
            .is_some_and(|it| essence(&it.scenario) == essence(&scenario));
        match self.trail.awaited.take().filter(|_| is_awaited) {
            Some(link) => self.follow(link),
            None => {
                self.go_to(self.playhead.step);
                let mut setup = Setup { scenario, versus: None, ..self.setup.clone() };
                setup.sources.trace = None;
                self.rerun(setup, Arrival::Answer);
            }
        }
    }

    /// Opens the panel that a program is best seen in. A link to a step of code that has not been
    /// run stays the address, so that Run goes to that step.
    pub(super) fn meet_program(&mut self, link: &Link, is_new_lesson: bool) {
        let Some((debuggee, (run, view))) = self.lesson().stages.debuggee().zip(self.view(0))
        else {
            return;
        };
        let is_editable = run.lesson.setting(CODE_SETTING).is_ok();
        let tab = if is_editable || debuggee.has_lines(&view) { Tab::Code } else { Tab::Events };
        let is_waiting =
            link.step > Some(run.end()) && !run.is_from_file && !self.trusts(&link.scenario);
        let is_at_rest = is_editable && !link.is_paused();
        let end = run.end();
        if is_new_lesson && (is_editable || self.device.is_wide) {
            self.screen.tab = Some(tab);
        }
        if is_waiting {
            self.trail.awaited = Some(link.clone());
        }
        if is_at_rest {
            self.go_to(end);
        }
    }

    /// Whether the run on screen is that of the file which `navtrace serve --follow` offers.
    pub fn is_following(&self) -> bool {
        self.device.is_following
            && self.settled.sources.trace.is_some()
            && self.settled.sources.stamps == [SERVED]
    }

    /// Whether there is nothing that the file's growth would interrupt.
    pub fn is_idle(&self) -> bool {
        self.loader.is_idle()
    }

    pub(super) fn read_again(&mut self) {
        if self.is_following() && self.is_idle() {
            self.request(self.setup.link(), Arrival::Grown);
        }
    }
}
