//! Where the things that events name are. This never changes within a trace.

use crate::geometry::{Bounds, Point, centroid};
use crate::mesh::{Edge, Triangle, VertexId};
use crate::path::{Portal, PortalEvent, PortalId};
use crate::recipe::PointsEvent;
use crate::trace::Trace;
use crate::triangulate::DelaunayEvent;

/// The positions of a trace's vertices and portals.
#[derive(Clone, Debug)]
pub struct Atlas {
    /// Where each vertex truly is.
    pub vertices: Vec<Point>,
    /// Where each vertex was for the triangulation, if that is not where it truly is.
    jittered: Vec<Point>,
    /// The height of each vertex of a 3D mesh.
    pub heights: Vec<f64>,
    /// Where the super-triangle's corners are. For those at infinity, a point far that way.
    pub super_corners: [Point; 3],
    /// Whether they are at infinity.
    pub super_at_infinity: bool,
    /// The portals, with their sides as first given.
    pub portals: Vec<Portal>,
    /// The box around the map.
    pub bounds: Bounds,
}

impl Atlas {
    /// Gathers the positions in `trace`.
    pub fn new(Trace { world, events, .. }: &Trace) -> Self {
        let places = world.mesh.as_ref().map_or(&[][..], |mesh| &mesh.vertices);
        let mut placed: Vec<_> = places.iter().map(|place| place.point).collect();
        placed.extend(&world.points);
        let (mut inserted, mut corners, mut super_at_infinity) = (Vec::new(), Vec::new(), true);
        let (mut meant, mut portals) = (world.points.clone(), world.portals.clone());

        // No honest id is greater, and a forged one must not make us allocate.
        let limit = placed.len() + events.bytes();
        let put = |points: &mut Vec<Point>, vertex: VertexId, point| {
            if vertex.index() < limit {
                points.resize(points.len().max(vertex.index() + 1), Point::UNKNOWN);
                points[vertex.index()] = point;
            }
        };
        for record in events.iter() {
            match record.kind.name {
                "points.place" | "points.done" => match record.event() {
                    Some(PointsEvent::Place { vertex, point, jitter }) => {
                        put(&mut placed, vertex, point);
                        put(&mut meant, vertex, point + jitter);
                    }
                    Some(PointsEvent::Done { points, .. }) if !points.is_empty() => placed = points,
                    _ => {}
                },
                "delaunay.begin" | "delaunay.insert" | "delaunay.result" => match record.event() {
                    Some(DelaunayEvent::Begin { corners: given, at_infinity, .. }) => {
                        (corners, super_at_infinity) = (given, at_infinity);
                    }
                    Some(DelaunayEvent::Insert { vertex, point }) if point.is_finite() => {
                        // Exact predicates must not be asked about a point as a snapshot rounds it.
                        let meant =
                            meant.get(vertex.index()).filter(|it| it.distance(point) < 1e-3);
                        put(&mut inserted, vertex, *meant.unwrap_or(&point));
                    }
                    Some(DelaunayEvent::Result { points, .. }) => inserted = points,
                    _ => {}
                },
                "portals.add" => {
                    if let Some(PortalEvent::Add { left, right, .. }) = record.event() {
                        portals.push(Portal { left, right });
                    }
                }
                _ => {}
            }
        }

        let (vertices, jittered) =
            if placed.is_empty() { (inserted, Vec::new()) } else { (placed, inserted) };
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

    /// Where a vertex is, or [`Point::UNKNOWN`].
    pub fn point(&self, vertex: VertexId) -> Point {
        match vertex.super_corner() {
            Some(corner) => self.super_corners[corner],
            None => self.vertices.get(vertex.index()).copied().unwrap_or(Point::UNKNOWN),
        }
    }

    /// The points as the triangulation saw them.
    pub fn triangulated(&self) -> &[Point] {
        if self.jittered.is_empty() { &self.vertices } else { &self.jittered }
    }

    /// Where a vertex was for the triangulation.
    pub fn as_triangulated(&self, vertex: VertexId) -> Point {
        self.jittered.get(vertex.index()).copied().unwrap_or_else(|| self.point(vertex))
    }

    /// Where an edge's ends are.
    pub fn ends(&self, edge: Edge) -> [Point; 2] {
        edge.0.map(|end| self.point(end))
    }

    /// Where a triangle's corners are.
    pub fn corners(&self, triangle: Triangle) -> [Point; 3] {
        // Built for size, an array's `map` is a loop of calls, and this runs for every triangle.
        let [a, b, c] = triangle.corners();
        [self.point(a), self.point(b), self.point(c)]
    }

    /// The mean of a triangle's corners.
    pub fn centroid(&self, triangle: Triangle) -> Point {
        centroid(self.corners(triangle))
    }

    /// The mean height of a triangle's corners, on a 3D mesh.
    pub fn height(&self, triangle: Triangle) -> Option<f64> {
        let [a, b, c] = triangle.corners().map(|corner| self.heights.get(corner.index()));
        Some((a? + b? + c?) / 3.0)
    }

    /// A portal, with its sides swapped if `flipped`.
    pub fn portal(&self, portal: PortalId, flipped: bool) -> Option<Portal> {
        self.portals.get(portal.index()).map(|&ends| if flipped { ends.flipped() } else { ends })
    }
}
