//! The corridor, and the centre path through it.

use navtrace_engine::funnel::CorridorEvent;
use navtrace_engine::geometry::Point;

use crate::lesson::{Line, Listing};
use crate::nav::Frame;
use crate::scene::{Sketch, ink};
use crate::text::{Text, count, num};

pub(crate) static CODE: Listing = Listing {
    title: Text::new("The corridor", "삼각형 줄"),
    lines: &[
        Line::new("chain = parents, back from the goal", &["corridor.begin"]),
        Line::new("for t in reverse(chain):", &[]),
        Line::new("  corridor += t", &["corridor.add"]),
        Line::new("centre = start, centroids, goal", &["corridor.centre_path"])
            .note("walkable, but a zigzag", "걸을 수는 있지만 지그재그"),
    ],
};

pub(super) fn narrate(Frame { lang, .. }: Frame, event: CorridorEvent) -> String {
    match event {
        CorridorEvent::Begin { triangles } => say!(
            lang,
            "Each triangle remembers its parent. Followed back from the pin, they give a corridor of {n}.",
            "삼각형마다 부모를 기억합니다. 핀에서부터 거슬러 가면 삼각형 {n}개의 줄이 나옵니다.",
            n = count(triangles),
        ),
        CorridorEvent::Add { position: 0, .. } => {
            say!(
                lang,
                "The corridor begins with the flag’s triangle.",
                "삼각형 줄은 깃발이 있는 삼각형에서 시작합니다."
            )
        }
        CorridorEvent::Add { position, .. } => say!(
            lang,
            "This triangle is number {n} in the corridor, since the best way to it came from the one before.",
            "줄의 {n}번째 삼각형입니다. 여기까지 오는 가장 싼 길이 바로 앞 삼각형을 지납니다.",
            n = u64::from(position) + 1,
        ),
        CorridorEvent::CentrePath { length, .. } => say!(
            lang,
            "Joining the centroids gives the centre path, {length} long. It zigzags, as no person would.",
            "중심을 이으면 길이 {length}의 중심 길이 됩니다. 사람이라면 이렇게 갈지자로 걷지 않겠죠.",
            length = num(length),
        ),
    }
}

pub(in crate::nav) fn draw_corridor(Frame { atlas, known, .. }: Frame, sketch: &mut Sketch) {
    let corners = known.path.corridor.iter().map(|&triangle| atlas.corners(triangle));
    sketch.triangles(corners, ink::CORRIDOR.fade(0.4), Some(ink::CORRIDOR.fade(0.7)));
}

pub(in crate::nav) fn draw_centre_path(sketch: &mut Sketch, path: &[Point], is_news: bool) {
    let colour = ink::CHALK.fade(if is_news { 1.0 } else { 0.6 });
    sketch.polyline(path).dashed(colour, if is_news { 1.8 } else { 1.3 });
    sketch.dots(path.iter().copied().filter(|_| is_news), 2.2).fill(colour);
}

pub(super) fn draw(
    frame @ Frame { atlas, known, .. }: Frame,
    event: Option<CorridorEvent>,
    sketch: &mut Sketch,
) {
    match event {
        Some(CorridorEvent::Begin { .. }) => super::astar::draw(frame, None, sketch),
        Some(CorridorEvent::Add { triangle, .. }) => {
            draw_corridor(frame, sketch);
            sketch.polygon(atlas.corners(triangle)).stroke(ink::CHALK, 2.2);
        }
        _ => {
            draw_corridor(frame, sketch);
            draw_centre_path(sketch, &known.path.centre_path, true);
        }
    }
}
