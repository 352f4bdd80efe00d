//! One tree, shaped like TMX, for both of Tiled's formats.

use std::borrow::Cow;
use std::str::FromStr;

use crate::formats::limits::MAX_POINTS;
use crate::formats::number::coordinate;
use crate::formats::read::Context;
use crate::formats::read::json::Json;
use crate::formats::read::room::point;
use crate::formats::read::text::{decode, line_at, offset_in, whole};
use crate::formats::{Cause, Limit, ReadError};
use crate::geometry::Point;

#[derive(Default)]
pub(super) struct Element<'a> {
    pub(super) tag: Cow<'a, str>,
    attributes: Vec<(Cow<'a, str>, Cow<'a, str>)>,
    pub(super) children: Vec<Self>,
    pub(super) text: Cow<'a, str>,
    file: &'a str,
    offset: usize,
}

/// Calls `use_root` with the root of a TMX or TSX file.
pub(super) fn with_xml<Out>(
    text: &str,
    use_root: impl FnOnce(&Element) -> Result<Out, ReadError>,
) -> Result<Out, ReadError> {
    // Old maps have a doctype. None has entities, which can expand without bound.
    let options = roxmltree::ParsingOptions {
        allow_dtd: !text.contains("<!ENTITY"),
        nodes_limit: MAX_POINTS as u32,
        ..Default::default()
    };
    let file = text.trim_start();
    let lines_before = line_at(text, text.len() - file.len()) - 1;
    let document = roxmltree::Document::parse_with_options(file, options).map_err(|error| {
        use roxmltree::Error::{UnclosedRootNode, UnexpectedEndOfStream};
        if matches!(error, UnclosedRootNode | UnexpectedEndOfStream) {
            return Cause::CutShort.at(text.lines().count());
        }
        let detail = error.to_string().as_str().into();
        Cause::Syntax { language: "XML", detail }.at(lines_before + error.pos().row as usize)
    })?;
    use_root(&Element::from_xml(document.root_element(), text, 0)?)
}

/// Calls `use_root` with the root of the file that `owner` names, in either format.
pub(super) fn with_companion<Out>(
    owner: &Element,
    name: &str,
    context: &mut Context,
    use_root: impl FnOnce(&Element, &mut Context) -> Result<Out, ReadError>,
) -> Result<Out, ReadError> {
    let bytes = context.companion(name)?;
    let text = decode(&bytes);
    let read = if text.trim_start().starts_with('{') {
        let root = Json::parse(&text).and_then(|json| Element::from_json(json, "", 0));
        root.and_then(|root| use_root(&root, context))
    } else {
        with_xml(&text, |root| use_root(root, context))
    };
    read.map_err(|error| owner.error(Cause::InCompanion { name: name.into(), error: error.into() }))
}

impl<'a> Element<'a> {
    fn from_xml(
        node: roxmltree::Node<'a, '_>,
        file: &'a str,
        depth: usize,
    ) -> Result<Self, ReadError> {
        let offset = file.len() - node.document().input_text().len() + node.range().start;
        let mut element =
            Self { tag: node.tag_name().name().into(), file, offset, ..Self::default() };
        Limit::Depth.check(depth).map_err(|cause| element.error(cause))?;
        element.attributes =
            node.attributes().map(|it| (it.name().into(), it.value().into())).collect();
        for child in node.children() {
            match child.text() {
                _ if child.is_element() => {
                    element.children.push(Self::from_xml(child, file, depth + 1)?);
                }
                Some(text) if child.is_text() && !text.trim().is_empty() => element.text += text,
                _ => {}
            }
        }
        Ok(element)
    }

    pub(super) fn from_json(json: Json<'a>, tag: &'a str, depth: usize) -> Result<Self, ReadError> {
        Limit::Depth.check(depth).map_err(|cause| json.error(cause))?;
        let blank = |tag: &'a str, at: Json<'a>| {
            let (file, offset) = (at.file, offset_in(at.file, at.raw));
            Self { tag: tag.into(), file, offset, ..Self::default() }
        };
        let list = |items: Json<'a>, tag| -> Result<Vec<Self>, ReadError> {
            items.items()?.into_iter().map(|item| Self::from_json(item, tag, depth + 1)).collect()
        };
        // Before Tiled 1.2, properties were an object, and so were a tileset's tiles.
        let properties = |value: Json<'a>| {
            let property = |(name, value): (Cow<'a, str>, Json<'a>)| Self {
                attributes: vec![("name".into(), name), ("value".into(), value.text())],
                ..blank("property", value)
            };
            let children = if value.is_array() {
                list(value, "property")?
            } else {
                value.fields()?.0.into_iter().map(property).collect()
            };
            Ok::<_, ReadError>(Self { children, ..blank("properties", value) })
        };

        let mut element = blank(tag, json);
        for (key, value) in json.fields()?.0 {
            let children = &mut element.children;
            match &*key {
                // A null here is a NaN that JSON could not hold, not a value left out.
                "x" | "y" | "width" | "height" | "offsetx" | "offsety" | "rotation" => {
                    element.attributes.push((key, value.text()));
                }
                _ if value.raw == "null" => {}
                "layers" => children.extend(list(value, "layer")?),
                "objects" => children.extend(list(value, "object")?),
                "tilesets" => children.extend(list(value, "tileset")?),
                "chunks" => children.extend(list(value, "chunk")?),
                "tiles" if value.is_array() => children.extend(list(value, "tile")?),
                "tiles" | "tileproperties" => {
                    for (id, value) in value.fields()?.0 {
                        let mut tile = match &*key {
                            "tiles" => Self::from_json(value, "tile", depth + 1)?,
                            _ => {
                                Self { children: vec![properties(value)?], ..blank("tile", value) }
                            }
                        };
                        tile.attributes.push(("id".into(), id));
                        children.push(tile);
                    }
                }
                "properties" => children.push(properties(value)?),
                "objectgroup" | "tileoffset" | "grid" | "object" | "tileset"
                    if value.is_object() =>
                {
                    children.push(Self { tag: key, ..Self::from_json(value, "", depth + 1)? });
                }
                "data" if value.is_array() => {
                    element.text = value.raw.trim_matches(['[', ']']).into();
                }
                "data" => element.text = value.text(),
                "polygon" | "polyline" => {
                    let pair = |item| point(item).map(|Point { x, y }| format!("{x},{y} "));
                    let points: Result<String, _> = value.items()?.into_iter().map(pair).collect();
                    let attributes = vec![("points".into(), points?.into())];
                    children.push(Self { tag: key, attributes, ..blank("", value) });
                }
                "ellipse" | "capsule" | "point" | "text" if value.raw != "false" => {
                    children.push(Self { tag: key, ..blank("", value) });
                }
                "type" if tag == "layer" && value.text() != "tilelayer" => {
                    element.tag = value.text();
                }
                _ => element.attributes.push((key, value.text())),
            }
        }
        Ok(element)
    }

    pub(super) fn get(&self, name: &str) -> Option<&str> {
        let found = self.attributes.iter().find(|(key, _)| key == name);
        found.map(|(_, value)| value.trim()).filter(|value| !value.is_empty())
    }

    pub(super) fn all(&self, tag: &str) -> impl Iterator<Item = &Self> {
        self.children.iter().filter(move |child| child.tag == tag)
    }

    pub(super) fn child(&self, tag: &str) -> Option<&Self> {
        self.all(tag).next()
    }

    /// Two attributes, each 0 if absent.
    pub(super) fn pair(&self, x: &str, y: &str) -> Result<Point, ReadError> {
        Ok(Point::new(self.number(x)?, self.number(y)?))
    }

    /// An attribute that is 0 if absent.
    pub(super) fn number(&self, name: &str) -> Result<f64, ReadError> {
        self.get(name).map_or(Ok(0.0), coordinate).map_err(|cause| self.error(cause))
    }

    /// An attribute that must be there.
    pub(super) fn whole<Number: FromStr>(&self, name: &str) -> Result<Number, ReadError> {
        let value = self.get(name).ok_or_else(|| Cause::Damaged(name.into()));
        value.and_then(whole).map_err(|cause| self.error(cause))
    }

    pub(super) fn error(&self, cause: Cause) -> ReadError {
        cause.at(line_at(self.file, self.offset))
    }

    /// An error in `part`, which is a slice of this element's text.
    pub(super) fn error_in(&self, part: &str, cause: Cause) -> ReadError {
        let start = line_at(self.file, self.offset);
        match offset_in(self.file, part) {
            offset if offset < self.file.len() => cause.at(line_at(self.file, offset)),
            // The XML parser copies text that has CRLF in it.
            _ => cause.at(start + line_at(&self.text, offset_in(&self.text, part)) - 1),
        }
    }

    pub(super) fn unsupported(&self, name: &str, value: &str) -> ReadError {
        self.error(Cause::Unsupported(format!("{name}=\"{value}\"").as_str().into()))
    }
}
