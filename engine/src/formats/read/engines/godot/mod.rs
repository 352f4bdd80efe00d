//! Godot 4's text scenes and resources: their navigation regions and links, in 2D or 3D.

mod placement;
mod sections;

use std::collections::BTreeMap;

use glam::{DAffine3, DVec3};

use self::placement::Placements;
use self::sections::{Entry, Section};
use super::{damaged, unknown_version};
use crate::formats::read::{Context, text};
use crate::formats::{Cause, Limit, Note, ReadError};
use crate::polymesh::{Area, Jump, PolyMesh, Region, join_regions};

/// The property that holds a region's resource, under its names of now and of before 4.0.
const RESOURCE_KEYS: [&str; 4] = ["navigation_mesh", "navigation_polygon", "navmesh", "navpoly"];
/// These make regions of their own when the game runs.
const TILE_MAPS: [&str; 3] = ["GridMap", "TileMap", "TileMapLayer"];
/// How many folders above a scene its project's root is looked for.
const MOST_FOLDERS: usize = 8;

pub(super) fn is_binary(bytes: &[u8]) -> bool {
    matches!(bytes, [b'R', b'S', b'R' | b'C', b'C', 0..=4, 0, 0, 0, ..])
}

pub(super) fn read(text: &str, context: &mut Context) -> Result<PolyMesh, ReadError> {
    let sections = open(text)?;
    let mut scene = Scene::default();
    if sections[0].tag == "gd_resource" {
        let shape = Shape::of_file(&sections)?;
        scene.add_region(&sections[0], &shape, DAffine3::IDENTITY)?;
    } else {
        scene.add_nodes(&sections, context)?;
    }
    let mut mesh =
        join_regions(&scene.regions, scene.is_flat == Some(true)).map_err(Cause::from)?;
    mesh.add_jumps(&scene.jumps).map_err(Cause::from)?;
    Ok(PolyMesh { areas: scene.areas, ..mesh })
}

/// The sections of a file of a known version. There is one at least.
fn open(text: &str) -> Result<Vec<Section<'_>>, ReadError> {
    let sections = sections::parse(text)?;
    let first = sections.first().ok_or(Cause::Empty)?;
    match first.attribute("format").unwrap_or("1") {
        "3" | "4" => Ok(sections),
        other => Err(unknown_version("Godot text", other, "3, 4 (Godot 4)").at(first.line)),
    }
}

#[derive(Default)]
struct Scene {
    is_flat: Option<bool>,
    regions: Vec<Region>,
    jumps: Vec<Jump>,
    areas: Vec<Area>,
    /// The vertices and corners so far. Many regions may share one large resource.
    size: usize,
}

impl Scene {
    fn add_nodes(&mut self, sections: &[Section], context: &mut Context) -> Result<(), ReadError> {
        let resources: BTreeMap<_, _> =
            sections.iter().filter_map(|it| Some(((it.tag, it.attribute("id")?), it))).collect();
        let (mut placements, mut disabled, mut unread) = (Placements::default(), 0, 0);
        for node in sections.iter().filter(|section| section.tag == "node") {
            let (placed, kind) =
                (placements.add(node)?, node.attribute("type").unwrap_or_default());
            let is_region = kind.is_empty() || kind.starts_with("NavigationRegion");
            let resource = RESOURCE_KEYS.iter().find_map(|key| node.property(key));
            let resource = resource.filter(|entry| is_region && entry.value != "null");
            if resource.is_none() && !kind.starts_with("NavigationLink") {
                unread +=
                    usize::from(node.attribute("instance").is_some() || TILE_MAPS.contains(&kind));
            } else if !node.is_on("enabled", true)? {
                disabled += 1;
            } else if let Some(entry) = resource {
                self.add_region(node, &Shape::named(entry, &resources, context)?, placed)?;
            } else {
                self.add_link(node, kind.ends_with("2D"), placed)?;
            }
        }
        context.notes.extend((disabled > 0).then_some(Note::DisabledNodes(disabled)));
        context.notes.extend((unread > 0).then_some(Note::UnreadScenes(unread)));
        Ok(())
    }

    fn add_region(
        &mut self,
        node: &Section,
        shape: &Shape,
        placed: DAffine3,
    ) -> Result<(), ReadError> {
        let size = shape.written.div_ceil(8);
        self.size = Limit::Vertices.check(self.size + size)?;
        let (area, layers) = self.add_area(node, shape.is_flat)?;
        self.regions.push(Region {
            vertices: shape
                .vertices
                .iter()
                .map(|&at| placed.transform_point3(at).as_vec3())
                .collect(),
            polygons: shape.polygons.clone(),
            area,
            layers,
            uses_margin: node.is_on("use_edge_connections", true)?,
        });
        Ok(())
    }

    fn add_link(
        &mut self,
        node: &Section,
        is_flat: bool,
        placed: DAffine3,
    ) -> Result<(), ReadError> {
        let end = |key| {
            let own = match is_flat {
                true => node.numbers(key, "Vector2(1, 2)")?.map(|[x, y]| [x, 0.0, y]),
                false => node.numbers(key, "Vector3(1, 2, 3)")?,
            };
            Ok::<_, ReadError>(placed.transform_point3(own.unwrap_or_default().into()).as_vec3())
        };
        let (area, flags) = self.add_area(node, is_flat)?;
        self.jumps.push(Jump {
            ends: [end("start_position")?, end("end_position")?],
            radius: if is_flat { 4.0 } else { 1.0 },
            is_two_way: node.is_on("bidirectional", true)?,
            area,
            flags,
        });
        Ok(())
    }

    /// Notes a node's costs, and returns its area and its layers.
    fn add_area(&mut self, node: &Section, is_flat: bool) -> Result<(u32, u32), ReadError> {
        if *self.is_flat.get_or_insert(is_flat) != is_flat {
            return Err(Cause::Unsupported("2D + 3D".into()).at(node.line));
        }
        let name = node.attribute("name").or(node.attribute("type")).unwrap_or_default();
        self.areas.push(Area {
            name: crate::formats::Quote::from(name).to_string(),
            travel_cost: node.number("travel_cost", 1.0)?.max(0.0) as f32,
            enter_cost: node.number("enter_cost", 0.0)?.max(0.0) as f32,
        });
        Ok((self.areas.len() as u32 - 1, node.number("navigation_layers", 1.0)? as u32))
    }
}

/// A `NavigationMesh` or a `NavigationPolygon`.
struct Shape {
    is_flat: bool,
    vertices: Vec<DVec3>,
    polygons: Vec<Vec<u32>>,
    /// The bytes that it took to write.
    written: usize,
}

impl Shape {
    /// The resource that a region's property names, in this file or in another.
    fn named(
        entry: Entry,
        resources: &BTreeMap<(&str, &str), &Section>,
        context: &mut Context,
    ) -> Result<Self, ReadError> {
        let find = |call, tag| resources.get(&(tag, entry.arguments(call)?.trim_matches('"')));
        if let Some(section) = find("SubResource", "sub_resource") {
            return Self::read(section.attribute("type"), section);
        }
        let path = find("ExtResource", "ext_resource").and_then(|it| it.attribute("path"));
        let path = path.ok_or_else(|| damaged(entry.value).at(entry.line))?;
        let bytes = fetch(path, context).map_err(|cause| cause.at(entry.line))?;
        let shape = match is_binary(&bytes) {
            true => Err(Cause::GodotBinary.into()),
            false => open(&text::decode(&bytes)).and_then(|sections| Self::of_file(&sections)),
        };
        shape.map_err(|error| Cause::InCompanion { name: path.into(), error: error.into() }.into())
    }

    fn of_file(sections: &[Section]) -> Result<Self, ReadError> {
        let resource = sections.iter().find(|it| it.tag == "resource").ok_or(Cause::NoFaces)?;
        Self::read(sections[0].attribute("type"), resource)
    }

    fn read(kind: Option<&str>, section: &Section) -> Result<Self, ReadError> {
        let (is_flat, example) = match kind {
            Some("NavigationMesh") => (false, "PackedVector3Array(1, 2, 3)"),
            Some("NavigationPolygon") => (true, "PackedVector2Array(1, 2)"),
            _ => return Err(Cause::NoFaces.at(section.line)),
        };
        let mut shape = Self { is_flat, vertices: Vec::new(), polygons: Vec::new(), written: 0 };
        if let Some(entry) = section.property("vertices") {
            let numbers = entry.numbers(example)?;
            let vertices =
                numbers.chunks(if is_flat { 2 } else { 3 }).map(|vertex| match *vertex {
                    [x, y] if is_flat => Ok(DVec3::new(x, 0.0, y)),
                    [x, y, z] => Ok(DVec3::new(x, y, z)),
                    _ => Err(entry.unlike(example)),
                });
            shape.vertices = vertices.collect::<Result<_, _>>()?;
            shape.written += entry.value.len();
        }
        if let Some(entry) = section.property("polygons") {
            let polygons = entry.index_lists()?.into_iter().map(|list| shape.polygon(list));
            shape.polygons = polygons.collect::<Result<_, _>>().map_err(|it| it.at(entry.line))?;
            shape.written += entry.value.len();
        }
        Ok(shape)
    }

    fn polygon(&self, indices: Vec<i64>) -> Result<Vec<u32>, Cause> {
        let count = self.vertices.len();
        if Limit::FaceCorners.check(indices.len())? < 3 {
            return Err(Cause::TooFewCorners(indices.len()));
        }
        let slot = |index: i64| u32::try_from(index).ok().filter(|&slot| (slot as usize) < count);
        indices
            .into_iter()
            .map(|index| slot(index).ok_or(Cause::NoSuchVertex { index, count }))
            .collect()
    }
}

/// `res://` is the project's root, which is some folder above the scene. Failing that, the file may
/// have been copied beside it.
fn fetch(path: &str, context: &mut Context) -> Result<Vec<u8>, Cause> {
    let within = path.strip_prefix("res://").unwrap_or(path);
    let mut guesses = (0..=MOST_FOLDERS).map(|folders| "../".repeat(folders) + within);
    let found = guesses.find(|guess| (context.companions)(guess).is_some());
    context.companion(found.as_deref().or(within.rsplit('/').next()).unwrap_or(within))
}
