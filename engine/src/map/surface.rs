//! The faces of a [`Surface`] whose corners all name one of its vertices.

use super::Surface;
use crate::geometry::Place;

impl Surface {
    pub(crate) fn faces(&self) -> impl Iterator<Item = &[u32]> {
        let mut rest = &self.corners[..];
        self.face_sizes.iter().map_while(move |&size| rest.split_off(..size as usize))
    }

    pub(crate) fn place(&self, corner: u32) -> Place {
        let height = self.heights.as_ref().map(|heights| heights[corner as usize]);
        Place { point: self.vertices[corner as usize], height }
    }

    /// Triangles from a face's first corner. They cover it exactly only if it is convex.
    pub(crate) fn fan(&self, face: &[u32]) -> impl Iterator<Item = [Place; 3]> {
        let sides = face.array_windows().skip(1);
        sides.map(|&[b, c]| [face[0], b, c].map(|corner| self.place(corner)))
    }

    /// The area of a face as it is seen along x, from above and along z, signed by its winding.
    pub(crate) fn area_vector(&self, face: &[u32]) -> [f64; 3] {
        self.fan(face).map(|corners| corners.map(Place::xyz)).fold([0.0; 3], |sum, [a, b, c]| {
            let turn =
                |u: usize, v: usize| (b[u] - a[u]) * (c[v] - a[v]) - (b[v] - a[v]) * (c[u] - a[u]);
            [0, 1, 2].map(|axis| sum[axis] + turn((axis + 1) % 3, (axis + 2) % 3) / 2.0)
        })
    }

    /// The faces that are `kept`, and no vertex but theirs.
    pub(crate) fn only(&self, kept: &[bool]) -> Self {
        let mut part =
            Self { heights: self.heights.as_ref().map(|_| Vec::new()), ..Self::default() };
        let mut renamed = vec![None; self.vertices.len()];
        for (face, _) in self.faces().zip(kept).filter(|(_, is_kept)| **is_kept) {
            for &corner in face {
                let new =
                    *renamed[corner as usize].get_or_insert_with(|| part.add(self.place(corner)));
                part.corners.push(new);
            }
            part.face_sizes.push(face.len() as u32);
        }
        part
    }

    /// Adds a vertex, and gives its number.
    pub(crate) fn add(&mut self, Place { point, height }: Place) -> u32 {
        self.vertices.push(point);
        height.into_iter().for_each(|height| self.heights.get_or_insert_default().push(height));
        self.vertices.len() as u32 - 1
    }
}
