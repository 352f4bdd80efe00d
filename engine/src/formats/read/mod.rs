//! One reader to a format.

mod obj;
mod text;

use super::{Cause, Format, Limit, MapFile, ReadError};
use crate::map::Surface;

/// Reads a map of any known format, which it tells from the content.
///
/// `companions` fetches a file that the map names, such as a glTF's buffer or a Tiled tileset. The
/// name is as the map gives it, relative to the map, and is no more to be trusted than the map.
pub fn read_map(
    bytes: &[u8],
    _companions: &dyn Fn(&str) -> Option<Vec<u8>>,
) -> Result<MapFile, ReadError> {
    Limit::Bytes.check(bytes.len())?;
    let mut notes = Vec::new();
    let map = crate::map::Map::Surface(obj::read(&text::decode(bytes), &mut notes)?);
    Ok(MapFile { map, format: Format::Obj, y_down: false, notes })
}

/// Ends the face whose corners were pushed last, within the limits.
fn close_face(surface: &mut Surface, size: usize) -> Result<(), Cause> {
    if Limit::FaceCorners.check(size)? < 3 {
        return Err(Cause::TooFewCorners(size));
    }
    surface.face_sizes.push(size as u32);
    Limit::Triangles.check(surface.corners.len() - 2 * surface.face_sizes.len())?;
    Ok(())
}
