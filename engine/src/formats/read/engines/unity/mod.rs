//! Unity's binary `NavMeshData`.
//!
//! Unity documents none of it. The layout of a tile is inferred from files of 5.5 to 6000.2, and
//! the fields around the tiles are found by the asset's own description of them.

mod asset;

pub(super) use asset::is_start;
use glam::{DAffine3, DQuat};

use self::asset::Value;
use super::bytes::Bytes;
use super::detour::TILE;
use super::faces::{Arrays, Patch, SavedFace, in_tile};
use super::{damaged, unknown_version};
use crate::formats::Cause;
use crate::polymesh::{Engine, Jump, Loader, PolyMesh, TileData};

pub(super) fn read(file: &[u8]) -> Result<PolyMesh, Cause> {
    let asset = asset::open(file)?;
    let data = asset.root();
    let climb = data.field("m_NavMeshBuildSettings")?.field("agentClimb")?.bytes().f32()?;
    let (mut loader, mut reference) = (Loader::default(), 0);
    for (index, tile) in data.field("m_NavMeshTiles")?.items()?.into_iter().enumerate() {
        let mut bytes = tile.field("m_MeshData")?.bytes();
        let size = bytes.count()?;
        // A tile with nothing to walk on keeps its place, for its hash.
        if size > 0 {
            let tile = read_tile(bytes.take(size)?).map_err(|cause| in_tile(index, cause))?;
            let polygons = tile.faces.len() as u64;
            loader.add(TileData { reference, climb, most_links: usize::MAX, ..tile })?;
            reference += polygons;
        }
    }
    let mut mesh = loader.finish(Engine::Unity);
    let jumps = data.field("m_OffMeshLinks")?.items()?.into_iter().map(|it| read_jump(it, climb));
    mesh.add_jumps(&jumps.collect::<Result<Vec<_>, _>>()?)?;

    let placement = placement(data)?;
    for vertex in &mut mesh.vertices {
        *vertex = placement.transform_point3(vertex.as_dvec3()).as_vec3();
    }
    mesh.fit_tiles();
    Ok(mesh)
}

/// Where the surface stood when it was baked. Unity 5.5 had none but the world's.
fn placement(data: Value) -> Result<DAffine3, Cause> {
    let (Ok(position), Ok(rotation)) = (data.field("m_Position"), data.field("m_Rotation")) else {
        return Ok(DAffine3::IDENTITY);
    };
    let rotation = DQuat::from_array(rotation.bytes().several(Bytes::f32)?.map(f64::from));
    if !rotation.is_normalized() {
        return Err(damaged("m_Rotation"));
    }
    Ok(DAffine3::from_rotation_translation(rotation, position.bytes().vec3()?.as_dvec3()))
}

fn read_tile(mut bytes: Bytes) -> Result<TileData, Cause> {
    if bytes.array()? != TILE {
        return Err(damaged("magic"));
    }
    let [version, x, y, _agent_type] = bytes.several(Bytes::i32)?;
    if version != 16 {
        return Err(unknown_version("Unity tile", version, "16"));
    }
    let [polygons, vertices, patches, detail_vertices, detail_triangles, tree_nodes] =
        bytes.several(Bytes::count)?;
    let _bounds_and_quantisation = bytes.take(28)?;
    let arrays = Arrays {
        vertices: bytes.records(vertices, 12, Bytes::vec3)?,
        faces: bytes.records(polygons, 32, |face| SavedFace::read(face, |flags| flags.u32()))?,
        patches: bytes.records(patches, 12, read_patch)?,
        detail_vertices: bytes.records(detail_vertices, 12, Bytes::vec3)?,
        detail_triangles: bytes.records(detail_triangles, 8, |it| it.several(Bytes::u16))?,
    };
    if tree_nodes.checked_mul(16) != Some(bytes.0.len()) {
        return Err(damaged("m_MeshData"));
    }
    Ok(TileData { cell: [x, y], ..arrays.checked()? })
}

fn read_patch(bytes: &mut Bytes) -> Result<Patch, Cause> {
    let [first_vertex, first_triangle] = bytes.several(Bytes::count)?;
    let [_vertices, triangles] = bytes.several(Bytes::u16)?;
    Ok(Patch { first_vertex, first_triangle, triangles: triangles.into() })
}

fn read_jump(link: Value, climb: f32) -> Result<Jump, Cause> {
    let field = |name| link.field(name).map(Value::bytes);
    let area = field("m_Area")?.u8()?.into();
    Ok(Jump {
        ends: [field("m_Start")?.vec3()?, field("m_End")?.vec3()?],
        radius: field("m_Radius")?.f32()?.max(climb),
        is_two_way: field("m_LinkDirection")?.u8()? != 0,
        area,
        flags: 1u32.checked_shl(area).ok_or_else(|| damaged("m_Area"))?,
    })
}
