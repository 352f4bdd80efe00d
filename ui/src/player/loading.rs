//! Getting a run: here if it is light, and from the worker if not. A run that fails to load leaves
//! the one on screen as it was.

use leptos::prelude::*;
use leptos::task::spawn_local;
use navtrace_engine::debug::Anchor;
use navtrace_engine::trace::Scenario;
use navtrace_lessons::lesson::{Gesture, Refusal, Workshop};
use navtrace_lessons::run::{Job, Link, Recording, Run, Variant};
use navtrace_lessons::text::Message;
use navtrace_lessons::{lesson_named, message, messages};
use web_sys::File;

use super::{Disagreement, Player, put};
use crate::browser;
use crate::worker::{self, Failure, Reply};

/// Files that the user handed over together.
#[derive(Clone)]
struct Files {
    id: u32,
    files: Vec<File>,
    /// The name that scenarios know their map by.
    map: Option<String>,
    /// The lessons that can run on that map.
    takers: Vec<String>,
}

#[derive(Default)]
pub(super) struct Loader {
    files: Option<Files>,
    opened_so_far: u32,
    /// The scenario of the run on screen, to go back to if the next one fails.
    settled: Scenario,
    /// A link that names a map which has not been opened yet.
    awaited: Option<Link>,
    /// Only the newest request waits, since it supersedes the others.
    waiting: Option<Request>,
    is_working: bool,
}

struct Request {
    scenario: Scenario,
    task: Task,
    arrival: Arrival,
}

enum Task {
    Record,
    /// Keep the run, and record only the one beside it.
    Compare,
    Open(Vec<File>),
    /// Keep the run, and open a trace beside it.
    OpenBeside(Vec<File>),
}

/// Where the player stands once the run has come.
enum Arrival {
    /// At the same moment as now, as far as the new run has one.
    Stay,
    /// At the start of the show.
    Start,
    /// Where the whole answer is on the stage.
    Answer,
    Link(Link),
}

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
    pub(crate) fn choose_lesson(self, name: &str) {
        let (before, mut scenario) = (self.scenario.get_untracked(), Scenario::new(name));
        let is_taker = |files: &Files| files.takers.iter().any(|taker| taker == name);
        if before.map.is_some()
            && self.loader.with_value(|loader| loader.files.as_ref().is_some_and(is_taker))
        {
            (scenario.map, scenario.from, scenario.to) = (before.map, before.from, before.to);
            let is_shared = |name: &str| ["mirror-x", "radius"].contains(&name);
            let is_known = |setting: &str| {
                lesson_named(name).is_ok_and(|lesson| lesson.setting(setting).is_ok())
            };
            scenario.settings.extend(
                before.settings.into_iter().filter(|(name, _)| is_shared(name) && is_known(name)),
            );
        }
        self.versus.set(None);
        self.request(Request {
            scenario: scenario.clone(),
            task: Task::Record,
            arrival: Arrival::Link(Link { scenario, ..Link::default() }),
        });
    }

    pub(crate) fn follow(self, mut link: Link, complaints: Vec<Message>) {
        self.alert.set(complaints.into_iter().next());
        self.chosen_lang.set(link.lang.or(self.chosen_lang.get_untracked()));
        self.versus.set(link.versus.clone());
        let (is_first, open_map) = self.loader.with_value(|loader| {
            (
                loader.settled.lesson.is_empty(),
                loader.files.as_ref().and_then(|files| files.map.clone()),
            )
        });

        if let Some(served) = browser::served_names().into_iter().next().filter(|_| is_first) {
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
            arrival: Arrival::Link(link),
        });
    }

    pub(crate) fn open(self, files: Vec<File>) {
        self.alert.set(None);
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
            arrival: Arrival::Link(link),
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

    pub(crate) fn cancel(self) {
        self.loader.update_value(|loader| loader.waiting = None);
        worker::cancel();
    }

    fn request(self, request: Request) {
        self.loader.update_value(|loader| loader.waiting = Some(request));
        if std::mem::replace(&mut self.loader.write_value().is_working, true) {
            return;
        }
        spawn_local(async move {
            while let Some(request) =
                self.loader.try_update_value(|loader| loader.waiting.take()).flatten()
            {
                if let Err(failure) = self.fulfil(request).await {
                    self.fail(failure);
                }
            }
            self.loader.update_value(|loader| loader.is_working = false);
            put(self.busy, None);
        });
    }

    fn fail(self, failure: Failure) {
        if let Failure::Because(message) = failure {
            self.alert.set(Some(message));
        }
        let settled = self.loader.with_value(|loader| loader.settled.clone());
        if settled.lesson.is_empty() {
            // There is no scene to keep yet, so the lesson's own will do.
            let scenario = Scenario::new(untrack(|| self.lesson()).name);
            self.loader.update_value(|loader| loader.settled = scenario.clone());
            return self.request(Request {
                scenario,
                task: Task::Record,
                arrival: Arrival::Link(Link::default()),
            });
        }
        self.scenario.set(settled);
        self.versus.update(|versus| _ = versus.take_if(|_| !untrack(|| self.is_comparing())));
        // Or the show would ask for the same thing again on its very next frame.
        untrack(|| self.is_live.get().then(|| self.set_clock(0.0)));
    }

    async fn ask_worker(
        self,
        scenario: Scenario,
        files: Option<&Files>,
        is_opening: bool,
    ) -> Result<Reply, Failure> {
        put(self.busy, Some((String::new(), 0.0)));
        let job = Job { scenario, files: files.map(|files| files.id), is_opening };
        worker::ask(&job, files.map_or(&[], |files| &files.files), move |stage, share| {
            self.busy.set(Some((stage, share)))
        })
        .await
    }

    async fn record(self, scenario: Scenario) -> Result<Recording, Failure> {
        match Recording::of(&scenario, Workshop::light()) {
            Ok(recording) => Ok(recording),
            Err(Refusal::Because(message)) => Err(message.into()),
            Err(Refusal::TooHeavy) => {
                let files = self
                    .loader
                    .with_value(|loader| loader.files.clone())
                    .filter(|_| scenario.map.is_some());
                self.ask_worker(scenario, files.as_ref(), false)
                    .await?
                    .recordings
                    .pop()
                    .ok_or(Failure::Cancelled)
            }
        }
    }

    async fn open_files(
        self,
        scenario: Scenario,
        files: Vec<File>,
    ) -> Result<(Vec<Recording>, Files), Failure> {
        self.loader.update_value(|loader| loader.opened_so_far += 1);
        let id = self.loader.with_value(|loader| loader.opened_so_far);
        let files = Files { id, files, map: None, takers: Vec::new() };
        let Reply { recordings, takers } = self.ask_worker(scenario, Some(&files), true).await?;
        let named = recordings.first().and_then(|recording| recording.trace.scenario.map.clone());
        let map =
            named.or_else(|| files.files.first().map(File::name)).filter(|_| !takers.is_empty());
        Ok((recordings, Files { map, takers, ..files }))
    }

    async fn fulfil(
        self,
        Request { mut scenario, task, mut arrival }: Request,
    ) -> Result<(), Failure> {
        let (mut first, mut second) = (None, None);
        match task {
            Task::Record => {
                let is_live = match &arrival {
                    Arrival::Link(link) => link.step.is_none() && link.anchor.is_none(),
                    _ => self.is_live.get_untracked(),
                };
                let lesson = lesson_named(&scenario.lesson)?;
                let wanted = if is_live { lesson.opening(&scenario) } else { scenario.clone() };
                first = Some(self.record(wanted).await?);
            }
            Task::Compare => {}
            Task::Open(files) => {
                let (recordings, files) = self.open_files(scenario.clone(), files).await?;
                let mut recordings = recordings.into_iter();
                (first, second) = (recordings.next(), recordings.next());
                let opened = first.as_ref().ok_or(Failure::Cancelled)?;
                if opened.is_from_file
                    || (&scenario.lesson, &scenario.map)
                        != (&opened.trace.scenario.lesson, &files.map)
                {
                    scenario = opened.trace.scenario.clone();
                    self.versus.set(None);
                }
                if let (true, Arrival::Link(link)) = (opened.is_from_file, &mut arrival) {
                    link.step = link.step.or(Some(usize::MAX));
                }
                scenario.map = files.map.clone();
                self.loader.update_value(|loader| loader.files = Some(files));
            }
            Task::OpenBeside(files) => {
                let (mut recordings, _) = self.open_files(scenario.clone(), files).await?;
                let not_a_trace = || {
                    message!(
                        "only a trace can be opened beside a run",
                        "나란히 열 수 있는 것은 트레이스뿐입니다"
                    )
                };
                second =
                    Some(recordings.pop().filter(|it| it.is_from_file).ok_or_else(not_a_trace)?);
                self.versus.set(None);
            }
        }

        if let Some(variant) = self.versus.get_untracked() {
            let varied = match &first {
                Some(first) => Some(variant.scenario(&first.trace)),
                None => untrack(|| self.run(|run| variant.scenario(&run.trace))),
            };
            let mut varied = varied.ok_or(Failure::Cancelled)?;
            varied.map = scenario.map.clone();
            second = Some(self.record(varied).await?);
        }
        untrack(|| self.install(scenario, first, second, arrival));
        Ok(())
    }

    fn install(
        self,
        scenario: Scenario,
        first: Option<Recording>,
        second: Option<Recording>,
        arrival: Arrival,
    ) {
        let step = self.step.get();
        let anchor = self
            .run(|run| Anchor::of(&run.trace.events, step).filter(|_| step < run.end()))
            .flatten();
        let is_same_lesson = first
            .as_ref()
            .is_none_or(|first| self.run(|run| run.lesson.name) == Some(first.lesson.name));
        if !is_same_lesson {
            self.breakpoints.set(Vec::new());
        }
        if let Some(first) = &first {
            put(self.is_from_file, first.is_from_file);
            put(self.bookmarks, Vec::new());
            self.inputs.set_value(Vec::new());
            self.ask_why(None);
        }
        self.runs.update_value(|runs| {
            runs.truncate(usize::from(first.is_none()));
            runs.extend([first, second].into_iter().flatten().map(Run::new));
        });
        self.runs_changed.update(|count| *count += 1);
        put(self.disagreement, self.runs.with_value(|runs| Disagreement::between(runs)));
        // The controls may have moved on while the worker was busy, and must not jump back.
        if matches!(arrival, Arrival::Link(_)) {
            put(self.scenario, scenario.clone());
        }
        self.loader.update_value(|loader| loader.settled = scenario);
        self.arrive(arrival, anchor.filter(|_| is_same_lesson));
    }

    fn arrive(self, arrival: Arrival, anchor: Option<Anchor>) {
        let Some((end, opening, answer)) =
            self.run(|run| (run.end(), run.opening_time(), run.time_of(run.end())))
        else {
            return;
        };
        match (arrival, self.is_live.get()) {
            (Arrival::Link(link), _) => {
                match self.run(|run| link.step_in(&run.trace.events)).flatten() {
                    Some(step) => self.go_to(step),
                    None => {
                        self.set_live(true);
                        let is_still = browser::prefers_reduced_motion();
                        put(self.is_playing, !is_still);
                        self.set_clock(if is_still { answer } else { opening });
                    }
                }
            }
            (Arrival::Start | Arrival::Stay, true) if self.is_playing.get() => self.set_clock(0.0),
            (_, true) if self.can_go_on() && self.is_playing.get() => self.set_clock(0.0),
            (_, true) => self.set_clock(answer),
            (Arrival::Answer, false) => self.show_step(end),
            (_, false) if self.step.get() == 0 => self.show_step(0),
            (_, false) => {
                let same_moment = self.run(|run| anchor?.step_in(&run.trace.events));
                self.show_step(same_moment.flatten().unwrap_or(end));
            }
        }
    }
}
