//! The words of the trade, each with its meaning in one line.

use std::ops::Range;

use navtrace_engine::sorting::SortByNumber;

use crate::text::{Lang, Text};

#[derive(Debug, PartialEq)]
pub struct Term {
    /// Its forms, parted by `|`.
    forms: Text,
    pub meaning: Text,
}

impl Term {
    const fn new(forms: [&'static str; 2], en: &'static str, ko: &'static str) -> Self {
        Self { forms: Text::new(forms[0], forms[1]), meaning: Text::new(en, ko) }
    }

    pub fn name(&self, lang: Lang) -> &'static str {
        self.forms.get(lang).split('|').next().unwrap_or_default()
    }
}

/// Where each term first stands in `text`, in order.
pub fn find_terms(text: &str, lang: Lang) -> Vec<(Range<usize>, &'static Term)> {
    let lowered = text.to_ascii_lowercase();
    // A Korean word carries its particle, so only Latin letters tell that a word goes on.
    let is_whole = |span: &Range<usize>| {
        !text[..span.start].ends_with(char::is_alphanumeric)
            && !text[span.end..]
                .starts_with(|next: char| next.is_ascii_alphanumeric() || next == '-')
    };
    let first_use = |term: &'static Term| {
        let uses = term.forms.get(lang).split('|').filter_map(|form| {
            let form = form.to_ascii_lowercase();
            lowered.match_indices(&form).map(|(start, _)| start..start + form.len()).find(is_whole)
        });
        Some((uses.min_by_key(|span| (span.start, usize::MAX - span.end))?, term))
    };
    let mut found: Vec<_> = TERMS.iter().filter_map(first_use).collect();
    found.sort_by_number(|(span, _)| -(span.end as f64));
    found.sort_by_number(|(span, _)| span.start as f64);
    found.dedup_by(|later, earlier| later.0.start < earlier.0.end);
    found
}

pub static TERMS: &[Term] = &[
    Term::new(
        ["navmesh|navmeshes", "내비 메시"],
        "The floor that can be walked on, cut into convex pieces that know their neighbours.",
        "걸을 수 있는 바닥을 볼록한 조각으로 나누고 이웃끼리 이어 놓은 지도입니다.",
    ),
    Term::new(
        ["Delaunay", "들로네"],
        "A triangulation in which no circumcircle holds a point. It avoids slivers.",
        "어느 외접원 안에도 점이 없는 삼각분할입니다. 가늘고 긴 삼각형을 피합니다.",
    ),
    Term::new(
        ["circumcircle|circumcircles", "외접원"],
        "The one circle through a triangle’s three corners.",
        "삼각형의 세 정점을 모두 지나는 원입니다.",
    ),
    Term::new(
        ["super-triangle", "큰 삼각형"],
        "A triangle around every point, to start from. It is removed at the end.",
        "모든 점을 품는 시작용 삼각형입니다. 마지막에 없앱니다.",
    ),
    Term::new(
        ["cavity", "구멍"],
        "The hole that the bad triangles leave around a new point.",
        "나쁜 삼각형들을 없앤 뒤 새 점 둘레에 남는 빈자리입니다.",
    ),
    Term::new(
        ["hull", "볼록 껍질"],
        "The shape of a rubber band around all the points.",
        "모든 점을 고무줄로 둘렀을 때의 모양입니다.",
    ),
    Term::new(
        ["centroid|centroids", "무게 중심"],
        "The mean of a triangle’s three corners.",
        "삼각형의 세 정점을 평균한 점입니다.",
    ),
    Term::new(
        ["A*", "A*"],
        "A search that always goes on from the node with the least f: cost so far (g) plus estimate (h).",
        "지금까지의 비용(g)에 추정값(h)을 더한 f가 가장 작은 노드부터 확장하는 탐색입니다.",
    ),
    Term::new(
        ["open list", "열린 목록"],
        "The nodes that a search has seen but not yet expanded.",
        "탐색이 찾아 놓고 아직 확장하지 않은 노드들입니다.",
    ),
    Term::new(
        ["heuristic", "추정값|휴리스틱"],
        "A quick guess at the cost that is left. If it never guesses too high, the search is exact.",
        "남은 비용의 추정값입니다. 실제보다 크게 잡지만 않으면 탐색 결과가 정확합니다.",
    ),
    Term::new(
        ["Dijkstra", "다익스트라"],
        "A* with no estimate, which spreads evenly in all directions.",
        "추정 없이 사방으로 고르게 퍼지는 A*입니다.",
    ),
    Term::new(
        ["corridor", "삼각형 줄(통로)|삼각형 줄"],
        "The chain of neighbouring triangles that a search picks from start to goal.",
        "탐색이 고른, 출발점에서 목표까지 이웃한 삼각형들의 줄입니다.",
    ),
    Term::new(
        ["portal|portals", "문(포털)|포털"],
        "An edge that two triangles of the corridor share: a doorway with a left and a right post.",
        "삼각형 줄에서 이웃한 두 삼각형이 맞댄 변입니다. 왼쪽과 오른쪽 기둥이 있는 문과 같습니다.",
    ),
    Term::new(
        ["funnel", "깔때기(퍼널)|깔때기"],
        "The wedge of directions that pass through every portal so far.",
        "지금까지의 문을 모두 지나는 방향들이 이루는 쐐기입니다.",
    ),
    Term::new(
        ["apex", "깔때기의 꼭짓점"],
        "The tip of the funnel: the last point at which the path bent.",
        "깔때기의 뾰족한 끝으로, 길이 마지막으로 꺾인 곳입니다.",
    ),
    Term::new(
        ["cross product|cross products", "외적"],
        "a.x·b.y − a.y·b.x. It is positive if b is to the left of a.",
        "a.x·b.y − a.y·b.x입니다. b가 a의 왼쪽에 있으면 양수입니다.",
    ),
    Term::new(
        ["Polyanya", "Polyanya"],
        "A* over cones of sight, which finds the true shortest path on a navmesh.",
        "시야의 부채꼴을 노드로 삼아 내비 메시 위의 진짜 최단 경로를 찾는 A*입니다.",
    ),
    Term::new(
        ["root|roots", "루트"],
        "Where a thing starts: the first joint of a chain, or the point that a cone of sight spreads from.",
        "시작이 되는 곳입니다. 뼈 사슬의 첫 관절이나, 시야의 부채꼴이 퍼져 나오는 점입니다.",
    ),
    Term::new(
        ["line of sight", "시야 검사"],
        "A test of whether a straight walk between two points stays on the floor.",
        "두 점 사이를 곧게 걸어도 바닥을 벗어나지 않는지 보는 검사입니다.",
    ),
    Term::new(
        ["forward kinematics", "순운동학"],
        "Angles are given, and the joints’ places follow from them.",
        "각도를 정해 주면 관절의 위치가 따라 나오는 계산입니다.",
    ),
    Term::new(
        ["inverse kinematics|IK", "역운동학"],
        "The hand’s place is given, and the angles are worked out.",
        "손의 위치를 정해 주고 각도를 거꾸로 구하는 계산입니다.",
    ),
    Term::new(
        ["law of cosines", "코사인 법칙"],
        "c² = a² + b² − 2ab·cos γ, which gives an angle from three sides.",
        "c² = a² + b² − 2ab·cos γ. 세 변의 길이에서 각도를 구합니다.",
    ),
    Term::new(
        ["FABRIK", "FABRIK"],
        "Solves a chain by pulling it to the target and back to its base, in turns.",
        "사슬을 목표 쪽으로, 다시 루트 쪽으로 번갈아 당겨서 푸는 방법입니다.",
    ),
    Term::new(
        ["CCD", "CCD"],
        "Solves a chain by turning one joint at a time to aim its tip at the target.",
        "끝이 목표를 향하도록 관절을 하나씩 돌려서 푸는 방법입니다.",
    ),
    Term::new(
        ["boids", "보이드"],
        "Agents that flock by a few rules on their neighbours, with no leader.",
        "우두머리 없이 이웃에 대한 규칙 몇 개로 떼를 짓는 에이전트입니다.",
    ),
    Term::new(
        ["ORCA", "ORCA"],
        "Avoidance in which each of two agents takes its share of not colliding.",
        "두 에이전트가 충돌을 피할 책임을 나눠 지는 회피 방법입니다.",
    ),
    Term::new(
        ["half-plane|half-planes", "반평면"],
        "Everything on one side of a line.",
        "직선의 한쪽 전체입니다.",
    ),
    Term::new(["voxel|voxels", "복셀"], "One box of a 3D grid.", "3차원 격자의 한 칸입니다."),
    Term::new(
        ["erosion", "침식"],
        "Shrinking the floor by the agent’s radius, so that the agent can be taken for a point.",
        "에이전트를 점으로 다룰 수 있도록 바닥을 반지름만큼 깎는 일입니다.",
    ),
    Term::new(
        ["distance field", "거리장"],
        "For each spot of floor, how far the nearest wall is.",
        "바닥의 각 지점에서 가장 가까운 벽까지의 거리입니다.",
    ),
    Term::new(
        ["latency", "지연"],
        "How long a packet takes to arrive.",
        "패킷이 도착하는 데 걸리는 시간입니다.",
    ),
    Term::new(
        ["tolerance", "허용 오차"],
        "How far a claim may be from the expected path and still be believed.",
        "보고된 위치가 예상한 길에서 벗어나도 믿어 주는 거리입니다.",
    ),
    Term::new(
        ["trace", "트레이스"],
        "The record of every decision of a run, one event to a line.",
        "실행 중의 모든 결정을 한 줄에 하나씩 적은 기록입니다.",
    ),
    Term::new(
        ["breakpoint|breakpoints", "중단점"],
        "A kind of event, or a thing, at which playing stops.",
        "재생을 멈추게 해 둔 이벤트 종류나 대상입니다.",
    ),
];

#[cfg(test)]
mod tests {
    use super::*;

    fn marked(text: &str, lang: Lang) -> Vec<&str> {
        find_terms(text, lang).into_iter().map(|(span, _)| &text[span]).collect()
    }

    #[test]
    fn a_term_is_found_once_and_only_as_a_whole_word() {
        let text = "Portals, like any portal, strike the funnel. A* retraces.";
        assert_eq!(marked(text, Lang::En), ["Portals", "funnel", "A*"]);
        assert_eq!(
            marked("깔때기의 꼭짓점과 외접원은 A*가", Lang::Ko),
            ["깔때기의 꼭짓점", "외접원", "A*"]
        );
    }
}
