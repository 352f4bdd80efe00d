//! The funnel.

use navtrace_engine::funnel::{FunnelEvent, PortalId, Side};
use navtrace_engine::geometry::Point;

use super::corridor::draw_corridor;
use super::portals::{draw_current, draw_faintly, side_colour, side_name};
use crate::lesson::{Line, Listing};
use crate::nav::Frame;
use crate::scene::{Sketch, ink};
use crate::text::{Text, count, num, point, signed};

pub(crate) static CODE: Listing = Listing {
    title: Text::new("The funnel", "깔때기"),
    lines: &[
        Line::new("apex = start", &["funnel.begin"])
            .note("the goal is the last portal", "목표가 마지막 문이다"),
        Line::new("for portal in portals:", &["funnel.portal"]),
        Line::new("  if apex is on portal: continue", &["funnel.skip"]),
        Line::new("  for end in right, left:", &[]),
        Line::new("    if outside own side: hold", &["funnel.hold"])
            .note("a funnel never widens", "깔때기는 넓어지지 않는다"),
        Line::new("    else if inside: own side = end", &["funnel.tighten"]),
        Line::new("    else:", &["funnel.cross"])
            .note("it is past the other side", "반대쪽 변을 넘었다"),
        Line::new("      path += apex = other side", &["funnel.apex"])
            .note("the path bends here", "여기서 길이 꺾인다"),
        Line::new("      go back to portal after apex", &["funnel.restart"]),
        Line::new("return path", &["funnel.done"]),
    ],
};

fn is_goal(frame: Frame, portal: PortalId) -> bool {
    portal.index() == frame.atlas.portals.len()
}

/// "portal 7’s right end", or "the goal".
pub(in crate::nav) fn end_name(
    frame @ Frame { lang, .. }: Frame,
    portal: PortalId,
    side: Side,
) -> String {
    if is_goal(frame, portal) {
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

pub(super) fn narrate(frame @ Frame { lang, .. }: Frame, event: FunnelEvent) -> String {
    let words = |portal, side: Side| {
        (end_name(frame, portal, side), side_name(side, lang), side_name(side.other(), lang))
    };
    match event {
        FunnelEvent::Begin { portals } => say!(
            lang,
            "The funnel is all that can be seen straight through the portals so far. It has {n} to go through.",
            "깔때기는 지금까지의 문들을 통해 곧게 보이는 범위입니다. 지나야 할 문은 {n}개입니다.",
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
            if frame.view.trace.world.ends().is_some_and(|[_, goal]| goal == at) =>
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
        FunnelEvent::Portal { portal } if is_goal(frame, portal) => {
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

pub(super) fn draw_path(sketch: &mut Sketch, path: &[Point]) {
    sketch.glowing(path, ink::PATH, 3.0);
    let bends = path.iter().copied().take(path.len().saturating_sub(1)).skip(1);
    sketch.dots(bends, 3.6).fill(ink::CHALK).stroke(ink::PATH, 2.0);
}

pub(super) fn draw(
    frame @ Frame { view, atlas, known, .. }: Frame,
    event: Option<FunnelEvent>,
    sketch: &mut Sketch,
) {
    let state = &known.path;
    draw_corridor(frame, sketch);
    draw_faintly(frame, sketch, state.portals, 0.8);
    let apex = state.path.last().copied().unwrap_or(Point::UNKNOWN);

    // The sides run on past their tips, since that is where the next end is judged.
    let tips = state.sides.map(|side| side.map_or(Point::UNKNOWN, |(tip, _)| tip));
    let portal = state.current.and_then(|id| atlas.portal(id, false));
    let judged = portal.map_or(frame.ends().map_or([apex; 2], |[_, goal]| [goal; 2]), Into::into);
    let reach = tips.iter().chain(&judged).map(|tip| tip.distance(apex)).fold(0.0, f64::max) * 1.15;
    let [left, right] = tips.map(|tip| tip - apex);
    let mut wedge =
        Sketch::arc(apex, reach, right.angle(), libm::atan2(right.perp_dot(left), right.dot(left)));
    wedge.push(apex);
    sketch.polygon(wedge).fill(ink::PATH.fade(0.2));
    for (&side, tip) in Side::ALL.iter().zip(tips) {
        sketch.line(tip, apex + (tip - apex).unit() * reach).dotted(side_colour(side), 1.6);
        sketch.line(apex, tip).stroke(side_colour(side), 2.4);
    }

    draw_path(sketch, &state.path);
    if let Some(portal) = state.current {
        draw_current(frame, sketch, portal);
    }
    let verdict = match event {
        Some(FunnelEvent::Tighten { point, cross, .. }) => Some((point, cross, ink::GOOD)),
        Some(FunnelEvent::Hold { point, cross, .. }) => Some((point, cross, ink::MUTED)),
        Some(FunnelEvent::Cross { point, cross, .. }) => Some((point, cross, ink::BAD)),
        _ => None,
    };
    if let Some((end, cross, colour)) = verdict {
        if colour != ink::GOOD {
            sketch.line(apex, end).dashed(colour, 2.0);
        }
        sketch.dots([end], 9.0).stroke(colour, 2.2);
        if cross.abs() > 0.0 && !view.is_live {
            sketch
                .label(end, say!(view.lang, "cross {s}", "외적 {s}", s = signed(cross)), colour)
                .aside();
        }
    }
    sketch.dot(apex, 5.0).fill(ink::PATH).stroke(ink::SHADOW, 1.5);
}
