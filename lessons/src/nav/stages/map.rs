//! Before any triangle: the room, the merged floor, and the points along its walls.

use navtrace_engine::floor::FloorEvent;
use navtrace_engine::recipe::{PointsEvent, RoomEvent};

use crate::lesson::{Line, Listing};
use crate::nav::Frame;
use crate::scene::{Sketch, ink};
use crate::text::{Text, count, num, point};

pub(crate) static ROOM_CODE: Listing = Listing {
    title: Text::new("A random room", "무작위 방 만들기"),
    lines: &[
        Line::new("room = walls(width, height)", &["room.begin"]),
        Line::new("for each crate:", &[]),
        Line::new("  pick a size, angle and place", &[]).note("from the seed", "시드로 정한다"),
        Line::new("  if too near another: pick again", &["room.reject"]),
        Line::new("  room.add(crate)", &["room.crate"]),
    ],
};

pub(crate) static FLOOR_CODE: Listing = Listing {
    title: Text::new("The exact floor", "정확한 바닥 구하기"),
    lines: &[
        Line::new("read outline, obstacles", &["floor.begin"]),
        Line::new("floor = outline − union(obstacles)", &["floor.merge"])
            .note("overlaps vanish", "겹친 곳이 사라진다"),
        Line::new("floor = shrink(floor, radius)", &["floor.grow"])
            .note("the agent becomes a point", "에이전트를 점으로 다룰 수 있다"),
        Line::new("walls = edges(floor)", &["floor.done"]),
    ],
};

pub(crate) static POINTS_CODE: Listing = Listing {
    title: Text::new("Points along the walls", "벽을 따라 점 찍기"),
    lines: &[
        Line::new("points = []", &["points.begin"]),
        Line::new("for each side of each wall, crate:", &["points.side"]),
        Line::new("  points.add(next point + jitter)", &["points.place"])
            .note("jitter breaks ties", "살짝 흔들어 동점을 없앤다"),
        Line::new("return points", &["points.done"]),
    ],
};

pub(super) fn narrate_room(Frame { lang, .. }: Frame, event: RoomEvent) -> String {
    match event {
        RoomEvent::Begin { width, height, crates } => say!(
            lang,
            "The room is {w} by {h}. Crates to place: {crates}.",
            "방의 크기는 {w} × {h}이고, 상자를 {crates}개 놓습니다.",
            w = num(width),
            h = num(height),
        ),
        RoomEvent::Reject { gap, .. } => say!(
            lang,
            "This crate would be only {gap} from another, so it is thrown away.",
            "이 상자는 다른 상자와 {gap}밖에 떨어지지 않아서 버립니다.",
            gap = num(gap),
        ),
        RoomEvent::Place { obstacle, gap, .. } => say!(
            lang,
            "Crate {n} is put down, {gap} from the nearest wall or crate.",
            "상자 {n}[을/를] 놓습니다. 가장 가까운 벽이나 상자까지 거리는 {gap}입니다.",
            n = obstacle.0,
            gap = num(gap),
        ),
    }
}

pub(super) fn draw_room(event: Option<RoomEvent>, sketch: &mut Sketch) {
    match event {
        Some(RoomEvent::Reject { corners, .. }) => {
            _ = sketch.polygon(corners).dashed(ink::BAD, 2.0)
        }
        Some(RoomEvent::Place { corners, .. }) => {
            _ = sketch.polygon(corners).stroke(ink::FOCUS, 2.4)
        }
        _ => {}
    }
}

pub(super) fn narrate_floor(Frame { lang, .. }: Frame, event: FloorEvent) -> String {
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

pub(super) fn draw_floor(event: Option<FloorEvent>, sketch: &mut Sketch) {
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

pub(super) fn narrate_points(Frame { lang, .. }: Frame, event: PointsEvent) -> String {
    match event {
        PointsEvent::Begin { wall_spacing, crate_spacing } => say!(
            lang,
            "Points go at most {wall} apart along the walls, and {around} around the crates.",
            "벽에는 {wall}, 상자 둘레에는 {around} 이하의 간격으로 점을 찍습니다.",
            wall = num(wall_spacing),
            around = num(crate_spacing),
        ),
        PointsEvent::Side { from, to, parts } => say!(
            lang,
            "This side is {length} long, so it gets a point every {each}.",
            "이 변은 길이가 {length}이므로 {each}마다 점을 찍습니다.",
            length = num(from.distance(to)),
            each = num(from.distance(to) / f64::from(parts)),
        ),
        PointsEvent::Place { vertex, point: at, jitter } => say!(
            lang,
            "Point {n} goes at {at}. For the triangulation it is nudged by {by}, so that no three points are exactly in line.",
            "점 {n}[을/를] {at}에 찍습니다. 세 점이 정확히 일직선이 되지 않도록 삼각분할 때만 {by}만큼 흔듭니다.",
            n = vertex.0,
            at = point(at),
            by = num(jitter.length()),
        ),
        PointsEvent::Done { count: placed, .. } => {
            say!(
                lang,
                "{n} points now outline every wall and crate.",
                "점 {n}개가 벽과 상자를 모두 둘러쌌습니다.",
                n = count(placed)
            )
        }
    }
}

pub(super) fn draw_points(
    Frame { view, atlas, .. }: Frame,
    event: Option<PointsEvent>,
    sketch: &mut Sketch,
) {
    let so_far = view.trace.events.range(0..view.step).filter_map(|record| match record.event() {
        Some(PointsEvent::Place { point, .. }) => Some(point),
        _ => None,
    });
    let is_done = matches!(event, Some(PointsEvent::Done { .. }));
    sketch.scatter(
        &if is_done { atlas.vertices.clone() } else { so_far.collect() },
        ink::CHALK,
        2.4,
    );
    match event {
        Some(PointsEvent::Side { from, to, .. }) => sketch.glowing(&[from, to], ink::FOCUS, 2.4),
        Some(PointsEvent::Place { vertex, point, .. }) => {
            sketch.dot(point, 5.0).fill(ink::FOCUS).stroke(ink::SHADOW, 1.5);
            sketch.label(point, vertex.0.to_string(), ink::FOCUS);
        }
        _ => {}
    }
}
