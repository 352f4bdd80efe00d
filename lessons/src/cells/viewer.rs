//! Shows a trace of the lesson.

use navtrace_engine::astar::AstarEvent;
use navtrace_engine::cells::{CellEvent, CellState, Method, RivalEvent};
use navtrace_engine::funnel::WaypointId;
use navtrace_engine::geometry::{Bounds, Place, Point};
use navtrace_engine::trace::{Record, Replay, Subject, Trace};

use super::draw::Frame;
use super::words::{self, method_name};
use crate::ground::{self, Act, Ground};
use crate::lesson::{Handle, Phase, Row, Table, View, Viewer};
use crate::nav::ends::HANDLES;
use crate::scene::Sketch;
use crate::teach::{self, Question};
use crate::text::{Text, count, num, place};

const ACTS: &[Act] = &[
    (Text::new("Cells", "셀"), 3.5, &["cells"]),
    (Text::new("A*", "A*"), 3.5, &["astar"]),
    (Text::new("Midpoints", "중점"), 2.0, &["midpoints"]),
    (Text::new("Line of sight", "시야 검사"), 4.5, &["sight"]),
    (Text::new("Compare", "비교"), 4.5, &["compare"]),
    (Text::new("Walk", "걷기"), 9.0, &["actor"]),
    (Text::new("Result", "결과"), 2.5, &["locate", "end"]),
];
const EXPANDED: Text = Text::new("Cells expanded", "펼친 셀");

/// One method's path.
pub(super) struct Rival {
    step: usize,
    pub(super) method: Method,
    pub(super) path: Vec<Place>,
    pub(super) length: f64,
}

struct CellViewer {
    ground: Ground,
    replay: Replay<CellState>,
    phases: Vec<Phase>,
    acts: Vec<usize>,
    rivals: Vec<Rival>,
    /// The step at which the floor's colours last change.
    last_tint: usize,
}

pub(super) fn viewer(trace: &Trace) -> Box<dyn Viewer> {
    let (mut phases, acts) = ground::phases(&trace.events, ACTS);
    phases.iter_mut().skip(1).take(1).for_each(|search| search.is_opening = true);
    let rivals = trace.events.iter().filter_map(|record| {
        let RivalEvent::Path { method, path, length } = record.event()?;
        Some(Rival { step: record.step, method, path, length })
    });
    let tints =
        |record: &Record| matches!(record.kind.stage(), Some("cells" | "astar" | "midpoints"));
    Box::new(CellViewer {
        ground: Ground::new(trace),
        replay: Replay::new(CellState::default()),
        phases,
        acts,
        rivals: rivals.collect(),
        last_tint: trace.events.iter().rfind(tints).map_or(0, |record| record.step),
    })
}

impl CellViewer {
    fn frame<'a>(&'a self, view: &'a View) -> Frame<'a> {
        let rivals = &self.rivals[..self.rivals.partition_point(|rival| rival.step <= view.step)];
        Frame {
            view,
            ground: &self.ground,
            lens: self.ground.lens(view.scenario),
            state: self.replay.state(),
            rivals,
        }
    }

    fn places(&self, subject: Subject) -> Vec<Place> {
        let waypoint = |id: WaypointId| Some(self.replay.state().waypoints.get(id.index())?.1);
        match subject {
            Subject::Triangle(cell) => self.ground.corners(cell).into(),
            Subject::Edge(side) => side.0.map(|end| self.ground.vertex(end)).into(),
            other => WaypointId::of(other).and_then(waypoint).into_iter().collect(),
        }
    }
}

impl Viewer for CellViewer {
    fn bounds(&self) -> Bounds {
        self.ground.bounds()
    }

    fn seek(&mut self, trace: &Trace, step: usize) {
        self.replay.seek(&trace.events, step);
    }

    fn backdrop(&self, view: &View, sketch: &mut Sketch) {
        self.frame(view).backdrop(sketch);
    }

    fn backdrop_key(&self, view: &View) -> u64 {
        let is_heavy = self.ground.triangles.len() > 2000 && view.step < self.last_tint;
        ground::backdrop_key(view, view.step.min(self.last_tint), is_heavy)
    }

    fn draw(&self, view: &View, sketch: &mut Sketch) {
        self.frame(view).draw(sketch);
    }

    fn focus(&self, view: &View) -> Option<Bounds> {
        let subjects = view.record().filter(|_| !view.is_live)?.subjects();
        let points = subjects.flat_map(|subject| self.outline(view, subject));
        Some(Bounds::around(points)).filter(|bounds| !bounds.is_empty())
    }

    fn narrate(&self, view: &View, record: Record) -> Option<String> {
        words::narrate(view, record)
    }

    fn introduce(&self, view: &View) -> String {
        say!(
            view.lang,
            "So far this is a list of triangles. Step forward to make a map of them.",
            "아직은 삼각형 목록일 뿐입니다. 한 스텝 나아가면 지도가 되기 시작합니다.",
        )
    }

    fn phases(&self) -> &[Phase] {
        &self.phases
    }

    fn caption(&self, view: &View, phase: usize) -> String {
        ground::caption(view, self.acts.get(phase), &words::CAPTIONS, |record| {
            words::narrate(view, record)
        })
    }

    fn headline(&self, view: &View) -> Vec<String> {
        let Frame { state, rivals, .. } = self.frame(view);
        let closed = state.search.nodes.values().filter(|node| node.closed).count();
        let figure = |name: Text, value: String| format!("{} {value}", name.get(view.lang));
        match rivals {
            [] if closed == 0 => vec![figure(ACTS[0].0, count(state.built))],
            [] => vec![figure(EXPANDED, count(closed))],
            _ => rivals
                .iter()
                .take(3)
                .map(|rival| figure(method_name(rival.method), num(rival.length)))
                .collect(),
        }
    }

    fn totals(&self, view: &View) -> Vec<(Text, String)> {
        let expanded =
            view.trace.events.of().filter(|event| matches!(event, AstarEvent::Expand { .. }));
        let lengths =
            self.rivals.iter().take(3).map(|rival| (method_name(rival.method), num(rival.length)));
        [(EXPANDED, count(expanded.count()))].into_iter().chain(lengths).collect()
    }

    fn tables(&self, view: &View) -> Vec<Table> {
        const SIDES: &[Text] = &[
            Text::new("Midpoint", "중점"),
            Text::new("Arrival", "도착 비용"),
            Text::new("Link", "연결"),
        ];
        const COSTS: &[Text] = &[Text::new("f", "f"), Text::new("g", "g"), Text::new("h", "h")];
        const WAYPOINTS: &[Text] = &[Text::new("#", "#"), Text::new("Place", "위치")];
        let state = self.replay.state();
        vec![if state.search.ends.is_none() {
            let sides = state.building.iter().filter_map(|event| {
                let CellEvent::Side { edge, link, midpoint, cost, .. } = *event else {
                    return None;
                };
                let link = link.map_or("—".to_owned(), |cell| {
                    crate::run::subject_name(cell.into(), view.lang)
                });
                Some(Row::new(edge, [place(midpoint), num(cost), link]))
            });
            Table::new(
                Text::new("This cell’s sides", "이 셀의 변"),
                SIDES,
                sides.collect::<Vec<_>>().into_iter(),
            )
        } else if state.waypoints.is_empty() {
            let open = state.search.open().into_iter();
            let rows = open.map(|(cell, node)| Row::new(cell, [node.f, node.g, node.h].map(num)));
            Table::new(Text::new("Open list", "열린 목록"), COSTS, rows)
        } else {
            let rows = state.waypoints.iter().enumerate();
            let rows = rows.map(|(index, &(_, at))| {
                Row::new(WaypointId(index as u32), [count(index), place(at)])
            });
            Table::new(Text::new("Waypoints", "경유점"), WAYPOINTS, rows)
        }]
    }

    fn pick(&self, view: &View, at: Point, reach: f64) -> Option<Subject> {
        let Frame { lens, state, .. } = self.frame(view);
        let waypoints = state.waypoints.iter().zip((0..).map(WaypointId));
        let distances = waypoints.map(|(&(_, place), id)| (lens.at(place).distance(at), id));
        let nearest =
            distances.filter(|&(distance, _)| distance <= reach).min_by(|a, b| a.0.total_cmp(&b.0));
        nearest.map(|(_, id)| id.into()).or_else(|| Some(self.ground.hit(lens, at)?.0.into()))
    }

    fn outline(&self, view: &View, subject: Subject) -> Vec<Point> {
        self.ground.lens(view.scenario).all(&self.places(subject))
    }

    fn question(&self, view: &View, decision: Record) -> Option<Question> {
        let search = &self.replay.state().search;
        teach::next_triangle(search, decision, |cell| self.outline(view, cell.into()))
    }

    fn handles(&self, view: &View) -> Vec<Handle> {
        let (lens, world) = (self.ground.lens(view.scenario), &view.trace.world);
        let ends = [world.start, world.goal].into_iter().zip(HANDLES);
        ends.filter_map(|(end, name)| Some(Handle { name, at: lens.at(end?) })).collect()
    }

    fn place_at(&self, view: &View, at: Point) -> Place {
        self.ground.place_at(view.scenario, at)
    }

    fn on_stage(&self, view: &View, point: Point) -> Point {
        self.ground.on_top(view.scenario, point)
    }
}
