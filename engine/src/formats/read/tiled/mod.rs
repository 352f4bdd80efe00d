//! Tiled maps, as TMX or JSON, in pixels with y down.

mod chunk;
mod element;
mod role;
mod shape;
mod tileset;

use std::num::NonZeroU32;

use self::chunk::{Chunk, for_each_chunk};
use self::element::{Element, with_xml};
use self::role::Role;
use self::tileset::{Gid, Tilesets};
use super::json::Json;
use super::{Context, computed};
use crate::formats::{Cause, Limit, Note, ReadError};
use crate::geometry::{Bounds, Point, Ring};
use crate::map::{Grid, Map, Outline};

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

/// A layer, with what it inherits from its groups.
struct Layer<'a> {
    element: &'a Element<'a>,
    role: Option<Role>,
    offset: Point,
}

fn read(map: &Element, context: &mut Context) -> Result<Map, ReadError> {
    if let Some(other) = map.get("orientation").filter(|&it| it != "orthogonal") {
        return Err(map.unsupported("orientation", other));
    }
    let mut layers = Vec::new();
    flatten(&Layer { element: map, role: None, offset: Point::ZERO }, &mut layers)?;
    let mut builder = Builder::new(map, Tilesets::read(map, context)?)?;
    for layer in layers.iter().filter(|layer| layer.element.tag == "objectgroup") {
        builder.add_objects(layer)?;
        builder.end_layer(layer, &mut context.notes);
    }
    if !builder.has_navmesh {
        for layer in layers.iter().filter(|layer| layer.element.tag == "layer") {
            for_each_chunk(layer.element, context, |chunk| builder.add_tiles(layer, &chunk))?;
            builder.end_layer(layer, &mut context.notes);
        }
        let missing = std::mem::take(&mut builder.tilesets.missing);
        let is_marked = !context.notes.is_empty()
            || !builder.tilesets.tiles.is_empty()
            || layers.iter().any(|layer| layer.role.is_some_and(Role::is_solid));
        if !is_marked {
            return Err(missing
                .into_iter()
                .next()
                .map_or(Cause::NothingMarked, Cause::MissingCompanion)
                .into());
        }
        context.notes.extend(missing.into_iter().map(Note::MissingTileset));
    }
    context.notes.extend((builder.skipped > 0).then_some(Note::SkippedShapes(builder.skipped)));
    Ok(builder.finish()?)
}

fn flatten<'a>(group: &Layer<'a>, layers: &mut Vec<Layer<'a>>) -> Result<(), ReadError> {
    for element in &group.element.children {
        let offset = group.offset + element.pair("offsetx", "offsety")?;
        let layer = Layer { element, role: Role::of_layer(element).or(group.role), offset };
        match &*element.tag {
            "group" => flatten(&layer, layers)?,
            "layer" | "objectgroup" => layers.push(layer),
            _ => {}
        }
    }
    Ok(())
}

struct Builder {
    tilesets: Tilesets,
    marks_solid_tiles: bool,
    /// The map's own cells. An infinite map has none.
    grid: Grid,
    /// All that is not a whole cell of the grid.
    outline: Outline,
    /// What is drawn, which is all the extent that an infinite map has.
    drawn: Bounds,
    corners: usize,
    skipped: usize,
    has_navmesh: bool,
    layer_has_floor: bool,
    layer_has_obstacles: bool,
}

impl Builder {
    fn new(map: &Element, tilesets: Tilesets) -> Result<Self, ReadError> {
        let size = |name| map.whole::<NonZeroU32>(name).map(NonZeroU32::get);
        let cell_size = Point::new(size("tilewidth")?.into(), size("tileheight")?.into());
        let (width, height) = match map.get("infinite") {
            Some("1" | "true") => (1, 0),
            _ => (size("width")? as usize, size("height")? as usize),
        };
        let cells = Limit::Cells.check(width.saturating_mul(height)).map_err(|it| map.error(it))?;
        let reach = cell_size.x.max(cell_size.y) * width.max(height) as f64;
        computed(reach).map_err(|cause| map.error(cause))?;
        Ok(Self {
            marks_solid_tiles: tilesets.tiles.values().any(|tile| tile.is_solid == Some(true)),
            tilesets,
            grid: Grid { width, cell_size, walkable: vec![true; cells] },
            outline: Outline::default(),
            drawn: Bounds::EMPTY,
            corners: 0,
            skipped: 0,
            has_navmesh: false,
            layer_has_floor: false,
            layer_has_obstacles: false,
        })
    }

    fn add_objects(&mut self, layer: &Layer) -> Result<(), ReadError> {
        for object in layer.element.all("object") {
            let gid = object.get("gid").map(|_| object.whole("gid").map(Gid)).transpose()?;
            let tile = gid.and_then(|gid| self.tilesets.tiles.get(&gid.tile()));
            let is_solid_tile = tile.is_some_and(|it| it.is_solid.unwrap_or(!it.shapes.is_empty()));
            let by_tile = is_solid_tile.then_some(Role::Obstacle);
            let role = Role::declared(object).or(layer.role).or(by_tile);
            let Some(role) = role.filter(|&role| role != Role::Scenery) else { continue };
            let anchor = gid.map_or(Point::ZERO, |gid| self.tilesets.anchor(gid));
            let Some(ring) = shape::ring_of(object, anchor)? else {
                self.skipped += 1;
                continue;
            };
            self.has_navmesh |= role == Role::Navmesh;
            self.add_ring(ring, layer.offset, role).map_err(|cause| object.error(cause))?;
        }
        Ok(())
    }

    fn add_tiles(&mut self, layer: &Layer, chunk: &Chunk) -> Result<(), Cause> {
        let is_solid_layer = layer.role == Some(Role::Obstacle)
            || (layer.role == Some(Role::Walls) && !self.marks_solid_tiles);
        let fills_grid = (layer.offset, chunk.corner) == (Point::ZERO, Point::ZERO)
            && (chunk.width, chunk.gids.len()) == (self.grid.width, self.grid.walkable.len());
        let origin = layer.offset + self.pixel(chunk.corner);
        let mut is_clear = vec![true; chunk.gids.len()];
        for (index, gid) in chunk.gids.iter().enumerate().filter(|(_, gid)| gid.tile() != 0) {
            let cell = Point::new((index % chunk.width) as f64, (index / chunk.width) as f64);
            let bottom_left = origin + self.pixel(cell + Point::new(0.0, 1.0));
            let top_right = origin + self.pixel(cell + Point::new(1.0, 0.0));
            self.drawn = self.drawn.including(bottom_left).including(top_right);
            match self.tilesets.tiles.get(&gid.tile()) {
                _ if layer.role == Some(Role::Scenery) => {}
                None => is_clear[index] = !is_solid_layer,
                Some(tile) if tile.is_solid.is_some() => {
                    is_clear[index] = tile.is_solid == Some(false) && !is_solid_layer;
                }
                Some(tile) => {
                    let place = |&corner: &Point| gid.place(corner, tile.size) + tile.offset;
                    let rings: Vec<Ring> =
                        tile.shapes.iter().map(|ring| ring.iter().map(place).collect()).collect();
                    for ring in rings {
                        self.add_ring(ring, bottom_left, Role::Obstacle)?;
                    }
                }
            }
        }
        self.layer_has_obstacles |= is_clear.contains(&false);
        if fills_grid {
            self.grid
                .walkable
                .iter_mut()
                .zip(is_clear)
                .for_each(|(cell, is_clear)| *cell &= is_clear);
            return Ok(());
        }
        self.add_solid_runs(&is_clear, chunk.width, origin)
    }

    /// Adds a rectangle for each run of solid cells in a row.
    fn add_solid_runs(
        &mut self,
        is_clear: &[bool],
        width: usize,
        origin: Point,
    ) -> Result<(), Cause> {
        for (cells, row) in is_clear.chunks(width).zip(0..) {
            let mut min = Point::new(0.0, f64::from(row));
            for run in cells.chunk_by(|a, b| a == b) {
                let max = min + Point::new(run.len() as f64, 1.0);
                if !run[0] {
                    let ring = Bounds { min, max }.corners().map(|corner| self.pixel(corner));
                    self.add_ring(ring.to_vec(), origin, Role::Obstacle)?;
                }
                min.x = max.x;
            }
        }
        Ok(())
    }

    fn add_ring(&mut self, mut ring: Ring, offset: Point, role: Role) -> Result<(), Cause> {
        self.corners = Limit::Points.check(self.corners + ring.len())?;
        for corner in &mut ring {
            *corner = Point::new(computed(corner.x + offset.x)?, computed(corner.y + offset.y)?);
            self.drawn = self.drawn.including(*corner);
        }
        if role.is_solid() {
            self.layer_has_obstacles = true;
            self.outline.obstacles.push(ring);
        } else {
            self.layer_has_floor = true;
            self.outline.floors.push(ring);
        }
        Ok(())
    }

    fn end_layer(&mut self, layer: &Layer, notes: &mut Vec<Note>) {
        let name = || layer.element.get("name").unwrap_or("").into();
        notes.extend(std::mem::take(&mut self.layer_has_floor).then(name).map(Note::FloorLayer));
        notes.extend(
            std::mem::take(&mut self.layer_has_obstacles).then(name).map(Note::ObstacleLayer),
        );
    }

    fn pixel(&self, cell: Point) -> Point {
        Point::new(cell.x * self.grid.cell_size.x, cell.y * self.grid.cell_size.y)
    }

    fn finish(mut self) -> Result<Map, Cause> {
        let (width, height) = (self.grid.width, self.grid.walkable.len() / self.grid.width);
        if self.outline == Outline::default() && height > 0 {
            return Ok(Map::Grid(self.grid));
        }
        let cells = std::mem::take(&mut self.grid.walkable);
        self.add_solid_runs(&cells, width, Point::ZERO)?;
        if self.outline.floors.is_empty() {
            let max = self.pixel(Point::new(width as f64, height as f64));
            let whole = if height > 0 { Bounds { min: Point::ZERO, max } } else { self.drawn };
            if whole.is_empty() {
                return Err(Cause::Empty);
            }
            self.add_ring(whole.corners().to_vec(), Point::ZERO, Role::Floor)?;
        }
        Ok(Map::Outline(self.outline))
    }
}
