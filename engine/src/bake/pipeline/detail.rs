//! Gives the polygons their heights, and makes one linked mesh of them.
//!
//! Recast samples each polygon alone, so two neighbours may put different vertices on the side
//! that they share. Here each side gets the vertices of both, and the polygons are cut again.

use std::collections::BTreeMap;

use rerecast::{CompactHeightfield, DetailNavmesh, PolygonNavmesh};

use crate::bake::{BakeError, BakeEvent, PolygonId, VoxelGrid};
use crate::delaunay::triangulate;
use crate::geometry::{Place, Point, cross, nearest_on_segment};
use crate::mesh::{Edge, NavMesh, Triangle, VertexId};
use crate::trace::Tracer;

/// How many cells apart the heights are sampled, as in Recast's own demo.
const SAMPLE_SPACING: f32 = 6.0;
/// A vertex on a side is put at a multiple of this share of it. A power of two, times whole
/// voxel coordinates, is exact: the vertex is then truly on the side, and makes no sliver.
const NOTCH: f64 = 1.0 / 1024.0;

/// Vertices in voxel coordinates, and which of them lie on each side, by their notch.
struct Samples {
    places: Vec<Place>,
    on_sides: BTreeMap<Edge, BTreeMap<u32, VertexId>>,
}

pub(super) fn add_heights(
    polygons: &PolygonNavmesh,
    floor: &CompactHeightfield,
    grid: VoxelGrid,
    tracer: &mut impl Tracer,
) -> Result<NavMesh, BakeError> {
    tracer.emit(|| BakeEvent::Heights { spacing: f64::from(SAMPLE_SPACING) * grid.cell_size });
    let Ok(detail) =
        DetailNavmesh::new(polygons, floor, SAMPLE_SPACING * floor.cell_size, floor.cell_height);
    let rings: Vec<Vec<_>> = polygons
        .polygons()
        .map(|ring| ring.map(|corner| VertexId(corner.into())).collect())
        .collect();

    let corners =
        polygons.vertices.iter().map(|at| Place::new(at.x.into(), at.y.into(), at.z.into()));
    let mut samples = Samples { places: corners.collect(), on_sides: BTreeMap::new() };
    let inner = rings.iter().zip(&detail.meshes).map(|(ring, part)| {
        let vertices = detail.vertices[part.base_vertex_index as usize..].iter();
        // Recast lists the corners first, lifts every vertex by a cell, and marks one for which it
        // found no floor by a height over the whole grid.
        let added = vertices.take(part.vertex_count as usize).skip(ring.len());
        let added = added.filter(|at| at.y <= floor.aabb.max.y + floor.cell_height).map(|at| {
            let [x, z] = [at.x, at.z].map(|along| f64::from(along) / grid.cell_size);
            Place::new(x, (f64::from(at.y) / grid.cell_height).round() - 1.0, z)
        });
        added.filter_map(|place| samples.add(ring, place)).collect()
    });
    let inner: Vec<Vec<_>> = inner.collect();

    let places: Vec<_> = samples.places.iter().map(|place| grid.place(place.xyz())).collect();
    let mut triangles = Vec::new();
    for ((ring, inner), polygon) in rings.iter().zip(inner).zip((0..).map(PolygonId)) {
        let on_sides = sides(ring).filter_map(|side| samples.on_sides.get(&side));
        let on_sides = on_sides.flat_map(|notches| notches.values().copied());
        let vertices: Vec<_> = ring.iter().copied().chain(on_sides).chain(inner).collect();
        let points: Vec<_> = vertices.iter().map(|&vertex| samples.point(vertex)).collect();
        let first = triangles.len();
        for triangle in triangulate(&points) {
            let corners = triangle.corners().map(|corner| vertices[corner.index()]);
            let [a, b, c] = corners.map(|corner| places[corner.index()].point);
            triangles.extend((cross(a, b, c) > 0.0).then(|| Triangle::new(corners)));
        }
        tracer.emit(|| {
            let corners = triangles[first..].iter().flat_map(|triangle| triangle.corners());
            let corners = corners.map(|corner| places[corner.index()]).collect();
            BakeEvent::Detail { polygon, added: (vertices.len() - ring.len()) as u32, corners }
        });
    }

    if triangles.is_empty() {
        return Err(BakeError::NoFloor);
    }
    let heights = places.iter().map(|place| place.height).collect();
    Ok(NavMesh::new(places.iter().map(|place| place.point).collect(), heights, triangles))
}

impl Samples {
    /// Takes a vertex of the polygon `ring`, and returns it unless it is on a side.
    fn add(&mut self, ring: &[VertexId], place: Place) -> Option<VertexId> {
        let vertex = VertexId(self.places.len() as u32);
        let ends = |side: Edge| side.0.map(|end| self.point(end));
        let away = |side: Edge| nearest_on_segment(ends(side), place.point).distance(place.point);
        let side = sides(ring).min_by(|&a, &b| away(a).total_cmp(&away(b)))?;
        // Recast keeps inner samples half their spacing from every side.
        if away(side) > 1.0 {
            self.places.push(place);
            return Some(vertex);
        }
        let [a, b] = ends(side);
        let notch = (a.distance(place.point) / a.distance(b) / NOTCH).round();
        let notches = self.on_sides.entry(side).or_default();
        if notch > 0.0
            && notch * NOTCH < 1.0
            && *notches.entry(notch as u32).or_insert(vertex) == vertex
        {
            self.places.push(Place { point: a.lerp(b, notch * NOTCH), ..place });
        }
        None
    }

    fn point(&self, vertex: VertexId) -> Point {
        self.places[vertex.index()].point
    }
}

fn sides(ring: &[VertexId]) -> impl Iterator<Item = Edge> {
    ring.iter().zip(ring.iter().cycle().skip(1)).map(|(&a, &b)| Edge([a, b]).undirected())
}
