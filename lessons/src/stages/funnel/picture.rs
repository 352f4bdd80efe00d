//! The wedge, and the end that is set against it.

use navtrace_engine::atlas::Atlas;
use navtrace_engine::funnel::{FunnelEvent, PathState, Side};
use navtrace_engine::geometry::Point;

use super::corridor::draw_corridor;
use super::portals::{draw_current, draw_faintly, side_colour};
use super::sign::{SignTest, letter};
use crate::lesson::View;
use crate::scene::{Colour, Sketch, ink, props};
use crate::stages::plan::shown_ends;
use crate::text::signed;

pub(super) fn draw(view: &View, event: Option<FunnelEvent>, sketch: &mut Sketch) {
    let pull = view.state::<PathState>();
    draw_corridor(view, sketch);
    draw_faintly(view, sketch, pull.portals, 0.8);
    if pull.current.is_some() && !view.is_live {
        sketch.veil();
    }
    let verdict = match event {
        Some(FunnelEvent::Tighten { point, .. }) => Some((point, ink::GOOD)),
        Some(FunnelEvent::Hold { point, .. }) => Some((point, ink::MUTED)),
        Some(FunnelEvent::Cross { point, .. }) => Some((point, ink::BAD)),
        _ => None,
    };
    let test = event.and_then(|event| SignTest::of(view, &event));
    let test = test.filter(|_| !view.is_live && !view.is_asking);
    let draw = |sketch: &mut Sketch| draw_decision(view, verdict, test.as_ref(), sketch);
    draw(sketch);

    let Some((test, (_, colour))) = test.as_ref().zip(verdict) else { return };
    sketch.label(test.apex, "apex", ink::PATH);
    for (&side, tip) in Side::ALL.iter().zip(pull.sides) {
        let tip = if side == test.side { Some(test.tip) } else { tip.map(|(tip, _)| tip) };
        tip.into_iter().for_each(|tip| _ = sketch.label(tip, letter(side), side_colour(side)));
    }
    let words = say!(view.lang, "p: cross {s}", "p: 외적 {s}", s = signed(test.cross));
    sketch.label(test.end, words, colour).major();
    // Either the end is all but on the side, or the wedge is a hairline where the end comes to it.
    let far_side = pull.sides[test.side.other() as usize].map_or(Point::UNKNOWN, |(tip, _)| tip);
    let [foot, across] = [test.tip, far_side].map(|tip| test.foot_on(tip));
    sketch.magnify(&[[test.end, foot], [foot, across]], draw);
}

fn draw_decision(
    view: &View,
    verdict: Option<(Point, Colour)>,
    test: Option<&SignTest>,
    sketch: &mut Sketch,
) {
    let pull = view.state::<PathState>();
    let apex = pull.path.last().copied().unwrap_or(Point::UNKNOWN);

    // The sides run on past their tips, since that is where the next end is judged.
    let tips = pull.sides.map(|side| side.map_or(Point::UNKNOWN, |(tip, _)| tip));
    let portal = pull.current.and_then(|id| view.fact::<Atlas>().portal(id, false));
    let judged =
        portal.map_or(shown_ends(view).map_or([apex; 2], |[_, goal]| [goal; 2]), Into::into);
    let reach = tips.iter().chain(&judged).map(|tip| tip.distance(apex)).fold(0.0, f64::max) * 1.15;
    let beyond = |tip: Point| apex + (tip - apex).unit() * reach;
    let [left, right] = tips.map(|tip| tip - apex);
    let mut wedge =
        Sketch::arc(apex, reach, right.angle(), libm::atan2(right.perp_dot(left), right.dot(left)));
    wedge.push(apex);
    sketch.polygon(wedge).fill(ink::PATH.fade(0.34));

    props::taut_path(sketch, &pull.path);
    pull.current.into_iter().for_each(|portal| draw_current(view, sketch, portal, test.is_none()));
    for (&side, tip) in Side::ALL.iter().zip(tips) {
        sketch.line(tip, beyond(tip)).stroke(side_colour(side), 1.2);
        sketch.line(apex, tip).stroke(side_colour(side), 2.4);
        sketch.dot(tip, 3.2).fill(side_colour(side));
    }
    if let Some((end, colour)) = verdict {
        match test {
            Some(&SignTest { side, tip, .. }) if colour == ink::GOOD => {
                sketch.line(apex, beyond(tip)).dotted(side_colour(side), 1.6);
            }
            _ if colour == ink::GOOD => {}
            _ => _ = sketch.line(apex, end).dashed(colour, 2.0),
        }
        sketch.dot(end, 9.0).stroke(colour, 2.2);
    }
    sketch.dot(apex, 5.0).fill(ink::PATH).stroke(ink::SHADOW, 1.5);
}
