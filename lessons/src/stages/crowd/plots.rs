//! The measures of a crowd, tick by tick.

use navtrace_engine::crowd::{CrowdState, Measures, TICKS_PER_SECOND};
use navtrace_engine::geometry::Point;

use super::{method_of, settings, words};
use crate::lesson::{Axis, Plot, Series, View};
use crate::text::Text;

/// A title, and the value as it is plotted.
type Measure = (Text, fn(&Measures) -> f64);

const MEASURES: [Measure; 4] = [
    (Text::new("Overlapping pairs", "겹친 쌍"), |it| it.overlaps.into()),
    (Text::new("Jitter (% turning over 90°)", "떨림 (90° 넘게 꺾은 비율, %)"), |it| {
        100.0 * it.jitter
    }),
    (Text::new("Widest empty arc (°)", "가장 넓게 빈 각도 (°)"), |it| it.empty_arc),
    (Text::new("Distance walked", "걸은 거리"), |it| it.walked),
];

pub(super) fn time(tick: u32) -> f64 {
    f64::from(tick) / f64::from(TICKS_PER_SECOND)
}

pub(super) fn totals(view: &View) -> Vec<(Text, String)> {
    let latest = view.trace.events.iter().rev().find_map(Measures::of_tick);
    let (_, latest) = latest.unwrap_or_default();
    MEASURES.map(|(title, value)| (title, words::amount(value(&latest)))).into()
}

pub(super) fn all(view: &View) -> Vec<Plot> {
    let history: Vec<_> = view.trace.events.iter().filter_map(Measures::of_tick).collect();
    let plot = |(title, value): Measure| {
        let points = history.iter().map(|(tick, it)| Point::new(time(*tick), value(it)));
        let series = Series { name: settings::title(method_of(view)), points: points.collect() };
        Plot {
            title,
            axis: Axis::Seconds,
            own: None,
            series: vec![series],
            cursor: Some(time(view.state::<CrowdState>().tick)),
        }
    };
    MEASURES.map(plot).into()
}
