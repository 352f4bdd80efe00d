//! Audits the lessons on meshes and paths, a stage at a time.

use std::collections::BTreeMap;

use super::NavmeshEnd;
use crate::atlas::Atlas;
use crate::audit::{Audit, follows, holds};
use crate::delaunay::{FloodEvent, WallsEvent};
use crate::floor::{self, Floor};
use crate::funnel::FunnelEvent;
use crate::funnel::audit::{corridor, pull};
use crate::geometry::{Place, Point};
use crate::mesh::{NavMesh, Triangle, VertexId};
use crate::polyanya::least_length;
use crate::recipe::{FilterEvent, MeshState};
use crate::route::{Terrain, audit as outcome, locate_ends};
use crate::trace::{BareMesh, Event, FieldInfo, State};
use crate::{astar, delaunay, recipe};

/// Ties each stage, from the room to the path, to the one before it.
pub fn audit(audit: &mut Audit) {
    let atlas = Atlas::new(audit.trace);
    let floor = build(audit, &atlas);
    let named = finished_mesh(audit, &atlas).map(|mesh| Terrain::new(mesh, audit, least_length));

    let mut route = corridor::Route::default();
    if let Some(terrain) = &named {
        outcome::linking(audit, terrain);
        let located =
            terrain.ends.and_then(|ends| Some((ends, locate_ends(&terrain.mesh, ends).ok()?)));
        let parents = located.map(|(places, ends)| {
            astar::audit::astar(audit, terrain, places, ends.map(|end| end.triangle), terrain)
        });
        route = corridor::audit(audit, terrain, &parents.unwrap_or_default());
    }
    let portals = if route.portals.is_empty() { &atlas.portals } else { &route.portals };
    let pulled = pull::audit(audit, portals);

    // Without the trace's own triangles, any mesh of the floor will do to hold a path to.
    let is_named = named.is_some();
    let terrain = named.or_else(|| Terrain::of_floor(&floor, audit, least_length));
    let results = Results { path: pulled, centre_path: route.centre_path, is_named };
    outcome::end(audit, terrain.as_ref(), results.path.as_deref(), Terrain::judge_path);
    navmesh_end(audit, terrain.as_ref(), &results);
}

/// Judges the stages that make the mesh, and gives the floor that it should cover.
fn build(audit: &mut Audit, atlas: &Atlas) -> Floor {
    recipe::audit::room(audit);
    let floor = floor::audit::audit(audit);
    let sampled = recipe::audit::points(audit, &floor);

    let (world, events) = (&audit.trace.world, &audit.trace.events);
    let is_exact = events.has(WallsEvent::KIND.Begin);
    let input: BTreeMap<VertexId, Point> = match (&world.points[..], is_exact) {
        ([], true) => delaunay::audit::corners_of(&floor),
        ([], false) => sampled,
        (points, _) => (0..).map(VertexId).zip(points.iter().copied()).collect(),
    };
    let mut standing = delaunay::audit::insertion(audit, atlas, &input);
    if is_exact {
        delaunay::audit::walls(audit, &floor, &mut standing);
    }
    recipe::audit::filter(audit, atlas, &floor, &mut standing);
    floor
}

/// The mesh that the search ran on, if the trace holds it or tells how it was finished.
fn finished_mesh(audit: &Audit, atlas: &Atlas) -> Option<NavMesh> {
    let (world, events) = (&audit.trace.world, &audit.trace.events);
    if let Some(mesh) = &world.mesh {
        return mesh.linked();
    }
    events.types().iter().find(|kind| FilterEvent::owns(kind) || FloodEvent::owns(kind))?;
    let mut state = MeshState::new(world);
    for record in events.iter() {
        // An event that does not name its triangles leaves a mesh that nobody built.
        let names = |field: &&FieldInfo| matches!(field.name, "triangle" | "triangles");
        let is_vague = record.kind.fields.iter().filter(names).any(|it| !record.gives(it.name));
        let revision = state.triangles.revision();
        state.apply(record);
        if is_vague && state.triangles.revision() != revision {
            return None;
        }
    }
    let triangles =
        state.triangles.iter().map(|triangle| triangle.corners().map(|it| it.0)).collect();
    BareMesh { vertices: atlas.vertices.iter().copied().map(Place::from).collect(), triangles }
        .linked()
}

/// What the stages of the lesson `navmesh` came to.
struct Results {
    path: Option<Vec<Point>>,
    centre_path: Option<Vec<Point>>,
    /// Whether the terrain has the trace's own triangles.
    is_named: bool,
}

fn navmesh_end(audit: &mut Audit, terrain: Option<&Terrain>, results: &Results) {
    let is_straightened = audit.trace.events.types().iter().any(|it| FunnelEvent::owns(it));
    audit.hear(|said| {
        let Some(NavmeshEnd::End { status, path, centre_path, optimum, optimal_corridor }) = said.record.event() else {
            return;
        };
        if let Some(terrain) = terrain {
            // Without the funnel the centre path is walked as it is, and may cut a corner.
            if !path.is_empty() && (is_straightened || results.centre_path.is_none() && path != centre_path) {
                terrain.judge_path(said, "path", &path);
            }
            if !optimum.is_empty() && results.is_named {
                terrain.judge_shortest(said, "optimum", &optimum);
                holds!(said, Adjacent; optimal_corridor => leads_across(terrain, &optimal_corridor));
            }
        }
        outcome::judge_status(said, terrain, status, &path);
        follows!(said, Repeated; centre_path = results.centre_path.clone());
        outcome::repeat(said, path, if is_straightened { &results.path } else { &results.centre_path }.as_deref());
    });
}

/// Whether a corridor runs from neighbour to neighbour, and from the start to the goal.
fn leads_across(terrain: &Terrain, corridor: &[Triangle]) -> bool {
    let ids: Option<Vec<_>> = corridor.iter().map(|&triangle| terrain.id(triangle)).collect();
    ids.zip(terrain.ends).is_some_and(|(ids, ends)| {
        let mut outermost = [ids.first(), ids.last()].into_iter().zip(ends);
        outermost.all(|(id, end)| id.is_some_and(|&id| terrain.bears(id, end.point.into())))
            && ids.array_windows().all(|&[one, other]| terrain.are_neighbours(one, other))
    })
}
