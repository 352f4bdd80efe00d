//! Which tiles are solid.

use std::collections::BTreeMap;

use super::element::{Element, with_xml};
use super::role::Role;
use super::shape::ring_of;
use crate::formats::read::Context;
use crate::formats::read::json::Json;
use crate::formats::read::text::decode;
use crate::formats::{Cause, Limit, Quote, ReadError};
use crate::geometry::{Point, Ring};

/// A tile's number as a layer holds it: the top bits say how it is flipped.
#[derive(Clone, Copy)]
pub(super) struct Gid(pub(super) u32);

impl Gid {
    pub(super) fn tile(self) -> u32 {
        self.0 & 0x0fff_ffff
    }

    /// Where `point` of an image of this `size` is drawn, from the image's bottom left corner.
    pub(super) fn place(self, mut point: Point, mut size: Point) -> Point {
        let [across, down, diagonal] = [31, 30, 29].map(|bit| self.0 >> bit & 1 == 1);
        if diagonal {
            (point, size) = (Point::new(point.y, point.x), Point::new(size.y, size.x));
        }
        Point::new(
            if across { size.x - point.x } else { point.x },
            if down { -point.y } else { point.y - size.y },
        )
    }
}

#[derive(Default)]
pub(super) struct Tile {
    /// Whether it is marked as solid all over, or as not solid at all.
    pub(super) is_solid: Option<bool>,
    /// The shapes drawn on it in Tiled's collision editor.
    pub(super) shapes: Vec<Ring>,
    pub(super) size: Point,
    pub(super) offset: Point,
}

#[derive(Default)]
pub(super) struct Tilesets {
    pub(super) tiles: BTreeMap<u32, Tile>,
    pub(super) missing: Vec<Quote>,
    /// From each first tile on, the point by which a tile object is placed.
    anchors: BTreeMap<u32, Point>,
    corners: usize,
}

impl Tilesets {
    pub(super) fn read(map: &Element, context: &mut Context) -> Result<Self, ReadError> {
        let mut sets = Self::default();
        for tileset in map.all("tileset") {
            let first = tileset.whole("firstgid")?;
            sets.anchors.insert(first, anchor(None));
            match tileset.get("source").map(|name| (name, context.companion(name))) {
                None => sets.add(tileset, first)?,
                Some((_, Err(Cause::MissingCompanion(name)))) => sets.missing.push(name),
                Some((name, bytes)) => sets.add_file(&decode(&bytes?), first).map_err(|error| {
                    tileset.error(Cause::InCompanion { name: name.into(), error: error.into() })
                })?,
            }
        }
        Ok(sets)
    }

    fn add_file(&mut self, text: &str, first: u32) -> Result<(), ReadError> {
        if text.trim_start().starts_with('{') {
            self.add(&Element::from_json(Json::parse(text)?, "tileset", 0)?, first)
        } else {
            with_xml(text, |root| self.add(root, first))
        }
    }

    fn add(&mut self, tileset: &Element, first: u32) -> Result<(), ReadError> {
        self.anchors.insert(first, anchor(tileset.get("objectalignment")));
        let size = tileset.pair("tilewidth", "tileheight")?;
        let offset = tileset.child("tileoffset").map_or(Ok(Point::ZERO), |it| it.pair("x", "y"))?;
        for element in tileset.all("tile") {
            let role = Role::declared(element);
            let mut shapes = Vec::new();
            for object in element.all("objectgroup").flat_map(|group| group.all("object")) {
                shapes.extend(ring_of(object, Point::ZERO)?);
                self.corners =
                    Limit::Points.check(self.corners + shapes.last().map_or(0, Vec::len))?;
            }
            if role.is_none() && shapes.is_empty() {
                continue;
            }
            // In a collection of images, each tile has a size of its own.
            let own_size = match element.child("image") {
                Some(image) => image.pair("width", "height")?,
                None => element.pair("imagewidth", "imageheight")?,
            };
            let tile = self.tiles.entry(first.saturating_add(element.whole("id")?)).or_default();
            tile.is_solid = role.map(Role::is_solid).or(tile.is_solid);
            tile.shapes.extend(shapes);
            (tile.size, tile.offset) =
                (if own_size == Point::ZERO { size } else { own_size }, offset);
        }
        Ok(())
    }

    pub(super) fn anchor(&self, gid: Gid) -> Point {
        self.anchors.range(..=gid.tile()).next_back().map_or(anchor(None), |(_, &anchor)| anchor)
    }
}

fn anchor(alignment: Option<&str>) -> Point {
    let alignment = alignment.filter(|&it| it != "unspecified").unwrap_or("bottomleft");
    let share = |low, high| match (alignment.contains(low), alignment.contains(high)) {
        (true, _) => 0.0,
        (_, true) => 1.0,
        _ => 0.5,
    };
    Point::new(share("left", "right"), share("top", "bottom"))
}
