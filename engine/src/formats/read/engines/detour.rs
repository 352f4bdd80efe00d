//! Detour's tiles, alone or in a set as RecastDemo saves it.
//!
//! ```text
//! set    "TESM" version tiles params   then for each tile:  ref size data
//! data   "VAND" version header   verts polys links detailMeshes detailVerts detailTris bvTree offMeshCons
//! ```
//!
//! The saved links are passed over, since Detour makes them anew when it loads.

use super::bytes::Bytes;
use super::faces::{Arrays, Patch, SavedFace, in_tile};
use super::{damaged, unknown_version};
use crate::formats::Cause;
use crate::polymesh::{Connection, Engine, Jump, Loader, PolyMesh, TileData, Tree, TreeNode};

const SET: [u8; 4] = *b"TESM";
pub(super) const TILE: [u8; 4] = *b"VAND";
/// The bits of a polygon's area that say so; those above it mark an off-mesh link.
const AREA_BITS: u8 = 0x3f;

/// Nothing announces how wide a file's refs are, but every tile is laid out by it.
#[derive(Clone, Copy, PartialEq)]
enum Refs {
    Narrow,
    Wide,
}

pub(super) fn is_start(bytes: &[u8]) -> bool {
    // A version has a zero byte, which a text that starts with these letters has not.
    let has_version = bytes.get(4..8).is_none_or(|version| version.contains(&0));
    (bytes.starts_with(&SET) || bytes.starts_with(&TILE)) && has_version
}

/// Reads only Detour's files, for a page that should carry no other reader.
pub fn read(file: &[u8]) -> Result<PolyMesh, Cause> {
    let mut loader = Loader::default();
    if file.starts_with(&TILE) {
        let tile = read_tile(Bytes(file), Refs::Narrow)
            .or_else(|cause| read_tile(Bytes(file), Refs::Wide).map_err(|_| cause))?;
        // As `dtNavMesh::init` numbers a lone tile: a salt of 1, above the bits of its polygons.
        let reference = (tile.faces.len() + tile.connections.len()).next_power_of_two() as u64;
        loader.add(TileData { reference, ..tile })?;
    } else {
        read_set(Bytes(file), &mut loader)?;
    }
    Ok(loader.finish(Engine::Detour))
}

fn read_set(mut bytes: Bytes, loader: &mut Loader) -> Result<(), Cause> {
    let [_magic, version, tiles] = bytes.several(Bytes::count)?;
    if version != 1 {
        return Err(unknown_version("Detour set", version, "1"));
    }
    let _params = bytes.take(28)?;
    let refs = if bytes.0.get(16..20) == Some(&TILE) { Refs::Wide } else { Refs::Narrow };
    for index in 0..tiles {
        let (reference, size) = match refs {
            Refs::Narrow => (bytes.u32()?.into(), bytes.count()?),
            // The size is padded to the ref's eight bytes, with whatever was in memory.
            Refs::Wide => (bytes.u64()?, bytes.u64()? as u32 as usize),
        };
        let tile = read_tile(bytes.take(size)?, refs).map_err(|cause| in_tile(index, cause))?;
        loader.add(TileData { reference, ..tile })?;
    }
    if bytes.0.is_empty() { Ok(()) } else { Err(damaged("numTiles")) }
}

fn read_tile(mut bytes: Bytes, refs: Refs) -> Result<TileData, Cause> {
    if bytes.array()? != TILE {
        return Err(damaged("magic"));
    }
    let [version, x, y, _layer, _user] = bytes.several(Bytes::i32)?;
    if version != 7 {
        return Err(unknown_version("Detour tile", version, "7"));
    }
    let [polygons, vertices, links, patches, detail_vertices, detail_triangles] =
        bytes.several(Bytes::count)?;
    let [tree_nodes, connections, floor] = bytes.several(Bytes::count)?;
    let [_height, _radius, climb] = bytes.several(Bytes::f32)?;
    let (bounds, per_unit) = (bytes.several(Bytes::vec3)?, bytes.f32()?);
    if floor.checked_add(connections) != Some(polygons) {
        return Err(damaged("polyCount"));
    }

    let vertices = bytes.records(vertices, 12, Bytes::vec3)?;
    let mut faces = bytes.records(polygons, 32, read_face)?;
    let jump_faces = faces.split_off(floor);
    bytes.take(links.saturating_mul(if refs == Refs::Wide { 16 } else { 12 }))?;
    let arrays = Arrays {
        vertices,
        faces,
        patches: bytes.records(patches, 12, read_patch)?,
        detail_vertices: bytes.records(detail_vertices, 12, Bytes::vec3)?,
        detail_triangles: bytes
            .records(detail_triangles, 4, |it| Ok(it.array()?.map(u16::from)))?,
    };
    let nodes = bytes.records(tree_nodes, 16, |node| {
        Ok(TreeNode(node.several(|corner| corner.several(Bytes::u16))?, node.i32()?))
    })?;
    let mut jump_faces = (floor..).zip(jump_faces);
    let connections =
        bytes.records(connections, 36, |it| read_connection(it, jump_faces.next()))?;
    if !bytes.0.is_empty() {
        return Err(damaged("dataSize"));
    }
    let tree = (!nodes.is_empty()).then_some(Tree { per_unit, nodes });
    let tile = arrays.checked()?;
    Ok(TileData { cell: [x, y], bounds, climb, tree, most_links: links, connections, ..tile })
}

fn read_face(bytes: &mut Bytes) -> Result<SavedFace, Cause> {
    let _first_link = bytes.u32()?;
    let face = SavedFace::read(bytes, |flags| flags.u16().map(u32::from))?;
    Ok(SavedFace { area: face.area & AREA_BITS, ..face })
}

fn read_patch(bytes: &mut Bytes) -> Result<Patch, Cause> {
    let [first_vertex, first_triangle] = bytes.several(Bytes::count)?;
    let [_vertices, triangles] = bytes.array()?;
    Ok(Patch { first_vertex, first_triangle, triangles: triangles.into() })
}

/// Connections come in the order of their polygons, which hold their areas and flags.
fn read_connection(
    bytes: &mut Bytes,
    face: Option<(usize, SavedFace)>,
) -> Result<Connection, Cause> {
    let (ends, radius, polygon) = (bytes.several(Bytes::vec3)?, bytes.f32()?, bytes.u16()?);
    let [direction, side] = bytes.array()?;
    let (_, face) = face
        .filter(|(index, _)| *index == usize::from(polygon) && matches!(side, 0..8 | u8::MAX))
        .ok_or_else(|| damaged("offMeshCons"))?;
    let (area, flags) = (face.area.into(), face.flags);
    let jump = Jump { ends, radius, is_two_way: direction & 1 == 1, area, flags };
    Ok(Connection { jump, side: (side != u8::MAX).then_some(side) })
}
