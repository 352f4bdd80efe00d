//! The wedge, and the end that is set against it.

use navtrace_engine::atlas::Atlas;
use navtrace_engine::funnel::{FunnelEvent, PathState, Side};
use navtrace_engine::geometry::Point;

use super::corridor::draw_corridor;
use super::portals::{draw_current, draw_faintly, side_colour};
use crate::lesson::View;
use crate::scene::{Sketch, ink, props};
use crate::stages::plan::shown_ends;
use crate::text::signed;

pub(super) fn draw(view: &View, event: Option<FunnelEvent>, sketch: &mut Sketch) {
    let atlas = view.fact::<Atlas>();
    let pull = view.state::<PathState>();
    draw_corridor(view, sketch);
    draw_faintly(view, sketch, pull.portals, 0.8);
    let apex = pull.path.last().copied().unwrap_or(Point::UNKNOWN);

    // The sides run on past their tips, since that is where the next end is judged.
    let tips = pull.sides.map(|side| side.map_or(Point::UNKNOWN, |(tip, _)| tip));
    let portal = pull.current.and_then(|id| atlas.portal(id, false));
    let judged =
        portal.map_or(shown_ends(view).map_or([apex; 2], |[_, goal]| [goal; 2]), Into::into);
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

    props::taut_path(sketch, &pull.path);
    if let Some(portal) = pull.current {
        draw_current(view, sketch, portal);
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
