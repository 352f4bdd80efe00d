//! A* over centroids.

mod picture;

use navtrace_engine::astar::{AstarEvent, SearchNode, SearchState};
use navtrace_engine::funnel::CorridorEvent;
use navtrace_engine::mesh::Triangle;
use navtrace_engine::trace::EventType;

pub(crate) use self::picture::{draw, position};
use crate::lesson::{
    Fact, Known, Line, Listing, Panel, Question, Row, Setting, Stage, Table, View, Working,
};
use crate::scene::Sketch;
use crate::stages::plan::tables::{TRIANGLE, triangle_name};
use crate::stages::search::{
    Candidate, EXPANDED, F, G, GOAL_BRANCH, H, OPEN_LIST, TREE, cheapest, tree, work_out,
};
use crate::text::{Text, apart, cost_sum, count, num};

pub(crate) static WEIGHT: Setting =
    Setting::ranged("weight", Text::new("A* weight", "A* 가중치"), 1.0, [0.0, 10.0, 0.1])
        .on(Panel::Main)
        .comparing(&[0.0, 1.0, 3.0]);

impl Known for SearchState {}

pub(crate) struct Astar;

impl Stage for Astar {
    type Event = AstarEvent;

    const CODE: &[Listing] = &[Listing {
        title: Text::new("A* over the triangles", "삼각형 위의 A*"),
        lines: &[
            Line::new("open = { start’s triangle }", &[AstarEvent::KIND.Begin]),
            Line::new("while t = open.pop_least_f():", &[AstarEvent::KIND.Expand])
                .note("f = g + weight × h", "f = g + 가중치 × h"),
            Line::new("  if t holds goal: return corridor", &[AstarEvent::KIND.Found]),
            Line::new("  for n in neighbours(t):", &[]),
            Line::new("    g = g[t] + distance(t, n)", &[])
                .note("centroid to centroid", "중심에서 중심까지"),
            Line::new("    if n is new: open n", &[AstarEvent::KIND.Open])
                .note("h is the straight line to the goal", "h는 목표까지의 직선 거리"),
            Line::new("    else if g < g[n]: improve n", &[AstarEvent::KIND.Improve]),
            Line::new("    else: pass n over", &[AstarEvent::KIND.Pass]),
            Line::new("return unreachable", &[AstarEvent::KIND.Exhausted]),
        ],
    }];

    const DECISIONS: &[&EventType] = &[AstarEvent::KIND.Expand];

    fn say(view: &View, event: AstarEvent) -> String {
        let lang = view.lang;
        let sum = |g, h, f| cost_sum(g, view.fact::<Weight>().0, h, f);
        let [cost, best] = match event {
            AstarEvent::Improve { g, best, .. } | AstarEvent::Pass { g, best, .. } => {
                apart([g, best])
            }
            _ => Default::default(),
        };
        match event {
            AstarEvent::Begin { h, .. } => say!(
                lang,
                "The search starts in the flag’s triangle. As the crow flies, the pin is {h} away.",
                "깃발이 있는 삼각형에서 탐색을 시작합니다. 핀까지의 직선 거리는 {h}입니다.",
                h = num(h),
            ),
            AstarEvent::Expand { g, h, f, .. } => say!(
                lang,
                "Of the open triangles this has the least f, so it is expanded: g so far plus h to go is {sum}.",
                "열린 삼각형 가운데 f가 가장 작은 이것을 확장합니다. 온 거리 g에 추정값 h를 더하면 {sum}입니다.",
                sum = sum(g, h, f),
            ),
            AstarEvent::Open { g, h, f, .. } => say!(
                lang,
                "This neighbour is new, so it is opened with f\u{a0}=\u{a0}{sum}.",
                "처음 보는 이웃이므로 열린 목록에 넣습니다. f\u{a0}=\u{a0}{sum}입니다.",
                sum = sum(g, h, f),
            ),
            AstarEvent::Improve { .. } if cost == best => say!(
                lang,
                "This way to the neighbour also costs {cost}. It wins by a rounding error, and becomes the parent.",
                "이쪽으로 가도 비용은 {cost}입니다. 반올림 오차만큼 싸서 부모를 바꿉니다.",
            ),
            AstarEvent::Improve { f, .. } => say!(
                lang,
                "This way to the neighbour costs {cost}, less than the {best} that it had. It gets a new parent, and f = {f}.",
                "이쪽으로 가면 비용이 {cost}[으로/로], 알고 있던 {best}보다 쌉니다. 부모를 바꾸고 f는 {f}[이/가] 됩니다.",
                f = num(f),
            ),
            AstarEvent::Pass { g, best: known, .. } if g < known && cost != best => say!(
                lang,
                "This way costs {cost}, less than {best}, but the neighbour is closed. That is the price of a weight over 1.",
                "이쪽 비용 {cost}[이/가] {best}보다 싸지만 이미 닫힌 이웃이라 넘어갑니다. 가중치가 1보다 클 때 치르는 대가입니다.",
            ),
            AstarEvent::Pass { .. } => say!(
                lang,
                "This way to the neighbour costs {cost}, no better than the {best} that it has, so it is passed over.",
                "이쪽으로 가면 비용이 {cost}[으로/로], 알고 있던 {best}보다 나을 것이 없어 넘어갑니다.",
            ),
            AstarEvent::Found { g, expanded, .. } => say!(
                lang,
                "The search stops at the pin’s triangle, at a cost of {g}. Triangles expanded: {n}.",
                "핀이 있는 삼각형에 비용 {g}[으로/로] 닿아 탐색을 멈춥니다. 확장한 삼각형은 {n}개입니다.",
                g = num(g),
                n = count(expanded),
            ),
            AstarEvent::Exhausted { expanded } => say!(
                lang,
                "Nothing is left to open, and the pin was never reached. Triangles expanded: {n}.",
                "삼각형 {n}개를 확장했지만 핀에 닿지 못했고, 더 열 것도 없습니다.",
                n = count(expanded),
            ),
        }
    }

    fn work(view: &View, event: AstarEvent) -> Option<Working> {
        let estimate = Text::new("the straight line to the pin", "핀까지의 직선 거리");
        Some(work_out(costs_in(&event)?, view.fact::<Weight>().0, estimate, view.lang))
    }

    fn draw(view: &View, event: Option<AstarEvent>, sketch: &mut Sketch) {
        picture::draw(view, event, sketch);
    }

    fn tables(view: &View) -> Vec<Table> {
        let search = view.state::<SearchState>();
        let open = search.open().into_iter().map(|(triangle, node)| row(triangle, node));
        vec![Table::new(OPEN_LIST, COLUMNS, open), search_tree(view)]
    }

    fn totals(view: &View) -> Vec<(Text, String)> {
        let Some(AstarEvent::Found { expanded, .. }) = view.last(AstarEvent::KIND.Found) else {
            return Vec::new();
        };
        vec![(EXPANDED, count(expanded))]
    }

    fn ask(view: &View, decision: AstarEvent) -> Option<Question> {
        let search = view.state::<SearchState>();
        next_triangle(view, search, decision)
    }
}

/// The g, h and f that an event gives a node.
pub(crate) fn costs_in(event: &AstarEvent) -> Option<[f64; 3]> {
    match *event {
        AstarEvent::Expand { g, h, f, .. }
        | AstarEvent::Open { g, h, f, .. }
        | AstarEvent::Improve { g, h, f, .. } => Some([g, h, f]),
        _ => None,
    }
}

/// How much h counts.
struct Weight(f64);

impl Fact for Weight {
    fn gather(view: &View) -> Self {
        match view.last(AstarEvent::KIND.Begin) {
            Some(AstarEvent::Begin { weight, .. }) => Self(weight),
            _ => Self(WEIGHT.number(&view.trace.scenario)),
        }
    }
}

const COLUMNS: &[Text] = &[TRIANGLE, G, H, F];

fn row(triangle: Triangle, node: SearchNode) -> Row {
    Row::new(triangle, [triangle_name(triangle), num(node.g), num(node.h), num(node.f)])
}

pub(crate) fn search_tree(view: &View) -> Table {
    let search = view.state::<SearchState>();
    let links = shown_nodes(view).into_iter().map(|(triangle, node)| (triangle, node.parent));
    let rows =
        tree(links).into_iter().map(|(it, depth)| Row { depth, ..row(it, search.nodes[&it]) });
    Table::new(TREE, COLUMNS, rows)
}

/// The nodes of the search tree, or only those that end up in the corridor.
fn shown_nodes(view: &View) -> Vec<(Triangle, SearchNode)> {
    let search = view.state::<SearchState>();
    let nodes = &search.nodes;
    if !GOAL_BRANCH.is_on(view.scenario) {
        return nodes.iter().map(|(&triangle, &node)| (triangle, node)).collect();
    }
    let in_corridor = |event| match event {
        CorridorEvent::Add { triangle, .. } => Some((triangle, *nodes.get(&triangle)?)),
        _ => None,
    };
    view.trace.events.of().filter_map(in_corridor).collect()
}

/// Asks which of the triangles that are open in `search` is popped next.
pub(crate) fn next_triangle(
    view: &View,
    search: &SearchState,
    decision: AstarEvent,
) -> Option<Question> {
    let AstarEvent::Expand { triangle: popped, .. } = decision else { return None };
    let open = search.open().into_iter().map(|(triangle, node)| Candidate {
        outline: view.outline(triangle.into()),
        g: node.g,
        h: node.h,
        is_popped: triangle == popped,
    });
    cheapest(open.collect(), search.weight, view.step + 1)
}
