//! The lesson `cells`: a navmesh as a graph of cells, and an actor who takes their height from it.

mod guide;

use navtrace_engine::astar::AstarEvent;
use navtrace_engine::cells::{
    ActorEvent, CellEvent, CellRule, Heuristic, MidpointEvent, MidpointOptions, RivalEvent,
    compare, midpoint_route, walk,
};
use navtrace_engine::geometry::Place;
use navtrace_engine::route::{PathEnd, Status, explain_no_route};
use navtrace_engine::sorting::SortByNumber;
use navtrace_engine::trace::{Detail, Events, Scenario, Trace, Tracer};

use crate::lesson::mystery::MYSTERY;
use crate::lesson::{
    Alarm, BandSpec, Gesture, Lesson, Panel, Quiz, Refusal, Setting, Workshop, heavy, stages,
};
use crate::stages::cells::{
    Arrival, Backward, Cells, GREEDY, Locate, Midpoints, Rivals, Scenery, Walk, has_looped,
};
use crate::stages::ground::Ground;
use crate::stages::plan::build::is_floor_plan;
use crate::stages::plan::rules::check_paths;
use crate::stages::plan::{ends, settings};
use crate::stages::{cells, ground};
use crate::text::Text;

pub static LESSON: Lesson = Lesson {
    name: "cells",
    title: Text::new("Cells in 3D", "3D 셀"),
    guide: guide::GUIDE,
    settings: &[&ground::VIEW, &HEURISTIC, &settings::SPEED, &MYSTERY],
    faults: &[&GREEDY],
    actions: &[settings::NEW_PROBLEM],
    stages: stages![Cells, Backward, Locate, Midpoints, Rivals, Walk, Arrival],
    board: cells::BOARD,
    layers: &[&Scenery],
    things: &[&Scenery],
    show: &cells::SHOW,
    bands: &[
        BandSpec::of(Text::new("Cells", "셀"), &[CellEvent::KIND.Begin]),
        BandSpec::of(Text::new("A*", "A*"), &[AstarEvent::KIND.Begin]),
        BandSpec::of(Text::new("Midpoints", "중점"), &[MidpointEvent::KIND.Begin]),
        BandSpec::of(Text::new("Sight", "시야"), &[MidpointEvent::KIND.Straighten]),
        BandSpec::of(Text::new("Compare", "비교"), &[RivalEvent::KIND.Path]),
        BandSpec::of(Text::new("Walk", "걷기"), &[ActorEvent::KIND.Begin]),
    ],
    accepts: is_floor_plan,
    record,
    check,
    audit: heavy(navtrace_engine::cells::audit),
    tap: None,
    gesture,
    advance: settings::next_problem,
    simulation: None,
    quiz: Quiz::AS_IT_IS,
    advisor: None,
    rivals: &[],
    attaches: |_| false,
};

static HEURISTIC: Setting = Setting::one_of(
    "heuristic",
    Text::new("Heuristic", "휴리스틱"),
    &[
        ("absolute", Text::new("max(|dx|, |dy|, |dz|)", "max(|dx|, |dy|, |dz|)")),
        ("signed", Text::new("Signed: max(dx, dy, dz)", "부호 그대로: max(dx, dy, dz)")),
    ],
)
.on(Panel::Main);

fn record(scenario: &Scenario, workshop: &mut Workshop) -> Result<Trace, Refusal> {
    let mesh = &ground::navmesh(workshop)?;
    let ends = ground::climb(scenario, mesh).map_or_else(|| ends::choose(scenario, mesh), Ok)?;
    let mut options = MidpointOptions::default();
    options.greedy = GREEDY.is_on(scenario);
    if HEURISTIC.word(scenario) == Heuristic::Signed.word() {
        options.heuristic = Heuristic::Signed;
    }

    let detail = Detail { stage_budget: 4 << 20, ..Detail::default() };
    let mut recorder = workshop.recorder(Events::default(), detail);
    let cells = navtrace_engine::cells::Cells::new(mesh, &mut recorder);
    let (status, path) = match midpoint_route(&cells, ends, options, &mut recorder) {
        Ok(route) => {
            compare(mesh, ends, &route, &mut recorder);
            walk(&cells, route.corridor[0], &route.path, &mut recorder);
            (Status::Found, route.path.iter().map(|place| place.point).collect())
        }
        Err(_) if has_looped(recorder.events()) => (Status::Unreachable, Vec::new()),
        Err(why) => (explain_no_route(why, mesh, ends, &mut recorder), Vec::new()),
    };
    recorder.emit(|| PathEnd::End { status, path });

    let mut world = ground::world(mesh.into(), workshop.source);
    let on_floor =
        |end: Place| mesh.locate(end).map_or(end, |at| mesh.place(at.triangle, at.point));
    [world.start, world.goal] = ends.map(on_floor).map(Some);
    Ok(Trace::new(scenario.clone(), world, recorder.finish()))
}

fn gesture(gesture: Gesture, trace: &Trace, scenario: &mut Scenario) {
    if let Gesture::Drag(handle, at) = gesture {
        ends::pin(handle, Ground::new(trace).place_at(scenario, at), trace, scenario);
    }
}

fn check(trace: &Trace) -> Vec<Alarm> {
    let words = |rule| match rule {
        CellRule::ExpandedOnce => Text::new(
            "The search must not expand a cell twice.",
            "탐색은 같은 셀을 두 번 확장하면 안 됩니다.",
        ),
        CellRule::FeetOnFloor => Text::new(
            "The actor’s height must be that of its cell’s triangle.",
            "액터의 높이는 자기 셀의 삼각형 높이와 같아야 합니다.",
        ),
    };
    let mut alarms = check_paths(trace);
    alarms.extend(Alarm::all(navtrace_engine::cells::check(trace), CellRule::word, words));
    alarms.sort_by_number(|alarm| alarm.step as f64);
    alarms
}
