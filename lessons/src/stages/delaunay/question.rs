//! "Which triangles does the new point destroy?"

use navtrace_engine::atlas::Atlas;
use navtrace_engine::delaunay::DelaunayEvent;
use navtrace_engine::geometry::{Bounds, Circle, Point, cross};
use navtrace_engine::mesh::Triangle;
use navtrace_engine::recipe::MeshState;
use navtrace_engine::sorting::SortByNumber;
use navtrace_engine::trace::Level;

use super::circle::CircleTest;
use crate::lesson::{Choice, Question, View, Worth};
use crate::text::{Message, Text, num};

const MOST_TRIANGLES: usize = 6;

pub(super) fn bad_triangles(view: &View, point: Point) -> Option<Question> {
    let atlas = view.fact::<Atlas>();
    let mesh = view.state::<MeshState>();

    let (events, step) = (&view.trace.events, view.step + 1);
    let turn = events.range(step..events.len());
    let turn = turn.take_while(|record| record.kind.level > Level::Iteration);
    let (mut bad, mut reveal) = (Vec::new(), step);
    for record in turn {
        if let Some(DelaunayEvent::Bad { triangle, .. }) = record.event() {
            bad.push(triangle);
            reveal = record.step;
        }
    }
    // An endless triangle is pointed at by its one edge of the hull, if it has one.
    let has_hull = mesh.triangles.iter().any(|it| !it.touches_super());
    let is_on_hull = has_hull && bad.iter().any(|it| it.touches_super());
    let can_be_offered = |triangle: &Triangle| match outline(atlas, *triangle).len() {
        2 => is_on_hull && atlas.super_at_infinity,
        corners => corners == 3,
    };
    bad.retain(can_be_offered);
    if !(1..MOST_TRIANGLES - 1).contains(&bad.len()) {
        return None;
    }

    let middle = |triangle: &Triangle| Bounds::around(outline(atlas, *triangle)).centre();
    let mut others: Vec<_> =
        mesh.triangles.iter().filter(|it| can_be_offered(it) && !bad.contains(it)).collect();
    others.sort_by_number(|triangle| middle(triangle).distance(point));
    let mut offered = [&bad, &others[..others.len().min(MOST_TRIANGLES - bad.len())]].concat();
    offered.sort_by_number(|triangle| -(middle(triangle) - point).angle());

    let choice = |triangle: Triangle| {
        let (outline, is_bad) = (outline(atlas, triangle), bad.contains(&triangle));
        let circle = CircleTest::new(view, triangle, point).map(|test| test.circle);
        let (worth, why) = match circle {
            Some(circle) => by_circle(circle, point, is_bad),
            None => by_edge(cross(outline[0], outline[1], point) == 0.0, is_bad),
        };
        Choice { evidence: circle, ..Choice::new(Text::new("", "").into(), outline, worth, why) }
    };
    let choices: Vec<_> = offered.into_iter().map(choice).collect();
    let prompt = message!(
        "Which triangles does the new point destroy? Pick them all.",
        "새 점이 없애는 삼각형은 어느 것일까요? 모두 고르세요.",
    );
    let hint = choices.iter().any(|choice| choice.outline.len() == 2).then(|| {
        message!(
            "A thick edge stands for the endless triangle beyond it.",
            "굵은 변은 그 너머의 끝없는 삼각형을 뜻합니다.",
        )
    });
    let has = |worth| choices.iter().any(|choice| choice.worth == worth);
    (has(Worth::Right) && has(Worth::Wrong)).then(|| Question {
        step,
        reveal,
        prompt: Message::joined([Some(prompt), hint]),
        spot: Some(point),
        context: Vec::new(),
        choices,
        is_multiple: true,
    })
}

/// The corners of a triangle that are no corners of the super-triangle.
fn outline(atlas: &Atlas, triangle: Triangle) -> Vec<Point> {
    let real = triangle.corners().into_iter().filter(|corner| corner.super_corner().is_none());
    real.map(|corner| atlas.point(corner)).collect()
}

fn by_circle(circle: Circle, point: Point, is_bad: bool) -> (Worth, Message) {
    let (d, r) = (num(circle.centre.distance(point)), num(circle.radius));
    match is_bad {
        _ if d == r => (
            Worth::Tied,
            message!(
                "The point is all but on its circle (d ≈ r = {r}), so either will do.",
                "점이 거의 외접원 위에 있어서(d ≈ r = {r}) 어느 쪽이든 됩니다."
            ),
        ),
        true => (
            Worth::Right,
            message!(
                "Its circle holds the point: d {d}, r {r}. It goes.",
                "외접원이 점을 품습니다(d {d}, r {r}). 사라집니다."
            ),
        ),
        false => (
            Worth::Wrong,
            message!(
                "The point is outside its circle: d {d}, r {r}. It stays.",
                "점이 외접원 밖에 있습니다(d {d}, r {r}). 남습니다."
            ),
        ),
    }
}

fn by_edge(is_in_line: bool, is_bad: bool) -> (Worth, Message) {
    match is_bad {
        _ if is_in_line => (
            Worth::Tied,
            message!(
                "The point is in line with this edge, so either will do.",
                "점이 이 변과 일직선이라 어느 쪽이든 됩니다."
            ),
        ),
        true => (
            Worth::Right,
            message!(
                "The point is beyond this edge. Its triangle goes.",
                "점이 이 변 너머에 있어서 그 삼각형은 사라집니다."
            ),
        ),
        false => (
            Worth::Wrong,
            message!(
                "The point is not beyond this edge. Its triangle stays.",
                "점이 이 변 너머에 있지 않아서 그 삼각형은 남습니다."
            ),
        ),
    }
}
