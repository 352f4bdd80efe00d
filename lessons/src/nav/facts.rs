//! What holds for a whole trace, gathered once.

use navtrace_engine::astar::{Defeat, where_it_lost};
use navtrace_engine::atlas::Atlas;
use navtrace_engine::delaunay::DelaunayEnd;
use navtrace_engine::floor::FloorEvent;
use navtrace_engine::geometry::{Bounds, Point, Ring, path_length};
use navtrace_engine::mesh::{Edge, Triangle};
use navtrace_engine::pipeline::NavmeshEnd;
use navtrace_engine::polyanya::Cones;
use navtrace_engine::recipe::{MeshState, Walls};
use navtrace_engine::route::{PathEnd, RouteEvent, Status};
use navtrace_engine::trace::{Record, State, Trace, Value};

use super::Frame;
use super::game_path::Judged;
use crate::navmesh::WEIGHT;
use crate::run::value_text;
use crate::text::{Text, count, num};

/// Past this many triangles, looking for a mesh's outline or its misfits would hold up the page.
const MOST_TO_SURVEY: usize = 60_000;

pub(super) struct Facts {
    pub(super) bounds: Bounds,
    /// The first step at which the mesh is finished.
    pub(super) mesh_step: usize,
    pub(super) outcome: Outcome,
    /// The step at which the walls grew by the agent's radius, and the walls from then on.
    pub(super) grown: Option<(usize, Vec<Ring>)>,
    /// The outline of an imported mesh, with the triangle that each edge bounds.
    pub(super) borders: Vec<(Edge, Triangle)>,
    pub(super) misfits: Vec<Misfit>,
    pub(super) cones: Cones,
    /// How much h counts in A*.
    pub(super) weight: f64,
    pub(super) defeat: Option<Defeat>,
    /// The step at which left and right are swapped for a second pull.
    pub(super) retry_step: Option<usize>,
    pub(super) game_path: Judged,
    /// Why there is no path.
    pub(super) obstacle: Option<RouteEvent>,
    /// How many circles the scan and the walk test.
    pub(super) circle_tests: Option<[u64; 2]>,
}

#[derive(Default)]
pub(super) struct Outcome {
    pub(super) status: Option<Status>,
    pub(super) path: Vec<Point>,
    pub(super) centre_path: Vec<Point>,
    pub(super) optimum: Vec<Point>,
    pub(super) optimal_corridor: Vec<Triangle>,
}

/// A triangle that the sampled mesh got wrong.
pub(super) struct Misfit {
    pub(super) triangle: Triangle,
    pub(super) place: Point,
    /// If it was kept it crosses a wall, and if not, floor was lost with it.
    pub(super) kept: bool,
}

impl Facts {
    pub(super) fn new(trace: &Trace, atlas: &Atlas, initial: &MeshState) -> Self {
        let Trace { world, events, .. } = trace;
        let last = events.iter().next_back();
        let outcome = last.map(outcome).unwrap_or_default();
        let is_building =
            |record: &Record| record.kind.stage().is_some_and(super::stages::builds_mesh);
        let grown =
            events.iter().filter(|record| record.kind.name == "floor.grow").find_map(|record| {
                let Some(FloorEvent::Grow { rings, .. }) = record.event() else { return None };
                Some((record.step, rings))
            });
        let is_sampled = events.types().iter().any(|kind| kind.stage() == Some("filter"));
        let walls = grown.as_ref().map_or_else(|| world.walls(), |(_, rings)| rings.into());
        // Bare points and portals have no wall around them, and their labels need room.
        let margin = if world.points.is_empty() && world.portals.is_empty() { 0.0 } else { 0.04 };
        Self {
            bounds: atlas.bounds.grown(margin * atlas.bounds.extent()),
            mesh_step: events.iter().rfind(is_building).map_or(0, |record| record.step + 1),
            borders: borders(initial),
            misfits: if is_sampled { misfits(trace, atlas, &walls) } else { Vec::new() },
            cones: Cones::new(events),
            weight: events
                .iter()
                .find(|record| record.kind.name == "astar.begin")
                .and_then(|record| record.field("weight")?.number())
                .unwrap_or_else(|| WEIGHT.number(&trace.scenario)),
            defeat: Some(&outcome.optimal_corridor)
                .filter(|it| !it.is_empty())
                .and_then(|it| where_it_lost(events, it)),
            retry_step: events
                .iter()
                .find(|it| it.kind.name == "portals.flip_retry")
                .map(|it| it.step),
            game_path: Judged::default(),
            obstacle: events
                .of()
                .next_back()
                .filter(|event| !matches!(event, RouteEvent::Link { .. })),
            circle_tests: last
                .and_then(|record| record.event())
                .map(|DelaunayEnd::End { scan_tests, walk_tests, .. }| [scan_tests, walk_tests]),
            outcome,
            grown,
        }
    }
}

fn outcome(last: Record) -> Outcome {
    if let Some(NavmeshEnd::End { status, path, centre_path, optimum, optimal_corridor }) =
        last.event()
    {
        Outcome { status: Some(status), path, centre_path, optimum, optimal_corridor }
    } else if let Some(PathEnd::End { status, path }) = last.event() {
        Outcome { status: Some(status), path, ..Outcome::default() }
    } else {
        Outcome::default()
    }
}

fn borders(mesh: &MeshState) -> Vec<(Edge, Triangle)> {
    let triangles = mesh.triangles.iter().filter(|_| mesh.triangles.count() <= MOST_TO_SURVEY);
    let mut sides: Vec<_> =
        triangles.flat_map(|it| it.edges().map(|edge| (edge.undirected(), it))).collect();
    sides.sort_unstable();
    sides
        .chunk_by(|a, b| a.0 == b.0)
        .filter(|sharers| sharers.len() == 1)
        .map(|alone| alone[0])
        .collect()
}

fn misfits(trace: &Trace, atlas: &Atlas, rings: &[Ring]) -> Vec<Misfit> {
    if rings.is_empty() || atlas.vertices.len() > MOST_TO_SURVEY / 2 || trace.is_cut_short() {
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

/// A length for a headline: whole, unless that would leave too little of it.
pub(super) fn round_length(path: &[Point]) -> String {
    let length = path_length(path);
    num(if length >= 100.0 { length.round() } else { length })
}

pub(super) fn headline(Frame { view, lang, facts, known, .. }: Frame) -> Vec<String> {
    let Outcome { path, centre_path, .. } = &facts.outcome;
    let (centre, straight) = (round_length(centre_path), round_length(path));
    let mut figures = Vec::new();
    // Those that reach infinity are mostly out of sight, and would spoil a count by eye.
    let triangles = match known.mesh.triangles.count() {
        few @ ..2000 => {
            few - known.mesh.triangles.iter().filter(|it| it.touches_super()).count().min(few)
        }
        many => many,
    };
    if triangles > 0 {
        figures.push(say!(lang, "{n} triangles", "삼각형 {n}개", n = count(triangles)));
    }
    if view.is_live || view.step == view.trace.events.len() {
        figures.extend(match (centre_path.is_empty(), path.is_empty()) {
            (_, true) => None,
            (true, false) => Some(say!(lang, "path {straight}", "길이 {straight}")),
            _ if !super::settings::FUNNEL.is_on(&view.trace.scenario) => {
                Some(say!(lang, "centre path {centre}", "중심 길 {centre}"))
            }
            _ => Some(say!(
                lang,
                "centre path {centre} → straight path {straight}",
                "중심 길 {centre} → 곧은 길 {straight}"
            )),
        });
    }
    figures.extend(facts.circle_tests.map(|tests| {
        let [scan, walk] = tests.map(count);
        say!(
            lang,
            "circle tests: scan {scan}, walk {walk}",
            "외접원 검사: 전수 {scan}, 걷기 {walk}"
        )
    }));
    figures
}

pub(super) fn totals(Frame { view, facts, .. }: Frame) -> Vec<(Text, String)> {
    const COUNTS: [(Text, &str, &str); 7] = [
        (Text::new("Circle tests", "외접원 검사"), "delaunay.done", "circle_tests"),
        (Text::new("Delaunay triangles", "들로네 삼각형"), "delaunay.done", "triangles"),
        (Text::new("Floor triangles", "바닥 삼각형"), "mesh.link", "triangles"),
        (Text::new("Pieces", "조각"), "mesh.link", "pieces"),
        (Text::new("Expanded", "펼친 노드"), "astar.found", "expanded"),
        (Text::new("Expanded", "펼친 노드"), "polyanya.found", "expanded"),
        (Text::new("Portals", "문"), "funnel.begin", "portals"),
    ];
    let events = &view.trace.events;
    let read = |&(title, kind, field): &(Text, &str, &str)| {
        let value: Value = events.iter().rfind(|record| record.kind.name == kind)?.field(field)?;
        Some((title, value_text(&value)))
    };
    let Outcome { path, centre_path, .. } = &facts.outcome;
    let lengths = [
        (Text::new("Path length", "경로 길이"), path),
        (Text::new("Centre path", "중심 길"), centre_path),
    ];
    let lengths = lengths.into_iter().filter(|(_, path)| !path.is_empty());
    let lengths = lengths.map(|(title, path)| (title, num(path_length(path))));
    lengths.chain(COUNTS.iter().filter_map(read)).collect()
}
