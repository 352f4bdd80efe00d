//! What a game passes to its search.

use std::collections::{BTreeMap, BTreeSet};

use crate::polymesh::{Engine, PolyMesh, PolygonId, Vec3};
use crate::trace::words;

words! {
    /// Whose search to run.
    #[derive(Default)]
    pub enum Preset {
        /// Detour's, from which Unity's and Unreal's descend.
        #[default]
        Detour = "detour",
        /// Godot 4's.
        Godot = "godot",
    }
}

/// A query's filter and limits.
#[derive(Clone, Debug, PartialEq)]
pub struct Options {
    /// Whose search to run. Without one, it is the one that goes with the mesh.
    pub preset: Option<Preset>,
    /// What a unit of distance costs in some areas. Others cost what the file says, or 1.
    pub costs: BTreeMap<u32, f32>,
    /// The areas that may not be entered.
    pub excluded: BTreeSet<u32>,
    /// A polygon needs one of these flags. Without them, it needs any; in Godot, layer 1.
    pub flags: Option<u32>,
    /// The size of Detour's pool. Godot has none.
    pub nodes: usize,
    /// How far Detour looks for floor around an end: its `halfExtents`. Godot looks everywhere.
    pub reach: Vec3,
    /// Mistakes to make.
    pub faults: Faults,
}

/// Mistakes that ports of Detour make.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Faults {
    /// A step is priced by the polygon that it enters, and not by the one that it crosses.
    pub price_entered: bool,
    /// A closed node keeps its way, however cheap another is.
    pub no_reopen: bool,
}

impl Default for Options {
    /// RecastDemo's.
    fn default() -> Self {
        Self {
            preset: None,
            costs: BTreeMap::new(),
            excluded: BTreeSet::new(),
            flags: None,
            nodes: 2048,
            reach: Vec3::new(2.0, 4.0, 2.0),
            faults: Faults::default(),
        }
    }
}

impl Options {
    /// The largest pool that Detour allows.
    pub const MOST_NODES: usize = 65_535;
    /// The dearest that an area may be, so that no sum overflows.
    pub const MOST_COST: f32 = 1e9;

    /// The search to run on `mesh`.
    pub fn preset_for(&self, mesh: &PolyMesh) -> Preset {
        let own = if mesh.engine == Engine::Godot { Preset::Godot } else { Preset::Detour };
        self.preset.unwrap_or(own)
    }

    /// What a unit of distance costs in an area.
    pub fn rate(&self, mesh: &PolyMesh, area: u32) -> f32 {
        let saved = || mesh.areas.get(area as usize).map(|area| area.travel_cost);
        // `abs` is for −0, whose bits would sort last.
        self.costs
            .get(&area)
            .copied()
            .or_else(saved)
            .unwrap_or(1.0)
            .clamp(0.0, Self::MOST_COST)
            .abs()
    }

    /// Whether a search may enter a polygon.
    pub fn admits(&self, mesh: &PolyMesh, polygon: PolygonId) -> bool {
        let usual = if mesh.engine == Engine::Godot { 1 } else { u32::MAX };
        mesh[polygon].flags & self.flags.unwrap_or(usual) != 0
            && !self.excluded.contains(&mesh[polygon].area)
    }
}
