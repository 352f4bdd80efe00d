//! The lesson `detour`: a game engine's own search, on the navmesh that the engine saved.

mod guide;
mod level;

use navtrace_engine::detour::{
    COURTYARD_PROBLEMS, DetourEnd, DetourEvent, DetourRule, StraightEvent, WhyEvent, random_ends,
    record_search,
};
use navtrace_engine::geometry::Place;
use navtrace_engine::trace::{Detail, Events, Scenario, Trace};

pub(super) use self::level::Level;
use crate::lesson::map_options::SNAP;
use crate::lesson::mystery::MYSTERY;
use crate::lesson::{
    Alarm, BandSpec, DEFAULT_SEED, Lesson, Quiz, Refusal, Workshop, heavy, seed, stages,
};
use crate::stages::detour::{
    AreaNames, NO_REOPEN, PRICE_ENTERED, Polygons, Replay, Search, Straight, Verdict, Why,
};
pub use crate::stages::detour::{
    COSTS, Cause, EXCLUDE, FLAGS, NODES, PRESET, REACH, Teller, fidelity, options, unknown_areas,
};
use crate::stages::plan::build::is_floor_plan;
use crate::stages::plan::{self, Mesh, ends, settings};
use crate::stages::route::{GamePath, Walker};
use crate::text::{Message, Text};

pub static LESSON: Lesson = Lesson {
    name: "detour",
    title: Text::new("Engines", "엔진 탐색"),
    guide: guide::GUIDE,
    settings: &[
        &PRESET,
        &COSTS,
        &EXCLUDE,
        &NODES,
        &settings::CUT,
        &settings::SPEED,
        &settings::GAME_PATH,
        &FLAGS,
        &REACH,
        &settings::RADIUS,
        &MYSTERY,
    ],
    faults: &[&PRICE_ENTERED, &NO_REOPEN],
    actions: &[settings::NEW_PROBLEM],
    stages: stages![Search, Straight, Why, Verdict],
    board: plan::BOARD,
    layers: &[&AreaNames, &GamePath, &Verdict, &Mesh, &Walker],
    things: &[&Polygons],
    show: &Replay,
    bands: &[
        BandSpec::of(Text::new("Search", "탐색"), &[DetourEvent::KIND.Begin]),
        BandSpec::of(Text::new("Path", "경로"), &[StraightEvent::KIND.Begin]),
        BandSpec::of(Text::new("Why", "이유"), &[WhyEvent::KIND.Lost, DetourEnd::KIND.End]),
    ],
    accepts: is_floor_plan,
    record,
    check,
    audit: heavy(|audit| navtrace_engine::detour::audit(audit, options)),
    tap: None,
    gesture: ends::drag,
    advance: settings::next_problem,
    simulation: None,
    quiz: Quiz::AS_IT_IS,
    advisor: None,
    rivals: &[],
    attaches: |_| false,
};

fn record(scenario: &Scenario, workshop: &mut Workshop) -> Result<Trace, Refusal> {
    let (level, options) = (Level::of(scenario, workshop)?, options(scenario));
    workshop.remarks.extend(unknown_areas(&options, &level.polygons));
    let ends = choose_ends(scenario, &level)?;
    let mut world = level.world.clone();
    [world.start, world.goal] = ends.map(Some);
    let mut recorder = workshop.recorder(Events::default(), Detail::default());
    record_search(&level.polygons, ends, options, &mut recorder);
    Ok(Trace::new(scenario.clone(), world, recorder.finish()))
}

/// The lesson's own level starts with a problem for each cause.
fn choose_ends(scenario: &Scenario, level: &Level) -> Result<[Place; 2], Message> {
    let is_usual = scenario.map.is_none() && seed(scenario) == DEFAULT_SEED;
    let set = COURTYARD_PROBLEMS.get(scenario.problem as usize).filter(|_| is_usual).copied();
    let [from, to] = set
        .or_else(|| random_ends(&level.polygons, seed(scenario), scenario.problem))
        .ok_or_else(|| message!("there is no floor to stand on", "설 수 있는 바닥이 없습니다"))?;
    let within = Some(SNAP.number(scenario)).filter(|&within| within > 0.0);
    let snapped = |end| within.and_then(|within| level.mesh.snap(end, within)).unwrap_or(end);
    Ok([scenario.from.map_or(from, snapped), scenario.to.map_or(to, snapped)])
}

fn check(trace: &Trace) -> Vec<Alarm> {
    let words = |rule| match rule {
        DetourRule::FollowsLinks => Text::new(
            "A way must follow a link, into a polygon that the filter admits.",
            "길은 필터가 허용하는 이웃 다각형으로만 이어져야 합니다.",
        ),
        DetourRule::PricedAsCrossed => Text::new(
            "A step must cost what the polygon that it crosses costs.",
            "한 걸음의 비용은 그 걸음이 지나가는 다각형의 비용이어야 합니다.",
        ),
        DetourRule::TakesCheaperWay => Text::new(
            "A node must take a cheaper way, even once it is closed.",
            "닫힌 노드라도 더 싼 길이 나오면 그 길을 받아들여야 합니다.",
        ),
    };
    let found = navtrace_engine::detour::check(trace, &options(&trace.scenario));
    Alarm::all(found, DetourRule::word, words)
}
