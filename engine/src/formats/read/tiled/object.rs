//! An object, with what it takes from its template and its tile.

use std::collections::BTreeMap;

use super::element::{Element, with_companion};
use super::projection::Projection;
use super::role::Role;
use super::shape::{Shape, Stroke};
use super::tileset::{Gid, Stamp, Tilesets};
use crate::formats::read::Context;
use crate::formats::{Cause, Note, ReadError};
use crate::geometry::Point;

#[derive(Default)]
pub(super) struct Template {
    role: Option<Role>,
    shape: Shape,
    /// It counts in the template's own tilesets.
    gid: Option<Gid>,
    tilesets: Tilesets,
}

/// Each template that has been asked for, or `None` if it was not supplied.
#[derive(Default)]
pub(super) struct Templates(BTreeMap<String, Option<Template>>);

impl Templates {
    /// The template of `object`, unless it is missing. An object without one has a blank one.
    pub(super) fn of(
        &mut self,
        object: &Element,
        context: &mut Context,
    ) -> Result<Option<&Template>, ReadError> {
        let name = object.get("template").unwrap_or("");
        if !self.0.contains_key(name) {
            let folder = name.trim_end_matches(|letter| !matches!(letter, '/' | '\\'));
            let read =
                |root: &Element, context: &mut Context| Template::read(root, folder, context);
            let template = match name {
                "" => Some(Template::default()),
                _ => match with_companion(object, name, context, read) {
                    Err(ReadError { cause: Cause::MissingCompanion(_), .. }) => None,
                    read => Some(read?),
                },
            };
            self.0.insert(name.to_owned(), template);
        }
        Ok(self.0[name].as_ref())
    }

    /// A note for each file that a template needs, and that was not supplied.
    pub(super) fn missing(self) -> impl Iterator<Item = Note> {
        self.0.into_iter().flat_map(|(name, template)| match template {
            Some(it) => it.tilesets.missing.into_iter().map(Note::MissingTileset).collect(),
            None => vec![Note::MissingTemplate(name.as_str().into())],
        })
    }
}

impl Template {
    fn read(root: &Element, folder: &str, context: &mut Context) -> Result<Self, ReadError> {
        let object = root.child("object");
        let object = object.ok_or_else(|| root.error(Cause::Damaged("object".into())))?;
        Ok(Self {
            role: Role::declared(object),
            shape: Shape::of(object, &Shape::default())?,
            gid: gid_of(object)?,
            tilesets: Tilesets::read(root, folder, context)?,
        })
    }
}

fn gid_of(object: &Element) -> Result<Option<Gid>, ReadError> {
    object.get("gid").map(|_| object.whole("gid").map(Gid)).transpose()
}

pub(super) struct Object<'a> {
    element: &'a Element<'a>,
    template: &'a Template,
    stamp: Option<Stamp<'a>>,
}

impl<'a> Object<'a> {
    pub(super) fn new(
        element: &'a Element<'a>,
        template: &'a Template,
        tilesets: &'a Tilesets,
    ) -> Result<Self, ReadError> {
        let stamp = match gid_of(element)? {
            Some(gid) => Some(tilesets.stamp(gid)),
            None => template.gid.map(|gid| template.tilesets.stamp(gid)),
        };
        Ok(Self { element, template, stamp })
    }

    /// What it is in a layer of this role.
    pub(super) fn role(&self, of_layer: Option<Role>) -> Option<Role> {
        let by_tile = self.stamp.is_some_and(Stamp::is_solid).then_some(Role::Obstacle);
        Role::declared(self.element).or(self.template.role).or(of_layer).or(by_tile)
    }

    /// What it covers in its layer, as floor or as an obstacle.
    pub(super) fn strokes(&self, role: Role, map: Projection) -> Result<Vec<Stroke>, ReadError> {
        let position = self.element.pair("x", "y")?;
        let shape = Shape::of(self.element, &self.template.shape)?;
        let Some(stamp) = self.stamp else {
            let stroke = shape.stroke(map).filter(|it| role.is_solid() || !it.is_open);
            return Ok(Vec::from_iter(stroke.map(|it| it.map(|at| position + at))));
        };

        let image = stamp.image_size();
        let frame = if shape.size == Point::ZERO { image } else { shape.size };
        let foot = stamp.foot(frame, map);
        let place = |at| position + map.onto_map(shape.turned(foot + stamp.place(at, frame)));
        Ok(match stamp.tile.filter(|tile| role.is_solid() && !tile.shapes.is_empty()) {
            Some(tile) => tile.shapes.iter().map(|stroke| stroke.map(place)).collect(),
            // Without its tileset, the image is taken to be as large as the object.
            None if image == Point::ZERO => {
                vec![Stroke::rectangle(frame).map(|at| place(at - frame / 2.0))]
            }
            None => vec![Stroke::rectangle(image).map(place)],
        })
    }
}
