//! Fills an [`Atlas`] from the stages that put things in their places.

use crate::atlas::Atlas;
use crate::delaunay::{DelaunayEvent, SUPER_DIRECTIONS};
use crate::funnel::PortalEvent;
use crate::geometry::{Bounds, Point, Portal};
use crate::mesh::VertexId;
use crate::recipe::PointsEvent;
use crate::trace::{EventType, Trace};

static POSITIONS: [&EventType; 6] = [
    PointsEvent::KIND.Place,
    PointsEvent::KIND.Done,
    DelaunayEvent::KIND.Begin,
    DelaunayEvent::KIND.Insert,
    DelaunayEvent::KIND.Result,
    PortalEvent::KIND.Add,
];

impl Atlas {
    /// Gathers the positions in `trace`.
    pub fn new(Trace { world, events, .. }: &Trace) -> Self {
        let places = world.mesh.as_ref().map_or(&[][..], |mesh| &mesh.vertices);
        let mut placed: Vec<_> = places.iter().map(|place| place.point).collect();
        placed.extend(&world.points);
        let (mut inserted, mut corners, mut super_at_infinity) = (Vec::new(), Vec::new(), true);
        let (mut meant, mut portals) = (world.points.clone(), world.portals.clone());
        let mut is_vague = false;

        // No honest id is greater, and a forged one must not make us allocate.
        let limit = placed.len() + events.bytes();
        let put = |points: &mut Vec<Point>, vertex: VertexId, point| {
            if vertex.index() < limit {
                points.resize(points.len().max(vertex.index() + 1), Point::UNKNOWN);
                points[vertex.index()] = point;
            }
        };
        for record in events.iter() {
            // Asking the type first spares unpacking the long lists that other events carry.
            if !POSITIONS.contains(&record.kind) {
                continue;
            }
            match record.event() {
                Some(PointsEvent::Place { vertex, point, jitter }) => {
                    is_vague |= !record.gives("vertex") || !point.is_finite();
                    put(&mut placed, vertex, point);
                    put(&mut meant, vertex, point + jitter);
                }
                Some(PointsEvent::Done { points, .. }) if !points.is_empty() => placed = points,
                _ => {}
            }
            match record.event() {
                Some(DelaunayEvent::Begin { corners: given, at_infinity, .. }) => {
                    let is_ours = given.is_empty() || given == SUPER_DIRECTIONS;
                    super_at_infinity =
                        if record.gives("at_infinity") { at_infinity } else { is_ours };
                    corners = given;
                }
                Some(DelaunayEvent::Insert { vertex, point }) if point.is_finite() => {
                    // Exact predicates must not be asked about a point as a snapshot rounds it.
                    let meant = meant.get(vertex.index()).filter(|it| it.distance(point) < 1e-3);
                    put(&mut inserted, vertex, *meant.unwrap_or(&point));
                }
                Some(DelaunayEvent::Result { points, .. }) => inserted = points,
                _ => {}
            }
            if let Some(PortalEvent::Add { left, right, .. }) = record.event() {
                portals.push(Portal { left, right });
            }
        }

        let (vertices, jittered) = match (placed.is_empty(), inserted.is_empty()) {
            // Where the points were triangulated does not say where they truly are.
            _ if is_vague => (Vec::new(), inserted),
            (true, _) => (inserted, Vec::new()),
            (false, true) if meant.iter().all(|point| point.is_finite()) => (placed, meant),
            (false, _) => (placed, inserted),
        };
        let bounds = Some(world.bounds()).filter(|bounds| !bounds.is_empty());
        let bounds = bounds.unwrap_or_else(|| Bounds::around(vertices.iter().copied()));
        let super_corners = std::array::from_fn(|corner| match corners.get(corner) {
            Some(&way) if super_at_infinity => {
                bounds.centre() + way.unit() * (1e3 * bounds.extent().max(1e-9))
            }
            Some(&point) => point,
            None => Point::UNKNOWN,
        });
        let heights = places.iter().filter_map(|place| place.height).collect();
        Self { vertices, jittered, heights, super_corners, super_at_infinity, portals, bounds }
    }
}
