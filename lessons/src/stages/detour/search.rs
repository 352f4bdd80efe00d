//! The search over polygons.

use navtrace_engine::debug::decimals_shown;
use navtrace_engine::detour::{DetourEvent, DetourState, NodeId, NodeState, Preset};
use navtrace_engine::geometry::Point;
use navtrace_engine::trace::EventType;

use super::{Teller, picture, preset};
use crate::lesson::{Line, Listing, Question, Row, Stage, Table, View, Working};
use crate::scene::Sketch;
use crate::stages::plan::polygons::outline;
use crate::stages::search::{Candidate, F, G, H, OPEN_LIST, cheapest, work_out};
use crate::text::{Text, apart, cost_sum, count, num, worked};

const SNAP: Line = Line::new(
    "put each end on the nearest floor",
    &[DetourEvent::KIND.Snap, DetourEvent::KIND.OffMesh],
);
const BEGIN: Line = Line::new("open = { start }", &[DetourEvent::KIND.Begin]);
const EXPAND: Line = Line::new("while a = open.pop_least_f():", &[DetourEvent::KIND.Expand]);
const FOUND: Line = Line::new("  if a holds goal: return corridor", &[DetourEvent::KIND.Found]);
const LINKS: Line = Line::new("  for p in links(a):", &[DetourEvent::KIND.Barred])
    .note("unless the filter bars it", "필터가 막은 곳은 빼고");
const TAKE: Line =
    Line::new("    if g < g[b]: open b", &[DetourEvent::KIND.Open, DetourEvent::KIND.Improve])
        .note("even if it was closed", "닫힌 노드라도 다시 연다");
const PASS: Line = Line::new("    else: pass b over", &[DetourEvent::KIND.Pass]);

const DETOUR: Listing = Listing {
    title: Text::new("Detour’s findPath", "Detour의 findPath"),
    lines: &[
        SNAP,
        BEGIN,
        EXPAND,
        FOUND,
        LINKS,
        Line::new("    b = pool.node(p, tile_side)", &[DetourEvent::KIND.NoRoom])
            .note("at the midpoint of its first portal", "처음 지난 문의 중점에 놓인다"),
        Line::new("    g = g[a] + distance(a, b) × cost(a)", &[])
            .note("by the area that it crosses", "지나가는 영역의 비용으로"),
        TAKE,
        PASS,
        Line::new("return partial corridor", &[DetourEvent::KIND.Exhausted])
            .note("to the node nearest the goal", "목표에 가장 가까운 노드까지"),
    ],
};

const GODOT: Listing = Listing {
    title: Text::new("Godot’s search", "Godot의 탐색"),
    lines: &[
        SNAP,
        BEGIN,
        EXPAND,
        FOUND,
        LINKS,
        Line::new("    b = nearest point of the portal", &[])
            .note("it moves with each cheaper way", "더 싼 길이 나오면 옮겨진다"),
        Line::new("    g = g[a] + distance(a, b) × cost(a)", &[])
            .note("and any enter_cost", "enter_cost가 있으면 더한다"),
        TAKE,
        PASS,
        Line::new(
            "search again, for the nearest floor",
            &[DetourEvent::KIND.Exhausted, DetourEvent::KIND.Restart],
        ),
    ],
};

pub(crate) struct Search;

impl Stage for Search {
    type Event = DetourEvent;

    const CODE: &[Listing] = &[DETOUR, GODOT];
    const DECISIONS: &[&EventType] = &[DetourEvent::KIND.Expand];

    fn code_in_use(view: &View) -> &'static [Listing] {
        if preset(view) == Preset::Godot { &Self::CODE[1..] } else { &Self::CODE[..1] }
    }

    fn say(view: &View, event: DetourEvent) -> String {
        let (lang, teller) = (view.lang, Teller::of(view));
        match event {
            DetourEvent::Snap { which, asked, at, .. }
                if teller.place(asked) == teller.place(at) =>
            {
                say!(
                    lang,
                    "The {end} is on the floor, at {at}.",
                    "{end}[은/는] 바닥 위 {at}에 있습니다.",
                    end = teller.end(which),
                    at = teller.place(at),
                )
            }
            DetourEvent::Snap { which, asked, at, .. } => say!(
                lang,
                "The {end} was given as {asked}. It is put on the nearest floor, at {at}.",
                "{end}[을/를] {asked}에서 가장 가까운 바닥인 {at}에 놓습니다.",
                end = teller.end(which),
                asked = teller.place(asked),
                at = teller.place(at),
            ),
            DetourEvent::OffMesh { which, asked } => say!(
                lang,
                "No floor that the filter admits is within reach of the {end}, {asked}. Move it, or let the search look further.",
                "{end} {asked} 근처에 필터가 허용하는 바닥이 없습니다. 끝점을 옮기거나 바닥을 찾는 거리를 늘리세요.",
                end = teller.end(which),
                asked = teller.place(asked),
            ),
            DetourEvent::Begin { h, .. } => say!(
                lang,
                "The first node sits at the start itself. The estimate from there is {h}.",
                "첫 노드는 시작점에 놓입니다. 거기서 목표까지의 추정값은 {h}입니다.",
                h = num(h),
            ),
            DetourEvent::Expand { g, h, f, .. } => say!(
                lang,
                "This node has the least f, {sum}, so the links of its polygon are tried.",
                "f가 {sum}[으로/로] 가장 작은 이 노드를 확장해서 다각형의 이웃을 살핍니다.",
                sum = cost_sum(g, 1.0, h, f),
            ),
            DetourEvent::Open { polygon, distance, rate, g, .. } => say!(
                lang,
                "A new node sits {seat}. The step is {d} long at a cost of {rate} a unit, and g comes to {g}.",
                "새 노드는 {seat}에 놓입니다. 길이 {d}[을/를] 단위 비용 {rate}[으로/로] 가서 g는 {g}입니다.",
                seat = picture::seat(view, polygon),
                d = num(distance),
                rate = num(rate),
                g = num(g),
            ),
            DetourEvent::Improve { g, best, reopens, .. } => {
                let [cost, best] = apart([g, best]);
                let then = match (reopens, preset(view)) {
                    (true, _) => lang.pick("It is opened again.", "닫았던 노드를 다시 엽니다."),
                    (_, Preset::Detour) => lang.pick(
                        "It gets a new parent, but stays where it sits.",
                        "부모는 바뀌지만 노드의 자리는 그대로입니다.",
                    ),
                    (_, Preset::Godot) => {
                        lang.pick("It moves to this way’s portal.", "노드를 이쪽 문으로 옮깁니다.")
                    }
                };
                say!(
                    lang,
                    "This way to the node costs {cost}, against {best} before. {then}",
                    "이쪽으로 가면 비용이 {cost}입니다. 전에 알던 {best}보다 쌉니다. {then}",
                )
            }
            DetourEvent::Pass { g, best, .. } => {
                let [cost, best] = apart([g, best]);
                say!(
                    lang,
                    "This way to the node costs {cost}. It has one of {best}, and keeps that.",
                    "이쪽으로 가면 비용이 {cost}입니다. 이미 있는 {best}짜리 길을 그대로 둡니다.",
                )
            }
            DetourEvent::Barred { .. } => say!(
                lang,
                "The filter bars this neighbour, for its area or its flags.",
                "이 이웃은 영역이나 플래그 때문에 필터에 막힙니다.",
            ),
            DetourEvent::NoRoom { nodes, .. } => say!(
                lang,
                "All {n} nodes of the pool are in use, so this neighbour is skipped.",
                "풀의 노드 {n}개를 다 써서 이 이웃은 건너뜁니다.",
                n = count(nodes),
            ),
            DetourEvent::Found { g, expanded, .. } => say!(
                lang,
                "The goal’s polygon has its turn, at a cost of {g} from node to node. Nodes expanded: {n}.",
                "목표가 있는 다각형의 차례입니다. 노드끼리 잰 비용은 {g}, 확장한 노드는 {n}개입니다.",
                g = num(g),
                n = count(expanded),
            ),
            DetourEvent::Exhausted { expanded, .. } => say!(
                lang,
                "No node is open, and the goal was never reached. This one came nearest. Nodes expanded: {n}.",
                "노드 {n}개를 확장했지만 목표에 닿지 못했습니다. 이 노드가 가장 가까이 갔습니다.",
                n = count(expanded),
            ),
            DetourEvent::Restart { at, .. } => say!(
                lang,
                "Godot moves the goal to {at}, the nearest point that it reached, and searches again.",
                "Godot는 닿을 수 있는 가장 가까운 곳인 {at}에 목표를 옮겨 놓고 다시 탐색합니다.",
                at = teller.place(at),
            ),
        }
    }

    fn work(view: &View, event: DetourEvent) -> Option<Working> {
        let (DetourEvent::Open { distance, rate, extra, g, .. }
        | DetourEvent::Improve { distance, rate, extra, g, .. }
        | DetourEvent::Pass { distance, rate, extra, g, .. }) = event
        else {
            let DetourEvent::Expand { g, h, f, .. } = event else { return None };
            let estimate =
                Text::new("from the distance to the goal", "목표까지의 거리로 어림한 값");
            return Some(work_out([g, h, f], 1.0, estimate, view.lang));
        };
        let before =
            view.trace.events.range(0..view.step).rev().find_map(|it| match it.event()? {
                DetourEvent::Expand { g, .. } => Some(g),
                _ => None,
            });
        let terms = [before?, distance, rate, extra];
        let ([before, distance, rate, extra], end) =
            worked(terms, |[a, b, c, d]| a + b * c + d, g, decimals_shown(g));
        let extra = if extra == "0" { String::new() } else { format!(" + {extra}") };
        Some(Working {
            title: Text::new("A step’s cost", "한 걸음의 비용"),
            numbers: vec![num(g)],
            lines: vec![format!("g = {before} + {distance} × {rate}{extra} {end}")],
            meaning: say!(
                view.lang,
                "The cost so far, and the distance times the cost of the area crossed. A last term is Detour’s leg to the goal, or Godot’s enter cost.",
                "지금까지의 비용에, 거리와 지나가는 영역의 비용을 곱해 더합니다. 마지막 항이 있다면 Detour에서는 목표까지 남은 구간, Godot에서는 진입 비용입니다.",
            ),
        })
    }

    fn draw(view: &View, event: Option<DetourEvent>, sketch: &mut Sketch) {
        picture::draw_search(view, event, sketch);
    }

    /// The polygon at hand with the one that it comes from, so that a step is seen whole.
    fn focus(view: &View) -> Option<Vec<Point>> {
        let search = view.state::<DetourState>();
        let current = search.current.and_then(|node| search.node(node));
        Some(match view.event()? {
            DetourEvent::Open { polygon, .. }
            | DetourEvent::Improve { polygon, .. }
            | DetourEvent::Pass { polygon, .. }
            | DetourEvent::Barred { polygon }
            | DetourEvent::NoRoom { polygon, .. }
            | DetourEvent::Expand { polygon, .. } => {
                [outline(view, polygon), outline(view, current?.polygon)].concat()
            }
            _ => Vec::new(),
        })
    }

    fn tables(view: &View) -> Vec<Table> {
        const COLUMNS: &[Text] = &[Text::new("node", "노드"), G, H, F];
        let row = |(id, NodeState { g, h, .. }): (NodeId, NodeState)| {
            Row::new(id, [id.0.to_string(), num(g), num(h), num(g + h)])
        };
        vec![Table::new(
            OPEN_LIST,
            COLUMNS,
            view.state::<DetourState>().open().into_iter().map(row),
        )]
    }

    fn ask(view: &View, decision: DetourEvent) -> Option<Question> {
        let DetourEvent::Expand { node: popped, .. } = decision else { return None };
        let open = view.state::<DetourState>().open().into_iter().map(|(id, node)| Candidate {
            outline: vec![node.at],
            g: node.g,
            h: node.h,
            is_popped: id == popped,
        });
        cheapest(open.collect(), 1.0, view.step + 1)
    }
}
