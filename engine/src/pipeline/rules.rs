//! The rules of every stage, and those of the finished mesh.

use crate::atlas::Atlas;
use crate::funnel::PortalId;
use crate::geometry::Point;
use crate::mesh::{Edge, Triangle, VertexId};
use crate::recipe::{FilterEvent, Walls};
use crate::route::RouteEvent;
use crate::rules::{Findings, Rule, Violation};
use crate::trace::{Subject, Trace};
use crate::{astar, delaunay, funnel, polyanya};

/// The first event that breaks each rule of meshes and paths, in order.
pub fn check(trace: &Trace) -> Vec<Violation> {
    let atlas = Atlas::new(trace);
    let mut findings = Findings::new();
    for rules in [check_mesh, delaunay::check, astar::check, polyanya::check, funnel::check] {
        rules(trace, &atlas, &mut findings);
    }
    findings.in_order()
}

fn check_mesh(trace: &Trace, atlas: &Atlas, findings: &mut Findings) {
    let rings = trace.world.walls();
    let walls = std::cell::LazyCell::new(|| Walls::new(&rings));
    for record in trace.events.iter() {
        if !record.subjects().all(|subject| exists(subject, atlas)) {
            findings.report(record.step, Rule::KnownThings, Point::UNKNOWN);
        }
        let kept = match record.event() {
            Some(FilterEvent::Keep { triangle }) => vec![triangle],
            Some(FilterEvent::Result { triangles }) => triangles,
            _ => Vec::new(),
        };
        let misfit = |&triangle| walls.misfit(atlas.corners(triangle), true);
        if let Some(place) = kept
            .iter()
            .filter(|_| !rings.is_empty())
            .filter_map(misfit)
            .find(|place| place.is_finite())
        {
            findings.report(record.step, Rule::OnFloor, place);
        }
        if let Some(RouteEvent::Link { .. }) = record.event()
            && let Some(place) = open_seam(trace, atlas)
        {
            findings.report(record.step, Rule::SeamsLinked, place);
        }
    }
}

/// A trace that gives no positions at all is taken at its word.
fn exists(subject: Subject, atlas: &Atlas) -> bool {
    let is_known = |vertex: VertexId| {
        atlas.vertices.is_empty()
            || vertex.super_corner().is_some()
            || atlas.point(vertex).is_finite()
    };
    match subject {
        Subject::Triangle(triangle) => triangle.corners().into_iter().all(is_known),
        Subject::Edge(edge) => edge.0.into_iter().all(is_known),
        Subject::Numbered(..) => {
            VertexId::of(subject).is_none_or(is_known)
                && PortalId::of(subject).is_none_or(|portal| {
                    atlas.portals.is_empty() || portal.index() <= atlas.portals.len()
                })
        }
    }
}

/// The middle of two edges that are in the same place but name different vertices.
fn open_seam(trace: &Trace, atlas: &Atlas) -> Option<Point> {
    let mesh = trace.world.mesh.as_ref()?;
    let spot = |vertex: VertexId| {
        let place = mesh.vertices[vertex.index()];
        [place.point.x, place.point.y, place.height.unwrap_or(0.0)].map(f64::to_bits)
    };
    // Each vertex is renamed to the first one at its spot.
    let mut order: Vec<_> = (0..mesh.vertices.len() as u32).map(VertexId).collect();
    order.sort_by_key(|&vertex| spot(vertex));
    let mut welded = order.clone();
    let mut has_twins = false;
    for twins in order.chunk_by(|&a, &b| spot(a) == spot(b)) {
        has_twins |= twins.len() > 1;
        twins.iter().for_each(|twin| welded[twin.index()] = twins[0]);
    }
    if !has_twins {
        return None;
    }

    let edges = mesh.triangles.iter().flat_map(|ids| Triangle::new(ids.map(VertexId)).edges());
    let mut edges: Vec<_> = edges
        .map(|edge| (Edge(edge.0.map(|end| welded[end.index()])).undirected(), edge.undirected()))
        .collect();
    edges.sort_unstable();
    let [(_, edge), _] = edges.array_windows().find(|[a, b]| a.0 == b.0 && a.1 != b.1)?;
    let [a, b] = atlas.ends(*edge);
    Some(a.lerp(b, 0.5))
}
