//! Bowyer–Watson.

mod bare;
mod cavity;
mod circle;
mod picture;
mod question;
mod walls;

use navtrace_engine::delaunay::{DelaunayEvent, Method};
use navtrace_engine::trace::EventType;

pub(crate) use self::bare::{BarePoints, Triangulated};
use self::cavity::cavity_tables;
use self::circle::CircleTest;
pub(crate) use self::walls::{Flood, Walls};
use crate::lesson::{Fault, Line, Listing, Question, Stage, Table, View, Working};
use crate::scene::Sketch;
use crate::stages::plan::tables::skipped_to;
use crate::text::{Text, apart, count, point};

pub(crate) struct Delaunay;

impl Stage for Delaunay {
    type Event = DelaunayEvent;

    const CODE: &[Listing] = &[Listing {
        title: Text::new("Delaunay triangulation (Bowyer–Watson)", "들로네 삼각분할 (보이어–왓슨)"),
        lines: &[
            Line::new("mesh = { super-triangle }", &[DelaunayEvent::KIND.Begin])
                .note("it holds every point", "모든 점을 품는다"),
            Line::new(
                "for p in points:",
                &[DelaunayEvent::KIND.Insert, DelaunayEvent::KIND.GiveUp],
            ),
            Line::new(
                "  if p is a repeat: continue",
                &[DelaunayEvent::KIND.Repeat, DelaunayEvent::KIND.Unusable],
            ),
            Line::new(
                "  for t in candidates(mesh, p):",
                &[
                    DelaunayEvent::KIND.Walk,
                    DelaunayEvent::KIND.Good,
                    DelaunayEvent::KIND.OnCircle,
                    DelaunayEvent::KIND.Collinear,
                ],
            )
            .note("all, or only those near p", "전부, 또는 p 근처만"),
            Line::new("    if p in circumcircle(t): bad += t", &[DelaunayEvent::KIND.Bad]),
            Line::new("  mesh −= bad", &[DelaunayEvent::KIND.RemoveBad])
                .note("this opens the cavity", "구멍이 뚫린다"),
            Line::new("  rim = edges of just one bad t", &[DelaunayEvent::KIND.Rim]),
            Line::new("  for e in rim: mesh += (e, p)", &[DelaunayEvent::KIND.Add])
                .note("a fan around p", "p를 중심으로 부채꼴"),
            Line::new("for t touching the super-triangle:", &[DelaunayEvent::KIND.RemoveSuper]),
            Line::new("  mesh −= t", &[DelaunayEvent::KIND.RemoveOuter]),
            Line::new("return mesh", &[DelaunayEvent::KIND.Done, DelaunayEvent::KIND.Result]),
        ],
    }];

    const DECISIONS: &[&EventType] = &[DelaunayEvent::KIND.Insert];

    fn say(view: &View, event: DelaunayEvent) -> String {
        let lang = view.lang;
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
                "점 {n}개를 모두 품는 큰 삼각형 하나로 시작합니다. 정점이 무한히 멀리 있어서 가장자리를 망치지 않습니다.",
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
            DelaunayEvent::Good { .. }
                if let Some([d, r]) = CircleTest::of(view, &event).map(|it| it.lengths()) =>
            {
                say!(
                    lang,
                    "The point is {d} from the centre of this circumcircle, whose radius is {r}. It is not inside, so the triangle stays.",
                    "새 점은 이 외접원의 중심에서 {d} 떨어져 있고 반지름은 {r}입니다. 원 안이 아니므로 삼각형은 그대로 둡니다.",
                )
            }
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
                "구멍의 테두리는 변 {n}개입니다. 통과한 외접원 검사는 {fruitless}번입니다.",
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
                "이 삼각형은 큰 삼각형의 정점을 쓰므로 없앱니다.",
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

    fn work(view: &View, event: DelaunayEvent) -> Option<Working> {
        Some(CircleTest::of(view, &event)?.working(view))
    }

    fn draw(view: &View, event: Option<DelaunayEvent>, sketch: &mut Sketch) {
        picture::draw(view, event, sketch);
    }

    fn tables(view: &View) -> Vec<Table> {
        cavity_tables(view, Text::new("Rim", "테두리"))
    }

    fn totals(view: &View) -> Vec<(Text, String)> {
        let Some(DelaunayEvent::Done { triangles, circle_tests, .. }) =
            view.last(DelaunayEvent::KIND.Done)
        else {
            return Vec::new();
        };
        vec![
            (Text::new("Circle tests", "외접원 검사"), count(circle_tests)),
            (Text::new("Delaunay triangles", "들로네 삼각형"), count(triangles)),
        ]
    }

    fn ask(view: &View, decision: DelaunayEvent) -> Option<Question> {
        let DelaunayEvent::Insert { point, .. } = decision else { return None };
        question::bad_triangles(view, point)
    }
}

pub(crate) const NAIVE_CIRCUMCIRCLE: Fault = Fault {
    name: "naive-circumcircle",
    title: Text::new("Rounded circles", "부동소수점 외접원"),
    about: Text::new(
        "Circles are compared in floating point, with no jitter. Rounding then decides for points on one line or one circle.",
        "흔들지 않은 점들의 외접원을 부동소수점으로 비교합니다. 한 직선이나 한 원 위의 점에서는 반올림 오차가 판정을 좌우합니다.",
    ),
    scene: "seed=2&width=64&height=40&max-crates=2",
};

pub(crate) const SMALL_SUPER_TRIANGLE: Fault = Fault {
    name: "small-super-triangle",
    title: Text::new("Small super-triangle", "너무 작은 시작 삼각형"),
    about: Text::new(
        "The super-triangle only just holds the points. Its corners fall inside flat triangles’ circles, and the hull is lost with them.",
        "시작 삼각형이 점들을 겨우 품습니다. 그 정점이 납작한 삼각형의 외접원에 들어가서 가장자리 삼각형을 잃습니다.",
    ),
    scene: "seed=1&width=64&height=40&max-crates=2&wall-spacing=70&wall-gap=2",
};
