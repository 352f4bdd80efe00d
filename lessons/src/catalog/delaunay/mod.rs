//! The lesson `delaunay`: Bowyer–Watson on a bare point set.

mod record;

use navtrace_engine::delaunay::DelaunayEvent;
use navtrace_engine::map::Map;
use navtrace_engine::trace::SettingValue;

use crate::edit::DRAWING;
use crate::lesson::mystery::MYSTERY;
use crate::lesson::{
    Action, BandSpec, Fault, Gesture, Guide, Lesson, Panel, Quiz, Setting, Tool, heavy, stages,
};
use crate::stages::delaunay::{BarePoints, Delaunay, Triangulated};
use crate::stages::plan;
use crate::stages::plan::rules::check_paths;
use crate::stages::plan::{Mesh, settings};
use crate::stages::route::Journey;
use crate::text::Text;

pub static LESSON: Lesson = Lesson {
    name: "delaunay",
    title: Text::new("Delaunay", "들로네"),
    guide: GUIDE,
    settings: &[&METHOD, &SCENE, &POINTS, &settings::SPEED, &settings::DETAIL, &DRAWING, &MYSTERY],
    faults: &[&NAIVE_CIRCUMCIRCLE, &SMALL_SUPER_TRIANGLE],
    actions: &[Action { title: Text::new("New points", "새 점"), apply: settings::next_seed }],
    stages: stages![Delaunay, Triangulated],
    board: plan::BOARD,
    layers: &[&Mesh, &BarePoints],
    things: &[&Mesh],
    show: &Journey,
    bands: &[
        BandSpec::of(Text::new("Insert the points", "점 넣기"), &[DelaunayEvent::KIND.Begin]),
        BandSpec::at(
            Text::new("Clean up", "정리"),
            &[DelaunayEvent::KIND.RemoveSuper, DelaunayEvent::KIND.Done],
        ),
    ],
    accepts: |map| matches!(map, Map::Points(_)),
    record: record::record,
    check: check_paths,
    audit: heavy(navtrace_engine::pipeline::audit),
    tap: Some(Tool::Tap(Text::new("Tap adds a point", "눌러서 점 더하기"))),
    gesture: |gesture, _, scenario| {
        if let Gesture::Tap(point) = gesture {
            scenario.added.push(point);
        }
    },
    advance: |_| {},
    simulation: None,
    quiz: Some(Quiz {
        // Of a few points, most fall outside the hull, where no triangle can be pointed at.
        prepare: |scenario| {
            POINTS.set(scenario, SettingValue::Number(POINTS.number(scenario).max(16.0)));
        },
    }),
    advisor: None,
    rivals: &[],
    attaches: |_| false,
};

static METHOD: Setting = Setting::one_of(
    "method",
    Text::new("Finding bad triangles", "나쁜 삼각형 찾는 법"),
    &[
        ("scan", Text::new("Scan them all", "전수 검사")),
        ("walk", Text::new("Sort, walk and flood", "정렬 후 걸어서 찾기")),
    ],
)
.on(Panel::Main);

static SCENE: Setting = Setting::one_of(
    "scene",
    Text::new("Layout", "점 배치"),
    &[
        ("random", Text::new("Random", "무작위")),
        ("grid", Text::new("Grid (ties everywhere)", "격자 (온통 동점)")),
        ("circle", Text::new("On one circle", "한 원 위")),
        ("line", Text::new("In a line, with a repeat", "일직선과 중복")),
    ],
)
.on(Panel::Main)
.only_if(settings::has_own_room);

static POINTS: Setting =
    Setting::ranged("points", Text::new("Points", "점의 개수"), 8.0, [1.0, 1e6, 1.0])
        .on(Panel::Main)
        .only_if(settings::has_own_room);

static NAIVE_CIRCUMCIRCLE: Fault =
    Fault { scene: "seed=2&scene=circle&points=12", ..crate::stages::delaunay::NAIVE_CIRCUMCIRCLE };
static SMALL_SUPER_TRIANGLE: Fault =
    Fault { scene: "seed=1", ..crate::stages::delaunay::SMALL_SUPER_TRIANGLE };

const GUIDE: Guide = Guide {
    chapter: 3,
    question: Text::new(
        "How do points become good triangles?",
        "점들을 어떻게 좋은 삼각형으로 이을까요?",
    ),
    welcome: Text::new(
        "Join points into triangles, with as few slivers as can be. The yellow point is the one going in.",
        "가늘고 긴 삼각형이 되도록 적게 점들을 잇습니다. 노란 점이 지금 넣는 점입니다.",
    ),
    summary: Text::new(
        "Add points one at a time, and keep every triangle’s circumcircle empty.",
        "점을 하나씩 넣으면서 모든 삼각형의 외접원을 비워 둡니다.",
    ),
    look_for: &[
        Text::new(
            "Before each step, guess whose circles hold the new point. They always form one hole around it.",
            "스텝마다 어느 외접원이 새 점을 품을지 먼저 맞혀 보세요. 그 삼각형들은 언제나 점을 둘러싼 구멍 하나가 됩니다.",
        ),
        Text::new(
            "The hole always gets two more triangles than it lost.",
            "구멍은 언제나 잃은 것보다 삼각형을 두 개 더 얻습니다.",
        ),
    ],
    tune: &[
        Text::new(
            "Raise the points to 1,000. The scan’s tests grow with the square of that, and the walk’s only in step with it.",
            "점을 1,000개로 늘려 보세요. 전수 검사는 제곱으로 늘고, 걷기는 점의 수에 비례해서만 늡니다.",
        ),
        Text::new(
            "The other layouts show repeats, and points on one line or one circle.",
            "다른 배치에서는 중복된 점, 한 직선이나 한 원 위의 점을 볼 수 있습니다.",
        ),
    ],
    use_when: &[Text::new(
        "You want well-shaped triangles from scattered points: terrain, neighbours, or the start of a navmesh.",
        "흩어진 점에서 모양 좋은 삼각형을 얻고 싶을 때: 지형, 이웃 찾기, 내비 메시의 첫 단계.",
    )],
    avoid_when: &[Text::new(
        "Certain edges must be there, as walls must. That takes a constrained triangulation, like the navmesh lesson’s exact builder.",
        "벽처럼 꼭 있어야 하는 변이 있을 때. 내비 메시 수업의 정확한 빌더 같은 제약 삼각분할이 필요합니다.",
    )],
};
