//! The lesson `funnel`: the funnel alone, on a bare list of portals.

use navtrace_engine::funnel::{CheckEvent, Faults, FunnelEvent, Portal, PortalEvent, straighten};
use navtrace_engine::geometry::Point;
use navtrace_engine::map::{Map, PortalList};
use navtrace_engine::random::Random;
use navtrace_engine::route::{PathEnd, Status};
use navtrace_engine::trace::{Detail, Events, Scenario, Trace, Tracer, World};

use crate::edit::DRAWING;
use crate::lesson::mystery::MYSTERY;
use crate::lesson::{
    Action, BandSpec, Fault, Guide, Lesson, Panel, Quiz, Refusal, Setting, Workshop, heavy, seed,
    stages,
};
use crate::stages::funnel::{Bends, Check, Funnel, Portals};
use crate::stages::plan;
use crate::stages::plan::rules::check_paths;
use crate::stages::plan::{Mesh, ends, settings};
use crate::stages::route::{Arrival, Journey, Walker};
use crate::text::Text;

pub static LESSON: Lesson = Lesson {
    name: "funnel",
    title: Text::new("Funnel", "깔때기"),
    guide: GUIDE,
    settings: &[&settings::SPEED, &PORTALS, &DRAWING, &MYSTERY],
    faults: &[&NO_RESTART],
    actions: &[Action { title: settings::NEW_PROBLEM.title, apply: settings::next_seed }],
    stages: stages![Funnel, Check, Portals, Arrival<PathEnd>],
    board: plan::BOARD,
    layers: &[&Mesh, &Portals, &Walker],
    things: &[&Bends, &Portals, &Mesh],
    show: &Journey,
    bands: &[
        BandSpec::of(Text::new("Funnel", "깔때기"), &[FunnelEvent::KIND.Begin]),
        BandSpec::of(Text::new("Check", "검사"), &[CheckEvent::KIND.Begin]),
        BandSpec::of(Text::new("Retry", "재시도"), &[PortalEvent::KIND.Begin]),
    ],
    accepts: |map| matches!(map, Map::Portals(_)),
    record,
    check: check_paths,
    audit: heavy(navtrace_engine::pipeline::audit),
    tap: None,
    gesture: ends::drag,
    advance: |_| {},
    simulation: None,
    quiz: Quiz::AS_IT_IS,
    advisor: None,
    rivals: &[],
    attaches: |_| false,
};

static PORTALS: Setting =
    Setting::ranged("portals", Text::new("Portals", "문의 개수"), 6.0, [1.0, 40.0, 1.0])
        .on(Panel::Main)
        .only_if(settings::has_own_room);

static NO_RESTART: Fault = Fault { scene: "seed=2", ..crate::stages::funnel::NO_RESTART };

const GUIDE: Guide = Guide {
    chapter: 4,
    question: Text::new(
        "How does a zigzag become a straight walk?",
        "지그재그 길을 어떻게 곧게 펼까요?",
    ),
    welcome: Text::new(
        "Find the shortest way through a row of doorways, or portals. The wedge is all that can be seen through them.",
        "줄지어 선 문(포털)을 지나는 가장 짧은 길을 찾습니다. 노란 쐐기가 깔때기(퍼널)입니다.",
    ),
    summary: Text::new(
        "Pull a path taut through a row of doorways, with nothing but cross products.",
        "줄지어 선 문(포털)을 지나는 길을 외적만으로 팽팽하게 당깁니다.",
    ),
    look_for: &[
        Text::new(
            "The yellow wedge is all that the apex sees through every portal so far. It only ever narrows.",
            "노란 쐐기는 꼭짓점에서 지금까지의 모든 문을 통해 보이는 범위입니다. 좁아지기만 합니다.",
        ),
        Text::new(
            "When an end crosses the other side, the path bends at that other side, and the scan goes back to there.",
            "한쪽 끝이 반대쪽 변을 넘으면 길은 그 반대쪽 변에서 꺾이고, 살피는 일도 거기로 되돌아갑니다.",
        ),
    ],
    tune: &[
        Text::new(
            "Drag the flag, and see which bends come and go.",
            "깃발을 끌면서 어느 꺾임이 생기고 사라지는지 보세요.",
        ),
        Text::new(
            "Write a funnel of your own that prints a trace, and open it here to compare.",
            "트레이스를 출력하는 깔때기를 직접 짜서 여기서 열고 비교해 보세요.",
        ),
    ],
    use_when: &[Text::new(
        "A search has given you a corridor of convex cells.",
        "탐색으로 볼록한 칸들의 줄을 이미 얻었을 때.",
    )],
    avoid_when: &[Text::new(
        "You need the shortest path of all. The funnel cannot leave the corridor that it was given.",
        "전체에서 가장 짧은 길이 필요할 때. 깔때기는 받은 줄 밖으로 나가지 못합니다.",
    )],
};

fn record(scenario: &Scenario, workshop: &mut Workshop) -> Result<Trace, Refusal> {
    let PortalList { start, goal, portals } = match workshop.source.map(|source| &source.map) {
        Some(Map::Portals(given)) => given.clone(),
        _ => winding_passage(seed(scenario), PORTALS.number(scenario) as u32),
    };
    let ends =
        [scenario.from.map_or(start, |from| from.point), scenario.to.map_or(goal, |to| to.point)];
    let mut faults = Faults::default();
    faults.no_restart = NO_RESTART.is_on(scenario);

    let mut recorder = workshop.recorder(Events::default(), Detail::default());
    let (path, _) = straighten(ends, &portals, &|_| true, faults, &mut recorder);
    recorder.emit(|| PathEnd::End { status: Status::Found, path });
    let mut world = World::default();
    [world.start, world.goal] = ends.map(|end| Some(end.into()));
    world.portals = portals;
    Ok(Trace::new(scenario.clone(), world, recorder.finish()))
}

/// Portals with whole coordinates, so that every cross product can be worked out by hand.
fn winding_passage(seed: u64, count: u32) -> PortalList {
    const PITCH: f64 = 5.0;
    let random = &mut Random::new(seed, 0);
    let (phase, pace) = (random.between(0.0, std::f64::consts::TAU), random.between(0.7, 1.0));
    let middle = |index: u32| (10.0 + 6.0 * libm::sin(phase + pace * f64::from(index))).round();
    let portal = |index: u32| {
        let mut end = |way: f64| {
            let (slant, reach) = (random.below(3) as f64 - 1.0, random.below(3) as f64 + 2.0);
            Point::new(PITCH * f64::from(index) + slant, middle(index) + way * reach)
        };
        Portal { left: end(1.0), right: end(-1.0) }
    };
    PortalList {
        start: Point::new(0.0, middle(0)),
        goal: Point::new(PITCH * f64::from(count + 1), middle(count + 1)),
        portals: (1..=count).map(portal).collect(),
    }
}
