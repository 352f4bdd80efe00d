//! Giving each portal its left and right.

use navtrace_engine::atlas::Atlas;
use navtrace_engine::debug::story;
use navtrace_engine::funnel::{FunnelEvent, PathState, Portal, PortalEvent, PortalId, Side};
use navtrace_engine::geometry::{Point, cross, nearest_on_segment};
use navtrace_engine::trace::{Event, Record, Subject, World};

use super::corridor::draw_corridor;
use super::sign::letter;
use super::{Funnel, retry_step, whole_path};
use crate::lesson::{Layer, Line, Listing, Notice, Stage, Table, Things, View, nearest};
use crate::scene::{Colour, Sketch, ink, props};
use crate::text::{Lang, Text, count, signed};

pub(crate) struct Portals;

impl Stage for Portals {
    type Event = PortalEvent;

    const CODE: &[Listing] = &[Listing {
        title: Text::new("Portals", "문(포털)"),
        lines: &[
            Line::new("for t, next in corridor:", &[PortalEvent::KIND.Begin]),
            Line::new("  a, b = the edge they share", &[]),
            Line::new("  s = cross(a − centre, b − centre)", &[])
                .note("centre is t’s centroid", "centre는 t의 중심"),
            Line::new("  left, right = s > 0 ? b, a : a, b", &[PortalEvent::KIND.Add])
                .note("with y up", "y축이 위를 향할 때"),
        ],
    }];

    fn say(view: &View, event: PortalEvent) -> String {
        let lang = view.lang;
        let atlas = view.fact::<Atlas>();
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

    fn draw(view: &View, event: Option<PortalEvent>, sketch: &mut Sketch) {
        let atlas = view.fact::<Atlas>();
        let pull = view.state::<PathState>();
        draw_corridor(view, sketch);
        draw_faintly(view, sketch, pull.portals, 1.0);
        let given =
            (0..pull.portals as u32).filter_map(|id| atlas.portal(PortalId(id), pull.flipped));
        draw_ends(sketch, given, 2.6);
        match event {
            Some(PortalEvent::Add { portal, left, right, triangle, .. }) => {
                sketch.arrow(atlas.centroid(triangle), left).stroke(ink::LEFT, 1.6);
                sketch.arrow(atlas.centroid(triangle), right).stroke(ink::RIGHT, 1.6);
                sketch.dot(atlas.centroid(triangle), 3.0).fill(ink::CHALK);
                draw_current(view, sketch, portal, true);
            }
            Some(PortalEvent::FlipRetry { .. }) => {
                let failed = pull.first_try.as_ref().map_or(&[][..], |(path, _)| path);
                sketch.polyline(failed).dashed(ink::BAD.fade(0.7), 1.4);
            }
            _ => {}
        }
    }

    fn focus(view: &View) -> Option<Vec<Point>> {
        whole_path(view)
    }

    fn tables(view: &View) -> Vec<Table> {
        Funnel::tables(view)
    }
}

impl Layer for Portals {
    fn draw(&self, view: &View, sketch: &mut Sketch) {
        if view.step == 0 {
            draw_faintly(view, sketch, view.trace.world.portals.len(), 1.0);
        }
        misplaced(&view.trace.world).inspect(|&(end, _)| props::alarm_ring(sketch, end));
    }

    fn notices(&self, view: &View) -> Vec<Notice> {
        const SWAPPED: Text = Text::new(
            "This map’s y points down, so left and right look swapped.",
            "이 맵은 y축이 아래를 향해서 왼쪽과 오른쪽이 반대로 보입니다.",
        );
        let has_sides =
            |record: Record| PortalEvent::owns(record.kind) || FunnelEvent::owns(record.kind);
        let is_swapped =
            view.trace.world.y_down && !view.is_live && view.latest().is_some_and(has_sides);
        let told =
            [misplaced(&view.trace.world).map(|(_, why)| why), is_swapped.then_some(SWAPPED)];
        let notice = |text: Text| Notice { words: text.get(view.lang).to_owned(), jump: None };
        told.into_iter().flatten().map(notice).collect()
    }
}

impl Things for Portals {
    fn pick(&self, view: &View, at: Point, reach: f64) -> Option<Subject> {
        let atlas = view.fact::<Atlas>();
        let pull = view.state::<PathState>();
        let given = atlas.portals.iter().take(pull.portals);
        let distances = given.map(|&portal| nearest_on_segment(portal.into(), at).distance(at));
        // Triangles are small on a phone, so lines must leave them some room to be hit.
        nearest((0..).map(PortalId).zip(distances), 0.3 * reach)
    }

    fn outline(&self, view: &View, subject: Subject) -> Option<Vec<Point>> {
        let atlas = view.fact::<Atlas>();
        let ends = atlas.portal(PortalId::of(subject)?, false).map(|it| vec![it.left, it.right]);
        ends.or_else(|| Some(vec![view.trace.world.goal?.point]))
    }

    fn why(&self, view: &View, subject: Subject) -> Option<(String, usize)> {
        let mut so_far = view.trace.events.range(0..view.step);
        PortalId::of(subject)?;
        let made = so_far.rfind(|it| it.is(PortalEvent::KIND.Add) && it.concerns(subject))?;
        Some((view.say(made)?, made.step))
    }

    /// Both pulls go through the same portals, so the retry must stand between them.
    fn story(&self, view: &View, subject: Subject) -> Option<Vec<(usize, bool)>> {
        let retry = PortalId::of(subject).and_then(|_| retry_step(view))?;
        let mut steps = story(&view.trace.events, subject);
        let place = steps.partition_point(|&(step, _)| step <= retry);
        (place < steps.len()).then(|| steps.insert(place, (retry, false)))?;
        Some(steps)
    }
}

/// An end of a bare list of portals that lies between them, and what to say of it.
fn misplaced(world: &World) -> Option<(Point, Text)> {
    const START: Text = Text::new(
        "The start is past the first portal, but a funnel must go through every portal in turn. So this run makes no sense: drag the flag back before portal 0.",
        "시작점이 첫 문을 지나 있습니다. 깔때기는 모든 문을 차례로 지나야 하므로 이 실행은 의미가 없습니다. 깃발을 문 0 앞으로 되돌리세요.",
    );
    const GOAL: Text = Text::new(
        "The goal is short of the last portal, but a funnel must go through every portal in turn. So this run makes no sense: drag the pin beyond it.",
        "목표가 마지막 문에 못 미칩니다. 깔때기는 모든 문을 차례로 지나야 하므로 이 실행은 의미가 없습니다. 핀을 마지막 문 너머로 옮기세요.",
    );
    let ([start, goal], portals) = (world.ends()?, &world.portals[..]);
    let (first, last) = (portals.first()?, portals.last()?);
    let behind = |portal: &Portal, point| cross(point, portal.right, portal.left);
    let middle = |portal: &Portal| portal.left.lerp(portal.right, 0.5);
    // A list may have left and right swapped, so its second portal says which way is on.
    let (onward, backward) = match portals {
        [_, second, ..] => {
            (behind(first, middle(second)), behind(last, middle(&portals[portals.len() - 2])))
        }
        _ if behind(first, start) * behind(first, goal) <= 0.0 => return None,
        _ => (-1.0, 1.0),
    };
    let early = (behind(last, goal) * backward > 0.0).then_some((goal, GOAL));
    (behind(first, start) * onward > 0.0).then_some((start, START)).or(early)
}

pub(super) fn side_name(side: Side, lang: Lang) -> &'static str {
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

pub(crate) fn draw_faintly(view: &View, sketch: &mut Sketch, count: usize, opacity: f64) {
    let atlas = view.fact::<Atlas>();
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
pub(super) fn draw_current(view: &View, sketch: &mut Sketch, id: PortalId, is_lettered: bool) {
    let atlas = view.fact::<Atlas>();
    let pull = view.state::<PathState>();
    let Some(portal) = atlas.portal(id, pull.flipped) else { return };
    sketch.line(portal.left, portal.right).stroke(ink::CHALK, 2.6);
    draw_ends(sketch, [portal].into_iter(), 4.2);
    for &side in Side::ALL.iter().filter(|_| is_lettered && !view.is_live) {
        sketch.label(portal.end(side), letter(side), side_colour(side));
    }
}
