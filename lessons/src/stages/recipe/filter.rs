//! Dropping the triangles that lie in crates.

use navtrace_engine::atlas::Atlas;
use navtrace_engine::recipe::{FilterEvent, MeshState, Probe};

use crate::lesson::{Line, Listing, Stage, Table, View};
use crate::scene::{Sketch, ink};
use crate::stages::plan::tables::{skipped_to, triangle_table};
use crate::text::{Text, count, point};

pub(crate) struct Filter;

impl Stage for Filter {
    type Event = FilterEvent;

    const CODE: &[Listing] = &[Listing {
        title: Text::new("Keep only the floor", "바닥만 남기기"),
        lines: &[
            Line::new("undo the jitter", &[FilterEvent::KIND.Begin])
                .note("or paths bend at every wobble", "안 그러면 길이 흔들린 곳마다 꺾인다"),
            Line::new("for t in mesh:", &[]),
            Line::new("  if area(t) = 0: drop t", &[FilterEvent::KIND.Flat]),
            Line::new("  probes = centroid, edge middles", &[]),
            Line::new("  if a probe is in a crate: drop t", &[FilterEvent::KIND.Drop]),
            Line::new("  else: keep t", &[FilterEvent::KIND.Keep]),
            Line::new("return mesh", &[FilterEvent::KIND.Result]),
        ],
    }];

    fn say(view: &View, event: FilterEvent) -> String {
        let lang = view.lang;
        match event {
            FilterEvent::Begin { triangles, inset: Some(_) } => say!(
                lang,
                "The {n} triangles cover the crates too. Each is probed at its centroid and near the middle of each edge.",
                "삼각형 {n}개가 상자까지 덮고 있습니다. 하나씩 중심과 세 변의 가운데 근처를 검사합니다.",
                n = count(triangles),
            ),
            FilterEvent::Begin { triangles, .. } => say!(
                lang,
                "The {n} triangles cover the crates too. Each is probed at its centroid alone.",
                "삼각형 {n}개가 상자까지 덮고 있습니다. 하나씩 중심만 검사합니다.",
                n = count(triangles),
            ),
            FilterEvent::Keep { .. } => say!(
                lang,
                "No probe is in a crate, so this triangle is kept as floor.",
                "검사한 곳이 모두 바닥이므로 이 삼각형은 남깁니다."
            ),
            FilterEvent::Drop { probe: Probe::Centroid, point: at, .. } => say!(
                lang,
                "Its centroid, {at}, is not on the floor, so this triangle is dropped.",
                "중심 {at}[이/가] 바닥이 아니므로 이 삼각형은 버립니다.",
                at = point(at),
            ),
            FilterEvent::Drop { point: at, .. } => say!(
                lang,
                "Its centroid is on the floor, but the edge probe at {at} is not, so this triangle is dropped.",
                "중심은 바닥이지만 변 근처의 {at}[은/는] 바닥이 아니므로 이 삼각형은 버립니다.",
                at = point(at),
            ),
            FilterEvent::Flat { .. } => say!(
                lang,
                "Without the jitter these three points are in one line. The sliver has no area, so it is dropped.",
                "흔든 것을 되돌리면 세 점이 일직선입니다. 넓이가 없는 조각이므로 버립니다.",
            ),
            FilterEvent::Result { triangles } => skipped_to(lang, triangles.len()),
        }
    }

    fn draw(view: &View, event: Option<FilterEvent>, sketch: &mut Sketch) {
        let atlas = view.fact::<Atlas>();
        let mesh = view.state::<MeshState>();
        let (triangle, hit) = match event {
            Some(FilterEvent::Keep { triangle }) => (triangle, None),
            Some(FilterEvent::Drop { triangle, point, .. }) => (triangle, Some(point)),
            Some(FilterEvent::Flat { triangle }) => {
                sketch.glowing(&atlas.corners(triangle), ink::BAD, 2.4);
                sketch.dots(atlas.corners(triangle), 3.6).fill(ink::CHALK);
                return;
            }
            _ => return,
        };
        let corners = atlas.corners(triangle);
        match hit {
            Some(_) => sketch.polygon(corners).fill(ink::BAD.fade(0.3)).dashed(ink::BAD, 2.0),
            None => sketch.polygon(corners).tint(ink::GOOD, 0.3, 2.2),
        };
        let passed = Probe::all(&corners, mesh.probe_inset)
            .map(|(_, at)| at)
            .take_while(|&at| Some(at) != hit);
        sketch.dots(passed, 3.2).fill(ink::CHALK).stroke(ink::SHADOW, 1.2);
        if let Some(hit) = hit {
            sketch.cross_mark(hit, 5.0).stroke(ink::SHADOW, 5.0);
            sketch.cross_mark(hit, 5.0).stroke(ink::CHALK, 2.4);
        }
    }

    fn tables(view: &View) -> Vec<Table> {
        let mesh = view.state::<MeshState>();
        vec![triangle_table(Text::new("Dropped", "버린 삼각형"), mesh.dropped.iter().copied())]
    }
}
