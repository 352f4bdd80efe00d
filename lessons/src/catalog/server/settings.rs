//! The settings and the fault.

use navtrace_engine::server::{Cadence, Check, Link, Player, SimulationOptions, Zone};
use navtrace_engine::trace::Scenario;

use crate::lesson::mystery::MYSTERY;
use crate::lesson::{Fault, Panel, Setting};
use crate::stages::ground::VIEW;
use crate::stages::server::{CHECKS, ZONES, is_simulated};
use crate::text::Text;

pub(super) static ALL: &[&Setting] = &[
    &PLAYER, &CHECK, &SPACING, &LATENCY, &SURVEY, &JITTER, &LOSS, &VIEW, &CADENCE, &TOLERANCE,
    &SPEED, &SILENCE, &ZONE, &SECONDS, &MYSTERY,
];

const PLAYERS: &[(&str, Text)] = &[
    ("honest", Text::new("Honest", "정직")),
    ("wall-walk", Text::new("Walks through walls", "벽 통과")),
    ("speed", Text::new("Too fast", "스피드 핵")),
    ("teleport", Text::new("Teleports", "순간 이동")),
];
pub(super) static PLAYER: Setting =
    Setting::one_of("player", Text::new("Player", "플레이어"), PLAYERS)
        .on(Panel::Main)
        .only_if(is_simulated);
static CHECK: Setting =
    Setting::one_of("check", Text::new("Check", "검사"), CHECKS).on(Panel::Main);
static SPACING: Setting =
    Setting::ranged("spacing", Text::new("Sample spacing", "표본 간격"), 1.0, [1e-3, 1e6, 0.0])
        .on(Panel::Main)
        .comparing(&[1.0, 3.2]);
static LATENCY: Setting =
    Setting::ranged("latency", Text::new("Latency (ms)", "지연 (ms)"), 100.0, [0.0, 500.0, 5.0])
        .on(Panel::Main)
        .only_if(is_simulated);
pub(super) static SURVEY: Setting = Setting::switch(
    "survey",
    Text::new("Plot false alarms and misses", "오탐과 미탐 그래프"),
    false,
)
.on(Panel::Main)
.only_if(is_simulated);
static JITTER: Setting =
    Setting::ranged("jitter", Text::new("Jitter (ms)", "지터 (ms)"), 30.0, [0.0, 1000.0, 5.0]);
static LOSS: Setting =
    Setting::ranged("loss", Text::new("Loss (%)", "손실 (%)"), 2.0, [0.0, 50.0, 0.5])
        .only_if(is_simulated);
static CADENCE: Setting = Setting::one_of(
    "every",
    Text::new("Check every", "검사 주기"),
    &[
        ("packet", Text::new("Packet", "패킷마다")),
        ("tenth-frame", Text::new("Tenth frame", "10프레임마다")),
    ],
);
static TOLERANCE: Setting =
    Setting::ranged("tolerance", Text::new("Tolerance", "허용 오차"), 1.4, [1e-3, 1e6, 0.0]);
static SPEED: Setting =
    Setting::ranged("speed", Text::new("Walking speed", "걷는 속도"), 3.5, [1e-3, 1e6, 0.0]);
static SILENCE: Setting = Setting::ranged(
    "silence",
    Text::new("Longest silence (s)", "가장 긴 침묵 (초)"),
    1.0,
    [0.2, 3600.0, 0.0],
);
static ZONE: Setting =
    Setting::one_of("zone", Text::new("Player’s zone", "플레이어의 구역"), ZONES)
        .only_if(is_simulated);

pub(super) static SECONDS: Setting = Setting::ranged(
    "seconds",
    Text::new("Seconds to record", "기록할 시간 (초)"),
    10.0,
    [1.0, 1800.0, 1.0],
)
.only_if(|_| false);

pub(super) static SCAN_FROM_START: Fault = Fault {
    name: "scan-from-start",
    title: Text::new("Scan from the start", "처음부터 훑기"),
    about: Text::new(
        "The steering target is the first point over 2 away, counted from the path’s start. Soon that is the start itself, so the follower turns back and never arrives.",
        "길의 처음부터 훑어서 2보다 먼 첫 점을 조향 목표로 삼습니다. 곧 출발점이 그 점이 되므로 추적자는 되돌아서고 끝내 도착하지 못합니다.",
    ),
    scene: "from=10,0,20.5&to=26.5,0,10",
};

/// What a scenario of this lesson asks for.
pub(super) fn options(scenario: &Scenario) -> SimulationOptions {
    let mut options = SimulationOptions::default();
    options.link = Link {
        latency: LATENCY.number(scenario) / 1000.0,
        jitter: JITTER.number(scenario) / 1000.0,
        loss: LOSS.number(scenario) / 100.0,
    };
    options.player = PLAYER.chosen(scenario, Player::ALL, Player::word);
    options.cadence = CADENCE.chosen(scenario, Cadence::ALL, Cadence::word);
    options.zone = ZONE.chosen(scenario, Zone::ALL, Zone::word);
    options.scan_from_start = SCAN_FROM_START.is_on(scenario);

    let validator = &mut options.validator;
    validator.check = CHECK.chosen(scenario, Check::ALL, Check::word);
    (validator.spacing, validator.tolerance) =
        (SPACING.number(scenario), TOLERANCE.number(scenario));
    (validator.speed, validator.silence) = (SPEED.number(scenario), SILENCE.number(scenario));
    validator.jitter = options.link.jitter;
    options
}
