//! What the user can ask for that takes another run: edits, lessons, links, files and comparisons.

use leptos::prelude::*;
use leptos::task::spawn_local;
use navtrace_engine::trace::Scenario;
use navtrace_lessons::lesson::{Advice, Gesture};
use navtrace_lessons::run::{Link, Variant};
use navtrace_lessons::teach::Tour;
use navtrace_lessons::{lesson_named, message, messages};
use web_sys::File;

use super::loading::{Arrival, Files, Request, Task};
use super::{Player, put};
use crate::{browser, parts};

impl Player {
    /// Changes the scenario, and records again unless only the picture changes.
    pub(crate) fn edit(self, edit: impl FnOnce(&mut Scenario)) {
        self.edit_to(Arrival::Stay, edit);
    }

    /// Changes the scenario to another problem, whose show starts from the top.
    pub(crate) fn act(self, edit: impl FnOnce(&mut Scenario)) {
        self.edit_to(Arrival::Start, edit);
    }

    pub(crate) fn gesture(self, gesture: Gesture) {
        self.edit_to(Arrival::Answer, |scenario| {
            _ = self.run(|run| (run.lesson.gesture)(gesture, &run.trace, scenario))
        });
    }

    /// Changes the scenario, and goes straight to the answer.
    pub(crate) fn pose(self, edit: impl FnOnce(&mut Scenario)) {
        self.edit_to(Arrival::Answer, edit);
    }

    /// Opens the scene of a fault. Unless the live show is playing, it stops where that shows most.
    pub(crate) fn show_fault(self, scenario: Scenario) {
        if self.is_live.get_untracked() && self.is_playing.get_untracked() {
            return self.pose(|old| *old = scenario);
        }
        self.set_live(false);
        put(self.scenario, scenario.clone());
        self.request(Request { scenario, task: Task::Record, arrival: Arrival::Fault });
    }

    pub(crate) fn take_advice(self, advice: &Advice) {
        self.edit_to(Arrival::Mended, |scenario| advice.apply(self.lesson(), scenario));
    }

    fn edit_to(self, arrival: Arrival, edit: impl FnOnce(&mut Scenario)) {
        let (before, lesson) = (self.scenario.get_untracked(), untrack(|| self.lesson()));
        let mut scenario = before.clone();
        untrack(|| edit(&mut scenario));
        put(self.scenario, scenario.clone());
        if lesson.essence(&scenario) == lesson.essence(&before) {
            self.loader.update_value(|loader| loader.settled.settings = scenario.settings);
        } else if matches!(arrival, Arrival::Stay)
            && !self.loader.with_value(|loader| loader.is_working)
            && self.adopt(&scenario)
        {
            self.loader.update_value(|loader| loader.settled = scenario);
        } else {
            self.request(Request { scenario, task: Task::Record, arrival });
        }
    }

    /// Moves on when the live show is over. A trace from a file is never replaced unasked.
    pub(super) fn advance(self) {
        let before = self.scenario.get();
        if !self.is_from_file.get() {
            self.act(self.lesson().advance);
        }
        if self.scenario.get() == before {
            self.set_clock(0.0);
        }
    }

    /// Goes to another lesson, with the user's map if it can use it.
    pub(crate) fn choose_lesson(self, name: String) {
        spawn_local(async move {
            match parts::lesson(&name).await {
                Ok(()) => self.switch_lesson(&name),
                Err(message) => self.fail(message.into()),
            }
        });
    }

    fn switch_lesson(self, name: &str) {
        self.tour.set(None);
        let (before, mut scenario) = (self.scenario.get_untracked(), Scenario::new(name));
        let is_taker = |files: &Files| files.takers.iter().any(|taker| taker == name);
        if before.map.is_some()
            && self.loader.with_value(|loader| loader.files.as_ref().is_some_and(is_taker))
        {
            (scenario.map, scenario.from, scenario.to) =
                (before.map.clone(), before.from, before.to);
            // A setting that both lessons share, such as the radius, belongs with the map.
            let next = lesson_named(name).map_or(&[][..], |lesson| lesson.settings);
            for &setting in untrack(|| self.lesson()).settings {
                if next.iter().any(|&other| std::ptr::eq(other, setting)) {
                    setting.set(&mut scenario, setting.value(&before));
                }
            }
        }
        self.versus.set(None);
        self.request(Request {
            scenario: scenario.clone(),
            task: Task::Record,
            arrival: Arrival::Link(Box::new(Link { scenario, ..Link::default() })),
        });
    }

    /// Goes to the scene of a link, whose lesson has been fetched.
    pub(crate) fn follow(self, mut link: Link) {
        self.term.set(None);
        self.versus.set(link.versus.clone());
        let (is_first, open_map) = self.loader.with_value(|loader| {
            (
                loader.settled.lesson.is_empty(),
                loader.files.as_ref().and_then(|files| files.map.clone()),
            )
        });

        if let Some(served) = browser::served_names()
            .into_iter()
            .next()
            .filter(|_| is_first && self.tour.with_untracked(Option::is_none))
        {
            link.scenario.map = Some(served);
            self.loader.update_value(|loader| loader.awaited = Some(link));
            return spawn_local(async move {
                match browser::served_files().await {
                    Ok(files) => self.open(files),
                    Err(_) => self.fail(
                        message!(
                            "the server’s file could not be fetched",
                            "서버의 파일을 받아 오지 못했습니다"
                        )
                        .into(),
                    ),
                }
            });
        }
        if let Some(name) =
            link.scenario.map.as_deref().filter(|&name| Some(name) != open_map.as_deref())
        {
            let name = messages::quote(name);
            self.alert.set(Some(message!(
                "This link is to a run on `{name}`. Open that file to see it.",
                "`{name}` 파일에서 실행한 링크입니다. 그 파일을 열면 이어서 볼 수 있습니다.",
            )));
            let own = Link { scenario: Scenario::new(&link.scenario.lesson), ..Link::default() };
            self.loader
                .update_value(|loader| loader.awaited = Some(std::mem::replace(&mut link, own)));
        }
        self.request(Request {
            scenario: link.scenario.clone(),
            task: Task::Record,
            arrival: Arrival::Link(Box::new(link)),
        });
    }

    /// Opens a tour, a map or traces.
    pub(crate) fn open(self, files: Vec<File>) {
        self.alert.set(None);
        spawn_local(async move {
            if let Err(message) = parts::every_lesson().await {
                return self.fail(message.into());
            }
            let text = match &files[..] {
                [file] if file.size() <= Tour::MOST_BYTES as f64 => browser::file_text(file).await,
                _ => None,
            };
            match text.filter(|text| Tour::is_meant(text)).map(|text| Tour::read(&text)) {
                Some(Ok(tour)) => self.start_tour(tour),
                Some(Err(message)) => self.fail(message.about(&files[0].name()).into()),
                None => self.open_in_worker(files),
            }
        });
    }

    fn open_in_worker(self, files: Vec<File>) {
        let is_among =
            |link: &Link| files.iter().any(|file| Some(file.name()) == link.scenario.map);
        let awaited = self.loader.write_value().awaited.take_if(|link| is_among(link));
        let fresh = || Link {
            scenario: Scenario::new(&self.scenario.get_untracked().lesson),
            ..Link::default()
        };
        let link = awaited.unwrap_or_else(fresh);
        self.request(Request {
            scenario: link.scenario.clone(),
            task: Task::Open(files),
            arrival: Arrival::Link(Box::new(link)),
        });
    }

    pub(crate) fn open_beside(self, files: Vec<File>) {
        self.request(Request {
            scenario: self.scenario.get_untracked(),
            task: Task::OpenBeside(files),
            arrival: Arrival::Stay,
        });
    }

    pub(crate) fn compare_with(self, variant: Option<Variant>) {
        let is_race = variant.is_some() && self.can_go_on();
        self.versus.set(variant);
        self.request(Request {
            scenario: self.scenario.get_untracked(),
            // Two simulations set off together, to get the same inputs.
            task: if is_race { Task::Record } else { Task::Compare },
            arrival: Arrival::Stay,
        });
    }
}
