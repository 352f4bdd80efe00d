//! Changes to the scenario on screen, and to what it is compared with.

use navtrace_engine::trace::{Scenario, SettingValue};

use super::{Arrival, Session, Setup};
use crate::lesson::Advice;
use crate::run::{Files, Link, Variant};

impl Session {
    pub(super) fn set(&mut self, name: &str, value: SettingValue) {
        if let Ok(setting) = self.lesson().setting(name) {
            self.edit(Arrival::Stay, |scenario| setting.set(scenario, value));
        }
    }

    pub(super) fn set_fault(&mut self, name: &str, is_on: bool) {
        if let Ok(fault) = self.lesson().fault(name) {
            self.edit(Arrival::Stay, |scenario| fault.set(scenario, is_on));
        }
    }

    pub(super) fn take_advice(&mut self, advice: &Advice) {
        let lesson = self.lesson();
        self.replace(Arrival::Mended, |scenario| advice.apply(lesson, scenario));
    }

    pub(super) fn act(&mut self, index: usize) {
        if let Some(action) = self.lesson().actions.get(index) {
            self.replace(Arrival::Start, action.apply);
        }
    }

    /// Opens the scene of a fault. Unless the live show is playing, it stops where that shows most.
    pub(super) fn show_fault(&mut self, name: &str) {
        let lesson = self.lesson();
        let Ok(fault) = lesson.fault(name) else { return };
        let arrival = if self.playhead.is_running() { Arrival::Answer } else { Arrival::Fault };
        self.replace(arrival, |scenario| *scenario = fault.scenario(lesson));
    }

    /// An edit that puts another scene in the place of this one, which Undo brings back.
    pub(super) fn replace(&mut self, arrival: Arrival, change: impl FnOnce(&mut Scenario)) {
        let scenario = self.changed(change);
        if scenario != self.setup.scenario {
            self.leave_with_undo();
        }
        self.change_to(scenario, arrival);
    }

    pub(super) fn edit(&mut self, arrival: Arrival, change: impl FnOnce(&mut Scenario)) {
        self.change_to(self.changed(change), arrival);
    }

    pub(super) fn changed(&self, change: impl FnOnce(&mut Scenario)) -> Scenario {
        let mut scenario = self.setup.scenario.clone();
        change(&mut scenario);
        scenario
    }

    /// Records again, unless only the picture changes or a simulation can go on as it stands.
    pub(super) fn change_to(&mut self, scenario: Scenario, arrival: Arrival) {
        let lesson = self.lesson();
        let is_same_run = lesson.essence(&scenario) == lesson.essence(&self.setup.scenario);
        let is_idle = self.loader.is_idle();
        let is_in_place = match arrival {
            Arrival::Fault => false,
            Arrival::Stay => is_same_run || (is_idle && self.adopt(&scenario)),
            _ => is_same_run,
        };
        if is_in_place {
            self.setup.scenario = scenario;
            self.trail.is_touched |= !is_same_run;
            if is_idle {
                self.settled = self.setup.clone();
            }
            self.redraw_question();
            return self.keep_drawing();
        }

        let mut setup = Setup { scenario, ..self.setup.clone() };
        setup.sources.trace = None;
        self.rerun(setup, arrival);
    }

    pub(super) fn compare_with(&mut self, versus: Option<Variant>, beside: Option<Files>) {
        // Two simulations set off together, to get the same inputs.
        let is_race = versus.is_some() && self.can_go_on();
        let mut setup = Setup { versus, ..self.setup.clone() };
        if std::mem::replace(&mut setup.sources.beside, beside).is_some() {
            self.offer_undo();
        }
        self.rerun(setup, if is_race { Arrival::Stay } else { Arrival::Beside });
    }

    pub(super) fn rerun(&mut self, setup: Setup, arrival: Arrival) {
        let mut link = setup.link();
        let mut is_a_loss =
            self.trail.awaited.is_some() || setup.sources.trace != self.setup.sources.trace;
        if let Some(run) =
            self.run().filter(|run| run.ticks.is_some() && arrival != Arrival::Beside)
        {
            // A simulation that is not running is run again as far as the same moment.
            let keeps_moment = matches!(arrival, Arrival::Stay | Arrival::Start);
            link.tick = Some(run.spot(self.playhead.step))
                .filter(|_| keeps_moment && !self.playhead.is_running());
            let script = run.script();
            if let (Some(now), Arrival::Stay) = (link.tick, arrival) {
                link.script = script.moves_until(now.tick);
            }
            is_a_loss |= link.script != script;
        }
        if is_a_loss {
            self.offer_undo();
        }
        (self.trail.awaited, self.trail.is_touched) = (None, true);
        self.setup = setup;
        self.request(link, arrival);
    }

    /// Moves on when the live show is over, unless the user is studying this very problem.
    pub(super) fn next_problem(&mut self) {
        let scenario = self.changed(self.lesson().advance);
        let is_studied =
            self.runs.iter().any(|run| run.is_from_file) || !self.annotations.bookmarks.is_empty();
        if is_studied || scenario == self.setup.scenario {
            return self.set_clock(0.0);
        }
        self.setup.scenario = scenario;
        self.request(self.setup.link(), Arrival::Start);
    }
}

impl Setup {
    pub(super) fn of(link: &Link) -> Self {
        let Link { scenario, versus, sources, .. } = link.clone();
        Self { scenario, versus, sources }
    }

    pub(super) fn link(&self) -> Link {
        let Self { scenario, versus, mut sources } = self.clone();
        if sources.trace.is_none() && scenario.map.is_none() {
            sources.stamps.clear();
        }
        Link { scenario, versus, sources, ..Link::default() }
    }
}
