//! Writes a navmesh for other programs.

use std::fmt::Write;

use crate::mesh::NavMesh;

/// `mesh` as Wavefront OBJ, with y up and every number in full. A 2D mesh lies at height 0.
pub fn write_obj(mesh: &NavMesh) -> String {
    let mut text = String::from("o navmesh\n");
    for (index, point) in mesh.vertices().iter().enumerate() {
        let height = mesh.heights().map_or(0.0, |heights| heights[index]);
        let _ = writeln!(text, "v {} {height} {}", point.x, point.y);
    }
    for triangle in mesh.triangles() {
        let [a, b, c] = triangle.corners().map(|corner| corner.index() + 1);
        // With y up, what is counter-clockwise in x and z faces down.
        let _ = writeln!(text, "f {a} {c} {b}");
    }
    text
}
