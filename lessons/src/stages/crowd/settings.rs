//! The settings that the picture goes by.

use navtrace_engine::crowd::Method;
use navtrace_engine::trace::Scenario;

use crate::lesson::{Panel, Setting};
use crate::text::Text;

/// In the order in which a programmer tries them.
const METHODS: &[(&str, Text)] = &[
    ("steering", Text::new("1. Steering forces", "1. 조향 힘")),
    ("boids", Text::new("2. Boids", "2. 보이드")),
    ("stop-wave", Text::new("3. Stop wave", "3. 멈춤 전파")),
    ("formation", Text::new("4. Slots in list order", "4. 순서대로 자리 배정")),
    ("matched", Text::new("5. Matched slots", "5. 최소 이동 자리 배정")),
];

pub(crate) static METHOD: Setting =
    Setting::one_of("method", Text::new("Method", "방법"), METHODS).starting_at(4).on(Panel::Main);

pub(crate) static RADIUS: Setting = Setting::ranged(
    "radius",
    Text::new("Agent radius", "에이전트 반지름"),
    0.3,
    [0.01, 1000.0, 0.0],
);

pub(crate) fn method(scenario: &Scenario) -> Method {
    METHOD.chosen(scenario, Method::ALL, Method::word)
}

pub(super) fn title(method: Method) -> Text {
    METHODS[method as usize].1
}
