//! The path that the user's own game found, laid over ours and judged against the shortest.

use std::cell::RefCell;

use navtrace_engine::atlas::Atlas;
use navtrace_engine::geometry::{Point, first_stray, path_length};
use navtrace_engine::recipe::MeshState;

use super::optimum::{excess, name_path};
use crate::lesson::{Fact, Layer, Notice, View};
use crate::scene::{Sketch, ink, props};
use crate::stages::plan::settings::GAME_PATH;
use crate::stages::plan::{Outcome, has_costs_or_links, has_mesh, polygons, shown_ends};
use crate::text::{apart, num, point};

/// A game prints its corners rounded, so they may be off by this share of the path's length.
const ROUNDING: f64 = 1e-3;
/// Its ends may be this share of the length from ours, and still be the same problem.
const SAME_ENDS: f64 = 0.02;

pub(crate) struct GamePath;

impl Layer for GamePath {
    fn draw(&self, view: &View, sketch: &mut Sketch) {
        let path = pasted(view);
        if path.is_empty() || !has_mesh(view) {
            return;
        }
        sketch.polyline(&path).dotted(ink::PASTED, 3.0);
        sketch.dots(path.iter().copied(), 3.5).fill(ink::PASTED);
        name_path(sketch, &path, 0.35, view.lang.pick("your game", "내 게임"), ink::PASTED);
        let stray = stray(view, &path).filter(|_| !has_costs_or_links(view));
        stray.into_iter().for_each(|place| props::alarm_ring(sketch, place));
    }

    fn notices(&self, view: &View) -> Vec<Notice> {
        let outcome = view.fact::<Outcome>();
        let optimum = if outcome.optimum.is_empty() { &outcome.path } else { &outcome.optimum };
        // Beside an engine's search, it is held to that.
        Vec::from_iter(notice(view, optimum).filter(|_| polygons::searched(view).is_none()))
    }
}

/// The latest path, and where it leaves the mesh. Finding that reads every triangle.
struct Judged(RefCell<(Vec<Point>, Option<Point>)>);

impl Fact for Judged {
    fn gather(_: &View) -> Self {
        Self(RefCell::default())
    }
}

pub(crate) fn pasted(view: &View) -> Vec<Point> {
    GAME_PATH.places(view.scenario).iter().map(|place| place.point).collect()
}

/// Where `path` leaves the finished mesh.
fn stray(view: &View, path: &[Point]) -> Option<Point> {
    let atlas = view.fact::<Atlas>();
    let mesh = view.state::<MeshState>();
    let mut judged = view.fact::<Judged>().0.borrow_mut();
    if judged.0 != path {
        let floor = mesh.triangles.iter().map(|triangle| atlas.corners(triangle));
        *judged = (path.to_vec(), first_stray(path, floor, ROUNDING * path_length(path)));
    }
    judged.1
}

fn notice(view: &View, optimum: &[Point]) -> Option<Notice> {
    let lang = view.lang;
    let (path, [start, goal]) = (pasted(view), shown_ends(view)?);
    let [first, .., last] = path[..] else { return None };
    let (theirs, ours) = (path_length(&path), path_length(optimum));
    let ends_apart = first.distance(start) + last.distance(goal);
    let [length, best] = apart([theirs, ours]);

    let words = if has_costs_or_links(view) {
        say!(
            lang,
            "Your game’s path is {length} long. This mesh has areas or off-mesh links, so its length alone cannot judge it.",
            "게임의 경로는 길이가 {length}입니다. 이 메시에는 영역이나 오프메시 링크가 있어서 길이만으로는 판정할 수 없습니다.",
        )
    } else if let Some(place) = stray(view, &path) {
        say!(
            lang,
            "Your game’s path leaves the mesh at {at}, through a wall or over an edge. So its length, {length}, cannot be compared.",
            "게임의 경로가 {at}에서 메시를 벗어납니다. 벽을 뚫거나 가장자리를 넘었으므로 길이 {length}[은/는] 비교할 수 없습니다.",
            at = point(place),
        )
    } else if optimum.is_empty() || ends_apart >= SAME_ENDS * theirs {
        say!(
            lang,
            "Your game’s path is {length} long. To compare it, a path must join the same two ends here.",
            "게임의 경로는 길이가 {length}입니다. 비교하려면 여기서도 같은 두 끝점 사이에 길이 있어야 합니다.",
        )
    } else if theirs + ends_apart < (1.0 - ROUNDING) * ours {
        say!(
            lang,
            "Your game’s path is {length} long, and no path on this mesh is under {best}. It must cut a corner, pass a thin wall or jump between floors.",
            "게임의 경로는 {length}인데, 이 메시에는 {best}보다 짧은 길이 없습니다. 모서리나 얇은 벽을 뚫었거나 층을 건너뛴 것입니다.",
        )
    } else if theirs <= ours {
        say!(
            lang,
            "Your game’s path is {length} long. As nearly as its numbers tell, that is the shortest, {best}.",
            "게임의 경로는 {length}입니다. 적어 준 좌표의 오차 안에서 최단 경로({best})와 같습니다.",
        )
    } else {
        say!(
            lang,
            "Your game’s path is {length} long, against the shortest {best}: a gap of {gap}%.",
            "게임의 경로는 {length}, 최단 경로는 {best}입니다. 차이는 {gap}%입니다.",
            gap = num(excess(&path, optimum)),
        )
    };
    Some(Notice { words, jump: None })
}
