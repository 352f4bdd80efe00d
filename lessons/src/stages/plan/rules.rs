//! The rules of meshes and paths, in plain words.

use navtrace_engine::pipeline;
use navtrace_engine::rules::Rule;
use navtrace_engine::trace::Trace;

use crate::lesson::Alarm;
use crate::text::Text;

pub(crate) fn check_paths(trace: &Trace) -> Vec<Alarm> {
    Alarm::all(pipeline::check(trace), Rule::word, words)
}

fn words(rule: Rule) -> Text {
    match rule {
        Rule::KnownThings => Text::new(
            "An event must name only vertices, triangles and portals that exist.",
            "이벤트는 실제로 있는 정점, 삼각형, 문만 가리켜야 합니다.",
        ),
        Rule::EmptyCircle => Text::new(
            "A triangle must go exactly when the new point is inside its circumcircle.",
            "새 점이 외접원 안에 드는 삼각형은 모두, 그리고 그것만 없애야 합니다.",
        ),
        Rule::SoundTriangle => Text::new(
            "A new triangle must have area, and must overlap no other.",
            "새 삼각형은 넓이가 있어야 하고, 다른 삼각형과 겹치면 안 됩니다.",
        ),
        Rule::WholeHull => Text::new(
            "The triangles must cover the convex hull of the points, with no dent.",
            "삼각형은 점들의 볼록 껍질을 움푹한 곳 없이 덮어야 합니다.",
        ),
        Rule::OnFloor => Text::new(
            "A triangle that is kept must not cover any part of an obstacle.",
            "남긴 삼각형은 장애물을 조금도 덮으면 안 됩니다.",
        ),
        Rule::SeamsLinked => Text::new(
            "Triangles that meet along an edge must be linked.",
            "변을 맞댄 삼각형은 서로 연결되어야 합니다.",
        ),
        Rule::CostsAddUp => Text::new(
            "f must be g plus the weighted h.",
            "f는 g에 가중치를 곱한 h를 더한 값이어야 합니다.",
        ),
        Rule::CheapestFirst => Text::new(
            "The search must expand the open node with the least f.",
            "탐색은 열린 노드 가운데 f가 가장 작은 것을 확장해야 합니다.",
        ),
        Rule::StopWhenCheapest => Text::new(
            "The search may stop only when nothing open is cheaper than the goal.",
            "목표보다 싼 열린 노드가 없을 때만 탐색을 멈출 수 있습니다.",
        ),
        Rule::LeftIsLeft => Text::new(
            "A portal’s left end must be on the walker’s left.",
            "문의 왼쪽 끝은 걷는 사람의 왼쪽에 있어야 합니다.",
        ),
        Rule::FunnelNarrows => Text::new(
            "A side may only move inwards, and the path may bend only when the sides cross.",
            "깔때기의 변은 안쪽으로만 움직이고, 두 변이 엇갈릴 때만 길이 꺾여야 합니다.",
        ),
        Rule::BendAtCorner => Text::new(
            "The path may bend only at the end of a portal.",
            "길은 문의 끝에서만 꺾여야 합니다.",
        ),
        Rule::RestartAtApex => Text::new(
            "After a bend, the funnel must go back to the portal just after it.",
            "길이 꺾이면 깔때기는 그 바로 다음 문으로 되돌아가야 합니다.",
        ),
        Rule::HonestCheck => Text::new(
            "The check may pass only the shortest path through the portals.",
            "검사는 문들을 지나는 가장 짧은 길만 통과시켜야 합니다.",
        ),
        Rule::TautPath => Text::new(
            "The final path must be the shortest one through every portal.",
            "최종 경로는 모든 문을 지나는 가장 짧은 길이어야 합니다.",
        ),
    }
}
