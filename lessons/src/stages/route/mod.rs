//! A whole query on a navmesh: linking the mesh, finding the ends on it, and how it turns out.

mod arrival;
mod game_path;
mod optimum;
mod show;

use navtrace_engine::atlas::Atlas;
use navtrace_engine::geometry::Point;
use navtrace_engine::mesh::Triangle;
use navtrace_engine::pipeline::NavmeshEnd;
use navtrace_engine::recipe::MeshState;
use navtrace_engine::route::{End, PathEnd, RouteEvent};

pub(crate) use self::arrival::{Arrival, Walker};
pub(crate) use self::game_path::{GamePath, pasted};
pub(crate) use self::optimum::Optimum;
pub(crate) use self::show::{Journey, REST, WALK};
use crate::lesson::{Line, Listing, Stage, View};
use crate::scene::{Sketch, ink, props};
use crate::stages::plan::{has_costs_or_links, turn_of};
use crate::text::{Text, count, num, point};

pub(crate) struct Route;

impl Stage for Route {
    type Event = RouteEvent;

    const CODE: &[Listing] = &[Listing {
        title: Text::new("The whole query", "길 찾기 전체"),
        lines: &[
            Line::new("link triangles that share an edge", &[RouteEvent::KIND.Link])
                .note("never by a vertex alone", "정점만 닿으면 잇지 않는다"),
            Line::new("if an end is off the mesh: fail", &[RouteEvent::KIND.OffMesh]),
            Line::new("path = search(start, goal)", &[]),
            Line::new("if there is none: fail", &[RouteEvent::KIND.Gap])
                .note("the ends are on two islands", "두 끝이 서로 다른 섬에 있다"),
            Line::new("walk(path)", &[NavmeshEnd::KIND.End, PathEnd::KIND.End]),
        ],
    }];

    fn say(view: &View, event: RouteEvent) -> String {
        let lang = view.lang;
        match event {
            RouteEvent::Link { triangles, links, pieces } => say!(
                lang,
                "Triangles that share an edge become neighbours. The navmesh has {t} triangles and {l} links. Pieces: {p}.",
                "변을 맞댄 삼각형끼리 이웃이 됩니다. 이 내비 메시는 삼각형 {t}개, 연결 {l}개, 조각 {p}개입니다.",
                t = count(triangles),
                l = count(links),
                p = count(pieces),
            ),
            RouteEvent::OffMesh { which, point: at, nearest } => say!(
                lang,
                "The {end} is off the mesh. The nearest floor is {d} away, at {near}.",
                "{end}[이/가] 메시 밖에 있습니다. 가장 가까운 바닥은 {d} 떨어진 {near}입니다.",
                end = if which == End::From {
                    lang.pick("start", "시작점")
                } else {
                    lang.pick("goal", "목표")
                },
                d = num(at.distance(nearest)),
                near = point(nearest),
            ),
            RouteEvent::Gap { from, distance, .. } if has_costs_or_links(view) => say!(
                lang,
                "No way leads there on foot: a gap of {d} at {at} parts the two. This search takes no off-mesh links, so your game may still get there.",
                "걸어서 갈 길은 없습니다. {at}에 {d}의 틈이 있습니다. 이 탐색은 오프메시 링크를 타지 않으므로 게임에서는 갈 수 있을지도 모릅니다.",
                d = num(distance),
                at = point(from),
            ),
            RouteEvent::Gap { from, distance: 0.0, .. } => say!(
                lang,
                "The goal is unreachable: the ends are on two islands, which touch at {at} but share no edge.",
                "목표에 갈 수 없습니다. 두 끝이 서로 다른 섬에 있고, 두 섬은 {at}에서 닿기만 할 뿐 변을 공유하지 않습니다.",
                at = point(from),
            ),
            RouteEvent::Gap { from, distance, .. } => say!(
                lang,
                "The goal is unreachable: the ends are on two islands. The narrowest gap between them is {d}, at {at}.",
                "목표에 갈 수 없습니다. 두 끝이 서로 다른 섬에 있고, 가장 좁은 틈은 {at}의 {d}입니다.",
                d = num(distance),
                at = point(from),
            ),
        }
    }

    fn draw(view: &View, event: Option<RouteEvent>, sketch: &mut Sketch) {
        match event {
            Some(RouteEvent::Link { .. }) => draw_links(view, sketch),
            _ => draw_obstacle(view, sketch),
        }
    }

    fn focus(view: &View) -> Option<Vec<Point>> {
        (!view.record()?.is(RouteEvent::KIND.Link)).then(|| turn_of(view))
    }

    fn totals(view: &View) -> Vec<(Text, String)> {
        let Some(RouteEvent::Link { triangles, pieces, .. }) = view.last(RouteEvent::KIND.Link)
        else {
            return Vec::new();
        };
        vec![
            (Text::new("Floor triangles", "바닥 삼각형"), count(triangles)),
            (Text::new("Pieces", "조각"), count(pieces)),
        ]
    }
}

/// Why there is no path.
fn obstacle(view: &View) -> Option<RouteEvent> {
    view.last(RouteEvent::KIND.Gap).or_else(|| view.last(RouteEvent::KIND.OffMesh))
}

/// The graph that the search will see.
fn draw_links(view: &View, sketch: &mut Sketch) {
    let atlas = view.fact::<Atlas>();
    let mesh = view.state::<MeshState>();
    let placed = mesh.triangles.iter().map(|triangle| (triangle, atlas.corners(triangle)));
    let Some(few) = sketch.few(placed).filter(|few| few.len() < 3000) else { return };
    let sides = few
        .iter()
        .flat_map(|&(triangle, _)| triangle.edges().map(|edge| (edge.undirected(), triangle)));
    let mut sides: Vec<_> = sides.collect();
    sides.sort_unstable();
    let shared = sides.array_windows().filter(|[a, b]| a.0 == b.0);
    sketch
        .lines(shared.map(|[a, b]| [atlas.centroid(a.1), atlas.centroid(b.1)]))
        .stroke(ink::LEFT.fade(0.8), 1.2);
    sketch.dots(few.iter().map(|&(triangle, _)| atlas.centroid(triangle)), 1.8).fill(ink::CHALK);
}

fn draw_obstacle(view: &View, sketch: &mut Sketch) {
    let lang = view.lang;
    let atlas = view.fact::<Atlas>();
    match &obstacle(view) {
        Some(RouteEvent::OffMesh { point, nearest, .. }) => {
            sketch.arrow(*point, *nearest).stroke(ink::FOCUS, 2.0);
            sketch.dot(*nearest, 4.0).fill(ink::FOCUS);
            sketch.label(*nearest, lang.pick("nearest floor", "가장 가까운 바닥"), ink::FOCUS);
        }
        Some(RouteEvent::Gap { from, to, distance, start_piece, goal_piece }) => {
            let corners = |&triangle: &Triangle| atlas.corners(triangle);
            sketch.triangles(start_piece.iter().map(corners), ink::START.fade(0.3), None);
            sketch.triangles(goal_piece.iter().map(corners), ink::GOAL.fade(0.3), None);
            sketch.glowing(&[*from, *to], ink::FOCUS, 2.4);
            props::alarm_ring(sketch, from.lerp(*to, 0.5));
            sketch.label(
                from.lerp(*to, 0.5),
                say!(lang, "gap {d}", "틈 {d}", d = num(*distance)),
                ink::FOCUS,
            );
        }
        _ => {}
    }
}
