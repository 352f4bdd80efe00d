//! What the page asks of its worker.

use navtrace_engine::formats::Offer;
use navtrace_engine::trace::{Scenario, World};
use serde::{Deserialize, Serialize};

use super::choose::{self, Chosen, choose};
use super::open::{saved_scenario, traces_among};
use super::{NamedFile, Recording, Run, read_trace};
use crate::lesson::{Advice, MapOptions, Refusal, Source, SpotId, Workshop};
use crate::text::{Lang, Message};
use crate::{LESSONS, lesson_named};

/// A file that the user has opened, with those that came with it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Files {
    pub name: String,
    /// A number for each batch of files that was handed over, which tells it from others of the
    /// same name. Without one, the latest of that name is meant.
    pub stamps: Vec<u32>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Job {
    pub files: Option<Files>,
    pub errand: Errand,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Errand {
    /// Says what files that have just been handed over hold, for a user who is in this lesson.
    Survey(String),
    /// Reads the trace that the files are named for.
    Read,
    /// The same, of a file that is still being written.
    Follow,
    /// Runs the user's code, which only the page's sandbox can.
    Execute(Scenario),
    Record(Scenario),
    /// Records on the map that another trace carries.
    RecordIn(Scenario, Box<World>),
}

/// What a job has learned of its files.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub stamps: Vec<u32>,
    pub names: Vec<String>,
    /// The lessons that can run on their map.
    pub takers: Vec<String>,
    /// What there is to choose in their map.
    pub offer: Offer,
    /// What a survey had to guess at, and the user must settle.
    pub doubt: Option<Message>,
    /// The answer to a survey.
    pub contents: Option<Contents>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Contents {
    /// The name of one trace, or of two to compare.
    Traces(Vec<String>),
    /// A map's name, and the scenario that first shows it.
    Map(String, Box<Scenario>),
    /// What makes sense only together with a map.
    Attachment,
}

type ReadFiles<'a> = &'a dyn Fn() -> Result<Vec<NamedFile>, Message>;
type Progress<'a> = &'a dyn Fn(&'static str, f64);

impl Job {
    /// Does it on the spot, unless it is heavy.
    pub fn do_lightly(&self) -> Result<Recording, Refusal> {
        match &self.errand {
            Errand::Record(scenario) => Recording::of(scenario, Workshop::light()),
            _ => Err(Refusal::TooHeavy),
        }
    }
}

/// Does jobs, and keeps the last map that it read.
#[derive(Default)]
pub struct Bench {
    kept: Option<(Report, MapOptions, Option<Source>)>,
}

impl Bench {
    /// Every job but a survey yields a recording.
    pub fn work(
        &mut self,
        Job { files, errand }: &Job,
        read_files: ReadFiles,
        progress: Progress,
    ) -> Result<(Report, Option<Recording>), Message> {
        let (report, recording) = match (errand, files) {
            (Errand::Survey(lesson), Some(files)) => {
                return Ok((self.survey(files, &read_files()?, lesson)?, None));
            }
            (Errand::Read, Some(files)) => read_named(files, &read_files()?, false)?,
            (Errand::Follow, Some(files)) => read_named(files, &read_files()?, true)?,
            (Errand::Survey(_) | Errand::Read | Errand::Follow, None) => return Err(no_file()),
            (Errand::Record(scenario) | Errand::Execute(scenario), _) => {
                let (report, source) = self.source(files.as_ref(), scenario, read_files)?;
                (report, Recording::of(scenario, Workshop::heavy(source, progress))?)
            }
            (Errand::RecordIn(scenario, world), _) => {
                let source = Source::from_world(scenario.map.as_deref().unwrap_or("map"), world);
                let workshop = Workshop::heavy(source.as_ref(), progress);
                (Report::default(), Recording::of(scenario, workshop)?)
            }
        };
        Ok((report, Some(recording)))
    }

    /// What to change so that the run of `job` keeps `spot`.
    pub fn advise(
        &mut self,
        job: &Job,
        spot: SpotId,
        read_files: ReadFiles,
    ) -> Result<Option<Advice>, Message> {
        let Errand::Record(scenario) = &job.errand else { return Ok(None) };
        let (_, source) = self.source(job.files.as_ref(), scenario, read_files)?;
        let workshop = Workshop::heavy(source, &|_, _| {});
        let run = Run::new(Recording::of(scenario, workshop.another())?);
        Ok(run.still(scenario, Lang::default()).advise(spot, &workshop)?)
    }

    fn survey(
        &mut self,
        files: &Files,
        read: &[NamedFile],
        lesson: &str,
    ) -> Result<Report, Message> {
        let traces = Vec::from_iter(traces_among(read)?.iter().map(|file| file.name.clone()));
        let with = |contents, report| Report { contents: Some(contents), ..report };
        if !traces.is_empty() {
            return Ok(with(Contents::Traces(traces), Report::of(files, read, None)));
        }
        let options = lesson_named(lesson)?.map_options(&Scenario::default());
        let Some(Chosen { source, doubt }) = choose(read, &options)? else {
            return Ok(with(Contents::Attachment, Report::of(files, read, None)));
        };
        let saved = match read {
            [file] => saved_scenario(file, &source.map)?,
            _ => None,
        };
        let scenario = saved.unwrap_or_else(|| source.scenario(lesson));
        let contents = Contents::Map(source.name.clone(), Box::new(scenario));
        let report = Report::of(files, read, Some(&source));
        self.kept = Some((report.clone(), source.options.clone(), Some(source)));
        Ok(with(contents, Report { doubt, ..report }))
    }

    /// The map in `files`, which are read only if they were not just read in the same way.
    fn source(
        &mut self,
        files: Option<&Files>,
        scenario: &Scenario,
        read_files: ReadFiles,
    ) -> Result<(Report, Option<&Source>), Message> {
        let Some(files) = files else { return Ok(Default::default()) };
        let options = lesson_named(&scenario.lesson)?.map_options(scenario);
        let kept = self.kept.take().filter(|it| it.0.stamps == files.stamps && it.1 == options);
        let kept = match kept {
            Some(kept) => kept,
            None => {
                let read = read_files()?;
                let named = read.iter().find(|file| file.name == files.name);
                let source = match (traces_among(&read)?.first(), named) {
                    (Some(file), _) => {
                        let shown = Recording::shown(read_trace(&file.name, &file.bytes)?);
                        Source::of_trace(&shown.trace)
                    }
                    (None, Some(file)) => {
                        Some(choose::read(file, &read, options.clone()).map_err(|it| it.why)?)
                    }
                    (None, None) => None,
                };
                (Report::of(files, &read, source.as_ref()), options, source)
            }
        };
        let (report, _, source) = self.kept.insert(kept);
        let no_map = || message!("it holds no map", "맵이 들어 있지 않습니다").about(&files.name);
        Ok((report.clone(), Some(source.as_ref().ok_or_else(no_map)?)))
    }
}

fn read_named(
    files: &Files,
    read: &[NamedFile],
    is_growing: bool,
) -> Result<(Report, Recording), Message> {
    let file = read.iter().find(|file| file.name == files.name).ok_or_else(no_file)?;
    let (lesson, mut trace) = read_trace(&file.name, &file.bytes)?;
    trace.origin.is_growing = is_growing;
    let recording = Recording::shown((lesson, trace));
    let source = Source::of_trace(&recording.trace);
    Ok((Report::of(files, std::slice::from_ref(file), source.as_ref()), recording))
}

pub(super) fn no_file() -> Message {
    message!("no file was given", "파일이 없습니다")
}

impl Report {
    fn of(files: &Files, read: &[NamedFile], source: Option<&Source>) -> Self {
        let takers = LESSONS.iter().filter(|it| source.is_some_and(|map| (it.accepts)(&map.map)));
        Self {
            stamps: files.stamps.clone(),
            names: read.iter().map(|file| file.name.clone()).collect(),
            takers: takers.map(|lesson| lesson.name.to_owned()).collect(),
            offer: source.map(|source| source.offer.clone()).unwrap_or_default(),
            doubt: None,
            contents: None,
        }
    }
}

impl From<Refusal> for Message {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Because(message) => message,
            Refusal::TooHeavy => message!(
                "this build cannot do heavy work",
                "이 빌드는 무거운 작업을 할 수 없습니다"
            ),
        }
    }
}
