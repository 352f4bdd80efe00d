//! What is wrong with an answer, in plain words.

use navtrace_judge::{Breakdown, Exercise, Flaw, FlawKind, Verdict};

use crate::messages::json_text;
use crate::stages::program::stop_words;
use crate::text::{Message, Text, apart, count, num, point};

/// What a verdict found, and what it covered.
pub fn verdict_words(exercise: Exercise, verdict: &Verdict) -> Message {
    match verdict {
        Verdict::Right { cases } => message!(
            "Right on all {n} cases, ordinary and degenerate.",
            "보통 입력과 퇴화한 입력 {n}개를 모두 맞혔습니다.",
            n = count(*cases),
        ),
        Verdict::Wrong { flaw, .. } => flaw_words(exercise, flaw),
        Verdict::Broken { breakdown: Breakdown { kind, line, message }, .. } => {
            Message::new(|lang| stop_words(*kind, *line, message, lang))
        }
    }
}

fn result_words(exercise: Exercise) -> Text {
    match exercise {
        Exercise::Funnel => Text::new("an array of points `{x, y}`", "점 `{x, y}`의 배열"),
        Exercise::Astar => Text::new("an array of indices, or `null`", "인덱스의 배열 또는 `null`"),
        Exercise::Grid => {
            Text::new("an array of cells `{x, y}`, or `null`", "칸 `{x, y}`의 배열 또는 `null`")
        }
        Exercise::Delaunay => {
            Text::new("an array of triples of indices", "인덱스 세 개씩을 담은 배열")
        }
        Exercise::TwoBone => Text::new(
            "`{elbow, hand}`, each a point `{x, y}`",
            "점 `{x, y}` 둘을 담은 `{elbow, hand}`",
        ),
    }
}

pub(crate) fn flaw_words(exercise: Exercise, flaw: &Flaw) -> Message {
    let at = point(flaw.place.unwrap_or_default());
    let shown = |json| json_text(json, 40).replace('`', "'");
    let triple = |corners: [usize; 3]| format!("{corners:?}");
    let wanted = result_words(exercise);
    Message::new(|lang| match flaw.kind {
        FlawKind::Shape(ref found) => say!(
            lang,
            "Your function returned `{found}`. It must return {wanted}.",
            "함수가 돌려준 값은 `{found}`입니다. 돌려주어야 하는 것: {wanted}",
            found = shown(found),
            wanted = wanted.get(lang),
        ),
        FlawKind::Item(ref found) => say!(
            lang,
            "Your answer has `{found}` in it. It must be {wanted}.",
            "답에 `{found}` 값이 들어 있습니다. 돌려주어야 하는 것: {wanted}",
            found = shown(found),
            wanted = wanted.get(lang),
        ),
        FlawKind::NotFinite => say!(
            lang,
            "Your answer has a NaN or an infinity in it. Look for a division by zero, or a root or `acos` out of range.",
            "답에 NaN이나 무한대가 들어 있습니다. 0으로 나누거나, 제곱근이나 `acos`의 범위를 벗어난 곳을 찾아보세요.",
        ),
        FlawKind::NoSuchPoint { index, count } => say!(
            lang,
            "Your answer names point {index}, but the points are 0 to {last}.",
            "답에 {index}번 점이 있는데, 점은 0번부터 {last}번까지뿐입니다.",
            index = num(index),
            last = count - 1,
        ),
        FlawKind::Empty { is_reachable: true } => say!(
            lang,
            "Your path is empty. It must hold the start and the goal.",
            "경로가 비어 있습니다. 출발점과 도착점이 들어 있어야 합니다.",
        ),
        FlawKind::Empty { is_reachable: false } => say!(
            lang,
            "There is no way to the goal, so the answer is `null`, and not an empty array.",
            "도착점까지 길이 없으므로 빈 배열이 아니라 `null`을 돌려주어야 합니다.",
        ),
        FlawKind::Backwards => {
            say!(
                lang,
                "Your path runs backwards, from the goal to the start.",
                "경로가 도착점에서 출발점으로 거꾸로 되어 있습니다."
            )
        }
        FlawKind::WrongStart => say!(
            lang,
            "Your path begins at {at}, which is not the start.",
            "경로가 출발점이 아닌 {at}에서 시작합니다."
        ),
        FlawKind::WrongEnd => say!(
            lang,
            "Your path ends at {at}, which is not the goal.",
            "경로가 도착점이 아닌 {at}에서 끝납니다."
        ),
        FlawKind::GaveUp { best } => say!(
            lang,
            "Your function says that there is no way, but there is one of length {best}.",
            "길이 없다고 답했지만, 길이가 {best}인 길이 있습니다.",
            best = num(best),
        ),
        FlawKind::TooLong { length, best } => {
            let [length, best] = apart([length, best]);
            say!(
                lang,
                "Your path is {length} long, but the shortest is {best}.",
                "경로의 길이가 {length}인데, 최단 경로는 {best}입니다."
            )
        }
        FlawKind::LeavesCorridor { portal } => {
            say!(
                lang,
                "Your path leaves the corridor at portal {portal}.",
                "경로가 {portal}번 문(포털)에서 통로를 벗어납니다."
            )
        }
        FlawKind::NoEdge([from, to]) => say!(
            lang,
            "Your route goes from point {from} to point {to}, but no edge joins them.",
            "경로가 {from}번 점에서 {to}번 점으로 가는데, 둘을 잇는 간선이 없습니다.",
        ),
        FlawKind::NoFloor(cell) => {
            say!(
                lang,
                "Your path steps on {cell}, which is no free cell.",
                "경로가 지날 수 없는 칸 {cell}에 들어갑니다.",
                cell = point(cell)
            )
        }
        FlawKind::Jump([from, to]) => say!(
            lang,
            "Your path goes from {from} to {to}, which is not a step to a neighbour.",
            "경로가 {from}에서 {to}까지 가는데, 이웃 칸으로 가는 한 걸음이 아닙니다.",
            from = point(from),
            to = point(to),
        ),
        FlawKind::CutsCorner([from, to]) => say!(
            lang,
            "Your path cuts the corner of a wall between {from} and {to}.",
            "경로가 {from}에서 {to}까지 가면서 벽의 모서리를 가로지릅니다.",
            from = point(from),
            to = point(to),
        ),
        FlawKind::Flat(triangle) => {
            say!(
                lang,
                "Your triangle {it} has no area.",
                "삼각형 {it}의 넓이가 0입니다.",
                it = triple(triangle)
            )
        }
        FlawKind::CircleHolds { triangle, point } => say!(
            lang,
            "Point {point} is inside the circumcircle of your triangle {it}.",
            "{point}번 점이 삼각형 {it}의 외접원 안에 있습니다.",
            it = triple(triangle),
        ),
        FlawKind::Overlap([one, other]) => say!(
            lang,
            "Your triangles {one} and {other} overlap.",
            "서로 겹치는 삼각형이 있습니다: {one}, {other}",
            one = triple(one),
            other = triple(other),
        ),
        FlawKind::Uncovered { found, needed } => say!(
            lang,
            "Your triangles leave a part of the hull bare: it takes {needed}, and you have {found}.",
            "볼록 껍질에 덮이지 않은 곳이 있습니다. 삼각형이 {needed}개 필요한데 {found}개입니다.",
        ),
        FlawKind::Stretched { is_upper, length, given } => {
            let [length, given] = apart([length, given]);
            let bone = if is_upper {
                lang.pick("upper", "위팔")
            } else {
                lang.pick("lower", "아래팔")
            };
            say!(
                lang,
                "Your {bone} bone is {length} long, and must be {given}.",
                "{bone} 뼈의 길이가 {length}입니다. 주어진 길이는 {given}입니다."
            )
        }
        FlawKind::FallsShort { gap, best } => {
            let [gap, best] = apart([gap, best]);
            say!(
                lang,
                "Your hand is {gap} from the target, and could be {best} from it.",
                "손이 목표에서 {gap}만큼 떨어져 있는데, {best}까지 다가갈 수 있습니다.",
            )
        }
    })
}
