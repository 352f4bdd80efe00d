//! The picture of the search: what is open, what is closed, and the costs at hand.

use navtrace_engine::astar::{AstarEvent, SearchNode, SearchState};
use navtrace_engine::atlas::Atlas;
use navtrace_engine::geometry::Point;
use navtrace_engine::mesh::Triangle;

use super::{Weight, shown_nodes};
use crate::lesson::View;
use crate::scene::{Sketch, ink};
use crate::stages::plan::shown_ends;
use crate::stages::search::{costs, passed_over};
use crate::text::num;

/// Where the search takes a triangle to be.
pub(crate) fn position(view: &View, triangle: Triangle) -> Point {
    let atlas = view.fact::<Atlas>();
    let search = view.state::<SearchState>();
    match search.ends.zip(shown_ends(view)) {
        Some(([_, last], [_, goal])) if triangle == last => goal,
        Some(([first, _], [start, _])) if triangle == first => start,
        _ => atlas.centroid(triangle),
    }
}

pub(crate) fn draw(view: &View, event: Option<AstarEvent>, sketch: &mut Sketch) {
    let atlas = view.fact::<Atlas>();
    let search = view.state::<SearchState>();
    let (nodes, &Weight(weight)) = (shown_nodes(view), view.fact());
    let at = |triangle| position(view, triangle);
    let those = |closed| nodes.iter().filter(move |(_, node)| node.closed == closed);
    let corners = |&(triangle, _): &(Triangle, SearchNode)| atlas.corners(triangle);
    sketch.triangles(those(true).map(corners), ink::CLOSED.fade(0.42), None);
    sketch
        .polygons(those(false).take(3000).map(corners))
        .fill(ink::OPEN.fade(0.2))
        .dashed(ink::OPEN, 1.1);
    if nodes.len() < 3000 {
        let links =
            nodes.iter().filter_map(|&(triangle, node)| Some([at(node.parent?), at(triangle)]));
        sketch.lines(links).stroke(ink::CHALK.fade(0.35), 1.0);
    }

    if let Some(current) = search.current {
        sketch.polygon(atlas.corners(current)).tint(ink::FOCUS, 0.35, 2.2);
        sketch
            .polyline(&search.branch(current).map(at).collect::<Vec<_>>())
            .stroke(ink::CHALK, 2.0);
    }
    if view.is_asking {
        return;
    }
    let goal = shown_ends(view).map_or(Point::UNKNOWN, |[_, goal]| goal);
    let estimate = |sketch: &mut Sketch, triangle, g: f64, h: f64, f: f64, colour| {
        sketch.line(at(triangle), goal).dotted(colour, 1.8);
        sketch.dot(at(triangle), 3.4).fill(colour);
        sketch.label(at(triangle), costs([g, h, f], weight), colour).aside();
    };
    match event {
        Some(AstarEvent::Expand { triangle, g, h, f }) => {
            estimate(sketch, triangle, g, h, f, ink::FOCUS)
        }
        Some(AstarEvent::Begin { triangle, h, weight, .. }) => {
            estimate(sketch, triangle, 0.0, h, weight * h, ink::OPEN)
        }
        Some(
            AstarEvent::Open { triangle, parent, g, h, f }
            | AstarEvent::Improve { triangle, parent, g, h, f, .. },
        ) => {
            sketch.polygon(atlas.corners(triangle)).tint(ink::OPEN, 0.35, 2.2);
            sketch.arrow(at(parent), at(triangle)).stroke(ink::OPEN, 2.2);
            estimate(sketch, triangle, g, h, f, ink::OPEN);
        }
        Some(AstarEvent::Pass { triangle, parent, g, best, .. }) => {
            sketch.polygon(atlas.corners(triangle)).dashed(ink::BAD, 2.0);
            sketch
                .polyline(&search.branch(triangle).map(at).collect::<Vec<_>>())
                .stroke(ink::OPEN, 2.0);
            sketch.line(at(parent), at(triangle)).dashed(ink::BAD, 2.0);
            sketch.cross_mark(at(parent).lerp(at(triangle), 0.5), 4.0).stroke(ink::BAD, 2.2);
            sketch.label(at(triangle), passed_over(g, best), ink::BAD).aside();
        }
        _ => {}
    }
    // The open triangles' costs come first, as they are what the next choice is made on.
    let legible = sketch.pixels(26.0);
    let view_box = sketch.camera.visible();
    for closed in [false, true] {
        let roomy = those(closed).filter(|entry| {
            let [a, b, c] = corners(entry);
            view_box.holds(a)
                && (b - a).perp_dot(c - a) > legible * legible * if closed { 3.0 } else { 0.4 }
        });
        for &(triangle, node) in roomy.take(80) {
            let colour = if closed { ink::MUTED } else { ink::OPEN };
            sketch.label(atlas.centroid(triangle), num(node.f), colour).centred().minor();
        }
    }
}
