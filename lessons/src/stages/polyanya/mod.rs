//! Polyanya: roots, intervals and cones.

mod picture;
mod things;

use navtrace_engine::atlas::Atlas;
use navtrace_engine::geometry::Point;
use navtrace_engine::mesh::VertexId;
use navtrace_engine::polyanya::{
    Cone, ConeState, Cones, NodeId, Obstruction, PolyanyaEvent, Sight,
};
use navtrace_engine::sorting::SortByNumber;
use navtrace_engine::trace::{EventType, Trace, World};

pub(crate) use self::things::{Intervals, Turns};
use crate::lesson::{Fact, Known, Line, Listing, Question, Row, Stage, Table, View, Working};
use crate::scene::Sketch;
use crate::stages::search::{
    Candidate, EXPANDED, F, G, GOAL_BRANCH, H, OPEN_LIST, TREE, cheapest, tree, work_out,
};
use crate::text::{Text, apart, cost_sum, count, num};

impl Known for ConeState {}

impl Fact for Cones {
    fn gather(view: &View) -> Self {
        Self::new(&view.trace.events)
    }
}

pub(crate) struct Polyanya;

impl Stage for Polyanya {
    type Event = PolyanyaEvent;

    const CODE: &[Listing] = &[Listing {
        title: Text::new("Polyanya: A* over cones", "Polyanya: 시야 부채꼴 위의 A*"),
        lines: &[
            Line::new(
                "open = edges seen from start",
                &[
                    PolyanyaEvent::KIND.Begin,
                    PolyanyaEvent::KIND.Unreachable,
                    PolyanyaEvent::KIND.OffMesh,
                ],
            )
            .note("a node is a root and an interval", "노드는 루트와 구간의 쌍"),
            Line::new("while node = open.pop_least_f():", &[PolyanyaEvent::KIND.Expand]),
            Line::new("  if its root was bettered: continue", &[PolyanyaEvent::KIND.Stale]),
            Line::new("  cast its cone over next triangle:", &[]),
            Line::new("    if it sees goal: best = path", &[PolyanyaEvent::KIND.Goal]),
            Line::new("    at a corner: root = corner", &[PolyanyaEvent::KIND.Turn])
                .note("paths bend only at corners", "길은 모서리에서만 꺾인다"),
            Line::new("      unless reached more cheaply", &[PolyanyaEvent::KIND.PruneRoot]),
            Line::new("    drop walls and dead ends", &[PolyanyaEvent::KIND.Prune]),
            Line::new("    open the other intervals", &[PolyanyaEvent::KIND.Push])
                .note("h goes through the interval", "h는 구간을 지나는 거리"),
            Line::new("return best", &[PolyanyaEvent::KIND.Found])
                .note("once no f is less", "더 작은 f가 없을 때"),
        ],
    }];

    const DECISIONS: &[&EventType] = &[PolyanyaEvent::KIND.Expand];

    fn say(view: &View, event: PolyanyaEvent) -> String {
        let lang = view.lang;
        match event {
            PolyanyaEvent::Begin { from, to } => say!(
                lang,
                "The start is the first root. No path can beat the straight line, {d}.",
                "시작점이 첫 루트입니다. 어떤 길도 직선 거리 {d}보다 짧을 수는 없습니다.",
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
                    "이 부채꼴은 루트까지 {g}[으로/로] 왔는데, 그사이 {best}짜리 길을 찾았으므로 버립니다.",
                )
            }
            PolyanyaEvent::Turn { g, .. } => say!(
                lang,
                "The cone grazes this corner, {g} from the start. What it hides is reached by turning here, so it becomes a root.",
                "시작점에서 {g} 거리인 이 모서리에 시야가 걸립니다. 가려진 곳은 여기서 꺾어야 가므로 새 루트가 됩니다.",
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
                        "루트에서 이 구간이 곧장 보입니다. 열린 목록에 넣습니다. f\u{a0}=\u{a0}{sum}입니다.",
                    ),
                    Sight::Turning => say!(
                        lang,
                        "This interval is seen only from the new root. It is opened with f\u{a0}=\u{a0}{sum}.",
                        "이 구간은 새 루트에서만 보입니다. 열린 목록에 넣습니다. f\u{a0}=\u{a0}{sum}입니다.",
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
                    "루트에서 목표가 보입니다. 이 길의 길이는 {n}입니다.",
                    n = num(length)
                )
            }
            PolyanyaEvent::Found { length, expanded, .. } => say!(
                lang,
                "No open cone could beat {n}, so that is the true shortest path. Cones expanded: {e}.",
                "{n}보다 나을 수 있는 부채꼴이 남지 않았으므로 이것이 진짜 최단 경로입니다. 확장한 부채꼴은 {e}개입니다.",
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

    fn work(view: &View, event: PolyanyaEvent) -> Option<Working> {
        let PolyanyaEvent::Push { g, h, f, .. } = event else { return None };
        let estimate = Text::new(
            "from the root, through the interval, to the pin",
            "루트에서 구간을 지나 핀까지",
        );
        Some(work_out([g, h, f], 1.0, estimate, view.lang))
    }

    fn draw(view: &View, event: Option<PolyanyaEvent>, sketch: &mut Sketch) {
        picture::draw(view, event, sketch);
    }

    fn tables(view: &View) -> Vec<Table> {
        let cones = view.fact::<Cones>();
        const NODE: Text = Text::new("node", "노드");
        let state = view.state::<ConeState>();
        let mut open: Vec<_> =
            state.open.iter().filter_map(|&node| Some((node, cones.get(node)?))).collect();
        open.sort_by_number(|(_, cone)| cone.f);
        let links: Vec<_> = if GOAL_BRANCH.is_on(view.scenario) {
            let branch = goal_branch(view.trace, cones).into_iter();
            let made = branch.filter(|node| node.index() < state.made);
            made.map(|node| (node, cones.get(node).and_then(|cone| cone.parent))).collect()
        } else {
            cones.first(state.made).iter().map(|&(node, cone)| (node, cone.parent)).collect()
        };
        let row = |node: NodeId| {
            let [g, f] = cones.get(node).map_or([f64::NAN; 2], |cone| [cone.g, cone.f]);
            Row::new(node, [node.0.to_string(), num(g), num(f - g), num(f)])
        };
        vec![
            Table::new(OPEN_LIST, &[NODE, G, H, F], open.into_iter().map(|(node, _)| row(node))),
            Table::new(
                TREE,
                &[NODE, G, H, F],
                tree(links.into_iter()).into_iter().map(|(it, depth)| Row { depth, ..row(it) }),
            ),
        ]
    }

    fn totals(view: &View) -> Vec<(Text, String)> {
        let Some(PolyanyaEvent::Found { expanded, .. }) = view.last(PolyanyaEvent::KIND.Found)
        else {
            return Vec::new();
        };
        vec![(EXPANDED, count(expanded))]
    }

    fn ask(view: &View, decision: PolyanyaEvent) -> Option<Question> {
        let cones = view.fact::<Cones>();
        let PolyanyaEvent::Expand { node: popped, .. } = decision else { return None };
        let open = view.state::<ConeState>().open.iter().filter_map(|&node| {
            let cone = cones.get(node)?;
            let (outline, is_popped) = (cone.interval.into(), node == popped);
            Some(Candidate { outline, g: cone.g, h: cone.f - cone.g, is_popped })
        });
        cheapest(open.collect(), 1.0, view.step + 1)
    }
}

fn root_point(atlas: &Atlas, world: &World, root: Option<VertexId>) -> Point {
    root.map_or(world.start.map_or(Point::UNKNOWN, |start| start.point), |vertex| {
        atlas.point(vertex)
    })
}

/// A cone's root, and the ends of its interval.
fn corners(atlas: &Atlas, world: &World, cone: Cone) -> [Point; 3] {
    [root_point(atlas, world, cone.root), cone.interval[1], cone.interval[0]]
}

/// The node that saw the goal last, and its ancestors.
fn goal_branch(trace: &Trace, cones: &Cones) -> Vec<NodeId> {
    let last = trace.events.of().rev().find_map(|event| match event {
        PolyanyaEvent::Goal { node, .. } => Some(node),
        _ => None,
    });
    last.flatten().into_iter().flat_map(|node| cones.branch(node)).collect()
}
