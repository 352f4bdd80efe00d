//! Audits the lessons on meshes and paths, a stage at a time.

mod corridor;
mod funnel;
pub(crate) mod outcome;

use std::collections::BTreeMap;

use super::locate_ends;
use crate::audit::{Audit, Terrain};
use crate::floor::{self, Floor};
use crate::geometry::{Place, Point};
use crate::mesh::{NavMesh, VertexId};
use crate::replay::{Atlas, MeshState, State};
use crate::trace::{BareMesh, FieldInfo};
use crate::{recipe, search, triangulate};

/// Ties each stage, from the room to the path, to the one before it.
pub fn audit(audit: &mut Audit) {
    let atlas = Atlas::new(audit.trace);
    let floor = build(audit, &atlas);
    let named = finished_mesh(audit, &atlas).map(|mesh| Terrain::new(mesh, audit));

    let mut route = corridor::Route::default();
    if let Some(terrain) = &named {
        outcome::linking(audit, terrain);
        let located =
            terrain.ends.and_then(|ends| Some((ends, locate_ends(&terrain.mesh, ends).ok()?)));
        let parents = located.map(|(places, ends)| {
            search::audit::astar(audit, terrain, places, ends.map(|end| end.triangle), terrain)
        });
        route = corridor::audit(audit, terrain, &parents.unwrap_or_default());
    }
    let portals = if route.portals.is_empty() { &atlas.portals } else { &route.portals };
    let pulled = funnel::audit(audit, portals);

    // Without the trace's own triangles, any mesh of the floor will do to hold a path to.
    let is_named = named.is_some();
    let terrain = named.or_else(|| Terrain::of_floor(&floor, audit));
    let results = outcome::Results { path: pulled, centre_path: route.centre_path, is_named };
    outcome::end(audit, terrain.as_ref(), results.path.as_deref(), Terrain::judge_path);
    outcome::navmesh_end(audit, terrain.as_ref(), &results);
}

/// Judges the stages that make the mesh, and gives the floor that it should cover.
fn build(audit: &mut Audit, atlas: &Atlas) -> Floor {
    recipe::audit::room(audit);
    let floor = floor::audit::audit(audit);
    let sampled = recipe::audit::points(audit, &floor);

    let (world, events) = (&audit.trace.world, &audit.trace.events);
    let is_exact = events.has_named("walls.begin");
    let input: BTreeMap<VertexId, Point> = match (&world.points[..], is_exact) {
        ([], true) => triangulate::audit::corners_of(&floor),
        ([], false) => sampled,
        (points, _) => (0..).map(VertexId).zip(points.iter().copied()).collect(),
    };
    let mut standing = triangulate::audit::insertion(audit, atlas, &input);
    if is_exact {
        triangulate::audit::walls(audit, &floor, &mut standing);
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
    events.types().iter().find(|kind| matches!(kind.stage(), Some("filter" | "flood")))?;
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
