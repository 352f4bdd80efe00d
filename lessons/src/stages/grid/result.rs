//! Reading off the path, and how good it is.

use navtrace_engine::geometry::{Point, path_length, point_along};
use navtrace_engine::grid::{Algorithm, GridEnd, GridEvent, GridState, TrailEvent};
use navtrace_engine::route::Status;

use super::board::centre;
use super::picture::draw_search;
use crate::lesson::{Fact, Layer, Line, Listing, Stage, View};
use crate::scene::{Sketch, ink, props};
use crate::stages::search::{EXPANDED, PATH_LENGTH};
use crate::text::{Text, apart, count, num};

pub(crate) struct Trail;

impl Stage for Trail {
    type Event = TrailEvent;

    const CODE: &[Listing] = &[Listing {
        title: Text::new("The trail", "길 읽어 내기"),
        lines: &[
            Line::new("c = the far end", &[TrailEvent::KIND.Begin]),
            Line::new("while c has a parent:", &[]),
            Line::new("  c = parent[c]", &[TrailEvent::KIND.Follow]),
        ],
    }];

    fn say(view: &View, event: TrailEvent) -> String {
        match (event, view.fact()) {
            (TrailEvent::Begin { .. }, Algorithm::Flow) => say!(
                view.lang,
                "From the flag, the path is just a matter of following the arrows.",
                "깃발에서부터 화살표를 따라가기만 하면 길이 됩니다.",
            ),
            (TrailEvent::Begin { .. }, _) => say!(
                view.lang,
                "Each cell knows which it was reached from, so the path is read backwards from the pin.",
                "칸마다 어느 칸에서 왔는지 알고 있으므로, 핀에서부터 거꾸로 길을 읽어 냅니다.",
            ),
            (TrailEvent::Follow { g, .. }, _) => say!(
                view.lang,
                "On to its parent, where g\u{a0}=\u{a0}{g}.",
                "부모 칸으로 갑니다. 이 칸은 g\u{a0}=\u{a0}{g}입니다.",
                g = num(g),
            ),
        }
    }

    fn draw(view: &View, _: Option<TrailEvent>, sketch: &mut Sketch) {
        draw_search(view, sketch);
        let trail = view.state::<GridState>().trail.iter().map(|&cell| centre(view, cell));
        sketch.glowing(&trail.collect::<Vec<_>>(), ink::PATH, 3.0);
    }
}

/// The last event, if the trace gets that far.
struct Outcome(Option<GridEnd>);

impl Fact for Outcome {
    fn gather(view: &View) -> Self {
        Self(view.last(GridEnd::KIND.End))
    }
}

pub(crate) struct Finish;

impl Stage for Finish {
    type Event = GridEnd;

    const CODE: &[Listing] = &[Listing {
        title: Text::new("Done", "끝"),
        lines: &[Line::new("walk(path)", &[GridEnd::KIND.End])],
    }];

    fn say(view: &View, GridEnd::End { status, cost, least, is_shortest, .. }: GridEnd) -> String {
        let lang = view.lang;
        match (status, least) {
            (Status::Found, _) if is_shortest => say!(
                lang,
                "The path costs {cost}. No path from cell to cell costs less, though a straight line at any angle may.",
                "이 길의 비용은 {cost}입니다. 칸에서 칸으로 가는 길 중에는 가장 싸지만, 아무 각도로나 걸으면 더 줄 수 있습니다.",
                cost = num(cost),
            ),
            (Status::Found, Some(least)) if cost > least => {
                let [cost, least] = apart([cost, least]);
                say!(
                    lang,
                    "The path costs {cost}, and is not the cheapest: from cell to cell, {least} would do.",
                    "이 길의 비용은 {cost}[으로/로] 가장 싸지 않습니다. 칸에서 칸으로 가는 최선은 {least}입니다.",
                )
            }
            (Status::Found, _) => say!(
                lang,
                "The path cuts the corner of a wall, where a character would get stuck.",
                "길이 벽 모서리를 가로지릅니다. 캐릭터라면 거기에 걸립니다.",
            ),
            _ => match view.last(GridEvent::KIND.OffFloor) {
                Some(off_floor) => super::words::say(view, off_floor),
                None => say!(
                    lang,
                    "There is no path: walls part the flag from the pin.",
                    "길이 없습니다. 깃발과 핀 사이가 벽으로 막혀 있습니다.",
                ),
            },
        }
    }

    fn draw(view: &View, end: Option<GridEnd>, sketch: &mut Sketch) {
        draw_search(view, sketch);
        end.inspect(|GridEnd::End { path, .. }| sketch.glowing(path, ink::PATH, 3.0));
    }

    fn totals(view: &View) -> Vec<(Text, String)> {
        let Outcome(Some(GridEnd::End { path, length, expanded, cost, .. })) = view.fact() else {
            return Vec::new();
        };
        let has_costs = view.trace.world.grid.as_ref().is_some_and(|grid| grid.has_costs());
        let of_path = [
            Some((PATH_LENGTH, num(*length))),
            has_costs.then(|| (Text::new("Path cost", "경로 비용"), num(*cost))),
        ];
        let of_path = of_path.into_iter().flatten().filter(|_| !path.is_empty());
        of_path.chain([(EXPANDED, count(*expanded))]).collect()
    }
}

impl Layer for Finish {
    fn draw(&self, view: &View, sketch: &mut Sketch) {
        let (Some(GridEnd::End { path, .. }), Some((_, progress))) = (view.event(), view.phase())
        else {
            return;
        };
        // It rests at the pin for the last of the phase.
        let share = if view.is_live { (1.25 * progress).min(1.0) } else { 0.0 };
        let walked = share * path_length(&path);
        if let Some((at, leg)) = point_along(&path, walked) {
            let heading = path.get(leg + 1).map_or(Point::ZERO, |&next| next - path[leg]);
            let stride = if share < 1.0 { walked / sketch.pixels(7.0) } else { 0.0 };
            props::character(sketch, at, heading, stride);
        }
    }

    fn headline(&self, view: &View) -> Vec<String> {
        let n = count(view.state::<GridState>().expanded);
        let length = view.event().and_then(|GridEnd::End { path, length, .. }| {
            let length = Some(num(length)).filter(|_| !path.is_empty())?;
            Some(say!(view.lang, "path {length}", "길이 {length}"))
        });
        [say!(view.lang, "expanded {n}", "확장 {n}")].into_iter().chain(length).collect()
    }
}
