//! What a learner should know beyond the steps.

use crate::lesson::Guide;
use crate::text::Text;

pub(super) const GUIDE: Guide = Guide {
    chapter: 2,
    question: Text::new(
        "Why did my character take the long way?",
        "내 캐릭터는 왜 먼 길로 돌아갔을까요?",
    ),
    welcome: Text::new(
        "A character must get from the flag to the pin. The triangles are its navmesh: the floor that it can walk on.",
        "캐릭터가 깃발에서 핀까지 가야 합니다. 삼각형들은 걸을 수 있는 바닥을 나타낸 내비 메시입니다.",
    ),
    summary: Text::new(
        "Cut the floor into triangles, search them with A*, and pull the path taut with a funnel.",
        "바닥을 삼각형으로 나누고, A*로 삼각형 줄(통로)을 찾고, 깔때기(퍼널)로 길을 팽팽하게 당깁니다.",
    ),
    look_for: &[
        Text::new(
            "A* chooses only the blue corridor. The yellow path is the funnel’s work, and bends only at corners.",
            "A*가 고르는 것은 파란 삼각형 줄뿐입니다. 노란 길은 깔때기가 만들고, 모서리에서만 꺾입니다.",
        ),
        Text::new(
            "Ask “Is this the shortest?”. A* measures from centroid to centroid, so it can pick the wrong side of a crate.",
            "“이게 최단 경로일까?”를 눌러 보세요. A*는 중심에서 중심까지 재기 때문에 상자의 엉뚱한 쪽을 고르기도 합니다.",
        ),
    ],
    tune: &[
        Text::new(
            "Turn the funnel off to see the zigzag that it removes.",
            "깔때기를 끄면 깔때기가 없애 주던 지그재그가 보입니다.",
        ),
        Text::new(
            "Weight 0 is Dijkstra, and searches everywhere. Weight 3 heads straight for the pin, and may go the long way.",
            "가중치 0은 다익스트라여서 사방을 뒤집니다. 3은 핀으로 곧장 달려가지만 먼 길로 돌 수 있습니다.",
        ),
        Text::new(
            "Bring the crates closer than 4 and the sampled mesh loses floor. The exact builder does not.",
            "상자 간격을 4보다 줄이면 표본 메시는 바닥을 잃습니다. 정확한 빌더는 그렇지 않습니다.",
        ),
    ],
    use_when: &[Text::new(
        "Characters move freely, at any angle, over a level that seldom changes. A few hundred triangles stand for a whole floor.",
        "좀처럼 바뀌지 않는 레벨에서 캐릭터가 어느 방향으로든 자유롭게 움직일 때. 삼각형 몇백 개로 바닥 전체를 나타냅니다.",
    )],
    avoid_when: &[
        Text::new(
            "Grid puzzles and tactics: the cells are the rules, so search the grid.",
            "격자 퍼즐이나 전술 게임: 칸이 곧 규칙이므로 격자를 그대로 탐색하세요.",
        ),
        Text::new(
            "Hundreds of units with one goal: one flow field serves them all.",
            "수백 유닛이 한 목표로 갈 때: 흐름장(플로 필드) 하나로 모두를 보낼 수 있습니다.",
        ),
        Text::new(
            "Obstacles that keep moving: rebuilding the mesh costs too much, so steer around them locally.",
            "장애물이 계속 움직일 때: 메시를 다시 만드는 비용이 크므로 지역 회피로 피하세요.",
        ),
    ],
};
