//! `#/code`: the user's own answer to an exercise.
//!
//! Nothing here runs their code. A scenario is recorded as its input alone, and whoever has a
//! sandbox hands what came of it to [`trace_of`].

mod draft;
mod guide;
mod ours;
mod packing;

use navtrace_engine::geometry::Point;
use navtrace_engine::trace::{AnyJson, Events, Program, Scenario, SettingValue, Trace, World};
use navtrace_judge::{Breakdown, Case, Exercise, Outcome};

pub use self::draft::{committed, in_editor, typed};
pub use self::guide::{statement, title};
pub use self::ours::{is_ours, our_run};
use self::packing::{pack, unpack};
use crate::lesson::{Action, Alarm, CODE_SETTING, Gesture, Lesson, Setting, Tool, seed, stages};
use crate::stages::exercise::{
    self, Answer, Answers, ExerciseEvent, Input, SHOW, draw_through_lens, flaw_words,
};
pub use crate::stages::exercise::{Attempt, Lens, verdict_words};
use crate::stages::plan::settings::{NEW_PROBLEM, SPEED, next_seed};
pub use crate::stages::program::{Call, History, Local};
use crate::stages::program::{Marks, Playback, Variables};
use crate::text::{Message, Text};

pub static LESSON: Lesson = Lesson {
    name: "code",
    title: Text::new("Your code", "내 코드"),
    guide: guide::GUIDE,
    settings: &[&SPEED, &EXERCISE, &INPUT, &CODE, &SHOW, &ours::OURS],
    actions: &[Action { title: NEW_PROBLEM.title, apply: new_input }],
    stages: stages![Input, Answer, Marks],
    board: exercise::BOARD,
    layers: &[&Answers, &Marks, &Variables(draw_through_lens)],
    show: &Playback(guide::GUIDE.welcome),
    record: |scenario, _| {
        Ok(if is_ours(scenario) {
            ours::record(scenario)?
        } else {
            begun(scenario, &case(scenario)?)
        })
    },
    check,
    audit: |audit| audit.vouch_for_last(|trace| Attempt::read(&trace.events).is_judged()),
    tap: Some(Tool::Brush { title: Text::new("Draw", "그리기"), dip }),
    gesture,
    ..super::program::PLAIN
};

static EXERCISE: Setting =
    Setting::one_of("exercise", Text::new("Exercise", "연습 문제"), &guide::EXERCISES)
        .only_if(|_| false);

static INPUT: Setting = Setting::written("input", Text::new("The input", "입력"), "…", |text| {
    read_case(text).map(drop)
});

static CODE: Setting =
    Setting::written(CODE_SETTING, Text::new("Your code", "내 코드"), "…", |text| {
        unpack(text).map(drop)
    });

pub fn exercise(scenario: &Scenario) -> Exercise {
    EXERCISE.chosen(scenario, Exercise::ALL, Exercise::word)
}

/// An exercise as it first opens.
pub fn scenario(exercise: Exercise) -> Scenario {
    let mut scenario = Scenario::new(LESSON.name);
    EXERCISE.set(&mut scenario, SettingValue::Choice(exercise.word().to_owned()));
    scenario
}

fn read_case(text: &str) -> Result<Case, Message> {
    Case::read(&unpack(text)?).ok_or_else(no_case)
}

fn no_case() -> Message {
    message!(
        "the input in this link is none of this exercise’s",
        "링크에 담긴 입력은 이 연습 문제의 것이 아닙니다"
    )
}

/// The input that a scenario runs on.
pub fn case(scenario: &Scenario) -> Result<Case, Message> {
    match INPUT.word(scenario).as_str() {
        "" => Ok(exercise(scenario).example(seed(scenario))),
        given => Some(read_case(given)?)
            .filter(|it| it.exercise() == exercise(scenario))
            .ok_or_else(no_case),
    }
}

pub fn set_case(scenario: &mut Scenario, case: &Case) {
    INPUT.set(
        scenario,
        SettingValue::Choice(pack(&serde_json::to_string(case).unwrap_or_default())),
    );
}

fn new_input(scenario: &mut Scenario) {
    scenario.settings.remove(INPUT.name);
    next_seed(scenario);
}

/// The code that a scenario carries.
pub fn source(scenario: &Scenario) -> Option<String> {
    unpack(&CODE.word(scenario)).ok()
}

/// Has `scenario` carry `source`, unless that is too long for a link.
pub fn set_source(scenario: &mut Scenario, source: &str) -> Result<(), Message> {
    CODE.set(scenario, SettingValue::Choice(packing::pack_source(source)?));
    scenario.settings.remove(ours::OURS.name);
    Ok(())
}

/// A trace that has its input, and no more.
fn begun(scenario: &Scenario, case: &Case) -> Trace {
    let mut events = Events::default();
    events.push(&ExerciseEvent::Begin {
        input: AnyJson(serde_json::to_string(case).unwrap_or_default()),
    });
    let mut world = World::default();
    // Rows are drawn as they would be printed.
    world.y_down = case.exercise() == Exercise::Grid;
    Trace::new(LESSON.essence(scenario), world, events)
}

/// The trace of a scenario whose code has been run, and came to `outcome`.
pub fn trace_of(
    scenario: &Scenario,
    Outcome { result, events, .. }: Outcome,
) -> Result<Trace, Message> {
    let mut trace = begun(scenario, &case(scenario)?);
    source(scenario).into_iter().for_each(|text| trace.events.push(&Program::Source { text }));
    // They come from the user's program, so they are read as any file is.
    let lines = format!("{}\n{}", r#"{"format":"navtrace","version":1}"#, events.join("\n"));
    let steps =
        Trace::read(&lines, &|_| Some(super::program::LESSON.stages.events)).map(|it| it.events);
    steps
        .iter()
        .flat_map(Events::iter)
        .filter(|it| !it.kind.is_end())
        .for_each(|it| trace.events.push_record(it));

    let answer = result.map(|answer| answer.to_string()).unwrap_or_else(
        |Breakdown { kind, line, message }| {
            trace.events.push(&Program::Error { line, kind, message });
            String::new()
        },
    );
    trace.events.push(&Program::End { answer: AnyJson(answer) });
    Ok(trace)
}

fn check(trace: &Trace) -> Vec<Alarm> {
    let Attempt { case, flaw, .. } = Attempt::read(&trace.events);
    let wrong = case.zip(flaw).map(|(case, flaw)| {
        Alarm::new(
            trace.events.len(),
            "right_answer",
            flaw_words(case.exercise(), &flaw),
            flaw.place.unwrap_or(Point::UNKNOWN),
        )
    });
    let broken = trace.events.iter().rev().take(2).find_map(|record| {
        let Program::Error { line, kind, message } = record.event()? else { return None };
        let words =
            Message::new(|lang| crate::stages::program::stop_words(kind, line, &message, lang));
        Some(Alarm::new(trace.events.len(), "returns", words, Point::UNKNOWN))
    });
    wrong.or(broken).into_iter().collect()
}

/// On a grid, a stroke that starts on a wall rubs out.
fn dip(at: Point, _: &Trace, scenario: &Scenario) -> u32 {
    let cell = Point::new(at.x.round(), at.y.round());
    matches!(case(scenario), Ok(Case::Grid(maze)) if maze.is_wall(cell) != Some(true)).into()
}

fn gesture(gesture: Gesture, _: &Trace, scenario: &mut Scenario) {
    let Ok(old) = case(scenario) else { return };
    let new = match (gesture, &old) {
        (Gesture::Drag(handle, at), _) => exercise::handle_place(&old, handle, at),
        (Gesture::Paint { from, to, ink }, Case::Grid(maze)) => {
            let passed = (0..=16).map(|nth| from.lerp(to, f64::from(nth) / 16.0));
            Some(Case::Grid(passed.fold(maze.clone(), |maze, at| maze.painted(at, ink == 1))))
        }
        (Gesture::Paint { from, to, .. }, _) => old.tapped(to).filter(|_| from == to),
        (Gesture::Tap(at), _) => old.tapped(at),
    };
    if let Some(new) = new.filter(|new| *new != old && new.is_valid()) {
        set_case(scenario, &new);
    }
}
