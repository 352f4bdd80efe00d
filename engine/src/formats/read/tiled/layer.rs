//! The layers of a map, each with the role that the user or its name gives it.

use super::element::Element;
use super::role::Role;
use crate::formats::read::Context;
use crate::formats::read::names::Choice;
use crate::formats::{Offer, ReadError};
use crate::geometry::Point;

/// A layer, with what it inherits from its groups.
#[derive(Clone, Copy)]
pub(super) struct Layer<'a> {
    pub(super) element: &'a Element<'a>,
    pub(super) role: Option<Role>,
    /// Whether the user named it, or its group, as the floor or as the walls.
    pub(super) is_chosen: bool,
    /// In the screen's pixels.
    pub(super) offset: Point,
}

impl Layer<'_> {
    pub(super) fn name(&self) -> &str {
        self.element.get("name").unwrap_or("")
    }

    pub(super) fn has_tiles(&self) -> bool {
        self.element.tag == "layer"
    }
}

pub(super) fn layers_of<'a>(
    map: &'a Element,
    context: &mut Context,
) -> Result<Vec<Layer<'a>>, ReadError> {
    let mut names = Vec::new();
    list_names(map, &mut names);
    context.offer = Offer { has_layers: true, ..Offer::of(names.iter().copied()) };
    let only = Choice::among(&names, &context.options.only)?;
    let blocked = Choice::among(&names, &context.options.blocked)?;

    let mut layers = Vec::new();
    let root = Layer { element: map, role: None, is_chosen: false, offset: Point::ZERO };
    flatten(root, [&only, &blocked], &mut layers)?;
    Ok(layers)
}

fn members<'a>(group: &'a Element<'a>) -> impl Iterator<Item = &'a Element<'a>> {
    group.children.iter().filter(|it| matches!(&*it.tag, "group" | "layer" | "objectgroup"))
}

fn list_names<'a>(group: &'a Element<'a>, names: &mut Vec<&'a str>) {
    for member in members(group) {
        names.extend(member.get("name"));
        list_names(member, names);
    }
}

fn flatten<'a>(
    group: Layer<'a>,
    choices @ [only, blocked]: [&Choice; 2],
    layers: &mut Vec<Layer<'a>>,
) -> Result<(), ReadError> {
    for element in members(group.element) {
        let (name, own) = (element.get("name").unwrap_or(""), Role::of_layer(element));
        let (role, is_chosen) = match own {
            _ if blocked.has(name) => (Some(Role::Obstacle), true),
            Some(Role::Navmesh) if only.has(name) => (own, true),
            _ if only.has(name) => (Some(Role::Floor), true),
            Some(_) => (own, group.is_chosen),
            None => (group.role, group.is_chosen),
        };
        let offset = group.offset + element.pair("offsetx", "offsety")?;
        let layer = Layer { element, role, is_chosen, offset };
        if element.tag == "group" {
            flatten(layer, choices, layers)?;
        } else {
            layers.push(layer);
        }
    }
    Ok(())
}
