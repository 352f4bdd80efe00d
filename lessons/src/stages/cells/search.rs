//! A*, backward from the goal.

use navtrace_engine::astar::AstarEvent;
use navtrace_engine::cells::{CellState, MidpointEvent};
use navtrace_engine::route::RouteEvent;
use navtrace_engine::trace::{EventType, Events};

use super::picture::Frame;
use crate::lesson::{Fault, Line, Listing, Question, Row, Stage, Table, View, Working};
use crate::scene::Sketch;
use crate::stages::search::work_out;
use crate::stages::{astar, route};
use crate::text::{Text, apart, cost_sum, count, num};

pub(super) const CELLS_EXPANDED: Text = Text::new("Cells expanded", "확장한 셀");

pub(crate) static GREEDY: Fault = Fault {
    name: "greedy",
    title: Text::new("No open list", "열린 목록 없이"),
    about: Text::new(
        "The search always takes the cheapest neighbour and forgets the others. It cannot back out of a dead end, so it usually goes round for ever.",
        "언제나 가장 싼 이웃으로만 가고 나머지는 잊습니다. 막다른 곳에서 되돌아 나올 수 없어서 대개 끝없이 맴돕니다.",
    ),
    scene: "from=1.5,0,10&to=11,0,12",
};

pub(crate) struct Backward;

impl Stage for Backward {
    type Event = AstarEvent;

    const CODE: &[Listing] = &[Listing {
        title: Text::new("A*, backward", "거꾸로 가는 A*"),
        lines: &[
            Line::new("if an end has no cell: fail", &[RouteEvent::KIND.OffMesh]),
            Line::new("open = { goal’s cell }", &[AstarEvent::KIND.Begin]),
            Line::new(
                "while c = open.pop_least_f():",
                &[AstarEvent::KIND.Expand, MidpointEvent::KIND.Loop],
            )
            .note("h = max(|dx|, |dy|, |dz|)", "h = max(|dx|, |dy|, |dz|)"),
            Line::new("  if c holds start: stop", &[AstarEvent::KIND.Found]),
            Line::new("  for n in links(c):", &[]),
            Line::new("    g = g[c] + both arrivals", &[])
                .note("centre, midpoint, centre", "중심, 중점, 중심"),
            Line::new("    if n is new: open n", &[AstarEvent::KIND.Open]),
            Line::new("    else if g < g[n]: improve n", &[AstarEvent::KIND.Improve]),
            Line::new("    else: pass n over", &[AstarEvent::KIND.Pass]),
            Line::new("return unreachable", &[AstarEvent::KIND.Exhausted, RouteEvent::KIND.Gap]),
        ],
    }];

    const DECISIONS: &[&EventType] = &[AstarEvent::KIND.Expand];

    fn say(view: &View, event: AstarEvent) -> String {
        let lang = view.lang;
        let is_greedy = GREEDY.is_on(&view.trace.scenario);
        let sum = |g, h, f| cost_sum(g, 1.0, h, f);
        match event {
            AstarEvent::Begin { h, .. } => say!(
                lang,
                "The search runs backward, from the pin’s cell. The greatest difference in x, y or z puts the flag {h} away.",
                "핀이 있는 셀에서 거꾸로 탐색합니다. x, y, z 차이 가운데 가장 큰 것으로 추정하면 깃발까지 {h}입니다.",
                h = num(h),
            ),
            AstarEvent::Expand { g, h, f, .. } if is_greedy => say!(
                lang,
                "The search steps to the cheapest neighbour and forgets the others: f = {sum}.",
                "가장 싼 이웃으로 옮겨 가고 나머지는 잊습니다. f = {sum}입니다.",
                sum = sum(g, h, f),
            ),
            AstarEvent::Expand { g, h, f, .. } => say!(
                lang,
                "This open cell has the least f, so it is expanded: g from the pin plus h to the flag is {sum}.",
                "열린 셀 가운데 f가 가장 작은 이 셀을 확장합니다. 핀에서 온 g에 깃발까지의 h를 더하면 {sum}입니다.",
                sum = sum(g, h, f),
            ),
            AstarEvent::Open { g, h, f, .. } => say!(
                lang,
                "The two arrival costs of the shared side are added to g, and the linked cell gets f = {sum}.",
                "맞댄 변의 도착 비용 둘을 g에 더합니다. 이어진 셀은 f = {sum}입니다.",
                sum = sum(g, h, f),
            ),
            AstarEvent::Improve { g, best, .. } => {
                let [g, best] = apart([g, best]);
                say!(
                    lang,
                    "Through this side the cell costs {g} in place of {best}, so its way to the pin changes.",
                    "이 변으로 가면 비용이 {best}에서 {g}[으로/로] 줄어서, 핀으로 가는 길을 바꿉니다.",
                )
            }
            AstarEvent::Pass { g, best, .. } => say!(
                lang,
                "Through this side the cell would cost {g}, and it already has a way for {best}.",
                "이 변으로 가면 비용이 {g}인데, 이미 {best}인 길을 알고 있습니다.",
                g = num(g),
                best = num(best),
            ),
            AstarEvent::Found { g, expanded, .. } => say!(
                lang,
                "The flag’s cell is reached at a cost of {g}. Cells expanded: {n}.",
                "비용 {g}[으로/로] 깃발이 있는 셀에 닿았습니다. 확장한 셀은 {n}개입니다.",
                g = num(g),
                n = count(expanded),
            ),
            AstarEvent::Exhausted { expanded } => say!(
                lang,
                "No link leads to the flag’s cell. Cells expanded: {n}.",
                "셀 {n}개를 확장했지만 깃발이 있는 셀로 이어지는 연결이 없습니다.",
                n = count(expanded),
            ),
        }
    }

    fn work(view: &View, event: AstarEvent) -> Option<Working> {
        let estimate = Text::new("the estimate to the flag", "깃발까지의 추정값");
        Some(work_out(astar::costs_in(&event)?, 1.0, estimate, view.lang))
    }

    fn draw(view: &View, event: Option<AstarEvent>, sketch: &mut Sketch) {
        Frame::of(view).search(event, sketch);
    }

    fn tables(view: &View) -> Vec<Table> {
        const COSTS: &[Text] = &[Text::new("f", "f"), Text::new("g", "g"), Text::new("h", "h")];
        let state = view.state::<CellState>();
        let open = state.search.open().into_iter();
        let rows = open.map(|(cell, node)| Row::new(cell, [node.f, node.g, node.h].map(num)));
        vec![Table::new(Text::new("Open list", "열린 목록"), COSTS, rows)]
    }

    fn totals(view: &View) -> Vec<(Text, String)> {
        let expanded = view.trace.events.iter().filter(|record| record.is(AstarEvent::KIND.Expand));
        vec![(CELLS_EXPANDED, count(expanded.count()))]
    }

    fn ask(view: &View, decision: AstarEvent) -> Option<Question> {
        astar::next_triangle(view, &view.state::<CellState>().search, decision)
    }
}

/// Why there is no path.
pub(crate) struct Locate;

impl Stage for Locate {
    type Event = RouteEvent;

    fn say(view: &View, event: RouteEvent) -> String {
        route::Route::say(view, event)
    }

    fn draw(view: &View, _: Option<RouteEvent>, sketch: &mut Sketch) {
        Frame::of(view).search(None, sketch);
    }
}

pub(crate) fn has_looped(events: &Events) -> bool {
    events.has(MidpointEvent::KIND.Loop)
}
