//! Classic mistakes, each with a small scene on which it shows.

use crate::lesson::Fault;
use crate::stages::delaunay::{NAIVE_CIRCUMCIRCLE, SMALL_SUPER_TRIANGLE};
use crate::stages::funnel::NO_RESTART;
use crate::text::Text;

pub(super) static ALL: &[&Fault] = &[
    &MIRRORED,
    &MIXED_PORTALS,
    &NO_RETRY,
    &SAMPLED_CHECK,
    &NO_RESTART,
    &STOP_ON_OPEN,
    &CENTROID_FILTER,
    &NAIVE_CIRCUMCIRCLE,
    &SMALL_SUPER_TRIANGLE,
    &NO_WELD,
];

pub(super) static MIRRORED: Fault = Fault {
    name: "mirrored",
    title: Text::new("Mirrored map", "좌우가 뒤집힌 맵"),
    about: Text::new(
        "The cross product is read as if y pointed the other way. Every portal is swapped, the check fails, and the retry repairs it.",
        "y축이 반대라고 여기고 외적을 읽습니다. 모든 문의 좌우가 바뀌어 검사에 실패하고, 재시도가 바로잡습니다.",
    ),
    scene: "seed=2&width=64&height=40&max-crates=2",
};

pub(super) static MIXED_PORTALS: Fault = Fault {
    name: "mixed-portals",
    title: Text::new("Sides by vertex order", "번호 순으로 좌우 정하기"),
    about: Text::new(
        "The vertex with the lesser number is called left. Only some portals come out swapped, so no retry can help.",
        "번호가 작은 점을 왼쪽으로 삼습니다. 일부 문만 뒤집히므로 재시도로도 고칠 수 없습니다.",
    ),
    scene: "seed=2&width=64&height=40&max-crates=2",
};

pub(super) static NO_RETRY: Fault = Fault {
    name: "no-retry",
    title: Text::new("No retry", "재시도 없음"),
    about: Text::new(
        "A path that failed its check is walked anyway. It shows on a mirrored map.",
        "검사에 실패한 길을 그대로 걷습니다. 좌우가 뒤집힌 맵에서 드러납니다.",
    ),
    scene: "seed=2&width=64&height=40&max-crates=2&fault=mirrored",
};

pub(super) static SAMPLED_CHECK: Fault = Fault {
    name: "sampled-check",
    title: Text::new("Check by samples", "표본으로만 검사"),
    about: Text::new(
        "The check only tests 15 points of each leg against the floor. A mirrored path stays on the floor, so it passes.",
        "구간마다 점 15개가 바닥 위인지만 봅니다. 좌우가 뒤집힌 길도 바닥 위에는 있으므로 통과해 버립니다.",
    ),
    scene: "seed=2&width=64&height=40&max-crates=2&fault=mirrored",
};

pub(super) static STOP_ON_OPEN: Fault = Fault {
    name: "stop-on-open",
    title: Text::new("Stop at first sight", "목표가 보이자마자 멈추기"),
    about: Text::new(
        "The search stops when the goal is opened, not when it is the cheapest. It shows at weight 0.",
        "목표가 가장 쌀 때가 아니라 처음 열릴 때 탐색을 멈춥니다. 가중치가 0일 때 드러납니다.",
    ),
    scene: "seed=24&width=64&height=40&max-crates=2&weight=0",
};

pub(super) static CENTROID_FILTER: Fault = Fault {
    name: "centroid-filter",
    title: Text::new("Probe the centroid only", "중심만 검사"),
    about: Text::new(
        "Without the edge probes, a triangle that is partly in a crate is kept, and a path can go through the crate.",
        "변 근처를 검사하지 않으면 상자에 걸친 삼각형이 남아서, 길이 상자를 뚫고 지나갈 수 있습니다.",
    ),
    scene: "seed=4&width=64&height=40&max-crates=2&crate-gap=0.5&wall-gap=0.5&crate-spacing=40&from=10.7,23.4&to=62.2,14.7",
};

pub(super) static NO_WELD: Fault = Fault {
    name: "no-weld",
    title: Text::new("No welding", "정점 합치지 않기"),
    about: Text::new(
        "An exported navmesh repeats its vertices. Linked by their numbers alone, it falls into islands.",
        "내보낸 내비 메시에는 같은 정점이 여러 번 들어 있습니다. 번호로만 이으면 여러 섬으로 갈라집니다.",
    ),
    scene: "seed=2&width=64&height=40&max-crates=2&scene=exported&from=3,20&to=61,20",
};
