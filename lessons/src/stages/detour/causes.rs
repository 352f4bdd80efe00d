//! Why a path is as it is, and what to change.

use navtrace_engine::detour::{Blame, Preset, WhyEvent};
use navtrace_engine::geometry::{Bounds, Place, Point, path_length, point_along};
use navtrace_engine::polymesh::{PolyMesh, PolygonId, along, from_above};
use navtrace_engine::route::End;
use navtrace_engine::trace::Scenario;

use super::result::draw_path;
use super::{name, options, preset};
use crate::lesson::{Line, Listing, Stage, View, map_options};
use crate::messages::quote;
use crate::scene::{Sketch, ink};
use crate::stages::plan::polygons::{outline, searched};
use crate::text::{Lang, Text, apart, count, num, place};

/// The areas of the lesson's own level.
const COURTYARD: [Text; 4] = [
    Text::new("ground", "땅"),
    Text::new("mud", "진흙"),
    Text::new("road", "도로"),
    Text::new("drops", "뛰어내리기"),
];

/// One reason for a path.
pub struct Cause {
    /// In a few words.
    pub title: Text,
    pub words: String,
    /// What to change, if anything is amiss.
    pub remedy: Option<String>,
}

/// Puts a search's findings in words, for the page and for the command.
pub struct Teller<'a> {
    pub mesh: Option<&'a PolyMesh>,
    pub scenario: &'a Scenario,
    pub lang: Lang,
}

impl<'a> Teller<'a> {
    pub(crate) fn of(view: &View<'a>) -> Self {
        let (trace, lang) = (view.trace, view.lang);
        Self { mesh: trace.world.polygons.as_deref(), scenario: &trace.scenario, lang }
    }

    /// In the order of the map's own file.
    pub(crate) fn place(&self, at: Place) -> String {
        place(map_options::up(self.scenario).reorder(at))
    }

    pub(super) fn end(&self, which: End) -> &'static str {
        match which {
            End::From => self.lang.pick("start", "시작점"),
            End::To => self.lang.pick("goal", "목표"),
        }
    }

    /// Its number, which the settings go by, and its name if it has one.
    pub(super) fn area(&self, area: u32) -> String {
        let own = COURTYARD.get(area as usize).filter(|_| self.scenario.map.is_none());
        let saved = self.mesh.and_then(|mesh| mesh.areas.get(area as usize));
        let name = own.map(|it| it.get(self.lang)).or(saved.map(|it| it.name.as_str()));
        let name = name.filter(|it| !it.is_empty()).map(|it| format!(" ({})", quote(it)));
        say!(self.lang, "area {area}{name}", "영역 {area}{name}", name = name.unwrap_or_default())
    }

    pub fn cause(&self, event: &WhyEvent) -> Cause {
        let lang = self.lang;
        let cause = |en, ko, words, remedy| Cause { title: Text::new(en, ko), words, remedy };
        match *event {
            WhyEvent::Floor { which, asked, at, other } => cause(
                "an end on another floor",
                "다른 층에 붙은 끝점",
                say!(
                    lang,
                    "The {end}, {asked}, is between two floors. It went to {at}, and not to {other}.",
                    "{end} {asked}의 위아래에 바닥이 있습니다. {other} 대신 {at}에 붙었습니다.",
                    end = self.end(which),
                    asked = self.place(asked),
                    at = self.place(at),
                    other = self.place(other),
                ),
                Some(say!(
                    lang,
                    "Pass the character’s feet and not its middle, or look less far up and down.",
                    "캐릭터의 중심이 아니라 발의 위치를 넘기거나, 위아래로 찾는 거리를 줄이세요.",
                )),
            ),
            WhyEvent::Pool { nodes, needed, .. } => cause(
                "the node pool ran out",
                "노드 풀이 바닥남",
                say!(
                    lang,
                    "All {nodes} nodes were used up, so polygons were skipped. With more, the search finds the dashed path.",
                    "노드 {nodes}개를 다 써서 다각형을 건너뛰었습니다. 노드가 넉넉하면 점선 경로를 찾습니다.",
                    nodes = count(nodes),
                ),
                Some(say!(
                    lang,
                    "Raise the query’s `maxNodes` to {needed} or more.",
                    "쿼리의 `maxNodes`를 {needed} 이상으로 올리세요.",
                    needed = count(needed),
                )),
            ),
            WhyEvent::Barred { area, by_flags, .. } => cause(
                "the filter",
                "필터",
                say!(
                    lang,
                    "The filter bars the dashed way, at a polygon of {area}.",
                    "필터가 {area}의 다각형에서 점선 경로를 막습니다.",
                    area = self.area(area),
                ),
                Some(match by_flags {
                    true => say!(
                        lang,
                        "If it should be open, give it one of the query’s flags or layers.",
                        "열려 있어야 한다면 그 다각형에 쿼리의 플래그나 레이어를 주세요.",
                    ),
                    false => say!(
                        lang,
                        "If it should be open, stop excluding that area.",
                        "열려 있어야 한다면 그 영역을 제외하지 마세요.",
                    ),
                }),
            ),
            WhyEvent::OneWay { .. } => cause(
                "a one-way link",
                "한 방향 링크",
                say!(
                    lang,
                    "This off-mesh link joins the goal’s floor to the start’s, but only the other way.",
                    "이 오프메시 링크가 두 바닥을 잇지만 반대 방향으로만 탈 수 있습니다.",
                ),
                Some(say!(
                    lang,
                    "Make the link two-way, or add one that leads back.",
                    "링크를 양방향으로 바꾸거나 돌아가는 링크를 더하세요.",
                )),
            ),
            WhyEvent::Island { reached } => cause(
                "an island",
                "섬",
                say!(
                    lang,
                    "No edge or link leads to the goal’s floor. Polygons that can be reached: {n}.",
                    "목표가 있는 바닥으로 이어지는 변도 링크도 없습니다. 갈 수 있는 다각형은 {n}개입니다.",
                    n = count(reached),
                ),
                Some(say!(
                    lang,
                    "Add a link, or bake with a smaller radius or a higher climb. The level audit finds the narrowest gap.",
                    "링크를 더하거나, 반지름을 줄이거나 오를 높이를 키워 다시 구우세요. 가장 좁은 틈은 레벨 점검이 찾아 줍니다.",
                )),
            ),
            WhyEvent::Lost { blame, cost, own_cost, measured, own_measured, .. } => {
                self.lost(blame, [cost, own_cost], [measured, own_measured])
            }
            WhyEvent::Dear { area, rate, cost, own_cost, .. } => {
                let [cost, own] = apart([cost, own_cost]);
                cause(
                    "a cost that was set",
                    "설정한 비용",
                    say!(
                        lang,
                        "The dashed way is shorter but costs {cost} against {own}, chiefly for {area} at {rate} a unit.",
                        "점선 경로가 더 짧지만 비용은 {cost}[으로/로] {own}보다 비쌉니다. 단위 비용이 {rate}인 {area} 때문입니다.",
                        area = self.area(area),
                        rate = num(rate),
                    ),
                    Some(say!(
                        lang,
                        "The search does as it was told. For the shorter way, bring that area’s cost nearer to 1.",
                        "탐색은 시킨 대로 했습니다. 짧은 길을 원하면 그 영역의 비용을 1에 가깝게 바꾸세요.",
                    )),
                )
            }
            WhyEvent::Jump { area, rate, .. } => cause(
                "an off-mesh link",
                "오프메시 링크",
                say!(
                    lang,
                    "The path takes an off-mesh link of {area}, at {rate} for each unit of its length.",
                    "경로가 {area}의 오프메시 링크를 탑니다. 길이 1에 비용 {rate}[이/가] 듭니다.",
                    area = self.area(area),
                    rate = num(rate),
                ),
                Some(say!(
                    lang,
                    "To keep characters off it, raise that area’s cost or exclude it.",
                    "이 링크를 피하게 하려면 그 영역의 비용을 올리거나 제외하세요.",
                )),
            ),
            WhyEvent::Sound { cost } => cause(
                "no cheaper corridor found",
                "더 싼 통로는 찾지 못함",
                say!(
                    lang,
                    "{who}’s path costs {cost}. A search with nine points on each portal finds none that is 0.1% cheaper.",
                    "{who} 경로의 비용은 {cost}입니다. 문마다 점 아홉 개를 놓고 찾아도 0.1% 넘게 싼 길은 없습니다.",
                    who = self.who(),
                    cost = num(cost),
                ),
                None,
            ),
        }
    }

    fn preset(&self) -> Preset {
        self.mesh.map_or(Preset::Detour, |mesh| options(self.scenario).preset_for(mesh))
    }

    fn who(&self) -> &'static str {
        name(self.preset())
    }

    /// Each pair is of the better corridor, and then of the search's own.
    fn lost(&self, blame: Blame, costs: [f64; 2], measures: [f64; 2]) -> Cause {
        let (lang, who) = (self.lang, self.who());
        let ([cost, own], [measured, own_measured]) = (apart(costs), apart(measures));
        let (title, why, remedy) = match blame {
            Blame::Midpoints => (
                match self.preset() {
                    Preset::Detour => Text::new("midpoint distances", "중점끼리 잰 거리"),
                    Preset::Godot => Text::new("distances between nodes", "노드끼리 잰 거리"),
                },
                say!(
                    lang,
                    "From node to node it seems dearer: {measured} against {own_measured}.",
                    "하지만 노드끼리 재면 {measured} 대 {own_measured}[으로/로] 더 비싸 보입니다.",
                ),
                Text::new(
                    "Bake with a shorter longest edge, or shorten the path by a raycast afterwards.",
                    "변의 최대 길이를 줄여 다시 굽거나, 찾은 뒤 레이캐스트로 경로를 줄이세요.",
                ),
            ),
            Blame::Border => (
                Text::new("a tile’s border", "타일 경계"),
                say!(
                    lang,
                    "Node to node, a tile’s border makes it seem dearer: {measured} against {own_measured}.",
                    "노드 사이로 재면 타일 경계 탓에 {measured} 대 {own_measured}[으로/로] 더 비싸 보입니다.",
                ),
                Text::new(
                    "Change the tile size so that the border moves, or shorten the path by a raycast afterwards.",
                    "타일 크기를 바꿔 경계를 옮기거나, 찾은 뒤 레이캐스트로 경로를 줄이세요.",
                ),
            ),
            Blame::Estimate => (
                Text::new("an estimate that is too high", "너무 큰 추정값"),
                say!(
                    lang,
                    "The costs make the estimate too high, so the search stopped too soon.",
                    "비용 때문에 추정값이 너무 커서 탐색이 일찍 멈췄습니다.",
                ),
                match self.preset() {
                    Preset::Detour => Text::new(
                        "Multiply all costs until the least is 1.",
                        "가장 싼 비용이 1이 되도록 모든 비용에 같은 수를 곱하세요.",
                    ),
                    Preset::Godot => Text::new(
                        "Bring the regions’ travel costs closer together.",
                        "영역들의 travel_cost 차이를 줄이세요.",
                    ),
                },
            ),
            Blame::OneNode => (
                Text::new("a node that another way placed", "다른 길이 놓은 노드"),
                say!(
                    lang,
                    "Another way reached one of its polygons first, and placed that polygon’s node.",
                    "다른 길이 그 다각형에 먼저 닿아 노드의 자리를 정해 버렸습니다.",
                ),
                Text::new(
                    "Bake smaller polygons here, so that it matters less where a node sits.",
                    "노드의 자리가 덜 중요해지도록 이곳의 다각형을 더 작게 구우세요.",
                ),
            ),
        };
        let words = say!(
            lang,
            "The dashed path costs {cost}, and {who}’s {own}. {why}",
            "점선 경로의 비용은 {cost}, {who} 경로는 {own}입니다. {why}",
        );
        Cause { title, words, remedy: Some(remedy.get(lang).to_owned()) }
    }
}

pub(crate) struct Why;

impl Stage for Why {
    type Event = WhyEvent;

    const CODE: &[Listing] = &[Listing {
        title: Text::new("Why this path?", "왜 이 길일까?"),
        lines: &[
            Line::new("look for a floor over or under each end", &[WhyEvent::KIND.Floor])
                .note("the game does none of this", "게임은 이 과정을 거치지 않는다"),
            Line::new("search again with nodes to spare", &[WhyEvent::KIND.Pool]),
            Line::new(
                "search again without the filter",
                &[WhyEvent::KIND.Barred, WhyEvent::KIND.Dear],
            ),
            Line::new(
                "if partial: flood from the start",
                &[WhyEvent::KIND.OneWay, WhyEvent::KIND.Island],
            ),
            Line::new("search again, finely", &[WhyEvent::KIND.Lost, WhyEvent::KIND.Sound])
                .note("nine points on each portal", "문마다 점 아홉 개"),
            Line::new("look for links in the corridor", &[WhyEvent::KIND.Jump]),
        ],
    }];

    fn say(view: &View, event: WhyEvent) -> String {
        Teller::of(view).cause(&event).words
    }

    fn draw(view: &View, event: Option<WhyEvent>, sketch: &mut Sketch) {
        draw_path(view, sketch);
        event.inspect(|event| draw_cause(view, event, sketch));
    }
}

/// The other way, and the place that is to blame.
pub(super) fn draw_cause(view: &View, event: &WhyEvent, sketch: &mut Sketch) {
    let title = Teller::of(view).cause(event).title.get(view.lang);
    let middle = |points: &[Point]| Bounds::around(points.iter().copied()).centre();
    if let WhyEvent::Pool { path, .. }
    | WhyEvent::Barred { path, .. }
    | WhyEvent::Lost { path, .. }
    | WhyEvent::Dear { path, .. } = event
    {
        sketch.polyline(path).stroke(ink::SHADOW.fade(0.55), 5.0);
        sketch.polyline(path).dashed(ink::OPTIMUM, 2.6);
    }
    if let WhyEvent::Lost { corridor, .. } = event {
        let nodes = midpoints(view, corridor).unwrap_or_default();
        sketch.polyline(&nodes).dotted(ink::OPTIMUM.fade(0.8), 1.4);
        sketch.dots(nodes, 2.4).fill(ink::OPTIMUM);
    }
    let spot = match event {
        WhyEvent::Floor { at, .. } => Some(at.point),
        WhyEvent::Lost { at, .. } => *at,
        WhyEvent::Pool { path, .. } => point_along(path, path_length(path) / 2.0).map(|it| it.0),
        WhyEvent::Barred { polygon, .. }
        | WhyEvent::OneWay { polygon }
        | WhyEvent::Dear { polygon, .. }
        | WhyEvent::Jump { polygon, .. } => Some(middle(&outline(view, *polygon))),
        WhyEvent::Island { .. } => view.trace.world.goal.map(|goal| goal.point),
        WhyEvent::Sound { .. } => None,
    };
    if let Some(spot) = spot {
        sketch.dots([spot], 13.0).stroke(ink::SHADOW.fade(0.6), 4.5);
        sketch.dot(spot, 13.0).stroke(ink::CHALK, 2.0);
        sketch.label(spot, title, ink::CHALK).aside().major();
    }
}

/// The points between which Detour measures a corridor.
fn midpoints(view: &View, corridor: &[PolygonId]) -> Option<Vec<Point>> {
    let mesh = searched(view).filter(|_| preset(view) == Preset::Detour)?;
    let [start, goal] = view.trace.world.ends()?;
    let portals = corridor.array_windows().map(|&[from, to]| {
        let link = mesh.polygons.get(from.index())?.link_to(to)?;
        Some(from_above(along(mesh.at(link.portal), 0.5)))
    });
    [Some(start)].into_iter().chain(portals).chain([Some(goal)]).collect()
}
