//! The data structures of the stage at hand, as rows that stand for things on the stage.

use std::collections::BTreeMap;

use navtrace_engine::funnel::{PortalId, Side, WaypointId};
use navtrace_engine::mesh::Triangle;
use navtrace_engine::polyanya::NodeId;
use navtrace_engine::sorting::SortByNumber;
use navtrace_engine::trace::Value;

use super::settings::GOAL_BRANCH;
use super::{Frame, stages};
use crate::lesson::{Row, Table};
use crate::run::value_text;
use crate::text::{Text, num, point};

const TRIANGLE: Text = Text::new("triangle", "삼각형");
const NODE: Text = Text::new("node", "노드");
const PORTAL: Text = Text::new("portal", "문");
const G: Text = Text::new("g", "g");
const H: Text = Text::new("h", "h");
const F: Text = Text::new("f", "f");
const OPEN_LIST: Text = Text::new("Open list, cheapest first", "열린 목록 (싼 순서)");
const TREE: Text = Text::new("Search tree", "탐색 트리");

fn name(triangle: Triangle) -> String {
    value_text(&Value::Triangle(triangle))
}

fn triangles(title: Text, list: impl ExactSizeIterator<Item = Triangle>) -> Table {
    Table::new(title, &[TRIANGLE], list.map(|triangle| Row::new(triangle, [name(triangle)])))
}

pub(super) fn tables(frame @ Frame { known, .. }: Frame) -> Vec<Table> {
    let mesh = &known.mesh;
    match known.stage {
        "delaunay" | "walls" | "flood" => {
            const EDGE: &[Text] = &[Text::new("edge", "변")];
            let edges =
                mesh.rim.iter().map(|&edge| Row::new(edge, [value_text(&Value::Edge(edge))]));
            let title = if known.stage == "walls" {
                Text::new("Edges crossed", "가로지른 변")
            } else {
                Text::new("Rim", "테두리")
            };
            vec![
                triangles(Text::new("Cavity", "구멍"), mesh.cavity.iter().copied()),
                Table::new(title, EDGE, edges),
                triangles(Text::new("New triangles", "새 삼각형"), mesh.fresh.iter().copied()),
            ]
        }
        "filter" => {
            vec![triangles(Text::new("Dropped", "버린 삼각형"), mesh.dropped.iter().copied())]
        }
        "astar" => astar(frame),
        "polyanya" => polyanya(frame),
        "corridor" => {
            let corridor =
                triangles(Text::new("Corridor", "삼각형 줄"), known.path.corridor.iter().copied());
            [corridor].into_iter().chain(astar(frame).pop()).collect()
        }
        "portals" | "funnel" | "check" => funnel(frame),
        _ => Vec::new(),
    }
}

fn astar(frame @ Frame { known, .. }: Frame) -> Vec<Table> {
    let search = &known.search;
    let row = |triangle: Triangle| {
        let node = search.nodes[&triangle];
        Row::new(triangle, [name(triangle), num(node.g), num(node.h), num(node.f)])
    };
    let links = stages::astar::shown_nodes(frame)
        .into_iter()
        .map(|(triangle, node)| (triangle, node.parent));
    vec![
        Table::new(
            OPEN_LIST,
            &[TRIANGLE, G, H, F],
            search.open().into_iter().map(|(triangle, _)| row(triangle)),
        ),
        Table::new(
            TREE,
            &[TRIANGLE, G, H, F],
            tree(links).into_iter().map(|(it, depth)| Row { depth, ..row(it) }),
        ),
    ]
}

fn polyanya(Frame { view, facts, known, .. }: Frame) -> Vec<Table> {
    let cones = &facts.cones;
    let mut open: Vec<_> =
        known.cones.open.iter().filter_map(|&node| Some((node, cones.get(node)?))).collect();
    open.sort_by_number(|(_, cone)| cone.f);
    let links: Vec<_> = if GOAL_BRANCH.is_on(view.scenario) {
        let branch = stages::polyanya::goal_branch(view.trace, cones).into_iter();
        let made = branch.filter(|node| node.index() < known.cones.made);
        made.map(|node| (node, cones.get(node).and_then(|cone| cone.parent))).collect()
    } else {
        cones.first(known.cones.made).iter().map(|&(node, cone)| (node, cone.parent)).collect()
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

/// Nodes with their indents, each after its parent. Only a fork indents, or a corridor forty
/// triangles long would march off a phone.
fn tree<T: Copy + Ord>(links: impl Iterator<Item = (T, Option<T>)>) -> Vec<(T, usize)> {
    let mut children: BTreeMap<Option<T>, Vec<T>> = BTreeMap::new();
    links.for_each(|(node, parent)| children.entry(parent).or_default().push(node));
    let mut pending: Vec<_> =
        children.remove(&None).into_iter().flatten().map(|root| (root, 0)).collect();
    let mut rows = Vec::new();
    while let Some((node, depth)) = pending.pop() {
        rows.push((node, depth));
        // The first child carries the line on, and is listed after the side branches.
        let below = children.remove(&Some(node)).into_iter().flatten().enumerate();
        pending.extend(below.map(|(order, child)| (child, depth + usize::from(order > 0))));
    }
    rows
}

fn funnel(Frame { lang, atlas, known, .. }: Frame) -> Vec<Table> {
    const POINT: Text = Text::new("point", "위치");
    const SIDES: &[Text] = &[Text::new("side", "변"), PORTAL, POINT];
    const PATH: &[Text] = &[Text::new("waypoint", "경유점"), POINT];
    const ENDS: &[Text] = &[PORTAL, Text::new("left", "왼쪽"), Text::new("right", "오른쪽")];
    let state = &known.path;
    let sides = Side::ALL.iter().filter_map(|&side| {
        let (tip, portal) = state.sides[side as usize]?;
        Some(Row::new(
            portal,
            [stages::portals::side_name(side, lang).to_owned(), portal.0.to_string(), point(tip)],
        ))
    });
    let path = state
        .path
        .iter()
        .enumerate()
        .map(|(index, &at)| Row::new(WaypointId(index as u32), [index.to_string(), point(at)]));
    let portals = atlas.portals.iter().take(state.portals).enumerate().map(|(index, &given)| {
        let ends = if state.flipped { given.flipped() } else { given };
        Row::new(PortalId(index as u32), [index.to_string(), point(ends.left), point(ends.right)])
    });
    vec![
        Table::new(
            Text::new("The funnel’s sides", "깔때기의 두 변"),
            SIDES,
            sides.collect::<Vec<_>>().into_iter(),
        ),
        Table::new(Text::new("Path so far", "지금까지의 길"), PATH, path),
        Table::new(Text::new("Portals", "문"), ENDS, portals),
    ]
}
