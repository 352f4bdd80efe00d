//! A user's map, once it has been read.

use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use navtrace_engine::floor::{Floor, weld_floors};
use navtrace_engine::formats::{Cause, Offer, Up, read_map_as};
use navtrace_engine::map::{Map, PortalList, Surface};
use navtrace_engine::polymesh::PolyMesh;
use navtrace_engine::trace::World;

use super::MapOptions;
use crate::messages;
use crate::text::Message;

#[derive(Clone)]
pub struct NamedFile {
    pub name: String,
    pub bytes: Vec<u8>,
}

pub struct Source {
    /// The name of its file.
    pub name: String,
    pub map: Map,
    pub y_down: bool,
    /// The choices that the reader made.
    pub notes: Vec<Message>,
    /// How it was read.
    pub options: MapOptions,
    /// What else could have been chosen.
    pub offer: Offer,
    /// What has been done already to a navmesh that comes from a trace.
    pub(crate) done: Reshaping,
    /// The file that was opened with it, for the lesson that [takes it](super::Lesson::attaches).
    pub attachment: Option<NamedFile>,
    /// The last thing that was built from it, under a key that says how.
    built: RefCell<Option<(String, Rc<dyn Any>)>>,
}

/// What a lesson's settings do to a navmesh.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Reshaping {
    pub(crate) radius: f64,
    pub(crate) is_mirrored: bool,
}

/// Why a file gave no map.
pub struct Unread {
    pub why: Message,
    /// What there is to choose, if other options could change that.
    pub offer: Option<Offer>,
    /// Whether it is no kind of map at all, and not a damaged one.
    pub is_foreign: bool,
}

impl Source {
    /// Reads a map. `companions` fetches the files that it names.
    pub fn read(
        name: &str,
        bytes: &[u8],
        companions: &dyn Fn(&str) -> Option<Vec<u8>>,
    ) -> Result<Self, Message> {
        Self::read_as(name, bytes, companions, MapOptions::default()).map_err(|unread| unread.why)
    }

    /// The same, with `options`.
    pub fn read_as(
        name: &str,
        bytes: &[u8],
        companions: &dyn Fn(&str) -> Option<Vec<u8>>,
        options: MapOptions,
    ) -> Result<Self, Unread> {
        let (offer, file) = read_map_as(bytes, companions, &options.read);
        let mut file = file.map_err(|error| Unread {
            why: messages::read_error(&error).about(name),
            offer: matches!(error.cause, Cause::Doubt(_)).then(|| offer.clone()),
            is_foreign: matches!(
                error.cause,
                Cause::Empty | Cause::UnknownFormat | Cause::OtherFormat(_) | Cause::QueriesNotMap
            ),
        })?;
        let mut notes: Vec<_> = file.notes.iter().map(messages::note).collect();
        match &mut file.map {
            Map::Surface(surface) => {
                let is_left = options.is_left_handed.filter(|_| surface.heights.is_some());
                let is_z_up = options.read.up == Some(Up::Z);
                file.y_down = is_left.map_or(file.y_down, |is_left| is_left == is_z_up);
            }
            _ if options.weld == 0.0 => {}
            Map::Outline(outline) => weld_floors(outline, options.weld),
            _ => notes.push(message!(
                "this kind of map has no seams, so `--weld` has no effect",
                "이런 맵에는 이음매가 없어서 `--weld`는 효과가 없습니다",
            )),
        }
        Ok(Self { notes, options, offer, ..Self::new(name, file.map, file.y_down) })
    }

    /// The axis of its file's heights.
    pub fn up(&self) -> Up {
        self.options.read.up.unwrap_or(Up::Y)
    }

    pub(crate) fn new(name: &str, map: Map, y_down: bool) -> Self {
        Self {
            name: name.to_owned(),
            map,
            y_down,
            notes: Vec::new(),
            options: MapOptions::default(),
            offer: Offer::default(),
            done: Reshaping::default(),
            attachment: None,
            built: None.into(),
        }
    }

    /// The polygons, areas and links, if a game engine saved this map.
    pub fn polygons(&self) -> Option<&Arc<PolyMesh>> {
        if let Map::Surface(surface) = &self.map { surface.polygons.as_ref() } else { None }
    }

    /// The map that a trace carries, so that it can be run again with other settings.
    pub(crate) fn from_world(name: &str, world: &World) -> Option<Self> {
        let map = if let Some(room) = &world.room {
            Map::Room(room.clone())
        } else if let Some(grid) = &world.grid {
            Map::Grid(grid.into())
        } else if !world.floor.is_empty() {
            Map::Floor(Floor { rings: world.floor.clone() })
        } else if let Some(polygons) = &world.polygons {
            Map::Surface(polygons.clone().into())
        } else if let Some(mesh) = &world.mesh {
            Map::Surface(Surface {
                vertices: mesh.vertices.iter().map(|place| place.point).collect(),
                heights: mesh.vertices.iter().map(|place| place.height).collect(),
                // As a file has them, where a face that looks up runs clockwise in x and z.
                corners: mesh.triangles.iter().flat_map(|&[a, b, c]| [a, c, b]).collect(),
                face_sizes: vec![3; mesh.triangles.len()],
                polygons: None,
            })
        } else if !world.points.is_empty() {
            Map::Points(world.points.clone())
        } else {
            let [start, goal] = world.ends()?;
            Map::Portals(PortalList { start, goal, portals: world.portals.clone() })
        };
        Some(Self::new(name, map, world.y_down))
    }

    /// What `build` gives, built anew only if `key` has changed. A new problem on a large map then
    /// costs a search, and not a whole mesh.
    pub(crate) fn remember<T: 'static, E>(
        &self,
        key: String,
        build: impl FnOnce() -> Result<T, E>,
    ) -> Result<Rc<T>, E> {
        let kept = self.built.take().filter(|(kept, _)| *kept == key);
        let built = match kept.and_then(|(_, built)| built.downcast().ok()) {
            Some(built) => built,
            None => Rc::new(build()?),
        };
        self.built.replace(Some((key, built.clone())));
        Ok(built)
    }
}
