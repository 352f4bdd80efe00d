//! What Detour's tiles and Unity's have in common: faces, and the detail that lies over them.

use super::bytes::Bytes;
use super::damaged;
use crate::formats::{Cause, Limit};
use crate::polymesh::{Across, Face, Facet, TileData, Vec3};

const BORDER: u16 = 0x8000;

/// A polygon as it is saved.
pub(super) struct SavedFace {
    pub(super) corners: [u16; 6],
    pub(super) neighbours: [u16; 6],
    pub(super) flags: u32,
    pub(super) size: u8,
    pub(super) area: u8,
}

/// Where a polygon's detail starts in its tile's arrays.
pub(super) struct Patch {
    pub(super) first_vertex: usize,
    pub(super) first_triangle: usize,
    pub(super) triangles: usize,
}

/// A tile's arrays, with no index checked yet.
pub(super) struct Arrays {
    pub(super) vertices: Vec<Vec3>,
    pub(super) faces: Vec<SavedFace>,
    pub(super) patches: Vec<Patch>,
    pub(super) detail_vertices: Vec<Vec3>,
    /// Three corners and their edges' flags.
    pub(super) detail_triangles: Vec<[u16; 4]>,
}

impl SavedFace {
    /// The two engines differ only in the width of the `flags`.
    pub(super) fn read(
        bytes: &mut Bytes,
        flags: impl Fn(&mut Bytes) -> Result<u32, Cause>,
    ) -> Result<Self, Cause> {
        Ok(Self {
            corners: bytes.several(Bytes::u16)?,
            neighbours: bytes.several(Bytes::u16)?,
            flags: flags(bytes)?,
            size: bytes.u8()?,
            area: bytes.u8()?,
        })
    }
}

impl Arrays {
    /// The tile of these arrays, if every index is in range.
    pub(super) fn checked(self) -> Result<TileData, Cause> {
        // Patches that shared their triangles could make a small file fill the memory.
        let triangles = self.patches.iter().map(|patch| patch.triangles as u64).sum::<u64>();
        if triangles > self.detail_triangles.len() as u64 {
            return Err(damaged("detailMeshes"));
        }
        let faces = (0..Limit::Triangles.check(self.faces.len())?)
            .map(|index| self.face(index).ok_or_else(|| damaged(format!("polys[{index}]"))))
            .collect::<Result<_, _>>()?;
        let vertices = [self.vertices, self.detail_vertices].concat();
        Ok(TileData { vertices, faces, ..TileData::default() })
    }

    fn face(&self, index: usize) -> Option<Face> {
        let saved = &self.faces[index];
        let own = saved.corners.get(..saved.size.into()).filter(|own| own.len() >= 3)?;
        let corners = own.iter().zip(saved.neighbours).map(|(&corner, neighbour)| {
            self.vertices.get(usize::from(corner))?;
            Some((corner.into(), self.across(neighbour)?))
        });
        let detail = self.patches.get(index).map_or(Some(Vec::new()), |it| self.detail(it, own));
        Some(Face {
            corners: corners.collect::<Option<_>>()?,
            area: saved.area.into(),
            flags: saved.flags,
            detail: detail?,
        })
    }

    fn across(&self, neighbour: u16) -> Option<Across> {
        match neighbour {
            0 => Some(Across::Wall),
            BORDER.. => matches!(neighbour - BORDER, 0 | 2 | 4 | 6)
                .then_some(Across::Border((neighbour - BORDER) as u8)),
            _ => (usize::from(neighbour) <= self.faces.len())
                .then_some(Across::Face(u32::from(neighbour) - 1)),
        }
    }

    /// A patch numbers the polygon's own corners first, and then its extra vertices.
    fn detail(&self, patch: &Patch, own: &[u16]) -> Option<Vec<Facet>> {
        let vertex = |corner: u16| match usize::from(corner).checked_sub(own.len()) {
            None => Some(own[usize::from(corner)].into()),
            Some(extra) => {
                let extra = patch.first_vertex.checked_add(extra)?;
                self.detail_vertices.get(extra).map(|_| (self.vertices.len() + extra) as u32)
            }
        };
        let triangles =
            self.detail_triangles.get(patch.first_triangle..)?.get(..patch.triangles)?;
        let facet = |&[a, b, c, flags]: &[u16; 4]| {
            Some(Facet([vertex(a)?, vertex(b)?, vertex(c)?], flags as u8))
        };
        triangles.iter().map(facet).collect()
    }
}

/// Names the tile in which something is wrong. Its length was there, so it is not cut short.
pub(super) fn in_tile(tile: usize, cause: Cause) -> Cause {
    match cause {
        Cause::Damaged(part) => damaged(format!("tiles[{tile}].{part}")),
        Cause::CutShort | Cause::BadCoordinate(_) => damaged(format!("tiles[{tile}]")),
        other => other,
    }
}
