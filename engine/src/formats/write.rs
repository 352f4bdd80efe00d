//! Writes a navmesh for other programs.

use std::fmt::Write;

use super::Up;
use crate::geometry::Place;
use crate::mesh::NavMesh;

/// `mesh` as Wavefront OBJ, with every number in full. A 2D mesh lies at height 0.
pub fn write_obj(mesh: &NavMesh, up: Up) -> String {
    let mut text = String::from("o navmesh\n");
    for (index, point) in mesh.vertices().iter().enumerate() {
        let height = mesh.heights().map_or(0.0, |heights| heights[index]);
        let [x, y, z] = up.reorder(Place::new(point.x, height, point.y)).xyz();
        let _ = writeln!(text, "v {x} {y} {z}");
    }
    for triangle in mesh.triangles() {
        let [a, b, c] = triangle.corners().map(|corner| corner.index() + 1);
        // With y up, what is counter-clockwise in x and z faces down.
        let [b, c] = if up == Up::Y { [c, b] } else { [b, c] };
        let _ = writeln!(text, "f {a} {b} {c}");
    }
    text
}
