//! The exact floor: the outline less its obstacles, shrunk by the agent.

use navtrace_engine::floor::FloorEvent;

use crate::lesson::{Line, Listing, Stage, View};
use crate::scene::{Sketch, ink};
use crate::text::{Text, count, num};

pub(crate) struct Floor;

impl Stage for Floor {
    type Event = FloorEvent;

    const CODE: &[Listing] = &[Listing {
        title: Text::new("The exact floor", "정확한 바닥 구하기"),
        lines: &[
            Line::new("read outline, obstacles", &[FloorEvent::KIND.Begin]),
            Line::new("floor = outline − union(obstacles)", &[FloorEvent::KIND.Merge])
                .note("overlaps vanish", "겹친 곳이 사라진다"),
            Line::new("floor = shrink(floor, radius)", &[FloorEvent::KIND.Grow])
                .note("the agent becomes a point", "에이전트를 점으로 다룰 수 있다"),
            Line::new("walls = edges(floor)", &[FloorEvent::KIND.Done]),
        ],
    }];

    fn say(view: &View, event: FloorEvent) -> String {
        let lang = view.lang;
        match event {
            FloorEvent::Begin { .. } => say!(
                lang,
                "This is the map as it was given. Its obstacles may touch, overlap or stick out.",
                "받은 그대로의 맵입니다. 장애물끼리 닿거나 겹치거나 밖으로 삐져나올 수 있습니다.",
            ),
            FloorEvent::Merge { area, .. } => say!(
                lang,
                "The obstacles are merged and cut out, which leaves {area} of floor.",
                "장애물을 하나로 합쳐 오려 내면 넓이 {area}의 바닥이 남습니다.",
                area = num(area),
            ),
            FloorEvent::Grow { area, radius, .. } => say!(
                lang,
                "Every wall moves in by the agent’s radius, {r}, with round corners. Its centre may be anywhere in the {area} that is left.",
                "모든 벽을 에이전트 반지름 {r}만큼 둥글게 부풀립니다. 남은 넓이 {area} 어디에나 에이전트의 중심이 올 수 있습니다.",
                r = num(radius),
                area = num(area),
            ),
            FloorEvent::Done { wall_count, .. } => say!(
                lang,
                "The floor has {n} walls. Each must end up as an edge of the mesh.",
                "바닥의 벽은 {n}개입니다. 하나하나가 메시의 변이 되어야 합니다.",
                n = count(wall_count),
            ),
        }
    }

    fn draw(_: &View, event: Option<FloorEvent>, sketch: &mut Sketch) {
        match event {
            Some(FloorEvent::Begin { floors, obstacles, .. }) => {
                sketch.polygons(floors.iter().chain(&obstacles)).dashed(ink::FOCUS, 1.4);
            }
            Some(FloorEvent::Merge { rings, .. } | FloorEvent::Grow { rings, .. }) => {
                sketch.maze(&rings, ink::FOCUS.fade(0.16), ink::FOCUS);
            }
            _ => {}
        }
    }
}
