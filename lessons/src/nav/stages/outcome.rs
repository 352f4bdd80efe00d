//! Linking the mesh, and how a query turns out.

use navtrace_engine::geometry::path_length;
use navtrace_engine::mesh::Triangle;
use navtrace_engine::route::{End, RouteEvent, Status};

use super::{check, corridor, delaunay, funnel, portals};
use crate::lesson::{Line, Listing};
use crate::nav::Frame;
use crate::scene::{Sketch, ink, props};
use crate::text::{Lang, Text, count, num, point};

pub(crate) static CODE: Listing = Listing {
    title: Text::new("The whole query", "길 찾기 전체"),
    lines: &[
        Line::new("link triangles that share an edge", &["mesh.link"])
            .note("never by a vertex alone", "꼭짓점만 닿으면 잇지 않는다"),
        Line::new("if an end is off the mesh: fail", &["locate.off_mesh"]),
        Line::new("path = search(start, goal)", &[]),
        Line::new("if there is none: fail", &["locate.gap"])
            .note("the ends are on two islands", "두 끝이 서로 다른 섬에 있다"),
        Line::new("walk(path)", &["end"]),
    ],
};

pub(crate) fn narrate_route(lang: Lang, event: RouteEvent) -> String {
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
        RouteEvent::Gap { from, distance: 0.0, .. } => say!(
            lang,
            "The goal is unreachable: the ends are on two islands, which touch at {at} but share no edge.",
            "목표에 갈 수 없습니다. 두 끝이 서로 다른 섬에 있고, 두 섬은 {at}에서 닿기만 할 뿐 변을 나누지 않습니다.",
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

pub(super) fn narrate_end(Frame { view, lang, facts, .. }: Frame) -> String {
    let outcome = &facts.outcome;
    let (length, centre) =
        (num(path_length(&outcome.path)), num(path_length(&outcome.centre_path)));
    let has_failed = view.trace.events.types().iter().any(|kind| kind.name == "check.keep_first");
    match (outcome.status, facts.circle_tests, &facts.obstacle) {
        (_, Some([scan, walk]), _) => say!(
            lang,
            "Done. For these points the scan tests {scan} circles, and the walk {walk}.",
            "끝났습니다. 이 점들에서 전수 검사는 외접원을 {scan}번, 걷기는 {walk}번 검사합니다.",
            scan = count(scan),
            walk = count(walk),
        ),
        (_, _, Some(obstacle)) => narrate_route(lang, obstacle.clone()),
        (Some(Status::Found), ..) if has_failed => say!(
            lang,
            "The character walks a path of {length} that failed its check. Tap a bend to ask why it is there.",
            "캐릭터가 검사에 떨어진 길이 {length}의 길을 걷습니다. 꺾인 곳을 눌러 이유를 물어보세요.",
        ),
        (Some(Status::Found), ..)
            if outcome.centre_path.is_empty() || outcome.centre_path == outcome.path =>
        {
            say!(
                lang,
                "The path is {length} long. Tap anything to ask why it is there.",
                "길이는 {length}입니다. 아무것이나 눌러 이유를 물어보세요."
            )
        }
        (Some(Status::Found), ..) => say!(
            lang,
            "The path is {length} long, where the centre path was {centre}. Tap a bend to ask why it is there.",
            "중심 길은 {centre}, 곧은 길은 {length}입니다. 꺾인 곳을 눌러 이유를 물어보세요.",
        ),
        _ => say!(lang, "There is no path.", "길이 없습니다."),
    }
}

/// The graph that the search will see.
pub(super) fn draw_links(Frame { atlas, known, .. }: Frame, sketch: &mut Sketch) {
    let placed = known.mesh.triangles.iter().map(|triangle| (triangle, atlas.corners(triangle)));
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

pub(super) fn draw_obstacle(Frame { lang, atlas, facts, .. }: Frame, sketch: &mut Sketch) {
    match &facts.obstacle {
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

pub(super) fn draw(frame @ Frame { facts, known, .. }: Frame, sketch: &mut Sketch) {
    delaunay::number_points(frame, sketch);
    draw_obstacle(frame, sketch);
    corridor::draw_corridor(frame, sketch);
    portals::draw_faintly(frame, sketch, known.path.portals, 1.0);
    let is_straightened = facts.outcome.path != known.path.centre_path;
    corridor::draw_centre_path(sketch, &known.path.centre_path, !is_straightened);
    if is_straightened {
        funnel::draw_path(sketch, &facts.outcome.path);
    }
    check::draw_flaw(frame, sketch);
}
