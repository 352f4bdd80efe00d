//! Where a scene puts each node. A 2D scene is laid in x and z.

use std::collections::BTreeMap;

use glam::{DAffine3, DMat3, DVec3};

use super::sections::Section;
use crate::formats::ReadError;
use crate::geometry::Point;

/// Common parents that have no transform. Their children start again from the origin.
const PLACELESS: [&str; 5] = ["Node", "CanvasLayer", "SubViewport", "Timer", "WorldEnvironment"];

/// The nodes so far, by their paths from the root.
#[derive(Default)]
pub(super) struct Placements(BTreeMap<String, DAffine3>);

impl Placements {
    /// Takes in the next node, and returns its transform in the scene.
    pub(super) fn add(&mut self, node: &Section) -> Result<DAffine3, ReadError> {
        let name = node.attribute("name").unwrap_or_default();
        let (path, inherited) = match node.attribute("parent") {
            None => (".".to_owned(), DAffine3::IDENTITY),
            Some(".") => (name.to_owned(), self.of(".")),
            Some(parent) => (format!("{parent}/{name}"), self.of(parent)),
        };
        let is_placeless = node.attribute("type").is_some_and(|kind| PLACELESS.contains(&kind));
        let own = own_transform(node)?;
        let placed =
            if is_placeless || node.is_on("top_level", false)? { own } else { inherited * own };
        self.0.insert(path, placed);
        Ok(placed)
    }

    /// The nodes inside an instance are in another file, so the nearest known ancestor stands in.
    fn of(&self, path: &str) -> DAffine3 {
        let mut ancestors =
            std::iter::successors(Some(path), |path| Some(path.rsplit_once('/')?.0));
        let known = ancestors.find_map(|path| self.0.get(path)).or(self.0.get("."));
        known.copied().unwrap_or(DAffine3::IDENTITY)
    }
}

fn own_transform(node: &Section) -> Result<DAffine3, ReadError> {
    let is = |key, example| node.property(key).is_some_and(|it| it.arguments(example).is_some());
    if is("transform", "Transform3D") {
        let example = "Transform3D(1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0)";
        let [rows @ .., x, y, z] = node.numbers::<12>("transform", example)?.unwrap_or_default();
        let basis = DMat3::from_cols_array(&rows).transpose();
        return Ok(DAffine3::from_mat3_translation(basis, DVec3::new(x, y, z)));
    }
    // Other kinds of node have properties of these names too, which place nothing.
    let pair = |key, default| match is(key, "Vector2") {
        true => node.numbers(key, "Vector2(1, 2)").map(|pair| pair.unwrap_or(default)),
        false => Ok(default),
    };
    let angle = |key| node.property(key).and_then(|it| it.value.parse().ok()).unwrap_or(0.0);
    let ([x, y], [wide, high]) = (pair("position", [0.0; 2])?, pair("scale", [1.0; 2])?);
    let right = Point::from_angle(angle("rotation")) * wide;
    let down = Point::from_angle(angle("rotation") + angle("skew")).perp() * high;
    let laid = |point: Point| DVec3::new(point.x, 0.0, point.y);
    Ok(DAffine3::from_cols(laid(right), DVec3::Y, laid(down), laid(Point::new(x, y))))
}
