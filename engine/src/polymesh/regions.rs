//! Joins regions as Godot 4's navigation map does, with a new project's settings.

use std::collections::BTreeMap;

use super::{
    Effort, Engine, Heaped, Link, PolyMesh, Polygon, PolygonId, Tile, Vec3, along, from_above,
};
use crate::geometry::{Bounds, BoxIndex};

/// A region, where its scene puts it.
#[derive(Clone, Debug, Default)]
pub struct Region {
    /// Its vertices.
    pub vertices: Vec<Vec3>,
    /// The corners of its polygons, three or more each.
    pub polygons: Vec<Vec<u32>>,
    /// As a polygon's.
    pub area: u32,
    /// Its navigation layers.
    pub layers: u32,
    /// Whether its edges may join others that are only near.
    pub uses_margin: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Edge {
    polygon: PolygonId,
    index: u16,
    region: usize,
    /// Left and right, for who leaves the polygon.
    portal: [u32; 2],
}

/// The mesh of all the regions. It has no off-mesh links yet.
pub fn join_regions(regions: &[Region], is_flat: bool) -> Result<PolyMesh, Heaped> {
    // It is both the size of a cell and the margin.
    let tolerance = if is_flat { 1.0 } else { 0.25 };
    let mut mesh = PolyMesh { engine: Engine::Godot, is_flat, ..PolyMesh::default() };
    let mut outer = Vec::new();
    for (number, region) in regions.iter().enumerate() {
        let edges = mesh.add_region(region, number);
        outer.extend(mesh.join_in_cells(edges, tolerance));
    }
    let mut free = mesh.join_in_cells(outer, tolerance);
    free.retain(|edge| regions[edge.region].uses_margin);
    mesh.join_within_margin(&free, tolerance)?;
    for polygon in &mut mesh.polygons {
        polygon.links.sort_by_key(|link| link.edge);
    }
    mesh.fit_tiles();
    Ok(mesh)
}

impl PolyMesh {
    fn add_region(&mut self, region: &Region, number: usize) -> Vec<Edge> {
        let (first, first_vertex) = (self.polygons.len() as u32, self.vertices.len() as u32);
        self.vertices.extend(&region.vertices);
        let mut edges = Vec::new();
        for (corners, polygon) in region.polygons.iter().zip((first..).map(PolygonId)) {
            self.polygons.push(Polygon {
                reference: polygon.0.into(),
                corners: corners.iter().map(|corner| first_vertex + corner).collect(),
                area: region.area,
                flags: region.layers,
                ..Polygon::default()
            });
            let is_clockwise = self.is_clockwise(polygon);
            edges.extend((0..corners.len()).map(|index| {
                let [from, to] = self[polygon].edge(index);
                let portal = if is_clockwise { [from, to] } else { [to, from] };
                Edge { polygon, index: index as u16, region: number, portal }
            }));
        }
        self.tiles.push(Tile { polygons: first..self.polygons.len() as u32, ..Tile::default() });
        edges
    }

    /// Links the first two edges whose ends are in the same cells, and returns the lone ones.
    fn join_in_cells(&mut self, edges: Vec<Edge>, cell: f32) -> Vec<Edge> {
        let mut alike = BTreeMap::<_, Vec<Edge>>::new();
        for edge in edges {
            let cell_of = |end: Vec3| (end / cell).floor().to_array().map(|cells| cells as i64);
            let [a, b] = self.at(edge.portal).map(cell_of);
            alike.entry([a.min(b), a.max(b)]).or_default().push(edge);
        }
        let mut lone = Vec::new();
        for edges in alike.into_values() {
            match edges[..] {
                [a, b, ..] => {
                    // Each takes the other's edge as its portal, from behind.
                    self.link_edge(a, b.polygon, [b.portal[1], b.portal[0]]);
                    self.link_edge(b, a.polygon, [a.portal[1], a.portal[0]]);
                }
                _ => lone.extend(edges),
            }
        }
        lone.sort();
        lone
    }

    fn join_within_margin(&mut self, free: &[Edge], margin: f32) -> Result<(), Heaped> {
        let boxes: Vec<_> =
            free.iter().map(|edge| Bounds::around(self.at(edge.portal).map(from_above))).collect();
        let (index, mut effort) = (BoxIndex::new(boxes.iter().copied()), Effort::default());
        for (&own, bounds) in free.iter().zip(boxes) {
            let near = index.near(bounds.grown(margin.into()));
            effort.0 += 10 * near.len() as u64;
            effort.check(self.polygons.len())?;
            let others = near.into_iter().map(|item| free[item as usize]);
            for other in others.filter(|other| other.region != own.region) {
                let [near, far] =
                    [own, other].map(|it| self.at(self[it.polygon].edge(it.index.into())));
                if let Some(mut ends) = pathway(near, far, margin) {
                    let [left, right] = self.at(own.portal);
                    if (ends[1] - ends[0]).dot(right - left) < 0.0 {
                        ends.reverse();
                    }
                    // Each link is kept, so it counts for more than a comparison.
                    effort.0 += 100;
                    let portal = ends.map(|end| self.add_vertex(end));
                    self.link_edge(own, other.polygon, portal);
                }
            }
        }
        Ok(())
    }

    fn link_edge(&mut self, from: Edge, to: PolygonId, portal: [u32; 2]) {
        let link = Link { to, portal, edge: Some(from.index), side: None };
        self.polygons[from.polygon.index()].links.push(link);
    }
}

/// The line halfway between two edges, where they run side by side within `margin`. As in Godot,
/// an end of `other` that is past `own` is drawn in as if the two ran opposite ways.
fn pathway(own: [Vec3; 2], other: [Vec3; 2], margin: f32) -> Option<[Vec3; 2]> {
    let run = own[1] - own[0];
    let fractions @ [first, second] = other.map(|end| run.dot(end - own[0]) / run.length_squared());
    let halfway = |end: usize, limit: f32| {
        let near = along(own, fractions[end].clamp(0.0, 1.0));
        let is_beside = (0.0..=1.0).contains(&fractions[end]);
        let far =
            if is_beside { other[end] } else { along(other, (limit - first) / (second - first)) };
        (near.distance(far) <= margin).then(|| (near + far) / 2.0)
    };
    let overlaps = first.max(second) >= 0.0 && first.min(second) <= 1.0;
    overlaps.then_some([halfway(0, 1.0)?, halfway(1, 0.0)?])
}
