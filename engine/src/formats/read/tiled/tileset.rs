//! Which tiles are solid, and where their images are drawn.

use std::collections::BTreeMap;
use std::num::NonZeroU32;

use super::element::{Element, with_companion};
use super::projection::Projection;
use super::role::Role;
use super::shape::{Shape, Stroke};
use crate::formats::read::Context;
use crate::formats::{Cause, Limit, Quote, ReadError};
use crate::geometry::Point;

/// A tile's number as a layer holds it: the top bits say how it is flipped.
#[derive(Clone, Copy)]
pub(super) struct Gid(pub(super) u32);

impl Gid {
    pub(super) fn tile(self) -> u32 {
        self.0 & 0x0fff_ffff
    }
}

/// The tilesets of a map or a template.
#[derive(Default)]
pub(super) struct Tilesets {
    by_first_tile: BTreeMap<u32, Tileset>,
    /// Stands in where there is none.
    blank: Tileset,
    pub(super) missing: Vec<Quote>,
}

#[derive(Default)]
struct Tileset {
    /// Only those that say something of collisions.
    tiles: BTreeMap<u32, Tile>,
    size: Point,
    offset: Point,
    /// How far across its image a tile object has its position, unless the map decides.
    anchor: Option<Point>,
    is_drawn_at_grid_size: bool,
    keeps_aspect: bool,
}

#[derive(Default)]
pub(super) struct Tile {
    /// Whether it is marked as solid all over, or as not solid at all.
    pub(super) is_solid: Option<bool>,
    /// What is drawn on it in Tiled's collision editor, in its image's pixels.
    pub(super) shapes: Vec<Stroke>,
    /// In a collection of images, each tile has a size of its own.
    size: Option<Point>,
}

/// One use of a tile.
#[derive(Clone, Copy)]
pub(super) struct Stamp<'a> {
    gid: Gid,
    set: &'a Tileset,
    pub(super) tile: Option<&'a Tile>,
}

impl Tilesets {
    /// Those of `owner`, whose file is in `folder`.
    pub(super) fn read(
        owner: &Element,
        folder: &str,
        context: &mut Context,
    ) -> Result<Self, ReadError> {
        let mut sets = Self::default();
        for element in owner.all("tileset") {
            let read = match element.get("source").map(|name| format!("{folder}{name}")) {
                None => Tileset::read(element),
                Some(name) => with_companion(element, &name, context, |it, _| Tileset::read(it)),
            };
            let set = read.or_else(|error| match error.cause {
                Cause::MissingCompanion(name) => {
                    sets.missing.push(name);
                    Ok(Tileset::default())
                }
                _ => Err(error),
            });
            sets.by_first_tile.insert(element.whole("firstgid")?, set?);
        }
        Ok(sets)
    }

    pub(super) fn marked_tiles(&self) -> impl Iterator<Item = &Tile> {
        self.by_first_tile.values().flat_map(|set| set.tiles.values())
    }

    pub(super) fn stamp(&self, gid: Gid) -> Stamp<'_> {
        let found = self.by_first_tile.range(..=gid.tile()).next_back();
        let (first, set) = found.unwrap_or((&0, &self.blank));
        Stamp { gid, set, tile: set.tiles.get(&(gid.tile() - first)) }
    }
}

impl Tileset {
    fn read(element: &Element) -> Result<Self, ReadError> {
        let offset = element.child("tileoffset").map(|it| it.pair("x", "y")).transpose()?;
        let mut set = Self {
            tiles: BTreeMap::new(),
            size: element.pair("tilewidth", "tileheight")?,
            offset: offset.unwrap_or_default(),
            anchor: element.get("objectalignment").filter(|&it| it != "unspecified").map(anchor),
            is_drawn_at_grid_size: element.get("tilerendersize") == Some("grid"),
            keeps_aspect: element.get("fillmode") == Some("preserve-aspect-fit"),
        };
        let editor = editor_projection(element)?;
        let mut corners = 0;
        for element in element.all("tile") {
            let (role, size) = (Role::declared(element), own_size(element)?);
            let shapes = shapes_on(element, size.unwrap_or(set.size), editor)?;
            corners += shapes.iter().map(|shape| shape.points.len()).sum::<usize>();
            Limit::Points.check(corners)?;
            if role.is_some() || !shapes.is_empty() {
                // Old JSON lists a tile's properties apart from the rest of it.
                let tile = set.tiles.entry(element.whole("id")?).or_default();
                tile.is_solid = role.map(Role::is_solid).or(tile.is_solid);
                tile.size = size.or(tile.size);
                tile.shapes.extend(shapes);
            }
        }
        Ok(set)
    }
}

/// The collision editor lays a grid of one cell over the foot of each image.
fn editor_projection(tileset: &Element) -> Result<Projection, ReadError> {
    let Some(grid) = tileset.child("grid") else {
        return Ok(Projection { tile: Point::new(1.0, 1.0), is_isometric: false });
    };
    let side = |name| grid.whole::<NonZeroU32>(name).map(|side| f64::from(side.get()));
    Projection::of(grid, Point::new(side("width")?, side("height")?))
}

fn shapes_on(tile: &Element, image: Point, editor: Projection) -> Result<Vec<Stroke>, ReadError> {
    let origin =
        if editor.is_isometric { Point::new(0.0, image.y) - editor.foot() } else { Point::ZERO };
    let mut shapes = Vec::new();
    for object in tile.all("objectgroup").flat_map(|group| group.all("object")) {
        if let Some(template) = object.get("template") {
            return Err(object.unsupported("template", template));
        }
        let position = object.pair("x", "y")?;
        let stroke = Shape::of(object, &Shape::default())?.stroke(editor);
        shapes.extend(stroke.map(|it| it.map(|at| origin + editor.onto_screen(position + at))));
    }
    Ok(shapes)
}

fn own_size(tile: &Element) -> Result<Option<Point>, ReadError> {
    let image = match tile.child("image") {
        Some(image) => image.pair("width", "height")?,
        None => tile.pair("imagewidth", "imageheight")?,
    };
    // A tile may be only a part of its image.
    Ok([tile.pair("width", "height")?, image].into_iter().find(|&size| size != Point::ZERO))
}

fn anchor(alignment: &str) -> Point {
    let share = |low, high| match (alignment.contains(low), alignment.contains(high)) {
        (true, _) => 0.0,
        (_, true) => 1.0,
        _ => 0.5,
    };
    Point::new(share("left", "right"), share("top", "bottom"))
}

impl Stamp<'_> {
    pub(super) fn is_solid(self) -> bool {
        self.tile.is_some_and(|tile| tile.is_solid.unwrap_or(!tile.shapes.is_empty()))
    }

    pub(super) fn image_size(self) -> Point {
        self.tile.and_then(|tile| tile.size).unwrap_or(self.set.size)
    }

    /// How large it is drawn in a layer of tiles.
    pub(super) fn frame_in(self, map: Projection) -> Point {
        if self.set.is_drawn_at_grid_size { map.tile } else { self.image_size() }
    }

    /// The bottom left corner of an object's `frame`, from the object's position.
    pub(super) fn foot(self, frame: Point, map: Projection) -> Point {
        let usual = if map.is_isometric { "bottom" } else { "bottomleft" };
        let anchor = self.set.anchor.unwrap_or_else(|| anchor(usual));
        Point::new(-frame.x * anchor.x, frame.y * (1.0 - anchor.y))
    }

    /// Where `point` of its image is drawn in a `frame`, from that frame's bottom left corner.
    pub(super) fn place(self, point: Point, mut frame: Point) -> Point {
        let image = self.image_size();
        let ratio = |frame: f64, image: f64| if image == 0.0 { 1.0 } else { frame / image };
        let mut scale = [ratio(frame.x, image.x), ratio(frame.y, image.y)];
        if self.set.keeps_aspect {
            scale = [scale[0].min(scale[1]); 2];
        }
        let scaled = |vector: Point| Point::new(vector.x * scale[0], vector.y * scale[1]);

        let [across, down, diagonal] = [31, 30, 29].map(|bit| self.gid.0 >> bit & 1 == 1);
        let mut out = scaled(point - image / 2.0);
        if diagonal {
            (out, frame) = (Point::new(out.y, out.x), Point::new(frame.y, frame.x));
        }
        let middle = Point::new(frame.x, -frame.y) / 2.0 + scaled(self.set.offset);
        middle + Point::new(if across { -out.x } else { out.x }, if down { -out.y } else { out.y })
    }
}
