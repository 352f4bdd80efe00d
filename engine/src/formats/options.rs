//! What a user may say of a file that the file does not say itself.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::Names;
use crate::geometry::{Place, Point};
use crate::trace::words;

words! {
    /// The axis of a 3D file that is the height.
    pub enum Up {
        /// As in glTF, Unity and Godot.
        Y = "y",
        /// As in Blender, Unreal and 2D games.
        Z = "z",
    }
}

impl Up {
    /// A [`Place`] lists its height second, and a file with z up lists it last. This turns either
    /// order into the other.
    pub fn reorder(self, place: Place) -> Place {
        match (self, place) {
            (Self::Z, Place { point: Point { x, y }, height: Some(z) }) => Place::new(x, y, z),
            _ => place,
        }
    }
}

/// How to read a map. What is left open is decided by the reader, or raised as a
/// [`Doubt`](super::Doubt).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ReadOptions {
    /// The axis of the heights.
    pub up: Option<Up>,
    /// The nodes, groups or layers that are the floor.
    pub only: Vec<String>,
    /// The layers that are walls.
    pub blocked: Vec<String>,
    /// Of a file with both, the level is wanted and not its navmesh.
    pub is_for_baking: bool,
}

/// What there is to choose in a file.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    /// Whether either y or z could be up.
    pub has_axes: bool,
    /// Whether its parts are layers, which could be walls as well as floor.
    pub has_layers: bool,
    /// The names of its first parts, each once.
    pub names: Vec<String>,
}

impl Offer {
    /// Nobody chooses from a longer list.
    const MOST_NAMES: usize = 200;

    pub(super) fn of<'a>(names: impl Iterator<Item = &'a str>) -> Self {
        let mut seen = BTreeSet::new();
        let names = names.filter(|&name| seen.insert(name)).take(Self::MOST_NAMES);
        Self { names: names.map(str::to_owned).collect(), ..Self::default() }
    }

    pub(super) fn listed(&self) -> Names {
        self.names.iter().map(|name| name.as_str().into()).collect()
    }
}
