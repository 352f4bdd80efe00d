//! Shows a trace of the lesson.

use navtrace_engine::bake::{BakeEnd, BakeHistory, BakeState, Fate, PolygonId, RegionId, Spot};
use navtrace_engine::debug::story;
use navtrace_engine::geometry::{Bounds, Place, Point};
use navtrace_engine::trace::{Record, Replay, Subject, Trace};

use super::spot::{self, Spots};
use super::{advice, draw, words};
use crate::ground::{self, Act, Ground};
use crate::lesson::{Advice, Phase, Refusal, Row, SpotId, Table, View, Viewer, Workshop};
use crate::scene::Sketch;
use crate::text::{Text, count, num};

const REGIONS: Text = Text::new("Regions", "영역");
const POLYGONS: Text = Text::new("Polygons", "다각형");
const ACTS: &[Act] = &[
    (Text::new("Slope", "경사"), 3.0, &["slope"]),
    (Text::new("Voxels", "복셀"), 2.5, &["voxels"]),
    (Text::new("Filters", "거르기"), 3.5, &["filter"]),
    (Text::new("Erosion", "깎기"), 3.0, &["erode"]),
    (Text::new("Distance", "거리장"), 2.5, &["distance"]),
    (REGIONS, 3.5, &["regions"]),
    (Text::new("Outlines", "윤곽"), 3.5, &["contours"]),
    (POLYGONS, 3.0, &["polygons"]),
    (Text::new("Heights", "높이"), 3.0, &["detail"]),
    (Text::new("Result", "결과"), 6.0, &["end"]),
];

struct BakeViewer {
    ground: Ground,
    replay: Replay<BakeState>,
    history: BakeHistory,
    spots: Spots,
    phases: Vec<Phase>,
    acts: Vec<usize>,
}

pub(super) fn viewer(trace: &Trace) -> Box<dyn Viewer> {
    let (ground, history) = (Ground::new(trace), BakeHistory::new(trace));
    let replay = Replay::new(BakeState::new(trace));
    let (phases, acts) = ground::phases(&trace.events, ACTS);
    let spots = Spots(ground.extremes());
    Box::new(BakeViewer { ground, replay, history, spots, phases, acts })
}

impl BakeViewer {
    fn spot(&self, id: SpotId) -> Option<Spot> {
        let place = self.spots.place(id);
        // An upright face is over no point of the ground, so the nearest surface is another one.
        let is_there = |spot: &Spot| spot.place.height_gap(place) <= self.spots.blur();
        let upright = || {
            let (step, _) = *self.history.pass(1).steep.as_ref()?;
            Some(Spot { place, fate: Fate::TooSteep { slope: 91.0 }, step })
        };
        self.history.spot(place).filter(is_there).or_else(upright)
    }
}

impl Viewer for BakeViewer {
    fn bounds(&self) -> Bounds {
        self.ground.bounds()
    }

    fn seek(&mut self, trace: &Trace, step: usize) {
        self.replay.seek(&trace.events, step);
    }

    fn backdrop(&self, view: &View, sketch: &mut Sketch) {
        draw::backdrop(view, self.replay.state(), self.ground.lens(view.scenario), sketch);
    }

    fn backdrop_key(&self, view: &View) -> u64 {
        ground::backdrop_key(view, view.step, self.ground.triangles.len() > 1000)
    }

    fn draw(&self, view: &View, sketch: &mut Sketch) {
        draw::step(view, self.replay.state(), self.ground.lens(view.scenario), sketch);
    }

    fn focus(&self, view: &View) -> Option<Bounds> {
        let subject = view.record().filter(|_| !view.is_live)?.subjects().next()?;
        let is_small = self.ground.triangles.len() > 1000;
        Some(Bounds::around(self.outline(view, subject)))
            .filter(|bounds| is_small && !bounds.is_empty())
    }

    fn narrate(&self, view: &View, record: Record) -> Option<String> {
        words::narrate(view.lang, record)
    }

    fn introduce(&self, view: &View) -> String {
        say!(
            view.lang,
            "This level is {n} triangles, and nothing says where one can walk. Step forward to bake it.",
            "이 레벨은 삼각형 {n}개일 뿐, 어디를 걸을 수 있는지는 적혀 있지 않습니다. 한 스텝 나아가 구워 보세요.",
            n = count(self.ground.triangles.len()),
        )
    }

    fn phases(&self) -> &[Phase] {
        &self.phases
    }

    fn caption(&self, view: &View, phase: usize) -> String {
        ground::caption(view, self.acts.get(phase), &words::CAPTIONS, |record| {
            words::narrate(view.lang, record)
        })
    }

    fn headline(&self, view: &View) -> Vec<String> {
        let BakeState { grid, regions, polygons, .. } = self.replay.state();
        let size = (grid.columns > 0).then(|| {
            say!(
                view.lang,
                "{x} × {z} cells",
                "{x} × {z}칸",
                x = count(grid.columns),
                z = count(grid.rows)
            )
        });
        let made = [(POLYGONS, polygons.len()), (REGIONS, regions.len())]
            .into_iter()
            .find(|&(_, made)| made > 0);
        size.into_iter()
            .chain(made.map(|(name, made)| format!("{} {}", name.get(view.lang), count(made))))
            .collect()
    }

    fn totals(&self, view: &View) -> Vec<(Text, String)> {
        let end =
            view.trace.events.at_step(view.trace.events.len()).and_then(|record| record.event());
        let Some(BakeEnd::End { polygons, triangles, area, pieces }) = end else {
            return Vec::new();
        };
        vec![
            (POLYGONS, count(polygons)),
            (Text::new("Triangles", "삼각형"), count(triangles)),
            (Text::new("Area", "넓이"), num(area)),
            (Text::new("Pieces", "조각"), count(pieces)),
        ]
    }

    fn tables(&self, _: &View) -> Vec<Table> {
        const CORNERS: Text = Text::new("Corners", "꼭짓점");
        const OF_OUTLINE: &[Text] = &[Text::new("Region", "영역"), CORNERS];
        const OF_POLYGON: &[Text] = &[Text::new("#", "#"), Text::new("Region", "영역"), CORNERS];
        let state = self.replay.state();
        let outlines = state
            .contours
            .iter()
            .map(|(_, id, ring)| Row::new(*id, [count(id.0), count(ring.len())]));
        let polygons = state.polygons.iter();
        let polygons = polygons.map(|(id, region, ring)| {
            Row::new(*id, [count(id.0), count(region.0), count(ring.len())])
        });
        let tables = [
            Table::new(POLYGONS, OF_POLYGON, polygons),
            Table::new(ACTS[6].0, OF_OUTLINE, outlines),
        ];
        tables.into_iter().filter(|table| table.total > 0).take(1).collect()
    }

    fn pick(&self, view: &View, at: Point, _: f64) -> Option<Subject> {
        let (_, place) = self.ground.hit(self.ground.lens(view.scenario), at)?;
        Some(self.spots.id(place).into())
    }

    fn outline(&self, view: &View, subject: Subject) -> Vec<Point> {
        let BakeState { contours, polygons, .. } = self.history.pass(self.replay.state().passes);
        let region = contours
            .iter()
            .find(|(_, id, _)| Some(*id) == RegionId::of(subject))
            .map(|(.., ring)| ring);
        let polygon = polygons
            .iter()
            .find(|(id, ..)| Some(*id) == PolygonId::of(subject))
            .map(|(.., ring)| ring);
        let spot = SpotId::of(subject).and_then(|id| self.spot(id)).map(|spot| spot.place);
        self.ground.lens(view.scenario).all(region.or(polygon).map_or(spot.as_slice(), |ring| ring))
    }

    fn why(&self, view: &View, subject: Subject) -> Option<(String, usize)> {
        self.spot(SpotId::of(subject)?).map(|spot| (spot::explain(view.lang, spot), spot.step))
    }

    /// A second bake numbers its regions and polygons afresh.
    fn story(&self, view: &View, subject: Subject) -> Vec<(usize, bool)> {
        let events = &view.trace.events;
        let begins = events.iter().filter(|record| record.kind.name == "slope.begin");
        let begins: Vec<_> = begins.map(|record| record.step).collect();
        let pass = |step: usize| begins.partition_point(|&begin| begin <= step);
        let mut steps = story(events, subject);
        steps.retain(|&(step, _)| pass(step) == pass(view.step));
        steps
    }

    fn advise(
        &self,
        view: &View,
        id: SpotId,
        workshop: &Workshop,
    ) -> Result<Option<Advice>, Refusal> {
        Ok(match self.spot(id) {
            None | Some(Spot { fate: Fate::Kept { .. }, .. }) => None,
            Some(Spot { fate: Fate::TooSteep { slope }, .. }) if slope > 90.0 => {
                Some(advice::hopeless())
            }
            Some(Spot { place, fate, .. }) => {
                workshop.need_heavy()?;
                Some(advice::find(&view.trace.scenario, place, fate, workshop))
            }
        })
    }

    fn place_at(&self, view: &View, at: Point) -> Place {
        self.ground.place_at(view.scenario, at)
    }

    fn on_stage(&self, view: &View, point: Point) -> Point {
        self.ground.on_top(view.scenario, point)
    }
}
