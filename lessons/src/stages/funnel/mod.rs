//! The funnel, with the corridor and the portals that lead up to it and the check that follows.

mod bends;
pub(crate) mod check;
pub(crate) mod corridor;
mod picture;
pub(crate) mod portals;
mod question;
mod sign;

use navtrace_engine::atlas::Atlas;
use navtrace_engine::funnel::{FunnelEvent, PathState, PortalEvent, PortalId, Side, WaypointId};
use navtrace_engine::geometry::Point;
use navtrace_engine::trace::{EventType, Level, Trace};

pub(crate) use self::bends::Bends;
pub(crate) use self::check::Check;
pub(crate) use self::corridor::Corridor;
pub(crate) use self::portals::Portals;
use self::portals::side_name;
use self::sign::SignTest;
use crate::lesson::{Fault, Known, Line, Listing, Question, Row, Stage, Table, View, Working};
use crate::scene::Sketch;
use crate::stages::plan::{Outcome, turn_of};
use crate::text::{Text, count, num, point, signed};

pub(crate) const NO_RESTART: Fault = Fault {
    name: "no-restart",
    title: Text::new("No going back", "되돌아가지 않기"),
    about: Text::new(
        "After a bend the funnel carries on from where it was. The portals in between are forgotten, and the path cuts a corner.",
        "길이 꺾인 뒤 보던 문에서 그대로 이어 갑니다. 그 사이의 문을 잊어서 길이 모서리를 가로지릅니다.",
    ),
    scene: "seed=18&width=64&height=40&max-crates=2",
};

impl Known for PathState {
    fn initial(trace: &Trace) -> Self {
        Self::new(&trace.world)
    }
}

pub(crate) struct Funnel;

impl Stage for Funnel {
    type Event = FunnelEvent;

    const CODE: &[Listing] = &[Listing {
        title: Text::new("The funnel", "깔때기"),
        lines: &[
            Line::new("apex = start", &[FunnelEvent::KIND.Begin])
                .note("cross is taken about the apex", "외적은 꼭짓점을 원점으로 구한다"),
            Line::new("for portal in portals + goal:", &[FunnelEvent::KIND.Portal]),
            Line::new("  if apex is on portal: continue", &[FunnelEvent::KIND.Skip]),
            Line::new("  for p, s in (its R, +1), (its L, −1):", &[])
                .note("s mirrors the test", "s는 부호를 뒤집는다"),
            Line::new("    if s·cross(own, p) < 0: hold", &[FunnelEvent::KIND.Hold])
                .note("p is outside its own side", "p가 자기 쪽 변 바깥에 있다"),
            Line::new("    elif s·cross(other, p) ≤ 0: own = p", &[FunnelEvent::KIND.Tighten])
                .note("it is inside the funnel", "깔때기 안에 있다"),
            Line::new("    else:", &[FunnelEvent::KIND.Cross])
                .note("it is past the other side", "반대쪽 변을 넘었다"),
            Line::new("      path += apex = other", &[FunnelEvent::KIND.Apex])
                .note("the path bends here", "여기서 길이 꺾인다"),
            Line::new("      go back to portal after apex", &[FunnelEvent::KIND.Restart]),
            Line::new("return path", &[FunnelEvent::KIND.Done]),
        ],
    }];

    const DECISIONS: &[&EventType] =
        &[FunnelEvent::KIND.Tighten, FunnelEvent::KIND.Hold, FunnelEvent::KIND.Cross];

    const CLOSENESS: f64 = 0.45;

    fn say(view: &View, event: FunnelEvent) -> String {
        let lang = view.lang;
        let words = |portal, side: Side| {
            (end_name(view, portal, side), side_name(side, lang), side_name(side.other(), lang))
        };
        match event {
            FunnelEvent::Begin { portals } => say!(
                lang,
                "The funnel is all that can be seen straight through the portals so far. It has {n} to go through.",
                "깔때기(퍼널)는 지금까지의 문들을 통해 곧게 보이는 범위입니다. 지나야 할 문은 {n}개입니다.",
                n = count(portals),
            ),
            FunnelEvent::Apex { point: at, waypoint } if waypoint.0 == 0 => {
                say!(
                    lang,
                    "The start, {at}, is the funnel’s first apex.",
                    "시작점 {at}[이/가] 깔때기의 첫 꼭짓점입니다.",
                    at = point(at)
                )
            }
            FunnelEvent::Apex { point: at, .. }
                if view.trace.world.ends().is_some_and(|[_, goal]| goal == at) =>
            {
                say!(
                    lang,
                    "The goal is inside the funnel, so the last leg goes straight to it.",
                    "목표가 깔때기 안에 있으므로 마지막 구간은 곧장 갑니다."
                )
            }
            FunnelEvent::Apex { point: at, .. } => say!(
                lang,
                "The path bends at {at}, the corner that was in the way. It is the new apex.",
                "앞을 가로막은 모서리 {at}에서 길이 꺾입니다. 이곳이 새 꼭짓점입니다.",
                at = point(at),
            ),
            FunnelEvent::Portal { portal } if is_goal(view, portal) => {
                say!(
                    lang,
                    "Last comes the goal, as a portal of no width.",
                    "마지막으로 목표를 폭이 없는 문으로 보고 살핍니다."
                )
            }
            FunnelEvent::Portal { portal } => {
                say!(
                    lang,
                    "Look at portal {n}. Are its ends inside the funnel?",
                    "문 {n}[을/를] 봅니다. 양 끝이 깔때기 안에 있을까요?",
                    n = portal.0
                )
            }
            FunnelEvent::Skip { portal } => say!(
                lang,
                "The apex stands on portal {n}, so that portal hides nothing and is skipped.",
                "꼭짓점이 문 {n} 위에 있어서 이 문은 아무것도 가리지 않습니다. 건너뜁니다.",
                n = portal.0,
            ),
            FunnelEvent::Tighten { portal, side, cross: 0.0, .. } => {
                let (end, own, _) = words(portal, side);
                say!(
                    lang,
                    "The funnel’s {own} side now runs to {end}.",
                    "깔때기의 {own} 변을 {end}에 맞춥니다."
                )
            }
            FunnelEvent::Tighten { portal, side, cross, .. } => {
                let ((end, own, _), s) = (words(portal, side), signed(cross));
                say!(
                    lang,
                    "The {own} side tightens, because {end} is inside the funnel (cross product {s}).",
                    "{end}[이/가] 깔때기 안에 있으므로(외적 {s}) {own} 변을 좁힙니다.",
                )
            }
            FunnelEvent::Hold { portal, side, cross, .. } => {
                let ((end, own, _), s) = (words(portal, side), signed(cross));
                say!(
                    lang,
                    "The {own} side holds, because {end} is outside it (cross product {s}).",
                    "{end}[이/가] {own} 변 바깥에 있으므로(외적 {s}) 변을 그대로 둡니다.",
                )
            }
            FunnelEvent::Cross { portal, side, cross, .. } => {
                let ((end, _, other), s) = (words(portal, side), signed(cross));
                say!(
                    lang,
                    "The funnel shuts: {end} crosses the {other} side (cross product {s}), so no straight line gets through.",
                    "{end}[이/가] {other} 변을 넘어갑니다(외적 {s}). 깔때기가 닫혀서 곧게는 지날 수 없습니다.",
                )
            }
            FunnelEvent::Restart { portal } => say!(
                lang,
                "A new funnel opens from the bend, and the scan takes up again at portal {n}.",
                "꺾인 곳에서 새 깔때기를 열고, 문 {n}부터 다시 살핍니다.",
                n = portal.0,
            ),
            FunnelEvent::Done { length } => {
                say!(
                    lang,
                    "The pull is over, and the path is {length} long.",
                    "다 당겼습니다. 길이는 {length}입니다.",
                    length = num(length)
                )
            }
        }
    }

    fn work(view: &View, event: FunnelEvent) -> Option<Working> {
        Some(SignTest::of(view, &event)?.working(view))
    }

    fn draw(view: &View, event: Option<FunnelEvent>, sketch: &mut Sketch) {
        picture::draw(view, event, sketch);
    }

    fn focus(view: &View) -> Option<Vec<Point>> {
        let pull = view.state::<PathState>();
        let tips = pull.sides.iter().flatten().map(|&(tip, _)| tip);
        let wedge = pull.path.last().copied().into_iter().chain(tips);
        whole_path(view).or_else(|| Some(wedge.chain(turn_of(view)).collect()))
    }

    fn tables(view: &View) -> Vec<Table> {
        let atlas = view.fact::<Atlas>();
        let pull = view.state::<PathState>();
        const PORTAL: Text = Text::new("portal", "문");
        const POINT: Text = Text::new("point", "위치");
        const SIDES: &[Text] = &[Text::new("side", "변"), PORTAL, POINT];
        const PATH: &[Text] = &[Text::new("waypoint", "경유점"), POINT];
        const ENDS: &[Text] = &[PORTAL, Text::new("left", "왼쪽"), Text::new("right", "오른쪽")];

        let sides = Side::ALL.iter().filter_map(|&side| {
            let (tip, portal) = pull.sides[side as usize]?;
            Some(Row::new(
                portal,
                [side_name(side, view.lang).to_owned(), portal.0.to_string(), point(tip)],
            ))
        });
        let path =
            pull.path.iter().enumerate().map(|(index, &at)| {
                Row::new(WaypointId(index as u32), [index.to_string(), point(at)])
            });
        let portals = atlas.portals.iter().take(pull.portals).enumerate().map(|(index, &given)| {
            let ends = if pull.flipped { given.flipped() } else { given };
            Row::new(
                PortalId(index as u32),
                [index.to_string(), point(ends.left), point(ends.right)],
            )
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

    fn totals(view: &View) -> Vec<(Text, String)> {
        let Some(FunnelEvent::Begin { portals }) = view.last(FunnelEvent::KIND.Begin) else {
            return Vec::new();
        };
        vec![(Text::new("Portals", "문"), count(portals))]
    }

    fn ask(view: &View, decision: FunnelEvent) -> Option<Question> {
        question::tighten_or_cross(view, decision)
    }
}

/// Where a stage opens or closes, the camera shows the whole path.
fn whole_path(view: &View) -> Option<Vec<Point>> {
    let outcome = view.fact::<Outcome>();
    view.record().filter(|record| record.kind.level == Level::Stage)?;
    Some(outcome.path.clone())
}

/// The step at which left and right are swapped for a second pull.
pub(crate) fn retry_step(view: &View) -> Option<usize> {
    let events =
        Some(&view.trace.events).filter(|events| events.has(PortalEvent::KIND.FlipRetry))?;
    events.iter().rfind(|record| record.is(PortalEvent::KIND.FlipRetry)).map(|record| record.step)
}

fn is_goal(view: &View, portal: PortalId) -> bool {
    let atlas = view.fact::<Atlas>();
    portal.index() == atlas.portals.len()
}

/// "portal 7’s right end", or "the goal".
fn end_name(view: &View, portal: PortalId, side: Side) -> String {
    let lang = view.lang;
    if is_goal(view, portal) {
        return lang.pick("the goal", "목표").to_owned();
    }
    say!(
        lang,
        "portal {n}’s {side} end",
        "문 {n}의 {side} 끝",
        n = portal.0,
        side = side_name(side, lang)
    )
}
