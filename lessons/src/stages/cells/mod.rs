//! A navmesh as a graph of cells, and an actor who takes their height from it.

mod path;
mod picture;
mod search;
mod walk;

use navtrace_engine::astar::AstarEvent;
use navtrace_engine::cells::{ActorEvent, CellEvent, CellState, MidpointEvent, RivalEvent};
use navtrace_engine::route::{PathEnd, RouteEvent};

pub(crate) use self::path::Midpoints;
use self::picture::Frame;
pub(crate) use self::picture::{BOARD, Scenery};
pub(crate) use self::search::{Backward, GREEDY, Locate, has_looped};
pub(crate) use self::walk::{Arrival, Rivals, Walk};
use crate::lesson::{Act, Known, Line, Listing, Programme, Row, Stage, Table, View};
use crate::scene::Sketch;
use crate::text::{Text, count, num, place};

impl Known for CellState {}

pub(crate) struct Cells;

impl Stage for Cells {
    type Event = CellEvent;

    const CODE: &[Listing] = &[Listing {
        title: Text::new("Build the cells", "셀 만들기"),
        lines: &[
            Line::new("for t in triangles:", &[CellEvent::KIND.Begin]),
            Line::new("  plane, centre = of t’s corners", &[CellEvent::KIND.Build]),
            Line::new("  for side in t:", &[CellEvent::KIND.Side]),
            Line::new("    midpoint = middle of side", &[]),
            Line::new("    arrival = |midpoint − centre|", &[]).note("in 3D", "3D 거리"),
            Line::new("    link = cell across side", &[])
                .note("empty at a border", "경계에서는 비어 있다"),
            Line::new("return cells", &[CellEvent::KIND.Done]).note("a graph", "곧 그래프"),
        ],
    }];

    fn say(view: &View, event: CellEvent) -> String {
        let lang = view.lang;
        match event {
            CellEvent::Begin { cells } => say!(
                lang,
                "Each of the {n} triangles becomes a cell, which works out once all that a search or a walk will ask of it.",
                "삼각형 {n}개가 저마다 셀이 됩니다. 셀은 탐색과 걷기에 필요한 값을 미리 한 번만 계산해 둡니다.",
                n = count(cells),
            ),
            CellEvent::Build { centre, plane, .. } => say!(
                lang,
                "This cell’s centre is {at}, and the plane through its corners slopes by {slope}°.",
                "이 셀의 중심은 {at}이고, 세 정점을 지나는 평면은 {slope}° 기울어 있습니다.",
                at = place(centre),
                slope = num(libm::acos(plane.b.min(1.0)).to_degrees().round()),
            ),
            CellEvent::Side { link: Some(_), cost, .. } => say!(
                lang,
                "From the centre to this side’s midpoint costs {cost}. The side links to the cell beyond it.",
                "중심에서 이 변의 중점까지 도착 비용은 {cost}입니다. 이 변은 건너편 셀로 이어집니다.",
                cost = num(cost),
            ),
            CellEvent::Side { cost, .. } => say!(
                lang,
                "From the centre to this side’s midpoint costs {cost}. It is a border, so its link is empty.",
                "중심에서 이 변의 중점까지 도착 비용은 {cost}입니다. 경계여서 연결은 비어 있습니다.",
                cost = num(cost),
            ),
            CellEvent::Done { cells, links, .. } => say!(
                lang,
                "The navmesh is only a map: a graph of {cells} cells and {links} links. A* works on any graph.",
                "내비 메시는 지도일 뿐입니다. 셀 {cells}개와 연결 {links}개로 된 그래프이고, A*는 어떤 그래프에서든 돌아갑니다.",
                cells = count(cells),
                links = count(links),
            ),
        }
    }

    fn draw(view: &View, _: Option<CellEvent>, sketch: &mut Sketch) {
        Frame::of(view).cell(sketch);
    }

    fn tables(view: &View) -> Vec<Table> {
        const SIDES: &[Text] = &[
            Text::new("Midpoint", "중점"),
            Text::new("Arrival", "도착 비용"),
            Text::new("Link", "연결"),
        ];
        let state = view.state::<CellState>();
        let sides = state.building.iter().filter_map(|event| {
            let CellEvent::Side { edge, link, midpoint, cost, .. } = *event else {
                return None;
            };
            let link = link.map_or("—".to_owned(), |cell| {
                crate::messages::subject_name(cell.into(), view.lang)
            });
            Some(Row::new(edge, [place(midpoint), num(cost), link]))
        });
        vec![Table::new(
            Text::new("This cell’s sides", "이 셀의 변"),
            SIDES,
            sides.collect::<Vec<_>>().into_iter(),
        )]
    }
}

pub(crate) const SHOW: Programme = Programme {
introduction: Text::new(
            "So far this is a list of triangles. Step forward to make a map of them.",
            "아직은 삼각형 목록일 뿐입니다. 한 스텝 나아가면 지도가 되기 시작합니다."),
acts: &[Act::new(Text::new("Cells", "셀"), 3.5, &[CellEvent::KIND.Begin]).saying(
        "Each triangle becomes a cell, with a plane, a centre and three links. The navmesh is only a map.",
        "삼각형마다 평면, 중심, 연결 셋을 가진 셀이 됩니다. 내비 메시는 지도일 뿐입니다.",
    ),
Act::new(Text::new("A*", "A*"), 3.5, &[AstarEvent::KIND.Begin]).saying(
        "A* works on any graph. Here it spreads from cell to cell, backward from the pin.",
        "A*는 어떤 그래프에서든 돌아갑니다. 여기서는 핀에서 거꾸로, 셀에서 셀로 퍼집니다.",
    ),
Act::new(Text::new("Midpoints", "중점"), 2.0, &[MidpointEvent::KIND.Begin]).saying(
        "The path goes through the midpoint of each side that it crosses, and so it staggers.",
        "길은 건너는 변마다 중점을 지나기 때문에 비틀거립니다.",
    ),
Act::new(Text::new("Line of sight", "시야 검사"), 4.5, &[MidpointEvent::KIND.Straighten]).saying(
        "A line of sight walks from cell to cell. Wherever it arrives, a waypoint can go.",
        "시선이 셀에서 셀로 건너갑니다. 막히지 않고 닿으면 경유점 하나를 뺄 수 있습니다.",
    ),
Act::new(Text::new("Compare", "비교"), 0.3, &[RivalEvent::KIND.Path]).saying(
        "The same map gives three paths: by midpoints, by the funnel, and the true shortest.",
        "같은 지도에서 세 가지 길이 나옵니다. 중점으로 구한 길, 깔때기로 구한 길, 진짜 최단 경로입니다.",
    ),
Act::new(Text::new("Walk", "걷기"), 9.0, &[ActorEvent::KIND.Begin]).saying(
        "The actor knows only x, z and its cell. The cell’s plane gives y = −(a·x + c·z + d) / b.",
        "액터는 x, z, 셀만 압니다. 높이는 셀의 평면에서 y = −(a·x + c·z + d) / b로 얻습니다.",
    ),
Act::new(Text::new("Result", "결과"), 2.5, &[RouteEvent::KIND.Gap, PathEnd::KIND.End]),
],
opening: 1,
};
