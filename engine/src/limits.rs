//! The sizes that the algorithms can take, wherever their input comes from.

/// The triangles of a mesh, once its polygons are cut.
pub const MAX_TRIANGLES: usize = 4_000_000;
/// The corners of one face of a mesh.
pub const MAX_FACE_CORNERS: usize = 10_000;
/// The cells of a grid.
pub const MAX_CELLS: usize = 8192 * 8192;
/// The size of a coordinate. The exact predicates take fourth powers, which must not overflow.
pub const MAX_COORDINATE: f64 = 1e15;
/// A coordinate smaller than this is read as zero, so that those powers cannot underflow either.
pub const MIN_COORDINATE: f64 = 1e-40;

/// `value` as the exact predicates can take it, unless it is too large or no number.
pub fn safe_coordinate(value: f64) -> Option<f64> {
    let size = value.abs();
    (size <= MAX_COORDINATE).then_some(if size < MIN_COORDINATE { 0.0 } else { value })
}
