//! After any sequence of commands, saving and restoring gives the same session.

use navtrace_engine::debug::{Condition, Direction, Target};
use navtrace_engine::geometry::Point;
use navtrace_engine::random::Random;
use navtrace_engine::trace::SettingValue;
use navtrace_lessons::edit::Change;
use navtrace_lessons::lesson::{Kind, Panel};
use navtrace_lessons::run::{Link, Variant};
use navtrace_lessons::session::{Command, Session, Stride, Stroke};
use navtrace_lessons::teach::Entry;
use navtrace_lessons::text::Lang;

use super::files::FLOOR;
use super::{Page, trace_of};
use crate::soak;

/// Small scenes, so that many commands can be tried.
const STARTS: [&str; 8] = [
    "navmesh?width=40&height=30&max-crates=2",
    "delaunay",
    "funnel",
    "optimal?width=40&height=30&max-crates=2",
    "skeleton?seconds=1",
    "crowd?agents=5&seconds=1",
    "server?seconds=1",
    "?tour=homework&stop=4",
];

fn one_of<T: Clone>(random: &mut Random, items: &[T]) -> Option<T> {
    (!items.is_empty()).then(|| items[random.below(items.len())].clone())
}

/// What a user might do next.
fn any_commands(page: &mut Page, random: &mut Random) -> Option<Vec<Command>> {
    let (run, view) = page.session.view(0)?;
    let (lesson, bounds) = (run.lesson, view.bounds());
    let mut anywhere = || {
        Point::new(
            random.between(bounds.min.x, bounds.max.x),
            random.between(bounds.min.y, bounds.max.y),
        )
    };
    let (at, to, reach) = (anywhere(), anywhere(), bounds.extent() / 20.0);
    let frames = |count| (0..count).map(|_| Command::Frame(0.1));
    let direction = one_of(random, &[Direction::Forward, Direction::Back])?;
    let is_on = direction == Direction::Forward;

    let command = match random.below(30) {
        0 | 1 => return Some(frames(random.below(8)).collect()),
        2 => Command::TogglePlaying,
        3 => Command::SetLive(is_on),
        4 | 5 => Command::GoTo(random.below(run.end() + 1)),
        6 => Command::Stride(
            one_of(random, &[Stride::Into, Stride::Continue, Stride::Stage])?,
            direction,
        ),
        7 => Command::ToggleBookmark,
        8 => {
            let target = Target::Types(vec![view.record()?.kind.name]);
            let condition = Condition::parse("f >= 4.5").filter(|_| is_on);
            return Some(vec![
                Command::ToggleBreakpoint(target.clone()),
                Command::SetCondition(target, condition),
            ]);
        }
        9 => Command::ToggleBreakpoint(Target::Subject(view.record()?.subjects().next()?)),
        10 => Command::ToggleFold(one_of(random, &Vec::from_iter(lesson.stages.code()))?.title, 0),
        11 | 12 => {
            let setting = one_of(random, lesson.settings).filter(|it| it.panel != Panel::More)?;
            let value = match setting.kind {
                Kind::Switch { .. } => SettingValue::Switch(is_on),
                Kind::Choice(choices) => SettingValue::Choice(one_of(random, choices)?.0.into()),
                Kind::Number { min, .. } if is_on => SettingValue::Number(min),
                _ => setting.default_value(),
            };
            Command::Set(setting.name, value)
        }
        13 => Command::SetFault(one_of(random, lesson.faults)?.name, is_on),
        14 => Command::ShowFault(one_of(random, lesson.faults)?.name),
        15 => Command::Act(random.below(2)),
        16 => Command::Compare(one_of(random, &Variant::all(lesson, &run.trace)).filter(|_| is_on)),
        17 => Command::Undo,
        18 | 19 => Command::Tap { side: 0, at, reach, is_tool_on: is_on },
        20 | 21 => {
            let drag = Command::Drag { side: 0, handle: one_of(random, &view.handles())?.name, at };
            return Some([drag].into_iter().chain(frames(2)).chain([Command::Drop]).collect());
        }
        22 => Command::Steer(if is_on { at.unit() } else { Point::ZERO }),
        23 => Command::ChooseLesson(
            one_of(random, &["navmesh", "funnel", "optimal", "skeleton"])?.into(),
        ),
        24 => Command::TurnTour(if is_on { 1 } else { -1 }),
        25 if page.session.round().is_none() => lesson.quiz.as_ref().map(|_| Command::Predict)?,
        25 => return Some(vec![Command::Pick(random.below(2)), Command::GoOn]),
        26 if page.session.editor().is_none() => Command::StartDrawing,
        26 => {
            let strokes =
                [Stroke::Press { at, reach }, Stroke::Move(to), Stroke::Lift { was_tap: false }];
            return Some(strokes.map(Command::Stroke).into());
        }
        27 => match random.below(5) {
            0 => Command::Open(page.shelve("floor.obj", FLOOR)),
            1 => Command::Open(page.shelve("t.jsonl", &trace_of("funnel?seed=4"))),
            2 => Command::OpenBeside(page.shelve("t.jsonl", &trace_of("funnel?seed=5"))),
            3 => Command::NewMystery(random.below(100) as u16),
            _ => Command::CloseFiles,
        },
        28 => Command::Draw(one_of(random, &[Change::Add, Change::Delete, Change::Undo])?),
        _ => match random.below(3) {
            0 => Command::SetLang(Lang::Ko),
            1 => Command::Keep(Entry::Light(is_on)),
            _ => Command::AddStop,
        },
    };
    Some(vec![command])
}

/// The address, less how a simulation's events happen to be numbered.
fn saved(page: &Page) -> Link {
    let mut link = Link::parse(&page.address()).0;
    if let Some(ticks) = page.session.ticks() {
        link.scenario.settings.remove(ticks.simulated.seconds.name);
        (link.step, link.anchor, link.tick) = (None, None, None);
    }
    link
}

fn assert_restored(page: &Page, context: &str) {
    let (again, context) = (page.reloaded(), format!("{context}: {}", page.address()));
    let (one, other) = (&page.session, &again.session);
    assert_eq!(again.alert(), "", "{context}");
    assert_eq!(saved(&again), saved(page), "{context}");
    assert_eq!(other.notebook(), one.notebook(), "{context}");
    assert_eq!(other.annotations().breakpoints, one.annotations().breakpoints, "{context}");
    assert_eq!(other.annotations(), &one.annotations().portable(one.lesson()), "{context}");
    assert_eq!((other.round(), again.files()), (one.round(), page.files()), "{context}");
    let worlds =
        |page: &Page| Vec::from_iter(page.session.runs().iter().map(|it| it.trace.world.clone()));
    assert_eq!(worlds(&again), worlds(page), "{context}");
    // The live show starts over.
    if !one.playhead().is_live {
        assert_eq!(again.tick(), page.tick(), "{context}");
        assert!(other.bookmarks().len() >= one.bookmarks().len(), "{context}");
        // A simulation's `end` says only how much of it was recorded.
        let has_ended = |it: &Session| {
            it.can_go_on()
                && it
                    .view(0)
                    .and_then(|(_, view)| view.record())
                    .is_some_and(|it| it.kind.name == "end")
        };
        if !has_ended(one) && !has_ended(other) {
            // Beside a simulation, a trace without ticks goes by the share that is recorded.
            let sides = if one.ticks().is_some() && one.setup().versus.is_none() { 1 } else { 2 };
            let words = |page: &Page| Vec::from_iter(page.words().into_iter().take(sides));
            assert_eq!(words(&again), words(page), "{context}");
        }
    }
}

#[test]
fn saving_and_restoring_gives_the_same_session() {
    for (seed, start) in (0..32 * soak() as u64).zip(STARTS.iter().cycle()) {
        let (mut page, mut random) = (Page::at(&format!("#/{start}")), Random::new(seed, 0));
        for turn in 1..=40 {
            let commands = any_commands(&mut page, &mut random);
            commands.into_iter().flatten().for_each(|command| page.send(command));
            if turn % 5 == 0 {
                assert_restored(&page, &format!("seed {seed}, turn {turn}"));
            }
        }
    }
}
