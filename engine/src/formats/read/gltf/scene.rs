//! Where the nodes of a scene put their meshes.

use serde::Deserialize;

use super::{Document, damaged, item};
use crate::formats::Cause;

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Scene {
    nodes: Vec<usize>,
}

/// The crate's own node holds 32-bit numbers, which would tear seams far from the origin.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Node {
    children: Vec<usize>,
    mesh: Option<usize>,
    matrix: Option<Box<[f64; 16]>>,
    translation: [f64; 3],
    rotation: Option<[f64; 4]>,
    scale: Option<[f64; 3]>,
}

/// Where the three axes go, and then the origin.
#[derive(Clone, Copy)]
pub(super) struct Transform([[f64; 3]; 4]);

/// Each use of a mesh in the default scene, in the file's order.
pub(super) fn instances(document: &Document) -> Result<Vec<(usize, Transform)>, Cause> {
    let Document { nodes, scenes, meshes, .. } = document;
    if nodes.is_empty() {
        return Ok((0..meshes.len()).map(|mesh| (mesh, Transform::IDENTITY)).collect());
    }
    let roots = if scenes.is_empty() {
        let mut children: Vec<_> = nodes.iter().flat_map(|node| &node.children).collect();
        children.sort_unstable();
        (0..nodes.len()).filter(|node| children.binary_search(&node).is_err()).collect()
    } else {
        item(scenes, "scenes", document.scene)?.nodes.clone()
    };

    let mut instances = Vec::new();
    let mut is_seen = vec![false; nodes.len()];
    let mut pending: Vec<_> = roots.into_iter().rev().map(|at| (at, Transform::IDENTITY)).collect();
    while let Some((index, parent)) = pending.pop() {
        let node = item(nodes, "nodes", index)?;
        // Nodes must form trees. A shared one could be a cycle, or double the scene at each level.
        if std::mem::replace(&mut is_seen[index], true) {
            return Err(damaged("nodes", index));
        }
        let transform = parent.after(Transform::of(node));
        instances.extend(node.mesh.map(|mesh| (mesh, transform)));
        pending.extend(node.children.iter().rev().map(|&child| (child, transform)));
    }
    Ok(instances)
}

impl Transform {
    const IDENTITY: Self = Self([[1., 0., 0.], [0., 1., 0.], [0., 0., 1.], [0., 0., 0.]]);

    fn of(node: &Node) -> Self {
        if let Some(matrix) = &node.matrix {
            return Self([0, 4, 8, 12].map(|at| [matrix[at], matrix[at + 1], matrix[at + 2]]));
        }
        let [x, y, z, w] = node.rotation.unwrap_or([0.0, 0.0, 0.0, 1.0]);
        // Rounding leaves a quaternion a little off unit length.
        let two = 2.0 / (x * x + y * y + z * z + w * w).max(f64::MIN_POSITIVE);
        let turned = [
            [1.0 - two * (y * y + z * z), two * (x * y + z * w), two * (x * z - y * w)],
            [two * (x * y - z * w), 1.0 - two * (x * x + z * z), two * (y * z + x * w)],
            [two * (x * z + y * w), two * (y * z - x * w), 1.0 - two * (x * x + y * y)],
        ];
        let scale = node.scale.unwrap_or([1.0; 3]);
        let [a, b, c] = [0, 1, 2].map(|axis| turned[axis].map(|value| value * scale[axis]));
        Self([a, b, c, node.translation])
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
