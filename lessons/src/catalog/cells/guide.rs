//! What to take from the lesson.

use crate::lesson::Guide;
use crate::text::Text;

pub(super) const GUIDE: Guide = Guide {
    chapter: 6,
    question: Text::new(
        "How does it walk up a ramp and over a bridge?",
        "비탈과 다리는 어떻게 걸어갈까요?",
    ),
    welcome: Text::new(
        "Get from the flag to the pin on a level with heights. Each triangle of its navmesh is a cell.",
        "높낮이가 있는 레벨에서 깃발부터 핀까지 갑니다. 내비 메시의 삼각형 하나가 셀 하나입니다.",
    ),
    summary: Text::new(
        "A navmesh is only a map. Its cells and links are a graph, and A* works on any graph.",
        "내비 메시는 지도일 뿐입니다. 셀과 연결이 그래프를 이루고, A*는 어떤 그래프에서든 돌아갑니다.",
    ),
    look_for: &[
        Text::new(
            "This is the same A* as in the other lessons. Only the costs and the estimate differ.",
            "다른 수업과 똑같은 A*입니다. 비용과 추정값만 다릅니다.",
        ),
        Text::new(
            "The search starts at the goal, so each cell’s parent is its next step towards the goal.",
            "목표에서 탐색을 시작하므로 셀마다 부모가 곧 목표로 가는 다음 걸음입니다.",
        ),
        Text::new(
            "The bridge and the ground under it share x and z. Only the actor’s cell tells them apart.",
            "다리와 그 아래 땅은 x와 z가 같습니다. 둘을 가르는 것은 액터가 있는 셀뿐입니다.",
        ),
    ],
    tune: &[
        Text::new(
            "Try the signed heuristic: the cost is the same, but more cells are expanded.",
            "부호를 그대로 쓰는 휴리스틱을 골라 보세요. 비용은 같지만 셀을 더 많이 확장합니다.",
        ),
        Text::new(
            "Drag the flag under the bridge and the pin on to it.",
            "깃발은 다리 아래로, 핀은 다리 위로 끌어 보세요.",
        ),
    ],
    use_when: &[Text::new(
        "You want heights without physics, and a path that keeps clear of corners matters more than the shortest one.",
        "물리 없이 높이를 얻고 싶고, 최단 경로보다 모서리에서 떨어진 길이 더 중요할 때.",
    )],
    avoid_when: &[Text::new(
        "Triangles are large or uneven. The path can bend only at midpoints, so the funnel’s is shorter.",
        "삼각형이 크거나 고르지 않을 때. 길이 중점에서만 꺾이므로 깔때기 쪽이 더 짧습니다.",
    )],
};
