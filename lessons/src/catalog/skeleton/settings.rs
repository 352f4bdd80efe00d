//! What the user may change, and the rig that comes of it.

use navtrace_engine::skeleton::{ElbowSide, Rig, Solver};
use navtrace_engine::trace::Scenario;

use super::faults;
use crate::lesson::mystery::MYSTERY;
use crate::lesson::{Panel, Setting};
use crate::stages::skeleton::{BONES, CCD, FABRIK};
use crate::text::Text;

pub(super) static ALL: &[&Setting] = &[
    &BONES,
    &IK,
    &SPEED,
    &TAIL,
    &TAIL_BONES,
    &ELBOW,
    &UPPER_ARM,
    &FOREARM,
    &THIGH,
    &SHIN,
    &SECONDS,
    &MYSTERY,
];

static IK: Setting =
    Setting::switch("ik", Text::new("Inverse kinematics", "역운동학"), true).on(Panel::Stage);

static SPEED: Setting = Setting::ranged("speed", Text::new("Speed", "속도"), 1.0, [0.0, 2.0, 0.1])
    .on(Panel::Main)
    .comparing(&[0.5, 1.0, 2.0]);

static TAIL: Setting = Setting::one_of(
    "tail",
    Text::new("Tail", "꼬리"),
    &[("none", Text::new("None", "없음")), ("fabrik", FABRIK), ("ccd", CCD)],
)
.on(Panel::Main);

static TAIL_BONES: Setting = Setting::ranged(
    "tail-bones",
    Text::new("Bones in the tail", "꼬리의 뼈 개수"),
    8.0,
    [3.0, 12.0, 1.0],
)
.on(Panel::Main)
.comparing(&[3.0, 12.0])
.only_if(|trace| rig(&trace.scenario).tail.is_some());

static ELBOW: Setting = Setting::one_of(
    "elbow",
    Text::new("Elbow", "팔꿈치"),
    &[("down", Text::new("Down", "아래로")), ("up", Text::new("Up", "위로"))],
)
.on(Panel::Main);

const fn length(name: &'static str, title: Text, default: f64) -> Setting {
    Setting::ranged(name, title, default, [4.0, 40.0, 0.5])
}

static UPPER_ARM: Setting =
    length("upper-arm", Text::new("Upper arm", "위팔"), 17.0).on(Panel::Main);
static FOREARM: Setting = length("forearm", Text::new("Forearm", "아래팔"), 16.0).on(Panel::Main);
static THIGH: Setting = length("thigh", Text::new("Thigh", "허벅지"), 21.0);
static SHIN: Setting = length("shin", Text::new("Shin", "정강이"), 21.0);

pub(super) static SECONDS: Setting = Setting::ranged(
    "seconds",
    Text::new("Seconds to record", "기록할 시간 (초)"),
    6.0,
    [0.1, 600.0, 0.0],
)
.only_if(|_| false);

pub(super) fn rig(scenario: &Scenario) -> Rig {
    let mut rig = Rig::default();
    [rig.speed, rig.thigh, rig.shin, rig.upper_arm, rig.forearm] =
        [&SPEED, &THIGH, &SHIN, &UPPER_ARM, &FOREARM].map(|setting| setting.number(scenario));
    rig.ik = IK.is_on(scenario);
    rig.elbow =
        if ELBOW.word(scenario) == ElbowSide::Up.word() { ElbowSide::Up } else { ElbowSide::Down };
    rig.tail = Solver::ALL.iter().copied().find(|solver| solver.word() == TAIL.word(scenario));
    rig.tail_bones = TAIL_BONES.number(scenario) as u32;
    rig.faults = faults::chosen(scenario);
    rig
}
