//! The audit of a whole level: routes all over it, and the detours, islands and slivers among them.

mod events;
mod islands;
mod sample;
mod slivers;
mod trips;

pub use events::{FindingEvent, FindingId, InspectionEnd, SampleEvent, Search};
pub use sample::sample;
pub use trips::{Trip, travel};

use self::islands::Reach;
use crate::audit::{Audit, Tie};
use crate::detour::{Options, Outcome};
use crate::geometry::Place;
use crate::mesh::NavMesh;
use crate::polymesh::{Engine, PolyMesh};
use crate::trace::{Recorder, Scenario, Tracer};

/// So many of each kind of finding are shown, the worst first.
pub const MOST_FINDINGS: usize = 5;

/// A level's floor.
#[derive(Clone, Copy)]
pub struct Level<'a> {
    /// Its triangles.
    pub mesh: &'a NavMesh,
    /// Its polygons, areas and links, if an engine saved it.
    pub polygons: Option<&'a PolyMesh>,
}

/// How to audit.
#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    /// The search to judge. Without one, it is the level's own.
    pub search: Option<Search>,
    /// The filter and the limits, if that is an engine's search.
    pub options: Options,
    /// How many routes to sample.
    pub routes: usize,
    /// Decides which.
    pub seed: u64,
}

/// All that an audit finds.
pub struct Report {
    /// The search that was judged.
    pub search: Search,
    /// Every route.
    pub trips: Vec<Trip>,
    /// The worst detours, then the largest islands, then the thinnest slivers.
    pub findings: Vec<FindingEvent>,
    /// How many of each there are in all.
    pub totals: InspectionEnd,
}

impl Level<'_> {
    /// The search of its engine, or else the true shortest path.
    pub fn own_search(self) -> Search {
        match self.polygons.map(|mesh| mesh.engine) {
            Some(Engine::Detour | Engine::Unity) => Search::Detour,
            Some(Engine::Godot) => Search::Godot,
            Some(Engine::None) | None => Search::Optimal,
        }
    }
}

/// Audits `level` by these `queries`, or else by the plan's sample.
pub fn inspect(
    level: Level,
    plan: &Plan,
    queries: Option<Vec<[Place; 2]>>,
    tracer: &mut impl Tracer,
) -> Report {
    let (search, reach) = (plan.search.unwrap_or(level.own_search()), Reach::of(level));
    let queries = queries.unwrap_or_else(|| sample(level, plan.routes, plan.seed));
    tracer.emit(|| SampleEvent::Begin { search, routes: queries.len() as u32 });
    let trips = travel(level, search, &plan.options, &queries, tracer);

    let mut ids = (1..).map(FindingId);
    let (detours, mut findings) = trips::worst(level, search, &trips, &mut ids);
    let (islands, largest) = reach.islands(level, &mut ids);
    let (slivers, thinnest) = slivers::thinnest(level, &mut ids);
    findings.extend(largest.into_iter().chain(thinnest));
    findings.iter().for_each(|finding| tracer.emit(|| finding.clone()));

    let found = trips.iter().filter(|trip| trip.outcome == Outcome::Found).count() as u32;
    let totals =
        InspectionEnd::End { routes: trips.len() as u32, found, detours, islands, slivers };
    tracer.emit(|| totals.clone());
    Report { search, trips, findings, totals }
}

/// Holds each event to what an audit of the trace's own level gives.
pub fn audit(audit: &mut Audit, plan_of: fn(&Scenario) -> Plan) {
    let world = &audit.trace.world;
    let Some(mesh) = world.mesh.as_ref().and_then(|mesh| mesh.linked()) else { return };
    let level = Level { mesh: &mesh, polygons: world.polygons.as_deref() };
    let mut recorder = Recorder::default();
    inspect(level, &plan_of(&audit.trace.scenario), None, &mut recorder);
    audit.compare(Tie::Replayed, 0, &recorder.finish());
}
