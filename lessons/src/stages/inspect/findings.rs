//! The detours, islands and slivers, each with a number on the stage.

use navtrace_engine::atlas::Atlas;
use navtrace_engine::geometry::{Point, path_length, point_along};
use navtrace_engine::inspect::{FindingEvent, FindingId, SampleEvent, Search};
use navtrace_engine::trace::Subject;

use super::finding_words;
use crate::lesson::{Fact, Line, Listing, Row, Stage, Table, Things, View, map_options, nearest};
use crate::scene::{Colour, Sketch, ink, props};
use crate::text::{Text, num};

/// The search that was judged, and every finding with its step.
pub(crate) struct Found {
    pub(crate) search: Search,
    pub(crate) all: Vec<(usize, FindingEvent)>,
}

impl Fact for Found {
    fn gather(view: &View) -> Self {
        let search = match view.last(SampleEvent::KIND.Begin) {
            Some(SampleEvent::Begin { search, .. }) => search,
            _ => Search::Optimal,
        };
        let whole = view.trace.events.iter().filter(|record| record.is_complete());
        Self { search, all: whole.filter_map(|it| Some((it.step, it.event()?))).collect() }
    }
}

impl Found {
    pub(crate) fn named(&self, subject: Subject) -> Option<&(usize, FindingEvent)> {
        self.all.iter().find(|(_, finding)| Subject::from(Badge::of(finding).id) == subject)
    }
}

/// How a finding is marked.
struct Badge {
    id: FindingId,
    at: Point,
    kind: Text,
    colour: Colour,
    /// How bad it is, in a few signs.
    figure: String,
}

impl Badge {
    fn of(finding: &FindingEvent) -> Self {
        let badge = |id, at, kind, colour, figure| Self { id, at, kind, colour, figure };
        match *finding {
            FindingEvent::Detour { finding, from, ref path, cost, least, .. } => badge(
                finding,
                point_along(path, path_length(path) / 2.0).map_or(from.point, |(at, _)| at),
                Text::new("detour", "돌아감"),
                ink::PATH,
                format!("+{}%", num((1e3 * (cost / least - 1.0)).round() / 10.0)),
            ),
            FindingEvent::Island { finding, goal, gap, .. } => {
                badge(finding, goal.point, Text::new("island, gap", "섬, 틈"), ink::BAD, num(gap))
            }
            FindingEvent::Sliver { finding, at, length, width, .. } => badge(
                finding,
                at.point,
                Text::new("sliver", "가는 다각형"),
                ink::LEFT,
                format!("{}:1", num((length / width).round())),
            ),
        }
    }
}

pub(crate) struct Findings;

impl Stage for Findings {
    type Event = FindingEvent;

    const CODE: &[Listing] = &[Listing {
        title: Text::new("What is worth a look", "살펴볼 곳"),
        lines: &[
            Line::new("detours = routes 1% dearer than better", &[FindingEvent::KIND.Detour])
                .note("the worst five that are not alike", "서로 다른 것 가운데 가장 심한 다섯"),
            Line::new("islands = floor − flood(largest piece)", &[FindingEvent::KIND.Island])
                .note("by edges and links", "변과 링크를 따라"),
            Line::new("slivers = 12 times as long as wide", &[FindingEvent::KIND.Sliver]),
        ],
    }];

    fn say(view: &View, event: FindingEvent) -> String {
        let up = map_options::up(&view.trace.scenario);
        finding_words(&event, view.fact::<Found>().search, up, view.lang)
    }

    fn draw(view: &View, event: Option<FindingEvent>, sketch: &mut Sketch) {
        let Some(finding) = event else { return };
        draw_one(view, &finding, sketch);
        match finding {
            FindingEvent::Detour { from, to, better, .. } => {
                sketch.polyline(&better).dashed(ink::OPTIMUM, 2.6);
                props::flag(sketch, from.point);
                props::pin(sketch, to.point);
            }
            FindingEvent::Island { from, to, gap, .. } => {
                let middle = from.point.lerp(to.point, 0.5);
                sketch.dot(middle, 13.0).stroke(ink::CHALK, 2.0);
                let words = say!(view.lang, "gap {d}", "틈 {d}", d = num(gap));
                sketch.label(middle, words, ink::CHALK).aside().major();
            }
            FindingEvent::Sliver { .. } => {}
        }
    }

    fn focus(view: &View) -> Option<Vec<Point>> {
        Some(extent(view, &view.event()?))
    }

    fn tables(view: &View) -> Vec<Table> {
        const COLUMNS: &[Text] =
            &[Text::new("number", "번호"), Text::new("kind", "종류"), Text::new("how bad", "정도")];
        let rows = view.fact::<Found>().all.iter().map(|(_, finding)| {
            let Badge { id, kind, figure, .. } = Badge::of(finding);
            Row::new(id, [id.0.to_string(), kind.get(view.lang).to_owned(), figure])
        });
        vec![Table::new(Text::new("Findings", "발견한 것"), COLUMNS, rows)]
    }
}

fn extent(view: &View, finding: &FindingEvent) -> Vec<Point> {
    match finding {
        FindingEvent::Detour { path, better, .. } => [&path[..], better].concat(),
        FindingEvent::Island { from, triangles, .. } => {
            let corners = triangles.iter().flat_map(|&it| view.fact::<Atlas>().corners(it));
            corners.chain([from.point]).collect()
        }
        FindingEvent::Sliver { outline, .. } => outline.clone(),
    }
}

fn draw_one(view: &View, finding: &FindingEvent, sketch: &mut Sketch) {
    match finding {
        FindingEvent::Detour { path, .. } => sketch.glowing(path, ink::PATH, 2.0),
        FindingEvent::Island { from, to, triangles, .. } => {
            let corners = triangles.iter().map(|&it| view.fact::<Atlas>().corners(it));
            sketch.triangles(corners, ink::BAD.fade(0.4), None);
            sketch.glowing(&[from.point, to.point], ink::CHALK, 2.0);
        }
        FindingEvent::Sliver { outline, .. } => {
            _ = sketch.polygon(outline).tint(ink::LEFT, 0.5, 1.6)
        }
    }
}

pub(super) fn draw_all(view: &View, sketch: &mut Sketch) {
    let all = || view.fact::<Found>().all.iter().map(|(_, finding)| finding);
    all().for_each(|finding| draw_one(view, finding, sketch));
    let badges = Vec::from_iter(all().map(Badge::of));
    for Badge { id, at, colour, .. } in badges.iter().rev() {
        sketch.dot(*at, 12.0).fill(*colour).stroke(ink::SHADOW, 1.5);
        sketch.inscribe(*at, Point::ZERO, id.0.to_string(), 14.0 * sketch.zoom(), ink::SHADOW);
    }
    for Badge { at, kind, colour, figure, .. } in badges {
        sketch
            .label(at, format!("{} {figure}", kind.get(view.lang)), colour)
            .minor()
            .clear_of(15.0);
    }
}

impl Things for Findings {
    fn pick(&self, view: &View, at: Point, reach: f64) -> Option<Subject> {
        let made = view.fact::<Found>().all.iter().filter(|(step, _)| *step <= view.step);
        let badges = made.map(|(_, finding)| Badge::of(finding));
        nearest(badges.map(|badge| (badge.id, badge.at.distance(at))), 1.5 * reach)
    }

    fn outline(&self, view: &View, subject: Subject) -> Option<Vec<Point>> {
        Some(vec![Badge::of(&view.fact::<Found>().named(subject)?.1).at])
    }

    fn why(&self, view: &View, subject: Subject) -> Option<(String, usize)> {
        let (step, finding) = view.fact::<Found>().named(subject)?;
        Some((Self::say(view, finding.clone()), *step))
    }
}
