//! Values that draw themselves: a point, a list of points, a portal.

use navtrace_engine::geometry::Point;
use navtrace_judge::read_point;
use serde_json::Value as Json;

use super::{History, Local};
use crate::lesson::{Layer, View};
use crate::messages::quote;
use crate::scene::{Colour, Sketch, ink};

/// How many calls, from the innermost out, have their variables drawn.
const CALLS_SHOWN: usize = 4;

/// Draws a variable in some other way, or keeps it off the stage, and says whether it did.
type Override = fn(&View, &Local, &mut Sketch) -> bool;

pub(crate) struct Variables(pub(crate) Override);

/// A name keeps its colour from step to step.
pub(crate) fn hue(name: &str) -> Colour {
    const HUES: [Colour; 5] = [ink::PATH, ink::PASTED, ink::OPEN, ink::CORRIDOR, ink::OPTIMUM];
    match name {
        _ if name.starts_with("left") => ink::LEFT,
        _ if name.starts_with("right") => ink::RIGHT,
        _ => HUES[name.bytes().map(usize::from).sum::<usize>() % HUES.len()],
    }
}

/// The points of a point, or of an array or a `Set` of nothing else.
pub(crate) fn points_in(value: &Json) -> Option<Vec<Point>> {
    match value.get("items").unwrap_or(value).as_array() {
        Some(items) => items.iter().filter(|it| it["$"] != "…").map(read_point).collect(),
        None => Some(vec![read_point(value)?]),
    }
}

/// Points under a name, joined if their order means anything.
pub(crate) fn draw_point_list(sketch: &mut Sketch, name: &str, points: &[Point], is_ordered: bool) {
    let Some(&last) = points.last() else { return };
    if is_ordered {
        sketch.polyline(points).stroke(hue(name), 2.4);
    }
    sketch.dots(points.iter().copied(), if is_ordered { 3.6 } else { 7.5 }).tint(
        hue(name),
        if is_ordered { 1.0 } else { 0.25 },
        1.6,
    );
    let near = if let [.., before, _] = points {
        before.lerp(last, if is_ordered { 0.5 } else { 1.0 })
    } else {
        last
    };
    sketch.label(near, quote(name), hue(name));
}

/// Whether a list by this name is a heap of things, and no path.
fn is_collection(name: &str) -> bool {
    let name = name.to_lowercase();
    ["open", "closed", "queue", "heap", "stack", "frontier", "visited", "points", "all"]
        .iter()
        .any(|it| name.contains(it))
}

impl Layer for Variables {
    fn draw(&self, view: &View, sketch: &mut Sketch) {
        if view.record().is_some_and(|record| record.kind.is_end()) {
            return;
        }
        // Several names for one point share a label.
        let mut named: Vec<(Point, Vec<String>, bool)> = Vec::new();
        let mut seen = Vec::new();
        for local in
            History::of(view).stack(view.step).take(CALLS_SHOWN).flat_map(|call| call.locals)
        {
            if seen.contains(&local.name) || (self.0)(view, &local, sketch) {
                continue;
            }
            let Local { name, value, changed_at, .. } = local;
            let is_new = changed_at == view.step;
            let ends = ["left", "right"].map(|side| read_point(&value[side]));
            if let Some(at) = read_point(&value) {
                match named.iter_mut().find(|(other, ..)| *other == at) {
                    Some((_, names, has_news)) => {
                        names.push(name.clone());
                        *has_news |= is_new;
                    }
                    None => named.push((at, vec![name.clone()], is_new)),
                }
            } else if let [Some(left), Some(right)] = ends {
                sketch.glowing(&[left, right], hue(&name), 2.6);
                sketch.label(left.lerp(right, 0.5), quote(&name), hue(&name));
            } else if let Some(points) = points_in(&value) {
                draw_point_list(sketch, &name, &points, value.is_array() && !is_collection(&name));
            }
            seen.push(name);
        }
        for (at, names, is_new) in named {
            let colour = hue(&names[0]);
            sketch.dot(at, 5.5).fill(colour).stroke(ink::SHADOW, 1.5);
            if is_new {
                sketch.dot(at, 10.5).stroke(colour, 2.0);
            }
            sketch.label(at, quote(&names.join(", ")), colour).major();
        }
    }
}
