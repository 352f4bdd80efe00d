//! The floor as faces that share a vertex wherever the engine lets an agent pass.
//!
//! Two tiles never share one. Their edges meet only in part, and at heights a step apart, so no
//! welding by distance would find the same seams.
//!
//! ```text
//!   a ────────── b        a ──── d ─── b
//!   c ──── d ─── e   →    a ──── d ─── b
//! ```

use std::collections::BTreeMap;

use super::{PolyMesh, PolygonId, from_above};

/// Corners on a seam are one if they are this near, along it.
const SAME_CORNER: f64 = 1e-3;

impl PolyMesh {
    /// The vertices of each floor polygon, clockwise, with its neighbours' corners on its edges.
    pub fn seamless_faces(&self) -> Vec<Vec<u32>> {
        let mut leaders: Vec<u32> = (0..self.vertices.len() as u32).collect();
        let mut guests = BTreeMap::<(PolygonId, usize), Vec<(f64, u32)>>::new();
        for (polygon, edge, far_ends) in self.floor().flat_map(|polygon| self.seams(polygon)) {
            let own_ends = self[polygon].edge(edge);
            let [from, to] = self.at(own_ends).map(from_above);
            for (guest, at) in far_ends.into_iter().zip(self.at(far_ends)) {
                let offset = (from_above(at) - from).dot((to - from).unit());
                let rest = from.distance(to) - offset;
                if offset.abs().min(rest.abs()) <= SAME_CORNER {
                    let own = own_ends[usize::from(rest.abs() < offset.abs())];
                    let [a, b] = [own, guest].map(|vertex| leader(&mut leaders, vertex));
                    leaders[a.max(b) as usize] = a.min(b);
                } else if offset > 0.0 && rest > 0.0 {
                    guests.entry((polygon, edge)).or_default().push((offset, guest));
                }
            }
        }

        let faces = self.floor().map(|polygon| {
            let mut face = Vec::new();
            for (edge, &corner) in self[polygon].corners.iter().enumerate() {
                let mut guests = guests.remove(&(polygon, edge)).unwrap_or_default();
                guests.sort_by(|a, b| a.0.total_cmp(&b.0));
                let vertices = [corner].into_iter().chain(guests.into_iter().map(|it| it.1));
                face.extend(vertices.map(|vertex| leader(&mut leaders, vertex)));
            }
            face.dedup();
            if !self.is_clockwise(polygon) {
                face.reverse();
            }
            face
        });
        faces.collect()
    }

    /// Each linked edge of a polygon, with the ends of the edge that links back.
    fn seams(&self, polygon: PolygonId) -> impl Iterator<Item = (PolygonId, usize, [u32; 2])> {
        self[polygon].links.iter().filter_map(move |link| {
            let middle = |[a, b]: [u32; 2]| self.at([a])[0].midpoint(self.at([b])[0]);
            let apart = |portal| middle(portal).distance(middle(link.portal));
            let backs = self[link.to].links.iter().filter(|back| back.to == polygon);
            let back = backs.min_by(|a, b| apart(a.portal).total_cmp(&apart(b.portal)))?;
            Some((polygon, link.edge?.into(), self[link.to].edge(back.edge?.into())))
        })
    }
}

/// The vertex that stands for all that were made one with `vertex`.
fn leader(leaders: &mut [u32], mut vertex: u32) -> u32 {
    while leaders[vertex as usize] != vertex {
        leaders[vertex as usize] = leaders[leaders[vertex as usize] as usize];
        vertex = leaders[vertex as usize];
    }
    vertex
}
