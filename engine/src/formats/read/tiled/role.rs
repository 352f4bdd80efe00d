//! Tiled has no notion of floor, so it is told from names and properties.

use super::element::Element;
use crate::formats::read::text::words_of;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    /// Floor that already leaves out the solid tiles.
    Navmesh,
    Floor,
    Obstacle,
    /// Named for walls, which may only be what the tiles look like.
    Walls,
    /// Said not to collide.
    Scenery,
}

impl Role {
    /// What the properties of a layer, an object or a tile say, or else its class.
    pub(super) fn declared(element: &Element) -> Option<Self> {
        let mut properties = element.all("properties").flat_map(|list| &list.children);
        let by_property = properties.find_map(|property| {
            let is_true = match property.get("value")?.to_ascii_lowercase().as_str() {
                "true" | "1" | "yes" => true,
                "false" | "0" | "no" => false,
                _ => return None,
            };
            match (Self::named(property.get("name")?)?, is_true) {
                (Self::Obstacle | Self::Walls, false) => Some(Self::Scenery),
                (Self::Floor | Self::Navmesh, false) | (Self::Walls, true) => Some(Self::Obstacle),
                (role, _) => Some(role),
            }
        });
        by_property.or_else(|| Self::named(element.get("class").or(element.get("type"))?))
    }

    pub(super) fn of_layer(layer: &Element) -> Option<Self> {
        // A group called "Floor 1" is a storey, with all kinds of layers in it.
        let by_name = Self::named(layer.get("name").unwrap_or(""));
        Self::declared(layer)
            .or(by_name.filter(|&role| layer.tag != "group" || role != Self::Floor))
    }

    /// Every word must count, so that "wall torches" or "floor traps" marks nothing.
    fn named(name: &str) -> Option<Self> {
        let mut words = words_of(name);
        let fillers =
            ["is", "has", "layer", "object", "tile", "area", "shape", "map", "ge", "static"];
        words.retain(|word| {
            !fillers.contains(&word.strip_suffix('s').unwrap_or(word))
                && !fillers.contains(&word.as_str())
        });
        match words.concat().trim_end_matches('s') {
            "navmesh" | "nav" | "navigation" | "navigationmesh" => Some(Self::Navmesh),
            "floor" | "walkable" => Some(Self::Floor),
            "wall" => Some(Self::Walls),
            "obstacle" | "solid" | "blocked" | "block" | "unwalkable" | "notwalkable" => {
                Some(Self::Obstacle)
            }
            _ if words.iter().any(|word| word.starts_with("colli")) => {
                let is_denied =
                    words.iter().any(|word| matches!(word.as_str(), "no" | "non" | "not"));
                Some(if is_denied { Self::Scenery } else { Self::Obstacle })
            }
            _ => None,
        }
    }

    pub(super) fn is_solid(self) -> bool {
        matches!(self, Self::Obstacle | Self::Walls)
    }
}
