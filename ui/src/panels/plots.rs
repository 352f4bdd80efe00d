//! The lesson's plots, with a cursor that follows the timeline.

use std::fmt::Write;

use leptos::prelude::*;
use navtrace_engine::geometry::{Bounds, Point};
use navtrace_lessons::lesson::{Axis, Plot};
use navtrace_lessons::scene::{Colour, ink};
use navtrace_lessons::text::{Lang, Text, num};
use web_sys::{Element, PointerEvent};

use crate::player::Player;

/// A plot is drawn in a square of this side, which is then stretched to fit.
const SIDE: f64 = 1000.0;
const BUCKETS: usize = 200;
const LIVE_FRAME_RATE: f64 = 20.0;
const COLOURS: [Colour; 5] = [ink::PATH, ink::LEFT, ink::RIGHT, ink::OPEN, ink::CLOSED];
/// Every line has dashes of its own, so that none is known by its colour alone.
const DASHES: [&str; 10] = [
    "none",
    "7 5",
    "1 5",
    "11 5 1 5",
    "3 5",
    "16 5",
    "7 5 1 5 1 5",
    "1 10",
    "3 5 3 12",
    "16 5 3 5",
];

/// A plot of one run or of two, ready to be drawn.
#[derive(Clone, Default, PartialEq)]
struct Chart {
    title: &'static str,
    axis: &'static str,
    is_over_time: bool,
    /// The values at the left and the right, and at the bottom and the top.
    spans: [[f64; 2]; 2],
    /// From 0 to [`SIDE`].
    cursor: Option<f64>,
    curves: Vec<Curve>,
}

#[derive(Clone, Default, PartialEq)]
struct Curve {
    name: String,
    path: String,
    /// Its value at the cursor.
    value: String,
}

impl Chart {
    fn new(ours: &Plot, theirs: Option<&Plot>, lang: Lang) -> Self {
        let sides = [(if theirs.is_some() { "A · " } else { "" }, Some(ours)), ("B · ", theirs)];
        let plots = sides.into_iter().filter_map(|(side, plot)| Some((side, plot?)));
        let all = plots.flat_map(|(side, plot)| {
            plot.shown(theirs.is_some())
                .iter()
                .map(move |series| (side, plot.cursor, series, series.thinned(BUCKETS)))
        });
        let all: Vec<_> = all.collect();

        let points = all.iter().flat_map(|(.., points)| points).filter(|point| point.is_finite());
        let Bounds { min, max } = Bounds::around(points.copied());
        let span = |low: f64, high: f64| match (low.is_finite(), high > low) {
            (true, true) => [low, high],
            (true, false) => [low, low + 1.0],
            (false, _) => [0.0, 1.0],
        };
        let spans = [span(min.x, max.x), span(min.y.min(0.0), round_up(max.y))];
        let scale = |axis: usize, value: f64| {
            SIDE * (value - spans[axis][0]) / (spans[axis][1] - spans[axis][0])
        };

        let path = |points: &[Point]| {
            let mut path = String::new();
            for line in points.split(|point| !point.is_finite()) {
                for (index, point) in line.iter().enumerate() {
                    let (x, y) = (scale(0, point.x) as i32, (SIDE - scale(1, point.y)) as i32);
                    // A lone point shows as a line of no length.
                    let _ = if index == 0 {
                        write!(path, "M{x} {y}h0")
                    } else {
                        write!(path, "L{x} {y}")
                    };
                }
            }
            path
        };
        let curves = all.iter().map(|(side, cursor, series, points)| Curve {
            name: format!("{side}{}", series.name.get(lang)),
            path: path(points),
            value: cursor.and_then(|cursor| series.at(cursor)).map(num).unwrap_or_default(),
        });
        let axis =
            if let Axis::Other(name) = ours.axis { name } else { Text::new("seconds", "초") };
        Self {
            title: ours.title.get(lang),
            axis: axis.get(lang),
            is_over_time: ours.axis == Axis::Seconds,
            spans,
            cursor: ours
                .cursor
                .map(|cursor| scale(0, cursor).clamp(0.0, SIDE))
                .filter(|it| it.is_finite()),
            curves: curves.collect(),
        }
    }
}

/// The next round number, so that the scale does not twitch with every tick.
fn round_up(value: f64) -> f64 {
    let unit = 10_f64.powf(value.log10().floor()) / 2.0;
    if unit.is_normal() { (value / unit).ceil() * unit } else { value }
}

#[component]
pub(super) fn Plots() -> impl IntoView {
    let player = Player::here();
    let moment = Memo::new(move |_| match player.is_live.get() && player.is_playing.get() {
        true => (player.clock.get() * LIVE_FRAME_RATE) as usize,
        false => player.step.get(),
    });
    let charts = Memo::new(move |_| {
        let _ = (moment.get(), player.run(|_| ()));
        let lang = player.lang.get();
        let [ours, theirs] = [0, 1].map(|side| {
            untrack(|| player.read_side(side, |_, view| view.plots())).unwrap_or_default()
        });
        let twin = |plot: &Plot| theirs.iter().find(|twin| twin.title == plot.title);
        ours.iter().map(|plot| Chart::new(plot, twin(plot), lang)).collect::<Vec<_>>()
    });
    // The elements stay and only their attributes change, so that a finger can rest on one.
    let count = Memo::new(move |_| charts.with(Vec::len));
    let figure = move |index: usize| {
        let chart =
            Memo::new(move |_| charts.with(|all| all.get(index).cloned().unwrap_or_default()));
        view! { <Figure chart /> }
    };
    move || (0..count.get()).map(figure).collect_view()
}

#[component]
fn Figure(chart: Memo<Chart>) -> impl IntoView {
    let player = Player::here();
    let count = Memo::new(move |_| chart.read().curves.len());
    let curve = move |index: usize| chart.read().curves.get(index).cloned().unwrap_or_default();
    let stroke = move |index: usize, path: Signal<String>| {
        let colour = move || player.style.get().colour(COLOURS[index % COLOURS.len()]).css();
        let dashes = DASHES[index % DASHES.len()];
        view! { <path d=path stroke=colour stroke-dasharray=dashes /> }
    };
    let line = move |index| stroke(index, Signal::derive(move || curve(index).path));
    let key = move |index| {
        view! {
            <li>
                <svg viewBox="0 0 30 4" aria-hidden="true">{stroke(index, Signal::stored("M1 2H29".to_owned()))}</svg>
                {move || curve(index).name}
                <b>{move || curve(index).value}</b>
            </li>
        }
    };
    let limit = move |axis: usize, end: usize| move || num(chart.read().spans[axis][end]);
    let seek = move |event: PointerEvent| {
        let (is_over_time, [from, to]) = chart.with_untracked(|it| (it.is_over_time, it.spans[0]));
        // A finger that lands on a plot may only mean to scroll, so it seeks once it moves sideways.
        let is_meant =
            event.type_() == "pointerup" || event.movement_x().abs() > event.movement_y().abs();
        if is_over_time && is_meant && (event.buttons() == 1 || event.type_() == "pointerup") {
            let frame = event_target::<Element>(&event).get_bounding_client_rect();
            let share =
                ((f64::from(event.client_x()) - frame.left()) / frame.width()).clamp(0.0, 1.0);
            let step = untrack(|| player.run(|run| run.step_at(from + share * (to - from) + 1e-6)));
            player.go_to(step.unwrap_or(0));
        }
    };
    view! {
        <figure class="plot">
            <figcaption><h2>{move || chart.read().title}</h2></figcaption>
            <p class="heights" aria-hidden="true"><span>{limit(1, 1)}</span><span>{limit(1, 0)}</span></p>
            <svg class="curves" viewBox=format!("0 0 {SIDE} {SIDE}") preserveAspectRatio="none" aria-hidden="true" on:pointermove=seek on:pointerup=seek>
                {move || (0..count.get()).map(line).collect_view()}
                <path class="cursor" d=move || chart.read().cursor.map(|x| format!("M{x:.1} 0V{SIDE}")) />
            </svg>
            <p class="widths" aria-hidden="true">
                <span>{limit(0, 0)}</span><span>{move || chart.read().axis}</span><span>{limit(0, 1)}</span>
            </p>
            <ul>{move || (0..count.get()).map(key).collect_view()}</ul>
        </figure>
    }
}
