//! The circle test: a point's distance from a circumcircle's centre, against its radius.

use navtrace_engine::atlas::Atlas;
use navtrace_engine::delaunay::DelaunayEvent;
use navtrace_engine::geometry::{Circle, Point};
use navtrace_engine::mesh::Triangle;

use crate::lesson::{View, Working};
use crate::text::{Text, apart, point, worked};

pub(super) struct CircleTest {
    pub(super) circle: Circle,
    pub(super) newcomer: Point,
}

impl CircleTest {
    /// A triangle that reaches infinity has no circle.
    pub(super) fn new(view: &View, triangle: Triangle, newcomer: Point) -> Option<Self> {
        let atlas = view.fact::<Atlas>();
        let circle = Circle::through(triangle.corners().map(|it| atlas.as_triangulated(it)));
        let is_finite = !(atlas.super_at_infinity && triangle.touches_super());
        (is_finite && circle.radius.is_finite()).then_some(Self { circle, newcomer })
    }

    /// The test that decided this step.
    pub(super) fn of(view: &View, event: &DelaunayEvent) -> Option<Self> {
        let (DelaunayEvent::Bad { triangle, .. }
        | DelaunayEvent::Good { triangle }
        | DelaunayEvent::OnCircle { triangle }) = *event
        else {
            return None;
        };
        let mut earlier = view.trace.events.range(0..view.step).rev();
        let vertex = earlier.find_map(|record| match record.event()? {
            DelaunayEvent::Insert { vertex, .. } => Some(vertex),
            _ => None,
        })?;
        Self::new(view, triangle, view.fact::<Atlas>().as_triangulated(vertex))
    }

    fn distance(&self) -> f64 {
        self.circle.centre.distance(self.newcomer)
    }

    /// The distance and the radius, with the digits that tell them apart.
    pub(super) fn lengths(&self) -> [String; 2] {
        apart([self.distance(), self.circle.radius])
    }

    /// The point of the circle that is nearest to the new point.
    pub(super) fn foot(&self) -> Point {
        let Circle { centre, radius } = self.circle;
        centre + (self.newcomer - centre).unit() * radius
    }

    pub(super) fn working(&self, view: &View) -> Working {
        let (lang, [d, r], way) = (view.lang, self.lengths(), self.newcomer - self.circle.centre);
        let decimals = d.split_once('.').map_or(1, |(_, fraction)| fraction.len() as i32);
        let length = |[x, y]: [f64; 2]| libm::hypot(x, y);
        let ([x, y], result) =
            worked([way.x.abs(), way.y.abs()], length, self.distance(), decimals);
        let centre = point(self.circle.centre);
        let lines = vec![
            say!(
                lang,
                "c = {centre}: as far from each corner",
                "c = {centre}: 세 정점에서 같은 거리"
            ),
            say!(lang, "r = {r}: from c to a corner", "r = {r}: c에서 정점까지"),
            format!("d = |p − c| = √({x}² + {y}²) {result}"),
        ];
        let meaning = match self.distance() < self.circle.radius {
            _ if d == r => lang.pick(
                "d and r are too near to print apart, so the point is all but on the circle.",
                "d와 r가 구별해 적을 수 없을 만큼 가깝습니다. 점은 사실상 원 위에 있습니다.",
            ),
            true => lang.pick(
                "d < r, so the point is inside the circle.",
                "d < r이므로 점은 원 안에 있습니다.",
            ),
            false => lang.pick(
                "d > r, so the point is outside the circle.",
                "d > r이므로 점은 원 밖에 있습니다.",
            ),
        };
        let title = Text::new("The circle test", "외접원 검사");
        Working { title, numbers: vec![d, r], lines, meaning: meaning.to_owned() }
    }
}
