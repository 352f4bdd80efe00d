//! Polyanya: roots, intervals and cones.

use navtrace_engine::atlas::Atlas;
use navtrace_engine::geometry::Point;
use navtrace_engine::mesh::VertexId;
use navtrace_engine::polyanya::{Cone, Cones, NodeId, Obstruction, PolyanyaEvent, Sight};
use navtrace_engine::trace::{Trace, World};

use super::funnel::draw_path;
use crate::lesson::{Line, Listing};
use crate::nav::Frame;
use crate::nav::settings::GOAL_BRANCH;
use crate::scene::{Colour, Sketch, ink};
use crate::text::{Text, apart, cost_sum, count, num};

/// Older cones than these are left out of the picture, which they would only fog.
const MOST_CONES: usize = 1500;

pub(crate) static CODE: Listing = Listing {
    title: Text::new("Polyanya: A* over cones", "Polyanya: 시야 부채꼴 위의 A*"),
    lines: &[
        Line::new(
            "open = edges seen from start",
            &["polyanya.begin", "polyanya.unreachable", "polyanya.off_mesh"],
        )
        .note("a node is a root and an interval", "노드는 뿌리와 구간의 쌍"),
        Line::new("while node = open.pop_least_f():", &["polyanya.expand"]),
        Line::new("  if its root was bettered: continue", &["polyanya.stale"]),
        Line::new("  cast its cone over next triangle:", &[]),
        Line::new("    if it sees goal: best = path", &["polyanya.goal"]),
        Line::new("    at a corner: root = corner", &["polyanya.turn"])
            .note("paths bend only at corners", "길은 모서리에서만 꺾인다"),
        Line::new("      unless reached more cheaply", &["polyanya.prune_root"]),
        Line::new("    drop walls and dead ends", &["polyanya.prune"]),
        Line::new("    open the other intervals", &["polyanya.push"])
            .note("h goes through the interval", "h는 구간을 지나는 거리"),
        Line::new("return best", &["polyanya.found"])
            .note("once no f is less", "더 작은 f가 없을 때"),
    ],
};

pub(super) fn narrate(Frame { lang, .. }: Frame, event: PolyanyaEvent) -> String {
    match event {
        PolyanyaEvent::Begin { from, to } => say!(
            lang,
            "The start is the first root. No path can beat the straight line, {d}.",
            "시작점이 첫 뿌리입니다. 어떤 길도 직선 거리 {d}보다 짧을 수는 없습니다.",
            d = num(from.distance(to)),
        ),
        PolyanyaEvent::Expand { f, .. } => say!(
            lang,
            "This cone has the least f: a path through its interval could be as short as {f}. It is cast across the next triangle.",
            "f가 가장 작은 부채꼴입니다. 이 구간을 지나는 길은 짧아야 {f}입니다. 다음 삼각형 너머로 비춥니다.",
            f = num(f),
        ),
        PolyanyaEvent::Stale { g, best, .. } => {
            let [g, best] = apart([g, best]);
            say!(
                lang,
                "This cone reached its root in {g}, but a way of {best} has since been found, so it is dropped.",
                "이 부채꼴은 뿌리까지 {g}[으로/로] 왔는데, 그사이 {best}짜리 길을 찾았으므로 버립니다.",
            )
        }
        PolyanyaEvent::Turn { g, .. } => say!(
            lang,
            "The cone grazes this corner, {g} from the start. What it hides is reached by turning here, so it becomes a root.",
            "시작점에서 {g} 거리인 이 모서리에 시야가 걸립니다. 가려진 곳은 여기서 꺾어야 가므로 새 뿌리가 됩니다.",
            g = num(g),
        ),
        PolyanyaEvent::PruneRoot { g, best, .. } => say!(
            lang,
            "This way to the corner is {g} long, and one of {best} is known, so there is no need to turn here again.",
            "이 모서리까지 {g}인데 {best}짜리 길을 이미 알고 있으므로, 다시 꺾어 볼 필요가 없습니다.",
            g = num(g),
            best = num(best),
        ),
        PolyanyaEvent::Push { sight, g, h, f, .. } => {
            let sum = cost_sum(g, 1.0, h, f);
            match sight {
                Sight::Observable => say!(
                    lang,
                    "The root sees this interval directly. It is opened with f\u{a0}=\u{a0}{sum}.",
                    "뿌리에서 이 구간이 곧장 보입니다. 열린 목록에 넣습니다. f\u{a0}=\u{a0}{sum}입니다.",
                ),
                Sight::Turning => say!(
                    lang,
                    "This interval is seen only from the new root. It is opened with f\u{a0}=\u{a0}{sum}.",
                    "이 구간은 새 뿌리에서만 보입니다. 열린 목록에 넣습니다. f\u{a0}=\u{a0}{sum}입니다.",
                ),
            }
        }
        PolyanyaEvent::Prune { why: Obstruction::Wall, .. } => {
            say!(
                lang,
                "This part of the cone falls on a wall, and ends there.",
                "부채꼴의 이 부분은 벽에 막혀 여기서 끝납니다."
            )
        }
        PolyanyaEvent::Prune { .. } => say!(
            lang,
            "Beyond this edge is a dead end without the goal in it, so it is not worth a node.",
            "이 변 너머는 목표가 없는 막다른 곳이므로 노드를 만들지 않습니다.",
        ),
        PolyanyaEvent::Goal { length, .. } => {
            say!(
                lang,
                "The root sees the goal, which gives a path of {n}.",
                "뿌리에서 목표가 보입니다. 길이 {n}의 길이 나옵니다.",
                n = num(length)
            )
        }
        PolyanyaEvent::Found { length, expanded, .. } => say!(
            lang,
            "No open cone could beat {n}, so that is the true shortest path. Cones expanded: {e}.",
            "{n}보다 나을 수 있는 부채꼴이 남지 않았으므로 이것이 진짜 최단 경로입니다. 펼친 부채꼴은 {e}개입니다.",
            n = num(length),
            e = count(expanded),
        ),
        PolyanyaEvent::Unreachable {} => {
            say!(
                lang,
                "The ends are on different pieces, so there is nothing to search.",
                "두 끝이 서로 다른 조각에 있어서 탐색할 것이 없습니다."
            )
        }
        PolyanyaEvent::OffMesh { .. } => say!(
            lang,
            "An end is not on the floor, so there is nothing to search.",
            "한쪽 끝이 바닥 위에 없어서 탐색할 것이 없습니다."
        ),
    }
}

fn root_point(atlas: &Atlas, world: &World, root: Option<VertexId>) -> Point {
    root.map_or(world.start.map_or(Point::UNKNOWN, |start| start.point), |vertex| {
        atlas.point(vertex)
    })
}

/// A cone's root, and the ends of its interval.
pub(in crate::nav) fn corners(atlas: &Atlas, world: &World, cone: Cone) -> [Point; 3] {
    [root_point(atlas, world, cone.root), cone.interval[1], cone.interval[0]]
}

/// The node that saw the goal last, and its ancestors.
pub(in crate::nav) fn goal_branch(trace: &Trace, cones: &Cones) -> Vec<NodeId> {
    let last = trace.events.of().rev().find_map(|event| match event {
        PolyanyaEvent::Goal { node, .. } => Some(node),
        _ => None,
    });
    last.flatten().into_iter().flat_map(|node| cones.branch(node)).collect()
}

/// The roots from a node's own back to the start.
fn way_back(
    Frame { view, atlas, facts, .. }: Frame,
    node: Option<NodeId>,
) -> impl Iterator<Item = Point> {
    let roots = node
        .into_iter()
        .flat_map(|node| facts.cones.branch(node))
        .filter_map(|node| facts.cones.get(node));
    roots.map(|cone| cone.root).chain([None]).map(|root| root_point(atlas, &view.trace.world, root))
}

fn draw_cone(
    frame @ Frame { view, atlas, facts, .. }: Frame,
    sketch: &mut Sketch,
    node: NodeId,
    colour: Colour,
    label: bool,
) {
    let Some(cone) = facts.cones.get(node) else { return };
    let outline @ [root, right, left] = corners(atlas, &view.trace.world, cone);
    sketch.polygon(outline).tint(colour.fade(0.8), 0.3, 1.0);
    sketch.line(left, right).stroke(colour, 3.6);
    sketch.polyline(&way_back(frame, Some(node)).collect::<Vec<_>>()).stroke(ink::CHALK, 2.0);
    sketch.dot(root, 4.6).fill(colour).stroke(ink::SHADOW, 1.5);
    if label && !view.is_live {
        sketch.label(left.lerp(right, 0.5), format!("f {}", num(cone.f)), colour);
        sketch
            .label(root, say!(view.lang, "root, g {g}", "뿌리, g {g}", g = num(cone.g)), ink::CHALK)
            .minor();
    }
}

pub(super) fn draw(
    frame @ Frame { view, atlas, facts, known, .. }: Frame,
    event: Option<PolyanyaEvent>,
    sketch: &mut Sketch,
) {
    let (state, world) = (&known.cones, &view.trace.world);
    let made = facts.cones.first(state.made);
    let branch = GOAL_BRANCH.is_on(view.scenario).then(|| goal_branch(view.trace, &facts.cones));
    let shown: Vec<_> = match &branch {
        Some(branch) => made
            .iter()
            .filter(|(node, _)| branch.binary_search_by(|other| node.cmp(other)).is_ok())
            .collect(),
        None => made.iter().rev().take(MOST_CONES).collect(),
    };
    // One figure for all, so that overlapping cones do not pile up into a glare.
    sketch
        .polygons(shown.iter().map(|(_, cone)| corners(atlas, world, *cone)))
        .fill(ink::CLOSED.fade(0.35));
    let rays = shown
        .iter()
        .flat_map(|(_, cone)| cone.interval.map(|end| [root_point(atlas, world, cone.root), end]));
    sketch.lines(rays).stroke(ink::CHALK.fade(0.13), 0.8);
    let open = shown.iter().filter(|(node, _)| state.open.contains(node));
    sketch.lines(open.map(|(_, cone)| cone.interval)).stroke(ink::OPEN, 2.2);
    sketch
        .dots(shown.iter().filter_map(|(_, cone)| Some(atlas.point(cone.root?))), 2.6)
        .fill(ink::CHALK);

    let is_push = matches!(event, Some(PolyanyaEvent::Push { .. }));
    if let Some(node) = state.current {
        draw_cone(frame, sketch, node, ink::FOCUS, !is_push);
    }
    if let Some((node, root)) = state.best {
        let last_legs =
            [world.goal.map_or(Point::UNKNOWN, |goal| goal.point), root_point(atlas, world, root)];
        let mut path: Vec<_> = last_legs.into_iter().chain(way_back(frame, node)).collect();
        path.dedup();
        draw_path(sketch, &path);
    }
    match event {
        Some(PolyanyaEvent::Push { node, .. }) => draw_cone(frame, sketch, node, ink::OPEN, true),
        Some(PolyanyaEvent::Expand { triangle, .. }) => {
            _ = sketch.polygon(atlas.corners(triangle)).dashed(ink::FOCUS, 1.4)
        }
        Some(PolyanyaEvent::Turn { vertex, .. }) => {
            _ = sketch.dots([atlas.point(vertex)], 10.0).tint(ink::OPEN, 0.3, 2.4)
        }
        Some(PolyanyaEvent::PruneRoot { vertex, .. }) => {
            _ = sketch.cross_mark(atlas.point(vertex), 6.0).stroke(ink::BAD, 2.6)
        }
        Some(PolyanyaEvent::Prune { edge, .. }) => {
            let [from, to] = atlas.ends(edge);
            sketch.line(from, to).stroke(ink::BAD, 3.0);
            sketch.cross_mark(from.lerp(to, 0.5), 5.0).stroke(ink::CHALK, 2.2);
        }
        _ => {}
    }
}
