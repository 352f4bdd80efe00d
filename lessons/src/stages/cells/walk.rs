//! The three paths side by side, and the actor’s walk along one.

use navtrace_engine::cells::{ActorEvent, Method, Plane, RivalEvent};
use navtrace_engine::geometry::{Place, Point, path_length};
use navtrace_engine::route::{PathEnd, Status};

use super::path::Midpoints;
use super::picture::Frame;
use super::search::has_looped;
use crate::lesson::{Fact, Line, Listing, Stage, Table, View};
use crate::scene::Sketch;
use crate::text::{Text, num, worked};

/// One method's path.
pub(super) struct Rival {
    pub(super) step: usize,
    pub(super) method: Method,
    pub(super) path: Vec<Place>,
    pub(super) length: f64,
}

impl Fact for Vec<Rival> {
    fn gather(view: &View) -> Self {
        let rivals = view.trace.events.iter().filter_map(|record| {
            let RivalEvent::Path { method, path, length } = record.event()?;
            Some(Rival { step: record.step, method, path, length })
        });
        rivals.collect()
    }
}

pub(crate) struct Rivals;

impl Stage for Rivals {
    type Event = RivalEvent;

    fn say(view: &View, RivalEvent::Path { method, length, .. }: RivalEvent) -> String {
        let lang = view.lang;
        let length = num(length);
        match method {
            Method::Midpoint => say!(
                lang,
                "This path is {length} long. It can bend only at midpoints.",
                "이 길의 길이는 {length}입니다. 중점에서만 꺾일 수 있습니다.",
            ),
            Method::Funnel => say!(
                lang,
                "The funnel’s path is {length} long. It bends at the corners themselves.",
                "깔때기로 구한 길은 {length}입니다. 모서리에 딱 붙어서 꺾입니다.",
            ),
            Method::Optimal => say!(
                lang,
                "The true shortest path is {length} long. All three read the same map.",
                "진짜 최단 경로는 {length}입니다. 셋 모두 같은 지도를 읽었습니다.",
            ),
        }
    }

    fn draw(view: &View, _: Option<RivalEvent>, sketch: &mut Sketch) {
        Frame::of(view).rivals(true, sketch);
    }

    fn tables(view: &View) -> Vec<Table> {
        Midpoints::tables(view)
    }

    fn totals(view: &View) -> Vec<(Text, String)> {
        let rivals = view.fact::<Vec<Rival>>().iter().take(3);
        rivals.map(|rival| (method_name(rival.method), num(rival.length))).collect()
    }
}

pub(crate) struct Walk;

impl Stage for Walk {
    type Event = ActorEvent;

    const CODE: &[Listing] = &[Listing {
        title: Text::new("The actor walks", "액터 걷기"),
        lines: &[
            Line::new("each view:", &[ActorEvent::KIND.Begin]),
            Line::new("  x, z += velocity", &[]),
            Line::new("  cell = follow links to x, z", &[]),
            Line::new("  y = −(a·x + c·z + d) / b", &[ActorEvent::KIND.Stride])
                .note("from the cell’s plane", "셀의 평면에서"),
            Line::new("arrive", &[PathEnd::KIND.End]),
        ],
    }];

    fn say(view: &View, event: ActorEvent) -> String {
        let lang = view.lang;
        match event {
            ActorEvent::Begin { .. } => say!(
                lang,
                "The actor sets off. It knows its x, its z and its cell, and nothing else.",
                "액터가 출발합니다. 아는 것은 자기 x, z, 셀뿐입니다.",
            ),
            ActorEvent::Stride { point, plane, height, .. } => say!(
                lang,
                "The cell’s plane gives the height: {formula}.",
                "높이는 셀의 평면에서 얻습니다. {formula}",
                formula = formula(plane, point, height),
            ),
        }
    }

    fn draw(view: &View, _: Option<ActorEvent>, sketch: &mut Sketch) {
        Frame::of(view).rivals(false, sketch);
    }

    fn tables(view: &View) -> Vec<Table> {
        Midpoints::tables(view)
    }
}

pub(crate) struct Arrival;

impl Stage for Arrival {
    type Event = PathEnd;

    fn say(view: &View, event: PathEnd) -> String {
        let lang = view.lang;
        match event {
            PathEnd::End { status: Status::Found, path } => say!(
                lang,
                "The actor has arrived after {length}. It never stored a height: only x, z and a cell.",
                "액터가 {length}만큼 걸어 도착했습니다. 높이는 한 번도 저장하지 않았고 x, z, 셀만 가지고 다녔습니다.",
                length = num(path_length(&path)),
            ),
            _ if has_looped(&view.trace.events) => say!(
                lang,
                "No path was found: with no open list, the search went round in a loop.",
                "길을 찾지 못했습니다. 열린 목록이 없어서 탐색이 제자리를 맴돌았습니다.",
            ),
            _ => say!(
                lang,
                "There is no path. Drag the flag and the pin on to one piece of floor.",
                "길이 없습니다. 깃발과 핀을 서로 이어진 바닥 위로 끌어 보세요.",
            ),
        }
    }

    fn draw(view: &View, _: Option<PathEnd>, sketch: &mut Sketch) {
        match Frame::of(view) {
            shown if shown.rivals.is_empty() => shown.search(None, sketch),
            shown => shown.rivals(false, sketch),
        }
    }
}

pub(super) fn method_name(method: Method) -> Text {
    match method {
        Method::Midpoint => Text::new("Midpoints", "중점"),
        Method::Funnel => Text::new("Funnel", "깔때기"),
        Method::Optimal => Text::new("Shortest", "최단"),
    }
}

/// The height formula, with its numbers filled in.
pub(super) fn formula(Plane { a, b, c, d }: Plane, at: Point, height: f64) -> String {
    let height_at = |[a, b, c, d, x, z]: [f64; 6]| Plane { a, b, c, d }.height(Point::new(x, z));
    let ([a, b, c, d, x, z], end) = worked([a, b, c, d, at.x, at.y], height_at, height, 2);
    format!("y = −({a}×{x} + {c}×{z} + {d}) / {b} {end}").replace("+ −", "− ")
}
