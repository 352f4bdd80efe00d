//! What an import reports.

use std::fmt;

use thiserror::Error;

use super::HIGHEST_RISER;

/// Something that an import mended, and how many times.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repair {
    /// Copies of a vertex were merged into it.
    WeldedVertices(usize),
    /// An edge was split where a neighbour's corner lay on it.
    TJunctions(usize),
    /// Faces wound against most others were turned over.
    FlippedFaces(usize),
    /// Faces with no area, seen from above, were dropped.
    EmptyFaces(usize),
    /// Faces that repeat another were dropped.
    DuplicateFaces(usize),
    /// Faces whose outline crosses itself were cut as well as could be.
    CrossedFaces(usize),
    /// Edges have several faces on one side, of which the most level one was linked.
    CrowdedEdges(usize),
    /// Treads were joined across the low upright faces between them.
    Risers,
    /// Edges within the distance that the user gave were joined, and left this many fewer pieces.
    WeldedGaps(usize),
    /// Higher upright faces were dropped, which is right for no level and no stairs.
    UprightFaces(usize),
}

impl fmt::Display for Repair {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (verb, count, one, many) = match *self {
            Self::WeldedVertices(count) => ("welded", count, "vertex", "vertices"),
            Self::TJunctions(count) => ("split", count, "T-junction", "T-junctions"),
            Self::FlippedFaces(count) => ("turned over", count, "flipped face", "flipped faces"),
            Self::EmptyFaces(count) => {
                ("dropped", count, "face with no area", "faces with no area")
            }
            Self::DuplicateFaces(count) => ("dropped", count, "repeated face", "repeated faces"),
            Self::CrossedFaces(count) => {
                ("cut", count, "face that crosses itself", "faces that cross themselves")
            }
            Self::CrowdedEdges(count) => ("found overlapping faces at", count, "edge", "edges"),
            Self::Risers => {
                return write!(
                    out,
                    "joined treads across upright risers of up to {HIGHEST_RISER}; \
                     `--weld D` sets another height"
                );
            }
            Self::WeldedGaps(count) => ("joined by `--weld`", count, "piece", "pieces"),
            Self::UprightFaces(count) => {
                return write!(
                    out,
                    "upright faces, which neither block nor join anything here: {count}; \
                     a level needs `--bake`, and steps need `--weld D`"
                );
            }
        };
        write!(out, "{verb} {count} {}", if count == 1 { one } else { many })
    }
}

/// Why a surface gives no navmesh.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum ImportError {
    /// Every face is empty or upright.
    #[error("no face has any area seen from above; check which axis is up, with `--up`")]
    NoFloor,
    /// Mending it would take too long.
    #[error("too many faces lie across one another; export the navmesh alone, in triangles")]
    Tangled,
    /// The surface breaks its own rules or the limits. No reader returns such a one.
    #[error("the faces name vertices that are missing or out of bounds")]
    Malformed,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Tally {
    pub(super) welded: usize,
    pub(super) junctions: usize,
    pub(super) flipped: usize,
    pub(super) empty: usize,
    pub(super) duplicate: usize,
    pub(super) crossed: usize,
    pub(super) crowded: usize,
    pub(super) has_risers: bool,
    pub(super) joined: usize,
    pub(super) upright: usize,
}

impl Tally {
    pub(super) fn repairs(self) -> Vec<Repair> {
        let some = |count: usize, repair: fn(usize) -> Repair| (count > 0).then(|| repair(count));
        let repairs = [
            some(self.welded, Repair::WeldedVertices),
            some(self.junctions, Repair::TJunctions),
            some(self.flipped, Repair::FlippedFaces),
            some(self.empty, Repair::EmptyFaces),
            some(self.duplicate, Repair::DuplicateFaces),
            some(self.crossed, Repair::CrossedFaces),
            some(self.crowded, Repair::CrowdedEdges),
            self.has_risers.then_some(Repair::Risers),
            some(self.joined, Repair::WeldedGaps),
            some(self.upright, Repair::UprightFaces),
        ];
        repairs.into_iter().flatten().collect()
    }
}
