//! A* over centroids.

use navtrace_engine::astar::{AstarEvent, SearchNode};
use navtrace_engine::funnel::CorridorEvent;
use navtrace_engine::geometry::Point;
use navtrace_engine::mesh::Triangle;

use crate::lesson::{Line, Listing};
use crate::nav::Frame;
use crate::nav::settings::{GOAL_BRANCH, SHORTEST};
use crate::scene::{Sketch, ink};
use crate::text::{Text, apart, cost_sum, count, num};

pub(crate) static CODE: Listing = Listing {
    title: Text::new("A* over the triangles", "삼각형 위의 A*"),
    lines: &[
        Line::new("open = { start’s triangle }", &["astar.begin"]),
        Line::new("while t = open.pop_least_f():", &["astar.expand"])
            .note("f = g + weight × h", "f = g + 가중치 × h"),
        Line::new("  if t holds goal: return corridor", &["astar.found"]),
        Line::new("  for n in neighbours(t):", &[]),
        Line::new("    g = g[t] + distance(t, n)", &[])
            .note("centroid to centroid", "중심에서 중심까지"),
        Line::new("    if n is new: open n", &["astar.open"])
            .note("h is the straight line to the goal", "h는 목표까지의 직선 거리"),
        Line::new("    else if g < g[n]: improve n", &["astar.improve"]),
        Line::new("    else: pass n over", &["astar.pass"]),
        Line::new("return unreachable", &["astar.exhausted"]),
    ],
};

/// The label of a way of cost `g` that is passed over for the `best` one.
pub(crate) fn passed_over(g: f64, best: f64) -> String {
    let [cost, least] = apart([g, best]);
    format!("g {cost} {} {least}", if g < best && cost != least { '<' } else { '≥' })
}

pub(super) fn narrate(Frame { lang, facts, .. }: Frame, event: AstarEvent) -> String {
    let sum = |g, h, f| cost_sum(g, facts.weight, h, f);
    let [cost, best] = match event {
        AstarEvent::Improve { g, best, .. } | AstarEvent::Pass { g, best, .. } => apart([g, best]),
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
            "열린 삼각형 가운데 f가 가장 작은 이것을 펼칩니다. 온 거리 g에 남은 어림 h를 더하면 {sum}입니다.",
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
            "이쪽 비용 {cost}[이/가] {best}보다 싸지만 이미 닫힌 이웃이라 넘어갑니다. 가중치가 1보다 클 때 치르는 값입니다.",
        ),
        AstarEvent::Pass { .. } => say!(
            lang,
            "This way to the neighbour costs {cost}, no better than the {best} that it has, so it is passed over.",
            "이쪽으로 가면 비용이 {cost}[으로/로], 알고 있던 {best}보다 나을 것이 없어 넘어갑니다.",
        ),
        AstarEvent::Found { g, expanded, .. } => say!(
            lang,
            "The search stops at the pin’s triangle, at a cost of {g}. Triangles expanded: {n}.",
            "핀이 있는 삼각형에 비용 {g}[으로/로] 닿아 탐색을 멈춥니다. 펼친 삼각형은 {n}개입니다.",
            g = num(g),
            n = count(expanded),
        ),
        AstarEvent::Exhausted { expanded } => say!(
            lang,
            "Nothing is left to open, and the pin was never reached. Triangles expanded: {n}.",
            "삼각형 {n}개를 펼쳤지만 핀에 닿지 못했고, 더 열 것도 없습니다.",
            n = count(expanded),
        ),
    }
}

/// The nodes of the search tree, or only those that end up in the corridor.
pub(in crate::nav) fn shown_nodes(Frame { view, known, .. }: Frame) -> Vec<(Triangle, SearchNode)> {
    let nodes = &known.search.nodes;
    if !GOAL_BRANCH.is_on(view.scenario) {
        return nodes.iter().map(|(&triangle, &node)| (triangle, node)).collect();
    }
    let in_corridor = |event| match event {
        CorridorEvent::Add { triangle, .. } => Some((triangle, *nodes.get(&triangle)?)),
        _ => None,
    };
    view.trace.events.of().filter_map(in_corridor).collect()
}

/// Where the search takes a triangle to be.
fn position(frame: Frame, triangle: Triangle) -> Point {
    match frame.known.search.ends.zip(frame.ends()) {
        Some(([_, last], [_, goal])) if triangle == last => goal,
        Some(([first, _], [start, _])) if triangle == first => start,
        _ => frame.atlas.centroid(triangle),
    }
}

pub(super) fn draw(
    frame @ Frame { atlas, facts, known, view, .. }: Frame,
    event: Option<AstarEvent>,
    sketch: &mut Sketch,
) {
    let (search, nodes) = (&known.search, shown_nodes(frame));
    let at = |triangle| position(frame, triangle);
    let those = |closed| nodes.iter().filter(move |(_, node)| node.closed == closed);
    let corners = |&(triangle, _): &(Triangle, SearchNode)| atlas.corners(triangle);
    sketch.triangles(those(true).map(corners), ink::CLOSED.fade(0.42), None);
    sketch
        .polygons(those(false).take(3000).map(corners))
        .fill(ink::OPEN.fade(0.2))
        .dashed(ink::OPEN, 1.1);
    if nodes.len() < 3000 {
        let links =
            nodes.iter().filter_map(|&(triangle, node)| Some([at(node.parent?), at(triangle)]));
        sketch.lines(links).stroke(ink::CHALK.fade(0.35), 1.0);
    }

    if let Some(current) = search.current {
        sketch.polygon(atlas.corners(current)).tint(ink::FOCUS, 0.35, 2.2);
        sketch
            .polyline(&search.branch(current).map(at).collect::<Vec<_>>())
            .stroke(ink::CHALK, 2.0);
    }
    if view.is_asking {
        return;
    }
    let goal = frame.ends().map_or(Point::UNKNOWN, |[_, goal]| goal);
    let estimate = |sketch: &mut Sketch, triangle, g: f64, h: f64, f: f64, colour| {
        sketch.line(at(triangle), goal).dotted(colour, 1.8);
        sketch.dot(at(triangle), 3.4).fill(colour);
        let times = if facts.weight == 1.0 { String::new() } else { num(facts.weight) + " × " };
        let costs = format!("g {} + {times}h {} → f {}", num(g), num(h), num(f));
        sketch.label(at(triangle), costs, colour).aside();
    };
    match event {
        Some(AstarEvent::Expand { triangle, g, h, f }) => {
            estimate(sketch, triangle, g, h, f, ink::FOCUS)
        }
        Some(AstarEvent::Begin { triangle, h, weight, .. }) => {
            estimate(sketch, triangle, 0.0, h, weight * h, ink::OPEN)
        }
        Some(
            AstarEvent::Open { triangle, parent, g, h, f }
            | AstarEvent::Improve { triangle, parent, g, h, f, .. },
        ) => {
            sketch.polygon(atlas.corners(triangle)).tint(ink::OPEN, 0.35, 2.2);
            sketch.arrow(at(parent), at(triangle)).stroke(ink::OPEN, 2.2);
            estimate(sketch, triangle, g, h, f, ink::OPEN);
        }
        Some(AstarEvent::Pass { triangle, parent, g, best, .. }) => {
            sketch.polygon(atlas.corners(triangle)).dashed(ink::BAD, 2.0);
            sketch
                .polyline(&search.branch(triangle).map(at).collect::<Vec<_>>())
                .stroke(ink::OPEN, 2.0);
            sketch.line(at(parent), at(triangle)).dashed(ink::BAD, 2.0);
            sketch.cross_mark(at(parent).lerp(at(triangle), 0.5), 4.0).stroke(ink::BAD, 2.2);
            sketch.label(at(triangle), passed_over(g, best), ink::BAD).aside();
        }
        _ => {}
    }
    if let Some(defeat) =
        facts.defeat.filter(|defeat| defeat.step == view.step && SHORTEST.is_on(view.scenario))
    {
        sketch.dots([at(defeat.triangle)], 18.0).stroke(ink::OPTIMUM, 2.6);
    }

    // The open triangles' costs come first, as they are what the next choice is made on.
    let legible = sketch.pixels(26.0);
    let view_box = sketch.camera.visible();
    for closed in [false, true] {
        let roomy = those(closed).filter(|entry| {
            let [a, b, c] = corners(entry);
            view_box.holds(a)
                && (b - a).perp_dot(c - a) > legible * legible * if closed { 3.0 } else { 0.4 }
        });
        for &(triangle, node) in roomy.take(80) {
            let colour = if closed { ink::MUTED } else { ink::OPEN };
            sketch.label(atlas.centroid(triangle), num(node.f), colour).centred().minor();
        }
    }
}
