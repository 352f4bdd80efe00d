//! What the user says of a map that its file does not. These are settings of every lesson, so links
//! and traces keep them as they keep any other.

use navtrace_engine::formats::{ReadOptions, Up};
use navtrace_engine::trace::{Scenario, SettingValue};

use super::{Lesson, Setting};
use crate::text::Text;

const AUTO: (&str, Text) = ("auto", Text::new("Decide by the file", "파일을 보고 판단"));
const DISTANCE: [f64; 3] = [0.0, 1e6, 0.0];

pub static UP: Setting = Setting::one_of(
    "map-up",
    Text::new("Which way is up", "위쪽 축"),
    &[
        AUTO,
        ("y", Text::new("y (Unity, Godot)", "y (Unity, Godot)")),
        ("z", Text::new("z (Blender, 2D)", "z (Blender, 2D)")),
    ],
);

/// A name to a line.
pub static ONLY: Setting =
    Setting::written("map-only", Text::new("The floor", "바닥"), "NavMesh", |_| Ok(()));

/// A name to a line.
pub static BLOCKED: Setting =
    Setting::written("map-blocked", Text::new("The walls", "벽"), "Walls", |_| Ok(()));

pub static WELD: Setting =
    Setting::ranged("map-weld", Text::new("Join edges within", "변을 잇는 거리"), 0.0, DISTANCE);

pub static SNAP: Setting = Setting::ranged(
    "map-snap",
    Text::new("Move ends onto the floor within", "끝점을 바닥에 붙이는 거리"),
    0.0,
    DISTANCE,
);

pub static HAND: Setting = Setting::one_of(
    "map-hand",
    Text::new("Axes", "좌표계"),
    &[
        AUTO,
        ("right", Text::new("Right-handed", "오른손 좌표계")),
        ("left", Text::new("Left-handed (Unity)", "왼손 좌표계 (Unity)")),
    ],
);

/// A lesson that lists it among its own settings takes a level, and not a navmesh.
pub static FACES: Setting = Setting::one_of(
    "map-faces",
    Text::new("Faces, for baking", "구울 때 면의 방향"),
    &[
        AUTO,
        ("kept", Text::new("As they are", "그대로")),
        ("flipped", Text::new("Turn them round", "뒤집어서")),
    ],
)
.only_if(|trace| trace.scenario.map.is_some());

pub static ALL: [&Setting; 7] = [&UP, &ONLY, &BLOCKED, &WELD, &SNAP, &HAND, &FACES];

/// Those that decide what is read from a file.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct MapOptions {
    pub read: ReadOptions,
    pub weld: f64,
    pub is_left_handed: Option<bool>,
}

impl MapOptions {
    /// Gives `scenario` those that settle a doubt.
    pub fn put_in(&self, scenario: &mut Scenario) {
        self.read.up.inspect(|up| UP.set(scenario, SettingValue::Choice(up.word().to_owned())));
        ONLY.set(scenario, naming(&self.read.only));
        BLOCKED.set(scenario, naming(&self.read.blocked));
    }
}

impl Lesson {
    pub fn map_options(&self, scenario: &Scenario) -> MapOptions {
        let read = ReadOptions {
            up: Up::ALL.iter().copied().find(|up| up.word() == UP.word(scenario)),
            only: names(&ONLY, scenario),
            blocked: names(&BLOCKED, scenario),
            is_for_baking: self.has(&FACES),
        };
        let hand = Some(HAND.word(scenario)).filter(|hand| hand != AUTO.0);
        MapOptions {
            read,
            weld: WELD.number(scenario),
            is_left_handed: hand.map(|hand| hand == "left"),
        }
    }
}

/// The axis of heights in the map's file, which is how the user types and reads points.
pub fn up(scenario: &Scenario) -> Up {
    if UP.word(scenario) == Up::Z.word() { Up::Z } else { Up::Y }
}

/// The value of [`ONLY`] or [`BLOCKED`].
pub fn names(setting: &Setting, scenario: &Scenario) -> Vec<String> {
    setting.word(scenario).lines().map(str::to_owned).collect()
}

/// What [`names`] reads.
pub fn naming(names: &[String]) -> SettingValue {
    SettingValue::Choice(names.join("\n"))
}

/// Gives `to` the options of `from`.
pub fn copy(from: &Scenario, to: &mut Scenario) {
    ALL.iter().for_each(|option| option.set(to, option.value(from)));
}

/// Whether the user has said anything of how to read the map.
pub fn are_given(scenario: &Scenario) -> bool {
    ALL.iter().any(|option| scenario.settings.contains_key(option.name))
}

/// Takes `scenario` off the user's map.
pub fn leave_map(scenario: &mut Scenario) {
    scenario.map = None;
    copy(&Scenario::default(), scenario);
}
