//! glTF 2 and GLB: every triangle of the scene, where its node puts it.
//!
//! The `gltf` crate gives the schema and the container. Its readers panic on damaged files, and a
//! panic cannot be caught in wasm, so every index and offset is checked here.

mod accessor;
mod integers;
mod scene;

use std::collections::BTreeMap;

use gltf::json::mesh::{self, Mode, Semantic};
use gltf::json::validation::Checked::Valid;
use gltf::json::{Accessor, Buffer, buffer::View};
use serde::Deserialize;

use self::accessor::Buffers;
use self::scene::{Node, Scene, Transform};
use super::json::syntax_error;
use super::parts::Parts;
use super::text::decode;
use super::{Context, computed};
use crate::formats::{Cause, Limit, Note, ReadError};
use crate::geometry::Point;
use crate::map::Surface;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Header {
    asset: Asset,
    #[serde(default)]
    extensions_required: Vec<String>,
}

#[derive(Deserialize)]
struct Asset {
    version: String,
}

/// The parts that shape the floor. Materials and the like are never parsed, so cannot be at fault.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Document {
    accessors: Vec<Accessor>,
    buffers: Vec<Buffer>,
    buffer_views: Vec<View>,
    meshes: Vec<Mesh>,
    nodes: Vec<Node>,
    scenes: Vec<Scene>,
    scene: usize,
}

#[derive(Deserialize)]
struct Mesh {
    name: Option<String>,
    primitives: Vec<mesh::Primitive>,
}

impl Document {
    /// How many elements an accessor says that it has.
    fn count(&self, accessor: usize) -> Result<usize, Cause> {
        let count = item(&self.accessors, "accessors", accessor)?.count.0;
        Ok(usize::try_from(count).unwrap_or(usize::MAX))
    }
}

fn damaged(list: &str, index: usize) -> Cause {
    Cause::Damaged(format!("{list}[{index}]").as_str().into())
}

fn item<'a, Item>(items: &'a [Item], list: &str, index: usize) -> Result<&'a Item, Cause> {
    items.get(index).ok_or_else(|| damaged(list, index))
}

pub(super) fn read_binary(bytes: &[u8], context: &mut Context) -> Result<Surface, ReadError> {
    const HEADER: usize = 12;
    let &[_, version, length, ..] = bytes.as_chunks().0 else { return Err(Cause::CutShort.into()) };
    if u32::from_le_bytes(version) == 1 {
        return Err(Cause::Unsupported("glTF 1.0".into()).into());
    }
    let bytes = bytes.get(..u32::from_le_bytes(length) as usize).ok_or(Cause::CutShort)?;
    let glb = (bytes.len() >= HEADER).then(|| gltf::Glb::from_slice(bytes).ok()).flatten();
    let glb = glb.ok_or(Cause::Damaged("GLB".into()))?;
    // The lines of the JSON inside are none that an editor would show.
    read(&decode(&glb.json), glb.bin.as_deref(), context).map_err(|error| error.cause.into())
}

pub(super) fn read(
    text: &str,
    binary: Option<&[u8]>,
    context: &mut Context,
) -> Result<Surface, ReadError> {
    check_support(&serde_json::from_str(text).map_err(|error| syntax_error(&error))?)?;
    let document: Document =
        serde_json::from_str(&integers::plain(text)).map_err(|error| syntax_error(&error))?;
    let plans = (0..document.meshes.len()).map(|mesh| Plan::of(&document, mesh));
    let plans = plans.collect::<Result<Vec<_>, _>>()?;

    let (mut parts, mut drawn) = (Parts::default(), Vec::new());
    let (mut triangles, mut vertices, mut skipped) = (0_usize, 0_usize, 0);
    for placement in scene::placements(&document, &mut parts)? {
        let plan = item(&plans, "meshes", placement.mesh)?;
        let copies = placement.count(&document)?;
        let with = |total: usize, each: usize| total.saturating_add(each.saturating_mul(copies));
        triangles = Limit::Triangles.check(with(triangles, plan.triangles))?;
        vertices = Limit::Vertices.check(with(vertices, plan.vertices))?;
        skipped = with(skipped, plan.skipped);
        drawn.extend((plan.triangles > 0).then_some((plan, placement, copies)));
    }
    if triangles == 0 {
        return Err(Cause::NoFaces.into());
    }
    context.notes.extend((skipped > 0).then_some(Note::SkippedShapes(skipped)));

    let mut buffers = Buffers::new(&document, binary, context);
    let mut surface = Surface { face_sizes: vec![3; triangles], ..Surface::default() };
    for (plan, placement, copies) in drawn {
        for transform in placement.transforms(copies, &mut buffers)? {
            plan.add_to(&mut surface, transform, &mut buffers)?;
        }
        parts.assign(plan.triangles * copies, placement.part);
    }
    Ok(parts.choose(surface, context)?)
}

fn check_support(header: &Header) -> Result<(), Cause> {
    const UNDERSTOOD: [&str; 3] =
        ["KHR_mesh_quantization", "KHR_node_visibility", "EXT_mesh_gpu_instancing"];
    if !header.asset.version.starts_with('2') {
        return Err(Cause::Unsupported(format!("glTF {}", header.asset.version).as_str().into()));
    }
    let is_for_show =
        |name: &str| ["texture", "material", "light"].iter().any(|word| name.contains(word));
    let mut required = header.extensions_required.iter().map(String::as_str);
    let unknown = required.find(|name| !UNDERSTOOD.contains(name) && !is_for_show(name));
    unknown.map_or(Ok(()), |name| Err(Cause::Unsupported(name.into())))
}

/// What one mesh holds, worked out before any of its data is read.
#[derive(Default)]
struct Plan {
    /// The primitives that share each accessor of positions.
    parts: BTreeMap<usize, Vec<Primitive>>,
    triangles: usize,
    vertices: usize,
    skipped: usize,
}

struct Primitive {
    mode: Mode,
    indices: Option<usize>,
    triangles: usize,
}

impl Plan {
    fn of(document: &Document, mesh: usize) -> Result<Self, Cause> {
        let count = |accessor| document.count(accessor);
        let mut plan = Self::default();
        for primitive in &document.meshes[mesh].primitives {
            let positions = primitive.attributes.get(&Valid(Semantic::Positions));
            let (Valid(mode), Some(positions)) = (primitive.mode, positions) else {
                return Err(damaged("meshes", mesh));
            };
            let (positions, indices) = (positions.value(), primitive.indices.map(|it| it.value()));
            let corners = count(indices.unwrap_or(positions))?;
            let triangles = match mode {
                Mode::Triangles if corners % 3 != 0 => return Err(damaged("meshes", mesh)),
                Mode::Triangles => corners / 3,
                Mode::TriangleStrip | Mode::TriangleFan => corners.saturating_sub(2),
                _ => 0,
            };
            if triangles == 0 {
                plan.skipped += 1;
                continue;
            }
            plan.triangles = Limit::Triangles.check(triangles.saturating_add(plan.triangles))?;
            if !plan.parts.contains_key(&positions) {
                plan.vertices =
                    Limit::Vertices.check(count(positions)?.saturating_add(plan.vertices))?;
            }
            plan.parts.entry(positions).or_default().push(Primitive { mode, indices, triangles });
        }
        Ok(plan)
    }

    fn add_to(
        &self,
        surface: &mut Surface,
        transform: Transform,
        buffers: &mut Buffers,
    ) -> Result<(), Cause> {
        for (&positions, primitives) in &self.parts {
            let first = surface.vertices.len();
            for position in buffers.read::<3>(positions)? {
                let [x, height, z] = transform.apply(position).map(computed);
                surface.vertices.push(Point::new(x?, z?));
                surface.heights.get_or_insert_default().push(height?);
            }
            let count = surface.vertices.len() - first;
            for primitive in primitives {
                let indices = primitive.indices.map(|it| buffers.read::<1>(it)).transpose()?;
                for triangle in 0..primitive.triangles {
                    let mut slots = match primitive.mode {
                        Mode::TriangleFan => [0, triangle + 1, triangle + 2],
                        Mode::TriangleStrip => {
                            [triangle, triangle + 1 + triangle % 2, triangle + 2 - triangle % 2]
                        }
                        _ => [0, 1, 2].map(|corner| 3 * triangle + corner),
                    };
                    if transform.is_mirror() {
                        slots.swap(1, 2);
                    }
                    for slot in slots {
                        let index = indices.as_ref().map_or(slot as i64, |it| it[slot][0] as i64);
                        if !(0..count as i64).contains(&index) {
                            return Err(Cause::NoSuchVertex { index, count });
                        }
                        surface.corners.push(first as u32 + index as u32);
                    }
                }
            }
        }
        Ok(())
    }
}
