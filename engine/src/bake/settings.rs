//! What a bake is asked for, in world units and in cells.

use crate::trace::fields;

fields! {
    /// How to bake. Lengths and areas are in the level's own units.
    #[derive(Copy)]
    #[non_exhaustive]
    pub struct BakeSettings {
        /// The width and depth of a voxel.
        pub cell_size: f64,
        /// The height of a voxel.
        pub cell_height: f64,
        /// The steepest floor, in degrees.
        pub slope: f64,
        /// The headroom that the agent needs.
        pub height: f64,
        /// The highest step that it takes.
        pub climb: f64,
        /// How far it keeps from walls and drops.
        pub radius: f64,
        /// Longer edges along walls are split. At 0, none is.
        pub longest_edge: f64,
        /// How far a simplified outline may stray from the voxels.
        pub simplification_error: f64,
        /// Smaller islands are dropped.
        pub least_region_area: f64,
        /// Smaller regions are merged into a neighbour.
        pub merge_area: f64,
    }
}

impl Default for BakeSettings {
    fn default() -> Self {
        Self {
            cell_size: 0.1,
            cell_height: 0.1,
            slope: 45.0,
            height: 2.0,
            climb: 0.9,
            radius: 0.6,
            longest_edge: 3.0,
            simplification_error: 0.13,
            least_region_area: 1.0,
            merge_area: 2.0,
        }
    }
}

fields! {
    /// The settings as Recast takes them: counted in voxels.
    #[derive(Copy)]
    #[non_exhaustive]
    pub struct InCells {
        /// The agent's height, in cell heights.
        pub height: u32,
        /// Its climb, in cell heights.
        pub climb: u32,
        /// Its radius, in cell sizes.
        pub radius: u32,
        /// The longest edge, in cell sizes. Recast counts up to 255.
        pub longest_edge: u32,
        /// The simplification error, in cell sizes.
        pub simplification_error: f64,
        /// The least island, in cells. Recast counts up to 65,535.
        pub least_region_area: u32,
        /// The merge area, in cells. Recast counts up to 65,535.
        pub merge_area: u32,
    }
}

impl InCells {
    /// Whether the two differ only in how they were rounded.
    pub(super) fn is_within_one_of(self, other: Self) -> bool {
        let agent = |cells: Self| [cells.height, cells.climb, cells.radius];
        let rest = |cells: Self| [cells.longest_edge, cells.least_region_area, cells.merge_area];
        let mut counts = agent(self).into_iter().zip(agent(other));
        counts.all(|(own, other)| own.abs_diff(other) <= 1)
            && rest(self) == rest(other)
            && (self.simplification_error - other.simplification_error).abs() <= 1e-2
    }
}

/// A count this near a whole number is that number: 0.3 / 0.1 is 2.999…, and means 3.
const ALL_BUT_WHOLE: f64 = 1e-6;

impl BakeSettings {
    /// These settings, counted in voxels. As in Recast, the agent errs on the safe side: its height
    /// and radius are rounded up, and its climb down.
    pub fn in_cells(self) -> InCells {
        let Self { cell_size, cell_height, .. } = self;
        InCells {
            height: (self.height / cell_height - ALL_BUT_WHOLE).ceil() as u32,
            climb: (self.climb / cell_height + ALL_BUT_WHOLE).floor() as u32,
            radius: (self.radius / cell_size - ALL_BUT_WHOLE).ceil() as u32,
            ..self.counted(cell_size, cell_height, f64::round)
        }
    }

    /// A fault: the world's numbers put straight into Recast's whole-number fields.
    pub fn mistaken_for_cells(self) -> InCells {
        self.counted(1.0, 1.0, f64::trunc)
    }

    fn counted(self, across: f64, up: f64, whole: fn(f64) -> f64) -> InCells {
        let area = |area: f64| u32::from(whole(area / (across * across)) as u16);
        InCells {
            height: whole(self.height / up) as u32,
            climb: whole(self.climb / up) as u32,
            radius: whole(self.radius / across) as u32,
            longest_edge: u32::from(whole(self.longest_edge / across) as u8),
            simplification_error: self.simplification_error / across,
            least_region_area: area(self.least_region_area),
            merge_area: area(self.merge_area),
        }
    }
}
