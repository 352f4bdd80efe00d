//! Cuts outlines down to the stage. A canvas keeps single-precision numbers and dashes every pixel
//! of a line, so one that runs off to infinity must not reach it.

use navtrace_engine::geometry::{Bounds, Point, ring_edges};

/// How far inside each of the box's four sides a point is.
fn depths(area: Bounds, point: Point) -> [f64; 4] {
    let (low, high) = (point - area.min, area.max - point);
    [low.x, low.y, high.x, high.y]
}

/// The part of a polygon within `area` (Sutherland and Hodgman).
pub(super) fn polygon(mut ring: Vec<Point>, area: Bounds) -> Vec<Point> {
    for side in 0..4 {
        let mut kept = Vec::with_capacity(ring.len() + 1);
        for [from, to] in ring_edges(&ring) {
            let (at_from, at_to) = (depths(area, from)[side], depths(area, to)[side]);
            kept.extend((at_from >= 0.0).then_some(from));
            if (at_from >= 0.0) != (at_to >= 0.0) {
                kept.push(from.lerp(to, at_from / (at_from - at_to)));
            }
        }
        ring = kept;
    }
    ring
}

/// The part of a segment within `area` (Liang and Barsky).
pub(super) fn segment([from, to]: [Point; 2], area: Bounds) -> Option<[Point; 2]> {
    let (mut enter, mut leave) = (0.0_f64, 1.0_f64);
    for (at_from, at_to) in depths(area, from).into_iter().zip(depths(area, to)) {
        match (at_from >= 0.0, at_to >= 0.0) {
            (false, false) => return None,
            (false, true) => enter = enter.max(at_from / (at_from - at_to)),
            (true, false) => leave = leave.min(at_from / (at_from - at_to)),
            (true, true) => {}
        }
    }
    let last = if leave == 1.0 { to } else { from.lerp(to, leave) };
    (enter <= leave && from.is_finite() && to.is_finite()).then(|| [from.lerp(to, enter), last])
}
