//! What the lessons on meshes and paths share: one viewer, made of a module for each stage.

mod backdrop;
mod bends;
pub(crate) mod build;
pub(crate) mod ends;
mod facts;
mod game_path;
mod live;
mod optimum;
mod questions;
pub(crate) mod settings;
pub(crate) mod stages;
mod tables;
mod things;

use navtrace_engine::astar::SearchState;
use navtrace_engine::atlas::Atlas;
use navtrace_engine::funnel::PathState;
use navtrace_engine::geometry::{Bounds, Place, Point};
use navtrace_engine::polyanya::ConeState;
use navtrace_engine::recipe::MeshState;
use navtrace_engine::trace::{Record, Replay, State, Subject, Trace};

use self::facts::Facts;
use self::live::Show;
pub(crate) use self::questions::QUIZ;
use crate::lesson::{Handle, Notice, Phase, Table, View, Viewer};
use crate::scene::{Sketch, props};
use crate::teach::Question;
use crate::text::{Lang, Text};

/// All that is known at one step.
#[derive(Clone, Debug, PartialEq)]
struct Known {
    mesh: MeshState,
    search: SearchState,
    cones: ConeState,
    path: PathState,
    /// The stage of the latest event that has one.
    stage: &'static str,
}

impl State for Known {
    fn apply(&mut self, record: Record) {
        self.stage = record.kind.stage().unwrap_or(self.stage);
        match self.stage {
            "astar" => self.search.apply(record),
            "polyanya" => self.cones.apply(record),
            "corridor" | "portals" | "funnel" | "check" => self.path.apply(record),
            _ => self.mesh.apply(record),
        }
    }
}

/// One step, with all that it takes to draw it or speak of it.
#[derive(Clone, Copy)]
struct Frame<'a> {
    view: &'a View<'a>,
    lang: Lang,
    atlas: &'a Atlas,
    facts: &'a Facts,
    known: &'a Known,
}

struct NavViewer {
    atlas: Atlas,
    facts: Facts,
    show: Show,
    replay: Replay<Known>,
}

pub(crate) fn viewer(trace: &Trace) -> Box<dyn Viewer> {
    let atlas = Atlas::new(trace);
    let initial = Known {
        mesh: MeshState::new(&trace.world),
        search: SearchState::default(),
        cones: ConeState::default(),
        path: PathState::new(&trace.world),
        stage: "",
    };
    let facts = Facts::new(trace, &atlas, &initial.mesh);
    let show = Show::new(trace, &atlas, &facts);
    Box::new(NavViewer { atlas, facts, show, replay: Replay::new(initial) })
}

impl NavViewer {
    fn frame<'a>(&'a self, view: &'a View) -> Frame<'a> {
        Frame {
            view,
            lang: view.lang,
            atlas: &self.atlas,
            facts: &self.facts,
            known: self.replay.state(),
        }
    }
}

impl Frame<'_> {
    /// Whether the mesh is finished, so that the ends can be put on it.
    fn has_mesh(&self) -> bool {
        self.view.step >= self.facts.mesh_step
    }

    fn ends(&self) -> Option<[Point; 2]> {
        self.view.trace.world.ends().filter(|_| self.has_mesh())
    }
}

impl Viewer for NavViewer {
    fn bounds(&self) -> Bounds {
        self.facts.bounds
    }

    fn seek(&mut self, trace: &Trace, step: usize) {
        self.replay.seek(&trace.events, step);
    }

    fn backdrop(&self, view: &View, sketch: &mut Sketch) {
        backdrop::draw(self.frame(view), sketch);
    }

    fn backdrop_key(&self, view: &View) -> u64 {
        backdrop::key(self.frame(view))
    }

    fn draw(&self, view: &View, sketch: &mut Sketch) {
        let frame = self.frame(view);
        self.show.draw(frame, sketch);
        optimum::draw(frame, sketch);
        game_path::draw(frame, sketch);
        backdrop::label_misfits(frame, sketch);
        if let Some([start, goal]) = frame.ends() {
            props::flag(sketch, start);
            props::pin(sketch, goal);
            ends::misplaced(&view.trace.world).inspect(|&(end, _)| props::alarm_ring(sketch, end));
        }
        self.show.draw_walker(frame, sketch);
    }

    fn focus(&self, view: &View) -> Option<Bounds> {
        let frame = self.frame(view);
        let points = match view.record().filter(|_| !view.is_live) {
            Some(record) if record.kind.name != "end" => things::concerned(frame, record),
            _ => self.facts.outcome.path.clone(),
        };
        Some(Bounds::around(points)).filter(|bounds| !bounds.is_empty())
    }

    fn narrate(&self, view: &View, record: Record) -> Option<String> {
        stages::narrate(self.frame(view), record)
    }

    fn introduce(&self, view: &View) -> String {
        say!(
            view.lang,
            "Nothing has happened yet. Step forward, or drag the timeline.",
            "아직 아무 일도 일어나지 않았습니다. 한 스텝 나아가거나 타임라인을 끌어 보세요.",
        )
    }

    fn phases(&self) -> &[Phase] {
        &self.show.phases
    }

    fn caption(&self, view: &View, phase: usize) -> String {
        self.show.caption(self.frame(view), phase)
    }

    fn headline(&self, view: &View) -> Vec<String> {
        facts::headline(self.frame(view))
    }

    fn totals(&self, view: &View) -> Vec<(Text, String)> {
        facts::totals(self.frame(view))
    }

    fn notices(&self, view: &View) -> Vec<Notice> {
        let frame = self.frame(view);
        let misplaced = ends::misplaced(&view.trace.world).map(|(_, why)| why.get(view.lang));
        let misplaced = misplaced.map(|words| Notice { words: words.to_owned(), jump: None });
        misplaced
            .into_iter()
            .chain(optimum::notices(frame))
            .chain(backdrop::notices(frame))
            .collect()
    }

    fn tables(&self, view: &View) -> Vec<Table> {
        tables::tables(self.frame(view))
    }

    fn pick(&self, view: &View, at: Point, reach: f64) -> Option<Subject> {
        things::pick(self.frame(view), at, reach)
    }

    fn outline(&self, view: &View, subject: Subject) -> Vec<Point> {
        things::outline(self.frame(view), subject)
    }

    fn why(&self, view: &View, subject: Subject) -> Option<(String, usize)> {
        things::why(self.frame(view), subject)
    }

    fn story(&self, view: &View, subject: Subject) -> Vec<(usize, bool)> {
        things::story(self.frame(view), subject)
    }

    /// A retry may mend the path, and then only its first try shows the fault.
    fn worst_step(&self, _: &Trace) -> Option<usize> {
        self.facts.retry_step.map(|retry| retry - 1)
    }

    fn question(&self, view: &View, decision: Record) -> Option<Question> {
        questions::pose(self.frame(view), decision)
    }

    fn handles(&self, view: &View) -> Vec<Handle> {
        let ends = self.frame(view).ends().into_iter().flatten();
        ends.zip(ends::HANDLES).map(|(at, name)| Handle { name, at }).collect()
    }

    fn place_at(&self, view: &View, at: Point) -> Place {
        ends::place_at(view.trace, view.scenario, at)
    }
}
