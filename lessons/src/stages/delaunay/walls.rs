//! The exact builder's own stages: forcing the walls in, and flooding away the outside.

use navtrace_engine::atlas::Atlas;
use navtrace_engine::delaunay::{FloodEvent, WallsEvent};
use navtrace_engine::recipe::MeshState;
use navtrace_engine::trace::{Level, Record, Value};

use super::cavity::{cavity_tables, draw_cavity};
use crate::lesson::{Line, Listing, Stage, Table, View};
use crate::scene::{Sketch, ink};
use crate::stages::plan::tables::skipped_to;
use crate::text::{Text, count};

pub(crate) struct Walls;

impl Stage for Walls {
    type Event = WallsEvent;

    const CODE: &[Listing] = &[Listing {
        title: Text::new("Force each wall in", "벽을 변으로 밀어 넣기"),
        lines: &[
            Line::new("for wall in walls:", &[WallsEvent::KIND.Begin]),
            Line::new("  if wall is an edge: continue", &[WallsEvent::KIND.Present]),
            Line::new("  walk from one end to the other:", &[WallsEvent::KIND.Force]),
            Line::new("    at a vertex on it: split wall", &[WallsEvent::KIND.Split]),
            Line::new("    note each edge it crosses", &[WallsEvent::KIND.Cross]),
            Line::new("  mesh −= triangles it runs through", &[WallsEvent::KIND.Remove]),
            Line::new("  fill the hole on either side", &[WallsEvent::KIND.Add])
                .note("by the empty-circle rule", "빈 외접원 규칙으로"),
            Line::new("return mesh", &[WallsEvent::KIND.Done, WallsEvent::KIND.Result]),
        ],
    }];

    fn say(view: &View, event: WallsEvent) -> String {
        let lang = view.lang;
        match event {
            WallsEvent::Begin { count: walls } => say!(
                lang,
                "Delaunay knows only of points, so some of the {n} walls may not be edges yet.",
                "들로네 삼각분할은 점만 보기 때문에, 벽 {n}개 가운데 아직 변이 아닌 것이 있을 수 있습니다.",
                n = count(walls),
            ),
            WallsEvent::Present { .. } => {
                say!(lang, "This wall is an edge already.", "이 벽은 이미 메시의 변입니다.")
            }
            WallsEvent::Force { .. } => {
                say!(
                    lang,
                    "This wall is not an edge, so it must be forced in.",
                    "이 벽은 메시의 변이 아니므로 밀어 넣어야 합니다."
                )
            }
            WallsEvent::Split { vertex, .. } => say!(
                lang,
                "Point {n} lies on the wall, so the wall goes in as two parts.",
                "점 {n}[이/가] 벽 위에 있으므로 벽을 둘로 나눠 넣습니다.",
                n = vertex.0,
            ),
            WallsEvent::Cross { .. } => say!(
                lang,
                "The wall crosses this edge, which cannot stay.",
                "벽이 이 변을 가로지르므로 이 변은 남을 수 없습니다."
            ),
            WallsEvent::Remove { .. } => {
                say!(
                    lang,
                    "The wall runs through this triangle, so it is removed.",
                    "벽이 이 삼각형을 뚫고 지나가므로 없앱니다."
                )
            }
            WallsEvent::Add { .. } => say!(
                lang,
                "This triangle fills part of the hole: its circumcircle holds no other corner on its side of the wall.",
                "이 삼각형으로 구멍을 메웁니다. 벽의 같은 쪽에 있는 다른 점이 외접원 안에 들지 않습니다.",
            ),
            WallsEvent::Done { forced, crossed } => say!(
                lang,
                "Every wall is an edge now. Forced in: {forced}. Edges that gave way: {crossed}.",
                "이제 모든 벽이 변입니다. {forced}개를 밀어 넣느라 변 {crossed}개를 걷어 냈습니다.",
            ),
            WallsEvent::Result { triangles, .. } => skipped_to(lang, triangles.len()),
        }
    }

    fn draw(view: &View, _: Option<WallsEvent>, sketch: &mut Sketch) {
        draw_turn(view, sketch);
    }

    fn tables(view: &View) -> Vec<Table> {
        cavity_tables(view, Text::new("Edges crossed", "가로지른 변"))
    }
}

pub(crate) struct Flood;

impl Stage for Flood {
    type Event = FloodEvent;

    const CODE: &[Listing] = &[Listing {
        title: Text::new("Flood away the outside", "바깥 지우기"),
        lines: &[
            Line::new("for wall in walls:", &[FloodEvent::KIND.Begin]),
            Line::new("  mesh −= triangle behind wall", &[FloodEvent::KIND.Seed]),
            Line::new("  spread to its neighbours", &[FloodEvent::KIND.Spread])
                .note("never across a wall", "벽은 넘지 않는다"),
            Line::new("return mesh", &[FloodEvent::KIND.Done, FloodEvent::KIND.Result]),
        ],
    }];

    fn say(view: &View, event: FloodEvent) -> String {
        let lang = view.lang;
        match event {
            FloodEvent::Begin { triangles } => say!(
                lang,
                "No triangle crosses a wall, so each of the {n} is wholly floor or wholly solid.",
                "벽을 가로지르는 삼각형이 없으므로, {n}개 각각은 통째로 바닥이거나 통째로 장애물입니다.",
                n = count(triangles),
            ),
            FloodEvent::Seed { .. } => say!(
                lang,
                "This triangle is behind a wall, so it goes, and a flood starts from it.",
                "이 삼각형은 벽 뒤에 있으므로 지우고, 여기서부터 번져 나갑니다.",
            ),
            FloodEvent::Spread { .. } => say!(
                lang,
                "This edge is no wall, so the flood crosses it and takes the next triangle too.",
                "이 변은 벽이 아니므로 건너가서 다음 삼각형도 지웁니다.",
            ),
            FloodEvent::Done { removed, kept } => say!(
                lang,
                "The flood took {gone} triangles. The {kept} that are left are exactly the floor.",
                "삼각형 {gone}개를 지웠습니다. 남은 {kept}개가 정확히 바닥입니다.",
                gone = count(removed),
                kept = count(kept),
            ),
            FloodEvent::Result { triangles } => skipped_to(lang, triangles.len()),
        }
    }

    fn draw(view: &View, _: Option<FloodEvent>, sketch: &mut Sketch) {
        draw_turn(view, sketch);
    }

    fn tables(view: &View) -> Vec<Table> {
        cavity_tables(view, Text::new("Rim", "테두리"))
    }
}

fn draw_turn(view: &View, sketch: &mut Sketch) {
    let atlas = view.fact::<Atlas>();
    let mesh = view.state::<MeshState>();
    draw_cavity(view, sketch);
    sketch.lines(mesh.rim.iter().map(|&edge| atlas.ends(edge))).dashed(ink::BAD, 1.4);
    let record = view.record().filter(|record| record.kind.level > Level::Stage);
    let is_added = record.is_some_and(|record| record.is(WallsEvent::KIND.Add));
    for (_, value) in record.iter().flat_map(Record::fields) {
        match value {
            Value::Triangle(triangle) if is_added => {
                sketch.polygon(atlas.corners(triangle)).tint(ink::GOOD, 0.4, 2.4);
            }
            Value::Triangle(triangle) => {
                sketch
                    .polygon(atlas.corners(triangle))
                    .fill(ink::BAD.fade(0.3))
                    .dashed(ink::BAD, 1.8);
                sketch.cross_mark(atlas.centroid(triangle), 5.0).stroke(ink::BAD, 2.2);
            }
            Value::Edge(edge) => _ = sketch.polyline(&atlas.ends(edge)).stroke(ink::CHALK, 2.6),
            _ => {}
        }
    }
    if let Some(wall) = mesh.wall {
        sketch.glowing(&atlas.ends(wall), ink::FOCUS, 2.6);
        sketch.dots(atlas.ends(wall), 3.6).fill(ink::FOCUS);
    }
}
