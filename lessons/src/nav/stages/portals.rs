//! Giving each portal its left and right.

use navtrace_engine::funnel::{Portal, PortalEvent, PortalId, Side};

use super::corridor::draw_corridor;
use crate::lesson::{Line, Listing};
use crate::nav::Frame;
use crate::scene::{Colour, Sketch, ink};
use crate::text::{Lang, Text, count, signed};

pub(crate) static CODE: Listing = Listing {
    title: Text::new("Portals", "문(포털)"),
    lines: &[
        Line::new("for t, next in corridor:", &["portals.begin"]),
        Line::new("  a, b = the edge they share", &[]),
        Line::new("  s = cross(a − centre, b − centre)", &[])
            .note("centre is t’s centroid", "centre는 t의 중심"),
        Line::new("  left, right = s > 0 ? b, a : a, b", &["portals.add"])
            .note("with y up", "y축이 위를 향할 때"),
    ],
};

pub(in crate::nav) fn side_name(side: Side, lang: Lang) -> &'static str {
    match side {
        Side::Left => lang.pick("left", "왼쪽"),
        Side::Right => lang.pick("right", "오른쪽"),
    }
}

pub(super) fn side_colour(side: Side) -> Colour {
    match side {
        Side::Left => ink::LEFT,
        Side::Right => ink::RIGHT,
    }
}

pub(super) fn narrate(Frame { lang, atlas, .. }: Frame, event: PortalEvent) -> String {
    match event {
        PortalEvent::Begin { portals } => say!(
            lang,
            "Each edge that the corridor crosses is a portal, like a doorway. There are {n}.",
            "삼각형 줄이 건너는 변 하나하나가 문(포털)입니다. 모두 {n}개입니다.",
            n = count(portals),
        ),
        PortalEvent::Add { portal, left, edge, cross, .. } => {
            let [first, second] = edge.0.map(|end| end.0);
            let named = if atlas.point(edge.0[0]) == left { first } else { second };
            say!(
                lang,
                "Portal {n}: from the centroid, the cross product of points {first} and {second} is {s}. Point {named} is taken as its left end.",
                "문 {n}: 중심에서 본 점 {first}[과/와] 점 {second}의 외적은 {s}입니다. 점 {named}[을/를] 왼쪽 끝으로 삼습니다.",
                n = portal.0,
                s = signed(cross),
            )
        }
        PortalEvent::FlipRetry { portals } => say!(
            lang,
            "Perhaps this map has the other handedness. Swap left and right on all {n} portals, and pull again.",
            "좌표계의 좌우가 반대인 맵일지도 모릅니다. 문 {n}개의 왼쪽과 오른쪽을 모두 맞바꾸고 다시 당깁니다.",
            n = count(portals),
        ),
    }
}

pub(in crate::nav) fn draw_faintly(
    Frame { atlas, .. }: Frame,
    sketch: &mut Sketch,
    count: usize,
    opacity: f64,
) {
    sketch
        .lines(atlas.portals.iter().take(count).map(|&portal| portal.into()))
        .stroke(ink::LEFT.fade(0.55 * opacity), 1.2);
}

/// Left ends are discs and right ends are rings, so that colour is not all that tells them apart.
pub(super) fn draw_ends(
    sketch: &mut Sketch,
    portals: impl Iterator<Item = Portal> + Clone,
    radius: f64,
) {
    sketch
        .dots(portals.clone().map(|portal| portal.right), radius)
        .fill(ink::SHADOW)
        .stroke(ink::RIGHT, 1.6);
    sketch.dots(portals.map(|portal| portal.left), radius).fill(ink::LEFT);
}

/// The portal that the step is about.
pub(super) fn draw_current(
    Frame { view, lang, atlas, known, .. }: Frame,
    sketch: &mut Sketch,
    id: PortalId,
) {
    let Some(portal) = atlas.portal(id, known.path.flipped) else { return };
    sketch.line(portal.left, portal.right).stroke(ink::CHALK, 2.6);
    draw_ends(sketch, [portal].into_iter(), 4.2);
    for &side in Side::ALL.iter().filter(|_| !view.is_live) {
        let letter = if side == Side::Left { lang.pick("L", "왼") } else { lang.pick("R", "오") };
        sketch.label(portal.end(side), letter, side_colour(side));
    }
}

pub(super) fn draw(
    frame @ Frame { atlas, known, .. }: Frame,
    event: Option<PortalEvent>,
    sketch: &mut Sketch,
) {
    draw_corridor(frame, sketch);
    draw_faintly(frame, sketch, known.path.portals, 1.0);
    let given = (0..known.path.portals as u32)
        .filter_map(|id| atlas.portal(PortalId(id), known.path.flipped));
    draw_ends(sketch, given, 2.6);
    match event {
        Some(PortalEvent::Add { portal, left, right, triangle, .. }) => {
            sketch.arrow(atlas.centroid(triangle), left).stroke(ink::LEFT, 1.6);
            sketch.arrow(atlas.centroid(triangle), right).stroke(ink::RIGHT, 1.6);
            sketch.dot(atlas.centroid(triangle), 3.0).fill(ink::CHALK);
            draw_current(frame, sketch, portal);
        }
        Some(PortalEvent::FlipRetry { .. }) => {
            let failed = known.path.first_try.as_ref().map_or(&[][..], |(path, _)| path);
            sketch.polyline(failed).dashed(ink::BAD.fade(0.7), 1.4);
        }
        _ => {}
    }
}
