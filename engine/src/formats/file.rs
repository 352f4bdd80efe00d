//! What a reader hands back.

use std::fmt;

use super::{Quote, Up};
use crate::map::Map;

/// A map, and how its file was understood.
#[derive(Clone, Debug, PartialEq)]
pub struct MapFile {
    /// What the file holds, in its own units and coordinates.
    pub map: Map,
    /// What kind of file it is.
    pub format: Format,
    /// Whether the ground's second axis runs down the picture. It does in grids and Tiled maps, and
    /// in a right-handed world with y up that is seen from above.
    pub y_down: bool,
    /// The choices that the reader made, for the user to check.
    pub notes: Vec<Note>,
}

/// A kind of map file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Wavefront OBJ.
    Obj,
    /// glTF 2, as JSON or GLB.
    Gltf,
    /// A Moving AI `.map` grid.
    MovingAi,
    /// A Polyanya `.mesh`.
    Polyanya,
    /// A Tiled map, as TMX or JSON.
    Tiled,
    /// A room, rings or points in JSON.
    Json,
    /// Points in a table.
    Csv,
    /// Detour's tiles.
    Detour,
    /// Unity's `NavMeshData`, whose axes are left-handed.
    Unity,
    /// A Godot 4 scene or resource.
    Godot,
}

impl fmt::Display for Format {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Obj => "OBJ",
            Self::Gltf => "glTF",
            Self::MovingAi => "Moving AI",
            Self::Polyanya => "Polyanya",
            Self::Tiled => "Tiled",
            Self::Json => "JSON",
            Self::Csv => "CSV",
            Self::Detour => "Detour",
            Self::Unity => "Unity",
            Self::Godot => "Godot",
        })
    }
}

/// A choice that a reader made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// Commas in numbers were read as decimal marks.
    DecimalCommas,
    /// Lines that hold no data were passed over.
    SkippedLines {
        /// How many.
        count: usize,
        /// The first of them.
        first: usize,
    },
    /// Of a wider table, these two columns were read as x and y. They are counted from 1.
    Columns(usize, usize),
    /// So many shapes without an inside, such as points and lines, were passed over.
    SkippedShapes(usize),
    /// The floor was taken from this layer.
    FloorLayer(Quote),
    /// Obstacles were taken from this layer.
    ObstacleLayer(Quote),
    /// This tileset was not supplied, so whatever it marks as solid is missing.
    MissingTileset(Quote),
    /// This template was not supplied, so the objects made from it are missing.
    MissingTemplate(Quote),
    /// This node or group lies over the others, and was taken for their navmesh.
    FloorPart(Quote),
    /// This node or group was taken for a navmesh, and so is no part of the level.
    NavmeshLeftOut(Quote),
    /// This node, and any other that is hidden, was left out.
    HiddenPart(Quote),
    /// The points of a `.scen` file have fractions, so they are not cells.
    ExactScenario,
    /// Rows of six numbers were read as two points with heights.
    QueriesWithHeights,
    /// Of rows of six numbers, the first four were read.
    QueriesWithoutHeights,
    /// The map is flat, so this axis of the queries was dropped.
    QueriesFlattened(Up),
    /// So many off-mesh links have no floor within reach of an end.
    LooseLinks(usize),
    /// So many of a scene's regions and links are switched off.
    DisabledNodes(usize),
    /// So many of a scene's instances and tile maps, which may hold regions, were passed over.
    UnreadScenes(usize),
}

impl Note {
    /// The file that it says was not supplied.
    pub(super) fn missing_file(self) -> Option<Quote> {
        match self {
            Self::MissingTileset(name) | Self::MissingTemplate(name) => Some(name),
            _ => None,
        }
    }
}

impl fmt::Display for Note {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::DecimalCommas => write!(out, "commas were read as decimal marks"),
            Self::SkippedLines { count: 1, first } => write!(out, "line {first} was passed over"),
            Self::SkippedLines { count, first } => {
                write!(out, "{count} lines were passed over, the first being line {first}")
            }
            Self::Columns(x, y) => write!(out, "columns {x} and {y} were read as x and y"),
            Self::SkippedShapes(count) => write!(out, "points and lines passed over: {count}"),
            Self::FloorLayer(name) => write!(out, "the floor is from the layer `{name}`"),
            Self::MissingTileset(name) => {
                write!(out, "the tileset `{name}` is missing, and with it any tiles it marks solid")
            }
            Self::MissingTemplate(name) => {
                write!(
                    out,
                    "the template `{name}` is missing, and with it any obstacles made from it"
                )
            }
            Self::FloorPart(name) => {
                write!(
                    out,
                    "`{name}` was taken for the navmesh, and the rest left out; `--only` chooses"
                )
            }
            Self::NavmeshLeftOut(name) => {
                write!(out, "`{name}` was taken for a navmesh, and is not baked; `--only` chooses")
            }
            Self::HiddenPart(name) => {
                write!(out, "hidden nodes were left out, such as `{name}`; `--only` chooses")
            }
            Self::ExactScenario => {
                write!(
                    out,
                    "its points have fractions, so they were read as they are, not as cells"
                )
            }
            Self::QueriesWithHeights => {
                write!(out, "rows were read as from x, y, z, to x, y, z, since those are on floors")
            }
            Self::QueriesWithoutHeights => write!(
                out,
                "rows were read as starting with two points of two numbers; for heights, \
                 head the columns from_x, from_y, from_z, to_x, to_y, to_z"
            ),
            Self::QueriesFlattened(up) => {
                write!(out, "the map is flat, so the points' {} was passed over", up.word())
            }
            Self::ObstacleLayer(name) => write!(out, "obstacles are from the layer `{name}`"),
            Self::LooseLinks(count) => {
                write!(
                    out,
                    "off-mesh links that cannot be taken, having no floor at an end: {count}"
                )
            }
            Self::DisabledNodes(count) => {
                write!(out, "disabled regions and links left out: {count}")
            }
            Self::UnreadScenes(count) => {
                write!(
                    out,
                    "instanced scenes and tile maps left out, with any regions in them: {count}"
                )
            }
        }
    }
}
