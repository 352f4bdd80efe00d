//! The lesson `crowd`: surround a player without piling up.

mod guide;
mod live;
mod record;
mod settings;

use navtrace_engine::crowd;
use navtrace_engine::crowd::{CrowdEvent, CrowdRule};
use navtrace_engine::trace::Trace;

use crate::lesson::{Action, Alarm, BandSpec, Lesson, Tool, heavy, seed, stages};
use crate::stages::crowd as stage;
use crate::stages::crowd::{Agents, Chase, Halt};
use crate::stages::plan::build::is_floor_plan;
use crate::text::Text;

pub static LESSON: Lesson = Lesson {
    name: "crowd",
    title: Text::new("Crowd", "무리"),
    guide: guide::GUIDE,
    settings: settings::ALL,
    faults: &[],
    actions: &[Action {
        title: Text::new("New crowd", "새 무리"),
        apply: |scenario| scenario.seed = Some(seed(scenario).wrapping_add(1)),
    }],
    stages: stages![Chase, Halt],
    board: stage::BOARD,
    layers: &[&Agents],
    things: &[&Agents],
    show: &Agents,
    bands: &[BandSpec::of(Text::new("Chase", "추격"), &[CrowdEvent::KIND.Tick])],
    accepts: is_floor_plan,
    record: record::record,
    check,
    audit: heavy(navtrace_engine::crowd::audit),
    tap: Some(Tool::Poke(Text::new("Add or remove", "적 넣기·빼기"))),
    gesture: |_, _, _| {},
    advance: |_| {},
    simulation: Some(&live::SIMULATED),
    quiz: Some(settings::QUIZ),
    advisor: None,
    rivals: &[],
    attaches: |_| false,
};

fn check(trace: &Trace) -> Vec<Alarm> {
    Alarm::all(crowd::check(trace), CrowdRule::word, stage::words::rule)
}
