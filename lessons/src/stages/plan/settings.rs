//! The settings and buttons that the lessons on meshes and paths share.

use navtrace_engine::recipe::PointsEvent;
use navtrace_engine::trace::{Event, Scenario, Trace};

use super::heights::height_range;
use crate::edit::DRAWING;
use crate::lesson::mystery::MYSTERY;
use crate::lesson::{Action, Effect, Panel, Setting, map_options, seed};
use crate::text::Text;

pub(crate) fn has_own_room(trace: &Trace) -> bool {
    trace.scenario.map.is_none() && !trace.scenario.settings.contains_key(DRAWING.name)
}

pub(crate) fn is_sampled(trace: &Trace) -> bool {
    trace.events.types().iter().any(|kind| PointsEvent::owns(kind))
}

pub(crate) fn has_outlines(trace: &Trace) -> bool {
    trace.world.room.is_some() || !trace.world.floor.is_empty()
}

pub(crate) static TRIANGLES: Setting =
    Setting::switch("triangles", Text::new("Show triangles", "삼각형 보기"), true)
        .with(Effect::Picture)
        .on(Panel::Main);

pub(crate) static FUNNEL: Setting =
    Setting::switch("funnel", Text::new("Funnel", "깔때기"), true).on(Panel::Main);

pub(crate) static SPEED: Setting =
    Setting::ranged("speed", Text::new("Speed", "속도"), 1.0, [0.3, 3.0, 0.1])
        .with(Effect::Pace)
        .on(Panel::Main);

pub(crate) static SHORTEST: Setting =
    Setting::switch("shortest", Text::new("Is this the shortest?", "이게 최단 경로일까?"), false)
        .with(Effect::Picture)
        .on(Panel::Stage);

pub(crate) static GAME_PATH: Setting = Setting::typed_places(
    "game-path",
    Text::new("Your game’s path corners", "게임에서 나온 경로의 꺾인 점"),
)
.with(Effect::Picture);

pub(crate) static CUT: Setting = Setting::ranged(
    "cut",
    Text::new("Floors shown (%)", "보이는 높이 (%)"),
    100.0,
    [0.0, 100.0, 1.0],
)
.with(Effect::Picture)
.on(Panel::Main)
.only_if(|trace| height_range(trace).is_some());

pub static RADIUS: Setting =
    Setting::ranged("radius", Text::new("Agent radius", "에이전트 반지름"), 0.0, [0.0, 1e6, 0.0]);

pub(crate) static MIRROR_X: Setting =
    Setting::switch("mirror-x", Text::new("Mirror x", "x 뒤집기"), false)
        .on(Panel::Main)
        .only_if(|trace| !has_outlines(trace));

pub(crate) static DETAIL: Setting = Setting::one_of(
    "detail",
    Text::new("Circle tests that find nothing", "통과한 외접원 검사"),
    &[
        ("normal", Text::new("Count them", "개수만 세기")),
        ("full", Text::new("Record each", "하나씩 기록")),
    ],
);

pub(crate) static WIDTH: Setting =
    Setting::ranged("width", Text::new("Room width", "방 너비"), 160.0, [24.0, 320.0, 1.0])
        .only_if(has_own_room);

pub(crate) static HEIGHT: Setting =
    Setting::ranged("height", Text::new("Room height", "방 높이"), 90.0, [24.0, 180.0, 1.0])
        .only_if(has_own_room);

pub(crate) static MIN_CRATES: Setting = Setting::ranged(
    "min-crates",
    Text::new("Fewest crates", "상자 최소 개수"),
    5.0,
    [0.0, 30.0, 1.0],
)
.only_if(has_own_room);

pub(crate) static MAX_CRATES: Setting = Setting::ranged(
    "max-crates",
    Text::new("Most crates", "상자 최대 개수"),
    9.0,
    [0.0, 30.0, 1.0],
)
.only_if(has_own_room);

pub(crate) static CRATE_GAP: Setting = Setting::ranged(
    "crate-gap",
    Text::new("Gap between crates", "상자 사이 간격"),
    4.0,
    [0.1, 12.0, 0.1],
)
.only_if(has_own_room);

pub(crate) static WALL_GAP: Setting = Setting::ranged(
    "wall-gap",
    Text::new("Gap to the walls", "벽과의 간격"),
    7.0,
    [0.1, 12.0, 0.1],
)
.only_if(has_own_room);

pub(crate) const NEW_PROBLEM: Action = Action {
    title: Text::new("New problem", "새 문제"),
    apply: |scenario| {
        (scenario.from, scenario.to) = (None, None);
        scenario.problem = scenario.problem.wrapping_add(1);
    },
};

pub(crate) const NEW_ROOM: Action =
    Action { title: Text::new("New room", "새 방"), apply: next_seed };

/// A fresh scene of the lesson's own, with the same settings.
pub(crate) fn next_seed(scenario: &mut Scenario) {
    scenario.seed = Some(seed(scenario).wrapping_add(1));
    (scenario.from, scenario.to, scenario.problem) = (None, None, 0);
    map_options::leave_map(scenario);
    scenario.added.clear();
    scenario.settings.retain(|name, _| name != DRAWING.name && name != MYSTERY.name);
}

/// Ends that the user placed stay, since they are what the user is asking about.
pub(crate) fn next_problem(scenario: &mut Scenario) {
    let is_being_studied = SHORTEST.is_on(scenario) || !GAME_PATH.word(scenario).is_empty();
    if scenario.from.is_none() && scenario.to.is_none() && !is_being_studied {
        (NEW_PROBLEM.apply)(scenario);
    }
}
