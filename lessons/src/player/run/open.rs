//! Makes sense of the files that a user hands over.

use navtrace_engine::debug::overlay;
use navtrace_engine::formats::decode_text;
use navtrace_engine::map::Map;
use navtrace_engine::trace::{Role, Scenario, Snapshot, Trace, World, is_snapshot};
use serde::Deserialize;

use super::recording::families;
use super::{Coverage, Recording};
use crate::catalog::{lesson_for, lesson_of_trace};
use crate::edit::{DRAWING, Drawing};
use crate::lesson::{Lesson, NamedFile, Reshaping, Source, Workshop};
use crate::stages::plan::settings::{MIRROR_X, RADIUS};
use crate::text::{Message, count};
use crate::{LESSONS, lesson_named, messages};

/// A larger tour is refused: the page’s address must hold all of it.
pub const MOST_TOUR_BYTES: usize = 1 << 20;

pub(super) fn traces_among(files: &[NamedFile]) -> Result<Vec<&NamedFile>, Message> {
    let mut traces: Vec<_> = files.iter().filter(|file| is_trace(&file.bytes)).collect();
    // `x.snap` is the reference, and sorts before `x.snap.new`.
    traces.sort_by_key(|file| &file.name);
    if traces.len() > 2 {
        return Err(message!(
            "open one trace, or two to compare",
            "트레이스는 하나만, 비교하려면 둘만 여세요"
        ));
    }
    Ok(traces)
}

pub(super) fn taker_of(file: &NamedFile) -> Option<&'static Lesson> {
    LESSONS.iter().copied().find(|lesson| (lesson.attaches)(&file.bytes))
}

/// The scenario that the editor saved in a `file`, on the `map` that the file holds now.
pub(super) fn saved_scenario(file: &NamedFile, map: &Map) -> Result<Option<Scenario>, Message> {
    #[derive(Deserialize)]
    struct Saved {
        scenario: Scenario,
    }
    let Ok(Saved { mut scenario }) = serde_json::from_slice(&file.bytes) else { return Ok(None) };
    let lesson = lesson_named(&scenario.lesson).and_then(|it| it.validate(&scenario).map(|()| it));
    let lesson = lesson.map_err(|why| why.about(&file.name))?;
    let drawing = Drawing::of_map(map).filter(|it| Drawing::parse(&it.to_string()).is_ok());
    match drawing.filter(|_| lesson.has(&DRAWING)) {
        Some(drawing) => drawing.put_in(&mut scenario),
        None => scenario.map = Some(file.name.clone()),
    }
    Ok(Some(scenario))
}

/// Why a file that is no map was not started as a tour either, if it is one.
pub(super) fn misplaced_tour(NamedFile { name, bytes }: &NamedFile) -> Option<Message> {
    let why = match bytes.len() > MOST_TOUR_BYTES {
        true => message!(
            "this tour is too large: {size} bytes, and {most} fit; split it in two",
            "투어가 너무 큽니다. {size}바이트인데 {most}바이트까지 열 수 있습니다. 둘로 나누세요",
            size = count(bytes.len()),
            most = count(MOST_TOUR_BYTES),
        ),
        false => message!(
            "this is a tour; open it in the page with “Open file”, and with no other file",
            "투어 파일입니다. 페이지의 “파일 열기”로 이 파일만 따로 여세요",
        ),
    };
    is_tour(&decode_text(bytes)).then(|| why.about(name))
}

/// Whether a file means to be a tour.
pub fn is_tour(text: &str) -> bool {
    text.trim_start_matches('\u{feff}').trim_start().starts_with('{')
        && text.contains(r#""navtrace-tour""#)
}

/// Whether a file starts as a trace or a snapshot does.
pub fn is_trace(bytes: &[u8]) -> bool {
    let start = decode_text(&bytes[..bytes.len().min(1 << 20)]);
    let first_line = start.trim_start().lines().next().unwrap_or_default().replace(' ', "");
    first_line.contains(r#""format":"navtrace""#) || is_snapshot(&start)
}

/// Reads a trace or a snapshot, just as it is.
pub fn read_trace(name: &str, bytes: &[u8]) -> Result<(&'static Lesson, Trace), Message> {
    let text = decode_text(bytes);
    let read = match is_snapshot(&text) {
        true => Snapshot::new(&text).read(&families),
        false => Trace::read(&text, &families),
    };
    let mut trace = read.map_err(|error| messages::trace_error(&error).about(name))?;
    trace.origin.name = name.to_owned();
    let lesson = lesson_of_trace(&trace.scenario.lesson)?;
    if lesson.stages.debuggee().is_some() {
        // A program's own types of event, and its header, are its own affair.
        trace.origin.strangers.retain(|stranger| matches!(stranger.role, Role::Field(_)));
    }
    Ok((lesson, trace))
}

impl Recording {
    /// A trace that was read, made ready to show. If it starts in a later stage, it is laid over
    /// our own run of its scenario.
    pub fn shown(opened: (&'static Lesson, Trace)) -> Self {
        let (mut recording, coverage) = Self::audited(opened);
        let Self { lesson, trace, remarks, .. } = &mut recording;
        if lesson.name != trace.scenario.lesson {
            remarks.push(message!(
                "there is no lesson `{name}`, so no rule is applied to this trace",
                "`{name}` 수업은 없으므로 이 트레이스에는 규칙을 적용하지 않습니다",
                name = messages::quote(&trace.scenario.lesson),
            ));
        } else if lesson.stages.debuggee().is_none() {
            remarks.extend(coverage.shortfall());
        }
        recording
    }

    /// The same, with how much of it the rules covered.
    pub fn audited((lesson, trace): (&'static Lesson, Trace)) -> (Self, Coverage) {
        let mut remarks = Vec::from_iter(messages::strangers(&trace));
        let reference = needs_lead_in(lesson, &trace).then(|| reference_run(&trace)).flatten();
        let laid = reference.map(|reference| overlay(&reference, &trace));
        let lead_in = laid.as_ref().map_or(0, |laid| laid.origin.lead_in);
        if lead_in > 0 {
            remarks.push(message!(
                "the trace is partial; its first {lead_in} steps come from a fresh run of its scenario",
                "일부만 담긴 트레이스입니다. 처음 {lead_in}스텝은 같은 시나리오를 새로 실행해서 채웠습니다",
            ));
        }
        remarks.extend(cut_short(&trace).filter(|_| !trace.origin.is_growing));
        let mut recording =
            Self { is_from_file: true, ..Self::checked(lesson, laid.unwrap_or(trace), remarks) };
        let coverage = recording.audit();
        (recording, coverage)
    }
}

fn cut_short(trace: &Trace) -> Option<Message> {
    let steps = trace.events.len();
    trace.is_cut_short().then(|| {
        message!(
            "the trace is cut short: it stops after {steps} events, without “end”",
            "트레이스가 중간에 끊겼습니다. “end” 없이 이벤트 {steps}개에서 멈춥니다",
        )
    })
}

fn needs_lead_in(lesson: &Lesson, trace: &Trace) -> bool {
    let first = trace.events.get(0).zip(lesson.bands.first());
    let starts_midway = first.is_some_and(|(record, band)| !band.opens_at(record.kind));
    let is_partial =
        starts_midway || trace.origin.snapshot.is_some() || trace.world == World::default();
    is_partial && lesson.stages.debuggee().is_none()
}

fn reference_run(trace: &Trace) -> Option<Trace> {
    let source = Source::of_trace(trace);
    if trace.scenario.map.is_some() && source.is_none() {
        return None;
    }
    let mut scenario = trace.scenario.clone();
    (scenario.from, scenario.to) =
        (scenario.from.or(trace.world.start), scenario.to.or(trace.world.goal));
    Recording::of(&scenario, Workshop::heavy(source.as_ref(), &|_, _| {})).ok().map(|run| run.trace)
}

impl Source {
    /// The map that a trace carries, unless its lesson made that map from the seed.
    pub fn of_trace(Trace { scenario, world, .. }: &Trace) -> Option<Self> {
        let is_seeded = scenario.map.is_none() && scenario.seed.is_some();
        let name = scenario.map.as_deref().unwrap_or("trace");
        let mut source = Self::from_world(name, world).filter(|_| !is_seeded)?;
        if lesson_named(&scenario.lesson).is_ok_and(|lesson| lesson.has(&RADIUS)) {
            let (radius, is_mirrored) = (RADIUS.number(scenario), MIRROR_X.is_on(scenario));
            source.done = Reshaping { radius, is_mirrored };
        }
        Some(source)
    }

    /// The scenario that first shows this map, for a user who is in the lesson `at_hand`.
    pub fn scenario(&self, at_hand: &str) -> Scenario {
        let at_hand = self.attachment.as_ref().and_then(taker_of).map_or(at_hand, |it| it.name);
        let mut scenario = Scenario::new(lesson_for(self, at_hand).name);
        scenario.map = Some(self.name.clone());
        self.options.put_in(&mut scenario);
        scenario
    }
}
