//! What the page asks of its worker.

use navtrace_engine::trace::Scenario;
use serde::{Deserialize, Serialize};

use super::{NamedFile, Opened, Recording, Run, open};
use crate::LESSONS;
use crate::lesson::{Advice, Refusal, Source, SpotId, Workshop};
use crate::text::{Lang, Message};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Job {
    pub scenario: Scenario,
    /// A number for the files that come with the job, so that they are read only once.
    pub files: Option<u32>,
    /// Whether the user has just handed them over. A trace among them is then shown as it is.
    pub is_opening: bool,
}

/// Does jobs, and keeps the last map that it read.
#[derive(Default)]
pub struct Bench {
    source: Option<(u32, Source)>,
}

impl Bench {
    /// The recordings that answer `job`, and the names of the lessons that can run on its map.
    pub fn work(
        &mut self,
        job: Job,
        read_files: &dyn Fn() -> Result<Vec<NamedFile>, Message>,
        progress: &dyn Fn(&'static str, f64),
    ) -> Result<(Vec<Recording>, Vec<&'static str>), Message> {
        let traces = self.read(&job, read_files, progress)?;
        let Job { mut scenario, files, is_opening } = job;
        let source = self.source(files);
        let takers =
            LESSONS.iter().filter(|lesson| source.is_some_and(|it| (lesson.accepts)(&it.map)));
        let takers: Vec<_> = takers.map(|lesson| lesson.name).collect();
        if is_opening && !traces.is_empty() {
            return Ok((traces, takers));
        }

        // A link that names this very file keeps its ends and settings.
        let is_awaited = |source: &Source| {
            scenario.map.as_ref() == Some(&source.name)
                && takers.contains(&scenario.lesson.as_str())
        };
        if let Some(source) = source.filter(|source| is_opening && !is_awaited(source)) {
            scenario = source.scenario(&scenario.lesson);
        }
        match Recording::of(&scenario, Workshop::heavy(source, progress)) {
            Ok(recording) => Ok((vec![recording], takers)),
            Err(refusal) => Err(refusal.into()),
        }
    }

    /// What to change so that the run of `job` keeps `spot`.
    pub fn advise(
        &mut self,
        job: &Job,
        spot: SpotId,
        read_files: &dyn Fn() -> Result<Vec<NamedFile>, Message>,
    ) -> Result<Option<Advice>, Message> {
        self.read(job, read_files, &|_, _| {})?;
        let workshop = Workshop::heavy(self.source(job.files), &|_, _| {});
        let run = Run::new(Recording::of(&job.scenario, workshop.another())?);
        Ok(run.still(&job.scenario, Lang::default()).advise(spot, &workshop)?)
    }

    fn source(&self, files: Option<u32>) -> Option<&Source> {
        self.source.as_ref().filter(|_| files.is_some()).map(|(_, source)| source)
    }

    /// Reads the files of `job`, unless it has their map already. It gives the traces among them.
    fn read(
        &mut self,
        &Job { files, is_opening, .. }: &Job,
        read_files: &dyn Fn() -> Result<Vec<NamedFile>, Message>,
        progress: &dyn Fn(&'static str, f64),
    ) -> Result<Vec<Recording>, Message> {
        let mut traces = Vec::new();
        if let Some(id) = files
            .filter(|&id| is_opening || self.source.as_ref().is_none_or(|(kept, _)| *kept != id))
        {
            progress("read", 0.0);
            let source = match open(&read_files()?)? {
                Opened::Map(source) => Some(source),
                Opened::Log(log) => {
                    let (_, mut source) = self.source.take().ok_or_else(|| {
                        message!(
                            "this is a log of packets; open it together with its map",
                            "패킷 로그입니다. 맵 파일과 함께 여세요",
                        )
                    })?;
                    source.log = Some(log);
                    Some(source)
                }
                Opened::Traces(opened) => {
                    traces = opened;
                    Source::of_trace(&traces[0].trace)
                }
            };
            self.source = source.map(|source| (id, source));
        }
        Ok(traces)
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
