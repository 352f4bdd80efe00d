//! An answer to an exercise: its input, what it returned, and whether that is right.

mod flaws;
mod lens;
mod picture;

use navtrace_engine::trace::{AnyJson, Events, Program, events};
use navtrace_judge::{Case, Flaw, FlawKind};
use serde_json::Value as Json;

pub(crate) use self::flaws::flaw_words;
pub use self::flaws::verdict_words;
pub use self::lens::Lens;
pub(crate) use self::lens::{SHOW, draw_through_lens};
pub(crate) use self::picture::{Answers, BOARD, handle_place};
use crate::lesson::{Debuggee, Fact, Stage, View};
use crate::stages::program::{History, Lines};

events! {
    /// What an exercise adds to its program's events.
    pub enum ExerciseEvent {
        /// The answer is given its input.
        Begin("code.begin", Stage) {
            /// The exercise's name, and the case.
            input: AnyJson,
        },
    }
}

/// One answer on one case.
pub struct Attempt {
    pub case: Option<Case>,
    /// What it returned, unless it has not run or did not return.
    pub answer: Option<Json>,
    pub flaw: Option<Flaw>,
}

impl Attempt {
    pub fn of<'a>(view: &View<'a>) -> &'a Self {
        view.fact()
    }

    pub(crate) fn read(events: &Events) -> Self {
        let case =
            events.of().next().and_then(|ExerciseEvent::Begin { input }| Case::read(&input.0));
        let answer = events.iter().next_back().and_then(|last| match last.event()? {
            Program::End { answer } => serde_json::from_str(&answer.0).ok(),
            _ => None,
        });
        // A file has `null` where a program that broke down has no answer.
        let answer = answer.filter(|_| !events.has(Program::KIND.Error));
        let flaw =
            case.as_ref().zip(answer.as_ref()).and_then(|(case, answer)| case.check(answer).err());
        Self { case, answer, flaw }
    }

    /// Whether there is an answer, and a case to hold it to.
    pub(crate) fn is_judged(&self) -> bool {
        self.case.is_some() && self.answer.is_some()
    }

    /// The step that made the wrong part of the answer, where that can be traced.
    pub fn culprit_step(&self, view: &View) -> Option<usize> {
        let (history, Flaw { kind, culprit, .. }) = (History::of(view), self.flaw.as_ref()?);
        let (culprit, answer) = (culprit.as_ref()?, self.answer.as_ref()?);
        // A variable may hold a point with more fields than the answer's bare one.
        let is_like = |value: &Json, part: &Json| match part.as_object() {
            Some(fields) => fields.iter().all(|(key, field)| value.get(key) == Some(field)),
            None => value == part,
        };
        let holds = |value: &Json, part: &Json| match value {
            Json::Array(items) => items.iter().any(|item| is_like(item, part)),
            _ => !answer.is_array() && is_like(value, part),
        };
        // The list that the answer was built in has most of it, and nothing else.
        let likeness = |value: &Json| {
            let parts = answer.as_array().into_iter().flatten();
            let shared = parts.filter(|part| holds(value, part)).count();
            1000 * shared
                / value
                    .as_array()
                    .map_or(1, Vec::len)
                    .max(answer.as_array().map_or(1, Vec::len))
                    .max(1)
        };
        let is_fit = |value: &Json| holds(value, culprit);
        let returned = view.trace.events.iter().next_back().map(|end| end.step - 1);
        let returned = returned.filter(|&step| {
            view.trace.events.at_step(step).is_some_and(|it| it.is(Program::KIND.Return))
        })?;
        let made = (*kind == FlawKind::NotFinite).then(|| history.first_nan()).flatten();
        Some(made.or_else(|| history.origin(&is_fit, &likeness)).unwrap_or(returned))
    }
}

impl Fact for Attempt {
    fn gather(view: &View) -> Self {
        Self::read(&view.trace.events)
    }
}

pub(crate) struct Input;

impl Stage for Input {
    type Event = ExerciseEvent;

    fn say(view: &View, _: ExerciseEvent) -> String {
        match view.trace.events.has(Program::KIND.End) {
            true => say!(
                view.lang,
                "This is the input. Step forward to run the first line.",
                "입력입니다. 한 스텝 나아가면 첫 줄이 실행됩니다."
            ),
            false => say!(
                view.lang,
                "Run plays your code on this input, which you can drag. Judge tries hundreds more.",
                "실행을 누르면 이 입력으로 코드를 돌려 봅니다. 입력은 끌어서 바꿀 수 있습니다. 채점은 수백 개를 더 시험합니다.",
            ),
        }
    }
}

/// The program's own events, but that its end is a verdict.
pub(crate) struct Answer;

impl Stage for Answer {
    type Event = Program;

    const DEBUGGEE: Option<&dyn Debuggee> = Lines::DEBUGGEE;

    fn say(view: &View, event: Program) -> String {
        match (&event, Attempt::of(view)) {
            (Program::End { .. }, Attempt { case: Some(case), flaw: Some(flaw), .. }) => {
                format!("× {}", flaw_words(case.exercise(), flaw).get(view.lang))
            }
            (Program::End { .. }, Attempt { case: Some(_), answer: Some(_), .. }) => say!(
                view.lang,
                "✓ Right for this one input. Only Judge tries the others.",
                "✓ 이 입력 하나에는 맞습니다. 다른 입력은 채점으로 확인하세요.",
            ),
            _ => Lines::say(view, event),
        }
    }
}
