//! The statement of each exercise, and what to know of them all.

use navtrace_judge::Exercise;

use crate::lesson::Guide;
use crate::text::Text;

pub(super) const EXERCISES: [(&str, Text); 5] = [
    ("funnel", Text::new("Funnel", "깔때기")),
    ("astar", Text::new("A* on a graph", "그래프 A*")),
    ("grid", Text::new("Grid path", "격자 길찾기")),
    ("delaunay", Text::new("Delaunay", "들로네")),
    ("two-bone", Text::new("Two-bone IK", "두 뼈 IK")),
];

pub fn title(exercise: Exercise) -> Text {
    EXERCISES[exercise as usize].1
}

pub fn statement(exercise: Exercise) -> Text {
    match exercise {
        Exercise::Funnel => Text::new(
            "Return the shortest path from `start` to `goal` through the `portals` of a strip of triangles, of which there may be none. `left` is on the walker’s left, with y up. Your path may repeat points, or have some in line.",
            "삼각형 줄(통로)의 문(포털) `portals`를 차례로 지나 `start`에서 `goal`까지 가는 최단 경로를 돌려주세요. 문이 없을 수도 있습니다. y축은 위쪽이고, `left`는 걷는 사람의 왼쪽입니다. 경로에 같은 점이나 일직선 위의 점이 있어도 됩니다.",
        ),
        Exercise::Astar => Text::new(
            "Return the indices of any cheapest route from `start` to `goal`, both included, or `null` if there is none. `neighbours[i]` lists the points joined to point i. An edge is two-way, and costs its length.",
            "`start`에서 `goal`까지 비용이 가장 작은 경로 하나를 양 끝을 포함한 인덱스 배열로 돌려주세요. 길이 없으면 `null`입니다. `neighbours[i]`는 i번 점과 이어진 점들입니다. 간선은 양방향이고 비용은 그 길이입니다.",
        ),
        Exercise::Grid => Text::new(
            "Return every cell of any cheapest path from `start` to `goal`, or `null` if there is none. Walls are `blocked[y][x]`. A step goes to one of eight neighbours and costs 1 or √2. A diagonal needs both cells beside it free.",
            "`start`에서 `goal`까지 비용이 가장 작은 경로의 모든 칸을 돌려주세요. 길이 없으면 `null`입니다. 벽은 `blocked[y][x]`입니다. 여덟 방향으로 움직이며 비용은 1 또는 √2입니다. 대각선은 양옆 칸이 모두 비어 있어야 합니다.",
        ),
        Exercise::Delaunay => Text::new(
            "Return a Delaunay triangulation of 3 to 40 distinct `points`, not all in line, as triples of indices in any order and winding. The triangles cover the convex hull, and no point is inside a circumcircle.",
            "서로 다른 점 `points`(3~40개, 모두 일직선은 아님)의 들로네 삼각분할을 인덱스 세 개씩의 배열로 돌려주세요. 순서와 회전 방향은 자유입니다. 삼각형들은 볼록 껍질을 덮어야 하고, 외접원 안에는 점이 없어야 합니다.",
        ),
        Exercise::TwoBone => Text::new(
            "An arm hangs from `root`, with bones of lengths `upper` and `lower`. Return an `elbow` and a `hand` that keep both lengths and bring the hand nearest to `target`, to a thousandth of the arm. It may bend either way.",
            "`root`에 길이가 `upper`, `lower`인 두 뼈가 달려 있습니다. 두 길이를 지키면서 손을 `target`에 가장 가깝게 두는 `elbow`와 `hand`를 돌려주세요. 허용 오차는 팔 길이의 1000분의 1이고, 어느 쪽으로 굽혀도 됩니다.",
        ),
    }
}

pub(super) const GUIDE: Guide = Guide {
    chapter: 0,
    question: Text::new("Where is the bug in my own code?", "내 코드의 버그는 어디에 있을까요?"),
    welcome: Text::new(
        "Write the function, and step through it over its own picture.",
        "함수를 직접 짜고, 그림 위에서 한 줄씩 따라가 보세요.",
    ),
    summary: Text::new(
        "Write an algorithm, scrub it either way, and get the smallest input that breaks it.",
        "알고리즘을 직접 짜서 앞뒤로 돌려 보고, 그것이 틀리는 가장 작은 입력을 받아 봅니다.",
    ),
    look_for: &[
        Text::new(
            "A variable that holds a point, or a list of points, is on the stage under its name.",
            "점이나 점의 배열을 담은 변수는 그 이름으로 화면에 나타납니다.",
        ),
        Text::new(
            "Tap a variable to go to the line that last changed it. Tap again for the change before.",
            "변수를 누르면 그 값을 마지막으로 바꾼 줄로 갑니다. 다시 누르면 그 전의 변경으로 갑니다.",
        ),
    ],
    tune: &[
        Text::new(
            "Drag the input, or tap to add and remove its parts. Your code runs again.",
            "입력을 끌거나, 눌러서 더하고 빼 보세요. 코드가 다시 실행됩니다.",
        ),
        Text::new(
            "Call draw.point(p), draw.line(a, b), draw.polygon(points), draw.circle(p, r), draw.text(p, words) or draw.clear(). A last argument is a colour.",
            "draw.point(p), draw.line(a, b), draw.polygon(points), draw.circle(p, r), draw.text(p, words), draw.clear()로 직접 그릴 수 있습니다. 마지막에 색을 덧붙여도 됩니다.",
        ),
    ],
    use_when: &[Text::new(
        "You think that you understand an algorithm, and want to find out.",
        "알고리즘을 정말 이해했는지 확인하고 싶을 때.",
    )],
    avoid_when: &[Text::new(
        "Proof. Judge tries many cases, and leaves out those that need exact arithmetic.",
        "증명이 필요할 때. 채점은 많은 입력을 시험할 뿐이고, 정확한 산술이 필요한 입력은 뺍니다.",
    )],
};
