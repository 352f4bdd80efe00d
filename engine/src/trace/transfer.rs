//! The world on its way from a worker to the page: its long lists as bytes, and the rest as JSON.

use super::{BareMesh, Field, Packed, Transfer, World, pack_bytes};
use crate::geometry::Place;

impl Transfer for World {
    fn send(&self, out: &mut Vec<u8>) {
        let Self { y_down, start, goal, .. } = *self;
        let (room, portals) = (self.room.clone(), self.portals.clone());
        let (grid, curves) = (self.grid.clone(), self.curves.clone());
        let small = Self { y_down, start, goal, room, portals, grid, curves, ..Self::default() };
        let small = Self { polygons: self.polygons.clone(), ..small };
        pack_bytes(&serde_json::to_vec(&small).unwrap_or_default(), out);

        self.floor.pack(out);
        self.points.pack(out);
        self.mesh.is_some().pack(out);
        if let Some(BareMesh { vertices, triangles }) = &self.mesh {
            (vertices.len() as u32).pack(out);
            for vertex in vertices {
                vertex.point.pack(out);
                vertex.height.pack(out);
            }
            triangles.as_flattened().to_vec().pack(out);
        }
    }

    fn receive(input: &mut Packed) -> Option<Self> {
        let mut world: Self = serde_json::from_slice(input.take_bytes()).ok()?;
        world.floor = Field::unpack(input);
        world.points = Field::unpack(input);
        world.mesh = bool::unpack(input).then(|| BareMesh {
            vertices: (0..input.take_length())
                .map(|_| Place { point: Field::unpack(input), height: Field::unpack(input) })
                .collect(),
            triangles: Vec::<u32>::unpack(input).as_chunks().0.to_vec(),
        });
        Some(world)
    }
}
