//! Turns the polygons of a file into a navmesh, and says what it had to mend.
//!
//! One pass welds the vertices, cuts the faces into triangles, drops those that are no floor, and
//! stitches the seams. One repair can call for another, so passes run until nothing changes.

mod cut;
mod overlap;
mod repair;
mod risers;
mod scale;
mod seams;
mod stitch;
mod weld;

pub use repair::{ImportError, Repair};
pub use risers::HIGHEST_RISER;
pub use scale::weld_tolerance;
pub(crate) use weld::Groups;

use self::repair::Tally;
use self::risers::Risers;
use self::scale::Scale;
use self::seams::Reach;
use super::link::{link, pieces};
use super::{NavMesh, Triangle, VertexId};
use crate::geometry::{Point, cross};
use crate::limits::{MAX_FACE_CORNERS, safe_coordinate};
use crate::map::Surface;

/// Real files settle in two or three. The mesh is valid after any pass.
const MOST_PASSES: usize = 12;

/// How to [`import`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ImportOptions {
    /// Join what coincides. Without it, faces are linked by the file's indices alone.
    pub weld: bool,
    /// Join edges this far apart too. At 0, only a low riser leads from one height to another.
    pub gap: f64,
    /// Negate x, to undo an exporter's change of handedness.
    pub mirror_x: bool,
}

impl Default for ImportOptions {
    fn default() -> Self {
        Self { weld: true, gap: 0.0, mirror_x: false }
    }
}

impl ImportOptions {
    /// These options, with welding on or off.
    pub fn weld(self, weld: bool) -> Self {
        Self { weld, ..self }
    }

    /// These options, with this [`gap`](field@Self::gap).
    pub fn gap(self, gap: f64) -> Self {
        Self { gap, ..self }
    }

    /// These options, with x negated or not.
    pub fn mirror_x(self, mirror_x: bool) -> Self {
        Self { mirror_x, ..self }
    }
}

/// Welds, winds and links `surface`. Every triangle of the result is strictly counter-clockwise,
/// and is one of the file's own unless a [`Repair`] says otherwise.
pub fn import(
    surface: &Surface,
    options: ImportOptions,
) -> Result<(NavMesh, Vec<Repair>), ImportError> {
    let mut surface = checked(surface, options.mirror_x).ok_or(ImportError::Malformed)?;
    let risers = Risers::new(if options.gap > 0.0 { 0.0 } else { HIGHEST_RISER });
    let mut mender = Mender { weld: options.weld, risers, tally: Tally::default() };
    let mut triangles = mender.settle(&mut surface, 0.0)?;
    if options.gap > 0.0 {
        let before = pieces(&link(&triangles)).1;
        // The nearest first, so that a tread is joined to the next one and not to the one after.
        for share in [1.0 / 16.0, 1.0 / 8.0, 1.0 / 4.0, 1.0 / 2.0, 1.0] {
            triangles = mender.settle(&mut surface, share * options.gap)?;
        }
        mender.tally.joined = before.saturating_sub(pieces(&link(&triangles)).1);
    }
    if triangles.is_empty() {
        return Err(ImportError::NoFloor);
    }
    let mesh = NavMesh::new(surface.vertices, surface.heights, triangles);
    let upright = if mesh.piece_count() > 1 { mender.tally.upright } else { 0 };
    Ok((mesh, Tally { upright, ..mender.tally }.repairs()))
}

struct Mender {
    weld: bool,
    risers: Risers,
    tally: Tally,
}

impl Mender {
    /// Runs passes until nothing changes.
    fn settle(&mut self, surface: &mut Surface, gap: f64) -> Result<Vec<Triangle>, ImportError> {
        let mut triangles = Vec::new();
        for _ in 0..MOST_PASSES {
            let (before, had_polygons) = (self.tally, surface.face_sizes.iter().any(|&it| it != 3));
            triangles = self.pass(surface, gap)?;
            triangles = drop_unused_vertices(surface, &triangles);
            set_faces(surface, &triangles);
            if self.tally == before && !had_polygons {
                // The order decides which sides are walls, so a new order can show new seams.
                let old_order = triangles.clone();
                self.tally.crowded = overlap::put_level_floor_first(surface, &mut triangles);
                if triangles == old_order {
                    break;
                }
                set_faces(surface, &triangles);
            }
        }
        Ok(triangles)
    }

    fn pass(&mut self, surface: &mut Surface, gap: f64) -> Result<Vec<Triangle>, ImportError> {
        let (scale, tally) = (Scale::of(surface), &mut self.tally);
        let mut budget = Budget(300_000_000 + 200 * surface.corners.len() as u64);
        if self.weld {
            tally.welded += weld::weld(surface, scale.tolerance);
            tally.upright = tally.upright.max(self.risers.gather(surface, scale.tolerance));
        }
        let mut triangles = cut::cut_faces(surface, scale.tolerance, tally, &mut budget)?;
        if self.weld {
            tally.empty += overlap::drop_folded_slivers(surface, &mut triangles, scale.tolerance);
            let reach = Reach { scale, gap, risers: &self.risers };
            triangles = stitch::stitch(surface, triangles, reach, tally, &mut budget)?;
        }
        Ok(triangles)
    }
}

/// A copy of `surface` that every later step can trust.
fn checked(surface: &Surface, mirror_x: bool) -> Option<Surface> {
    let Surface { vertices, heights, corners, face_sizes, .. } = surface;
    let is_whole = corners.iter().all(|&corner| (corner as usize) < vertices.len())
        && heights.as_ref().is_none_or(|heights| heights.len() == vertices.len())
        && face_sizes.iter().all(|&size| size as usize <= MAX_FACE_CORNERS)
        && face_sizes.iter().map(|&size| u64::from(size)).sum::<u64>() == corners.len() as u64;
    let mut copy = is_whole.then(|| surface.clone())?;
    for Point { x, y } in &mut copy.vertices {
        (*x, *y) = (safe_coordinate(if mirror_x { -*x } else { *x })?, safe_coordinate(*y)?);
    }
    for height in copy.heights.iter_mut().flatten() {
        *height = safe_coordinate(*height)?;
    }
    Some(copy)
}

/// Keeps the vertices of `triangles`, in their order, and returns the triangles renumbered.
fn drop_unused_vertices(surface: &mut Surface, triangles: &[Triangle]) -> Vec<Triangle> {
    let corners = triangles.iter().flat_map(|triangle| triangle.corners());
    let kept = used(surface.vertices.len(), corners.map(|corner| corner.0));
    let mut renamed = vec![VertexId(0); surface.vertices.len()];
    for (old, new) in kept.iter().zip(0..) {
        renamed[old.index()] = VertexId(new);
    }
    surface.vertices = kept.iter().map(|&old| surface.point(old)).collect();
    if let Some(heights) = &mut surface.heights {
        *heights = kept.iter().map(|old| heights[old.index()]).collect();
    }
    let rename = |old: &Triangle| Triangle::new(old.corners().map(|at| renamed[at.index()]));
    triangles.iter().map(rename).collect()
}

/// Those of `count` vertices that are among `corners`, in order.
fn used(count: usize, corners: impl Iterator<Item = u32>) -> Vec<VertexId> {
    let mut is_used = vec![false; count];
    corners.for_each(|corner| is_used[corner as usize] = true);
    (0..count as u32).map(VertexId).filter(|vertex| is_used[vertex.index()]).collect()
}

fn set_faces(surface: &mut Surface, triangles: &[Triangle]) {
    surface.corners = triangles.iter().flat_map(|it| it.corners().map(|at| at.0)).collect();
    surface.face_sizes = vec![3; triangles.len()];
}

impl From<&NavMesh> for Surface {
    fn from(mesh: &NavMesh) -> Self {
        let heights = mesh.heights().map(<[f64]>::to_vec);
        let mut surface = Self { vertices: mesh.vertices().to_vec(), heights, ..Self::default() };
        set_faces(&mut surface, mesh.triangles());
        surface
    }
}

/// The steps that a pass may still take. Only faces heaped on one another use them up.
struct Budget(u64);

impl Budget {
    fn spend(&mut self, steps: usize) -> Result<(), ImportError> {
        self.0 = self.0.checked_sub(steps as u64).ok_or(ImportError::Tangled)?;
        Ok(())
    }
}

impl Surface {
    fn point(&self, vertex: VertexId) -> Point {
        self.vertices[vertex.index()]
    }

    fn height(&self, vertex: VertexId) -> f64 {
        self.heights.as_ref().map_or(0.0, |heights| heights[vertex.index()])
    }

    fn position(&self, vertex: VertexId) -> [f64; 3] {
        [self.point(vertex).x, self.point(vertex).y, self.height(vertex)]
    }

    /// The distance in three dimensions.
    fn distance(&self, a: VertexId, b: VertexId) -> f64 {
        let (across, up) = (self.point(a) - self.point(b), self.height(a) - self.height(b));
        (across.dot(across) + up * up).sqrt()
    }

    /// Positive if the corners run counter-clockwise, and zero if they are in a line.
    fn turn(&self, [a, b, c]: [VertexId; 3]) -> f64 {
        cross(self.point(a), self.point(b), self.point(c))
    }

    /// Whether a triangle, seen from above, is no wider than `tolerance`.
    fn is_sliver(&self, corners: [VertexId; 3], tolerance: f64) -> bool {
        let [a, b, c] = corners.map(|corner| self.point(corner));
        let longest = a.distance(b).max(b.distance(c)).max(c.distance(a));
        self.turn(corners).abs() <= tolerance * longest
    }
}
