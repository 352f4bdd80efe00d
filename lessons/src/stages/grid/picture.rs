//! What is open and what is closed, each cell's costs, and the step at hand.

use navtrace_engine::geometry::Point;
use navtrace_engine::grid::{Algorithm, CellId, CellState, GridEvent, GridState, Stop};

use super::board::{Window, centre, side, square};
use crate::lesson::View;
use crate::scene::{Sketch, ink};
use crate::stages::search::passed_over;
use crate::text::fixed;

/// The side of a cell in pixels, from which it has room for its parent, for f, and for g and h too.
const ROOM_FOR_PARENT: f64 = 9.0;
const ROOM_FOR_F: f64 = 26.0;
const ROOM_FOR_ALL: f64 = 44.0;

pub(super) fn draw_search(view: &View, sketch: &mut Sketch) {
    let (search, Some(window)) = (view.state::<GridState>(), Window::new(view, sketch)) else {
        return;
    };
    let is = |is_closed| move |cell| search.cell(cell).is_some_and(|it| it.is_closed == is_closed);
    sketch.flood(&window.stretches(|cell| search.is_scanned(cell)), ink::LEFT.fade(0.14));
    sketch.flood(&window.stretches(is(true)), ink::CLOSED.fade(0.42));
    sketch.flood(&window.stretches(is(false)), ink::OPEN.fade(0.3));
    if window.pixels < ROOM_FOR_PARENT {
        return;
    }

    let known: Vec<_> = window.cells().filter_map(|it| Some((it, search.cell(it)?))).collect();
    let open = known.iter().filter(|(_, node)| !node.is_closed);
    sketch.polygons(open.map(|&(cell, _)| square(view, cell))).dashed(ink::OPEN, 1.0);
    let has_numbers = window.pixels >= ROOM_FOR_F && !view.is_asking;
    draw_parents(view, &known, has_numbers, sketch);
    for &(cell, node) in known.iter().filter(|_| has_numbers) {
        write_costs(view, cell, node, window.pixels, sketch);
    }
}

/// An arrow in each cell towards its parent. Where numbers fill the cell, it shrinks to the edge.
fn draw_parents(view: &View, known: &[(CellId, CellState)], is_small: bool, sketch: &mut Sketch) {
    let [tail, tip, barb] = if is_small { [0.4, 0.58, 0.08] } else { [-0.26, 0.26, 0.15] };
    let arrow = |&(cell, node): &(CellId, CellState)| {
        let (at, step) = (centre(view, cell), centre(view, node.parent?) - centre(view, cell));
        let way = step.unit() * side(view);
        // Towards a corner, the edge is further off.
        let reach = if is_small { step / step.x.abs().max(step.y.abs()) * side(view) } else { way };
        let (head, back) = (at + reach * tip, way * -barb);
        Some(
            [at + reach * tail, head + back + back.perp(), head + back - back.perp()]
                .map(|from| [from, head]),
        )
    };
    let is_the_point = *view.fact::<Algorithm>() == Algorithm::Flow;
    let colour = ink::CHALK.fade(if is_the_point { 0.75 } else { 0.4 });
    sketch.lines(known.iter().filter_map(arrow).flatten()).stroke(colour, 1.0);
}

fn write_costs(view: &View, cell: CellId, node: CellState, pixels: f64, sketch: &mut Sketch) {
    let mut write = |[x, y]: [f64; 2], value: f64, size: f64, colour| {
        let text = fixed(value, i32::from(value < 99.95));
        sketch.inscribe(centre(view, cell), Point::new(x, y) * pixels, text, size * pixels, colour);
    };
    if pixels < ROOM_FOR_ALL || !view.fact::<Algorithm>().estimates() {
        return write([0.0, 0.0], node.f, 0.33, ink::CHALK);
    }
    write([-0.23, -0.24], node.g, 0.19, ink::LEFT);
    write([0.23, -0.24], node.h, 0.19, ink::RIGHT);
    write([0.0, 0.12], node.f, 0.29, ink::CHALK);
}

pub(super) fn draw_step(view: &View, event: GridEvent, sketch: &mut Sketch) {
    let (search, at) = (view.state::<GridState>(), |cell| centre(view, cell));
    if let Some(current) = search.current {
        let branch: Vec<_> = search.branch(current).map(at).collect();
        sketch.polyline(&branch).stroke(ink::FOCUS.fade(0.45), 2.4);
        sketch.polygon(square(view, current)).tint(ink::FOCUS, 0.2, 2.6);
    }
    for scan in &search.scans {
        let colour = if scan.stop == Stop::Wall { ink::MUTED.fade(0.6) } else { ink::LEFT };
        let line = sketch.arrow(at(scan.from), at(scan.to));
        _ = if scan.is_probe { line.dotted(colour, 1.6) } else { line.stroke(colour, 2.2) };
    }
    match event {
        _ if view.is_asking || view.is_live => {}
        GridEvent::Open { cell, .. } | GridEvent::Improve { cell, .. } => {
            sketch.polygon(square(view, cell)).tint(ink::OPEN, 0.2, 2.6);
        }
        GridEvent::Pass { cell, g, best, .. } => {
            sketch.polygon(square(view, cell)).dashed(ink::BAD, 2.4);
            sketch.label(at(cell), passed_over(g, best), ink::BAD).aside();
        }
        GridEvent::Scan { forced: Some(cell), .. }
        | GridEvent::Probe { forced: Some(cell), .. } => {
            sketch.polygon(square(view, cell)).dashed(ink::RIGHT, 2.4);
            sketch.label(at(cell), view.lang.pick("forced", "강제 이웃"), ink::RIGHT);
        }
        _ => {}
    }
}
