//! Which way is up in a 3D file. OBJ does not say, and glTF's rule is often broken.

use crate::formats::{Cause, Doubt, Up};
use crate::map::Surface;

/// With y up, a bank of 60° looks this much more like a floor from z than from y.
const CLEARLY: f64 = 3.0;

/// `surface`, which was read with y up, with its true heights upwards.
pub(super) fn stand_up(mut surface: Surface, up: Option<Up>) -> Result<Surface, Cause> {
    match up {
        None if looks_z_up(&surface) => return Err(Doubt::UpAxis.into()),
        None | Some(Up::Y) => {}
        Some(Up::Z) => {
            let heights = surface.heights.iter_mut().flatten();
            for (vertex, height) in surface.vertices.iter_mut().zip(heights) {
                std::mem::swap(&mut vertex.y, height);
            }
            // Swapping two axes is a mirror, which would turn every floor to face down.
            let mut rest = &mut surface.corners[..];
            let sizes = surface.face_sizes.iter();
            for face in sizes.map_while(|&size| rest.split_off_mut(..size as usize)) {
                face[1..].reverse();
            }
        }
    }
    Ok(surface)
}

/// Seen from above, a level shows much area and has little depth. A tower shows that from both
/// sides alike, so z must stand out from x too.
fn looks_z_up(surface: &Surface) -> bool {
    let (mut area, mut low, mut high) = ([0.0; 3], [f64::INFINITY; 3], [f64::NEG_INFINITY; 3]);
    for face in surface.faces() {
        let facing = surface.area_vector(face);
        (0..3).for_each(|axis| area[axis] += facing[axis].abs());
    }
    for position in surface.corners.iter().map(|&corner| surface.place(corner).xyz()) {
        for axis in 0..3 {
            low[axis] = low[axis].min(position[axis]);
            high[axis] = high[axis].max(position[axis]);
        }
    }
    let [x, y, z] = [0, 1, 2].map(|axis| area[axis] / (high[axis] - low[axis]).max(1e-100));
    4.0 * area[2] > area[1] && z > CLEARLY * y && z > x
}
