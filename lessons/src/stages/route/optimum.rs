//! "Is this the shortest?": the optimum, laid over ours.

use navtrace_engine::astar::{AstarEvent, Defeat, where_it_lost};
use navtrace_engine::atlas::Atlas;
use navtrace_engine::geometry::{Point, path_length, point_along};
use navtrace_engine::trace::Event;

use crate::lesson::{Fact, Layer, Notice, View};
use crate::scene::{Colour, Sketch, ink};
use crate::stages::astar;
use crate::stages::plan::settings::{GAME_PATH, SHORTEST};
use crate::stages::plan::{Outcome, has_costs_or_links, has_mesh};
use crate::text::{Text, apart, num};

pub(crate) struct Optimum;

impl Layer for Optimum {
    fn draw(&self, view: &View, sketch: &mut Sketch) {
        let atlas = view.fact::<Atlas>();
        let outcome = view.fact::<Outcome>();
        if let Some(optimum) = shown(view) {
            if view.latest().is_some_and(|record| AstarEvent::owns(record.kind)) && !view.is_live {
                let corridor =
                    outcome.optimal_corridor.iter().map(|&triangle| atlas.corners(triangle));
                sketch.polygons(corridor).fill(ink::OPTIMUM.fade(0.14));
                let defeat =
                    view.fact::<Option<Defeat>>().filter(|defeat| defeat.step == view.step);
                let place = defeat.map(|defeat| astar::position(view, defeat.triangle));
                sketch
                    .dots(place.filter(|_| SHORTEST.is_on(view.scenario)), 18.0)
                    .stroke(ink::OPTIMUM, 2.6);
            }
            sketch.polyline(optimum).stroke(ink::SHADOW.fade(0.55), 5.0);
            sketch.polyline(optimum).dashed(ink::OPTIMUM, 2.6);
            name_path(sketch, optimum, 0.5, view.lang.pick("shortest", "최단"), ink::OPTIMUM);
        }
    }

    fn notices(&self, view: &View) -> Vec<Notice> {
        let lang = view.lang;
        let outcome = view.fact::<Outcome>();
        let Some(optimum) = shown(view).filter(|_| SHORTEST.is_on(view.scenario)) else {
            return Vec::new();
        };

        let [length, best] = apart([&outcome.path, optimum].map(path_length));
        let gap = excess(&outcome.path, optimum);
        let defeat = view.fact::<Option<Defeat>>().filter(|_| gap > 0.0);
        vec![match defeat {
            Some(Defeat { step, never_expanded, cost, winner, .. })
                if step == view.step && !view.is_live =>
            {
                let [cost, winner] = apart([cost, winner]);
                let words = match never_expanded {
                    true => say!(
                        lang,
                        "The better corridor lost here. Measured through centroids it would cost {cost} or more, and the goal was reached for {winner}.",
                        "더 좋은 삼각형 줄은 여기서 졌습니다. 중심끼리 잰 비용이 {cost} 이상인데, 목표에는 이미 {winner}[으로/로] 닿았습니다.",
                    ),
                    false => say!(
                        lang,
                        "The better corridor lost here. Measured through centroids it costs {cost} to this triangle, and its rival {winner}.",
                        "더 좋은 삼각형 줄은 여기서 졌습니다. 이 삼각형까지 중심끼리 잰 비용이 {cost}인데, 다른 줄은 {winner}입니다.",
                    ),
                };
                Notice { words, jump: None }
            }
            _ if has_costs_or_links(view) => Notice {
                words: say!(
                    lang,
                    "On foot, our A*’s path is {length} and the shortest {best}. That says nothing of your game’s: this mesh has areas or off-mesh links.",
                    "걸어서만 재면 navtrace의 A* 경로는 {length}, 최단 경로는 {best}입니다. 이 메시에는 영역이나 오프메시 링크가 있으므로 게임의 경로에 대한 판정은 아닙니다.",
                ),
                jump: None,
            },
            _ if gap == 0.0 => Notice {
                words: say!(
                    lang,
                    "Yes, for our A*’s path: none is shorter than {best}.",
                    "네, navtrace의 A* 경로는 최단입니다. {best}보다 짧은 길은 없습니다."
                ),
                jump: None,
            },
            _ if gap < 0.0 => Notice {
                words: say!(
                    lang,
                    "At {length} our A*’s path beats the shortest path, {best}, so it must leave the floor.",
                    "A* 경로({length})가 최단 경로({best})보다 짧습니다. 바닥을 벗어났다는 뜻입니다.",
                ),
                jump: None,
            },
            _ => Notice {
                words: say!(
                    lang,
                    "No: our A*’s path, {length}, is {gap}% longer than the shortest, {best}.",
                    "아니요. navtrace의 A* 경로({length})는 최단 경로({best})보다 {gap}% 깁니다.",
                    gap = num(gap),
                ),
                jump: defeat.map(|defeat| (defeat.step, Text::new("Why?", "왜?"))),
            },
        }]
    }
}

impl Fact for Option<Defeat> {
    fn gather(view: &View) -> Self {
        let outcome = view.fact::<Outcome>();
        let corridor = Some(&outcome.optimal_corridor).filter(|corridor| !corridor.is_empty())?;
        where_it_lost(&view.trace.events, corridor)
    }
}

/// The optimum to show. The lesson `optimal` has none apart from its own path.
fn shown<'a>(view: &View<'a>) -> Option<&'a [Point]> {
    let outcome = view.fact::<Outcome>();
    let is_wanted = SHORTEST.is_on(view.scenario) || !GAME_PATH.word(view.scenario).is_empty();
    Some(&outcome.optimum[..]).filter(|optimum| is_wanted && has_mesh(view) && !optimum.is_empty())
}

/// By how many percent `path` is the longer.
pub(super) fn excess(path: &[Point], optimum: &[Point]) -> f64 {
    let excess = 100.0 * (path_length(path) / path_length(optimum) - 1.0);
    if excess.abs() > 1e-6 { excess } else { 0.0 }
}

pub(super) fn name_path(
    sketch: &mut Sketch,
    path: &[Point],
    share: f64,
    name: &str,
    colour: Colour,
) {
    if let Some((at, _)) = point_along(path, share * path_length(path)) {
        sketch.label(at, format!("{name} {}", num(path_length(path))), colour);
    }
}
