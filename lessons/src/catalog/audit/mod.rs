//! The lesson `audit`: routes all over a level, and the detours, islands and slivers that they show.

mod guide;

use navtrace_engine::geometry::Place;
use navtrace_engine::inspect::{self, FindingEvent, InspectionEnd, Plan, SampleEvent, Search};
use navtrace_engine::trace::{Detail, Events, Scenario, SettingValue, Subject, Trace};

use super::detour::{self, COSTS, EXCLUDE, FLAGS, Level, NODES, PRESET, REACH, unknown_areas};
use crate::lesson::{
    Act, Action, BandSpec, Layer, Lead, Lesson, Notice, Panel, Programme, Refusal, Setting, View,
    Workshop, heavy, map_options, seed, stages,
};
use crate::scene::Sketch;
use crate::stages::detour::{AreaNames, filter_of};
use crate::stages::inspect::{Findings, Found, Sample, Totals};
pub use crate::stages::inspect::{finding_words, search_name, summary};
use crate::stages::plan::build::is_floor_plan;
pub use crate::stages::plan::settings::RADIUS;
use crate::stages::plan::settings::{CUT, SPEED};
use crate::stages::plan::{self, Mesh};
use crate::text::Text;

/// The page itself searches up to this many routes.
const MOST_LIGHT_ROUTES: usize = 200;

pub static LESSON: Lesson = Lesson {
    name: "audit",
    title: Text::new("Level audit", "레벨 점검"),
    guide: guide::GUIDE,
    settings: &[&SEARCH, &ROUTES, &COSTS, &EXCLUDE, &NODES, &CUT, &SPEED, &FLAGS, &REACH, &RADIUS],
    faults: &[],
    actions: &[Action {
        title: Text::new("Other routes", "다른 경로들"),
        apply: |scenario| scenario.seed = Some(seed(scenario).wrapping_add(1)),
    }],
    stages: stages![Sample, Findings, Totals],
    board: plan::BOARD,
    layers: &[&AreaNames, &Mesh, &Leads],
    things: &[&Findings],
    show: &Programme {
        introduction: Text::new(
            "Step forward to try routes all over the level.",
            "한 스텝씩 나아가며 레벨 곳곳의 경로를 시험합니다.",
        ),
        acts: &[
            Act::new(Text::new("Routes", "경로"), 4.0, &[SampleEvent::KIND.Route]).saying(
                "Each route is searched twice: as the game would, and more finely.",
                "경로마다 두 번 찾습니다. 한 번은 게임처럼, 한 번은 더 촘촘하게.",
            ),
            Act::new(Text::new("Findings", "발견"), 20.0, &[InspectionEnd::KIND.End]),
        ],
        opening: 0,
    },
    bands: &[
        BandSpec::of(Text::new("Routes", "경로"), &[SampleEvent::KIND.Begin]),
        BandSpec::of(
            Text::new("Findings", "발견"),
            &[FindingEvent::KIND.Detour, InspectionEnd::KIND.End],
        ),
    ],
    accepts: is_floor_plan,
    record,
    check: |_| Vec::new(),
    audit: heavy(|audit| inspect::audit(audit, plan_of)),
    tap: None,
    gesture: |_, _, _| {},
    advance: |_| {},
    simulation: None,
    quiz: None,
    advisor: None,
    rivals: &[],
    attaches: |_| false,
};

pub static SEARCH: Setting = Setting::one_of(
    "search",
    Text::new("Search", "탐색"),
    &[
        ("auto", Text::new("As saved", "파일에 맞게")),
        ("detour", Text::new("Detour", "Detour")),
        ("godot", Text::new("Godot", "Godot")),
        ("centroid", Text::new("A* over centroids", "무게 중심 A*")),
        ("midpoint", Text::new("A* over cells", "셀 위의 A*")),
        ("optimal", Text::new("Shortest path", "최단 경로")),
    ],
)
.on(Panel::Main);

pub static ROUTES: Setting =
    Setting::ranged("routes", Text::new("Routes", "경로 수"), 200.0, [1.0, 100_000.0, 1.0])
        .on(Panel::Main);

pub fn plan_of(scenario: &Scenario) -> Plan {
    Plan {
        search: Search::ALL.iter().copied().find(|it| it.word() == SEARCH.word(scenario)),
        options: filter_of(scenario),
        routes: ROUTES.number(scenario) as usize,
        seed: seed(scenario),
    }
}

fn record(scenario: &Scenario, workshop: &mut Workshop) -> Result<Trace, Refusal> {
    let (level, plan) = (Level::of(scenario, workshop)?, plan_of(scenario));
    if plan.routes > MOST_LIGHT_ROUTES {
        workshop.need_heavy()?;
    }
    workshop.remarks.extend(unknown_areas(&plan.options, &level.polygons));
    let mut recorder = workshop.recorder(Events::default(), Detail::default());
    let floor = inspect::Level { mesh: &level.mesh, polygons: Some(&level.polygons) };
    inspect::inspect(floor, &plan, None, &mut recorder);
    Ok(Trace::new(scenario.clone(), level.world.clone(), recorder.finish()))
}

/// The run that shows `search` at work between two `ends`, on the map and the terms of an `audit`.
pub fn replay(audit: &Scenario, search: Search, [from, to]: [Place; 2]) -> Scenario {
    // By name, so that the page need not fetch those lessons with this one.
    let lesson = match search {
        Search::Detour | Search::Godot => detour::LESSON.name,
        // The other lessons have levels of their own.
        _ if audit.map.is_none() => detour::LESSON.name,
        Search::Optimal => "optimal",
        Search::Centroid => "navmesh",
        Search::Midpoint => "cells",
    };
    let mut scenario = Scenario::new(lesson);
    (scenario.map, scenario.from, scenario.to) = (audit.map.clone(), Some(from), Some(to));
    map_options::copy(audit, &mut scenario);
    let shared: &[_] = match search {
        Search::Detour | Search::Godot => {
            PRESET.set(&mut scenario, SettingValue::Choice(search.word().to_owned()));
            &[&RADIUS, &COSTS, &EXCLUDE, &NODES, &FLAGS, &REACH]
        }
        Search::Optimal | Search::Centroid => &[&RADIUS],
        Search::Midpoint => &[],
    };
    shared.iter().for_each(|setting| setting.set(&mut scenario, setting.value(audit)));
    scenario
}

/// The ends of a route that shows a finding.
pub fn ends_of(finding: &FindingEvent) -> Option<[Place; 2]> {
    match *finding {
        FindingEvent::Detour { from, to, .. } => Some([from, to]),
        FindingEvent::Island { start, goal, .. } => Some([start, goal]),
        FindingEvent::Sliver { .. } => None,
    }
}

/// From the totals to each finding, and from that to the run that explains it.
struct Leads;

impl Layer for Leads {
    fn draw(&self, _: &View, _: &mut Sketch) {}

    fn headline(&self, view: &View) -> Vec<String> {
        vec![search_name(view.fact::<Found>().search, view.lang).to_owned()]
    }

    fn notices(&self, view: &View) -> Vec<Notice> {
        let is_on_foot = !matches!(view.fact::<Found>().search, Search::Detour | Search::Godot);
        let words = view.lang.pick(
            "This search goes by distance on foot. The mesh has areas or off-mesh links, so its detours may not be your game’s.",
            "이 탐색은 걸어서 가는 거리만 봅니다. 메시에 영역이나 오프메시 링크가 있으므로 게임에서는 결과가 다를 수 있습니다.",
        );
        let is_due = is_on_foot && plan::has_costs_or_links(view);
        Vec::from_iter(is_due.then(|| Notice { words: words.to_owned(), jump: None }))
    }

    fn lead(&self, view: &View, selected: Option<Subject>) -> Option<Lead> {
        let found = view.fact::<Found>();
        let chosen = selected.and_then(|it| found.named(it)).map(|(_, finding)| finding.clone());
        let ends = ends_of(&chosen.or_else(|| view.event().filter(|_| !view.is_live))?)?;
        Some(Lead {
            title: Text::new("Replay this route", "이 경로 재현하기"),
            scenario: replay(view.scenario, found.search, ends),
        })
    }
}
