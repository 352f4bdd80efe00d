//! What a program has drawn for itself.

use std::collections::BTreeMap;

use navtrace_engine::geometry::{Bounds, Point};
use navtrace_engine::trace::{Draw, Record, State};

use super::{History, points_in};
use crate::lesson::{Fact, Known, Layer, View};
use crate::messages::{foreign_fields, json_point, quote};
use crate::scene::{Colour, Sketch, ink};

/// Of a program that never clears, only the latest marks are shown.
const MOST_MARKS: usize = 5_000;

/// The steps whose marks are on the stage.
#[derive(Clone, Default)]
struct Canvas {
    unnamed: Vec<usize>,
    named: BTreeMap<String, usize>,
}

impl Known for Canvas {}

impl State for Canvas {
    fn apply(&mut self, record: Record) {
        match record.event().map(|mark| style(&mark).map(|[_, id]| id.clone())) {
            Some(Some(Some(id)))
                if self.named.len() < MOST_MARKS || self.named.contains_key(&id) =>
            {
                _ = self.named.insert(id, record.step)
            }
            Some(Some(_)) => self.unnamed.push(record.step),
            Some(None) => *self = Self::default(),
            None => {}
        }
        if self.unnamed.len() > 2 * MOST_MARKS {
            self.unnamed.drain(..MOST_MARKS);
        }
    }
}

/// A mark's colour and id, unless it is no mark.
fn style(mark: &Draw) -> Option<[&Option<String>; 2]> {
    match mark {
        Draw::Point { color, id, .. }
        | Draw::Line { color, id, .. }
        | Draw::Polygon { color, id, .. }
        | Draw::Circle { color, id, .. }
        | Draw::Text { color, id, .. } => Some([color, id]),
        Draw::Clear {} => None,
    }
}

/// A name gets a shade that shows in either theme.
fn colour(name: &str) -> Colour {
    let hex = name
        .strip_prefix('#')
        .filter(|it| it.len() == 6)
        .and_then(|it| u32::from_str_radix(it, 16).ok());
    hex.map(Colour::hex).unwrap_or(match name {
        "red" => ink::BAD,
        "green" => ink::GOOD,
        "blue" => ink::CORRIDOR,
        "yellow" | "orange" => ink::PATH,
        "cyan" => ink::LEFT,
        "pink" | "magenta" => ink::PASTED,
        "purple" => ink::CLOSED,
        "grey" | "gray" => ink::MUTED,
        _ => ink::CHALK,
    })
}

pub(crate) struct Marks;

impl Layer for Marks {
    fn draw(&self, view: &View, sketch: &mut Sketch) {
        let Canvas { unnamed, named } = view.state();
        for &step in
            unnamed[unnamed.len().saturating_sub(MOST_MARKS)..].iter().chain(named.values())
        {
            let Some(mark) = view.trace.events.at_step(step).and_then(|it| it.event()) else {
                continue;
            };
            let colour =
                colour(style(&mark).and_then(|[name, _]| name.as_deref()).unwrap_or_default());
            let width = if step == view.step && !view.is_live { 3.2 } else { 1.8 };
            match mark {
                Draw::Point { at, .. } => _ = sketch.dot(at, 2.4 + width).fill(colour),
                Draw::Line { from, to, .. } => _ = sketch.line(from, to).stroke(colour, width),
                Draw::Polygon { points, .. } => {
                    _ = sketch.polygon(points).tint(colour, 0.16, width)
                }
                Draw::Circle { at, radius, .. } => {
                    _ = sketch.circle(at, radius.abs()).stroke(colour, width)
                }
                Draw::Text { at, text, .. } => _ = sketch.label(at, quote(&text), colour),
                Draw::Clear {} => {}
            }
        }
        // An event that we know nothing of shows those of its fields that look like points.
        for (name, value) in view.record().as_ref().and_then(foreign_fields).into_iter().flatten() {
            if let Some(at) = json_point(&value) {
                sketch.dot(at, 8.0).stroke(ink::FOCUS, 2.2);
                sketch.label(at, quote(&name), ink::FOCUS);
            }
        }
    }
}

/// The box round all that a program ever shows.
pub(super) struct Extent(pub(super) Bounds);

impl Fact for Extent {
    fn gather(view: &View) -> Self {
        let drawn = view.trace.events.of().flat_map(|mark| match mark {
            Draw::Point { at, .. } | Draw::Text { at, .. } => vec![at],
            Draw::Line { from, to, .. } => vec![from, to],
            Draw::Polygon { points, .. } => points,
            Draw::Circle { at, radius, .. } => {
                [-radius, radius].map(|it| at + Point::new(it, it)).to_vec()
            }
            Draw::Clear {} => Vec::new(),
        });
        let mut bounds = Bounds::around(drawn.filter(|point| point.is_finite()));
        if bounds.is_empty() {
            let fields = view.trace.events.iter().filter_map(|it| foreign_fields(&it)).flatten();
            let writes = History::of(view).variables().flat_map(|variable| &variable.writes);
            let held = writes
                .filter_map(|(_, json)| points_in(&serde_json::from_str(json).ok()?))
                .flatten();
            bounds = Bounds::around(
                fields
                    .filter_map(|(_, it)| json_point(&it))
                    .chain(held)
                    .filter(|it| it.is_finite()),
            );
        }
        let bounds = if bounds.is_empty() { Bounds::around([Point::ZERO]) } else { bounds };
        Self(bounds.grown(if bounds.extent() > 0.0 { 0.04 * bounds.extent() } else { 1.0 }))
    }
}
