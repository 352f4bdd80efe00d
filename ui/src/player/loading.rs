//! Getting a run: here if it is light, and from the worker if not. A run that fails to load leaves
//! the one on screen as it was.

use leptos::prelude::*;
use leptos::task::spawn_local;
use navtrace_engine::debug::Anchor;
use navtrace_engine::trace::Scenario;
use navtrace_lessons::lesson::{Advice, Refusal, SpotId, Workshop};
use navtrace_lessons::run::{self, Job, Link, Recording, Run};
use navtrace_lessons::{lesson_named, message};
use web_sys::File;

use super::{Player, put};
use crate::worker::{self, Failure, Reply};
use crate::{browser, parts};

/// Files that the user handed over together.
#[derive(Clone)]
pub(super) struct Files {
    id: u32,
    files: Vec<File>,
    /// The name that scenarios know their map by.
    pub(super) map: Option<String>,
    /// The lessons that can run on that map.
    pub(super) takers: Vec<String>,
}

#[derive(Default)]
pub(super) struct Loader {
    pub(super) files: Option<Files>,
    opened_so_far: u32,
    /// The scenario of the run on screen, to go back to if the next one fails.
    pub(super) settled: Scenario,
    /// A link that names a map which has not been opened yet.
    pub(super) awaited: Option<Link>,
    /// Only the newest request waits, since it supersedes the others.
    waiting: Option<Request>,
    pub(super) is_working: bool,
}

pub(super) struct Request {
    pub(super) scenario: Scenario,
    pub(super) task: Task,
    pub(super) arrival: Arrival,
}

pub(super) enum Task {
    Record,
    /// Keep the run, and record only the one beside it.
    Compare,
    Open(Vec<File>),
    /// Keep the run, and open a trace beside it.
    OpenBeside(Vec<File>),
}

/// Where the player stands once the run has come.
pub(super) enum Arrival {
    /// At the same moment as now, as far as the new run has one.
    Stay,
    /// At the start of the show.
    Start,
    /// Where the whole answer is on the stage.
    Answer,
    /// Paused, where its fault shows most.
    Fault,
    /// Where the whole answer is, with the selected spot still selected.
    Mended,
    Link(Box<Link>),
}

impl Player {
    pub(crate) fn cancel(self) {
        self.loader.update_value(|loader| loader.waiting = None);
        worker::cancel();
    }

    pub(super) fn request(self, request: Request) {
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

    pub(super) fn fail(self, failure: Failure) {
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
                arrival: Arrival::Link(Box::default()),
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
        let job = Job { scenario, files: files.map(|files| files.id), is_opening };
        worker::ask(&job, files.map_or(&[], |files| &files.files), self.show_progress()).await
    }

    /// What would keep `spot` in the run on screen.
    pub(crate) async fn seek_advice(self, spot: SpotId) -> Result<Option<Advice>, Failure> {
        let (scenario, files) = self.loader.with_value(|it| (it.settled.clone(), it.files.clone()));
        let files = files.filter(|_| scenario.map.is_some());
        let job = Job { scenario, files: files.as_ref().map(|files| files.id), is_opening: false };
        worker::advise(&job, files.as_ref().map_or(&[], |files| &files.files), spot).await
    }

    /// Shows that the worker is busy, and gives it the means to say how far it has got.
    pub(crate) fn show_progress(self) -> Box<dyn Fn(String, f64)> {
        put(self.busy, Some((String::new(), 0.0)));
        Box::new(move |stage, share| self.busy.set(Some((stage, share))))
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
        parts::every_lesson().await?;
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
                    Arrival::Link(link) => {
                        link.step.is_none()
                            && link.anchor.is_none()
                            && link.task != Some(run::Task::Predict)
                    }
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
        let spot = self.selected.get().filter(|_| matches!(arrival, Arrival::Mended));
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
        put(self.comparison, None);
        // The controls may have moved on while the worker was busy, and must not jump back.
        if matches!(arrival, Arrival::Link(_)) {
            put(self.scenario, scenario.clone());
        }
        self.loader.update_value(|loader| loader.settled = scenario);

        let task = if let Arrival::Link(link) = &arrival {
            Some((link.task, link.step.is_some() || link.anchor.is_some()))
        } else {
            None
        };
        self.arrive(arrival, anchor.filter(|_| is_same_lesson));
        if spot.is_some() {
            self.ask_why(spot);
        }
        match task {
            Some((task, has_step)) => self.take_up(task, has_step),
            None if self.editor.with(Option::is_some) => self.follow_drawing(),
            None if self.round.with(Option::is_some) => self.ask_from(self.step.get()),
            None => {}
        }
    }

    /// Sets about what a link asks for, from its step if it has one.
    fn take_up(self, task: Option<run::Task>, has_step: bool) {
        put(self.round, None);
        put(self.editor, None);
        match task {
            Some(run::Task::Predict) => self.ask_from(if has_step { self.step.get() } else { 0 }),
            Some(run::Task::Draw) => self.start_drawing(),
            None => {}
        }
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
            (Arrival::Fault, _) => self.go_to(self.run(Run::most_telling_step).unwrap_or(end)),
            (Arrival::Start | Arrival::Stay, true) if self.is_playing.get() => self.set_clock(0.0),
            (_, true) if self.can_go_on() && self.is_playing.get() => self.set_clock(0.0),
            (_, true) => self.set_clock(answer),
            (Arrival::Answer | Arrival::Mended, false) => self.show_step(end),
            (_, false) if self.step.get() == 0 => self.show_step(0),
            (_, false) => {
                let same_moment = self.run(|run| anchor?.step_in(&run.trace.events));
                self.show_step(same_moment.flatten().unwrap_or(end));
            }
        }
    }
}
