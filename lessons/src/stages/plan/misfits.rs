//! The triangles that the sampled mesh gets wrong.

use navtrace_engine::atlas::Atlas;
use navtrace_engine::geometry::Point;
use navtrace_engine::mesh::Triangle;
use navtrace_engine::recipe::{FilterEvent, MeshState, Walls};
use navtrace_engine::trace::{Event, Record, State};

use super::{Making, has_mesh};
use crate::lesson::{Fact, Layer, Notice, View};
use crate::scene::{Sketch, ink};
use crate::text::Text;

/// Past this many triangles, looking for a mesh's outline or its misfits would hold up the page.
pub(super) const MOST_TO_SURVEY: usize = 60_000;

pub(crate) struct Misfits;

/// A triangle that the sampled mesh got wrong.
struct Misfit {
    triangle: Triangle,
    place: Point,
    /// If it was kept it crosses a wall, and if not, floor was lost with it.
    kept: bool,
}

impl Fact for Vec<Misfit> {
    fn gather(view: &View) -> Self {
        let atlas = view.fact::<Atlas>();
        let (trace, grown) = (view.trace, &view.fact::<Making>().grown);
        let rings = &grown.as_ref().map_or_else(|| trace.world.walls(), |(_, rings)| rings.into());
        let is_sampled = trace.events.types().iter().any(|kind| FilterEvent::owns(kind));
        if !is_sampled
            || rings.is_empty()
            || atlas.vertices.len() > MOST_TO_SURVEY / 2
            || trace.is_cut_short()
        {
            return Vec::new();
        }
        let mut mesh = MeshState::default();
        trace.events.iter().for_each(|record| mesh.apply(record));
        let walls = Walls::new(rings);
        let judged = mesh
            .triangles
            .iter()
            .map(|it| (it, true))
            .chain(mesh.dropped.iter().map(|&it| (it, false)));
        let misfit = |(triangle, kept)| {
            Some(Misfit { triangle, place: walls.misfit(atlas.corners(triangle), kept)?, kept })
        };
        judged.filter_map(misfit).collect()
    }
}

/// The triangles that were wrongly kept, or wrongly dropped, once the mesh is finished.
fn misfits<'a>(view: &View<'a>, kept: bool) -> impl Iterator<Item = &'a Misfit> + use<'a> {
    let all = if has_mesh(view) { &view.fact::<Vec<Misfit>>()[..] } else { &[] };
    all.iter().filter(move |misfit| misfit.kept == kept)
}

pub(super) fn corners(view: &View, kept: bool) -> Vec<[Point; 3]> {
    let atlas = view.fact::<Atlas>();
    misfits(view, kept).map(|misfit| atlas.corners(misfit.triangle)).collect()
}

impl Layer for Misfits {
    fn draw(&self, view: &View, sketch: &mut Sketch) {
        let lang = view.lang;
        for misfit in misfits(view, true).take(2) {
            sketch.label(misfit.place, lang.pick("crosses a wall", "벽을 넘음"), ink::BAD).minor();
        }
        for misfit in misfits(view, false).take(2) {
            sketch.label(misfit.place, lang.pick("floor lost", "바닥 잃음"), ink::PATH).minor();
        }
    }

    fn notices(&self, view: &View) -> Vec<Notice> {
        let Some(shown) = misfits(view, true).last().or(misfits(view, false).last()) else {
            return Vec::new();
        };
        let [crossing, lost] = [true, false].map(|kept| misfits(view, kept).count());
        let words = say!(
            view.lang,
            "The sampled mesh is wrong here. Triangles over a wall: {crossing}. Dropped with floor in them: {lost}.",
            "표본 메시가 틀렸습니다. 벽을 넘은 삼각형 {crossing}개, 바닥째 버린 삼각형 {lost}개.",
        );
        let is_verdict = |record: &Record| {
            FilterEvent::owns(record.kind) && record.concerns(shown.triangle.into())
        };
        let verdict = view.trace.events.iter().rfind(is_verdict);
        vec![Notice {
            words,
            jump: verdict.map(|record| (record.step, Text::new("Show me", "보기"))),
        }]
    }
}
