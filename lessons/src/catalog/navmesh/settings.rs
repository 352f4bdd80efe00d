//! The recipe's numbers.

use crate::edit::DRAWING;
use crate::lesson::Setting;
use crate::lesson::mystery::MYSTERY;
use crate::stages::astar::WEIGHT;
use crate::stages::plan::settings::{
    CRATE_GAP, CUT, DETAIL, FUNNEL, GAME_PATH, HEIGHT, MAX_CRATES, MIN_CRATES, MIRROR_X, RADIUS,
    SHORTEST, SPEED, TRIANGLES, WALL_GAP, WIDTH, has_outlines, has_own_room, is_sampled,
};
use crate::stages::search::GOAL_BRANCH;
use crate::text::Text;

pub(super) static ALL: &[&Setting] = &[
    &SHORTEST,
    &TRIANGLES,
    &FUNNEL,
    &MIRROR_X,
    &SPEED,
    &CUT,
    &WEIGHT,
    &GOAL_BRANCH,
    &GAME_PATH,
    &BUILDER,
    &RADIUS,
    &SCENE,
    &WIDTH,
    &HEIGHT,
    &MIN_CRATES,
    &MAX_CRATES,
    &CRATE_GAP,
    &WALL_GAP,
    &WALL_SPACING,
    &CRATE_SPACING,
    &JITTER,
    &PROBE_INSET,
    &DETAIL,
    &RECORD,
    &DRAWING,
    &MYSTERY,
];

pub(super) static BUILDER: Setting = Setting::one_of(
    "builder",
    Text::new("Mesh builder", "메시 빌더"),
    &[
        ("auto", Text::new("Automatic", "자동")),
        ("sampled", Text::new("Sampled (the recipe)", "표본 (고전 방식)")),
        ("exact", Text::new("Exact", "정확")),
    ],
)
.only_if(has_outlines);

pub(super) static SCENE: Setting = Setting::one_of(
    "scene",
    Text::new("The room comes as", "방을 받는 형태"),
    &[
        ("room", Text::new("Outlines", "외곽선")),
        ("exported", Text::new("An exported navmesh", "내보낸 내비 메시")),
    ],
)
.only_if(has_own_room);

pub(super) static WALL_SPACING: Setting = Setting::ranged(
    "wall-spacing",
    Text::new("Spacing along walls", "벽의 점 간격"),
    12.0,
    [1e-6, 1e6, 0.0],
)
.only_if(is_sampled);

pub(super) static CRATE_SPACING: Setting = Setting::ranged(
    "crate-spacing",
    Text::new("Spacing around crates", "상자의 점 간격"),
    6.5,
    [1e-6, 1e6, 0.0],
)
.only_if(is_sampled);

pub(super) static JITTER: Setting =
    Setting::ranged("jitter", Text::new("Jitter", "흔드는 폭"), 0.01, [0.0, 1.0, 0.0])
        .only_if(is_sampled);

pub(super) static PROBE_INSET: Setting = Setting::ranged(
    "probe-inset",
    Text::new("Edge probe’s inset", "변 근처를 검사하는 깊이"),
    0.05,
    [0.01, 0.9, 0.01],
)
.only_if(is_sampled);

pub(super) static RECORD: Setting = Setting::one_of(
    "record",
    Text::new("Record step by step", "스텝마다 기록할 단계"),
    &[
        ("all", Text::new("Every stage", "모든 단계")),
        ("delaunay", Text::new("Only Delaunay", "들로네만")),
        ("walls", Text::new("Only the walls", "벽만")),
        ("flood", Text::new("Only the flood", "바깥 지우기만")),
        ("filter", Text::new("Only the filter", "필터만")),
        ("astar", Text::new("Only A*", "A*만")),
    ],
);
