//! "Which triangles does the new point destroy?"

use navtrace_engine::atlas::Atlas;
use navtrace_engine::delaunay::DelaunayEvent;
use navtrace_engine::geometry::{Circle, Point};
use navtrace_engine::mesh::Triangle;
use navtrace_engine::recipe::MeshState;
use navtrace_engine::sorting::SortByNumber;
use navtrace_engine::trace::Level;

use crate::lesson::{Choice, Question, View, Worth};
use crate::text::{Text, num};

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
    // A triangle that reaches infinity cannot be pointed at.
    if !(1..MOST_TRIANGLES - 1).contains(&bad.len()) || bad.iter().any(|it| it.touches_super()) {
        return None;
    }

    let mut others: Vec<_> =
        mesh.triangles.iter().filter(|it| !it.touches_super() && !bad.contains(it)).collect();
    let distance = |triangle: &Triangle| atlas.centroid(*triangle).distance(point);
    others.sort_by_number(distance);
    let mut offered = [&bad, &others[..others.len().min(MOST_TRIANGLES - bad.len())]].concat();
    let bearing = |triangle: &Triangle| (atlas.centroid(*triangle) - point).angle();
    offered.sort_by_number(|triangle| -bearing(triangle));

    let choice = |triangle: Triangle| {
        let circle = Circle::through(triangle.corners().map(|it| atlas.as_triangulated(it)));
        let (d, r) = (num(circle.centre.distance(point)), num(circle.radius));
        let (worth, why) = if d == r {
            (
                Worth::Tied,
                message!(
                    "The point is all but on its circle (d ≈ r = {r}), so either will do.",
                    "점이 거의 외접원 위에 있어서(d ≈ r = {r}) 어느 쪽이든 됩니다."
                ),
            )
        } else if bad.contains(&triangle) {
            (
                Worth::Right,
                message!(
                    "Its circle holds the point: d {d}, r {r}. It goes.",
                    "외접원이 점을 품습니다(d {d}, r {r}). 사라집니다."
                ),
            )
        } else {
            (
                Worth::Wrong,
                message!(
                    "The point is outside its circle: d {d}, r {r}. It stays.",
                    "점이 외접원 밖에 있습니다(d {d}, r {r}). 남습니다."
                ),
            )
        };
        let plain =
            Choice::new(Text::new("", "").into(), atlas.corners(triangle).into(), worth, why);
        Choice { evidence: Some(circle), ..plain }
    };
    let choices: Vec<_> = offered.into_iter().map(choice).collect();
    let has = |worth| choices.iter().any(|choice| choice.worth == worth);
    (has(Worth::Right) && has(Worth::Wrong)).then(|| Question {
        step,
        reveal,
        prompt: message!(
            "Which triangles does the new point destroy? Pick them all.",
            "새 점이 없애는 삼각형은 어느 것일까요? 모두 고르세요.",
        ),
        spot: Some(point),
        context: Vec::new(),
        choices,
        is_multiple: true,
    })
}
