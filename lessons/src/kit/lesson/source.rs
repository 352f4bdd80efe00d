//! A user's map, once it has been read.

use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use navtrace_engine::floor::Floor;
use navtrace_engine::formats::read_map;
use navtrace_engine::map::{Map, PortalList, Surface};
use navtrace_engine::polymesh::PolyMesh;
use navtrace_engine::trace::World;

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
    /// The file that was opened with it, for the lesson that [takes it](super::Lesson::attaches).
    pub attachment: Option<NamedFile>,
    /// The last thing that was built from it, under a key that says how.
    built: RefCell<Option<(String, Rc<dyn Any>)>>,
}

impl Source {
    /// Reads a map. `companions` fetches the files that it names.
    pub fn read(
        name: &str,
        bytes: &[u8],
        companions: &dyn Fn(&str) -> Option<Vec<u8>>,
    ) -> Result<Self, Message> {
        let file = read_map(bytes, companions)
            .map_err(|error| messages::read_error(&error).about(name))?;
        let notes = file.notes.iter().map(messages::note).collect();
        Ok(Self { notes, ..Self::new(name, file.map, file.y_down) })
    }

    pub(crate) fn new(name: &str, map: Map, y_down: bool) -> Self {
        Self {
            name: name.to_owned(),
            map,
            y_down,
            notes: Vec::new(),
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
