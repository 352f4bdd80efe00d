//! From the faces of a file to the triangles that are baked.

use crate::geometry::{Place, Point, cross, signed_area};
use crate::map::Surface;
use crate::mesh::{ImportOptions, import};
use crate::trace::BareMesh;

/// The triangles of a 3D file, walls and all.
///
/// A face looks the way that OBJ and glTF say it does. With y up, one that looks up runs clockwise
/// in x and z, so each is turned round.
pub fn level_of(surface: &Surface) -> BareMesh {
    let height = |index: usize| surface.heights.as_ref().and_then(|all| all.get(index).copied());
    let places = surface.vertices.iter().enumerate();
    let vertices: Vec<_> = places
        .map(|(index, point)| Place::new(point.x, height(index).unwrap_or(0.0), point.y))
        .collect();

    let (mut triangles, mut rest) = (Vec::new(), &surface.corners[..]);
    for face in surface.face_sizes.iter().map_while(|&size| rest.split_off(..size as usize)) {
        let fan = || (2..face.len()).map(|last| [0, last - 1, last]).collect();
        let cut = if face.len() > 3 { cut_concave(face, &vertices) } else { None };
        triangles
            .extend(cut.unwrap_or_else(fan).iter().map(|&[a, b, c]| [face[a], face[c], face[b]]));
    }
    BareMesh { vertices, triangles }
}

/// The triangles of a face that a fan would spill out of, such as a wall around a doorway.
fn cut_concave(face: &[u32], vertices: &[Place]) -> Option<Vec<[usize; 3]>> {
    let corners = face.iter().map(|&corner| Some(vertices.get(corner as usize)?.xyz()));
    let corners: Vec<_> = corners.collect::<Option<_>>()?;
    let seen_along = |axis: usize| -> Vec<Point> {
        corners.iter().map(|at| Point::new(at[(axis + 1) % 3], at[(axis + 2) % 3])).collect()
    };
    let views = (0..3).map(seen_along);
    let ring = views.max_by(|a, b| signed_area(a).abs().total_cmp(&signed_area(b).abs()))?;
    let turn = signed_area(&ring);
    if ring[1..].array_windows().all(|&[b, c]| cross(ring[0], b, c) * turn >= 0.0) {
        return None;
    }

    let count = ring.len() as u32;
    let flat = Surface {
        vertices: ring.clone(),
        heights: None,
        corners: (0..count).collect(),
        face_sizes: vec![count],
        polygons: None,
    };
    let (mesh, _) = import(&flat, ImportOptions::default().weld(false)).ok()?;
    let triangles = mesh.ids().map(|id| {
        let [a, b, c] = mesh.corners(id).map(|corner| ring.iter().position(|&at| at == corner));
        Some(if turn > 0.0 { [a?, b?, c?] } else { [a?, c?, b?] })
    });
    triangles.collect()
}
