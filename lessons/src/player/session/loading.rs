//! Getting the runs of a link: here if they are light, and from the worker if not. Runs that fail to
//! load leave those on screen as they were.
//!
//! ```text
//!  request ─▶ record or read each run ─▶ replay the user's moves ─▶ install
//! ```

use navtrace_engine::trace::Scenario;

use super::opening::Purpose;
use super::saving::shown_like;
use super::simulating::carry_on;
use super::{Arrival, Command, Effect, Failure, Part, SERVED, Session, Setup, Touring};
use crate::lesson::Refusal;
use crate::lesson_named;
use crate::run::{Errand, Files, Job, Link, Recording, Report, Run, Task, Variant, rehearse};

/// A simulation is run this many ticks at a time, so that the page can paint in between.
const TICKS_AT_A_TIME: u64 = 4;

#[derive(Default)]
pub(super) struct Loader {
    /// The command that waits for a part of the page, and that part.
    pub(super) deferred: Option<(Command, Part)>,
    /// The tours that have been fetched or unpacked.
    pub(super) tours: Vec<Touring>,
    /// The work that waits for the answer to an effect.
    in_hand: Option<Work>,
    /// Only the newest request waits, since it supersedes the others.
    waiting: Option<Work>,
    /// The lesson that was chosen while files were being opened, and is to get them.
    pub(super) next_lesson: Option<&'static str>,
    has_fallen_back: bool,
}

enum Work {
    Survey(Box<Job>, Purpose),
    Load(Box<Load>),
    /// Its answer is no longer wanted.
    Abandoned,
}

pub(super) struct Load {
    pub(super) link: Link,
    pub(super) arrival: Arrival,
    /// Whether the run on screen stays, and only the one beside it is new.
    pub(super) keeps_first: bool,
    /// The new runs that have come so far.
    pub(super) runs: Vec<Run>,
    pub(super) report: Report,
    is_rehearsed: bool,
}

impl Work {
    /// Whether it leads to another scene, and is no edit of this one.
    fn is_journey(&self) -> bool {
        match self {
            Self::Survey(..) => true,
            Self::Load(load) => load.arrival == Arrival::Link,
            Self::Abandoned => false,
        }
    }
}

impl Loader {
    pub(super) fn is_idle(&self) -> bool {
        self.in_hand.is_none() && self.waiting.is_none()
    }

    pub(super) fn is_travelling(&self) -> bool {
        self.deferred.is_some() || self.in_hand.iter().chain(&self.waiting).any(Work::is_journey)
    }

    pub(super) fn is_opening_files(&self) -> bool {
        let is_surveying =
            matches!(self.waiting.as_ref().or(self.in_hand.as_ref()), Some(Work::Survey(..)));
        is_surveying || self.destination().is_some_and(|link| link.file().is_some())
    }

    /// The link that is being followed.
    pub(super) fn destination(&self) -> Option<&Link> {
        match self.waiting.as_ref().or(self.in_hand.as_ref())? {
            Work::Load(load) if load.arrival == Arrival::Link => Some(&load.link),
            _ => None,
        }
    }

    /// Each edit of a drag is shown as it comes, but a journey and what it interrupts are at odds.
    fn queue(&mut self, work: Work) {
        if let Some(in_hand) =
            self.in_hand.as_mut().filter(|it| it.is_journey() || work.is_journey())
        {
            *in_hand = Work::Abandoned;
        }
        self.deferred.take_if(|_| work.is_journey());
        self.waiting = Some(work);
    }
}

impl Session {
    pub(super) fn request(&mut self, mut link: Link, arrival: Arrival) {
        link.sources.beside.take_if(|_| link.versus.is_some());
        let (keeps_first, runs, report, is_rehearsed) = Default::default();
        let load = Load { link, arrival, keeps_first, runs, report, is_rehearsed };
        self.loader.queue(Work::Load(Box::new(load)));
    }

    pub(super) fn survey(&mut self, files: Files, lesson: &str, purpose: Purpose) {
        let job = Job { files: Some(files), errand: Errand::Survey(lesson.to_owned()) };
        self.loader.queue(Work::Survey(Box::new(job), purpose));
    }

    /// The job that would record the run on screen.
    pub fn job(&self) -> Job {
        let Setup { scenario, sources, .. } = &self.settled;
        Job { files: sources.of_map(scenario), errand: Errand::Record(scenario.clone()) }
    }

    pub(super) fn cancel(&mut self) {
        self.effects.push(Effect::Cancel);
        let link = self.loader.destination().cloned();
        self.loader.waiting = None;
        if let Some(in_hand) = &mut self.loader.in_hand {
            *in_hand = Work::Abandoned;
            self.fail(Failure::Cancelled, link);
        }
    }

    /// Starts on whatever waits, unless there is work in hand.
    pub(super) fn proceed(&mut self) {
        while self.loader.in_hand.is_none()
            && let Some(work) = self.loader.waiting.take()
        {
            match work {
                Work::Survey(job, purpose) => {
                    self.wait_for(Effect::Record(Job::clone(&job)), Work::Survey(job, purpose));
                }
                Work::Load(mut load) => {
                    let essence = |scenario| self.lesson().essence(scenario);
                    load.keeps_first = load.arrival == Arrival::Beside
                        && !self.runs.is_empty()
                        && essence(&load.link.scenario) == essence(&self.settled.scenario);
                    self.go_on_loading(load);
                }
                Work::Abandoned => {}
            }
        }
        if let Some(name) = self.loader.next_lesson.filter(|_| self.loader.is_idle()) {
            self.choose_lesson(name);
            self.proceed();
        }
    }

    fn wait_for(&mut self, effect: Effect, work: Work) {
        // A followed file is read again and again, which is nothing to wait for.
        if !matches!(&work, Work::Load(load) if load.arrival == Arrival::Grown) {
            self.screen.busy.get_or_insert_default();
        }
        self.effects.push(effect);
        self.loader.in_hand = Some(work);
    }

    pub(super) fn worked(&mut self, outcome: Result<(Report, Option<Recording>), Failure>) {
        self.screen.busy = None;
        match (self.loader.in_hand.take(), outcome) {
            (None | Some(Work::Abandoned), _) => {}
            // The user has asked for something else since.
            (Some(Work::Survey(..)), _) if self.loader.deferred.is_some() => {}
            (Some(Work::Survey(..)), Err(failure)) => self.fail(failure, None),
            (Some(Work::Survey(_, purpose)), Ok((report, _))) => {
                self.surveyed(purpose, report).unwrap_or_else(|why| self.fail(why.into(), None));
            }
            (Some(Work::Load(load)), Err(failure)) => self.fail(failure, Some(load.link)),
            (Some(Work::Load(mut load)), Ok((report, recording))) => {
                recording.into_iter().for_each(|recording| load.take(recording, report.clone()));
                self.go_on_loading(load);
            }
        }
    }

    fn go_on_loading(&mut self, mut load: Box<Load>) {
        while let Some(job) = self.next_job(&load) {
            match job.do_lightly() {
                Ok(recording) => load.take(recording, Report::default()),
                Err(Refusal::Because(why)) => return self.fail(why.into(), Some(load.link)),
                Err(Refusal::TooHeavy) => {
                    return self.wait_for(Effect::Record(job), Work::Load(load));
                }
            }
        }
        match load.catch_up() {
            Some(share) => {
                self.screen.busy = Some((load.link.scenario.lesson.clone(), share));
                self.wait_for(Effect::Yield, Work::Load(load));
            }
            None => self.install(*load),
        }
    }

    fn next_job(&self, Load { link, arrival, keeps_first, runs, .. }: &Load) -> Option<Job> {
        let Link { scenario, sources, .. } = link;
        let read = |files: Files| {
            let is_growing = self.device.is_following && files.stamps == [SERVED];
            Job {
                files: Some(files),
                errand: if is_growing { Errand::Follow } else { Errand::Read },
            }
        };
        let record = |it| Job { files: sources.of_map(scenario), errand: Errand::Record(it) };
        let kept = self.run().filter(|_| *keeps_first);

        match (Vec::from_iter(kept.into_iter().chain(runs)).as_slice(), &sources.trace) {
            ([], Some(name)) => {
                Some(read(Files { name: name.clone(), stamps: sources.stamps.clone() }))
            }
            ([], None) if self.trusts(scenario) => {
                Some(Job { files: None, errand: Errand::Execute(scenario.clone()) })
            }
            ([], None) => {
                let is_live = match arrival {
                    Arrival::Link => !link.is_paused() && link.task != Some(Task::Predict),
                    Arrival::Fault => false,
                    _ => self.playhead.is_live,
                };
                // A simulation that goes on from its opening needs no more than that.
                let lesson = lesson_named(&scenario.lesson)
                    .ok()
                    .filter(|_| is_live || !link.script.is_empty());
                Some(record(lesson.map_or_else(|| scenario.clone(), |it| it.opening(scenario))))
            }
            ([first], _) => match &link.versus {
                Some(rival @ Variant::Lesson(_)) => {
                    let world = Box::new(first.trace.world.clone());
                    Some(Job {
                        files: None,
                        errand: Errand::RecordIn(rival.scenario(&first.trace), world),
                    })
                }
                Some(variant) => {
                    let mut varied = variant.scenario(&first.trace);
                    varied.map.clone_from(&scenario.map);
                    Some(record(varied))
                }
                None => sources
                    .beside
                    .clone()
                    .filter(|_| sources.beside != self.settled.sources.beside)
                    .map(read),
            },
            _ => None,
        }
    }

    pub(super) fn fail(&mut self, failure: Failure, link: Option<Link>) {
        match (failure, &link) {
            (Failure::Because(message), _) => self.alert(message),
            (Failure::Missing(name), Some(link)) => return self.await_file(link.clone(), &name),
            (Failure::Missing(_) | Failure::Cancelled, _) => {}
        }
        if self.loader.waiting.is_some() {
            return;
        }
        self.setup = self.settled.clone();
        self.withdraw_undo();
        if self.runs.is_empty() && !std::mem::replace(&mut self.loader.has_fallen_back, true) {
            // There is no scene to keep yet, so the lesson's own will do.
            self.follow(Link::of(Scenario::new(self.lesson().name)));
            self.trail.awaited = link.filter(|link| link.file().is_some());
        } else if self.playhead.is_running() && !self.can_go_on() {
            // Or the show would ask for the same thing again on its very next frame.
            self.set_clock(0.0);
        }
    }
}

impl Load {
    fn take(&mut self, recording: Recording, report: Report) {
        if self.runs.is_empty() && !self.keeps_first {
            let link = &mut self.link;
            if recording.is_from_file {
                let mut scenario = recording.trace.scenario.clone();
                if scenario.lesson != recording.lesson.name {
                    // Whatever else its header says is said to its own program.
                    scenario = Scenario::new(recording.lesson.name);
                }
                // Its map goes by its file's name, so that other settings can be tried on it.
                let name = scenario.map.take().or(link.sources.trace.clone());
                scenario.map = name.filter(|_| !report.takers.is_empty());
                if scenario.lesson == link.scenario.lesson {
                    scenario = shown_like(recording.lesson, scenario, &link.scenario);
                } else {
                    (link.versus, link.annotations) = Default::default();
                }
                link.scenario = scenario;
            }
            link.sources.stamps.clone_from(&report.stamps);
            self.report = report;
        }
        self.runs.push(Run::new(recording));
    }

    /// Runs a simulation a little further towards the tick of the link. It gives the share of the
    /// way that is done, until it is there.
    fn catch_up(&mut self) -> Option<f64> {
        let Link { tick, script, annotations, versus, .. } = &self.link;
        self.runs.first().filter(|run| run.can_go_on() && !self.keeps_first)?;
        if !script.is_empty() && !std::mem::replace(&mut self.is_rehearsed, true) {
            rehearse(&mut self.runs, script, versus.as_ref());
        }

        // The bookmarks are recorded too, and the moves still to come, as far as a window holds them.
        let (now, ticks) = (tick.as_ref()?.tick, self.runs[0].ticks.as_ref()?);
        let (head, window) = (ticks.kept().end, ticks.in_seconds(ticks.simulated.window));
        let lead = if script.is_empty() { 0 } else { ticks.in_seconds(ticks.simulated.head_start) };
        let wanted = annotations.bookmarks.iter().map(|spot| spot.tick);
        let first = wanted.clone().fold(now, u64::min).max(now.saturating_sub(2 * window));
        let last = wanted.fold(script.last_tick().max(now + lead), u64::max).min(now + window);
        if head > last {
            return None;
        }
        carry_on(&mut self.runs, first, last.min(head + TICKS_AT_A_TIME), &[]);
        let reached = self.runs[0].ticks.as_ref()?.kept().end;
        (reached > head).then(|| reached as f64 / (last + 1) as f64)
    }
}
