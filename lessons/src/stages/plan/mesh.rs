//! The triangles, edges and vertices of the mesh, and the two ends that stand on it.

use navtrace_engine::atlas::Atlas;
use navtrace_engine::geometry::{Point, triangle_holds};
use navtrace_engine::mesh::{Triangle, VertexId};
use navtrace_engine::recipe::{CrateId, MeshState};
use navtrace_engine::trace::Subject;

use super::ends::HANDLES;
use super::heights::ceiling;
use super::{polygons, shown_ends};
use crate::lesson::{Handle, Layer, Notice, Things, View, map_options, nearest};
use crate::scene::{Sketch, props};
use crate::text::{count, num};

pub(crate) struct Mesh;

impl Layer for Mesh {
    fn draw(&self, view: &View, sketch: &mut Sketch) {
        if let Some([start, goal]) = shown_ends(view) {
            props::flag(sketch, start);
            props::pin(sketch, goal);
        }
    }

    fn headline(&self, view: &View) -> Vec<String> {
        if polygons::searched(view).is_some() {
            return Vec::new();
        }
        let mesh = view.state::<MeshState>();
        // Those that reach infinity are mostly out of sight, and would spoil a count by eye.
        let triangles = match mesh.triangles.count() {
            ..2000 => mesh.triangles.iter().filter(|it| !it.touches_super()).count(),
            many => many,
        };
        let words = || match triangles {
            1 => say!(view.lang, "1 triangle", "삼각형 1개"),
            _ => say!(view.lang, "{n} triangles", "삼각형 {n}개", n = count(triangles)),
        };
        Vec::from_iter((triangles > 0).then(words))
    }

    fn notices(&self, view: &View) -> Vec<Notice> {
        let hidden = Some(ceiling(view.trace, view.scenario)).filter(|y| y.is_finite()).map(num);
        let up = map_options::up(view.scenario).word();
        let words = |y| {
            say!(
                view.lang,
                "Floors above {up} = {y} are hidden.",
                "{up} = {y}보다 높은 바닥은 숨겼습니다."
            )
        };
        Vec::from_iter(hidden.map(|y| Notice { words: words(y), jump: None }))
    }

    fn handles(&self, view: &View) -> Vec<Handle> {
        let ends = shown_ends(view).into_iter().flatten();
        ends.zip(HANDLES).map(|(at, name)| Handle { name, at }).collect()
    }
}

impl Things for Mesh {
    fn pick(&self, view: &View, at: Point, reach: f64) -> Option<Subject> {
        let atlas = view.fact::<Atlas>();
        let mesh = view.state::<MeshState>();
        let vertices =
            (0..).map(VertexId).zip(atlas.vertices.iter().map(|vertex| vertex.distance(at)));

        let ceiling = ceiling(view.trace, view.scenario);
        let height = |triangle: &Triangle| atlas.height(*triangle).unwrap_or(0.0);
        let under = |triangle: &Triangle| {
            let corners = atlas.corners(*triangle);
            triangle_holds(corners, at) && height(triangle) <= ceiling
        };
        let standing =
            || mesh.triangles.iter().filter(under).max_by(|a, b| height(a).total_cmp(&height(b)));
        let gone = || mesh.cavity.iter().chain(&mesh.dropped).copied().find(under);

        // Triangles are small on a phone, so points must leave them some room to be hit.
        nearest(vertices.filter(|_| shown_ends(view).is_none()), 0.3 * reach)
            .or_else(|| standing().or_else(gone).map(Subject::from))
    }

    fn outline(&self, view: &View, subject: Subject) -> Option<Vec<Point>> {
        let atlas = view.fact::<Atlas>();
        Some(match (subject, CrateId::of(subject)) {
            (Subject::Triangle(triangle), _) => atlas.corners(triangle).into(),
            (Subject::Edge(edge), _) => atlas.ends(edge).into(),
            (_, Some(obstacle)) => {
                view.trace.world.room.as_ref()?.obstacles.get(obstacle.index())?.clone()
            }
            _ => vec![atlas.point(VertexId::of(subject)?)],
        })
    }

    fn why(&self, view: &View, subject: Subject) -> Option<(String, usize)> {
        view.latest_word_on(subject)
    }
}
