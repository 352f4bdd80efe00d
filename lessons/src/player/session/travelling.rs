//! Going to another scene, and the ways back: Undo, the browser's history, and the lesson's menu.

use navtrace_engine::trace::Scenario;

use super::{Arrival, Effect, Session, Touring};
use crate::edit::{DRAWING, Drawing};
use crate::lesson::Lesson;
use crate::lesson::mystery;
use crate::lesson_named;
use crate::run::{Link, Sources};

const MOST_UNDOS: usize = 100;
const MOST_LEFT: usize = 40;

#[derive(Default)]
pub(super) struct Trail {
    pub(super) undo: Vec<Link>,
    /// The last scene of each lesson on each map, the latest last.
    left: Vec<Left>,
    /// A link whose file is not at hand. It stays the address while another scene stands in for it.
    pub(super) awaited: Option<Link>,
    /// Whether the user has changed the scene since they came to it.
    pub(super) is_touched: bool,
}

struct Left {
    link: Link,
    /// The lessons that can run on its file.
    takers: Vec<String>,
}

impl Left {
    /// Whether it is on a map of the user's that `lesson` can run on.
    fn suits(&self, lesson: &Lesson) -> bool {
        match Drawing::of(&self.link.scenario) {
            Some(drawing) => lesson.has(&DRAWING) && (lesson.accepts)(&drawing.map()),
            None => self.takers.iter().any(|taker| taker == lesson.name),
        }
    }
}

impl Trail {
    /// Where the user left off in `lesson`, or on a map of theirs that suits it if that is later.
    fn resume(&self, lesson: &Lesson) -> Option<Link> {
        let mut seen = Vec::new();
        let mut latest = self.left.iter().rev().filter(|left| {
            let is_latest = !seen.contains(&&left.link.scenario.lesson);
            seen.push(&left.link.scenario.lesson);
            is_latest
        });
        let left = latest.find(|it| it.link.scenario.lesson == lesson.name || it.suits(lesson))?;
        Some(self.carried(&left.link, lesson))
    }

    /// Where the user left off on the map of this name, in `lesson`.
    pub(super) fn resume_on(&self, map: &str, lesson: &Lesson) -> Option<Link> {
        let mut scenes = self.left.iter().rev().map(|left| &left.link);
        let link = scenes.find(|link| link.sources.trace.is_none() && link.file() == Some(map))?;
        Some(self.carried(link, lesson))
    }

    /// The problem of `link` in `lesson`, with the settings that the lesson last had on that map.
    fn carried(&self, link: &Link, lesson: &Lesson) -> Link {
        if link.scenario.lesson == lesson.name {
            return link.clone();
        }
        let map = &link.scenario.map;
        let mut scenarios = self.left.iter().map(|left| &left.link.scenario);
        let own = scenarios.find(|it| it.lesson == lesson.name && map.is_some() && it.map == *map);
        let mut scenario = own.cloned().unwrap_or_else(|| Scenario::new(lesson.name));
        lesson.take_over(&link.scenario, &mut scenario);
        scenario.map.clone_from(map);
        let sources = Sources { stamps: link.sources.stamps.clone(), ..Sources::default() };
        Link { sources, ..Link::of(scenario) }
    }
}

impl Session {
    /// The one way to a scene that is written down.
    pub(super) fn follow(&mut self, link: Link) {
        (self.screen.term, self.trail.awaited, self.trail.is_touched) = (None, None, false);
        self.request(link, Arrival::Link);
    }

    pub(super) fn visit(&mut self, address: &str) {
        let (mut link, mut complaints) = Link::parse(address);
        self.screen.chosen_lang = link.lang.take().or(self.screen.chosen_lang);
        self.screen.is_embedded = std::mem::take(&mut link.is_embedded);
        self.enrol(&mut link);
        self.note_scene();
        self.trail.undo.clear();
        self.loader.next_lesson = None;

        let touring = link.tour.take().map(|(key, stop)| self.touring(&key, stop));
        let touring = touring.and_then(|it| it.map_err(|why| complaints.push(why)).ok());
        link.tour = touring.as_ref().map(Touring::place);
        match touring {
            Some(touring) if link.scenario.seed.is_none() => self.go_to_stop(&touring),
            _ if self.wants_served(&link) => self.open_served(link),
            _ => self.follow(link),
        }
        complaints.into_iter().take(1).for_each(|complaint| self.alert(complaint));
    }

    pub(super) fn go_to_scene(&mut self, address: &str) {
        let (mut link, complaints) = Link::parse(address);
        if link.sources.stamps.is_empty()
            && link.file().is_some()
            && link.file() == self.setup.link().file()
        {
            link.sources.stamps.clone_from(&self.setup.sources.stamps);
        }
        self.set_out();
        self.follow(self.with_breakpoints(Link { tour: None, ..link }));
        complaints.into_iter().take(1).for_each(|complaint| self.alert(complaint));
    }

    pub(super) fn choose_lesson(&mut self, name: &str) {
        let Ok(lesson) = lesson_named(name) else { return };
        self.loader.next_lesson = self.loader.is_opening_files().then_some(lesson.name);
        if self.loader.next_lesson.is_some() {
            return;
        }
        self.set_out();
        self.follow(self.trail.resume(lesson).unwrap_or_else(|| Link::of(Scenario::new(name))));
    }

    /// Goes to another scene of this lesson, within any tour, and on the same files if it names them.
    pub(super) fn branch_off(&mut self, mut link: Link) {
        if link.scenario != self.setup.scenario || self.runs.len() > 1 || self.is_users_own() {
            self.leave_with_undo();
        }
        link.tour = self.tour.as_ref().map(Touring::place);
        if link.scenario.map.is_some() {
            link.sources.stamps.clone_from(&self.setup.sources.stamps);
        }
        self.follow(self.with_breakpoints(link));
    }

    /// `link` with the breakpoints and folds at hand, unless it has its own or is to another lesson.
    pub(super) fn with_breakpoints(&self, mut link: Link) -> Link {
        let has_own = !link.annotations.breakpoints.is_empty();
        if !has_own && link.scenario.lesson == self.lesson().name {
            let own = std::mem::replace(&mut link.annotations, self.annotations.of_the_code());
            (link.annotations.selected, link.annotations.bookmarks) = (own.selected, own.bookmarks);
        }
        link
    }

    /// Whether the scene holds what no button could bring back.
    fn is_users_own(&self) -> bool {
        let (scenario, sources) = (&self.setup.scenario, &self.setup.sources);
        let has_files = scenario.map.is_some() || *sources != Sources::default();
        let is_made = scenario.settings.contains_key(DRAWING.name)
            || mystery::is_on(scenario)
            || scenario.from.or(scenario.to).is_some()
            || !self.annotations.bookmarks.is_empty()
            || self.run().is_some_and(|run| !run.script().is_empty());
        has_files || (is_made && (self.tour.is_none() || self.trail.is_touched))
    }

    /// About to go somewhere else altogether, as if to another page.
    pub(super) fn set_out(&mut self) {
        if self.is_users_own() {
            self.offer_undo();
        } else {
            self.note_scene();
            self.trail.undo.clear();
        }
        self.push_history();
    }

    /// About to put another scene in the place of this one.
    pub(super) fn leave_with_undo(&mut self) {
        // Undo does not outlast a reload, and the history does.
        if self.is_users_own() {
            self.push_history();
        }
        self.offer_undo();
    }

    pub(super) fn push_history(&mut self) {
        self.effects.extend(self.address().map(|link| Effect::Push(link.fitted().0.to_string())));
    }

    fn way_back(&self) -> Option<Link> {
        let has_moves = self.run().is_some_and(|run| !run.script().is_empty());
        let shown = || if has_moves { self.link_to_moment() } else { self.link() };
        self.trail.awaited.clone().or_else(shown)
    }

    pub(super) fn offer_undo(&mut self) {
        self.note_scene();
        let link = self.way_back().filter(|link| Some(link) != self.trail.undo.last());
        let undo = &mut self.trail.undo;
        undo.extend(link);
        undo.drain(..undo.len().saturating_sub(MOST_UNDOS));
    }

    /// The scene was not replaced after all.
    pub(super) fn withdraw_undo(&mut self) {
        let here = self.way_back();
        self.trail.undo.pop_if(|last| Some(&*last) == here.as_ref());
    }

    /// Points that were tapped in can be taken back even if they came with a link.
    pub fn can_undo(&self) -> bool {
        !self.trail.undo.is_empty() || !self.setup.scenario.added.is_empty()
    }

    pub(super) fn undo(&mut self) {
        match self.trail.undo.pop() {
            Some(link) => {
                self.follow(link);
                self.trail.is_touched = true;
            }
            None => self.edit(Arrival::Answer, |scenario| _ = scenario.added.pop()),
        }
    }

    /// Notes where the user leaves off. A scene that is not their own need not be come back to.
    pub(super) fn note_scene(&mut self) {
        let Some(mut link) = self.link() else { return };
        link = match self.is_users_own() || self.trail.is_touched {
            true => Link { tour: None, task: None, answer: None, ..link },
            false => Link::of(Scenario::new(&link.scenario.lesson)),
        };
        if link.sources.trace.is_some() {
            link.scenario.clone_from(&self.setup.scenario);
        }
        let place = |link: &Link| (link.scenario.lesson.clone(), link.file().map(str::to_owned));
        let left = &mut self.trail.left;
        left.retain(|left| place(&left.link) != place(&link));
        left.drain(..left.len().saturating_sub(MOST_LEFT));
        let takers = if link.scenario.map.is_some() { &self.report.takers[..] } else { &[] };
        left.push(Left { link, takers: takers.to_vec() });
    }
}
