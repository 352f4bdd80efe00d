//! Bowyer–Watson.

use navtrace_engine::delaunay::{DelaunayEvent, HalfPlane, Method, half_plane};
use navtrace_engine::geometry::{Circle, Point};
use navtrace_engine::mesh::Triangle;

use crate::lesson::{Line, Listing};
use crate::nav::Frame;
use crate::scene::{Colour, Sketch, ink};
use crate::text::{Lang, Text, apart, count, num, point};

/// A set this small is one to follow by hand, so its points carry their numbers.
const MOST_NUMBERED: usize = 24;

pub(crate) static CODE: Listing = Listing {
    title: Text::new("Delaunay triangulation (Bowyer–Watson)", "들로네 삼각분할 (보이어–왓슨)"),
    lines: &[
        Line::new("mesh = { super-triangle }", &["delaunay.begin"])
            .note("it holds every point", "모든 점을 품는다"),
        Line::new("for p in points:", &["delaunay.insert", "delaunay.give_up"]),
        Line::new("  if p is a repeat: continue", &["delaunay.repeat", "delaunay.unusable"]),
        Line::new(
            "  for t in candidates(mesh, p):",
            &["delaunay.walk", "delaunay.good", "delaunay.on_circle", "delaunay.collinear"],
        )
        .note("all, or only those near p", "전부, 또는 p 근처만"),
        Line::new("    if p in circumcircle(t): bad += t", &["delaunay.bad"]),
        Line::new("  mesh −= bad", &["delaunay.remove_bad"])
            .note("this opens the cavity", "구멍이 뚫린다"),
        Line::new("  rim = edges of just one bad t", &["delaunay.rim"]),
        Line::new("  for e in rim: mesh += (e, p)", &["delaunay.add"])
            .note("a fan around p", "p를 중심으로 부채꼴"),
        Line::new("for t touching the super-triangle:", &["delaunay.remove_super"]),
        Line::new("  mesh −= t", &["delaunay.remove_outer"]),
        Line::new("return mesh", &["delaunay.done", "delaunay.result"]),
    ],
};

pub(super) fn narrate(Frame { lang, .. }: Frame, event: DelaunayEvent) -> String {
    match event {
        DelaunayEvent::Begin { count: points, at_infinity: false, .. } => say!(
            lang,
            "One super-triangle goes around all {n} points, and only just holds them.",
            "점 {n}개를 겨우 품는 큰 삼각형 하나로 시작합니다.",
            n = count(points),
        ),
        DelaunayEvent::Begin { count: points, method: Method::Scan, .. } => say!(
            lang,
            "Start with one super-triangle around all {n} points. Its corners are infinitely far away, so it cannot spoil the hull.",
            "점 {n}개를 모두 품는 큰 삼각형 하나로 시작합니다. 꼭짓점이 무한히 멀리 있어서 가장자리를 망치지 않습니다.",
            n = count(points),
        ),
        DelaunayEvent::Begin { count: points, .. } => say!(
            lang,
            "Start with one endless super-triangle. The {n} points are sorted so that each is near the last.",
            "끝없이 큰 삼각형 하나로 시작합니다. 점 {n}개는 가까운 것끼리 이어지도록 정렬해 둡니다.",
            n = count(points),
        ),
        DelaunayEvent::Insert { vertex, point: at } => say!(
            lang,
            "Insert point {n}, at {at}. Whose circumcircle is it in?",
            "점 {n}[을/를] {at}에 넣습니다. 어느 삼각형의 외접원 안에 들까요?",
            n = vertex.0,
            at = point(at),
        ),
        DelaunayEvent::Unusable { vertex } => {
            say!(
                lang,
                "Point {n} has no usable coordinates, so it is left out.",
                "점 {n}[은/는] 좌표를 쓸 수 없어서 건너뜁니다.",
                n = vertex.0
            )
        }
        DelaunayEvent::Walk { .. } => say!(
            lang,
            "The new point is beyond this edge, so the walk steps across it.",
            "새 점이 이 변 너머에 있으므로 변을 건너 걸어갑니다.",
        ),
        DelaunayEvent::Repeat { vertex, twin } => say!(
            lang,
            "Point {n} is in the same place as point {twin}. It would only make triangles with no area, so it is left out.",
            "점 {n}[은/는] 점 {twin}[과/와] 같은 자리입니다. 넓이 없는 삼각형만 생기므로 건너뜁니다.",
            n = vertex.0,
            twin = twin.0,
        ),
        DelaunayEvent::Bad { radius: Some(radius), distance: Some(distance), .. } => {
            match apart([distance, radius]) {
                [d, r] if d != r && distance < radius => say!(
                    lang,
                    "The point is {d} from the centre of this circumcircle, whose radius is {r}. It is inside, so the triangle is bad.",
                    "새 점은 이 외접원의 중심에서 {d} 떨어져 있고 반지름은 {r}입니다. 원 안에 들었으니 나쁜 삼각형입니다.",
                ),
                [d, r] => say!(
                    lang,
                    "The point is {d} from the centre of this circumcircle, whose radius is {r}. The test counts that as inside, so the triangle is bad.",
                    "새 점은 이 외접원의 중심에서 {d} 떨어져 있고 반지름은 {r}입니다. 검사는 이를 원 안으로 쳐서 나쁜 삼각형이 됩니다.",
                ),
            }
        }
        DelaunayEvent::Bad { .. } => say!(
            lang,
            "This triangle reaches infinity, so its circumcircle is a half-plane. The point is inside, so the triangle is bad.",
            "무한히 뻗은 삼각형이라 외접원이 반평면이 됩니다. 새 점이 그 안에 들었으니 나쁜 삼각형입니다.",
        ),
        DelaunayEvent::Good { .. } => say!(
            lang,
            "The point is outside this circumcircle, so the triangle stays.",
            "새 점이 이 외접원 밖에 있으므로 삼각형은 그대로 둡니다.",
        ),
        DelaunayEvent::OnCircle { .. } => say!(
            lang,
            "The point is exactly on this circumcircle. With four points on one circle either diagonal is right, so the triangle stays.",
            "새 점이 정확히 이 외접원 위에 있습니다. 네 점이 한 원 위에 있으면 어느 대각선이든 맞으므로 그대로 둡니다.",
        ),
        DelaunayEvent::Collinear { between: true, .. } => say!(
            lang,
            "The point lies exactly on this edge of the hull, so the edge must be split in two.",
            "새 점이 정확히 이 가장자리 변 위에 있으므로 변을 둘로 나눠야 합니다.",
        ),
        DelaunayEvent::Collinear { .. } => say!(
            lang,
            "The point is in line with this edge, beyond its end. Three points in a line make no triangle, so the edge is left alone.",
            "새 점이 이 변의 연장선 위에 있습니다. 일직선인 세 점은 삼각형이 되지 못하므로 그대로 둡니다.",
        ),
        DelaunayEvent::RemoveBad { .. } => say!(
            lang,
            "This bad triangle is removed, because a Delaunay circumcircle may hold no point.",
            "이 나쁜 삼각형을 없앱니다. 들로네 삼각형의 외접원 안에는 점이 없어야 하기 때문입니다.",
        ),
        DelaunayEvent::Rim { edges, fruitless } => say!(
            lang,
            "The cavity has a rim of {n} edges. Circle tests that found nothing: {fruitless}.",
            "구멍의 테두리는 변 {n}개입니다. 헛걸음한 외접원 검사는 {fruitless}번입니다.",
            n = edges.len(),
        ),
        DelaunayEvent::Add { .. } => say!(
            lang,
            "An edge of the rim is joined to the new point, which makes this triangle.",
            "테두리의 변 하나를 새 점과 이어 이 삼각형을 만듭니다.",
        ),
        DelaunayEvent::GiveUp { triangles, remaining } => say!(
            lang,
            "There are {triangles} triangles, far more than these points can have. The last {remaining} points are left out.",
            "삼각형이 {triangles}개로, 있을 수 없을 만큼 불어났습니다. 남은 점 {remaining}개는 포기합니다.",
        ),
        DelaunayEvent::RemoveSuper { count } => say!(
            lang,
            "Every point is in. The {count} triangles that touch the super-triangle can go.",
            "점을 모두 넣었습니다. 큰 삼각형에 닿은 삼각형 {count}개는 이제 필요 없습니다.",
        ),
        DelaunayEvent::RemoveOuter { .. } => say!(
            lang,
            "This triangle uses a corner of the super-triangle, so it goes.",
            "이 삼각형은 큰 삼각형의 꼭짓점을 쓰므로 없앱니다.",
        ),
        DelaunayEvent::Done { triangles: 0, .. } => say!(
            lang,
            "No triangle is left: it takes three points that are not in one line.",
            "삼각형이 하나도 없습니다. 일직선이 아닌 점이 셋은 있어야 합니다.",
        ),
        DelaunayEvent::Done { vertices, triangles, circle_tests, .. } => say!(
            lang,
            "{points} points make {triangles} triangles, after {tests} circle tests.",
            "외접원을 {tests}번 검사해서 점 {points}개로 삼각형 {triangles}개를 만들었습니다.",
            points = count(vertices),
            triangles = count(triangles),
            tests = count(circle_tests),
        ),
        DelaunayEvent::Result { triangles, .. } => skipped_to(lang, triangles.len()),
    }
}

pub(super) fn skipped_to(lang: Lang, triangles: usize) -> String {
    say!(
        lang,
        "The steps that were left out end in these {n} triangles.",
        "건너뛴 과정의 결과는 이 삼각형 {n}개입니다.",
        n = count(triangles)
    )
}

pub(super) fn number_points(Frame { view, .. }: Frame, sketch: &mut Sketch) {
    let points = &view.trace.world.points;
    for (number, &at) in points.iter().enumerate().filter(|_| points.len() <= MOST_NUMBERED) {
        sketch.dot(at, 3.4).fill(ink::CHALK);
        sketch.label(at, number.to_string(), ink::MUTED).minor();
    }
}

/// The hole of this turn, and what has been put in it so far.
pub(super) fn draw_cavity(Frame { atlas, known, .. }: Frame, sketch: &mut Sketch) {
    let corners = |&triangle: &Triangle| atlas.corners(triangle);
    let mesh = &known.mesh;
    let hole = if mesh.fresh.is_empty() { ink::BAD.fade(0.24) } else { ink::SHADOW.fade(0.2) };
    sketch.triangles(mesh.cavity.iter().map(corners), hole, None);
    sketch.polygons(mesh.fresh.iter().take(2000).map(corners)).tint(ink::GOOD, 0.2, 1.2);
}

pub(super) fn draw(
    frame @ Frame { view, atlas, known, .. }: Frame,
    event: Option<DelaunayEvent>,
    sketch: &mut Sketch,
) {
    let mesh = &known.mesh;
    if view.trace.world.points.is_empty() {
        sketch.scatter(&atlas.vertices, ink::CHALK.fade(0.75), 1.8);
    }
    sketch
        .polygons(mesh.trail.iter().take(2000).map(|&triangle| atlas.corners(triangle)))
        .fill(ink::CORRIDOR.fade(0.25));
    draw_cavity(frame, sketch);
    sketch.lines(mesh.rim.iter().map(|&edge| atlas.ends(edge))).stroke(ink::CHALK, 2.2);
    let newcomer = mesh.newcomer.map_or(Point::UNKNOWN, |vertex| atlas.as_triangulated(vertex));

    match event {
        Some(DelaunayEvent::Bad { triangle, .. }) => {
            judged(frame, sketch, triangle, newcomer, ink::BAD)
        }
        Some(DelaunayEvent::Good { triangle }) => {
            judged(frame, sketch, triangle, newcomer, ink::GOOD)
        }
        Some(DelaunayEvent::OnCircle { triangle }) => {
            judged(frame, sketch, triangle, newcomer, ink::FOCUS)
        }
        Some(DelaunayEvent::RemoveBad { triangle } | DelaunayEvent::RemoveOuter { triangle }) => {
            sketch
                .polygon(atlas.corners(triangle))
                .fill(ink::SHADOW.fade(0.45))
                .dashed(ink::BAD, 1.8);
            sketch.cross_mark(atlas.centroid(triangle), 5.0).stroke(ink::BAD, 2.2);
        }
        Some(DelaunayEvent::Add { triangle }) => {
            _ = sketch.polygon(atlas.corners(triangle)).tint(ink::GOOD, 0.4, 2.4)
        }
        Some(DelaunayEvent::Walk { edge, .. } | DelaunayEvent::Collinear { edge, .. }) => {
            let [from, to] = atlas.ends(edge);
            sketch.glowing(&[from, to], ink::FOCUS, 2.4);
            sketch.line(from.lerp(to, 0.5), newcomer).dashed(ink::FOCUS, 1.2);
        }
        Some(DelaunayEvent::Begin { .. }) => {
            _ = sketch.polygon(atlas.super_corners).tint(ink::FOCUS, 0.06, 1.6)
        }
        Some(DelaunayEvent::RemoveSuper { .. }) => {
            let outer = mesh.triangles.iter().filter(|triangle| triangle.touches_super());
            sketch.polygons(outer.take(2000).map(|triangle| atlas.corners(triangle))).tint(
                ink::BAD.fade(0.6),
                0.2,
                1.0,
            );
        }
        _ => {}
    }

    number_points(frame, sketch);
    sketch.dots([newcomer], 9.0).fill(ink::FOCUS.fade(0.25));
    sketch.dot(newcomer, 4.6).fill(ink::FOCUS).stroke(ink::SHADOW, 1.5);
}

/// A triangle, its circumcircle, and the two lengths that decide between it and the new point.
fn judged(
    Frame { view, atlas, .. }: Frame,
    sketch: &mut Sketch,
    triangle: Triangle,
    newcomer: Point,
    colour: Colour,
) {
    let corners = triangle.corners().map(|corner| atlas.as_triangulated(corner));
    if atlas.super_at_infinity && triangle.touches_super() {
        if let Some(HalfPlane { through, along }) = half_plane(triangle, atlas.triangulated()) {
            let far = along.unit() * (100.0 * atlas.bounds.extent());
            let side = [
                through - far,
                through + far,
                through + far + far.perp(),
                through - far + far.perp(),
            ];
            sketch.polygon(side).fill(colour.fade(0.08)).dashed(colour, 1.6);
        }
    } else {
        let Circle { centre, radius } = Circle::through(corners);
        sketch.circle(centre, radius).fill(colour.fade(0.08)).dashed(colour, 1.6);
        if !view.is_live {
            // The radius goes to the corner farthest from the point, to keep the two lines apart.
            let corner = corners
                .into_iter()
                .max_by(|a, b| a.distance(newcomer).total_cmp(&b.distance(newcomer)));
            let corner = corner.unwrap_or(centre);
            sketch.line(centre, corner).stroke(ink::CHALK.fade(0.8), 1.2);
            sketch.line(centre, newcomer).stroke(ink::FOCUS, 1.6);
            sketch.dot(centre, 2.4).fill(ink::CHALK);
            sketch.label(
                centre.lerp(newcomer, 0.5),
                format!("d {}", num(centre.distance(newcomer))),
                ink::FOCUS,
            );
            sketch.label(centre.lerp(corner, 0.5), format!("r {}", num(radius)), ink::CHALK);
        }
    }
    sketch.polygon(corners).tint(colour, 0.22, 2.2);
}
