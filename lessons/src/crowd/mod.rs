//! The lesson `crowd`: surround a player without piling up.

mod code;
mod dial;
mod draw;
mod guide;
mod inspect;
mod live;
mod record;
mod settings;
mod viewer;
mod words;

use navtrace_engine::crowd::{self, CrowdEnd, CrowdEvent, CrowdRule};
use navtrace_engine::rules::Violation;
use navtrace_engine::trace::{Event, Trace};

use crate::lesson::{Action, Alarm, BandSpec, Lesson, Tool, heavy, seed};
use crate::nav::build::is_floor_plan;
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
    code: &[&code::CODE],
    bands: &[BandSpec { title: Text::new("Chase", "추격"), opened_by: &["crowd"] }],
    events: &[CrowdEvent::types, CrowdEnd::types],
    accepts: is_floor_plan,
    record: record::record,
    check,
    audit: heavy(navtrace_engine::crowd::audit),
    view: |trace| Box::new(viewer::CrowdViewer::new(trace)),
    tap: Some(Tool::Tap(Text::new("Add or remove", "적 넣기·빼기"))),
    gesture: |_, _, _| {},
    advance: |_| {},
    simulation: Some(&live::SIMULATED),
    quiz: None,
    rivals: &[],
};

fn check(trace: &Trace) -> Vec<Alarm> {
    let alarm = |Violation { step, rule, place }| {
        Alarm::new(step, CrowdRule::word(rule), words::rule(rule), place)
    };
    crowd::check(trace).into_iter().map(alarm).collect()
}
