//! The sign test: on which side of one of the funnel's sides an end lies.

use navtrace_engine::debug::decimals_shown;
use navtrace_engine::funnel::{FunnelEvent, Side};
use navtrace_engine::geometry::Point;

use super::portals::side_name;
use crate::lesson::{View, Working};
use crate::text::{Text, signed, worked};

pub(super) struct SignTest {
    pub(super) apex: Point,
    /// The side that is tested against, and its far end.
    pub(super) side: Side,
    pub(super) tip: Point,
    /// The portal's end.
    pub(super) end: Point,
    pub(super) cross: f64,
}

impl SignTest {
    /// The test that decided this step.
    pub(super) fn of(view: &View, event: &FunnelEvent) -> Option<Self> {
        let (side, end, cross) = match *event {
            FunnelEvent::Tighten { side, point, cross, .. }
            | FunnelEvent::Hold { side, point, cross, .. } => (side, point, cross),
            FunnelEvent::Cross { side, point, cross, .. } => (side.other(), point, cross),
            _ => return None,
        };
        // The state has already moved a side that tightens, so its old tip is in an earlier event.
        let mut tip = None;
        let mut earlier = view.trace.events.range(0..view.step - 1).rev();
        let apex = earlier.find_map(|record| match record.event()? {
            FunnelEvent::Apex { point, .. } => Some(point),
            FunnelEvent::Tighten { side: moved, point, .. } if moved == side => {
                tip.get_or_insert(point);
                None
            }
            _ => None,
        })?;
        Some(Self { apex, side, tip: tip?, end, cross })
    }

    /// The point nearest to the end on the line from the apex through `tip`.
    pub(super) fn foot_on(&self, tip: Point) -> Point {
        let way = (tip - self.apex).unit();
        self.apex + way * way.dot(self.end - self.apex)
    }

    pub(super) fn working(&self, view: &View) -> Working {
        let Self { apex, side, tip, end, cross } = *self;
        let (lang, a, b) = (view.lang, tip - apex, end - apex);
        let product = |[ax, ay, bx, by]: [f64; 4]| ax * by - ay * bx;
        let ([ax, ay, bx, by], result) =
            worked([a.x, a.y, b.x, b.y], product, cross, decimals_shown(cross));
        let factor =
            |it: &str| if it.starts_with('−') { format!("({it})") } else { it.to_owned() };
        let [fax, fay, fbx, fby] = [&ax, &ay, &bx, &by].map(|it| factor(it));
        let lines = vec![
            format!("a = {} − apex = ({ax}, {ay})", letter(side)),
            format!("b = p − apex = ({bx}, {by})"),
            "cross = a.x × b.y − a.y × b.x".to_owned(),
            format!("{fax} × {fby} − {fay} × {fbx} {result}"),
        ];

        let (own, lies) =
            (side_name(side, lang), if cross > 0.0 { Side::Left } else { Side::Right });
        let sign = if cross > 0.0 {
            lang.pick("Positive", "양수")
        } else {
            lang.pick("Negative", "음수")
        };
        let mut meaning = match (cross == 0.0, lies == side) {
            (true, _) => say!(
                lang,
                "Zero: p is in line with the {own} side.",
                "0이므로 p는 {own} 변과 일직선입니다."
            ),
            (false, is_beyond) => say!(
                lang,
                "{sign}: seen from the apex, p is to the {lies} of the {own} side, and so {place} it.",
                "{sign}이므로 꼭짓점에서 보면 p는 {own} 변보다 {lies}, 곧 변의 {place}에 있습니다.",
                lies = side_name(lies, lang),
                place = if is_beyond {
                    lang.pick("outside", "바깥쪽")
                } else {
                    lang.pick("inside", "안쪽")
                },
            ),
        };
        if view.trace.world.y_down {
            meaning += lang.pick(
                " This map’s y points down, which mirrors it on the screen.",
                " 이 맵은 y가 아래를 향해서 화면에서는 좌우가 바뀌어 보입니다.",
            );
        }
        let title = Text::new("The cross product", "외적");
        Working { title, numbers: vec![signed(cross)], lines, meaning }
    }
}

/// What the pseudocode calls a side's far end.
pub(super) fn letter(side: Side) -> &'static str {
    if side == Side::Left { "L" } else { "R" }
}
