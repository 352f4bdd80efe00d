//! A floor plan or a navmesh, seen from above: the board of the lessons on meshes and paths.

mod backdrop;
pub(crate) mod build;
pub(crate) mod ends;
mod heights;
mod mesh;
mod misfits;
pub(crate) mod polygons;
pub(crate) mod rules;
pub(crate) mod settings;
pub(crate) mod tables;

use navtrace_engine::atlas::Atlas;
use navtrace_engine::debug::{Direction, find};
use navtrace_engine::delaunay::{DelaunayEvent, FloodEvent, WallsEvent};
use navtrace_engine::detour::DetourEnd;
use navtrace_engine::floor::FloorEvent;
use navtrace_engine::geometry::{Bounds, Point, Ring};
use navtrace_engine::mesh::Triangle;
use navtrace_engine::pipeline::NavmeshEnd;
use navtrace_engine::recipe::{FilterEvent, MeshState, PointsEvent, RoomEvent};
use navtrace_engine::route::{PathEnd, Status};
use navtrace_engine::trace::{Event, Level, Record, Trace, Value};

pub(crate) use self::mesh::Mesh;
pub(crate) use self::misfits::Misfits;
use crate::lesson::{Board, Fact, Known, View};

pub(crate) const BOARD: Board = Board {
    bounds,
    backdrop: backdrop::draw,
    backdrop_key: backdrop::key,
    focus,
    place_at: |view, at| heights::place_at(view.trace, view.scenario, at),
    ..Board::FLAT
};

impl Fact for Atlas {
    fn gather(view: &View) -> Self {
        Self::new(view.trace)
    }
}

impl Known for MeshState {
    fn initial(trace: &Trace) -> Self {
        Self::new(&trace.world)
    }
}

/// How the run turns out.
#[derive(Default)]
pub(crate) struct Outcome {
    pub(crate) status: Option<Status>,
    pub(crate) path: Vec<Point>,
    pub(crate) centre_path: Vec<Point>,
    pub(crate) optimum: Vec<Point>,
    pub(crate) optimal_corridor: Vec<Triangle>,
}

impl Fact for Outcome {
    fn gather(view: &View) -> Self {
        let Some(last) = view.trace.events.iter().next_back() else { return Self::default() };
        if let Some(NavmeshEnd::End { status, path, centre_path, optimum, optimal_corridor }) =
            last.event()
        {
            Self { status: Some(status), path, centre_path, optimum, optimal_corridor }
        } else if let Some(PathEnd::End { status, path }) = last.event() {
            Self { status: Some(status), path, ..Self::default() }
        } else if let Some(DetourEnd::End { path, .. }) = last.event() {
            Self { path, ..Self::default() }
        } else {
            Self::default()
        }
    }
}

/// How the mesh was made.
struct Making {
    /// The first step at which it is finished.
    finished: usize,
    /// The step at which the walls grew by the agent's radius, and the walls from then on.
    grown: Option<(usize, Vec<Ring>)>,
}

impl Fact for Making {
    fn gather(view: &View) -> Self {
        let builders = [
            RoomEvent::owns,
            FloorEvent::owns,
            PointsEvent::owns,
            DelaunayEvent::owns,
            WallsEvent::owns,
            FloodEvent::owns,
            FilterEvent::owns,
        ];
        let events = &view.trace.events;
        let last = events.iter().rfind(|record| builders.iter().any(|owns| owns(record.kind)));
        let grown =
            events.iter().find(|record| record.is(FloorEvent::KIND.Grow)).and_then(|record| {
                let FloorEvent::Grow { rings, .. } = record.event()? else { return None };
                Some((record.step, rings))
            });
        Self { finished: last.map_or(0, |record| record.step + 1), grown }
    }
}

/// Whether the mesh is finished, so that the ends can be put on it.
pub(crate) fn has_mesh(view: &View) -> bool {
    view.step >= view.fact::<Making>().finished
}

/// Whether the map has areas or off-mesh links, so that distance on foot is not all that counts.
pub(crate) fn has_costs_or_links(view: &View) -> bool {
    view.trace.world.polygons.as_ref().is_some_and(|mesh| mesh.has_areas_or_links())
}

pub(crate) fn shown_ends(view: &View) -> Option<[Point; 2]> {
    view.trace.world.ends().filter(|_| has_mesh(view))
}

fn bounds(view: &View) -> Bounds {
    let (world, bounds) = (&view.trace.world, view.fact::<Atlas>().bounds);
    // Bare points and portals have no wall around them, and their labels need room.
    let margin = if world.points.is_empty() && world.portals.is_empty() { 0.0 } else { 0.04 };
    bounds.grown(margin * bounds.extent())
}

fn focus(view: &View) -> Vec<Point> {
    match view.record().filter(|record| !view.is_live && !record.kind.is_end()) {
        Some(record) if record.kind.level == Level::Stage => Vec::new(),
        Some(_) => turn_of(view),
        None => view.fact::<Outcome>().path.clone(),
    }
}

/// All that this turn of the loop concerns, so that the camera holds still during it.
pub(crate) fn turn_of(view: &View) -> Vec<Point> {
    let atlas = view.fact::<Atlas>();
    let events = &view.trace.events;
    let opens_turn = |other: &Record| other.kind.level <= Level::Iteration;
    let first = find(events, view.step + 1, Direction::Back, &opens_turn).unwrap_or(1);
    let after =
        find(events, view.step, Direction::Forward, &opens_turn).unwrap_or(events.len() + 1);
    let turn = events.range(first - 1..after - 1).filter(|other| other.kind.level < Level::Fine);

    let mut points = Vec::new();
    for (name, value) in turn.take(64).flat_map(|other| other.fields()) {
        match value {
            Value::Triangle(triangle) => {
                let real =
                    triangle.corners().into_iter().filter(|corner| corner.super_corner().is_none());
                points.extend(real.map(|corner| atlas.point(corner)));
            }
            Value::Point(point) if !matches!(name, "jitter" | "centre") => points.push(point),
            Value::Edge(edge) if edge.0.iter().any(|end| end.super_corner().is_some()) => {}
            other => points
                .extend(other.subject().map(|subject| view.outline(subject)).unwrap_or_default()),
        }
    }
    points
}
