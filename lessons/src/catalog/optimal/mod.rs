//! The lesson `optimal`: the true shortest path, by Polyanya.

use navtrace_engine::delaunay::{DelaunayEvent, FloodEvent, WallsEvent};
use navtrace_engine::polyanya::{PolyanyaEvent, record_search};
use navtrace_engine::route::{PathEnd, RouteEvent};
use navtrace_engine::trace::{Detail, Events, Scenario, Trace};

use crate::edit::DRAWING;
use crate::lesson::{BandSpec, Guide, Lesson, Quiz, Refusal, Workshop, heavy, stages};
use crate::stages::plan;
use crate::stages::plan::build::{Plan, build, is_floor_plan};
use crate::stages::plan::rules::check_paths;
use crate::stages::plan::{Mesh, ends, settings};
use crate::stages::polyanya::{Intervals, Polyanya, Turns};
use crate::stages::route::{Arrival, GamePath, Journey, Route, Walker};
use crate::stages::search::GOAL_BRANCH;
use crate::text::Text;

pub static LESSON: Lesson = Lesson {
    name: "optimal",
    title: Text::new("Shortest path", "최단 경로"),
    guide: GUIDE,
    settings: &[
        &settings::TRIANGLES,
        &settings::MIRROR_X,
        &settings::SPEED,
        &settings::CUT,
        &GOAL_BRANCH,
        &settings::GAME_PATH,
        &settings::RADIUS,
        &settings::WIDTH,
        &settings::HEIGHT,
        &settings::MIN_CRATES,
        &settings::MAX_CRATES,
        &settings::CRATE_GAP,
        &settings::WALL_GAP,
        &DRAWING,
    ],
    faults: &[],
    actions: &[settings::NEW_PROBLEM, settings::NEW_ROOM],
    stages: stages![Route, Polyanya, Arrival<PathEnd>],
    board: plan::BOARD,
    layers: &[&GamePath, &Mesh, &Walker],
    things: &[&Turns, &Intervals, &Mesh],
    show: &Journey,
    bands: &[
        BandSpec::of(Text::new("Mesh", "메시"), &[RouteEvent::KIND.Link]),
        BandSpec::of(Text::new("Search", "탐색"), &[PolyanyaEvent::KIND.Begin]),
        BandSpec::at(
            Text::new("Result", "결과"),
            &[
                PolyanyaEvent::KIND.Found,
                RouteEvent::KIND.OffMesh,
                RouteEvent::KIND.Gap,
                PathEnd::KIND.End,
            ],
        ),
    ],
    accepts: is_floor_plan,
    record,
    check: check_paths,
    audit: heavy(navtrace_engine::polyanya::audit),
    tap: None,
    gesture: ends::drag,
    advance: settings::next_problem,
    simulation: None,
    quiz: Quiz::AS_IT_IS,
    advisor: None,
    rivals: &["navmesh"],
    attaches: |_| false,
};

const GUIDE: Guide = Guide {
    chapter: 5,
    question: Text::new("Is this really the shortest path?", "이 길이 정말 가장 짧을까요?"),
    welcome: Text::new(
        "Find the true shortest path from the flag to the pin. Each cone is what can be seen from a corner.",
        "깃발에서 핀까지 진짜 최단 경로를 찾습니다. 부채꼴은 모서리에서 보이는 범위입니다.",
    ),
    summary: Text::new(
        "Polyanya searches cones of sight, not centroids, and so always finds the true shortest path.",
        "Polyanya는 삼각형의 중심이 아니라 시야의 부채꼴을 탐색해서 언제나 진짜 최단 경로를 찾습니다.",
    ),
    look_for: &[
        Text::new(
            "A node is a root and an interval of an edge that the root sees all of. Together they make a cone.",
            "노드는 루트와, 그 루트에서 다 보이는 변 위의 구간입니다. 둘을 이으면 부채꼴이 됩니다.",
        ),
        Text::new(
            "Roots appear only at corners, since a taut path bends nowhere else. So g is a true length, and no funnel is needed.",
            "팽팽한 길은 모서리에서만 꺾이므로 루트도 모서리에만 생깁니다. 그래서 g가 실제 길이이고 깔때기가 필요 없습니다.",
        ),
    ],
    tune: &[
        Text::new(
            "Drag the pin behind a crate, and watch the cones go round both sides.",
            "핀을 상자 뒤로 끌어 보세요. 부채꼴이 양쪽으로 돌아갑니다.",
        ),
        Text::new(
            "Give the agent a radius: round corners make many more roots.",
            "에이전트에 반지름을 주면 모서리가 둥글어져 루트가 훨씬 많아집니다.",
        ),
    ],
    use_when: &[Text::new(
        "Players would notice a detour, or you need the truth to measure another search against.",
        "돌아가는 길이 플레이어 눈에 띌 때, 또는 다른 탐색을 비교할 정답이 필요할 때.",
    )],
    avoid_when: &[Text::new(
        "Areas cost different amounts, or there are jumps and ladders. It knows only distance seen from above.",
        "영역마다 비용이 다르거나 점프와 사다리가 있을 때. 위에서 본 거리만 다룹니다.",
    )],
};

fn record(scenario: &Scenario, workshop: &mut Workshop) -> Result<Trace, Refusal> {
    // This lesson starts from the finished mesh, so the events of its making are not kept.
    let makers = [DelaunayEvent::KIND.Begin, WallsEvent::KIND.Begin, FloodEvent::KIND.Begin];
    let coarse_stages = makers.iter().filter_map(|kind| kind.stage()).collect();
    let detail = Detail { coarse_stages, ..Detail::default() };
    let built =
        build(scenario, &Plan { recipe: None, exported: false, weld: true, detail }, workshop)?;
    let mesh = &built.mesh;
    let ends = ends::choose(scenario, mesh)?;
    let mut world = built.world.clone();
    world.mesh.get_or_insert_with(|| mesh.into());
    [world.start, world.goal] = ends.map(Some);

    let mut recorder = workshop.recorder(Events::default(), Detail::default());
    record_search(mesh, ends, &mut recorder);
    Ok(Trace::new(scenario.clone(), world, recorder.finish()))
}
