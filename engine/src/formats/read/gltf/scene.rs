//! Where the nodes of a scene put their meshes.

use serde::Deserialize;

use super::accessor::Buffers;
use super::{Document, damaged, item};
use crate::formats::Cause;
use crate::formats::read::parts::{PartId, Parts};

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Scene {
    nodes: Vec<usize>,
}

/// The crate's own node holds 32-bit numbers, which would tear seams far from the origin.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Node {
    name: String,
    children: Vec<usize>,
    mesh: Option<usize>,
    matrix: Option<Box<[f64; 16]>>,
    translation: [f64; 3],
    rotation: Option<[f64; 4]>,
    scale: Option<[f64; 3]>,
    extensions: Extensions,
}

#[derive(Default, Deserialize)]
struct Extensions {
    #[serde(rename = "KHR_node_visibility")]
    visibility: Option<Visibility>,
    #[serde(rename = "EXT_mesh_gpu_instancing")]
    instancing: Option<Instancing>,
}

#[derive(Deserialize)]
struct Visibility {
    visible: Option<bool>,
}

#[derive(Deserialize)]
struct Instancing {
    attributes: Copies,
}

/// The accessors that place each copy of a mesh within its node.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
struct Copies {
    translation: Option<usize>,
    rotation: Option<usize>,
    scale: Option<usize>,
}

/// One node's use of a mesh.
pub(super) struct Placement {
    pub(super) mesh: usize,
    pub(super) part: PartId,
    transform: Transform,
    copies: Copies,
}

impl Placement {
    /// How many times the mesh is drawn.
    pub(super) fn count(&self, document: &Document) -> Result<usize, Cause> {
        let Copies { translation, rotation, scale } = self.copies;
        let mut accessors = [translation, rotation, scale].into_iter().flatten();
        let count = accessors.next().map_or(Ok(1), |first| document.count(first))?;
        let odd = accessors.find(|&other| document.count(other) != Ok(count));
        odd.map_or(Ok(count), |odd| Err(damaged("accessors", odd)))
    }

    /// Where each of its `count` copies is.
    pub(super) fn transforms(
        &self,
        count: usize,
        buffers: &mut Buffers,
    ) -> Result<impl Iterator<Item = Transform> + use<>, Cause> {
        let Self { transform, copies, .. } = *self;
        let translations = copies.translation.map(|it| buffers.read(it)).transpose()?;
        let rotations = copies.rotation.map(|it| buffers.read(it)).transpose()?;
        let scales = copies.scale.map(|it| buffers.read(it)).transpose()?;
        Ok((0..count).map(move |copy| {
            transform.after(Transform::composed(
                translations.as_ref().map_or([0.0; 3], |all| all[copy]),
                rotations.as_ref().map(|all| all[copy]),
                scales.as_ref().map(|all| all[copy]),
            ))
        }))
    }
}

/// Where the three axes go, and then the origin.
#[derive(Clone, Copy)]
pub(super) struct Transform([[f64; 3]; 4]);

/// Each use of a mesh in the default scene, in the file's order.
pub(super) fn placements(document: &Document, parts: &mut Parts) -> Result<Vec<Placement>, Cause> {
    let Document { nodes, scenes, meshes, .. } = document;
    let name_of = |mesh: usize| {
        let name = meshes.get(mesh).and_then(|mesh| mesh.name.clone());
        name.unwrap_or_else(|| format!("meshes[{mesh}]"))
    };
    if nodes.is_empty() {
        let (transform, copies) = (Transform::IDENTITY, Copies::default());
        let alone = |mesh| {
            let part = parts.add(&name_of(mesh), PartId::ROOT, false);
            Placement { mesh, part, transform, copies }
        };
        return Ok((0..meshes.len()).map(alone).collect());
    }
    let roots = if scenes.is_empty() {
        let mut children: Vec<_> = nodes.iter().flat_map(|node| &node.children).collect();
        children.sort_unstable();
        (0..nodes.len()).filter(|node| children.binary_search(&node).is_err()).collect()
    } else {
        item(scenes, "scenes", document.scene)?.nodes.clone()
    };

    let mut placements = Vec::new();
    let mut is_seen = vec![false; nodes.len()];
    let root = |index| (index, Transform::IDENTITY, PartId::ROOT);
    let mut pending: Vec<_> = roots.into_iter().rev().map(root).collect();
    while let Some((index, outer, parent)) = pending.pop() {
        let node = item(nodes, "nodes", index)?;
        // Nodes must form trees. A shared one could be a cycle, or double the scene at each level.
        if std::mem::replace(&mut is_seen[index], true) {
            return Err(damaged("nodes", index));
        }
        let transform = outer.after(Transform::of(node));
        let Extensions { visibility, instancing } = &node.extensions;
        let is_hidden = visibility.as_ref().is_some_and(|it| it.visible == Some(false));
        let stand_in = node.mesh.filter(|_| node.name.is_empty()).map(name_of);
        let part = parts.add(stand_in.as_ref().unwrap_or(&node.name), parent, is_hidden);
        let copies = instancing.as_ref().map_or_else(Copies::default, |it| it.attributes);
        placements.extend(node.mesh.map(|mesh| Placement { mesh, part, transform, copies }));
        pending.extend(node.children.iter().rev().map(|&child| (child, transform, part)));
    }
    Ok(placements)
}

impl Transform {
    const IDENTITY: Self = Self([[1., 0., 0.], [0., 1., 0.], [0., 0., 1.], [0., 0., 0.]]);

    fn of(node: &Node) -> Self {
        if let Some(matrix) = &node.matrix {
            return Self([0, 4, 8, 12].map(|at| [matrix[at], matrix[at + 1], matrix[at + 2]]));
        }
        Self::composed(node.translation, node.rotation, node.scale)
    }

    fn composed(origin: [f64; 3], rotation: Option<[f64; 4]>, scale: Option<[f64; 3]>) -> Self {
        let [x, y, z, w] = rotation.unwrap_or([0.0, 0.0, 0.0, 1.0]);
        // Rounding leaves a quaternion a little off unit length.
        let two = 2.0 / (x * x + y * y + z * z + w * w).max(f64::MIN_POSITIVE);
        let turned = [
            [1.0 - two * (y * y + z * z), two * (x * y + z * w), two * (x * z - y * w)],
            [two * (x * y - z * w), 1.0 - two * (x * x + z * z), two * (y * z + x * w)],
            [two * (x * z + y * w), two * (y * z - x * w), 1.0 - two * (x * x + y * y)],
        ];
        let scale = scale.unwrap_or([1.0; 3]);
        let [a, b, c] = [0, 1, 2].map(|axis| turned[axis].map(|value| value * scale[axis]));
        Self([a, b, c, origin])
    }

    fn after(self, Self([a, b, c, origin]): Self) -> Self {
        Self([self.turn(a), self.turn(b), self.turn(c), self.apply(origin)])
    }

    fn turn(self, vector: [f64; 3]) -> [f64; 3] {
        [0, 1, 2].map(|row| (0..3).map(|axis| self.0[axis][row] * vector[axis]).sum())
    }

    pub(super) fn apply(self, position: [f64; 3]) -> [f64; 3] {
        let turned = self.turn(position);
        [0, 1, 2].map(|row| turned[row] + self.0[3][row])
    }

    /// Whether it reverses the winding of a triangle.
    pub(super) fn is_mirror(self) -> bool {
        let [a, b, c, _] = self.0;
        let term = |[x, y, z]: [usize; 3]| a[x] * (b[y] * c[z] - b[z] * c[y]);
        term([0, 1, 2]) + term([1, 2, 0]) + term([2, 0, 1]) < 0.0
    }
}
