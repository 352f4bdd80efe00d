//! What there is to predict on meshes and paths.

use navtrace_engine::delaunay::DelaunayEvent;
use navtrace_engine::funnel::FunnelEvent;
use navtrace_engine::geometry::{Circle, Point, cross};
use navtrace_engine::mesh::Triangle;
use navtrace_engine::polyanya::PolyanyaEvent;
use navtrace_engine::sorting::SortByNumber;
use navtrace_engine::trace::{Level, Record};

use super::{Frame, stages};
use crate::teach::{self, Candidate, Choice, Question, Quiz, Worth};
use crate::text::{Message, Text, num};

pub(crate) const QUIZ: Quiz = Quiz {
    decisions: &[
        "delaunay.insert",
        "astar.expand",
        "polyanya.expand",
        "funnel.tighten",
        "funnel.hold",
        "funnel.cross",
    ],
    prepare: |_| {},
};

const MOST_TRIANGLES: usize = 6;

/// The question about `decision`. The frame is of the step before it.
pub(super) fn pose(
    frame @ Frame { atlas, known, .. }: Frame,
    decision: Record,
) -> Option<Question> {
    match decision.kind.stage()? {
        "delaunay" => bad_triangles(frame, decision),
        "astar" => teach::next_triangle(&known.search, decision, |it| atlas.corners(it).into()),
        "polyanya" => next_cone(frame, decision),
        _ => tighten_or_cross(frame, decision),
    }
}

fn bad_triangles(Frame { view, atlas, known, .. }: Frame, decision: Record) -> Option<Question> {
    let Some(DelaunayEvent::Insert { point, .. }) = decision.event() else { return None };
    let events = &view.trace.events;
    let turn = events.range(decision.step..events.len());
    let turn = turn.take_while(|record| record.kind.level > Level::Iteration);
    let (mut bad, mut reveal) = (Vec::new(), decision.step);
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
        known.mesh.triangles.iter().filter(|it| !it.touches_super() && !bad.contains(it)).collect();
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
        step: decision.step,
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

fn next_cone(Frame { facts, known, .. }: Frame, decision: Record) -> Option<Question> {
    let Some(PolyanyaEvent::Expand { node: popped, .. }) = decision.event() else { return None };
    let open = known.cones.open.iter().filter_map(|&node| {
        let cone = facts.cones.get(node)?;
        let (outline, is_popped) = (cone.interval.into(), node == popped);
        Some(Candidate { outline, g: cone.g, h: cone.f - cone.g, is_popped })
    });
    teach::cheapest(open.collect(), 1.0, decision.step)
}

fn tighten_or_cross(frame @ Frame { known, .. }: Frame, decision: Record) -> Option<Question> {
    let (answer, portal, side, point) = match decision.event()? {
        FunnelEvent::Tighten { portal, side, point, .. } => (0, portal, side, point),
        FunnelEvent::Hold { portal, side, point, .. } => (1, portal, side, point),
        FunnelEvent::Cross { portal, side, point, .. } => (2, portal, side, point),
        _ => return None,
    };
    // Until the funnel has both sides, there is nothing to decide.
    let apex = *known.path.path.last()?;
    let [own, other] = [side, side.other()].map(|side| known.path.sides[side as usize]);
    let [own, other]: [Point; 2] = [own?.0, other?.0];
    let is_on = |tip| cross(apex, tip, point) == 0.0;

    let options = [
        (
            Text::new("Tighten", "좁힌다"),
            true,
            Text::new(
                "An end tightens its side only from inside the wedge.",
                "쐐기 안에 있는 끝만 변을 좁힙니다.",
            ),
        ),
        (
            Text::new("Hold", "그대로"),
            is_on(own),
            Text::new(
                "A side holds only if the end is outside that very side.",
                "끝이 자기 쪽 변보다 바깥에 있을 때만 그대로 둡니다.",
            ),
        ),
        (
            Text::new("Cross", "넘어간다"),
            is_on(other),
            Text::new(
                "An end crosses only if it is beyond the other side.",
                "끝이 반대쪽 변 너머에 있을 때만 넘어간 것입니다.",
            ),
        ),
    ];
    let choice = |(index, (name, is_on_its_line, rule)): (usize, (Text, bool, Text))| {
        let (worth, why) = if index == answer {
            let narrate = |lang| stages::narrate(Frame { lang, ..frame }, decision);
            (Worth::Right, Message::new(|lang| narrate(lang).unwrap_or_default()))
        } else if answer == 0 && is_on_its_line {
            (
                Worth::Tied,
                message!(
                    "The end is exactly in line with that side, so either will do.",
                    "끝이 그 변과 정확히 일직선이라 어느 쪽이든 됩니다."
                ),
            )
        } else {
            (Worth::Wrong, rule.into())
        };
        Choice::new(name.into(), Vec::new(), worth, why)
    };
    let prompt = |lang| {
        let end = stages::funnel::end_name(Frame { lang, ..frame }, portal, side);
        say!(
            lang,
            "The ring marks {end}. What does it do to the funnel?",
            "동그라미는 {end}입니다. 깔때기는 어떻게 될까요?"
        )
    };
    Some(Question {
        step: decision.step - 1,
        reveal: decision.step,
        prompt: Message::new(prompt),
        spot: Some(point),
        context: vec![apex, own, other],
        choices: options.into_iter().enumerate().map(choice).collect(),
        is_multiple: false,
    })
}
