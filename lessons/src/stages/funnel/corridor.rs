//! The corridor, and the centre path through it.

use navtrace_engine::atlas::Atlas;
use navtrace_engine::funnel::{CorridorEvent, PathState};
use navtrace_engine::geometry::Point;

use crate::lesson::{Line, Listing, Stage, Table, View};
use crate::scene::{Sketch, ink};
use crate::stages::astar;
use crate::stages::plan::tables::triangle_table;
use crate::text::{Text, count, num};

pub(crate) struct Corridor;

impl Stage for Corridor {
    type Event = CorridorEvent;

    const CODE: &[Listing] = &[Listing {
        title: Text::new("The corridor", "삼각형 줄"),
        lines: &[
            Line::new("chain = parents, back from the goal", &[CorridorEvent::KIND.Begin]),
            Line::new("for t in reverse(chain):", &[]),
            Line::new("  corridor += t", &[CorridorEvent::KIND.Add]),
            Line::new("centre = start, centroids, goal", &[CorridorEvent::KIND.CentrePath])
                .note("walkable, but a zigzag", "걸을 수는 있지만 지그재그"),
        ],
    }];

    fn say(view: &View, event: CorridorEvent) -> String {
        let lang = view.lang;
        match event {
            CorridorEvent::Begin { triangles } => say!(
                lang,
                "Each triangle remembers its parent. Followed back from the pin, they give a corridor of {n}.",
                "삼각형마다 부모를 기억합니다. 핀에서부터 거슬러 가면 {n}개로 된 삼각형 줄(통로)이 나옵니다.",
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
                "중심을 이으면 길이가 {length}인 중심 길이 됩니다. 사람은 이렇게 지그재그로 걷지 않습니다.",
                length = num(length),
            ),
        }
    }

    fn draw(view: &View, event: Option<CorridorEvent>, sketch: &mut Sketch) {
        let atlas = view.fact::<Atlas>();
        let pull = view.state::<PathState>();
        match event {
            Some(CorridorEvent::Begin { .. }) => astar::draw(view, None, sketch),
            Some(CorridorEvent::Add { triangle, .. }) => {
                draw_corridor(view, sketch);
                sketch.polygon(atlas.corners(triangle)).stroke(ink::CHALK, 2.2);
            }
            _ => {
                draw_corridor(view, sketch);
                draw_centre_path(sketch, &pull.centre_path, true);
            }
        }
    }

    fn focus(view: &View) -> Option<Vec<Point>> {
        super::whole_path(view)
    }

    fn tables(view: &View) -> Vec<Table> {
        let pull = view.state::<PathState>();
        let corridor = pull.corridor.iter().copied();
        vec![triangle_table(Text::new("Corridor", "삼각형 줄"), corridor), astar::search_tree(view)]
    }
}

pub(crate) fn draw_corridor(view: &View, sketch: &mut Sketch) {
    let atlas = view.fact::<Atlas>();
    let pull = view.state::<PathState>();
    let corners = pull.corridor.iter().map(|&triangle| atlas.corners(triangle));
    sketch.triangles(corners, ink::CORRIDOR.fade(0.4), Some(ink::CORRIDOR.fade(0.7)));
}

pub(crate) fn draw_centre_path(sketch: &mut Sketch, path: &[Point], is_news: bool) {
    let colour = ink::CHALK.fade(if is_news { 1.0 } else { 0.6 });
    sketch.polyline(path).dashed(colour, if is_news { 1.8 } else { 1.3 });
    sketch.dots(path.iter().copied().filter(|_| is_news), 2.2).fill(colour);
}
