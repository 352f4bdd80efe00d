//! Points along the walls.

use navtrace_engine::atlas::Atlas;
use navtrace_engine::recipe::PointsEvent;

use crate::lesson::{Line, Listing, Stage, View};
use crate::scene::{Sketch, ink};
use crate::text::{Text, count, num, point};

pub(crate) struct Points;

impl Stage for Points {
    type Event = PointsEvent;

    const CODE: &[Listing] = &[Listing {
        title: Text::new("Points along the walls", "벽을 따라 점 찍기"),
        lines: &[
            Line::new("points = []", &[PointsEvent::KIND.Begin]),
            Line::new("for each side of each wall, crate:", &[PointsEvent::KIND.Side]),
            Line::new("  points.add(next point + jitter)", &[PointsEvent::KIND.Place])
                .note("jitter breaks ties", "살짝 흔들어 동점을 없앤다"),
            Line::new("return points", &[PointsEvent::KIND.Done]),
        ],
    }];

    fn say(view: &View, event: PointsEvent) -> String {
        let lang = view.lang;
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

    fn draw(view: &View, event: Option<PointsEvent>, sketch: &mut Sketch) {
        let atlas = view.fact::<Atlas>();
        let so_far =
            view.trace.events.range(0..view.step).filter_map(|record| match record.event() {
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
            Some(PointsEvent::Side { from, to, .. }) => {
                sketch.glowing(&[from, to], ink::FOCUS, 2.4)
            }
            Some(PointsEvent::Place { vertex, point, .. }) => {
                sketch.dot(point, 5.0).fill(ink::FOCUS).stroke(ink::SHADOW, 1.5);
                sketch.label(point, vertex.0.to_string(), ink::FOCUS);
            }
            _ => {}
        }
    }
}
