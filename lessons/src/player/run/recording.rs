//! A trace, with what was learned while making or reading it.

use navtrace_engine::trace::{Family, Scenario, Trace, TraceEvent};

use crate::catalog::lesson_of_trace;
use crate::edit::{DRAWING, Drawing};
use crate::lesson::mystery;
use crate::lesson::{Alarm, Lesson, Refusal, Source, Workshop};
use crate::lesson_named;
use crate::text::Message;

#[derive(Clone)]
pub struct Recording {
    pub lesson: &'static Lesson,
    pub trace: Trace,
    /// What the user should be told, such as what was mended in their file.
    pub remarks: Vec<Message>,
    pub alarms: Vec<Alarm>,
    /// Whether it was read, and not recorded here.
    pub is_from_file: bool,
}

pub(super) fn families(lesson: &str) -> Option<&'static [Family]> {
    lesson_of_trace(lesson).ok().map(|lesson| lesson.stages.events)
}

impl Recording {
    /// Runs a scenario.
    pub fn of(scenario: &Scenario, workshop: Workshop) -> Result<Self, Refusal> {
        let lesson = lesson_named(&scenario.lesson)?;
        lesson.validate(scenario)?;
        let mut scenario = lesson.essence(scenario);
        if scenario.map.is_some() {
            workshop.need_heavy()?;
        }
        scenario.map = workshop.source.map(|source| source.name.clone());
        let drawn =
            Drawing::of(&scenario).map(|drawing| Source::new(DRAWING.name, drawing.map(), false));
        let mut workshop = workshop.or_on(drawn.as_ref());
        if let Some(source) = workshop.source {
            if !(lesson.accepts)(&source.map) {
                let name = lesson.name;
                let refusal = message!(
                    "the lesson `{name}` cannot run on this kind of map",
                    "`{name}` 수업에서는 이런 종류의 맵을 쓸 수 없습니다",
                );
                return Err(refusal.about(&source.name).into());
            }
            workshop.remarks.extend(source.notes.iter().cloned());
        }

        let mut in_truth = scenario.clone();
        mystery::culprit(lesson, &scenario)?.inspect(|fault| fault.set(&mut in_truth, true));
        let mut trace = (lesson.record)(&in_truth, &mut workshop)?;
        trace.scenario = scenario;
        let mut remarks = workshop.remarks;
        if trace.events.of().any(|event| matches!(event, TraceEvent::Gap { .. })) {
            remarks.push(message!(
                "this run is not recorded in full: some stages skip ahead to their result",
                "전부 기록하지는 않았습니다. 일부 단계는 중간을 건너뛰고 결과만 담았습니다",
            ));
        }
        Ok(Self::checked(lesson, trace, remarks))
    }

    /// A trace that was made elsewhere, held to its lesson's rules.
    pub fn checked(lesson: &'static Lesson, trace: Trace, remarks: Vec<Message>) -> Self {
        Self { lesson, alarms: (lesson.check)(&trace), trace, remarks, is_from_file: false }
    }

    /// As one buffer, to pass from the worker to the page.
    pub fn to_transfer(&self) -> Vec<u8> {
        let mut bytes = self.trace.to_transfer();
        // JSON escapes every line break, so the last one parts the two.
        bytes.push(b'\n');
        bytes.extend(
            serde_json::to_vec(&(&self.remarks, &self.alarms, self.is_from_file))
                .unwrap_or_default(),
        );
        bytes
    }

    pub fn from_transfer(bytes: &[u8]) -> Option<Self> {
        let (trace, notes) = bytes.split_at(bytes.iter().rposition(|&byte| byte == b'\n')?);
        let trace = Trace::from_transfer(trace, &families)?;
        let (remarks, alarms, is_from_file) = serde_json::from_slice(notes).ok()?;
        Some(Self {
            lesson: lesson_of_trace(&trace.scenario.lesson).ok()?,
            trace,
            remarks,
            alarms,
            is_from_file,
        })
    }
}
