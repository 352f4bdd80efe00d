//! The lesson `cells`: a navmesh as a graph of cells, and an actor who takes their height from it.

mod code;
mod draw;
mod guide;
mod viewer;
mod words;

use navtrace_engine::astar::AstarEvent;
use navtrace_engine::cells::{
    self, ActorEvent, CellEvent, CellRule, Cells, Heuristic, MidpointEvent, MidpointOptions,
    RivalEvent, compare, midpoint_route, walk,
};
use navtrace_engine::geometry::Place;
use navtrace_engine::route::{PathEnd, RouteEvent, Status, explain_no_route};
use navtrace_engine::sorting::SortByNumber;
use navtrace_engine::trace::{Detail, Event, Events, Scenario, Trace, Tracer};

use crate::ground::{self, Ground};
use crate::lesson::{
    Alarm, BandSpec, Fault, Gesture, Lesson, Panel, Refusal, Setting, Workshop, heavy,
};
use crate::messages::check_paths;
use crate::nav::build::is_floor_plan;
use crate::nav::{ends, settings};
use crate::teach::mystery::MYSTERY;
use crate::text::Text;

pub static LESSON: Lesson = Lesson {
    name: "cells",
    title: Text::new("Cells in 3D", "3D 셀"),
    guide: guide::GUIDE,
    settings: &[&ground::VIEW, &HEURISTIC, &settings::SPEED, &MYSTERY],
    faults: &[&GREEDY],
    actions: &[settings::NEW_PROBLEM],
    code: &[&code::CELLS, &code::SEARCH, &code::PATH, &code::WALK],
    bands: &[
        BandSpec { title: Text::new("Cells", "셀"), opened_by: &["cells"] },
        BandSpec { title: Text::new("A*", "A*"), opened_by: &["astar"] },
        BandSpec { title: Text::new("Midpoints", "중점"), opened_by: &["midpoints"] },
        BandSpec { title: Text::new("Sight", "시야"), opened_by: &["sight"] },
        BandSpec { title: Text::new("Compare", "비교"), opened_by: &["compare"] },
        BandSpec { title: Text::new("Walk", "걷기"), opened_by: &["actor"] },
    ],
    events: &[
        CellEvent::types,
        AstarEvent::types,
        MidpointEvent::types,
        RivalEvent::types,
        ActorEvent::types,
        RouteEvent::types,
        PathEnd::types,
    ],
    accepts: is_floor_plan,
    record,
    check,
    audit: heavy(navtrace_engine::cells::audit),
    view: viewer::viewer,
    tap: None,
    gesture,
    advance: settings::next_problem,
    simulation: None,
    quiz: Some(crate::nav::QUIZ),
    rivals: &[],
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

static GREEDY: Fault = Fault {
    name: "greedy",
    title: Text::new("No open list", "열린 목록 없이"),
    about: Text::new(
        "The search always takes the cheapest neighbour and forgets the others. It cannot back out of a dead end, so it usually goes round for ever.",
        "언제나 가장 싼 이웃으로만 가고 나머지는 잊습니다. 막다른 곳에서 되돌아 나올 수 없어서 대개 끝없이 맴돕니다.",
    ),
    scene: "from=1.5,0,10&to=11,0,12",
};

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
    let cells = Cells::new(mesh, &mut recorder);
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

    let mut world = ground::world(mesh.into());
    let on_floor =
        |end: Place| mesh.locate(end).map_or(end, |at| mesh.place(at.triangle, at.point));
    [world.start, world.goal] = ends.map(on_floor).map(Some);
    Ok(Trace::new(scenario.clone(), world, recorder.finish()))
}

fn has_looped(events: &Events) -> bool {
    events.types().iter().any(|kind| kind.name == "astar.loop")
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
            "탐색은 같은 셀을 두 번 펼치면 안 됩니다.",
        ),
        CellRule::FeetOnFloor => Text::new(
            "The actor’s height must be that of its cell’s triangle.",
            "액터의 높이는 자기 셀의 삼각형 높이와 같아야 합니다.",
        ),
    };
    let mut alarms = check_paths(trace);
    alarms.extend(ground::alarms(cells::check(trace), CellRule::word, words));
    alarms.sort_by_number(|alarm| alarm.step as f64);
    alarms
}
