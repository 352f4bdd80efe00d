//! The audit of a level: routes all over it, and what is worth a look.

mod findings;
mod words;

use navtrace_engine::detour::Outcome;
use navtrace_engine::geometry::Point;
use navtrace_engine::inspect::{InspectionEnd, SampleEvent};

pub(crate) use self::findings::{Findings, Found};
pub use self::words::{finding_words, search_name, summary};
use crate::lesson::{Line, Listing, Stage, View};
use crate::scene::{Sketch, ink, props};
use crate::text::{Text, count, num};

/// More routes than this would only make the same picture darker.
const MOST_DRAWN: usize = 300;

pub(crate) struct Sample;

impl Stage for Sample {
    type Event = SampleEvent;

    const CODE: &[Listing] = &[Listing {
        title: Text::new("Sampling routes", "경로 뽑기"),
        lines: &[
            Line::new("for (from, to) in random_ends:", &[SampleEvent::KIND.Begin])
                .note("evenly, by area", "넓이에 비례해 고르게"),
            Line::new("  path = search(from, to)", &[SampleEvent::KIND.Route]),
            Line::new("  better = finer_search(from, to)", &[]),
        ],
    }];

    fn say(view: &View, event: SampleEvent) -> String {
        let lang = view.lang;
        match event {
            SampleEvent::Begin { search, routes } => say!(
                lang,
                "Routes are spread over the floor, to be put to {who}. There are {n}.",
                "바닥 곳곳에 경로 {n}개를 뽑아 {who}[으로/로] 찾아 봅니다.",
                who = search_name(search, lang),
                n = count(routes),
            ),
            SampleEvent::Route { status: Outcome::Found, length, .. } => say!(
                lang,
                "This route gets there, by a path {length} long.",
                "이 경로는 목표에 닿습니다. 길이는 {length}입니다.",
                length = num(length),
            ),
            SampleEvent::Route { .. } => {
                say!(lang, "This route does not get there.", "이 경로는 목표에 닿지 못합니다.")
            }
        }
    }

    fn draw(view: &View, event: Option<SampleEvent>, sketch: &mut Sketch) {
        draw_routes(view, 0.16, sketch);
        if let Some(SampleEvent::Route { from, to, path, status, .. }) = event {
            let colour = if status == Outcome::Found { ink::PATH } else { ink::BAD };
            sketch.glowing(&path, colour, 2.2);
            if !view.is_live {
                props::flag(sketch, from.point);
                props::pin(sketch, to.point);
            }
        }
    }

    fn focus(_: &View) -> Option<Vec<Point>> {
        Some(Vec::new())
    }
}

fn draw_routes(view: &View, strength: f64, sketch: &mut Sketch) {
    let so_far = view.trace.events.range(0..view.step.min(MOST_DRAWN));
    let paths = so_far.filter_map(|record| match record.event() {
        Some(SampleEvent::Route { path, .. }) => Some(path),
        _ => None,
    });
    let legs = paths.flat_map(|path| Vec::from_iter(path.array_windows().copied()));
    sketch.lines(legs).stroke(ink::PATH.fade(strength), 1.0);
}

pub(crate) struct Totals;

impl Stage for Totals {
    type Event = InspectionEnd;

    const CODE: &[Listing] = &[Listing {
        title: Text::new("Done", "끝"),
        lines: &[Line::new("report(findings)", &[InspectionEnd::KIND.End])],
    }];

    fn say(view: &View, end: InspectionEnd) -> String {
        let tap = view.lang.pick("Tap a number to ask why.", "번호를 눌러 이유를 물어보세요.");
        let tap = if view.fact::<Found>().all.is_empty() { "" } else { tap };
        format!("{} {tap}", summary(&end, view.lang)).trim_end().to_owned()
    }

    fn draw(view: &View, _: Option<InspectionEnd>, sketch: &mut Sketch) {
        draw_routes(view, 0.08, sketch);
        findings::draw_all(view, sketch);
    }

    fn totals(view: &View) -> Vec<(Text, String)> {
        let Some(InspectionEnd::End { found, detours, islands, slivers, .. }) =
            view.last(InspectionEnd::KIND.End)
        else {
            return Vec::new();
        };
        vec![
            (Text::new("Routes that get there", "목표에 닿은 경로"), count(found)),
            (Text::new("Detours", "돌아가는 경로"), count(detours)),
            (Text::new("Islands", "섬"), count(islands)),
            (Text::new("Slivers", "가는 다각형"), count(slivers)),
        ]
    }
}
