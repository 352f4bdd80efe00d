//! Every number of the crowd, as a setting.

use navtrace_engine::crowd::{AgentId, Method, Scene, Settings};
use navtrace_engine::trace::{Scenario, SettingValue, Trace};

use crate::edit::DRAWING;
use crate::lesson::{Panel, Quiz, Setting, seed};
use crate::stages::crowd::settings::{METHOD, RADIUS, method};
use crate::stages::plan::settings::has_own_room;
use crate::text::Text;

static SCENE: Setting = Setting::one_of(
    "scene",
    Text::new("Scene", "장면"),
    &[
        ("open", Text::new("Open floor", "빈 바닥")),
        ("crates", Text::new("Crates", "상자")),
        ("doorway", Text::new("Doorway", "좁은 문")),
    ],
)
.on(Panel::Main)
.only_if(has_own_room);

static AGENTS: Setting = Setting::ranged(
    "agents",
    Text::new("Enemies at first", "처음 적의 수"),
    36.0,
    [0.0, 20_000.0, 1.0],
)
.on(Panel::Main);

pub(super) static SECONDS: Setting = Setting::ranged(
    "seconds",
    Text::new("Seconds to record", "기록할 시간 (초)"),
    90.0,
    [0.0, 3600.0, 0.0],
)
.only_if(|_| false);

/// On the page, a tap does this.
static WATCH: Setting = Setting::ranged(
    "watch",
    Text::new("Enemy whose reasoning is traced", "판단을 기록할 적"),
    -1.0,
    [-1.0, 1e6, 1.0],
)
.only_if(|_| false);

static NEIGHBOUR_RANGE: Setting = Setting::ranged(
    "neighbour-range",
    Text::new("Neighbours within", "이웃으로 보는 거리"),
    2.0,
    [0.0, 1e4, 0.0],
);

static PLAYER_SPEED: Setting = Setting::ranged(
    "player-speed",
    Text::new("Player’s speed", "플레이어 속도"),
    3.0,
    [0.0, 1e4, 0.0],
);

static ACCELERATION: Setting =
    Setting::ranged("acceleration", Text::new("Acceleration", "가속도"), 15.0, [0.1, 1e5, 0.0])
        .only_if(accelerates);

static CHASE_SPEED: Setting =
    Setting::ranged("chase-speed", Text::new("Agent speed", "에이전트 속도"), 3.0, [0.0, 1e4, 0.0])
        .only_if(is_flock);

static SEEK: Setting =
    Setting::ranged("seek", Text::new("Weight of seek", "추적 가중치"), 0.3, [0.0, 5.0, 0.1])
        .only_if(is_steering)
        .on(Panel::Main);

static ARRIVE: Setting =
    Setting::ranged("arrive", Text::new("Weight of arrive", "도착 가중치"), 1.0, [0.0, 5.0, 0.1])
        .only_if(is_steering)
        .on(Panel::Main);

static SEPARATION: Setting = Setting::ranged(
    "separation",
    Text::new("Weight of separation", "분리 가중치"),
    2.0,
    [0.0, 10.0, 0.1],
)
.only_if(is_flock)
.on(Panel::Main);

static ALIGNMENT: Setting = Setting::ranged(
    "alignment",
    Text::new("Weight of alignment", "정렬 가중치"),
    0.3,
    [0.0, 5.0, 0.1],
)
.only_if(is_steering)
.on(Panel::Main);

static COHESION: Setting = Setting::ranged(
    "cohesion",
    Text::new("Weight of cohesion", "응집 가중치"),
    0.2,
    [0.0, 5.0, 0.1],
)
.only_if(is_steering)
.on(Panel::Main);

static SEPARATION_RANGE: Setting = Setting::ranged(
    "separation-range",
    Text::new("Push away within", "밀어내는 거리"),
    1.0,
    [0.0, 1e4, 0.0],
)
.only_if(is_flock);

static STOP_DISTANCE: Setting = Setting::ranged(
    "stop-distance",
    Text::new("Stop this far from the player", "플레이어 앞에서 멈추는 거리"),
    2.0,
    [0.0, 1e4, 0.0],
)
.only_if(is_flock);

static SPEED: Setting =
    Setting::ranged("speed", Text::new("Agent speed", "에이전트 속도"), 0.5, [0.0, 1e4, 0.0])
        .only_if(has_slots);

static RING_SLOTS: Setting = Setting::ranged(
    "ring-slots",
    Text::new("Slots on the first ring", "첫 고리의 자리 수"),
    6.0,
    [1.0, 24.0, 1.0],
)
.only_if(has_slots);

static RING_RADIUS: Setting = Setting::ranged(
    "ring-radius",
    Text::new("Radius of the first ring", "첫 고리의 반지름"),
    2.0,
    [0.01, 1e4, 0.0],
)
.only_if(has_slots);

static RING_GAP: Setting = Setting::ranged(
    "ring-gap",
    Text::new("Gap between rings", "고리 사이 간격"),
    1.5,
    [0.01, 1e4, 0.0],
)
.only_if(has_slots);

static SNAP: Setting = Setting::ranged(
    "snap",
    Text::new("Slots snap to the floor within", "자리를 바닥에 붙이는 거리"),
    1.0,
    [0.0, 1e4, 0.0],
)
.only_if(has_slots);

static PRIORITY_MIN: Setting = Setting::ranged(
    "priority-min",
    Text::new("Least priority number", "우선순위 최솟값"),
    30.0,
    [0.0, 99.0, 1.0],
)
.only_if(has_slots);

static PRIORITY_MAX: Setting = Setting::ranged(
    "priority-max",
    Text::new("Greatest priority number", "우선순위 최댓값"),
    60.0,
    [0.0, 99.0, 1.0],
)
.only_if(has_slots);

static HORIZON: Setting = Setting::ranged(
    "horizon",
    Text::new("ORCA looks ahead (s)", "ORCA가 내다보는 시간 (초)"),
    1.5,
    [0.1, 5.0, 0.1],
)
.only_if(has_slots);

static IDLE_DISTANCE: Setting = Setting::ranged(
    "idle-distance",
    Text::new("Idle within this of the slot", "대기로 바뀌는 남은 거리"),
    0.5,
    [0.0, 1e4, 0.0],
)
.only_if(has_slots);

static IDLE_SPEED: Setting = Setting::ranged(
    "idle-speed",
    Text::new("Idle under this speed", "대기로 바뀌는 속도"),
    0.1,
    [0.0, 1e4, 0.0],
)
.only_if(has_slots);

static CHECK_EVERY: Setting = Setting::ranged(
    "check-every",
    Text::new("Check the player every (s)", "플레이어 확인 주기 (초)"),
    0.5,
    [0.1, 5.0, 0.1],
)
.only_if(has_slots);

static REFORM_DISTANCE: Setting = Setting::ranged(
    "reform-distance",
    Text::new("Re-form when the player has moved", "대형을 다시 짜는 이동 거리"),
    1.5,
    [0.0, 1e4, 0.0],
)
.only_if(has_slots);

static REFORM_EVERY: Setting = Setting::ranged(
    "reform-every",
    Text::new("Re-form in any case every (s)", "대형을 다시 짜는 주기 (초)"),
    2.0,
    [0.1, 20.0, 0.1],
)
.only_if(has_slots);

pub(super) static ALL: &[&Setting] = &[
    &METHOD,
    &SCENE,
    &AGENTS,
    &SECONDS,
    &WATCH,
    &RADIUS,
    &NEIGHBOUR_RANGE,
    &PLAYER_SPEED,
    &ACCELERATION,
    &CHASE_SPEED,
    &SEEK,
    &ARRIVE,
    &SEPARATION,
    &ALIGNMENT,
    &COHESION,
    &SEPARATION_RANGE,
    &STOP_DISTANCE,
    &SPEED,
    &RING_SLOTS,
    &RING_RADIUS,
    &RING_GAP,
    &SNAP,
    &PRIORITY_MIN,
    &PRIORITY_MAX,
    &HORIZON,
    &IDLE_DISTANCE,
    &IDLE_SPEED,
    &CHECK_EVERY,
    &REFORM_DISTANCE,
    &REFORM_EVERY,
    &DRAWING,
];

/// Only an enemy that is watched, and avoids by half-planes, has a choice to ask about.
pub(super) const QUIZ: Quiz = Quiz {
    prepare: |scenario| {
        if !method(scenario).has_slots() {
            METHOD.set(scenario, METHOD.default_value());
        }
        if watched(scenario).is_none() {
            // On an open floor, hardly anyone has to turn.
            if scenario.map.is_none() && SCENE.value(scenario) == SCENE.default_value() {
                SCENE.set(scenario, SettingValue::Choice("doorway".to_owned()));
            }
            let enemy = seed(scenario) % (AGENTS.number(scenario) as u64).max(1);
            WATCH.set(scenario, SettingValue::Number(enemy as f64));
        }
    },
};

pub(super) fn watched(scenario: &Scenario) -> Option<AgentId> {
    Some(WATCH.number(scenario))
        .filter(|&number| number >= 0.0)
        .map(|number| AgentId(number as u32))
}

pub(super) fn scene(scenario: &Scenario) -> Scene {
    SCENE.chosen(scenario, Scene::ALL, Scene::word)
}

fn has_slots(trace: &Trace) -> bool {
    method(&trace.scenario).has_slots()
}

fn is_flock(trace: &Trace) -> bool {
    !has_slots(trace)
}

fn is_steering(trace: &Trace) -> bool {
    method(&trace.scenario) == Method::Steering
}

fn accelerates(trace: &Trace) -> bool {
    has_slots(trace) || is_steering(trace)
}

/// What the engine is to go by.
pub(super) fn of(scenario: &Scenario) -> Settings {
    let mut settings = Settings::default();
    (settings.method, settings.seed) = (method(scenario), seed(scenario));
    settings.agents = AGENTS.number(scenario) as usize;
    settings.ring_slots = RING_SLOTS.number(scenario) as usize;
    settings.priority_min = PRIORITY_MIN.number(scenario) as u32;
    settings.priority_max = PRIORITY_MAX.number(scenario) as u32;
    for (number, setting) in [
        (&mut settings.radius, &RADIUS),
        (&mut settings.neighbour_range, &NEIGHBOUR_RANGE),
        (&mut settings.player_speed, &PLAYER_SPEED),
        (&mut settings.acceleration, &ACCELERATION),
        (&mut settings.chase_speed, &CHASE_SPEED),
        (&mut settings.seek, &SEEK),
        (&mut settings.arrive, &ARRIVE),
        (&mut settings.separation, &SEPARATION),
        (&mut settings.alignment, &ALIGNMENT),
        (&mut settings.cohesion, &COHESION),
        (&mut settings.separation_range, &SEPARATION_RANGE),
        (&mut settings.stop_distance, &STOP_DISTANCE),
        (&mut settings.speed, &SPEED),
        (&mut settings.ring_radius, &RING_RADIUS),
        (&mut settings.ring_gap, &RING_GAP),
        (&mut settings.snap, &SNAP),
        (&mut settings.horizon, &HORIZON),
        (&mut settings.idle_distance, &IDLE_DISTANCE),
        (&mut settings.idle_speed, &IDLE_SPEED),
        (&mut settings.check_every, &CHECK_EVERY),
        (&mut settings.reform_distance, &REFORM_DISTANCE),
        (&mut settings.reform_every, &REFORM_EVERY),
    ] {
        *number = setting.number(scenario);
    }
    settings
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_defaults_are_the_engines() {
        let mut expected = Settings::default();
        expected.seed = crate::lesson::DEFAULT_SEED;
        assert_eq!(of(&Scenario::new("crowd")), expected);
    }
}
