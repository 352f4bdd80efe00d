//! Tiled maps, as TMX or JSON, in pixels with y down.

mod chunk;
mod element;
mod layer;
mod object;
mod plan;
mod projection;
mod role;
mod shape;
mod tileset;

use std::num::NonZeroU32;

use self::chunk::{Chunk, for_each_chunk};
use self::element::{Element, with_xml};
use self::layer::{Layer, layers_of};
use self::object::{Object, Templates};
use self::plan::{Cover, Patch, Plan};
use self::projection::Projection;
use self::role::Role;
use self::tileset::Tilesets;
use super::Context;
use super::json::Json;
use crate::formats::{Cause, Doubt, Note, ReadError};
use crate::geometry::Point;
use crate::map::Map;

pub(super) fn read_xml(text: &str, context: &mut Context) -> Result<Map, ReadError> {
    with_xml(text, |root| match &*root.tag {
        "map" => read(root, context),
        "tileset" => Err(root.error(Cause::expected("<map>", "<tileset>"))),
        "COLLADA" => Err(Cause::OtherFormat("COLLADA").into()),
        "svg" => Err(Cause::OtherFormat("SVG").into()),
        "html" => Err(Cause::OtherFormat("HTML").into()),
        _ => Err(Cause::UnknownFormat.into()),
    })
}

pub(super) fn read_json(json: Json, context: &mut Context) -> Result<Map, ReadError> {
    read(&Element::from_json(json, "map", 0)?, context)
}

fn read(map: &Element, context: &mut Context) -> Result<Map, ReadError> {
    let layers = layers_of(map, context)?;
    let tilesets = Tilesets::read(map, "", context)?;
    let mut reader = Reader::new(map, &tilesets, !context.options.only.is_empty())?;
    let mut templates = Templates::default();

    for layer in layers.iter().filter(|layer| !layer.has_tiles()) {
        reader.add_objects(layer, &mut templates, context)?;
        reader.end_layer(layer, &mut context.notes);
    }
    let has_navmesh = reader.has_navmesh;
    for layer in layers.iter().filter(|it| it.has_tiles() && (it.is_chosen || !has_navmesh)) {
        for_each_chunk(layer.element, context, |chunk| reader.add_tiles(layer, &chunk))?;
        reader.end_layer(layer, &mut context.notes);
    }

    if reader.is_floor_chosen && !reader.plan.has_floor() {
        return Err(Cause::from(Doubt::EmptyChoice(context.offer.listed())).into());
    }
    let is_marked = !context.notes.is_empty()
        || tilesets.marked_tiles().next().is_some()
        || layers.iter().any(|layer| layer.role.is_some_and(Role::is_solid));
    let missing = tilesets.missing.iter().filter(|_| !has_navmesh).cloned();
    let missing: Vec<_> = missing.map(Note::MissingTileset).chain(templates.missing()).collect();
    if !is_marked {
        let names = context.offer.listed();
        let missing = missing.into_iter().find_map(Note::missing_file);
        return Err(Cause::from(Doubt::NothingMarked { names, missing }).into());
    }
    context.notes.extend(missing);
    context.notes.extend((reader.skipped > 0).then_some(Note::SkippedShapes(reader.skipped)));
    Ok(reader.plan.finish()?)
}

struct Reader<'a> {
    tilesets: &'a Tilesets,
    projection: Projection,
    plan: Plan,
    is_floor_chosen: bool,
    marks_solid_tiles: bool,
    skipped: usize,
    has_navmesh: bool,
    layer_has_floor: bool,
    layer_has_walls: bool,
}

impl<'a> Reader<'a> {
    fn new(
        map: &Element,
        tilesets: &'a Tilesets,
        is_floor_chosen: bool,
    ) -> Result<Self, ReadError> {
        let size = |name| map.whole::<NonZeroU32>(name).map(NonZeroU32::get);
        let tile = Point::new(size("tilewidth")?.into(), size("tileheight")?.into());
        let projection = Projection::of(map, tile)?;
        let cells = match map.get("infinite") {
            Some("1" | "true") => [1, 0],
            _ => [size("width")? as usize, size("height")? as usize],
        };
        Ok(Self {
            tilesets,
            projection,
            plan: Plan::new(projection.cell(), cells).map_err(|cause| map.error(cause))?,
            is_floor_chosen,
            marks_solid_tiles: tilesets.marked_tiles().any(|tile| tile.is_solid == Some(true)),
            skipped: 0,
            has_navmesh: false,
            layer_has_floor: false,
            layer_has_walls: false,
        })
    }

    fn add_objects(
        &mut self,
        layer: &Layer,
        templates: &mut Templates,
        context: &mut Context,
    ) -> Result<(), ReadError> {
        let offset = self.projection.onto_map(layer.offset);
        for element in layer.element.all("object") {
            let Some(template) = templates.of(element, context)? else {
                if Role::declared(element).or(layer.role).is_some_and(|it| it != Role::Scenery) {
                    let name = element.get("template").unwrap_or("");
                    return Err(element.error(Cause::MissingCompanion(name.into())));
                }
                continue;
            };
            let object = Object::new(element, template, self.tilesets)?;
            let (role, cover) = match object.role(layer.role) {
                None | Some(Role::Scenery) => continue,
                Some(role) if role.is_solid() => (role, Cover::Wall),
                Some(_) if self.is_floor_chosen && !layer.is_chosen => continue,
                Some(role) => (role, Cover::Floor),
            };
            let strokes = object.strokes(role, self.projection)?;
            self.skipped += usize::from(strokes.is_empty());
            for stroke in strokes {
                self.has_navmesh |= role == Role::Navmesh;
                self.note(cover);
                let added = self.plan.add_stroke(stroke.map(|at| at + offset), cover);
                added.map_err(|cause| element.error(cause))?;
            }
        }
        Ok(())
    }

    fn add_tiles(&mut self, layer: &Layer, chunk: &Chunk) -> Result<(), Cause> {
        let is_solid_layer = layer.role == Some(Role::Obstacle)
            || (layer.role == Some(Role::Walls) && !self.marks_solid_tiles);
        let (map, width) = (self.projection, chunk.width);
        let origin = map.onto_map(layer.offset) + self.plan.pixel(chunk.corner);
        let mut walls = Patch { origin, width, cells: vec![false; chunk.gids.len()] };
        for (index, &gid) in chunk.gids.iter().enumerate().filter(|(_, gid)| gid.tile() != 0) {
            let cell = Point::new((index % width) as f64, (index / width) as f64);
            let corner = origin + self.plan.pixel(cell);
            self.plan.drawn = self.plan.drawn.including(corner).including(corner + map.cell());
            let stamp = self.tilesets.stamp(gid);
            match stamp.tile {
                _ if layer.role == Some(Role::Scenery) => {}
                None => walls.cells[index] = is_solid_layer,
                Some(tile) if tile.is_solid.is_some() => {
                    walls.cells[index] = is_solid_layer || tile.is_solid == Some(true);
                }
                Some(tile) => {
                    let frame = stamp.frame_in(map);
                    let place = |at| corner + map.onto_map(map.foot() + stamp.place(at, frame));
                    for shape in &tile.shapes {
                        self.plan.add_stroke(shape.map(place), Cover::Wall)?;
                    }
                    self.note(Cover::Wall);
                }
            }
        }
        self.add_patch(&walls, Cover::Wall)?;
        // A layer of tiles that is merely called "floor" may be only a part of the ground's picture.
        if layer.is_chosen && matches!(layer.role, Some(Role::Floor | Role::Navmesh)) {
            let cells = chunk.gids.iter().map(|gid| gid.tile() != 0).collect();
            self.add_patch(&Patch { origin, width, cells }, Cover::Floor)?;
        }
        Ok(())
    }

    fn add_patch(&mut self, patch: &Patch, cover: Cover) -> Result<(), Cause> {
        if !patch.cells.contains(&true) {
            return Ok(());
        }
        self.note(cover);
        self.plan.add_patch(patch, cover)
    }

    fn note(&mut self, cover: Cover) {
        match cover {
            Cover::Floor => self.layer_has_floor = true,
            Cover::Wall => self.layer_has_walls = true,
        }
    }

    fn end_layer(&mut self, layer: &Layer, notes: &mut Vec<Note>) {
        let name = || layer.name().into();
        notes.extend(std::mem::take(&mut self.layer_has_floor).then(name).map(Note::FloorLayer));
        notes.extend(std::mem::take(&mut self.layer_has_walls).then(name).map(Note::ObstacleLayer));
    }
}
