//! What can be changed, and what can be broken.

use navtrace_engine::grid::{Algorithm, Heuristic, MazeOptions, Options, TieBreak};
use navtrace_engine::trace::{Scenario, Trace};

use super::paint::{BRUSH, PAINTED, WIPE};
use crate::lesson::mystery::MYSTERY;
use crate::lesson::{Action, Fault, Panel, Setting};
use crate::stages::plan::settings::{SPEED, has_own_room, next_seed};
use crate::text::Text;

pub(super) const ALL: &[&Setting] = &[
    &ALGORITHM, &HEURISTIC, &TIE_BREAK, &BRUSH, &SCENE, &SPEED, &COLUMNS, &ROWS, &LOOPS, &MUD,
    &PAINTED, &MYSTERY,
];

pub(super) const FAULTS: &[&Fault] = &[&CUT_CORNERS, &OVERESTIMATE, &NO_DECREASE_KEY];

pub(super) const NEW_MAZE: Action = Action {
    title: Text::new("New maze", "새 미로"),
    apply: |scenario| {
        next_seed(scenario);
        (WIPE.apply)(scenario);
        scenario.settings.remove(SCENE.name);
    },
};

static ALGORITHM: Setting = Setting::one_of(
    "algorithm",
    Text::new("Search", "탐색 방법"),
    &[
        ("bfs", Text::new("Breadth-first", "너비 우선")),
        ("dijkstra", Text::new("Dijkstra", "다익스트라")),
        ("astar", Text::new("A*", "A*")),
        ("jps", Text::new("Jump points", "점프 포인트")),
        ("flow", Text::new("Flow field", "흐름장")),
    ],
)
.starting_at(2)
.on(Panel::Main);

static HEURISTIC: Setting = Setting::one_of(
    "heuristic",
    Text::new("Estimate h", "추정값 h"),
    &[
        ("octile", Text::new("Octile", "옥타일")),
        ("euclidean", Text::new("Euclidean", "유클리드")),
        ("manhattan", Text::new("Manhattan", "맨해튼")),
        ("chebyshev", Text::new("Chebyshev", "체비쇼프")),
        ("zero", Text::new("Zero", "0")),
    ],
)
.only_if(|trace| algorithm(&trace.scenario).estimates())
.on(Panel::Main);

static TIE_BREAK: Setting = Setting::one_of(
    "tie-break",
    Text::new("Among equal f", "f가 같을 때"),
    &[
        ("near_goal", Text::new("Nearest the pin", "핀에 가까운 칸")),
        ("near_start", Text::new("Nearest the flag", "깃발에 가까운 칸")),
        ("newest", Text::new("Newest", "나중에 연 칸")),
    ],
)
.only_if(|trace| algorithm(&trace.scenario).estimates());

pub(super) static SCENE: Setting = Setting::one_of(
    "scene",
    Text::new("Scene", "장면"),
    &[("maze", Text::new("Maze", "미로")), ("field", Text::new("Open field", "빈 들판"))],
)
.only_if(has_own_room);

static COLUMNS: Setting =
    Setting::ranged("columns", Text::new("Columns", "가로 칸 수"), 20.0, [5.0, 200.0, 1.0])
        .only_if(has_own_room);

static ROWS: Setting =
    Setting::ranged("rows", Text::new("Rows", "세로 칸 수"), 14.0, [5.0, 200.0, 1.0])
        .only_if(has_own_room);

static LOOPS: Setting = Setting::ranged(
    "loops",
    Text::new("Walls knocked through (%)", "허문 벽 (%)"),
    25.0,
    [0.0, 100.0, 5.0],
)
.only_if(is_maze);

static MUD: Setting =
    Setting::ranged("mud", Text::new("Patches of mud", "진흙 웅덩이"), 0.0, [0.0, 20.0, 1.0])
        .only_if(is_maze);

static CUT_CORNERS: Fault = Fault {
    name: "cut-corners",
    title: Text::new("Corner cutting", "모서리 가로지르기"),
    about: Text::new(
        "A diagonal step looks only at the cell that it lands on. The path slips past corners where a character gets stuck.",
        "대각선으로 갈 때 도착할 칸만 봅니다. 캐릭터가 걸릴 모서리를 길이 스쳐 지나갑니다.",
    ),
    scene: "seed=1",
};

static OVERESTIMATE: Fault = Fault {
    name: "overestimate",
    title: Text::new("An estimate that is too high", "너무 큰 추정값"),
    about: Text::new(
        "h is doubled, as if it were in other units than the steps. The search rushes at the pin, and misses the cheapest path.",
        "h의 단위가 걸음과 달라 두 배가 됩니다. 탐색이 핀으로 돌진하다 가장 싼 길을 놓칩니다.",
    ),
    scene: "seed=9",
};

static NO_DECREASE_KEY: Fault = Fault {
    name: "no-decrease-key",
    title: Text::new("No decrease-key", "키 감소 누락"),
    about: Text::new(
        "An open cell keeps the first way that reached it, even when a cheaper one turns up.",
        "열린 칸이 더 싼 길이 나타나도 처음 찾은 길을 그대로 둡니다.",
    ),
    scene: "seed=1",
};

fn algorithm(scenario: &Scenario) -> Algorithm {
    ALGORITHM.chosen(scenario, Algorithm::ALL, Algorithm::word)
}

fn is_maze(trace: &Trace) -> bool {
    has_own_room(trace) && SCENE.word(&trace.scenario) == "maze"
}

pub(super) fn options(scenario: &Scenario) -> Options {
    let mut options = Options::new(algorithm(scenario));
    options.heuristic = HEURISTIC.chosen(scenario, Heuristic::ALL, Heuristic::word);
    options.tie_break = TIE_BREAK.chosen(scenario, TieBreak::ALL, TieBreak::word);
    options.faults.cut_corners = CUT_CORNERS.is_on(scenario);
    options.faults.overestimate = OVERESTIMATE.is_on(scenario);
    options.faults.no_decrease_key = NO_DECREASE_KEY.is_on(scenario);
    options
}

pub(super) fn maze_options(scenario: &Scenario) -> MazeOptions {
    let mut options = MazeOptions::default();
    [options.width, options.height, options.mud] =
        [&COLUMNS, &ROWS, &MUD].map(|setting| setting.number(scenario) as u32);
    options.loops = LOOPS.number(scenario) / 100.0;
    options
}
