//! The voxel grid, and rectangles of it.

use crate::geometry::{Place, Point};
use crate::trace::{Field, FieldType, Packed, fields};

fields! {
    /// Where the voxels are.
    #[derive(Copy, Default)]
    pub struct VoxelGrid {
        /// The corner with the least x, y and z.
        pub origin: Place,
        /// Cells along x.
        pub columns: u32,
        /// Cells along z.
        pub rows: u32,
        /// The width and depth of a voxel.
        pub cell_size: f64,
        /// The height of a voxel.
        pub cell_height: f64,
    }
}

impl VoxelGrid {
    /// The place at these voxel coordinates.
    pub fn place(self, [x, y, z]: [f64; 3]) -> Place {
        let point = self.origin.point + Point::new(x, z) * self.cell_size;
        Place { point, height: Some(self.height(y)) }
    }

    /// The height of the voxel boundary `y`.
    pub fn height(self, y: f64) -> f64 {
        self.origin.xyz()[1] + y * self.cell_height
    }

    /// The corners of a patch's floor, counter-clockwise.
    pub fn corners(self, Patch { x, z, width, depth, floor, .. }: Patch) -> [Place; 4] {
        let [x, z, width, depth, y] = [x, z, width, depth, floor].map(f64::from);
        [[x, y, z], [x + width, y, z], [x + width, y, z + depth], [x, y, z + depth]]
            .map(|corner| self.place(corner))
    }

    /// Whether `point` is over or under a patch.
    pub fn covers(self, patch: Patch, point: Point) -> bool {
        let [low, _, high, _] = self.corners(patch).map(|corner| corner.point);
        (low.x..high.x).contains(&point.x) && (low.y..high.y).contains(&point.y)
    }
}

/// A rectangle of voxel tops at one height, which share a value.
///
/// A trace has many, so it writes each as `[x, z, width, depth, floor, value]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Patch {
    /// Its first column.
    pub x: u32,
    /// Its first row.
    pub z: u32,
    /// How many columns it covers.
    pub width: u32,
    /// How many rows it covers.
    pub depth: u32,
    /// Its height, in cell heights.
    pub floor: u32,
    /// What the event says of it.
    pub value: u32,
}

impl Field for Patch {
    const TYPE: FieldType = Vec::<u32>::TYPE;

    fn pack(&self, out: &mut Vec<u8>) {
        vec![self.x, self.z, self.width, self.depth, self.floor, self.value].pack(out);
    }

    fn unpack(input: &mut Packed) -> Self {
        let [x, z, width, depth, floor, value] = Vec::unpack(input).try_into().unwrap_or([0; 6]);
        Self { x, z, width, depth, floor, value }
    }
}
