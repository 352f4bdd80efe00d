//! The navmeshes that game engines save.

mod bytes;
mod detour;
mod faces;
mod godot;
mod unity;

use std::sync::Arc;

pub use detour::read as read_detour;

use super::Context;
use crate::formats::{Cause, Format, Limit, Note, ReadError};
use crate::map::{Map, Surface};
use crate::polymesh::{Heaped, PolyMesh, is_usable};

/// Reads `bytes` if they start as an engine's binary file does.
pub(super) fn read_binary(
    bytes: &[u8],
    context: &mut Context,
) -> Option<Result<(Format, Map), ReadError>> {
    let (format, mesh) = if detour::is_start(bytes) {
        (Format::Detour, detour::read(bytes))
    } else if unity::is_start(bytes) {
        (Format::Unity, unity::read(bytes))
    } else if godot::is_binary(bytes) {
        (Format::Godot, Err(Cause::GodotBinary))
    } else {
        return None;
    };
    Some(mesh.and_then(|mesh| Ok((format, as_map(mesh, context)?))).map_err(Into::into))
}

/// Whether a file's first line is that of a Godot scene or resource.
pub(super) fn is_godot(first: &str) -> bool {
    first.starts_with("[gd_scene") || first.starts_with("[gd_resource")
}

pub(super) fn read_godot(text: &str, context: &mut Context) -> Result<Map, ReadError> {
    Ok(as_map(godot::read(text, context)?, context)?)
}

fn as_map(mesh: PolyMesh, context: &mut Context) -> Result<Map, Cause> {
    mesh.floor().next().ok_or(Cause::NoFaces)?;
    if let Some(at) = mesh.vertices.iter().find(|&&at| !is_usable(at)) {
        return Err(Cause::BadCoordinate(at.to_string().as_str().into()));
    }
    let loose = mesh.jumps().filter(|&jump| !mesh.is_joined(jump)).count();
    context.notes.extend((loose > 0).then_some(Note::LooseLinks(loose)));
    let surface = Surface::from(Arc::new(mesh));
    Limit::Triangles.check(surface.corners.len().saturating_sub(2 * surface.face_sizes.len()))?;
    Ok(Map::Surface(surface))
}

impl From<Heaped> for Cause {
    fn from(_: Heaped) -> Self {
        Self::Heaped
    }
}

fn damaged(part: impl ToString) -> Cause {
    Cause::Damaged(part.to_string().as_str().into())
}

fn unknown_version(format: &'static str, found: impl ToString, known: &'static str) -> Cause {
    Cause::UnknownVersion { format, found: found.to_string().as_str().into(), known }
}
