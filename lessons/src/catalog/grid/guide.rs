//! What a learner should know of grids beyond the steps.

use crate::lesson::Guide;
use crate::text::Text;

pub(super) const GUIDE: Guide = Guide {
    chapter: 1,
    question: Text::new(
        "How does a character find its way through a maze?",
        "캐릭터는 미로에서 어떻게 길을 찾을까요?",
    ),
    welcome: Text::new(
        "Get from the flag to the pin, cell by cell. The coloured cells are those that the search has tried.",
        "깃발에서 핀까지 한 칸씩 가야 합니다. 색이 칠해진 칸은 탐색이 살펴본 곳입니다.",
    ),
    summary: Text::new(
        "Five ways to find a path from cell to cell, which differ in which cell they look at next.",
        "칸에서 칸으로 길을 찾는 다섯 가지 방법입니다. 다음에 어느 칸을 보느냐가 다릅니다.",
    ),
    look_for: &[
        Text::new(
            "Zoom in, and each cell shows g (the cost so far) at its top left, h (the estimate of the rest) at its top right, and their sum f.",
            "확대하면 칸마다 왼쪽 위에 g(온 비용), 오른쪽 위에 h(남은 비용의 추정값), 가운데에 그 합 f가 보입니다.",
        ),
        Text::new(
            "The violet cells are the work that was done. Dijkstra, A* and jump points find equally short paths for less and less of it.",
            "보라 칸이 탐색이 한 일의 양입니다. 다익스트라, A*, 점프 포인트 순으로 같은 길이의 길을 더 적은 일로 찾습니다.",
        ),
    ],
    tune: &[
        Text::new(
            "Paint a wall across the path, or mud. Breadth-first search and jump points wade straight through mud.",
            "길 위에 벽이나 진흙을 칠해 보세요. 너비 우선 탐색과 점프 포인트는 진흙을 그냥 건넙니다.",
        ),
        Text::new(
            "On the open field, change the tie-break: the path is as short, but the work is many times more.",
            "빈 들판에서 f가 같을 때의 순서를 바꿔 보세요. 길이는 같은데 확장하는 칸이 몇 배로 늘어납니다.",
        ),
    ],
    use_when: &[
        Text::new(
            "The world is made of tiles, or its walls and costs change all the time.",
            "세계가 타일로 되어 있거나, 벽과 비용이 수시로 바뀔 때.",
        ),
        Text::new(
            "Many characters have one goal: a single flow field serves them all.",
            "여러 캐릭터의 목표가 하나일 때. 흐름장 하나를 모두가 같이 씁니다.",
        ),
    ],
    avoid_when: &[Text::new(
        "The map is large and open, or paths must run at any angle. A navmesh has far fewer nodes, and shorter paths.",
        "맵이 넓게 트여 있거나 아무 각도로나 걸어야 할 때. 내비 메시는 노드가 훨씬 적고 길도 더 짧습니다.",
    )],
};
