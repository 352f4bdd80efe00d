//! Closes seams: walls that run along one another, with floor on either side.
//!
//! ```text
//!     \   |   /            \   |   /
//!      \  |  /              \  |  /
//!    a----m----b    ->    a----m----b     The edge from a to b is split at m, so that
//!     \       /            \   |   /      each half has a twin to be linked to.
//!       \   /                \ | /
//! ```

use std::cell::LazyCell;

use super::overlap::sides;
use super::seams::{Line, Reach, Seam, Walls};
use super::weld::Groups;
use super::{Budget, ImportError, Tally};
use crate::map::Surface;
use crate::mesh::{Edge, Triangle, VertexId};

/// Splits triangles at T-junctions, or first merges corners that a seam holds a small step apart.
pub(super) fn stitch(
    surface: &Surface,
    triangles: Vec<Triangle>,
    reach: Reach,
    tally: &mut Tally,
    budget: &mut Budget,
) -> Result<Vec<Triangle>, ImportError> {
    let (walls, scale) = (Walls::of(surface, &triangles, reach), reach.scale);
    let mut groups = Groups::new(surface.vertices.len());
    let mut junctions = Vec::new();
    for &wall in &walls.all {
        let line = Line::along(surface, wall.edge);
        for other in walls.near(wall, line, budget)? {
            let Some(seam) = walls.seam(wall, line, other) else { continue };
            tally.has_risers |= seam == Seam::Riser;
            // Along short walls a wide gap would reach from corner to corner, and merge them all.
            let shorter = line.length.min(Line::along(surface, other.edge).length);
            let slack = scale.tolerance.max(reach.gap.min(shorter / 3.0));
            for vertex in other.edge.0 {
                let point = surface.point(vertex);
                let along = line.along_to(point);
                let is_here = |end: &&VertexId| match seam {
                    Seam::Gap => (line.along_to(surface.point(**end)) - along).abs() <= slack,
                    _ => surface.point(**end).distance(point) <= scale.tolerance,
                };
                if let Some(&end) = wall.edge.0.iter().find(is_here) {
                    groups.merge(end, vertex);
                } else if 0.0 < along && along < line.length {
                    junctions.push((wall.slot, wall.side, along.to_bits(), vertex));
                }
            }
        }
    }

    if groups.merged > 0 {
        tally.welded += groups.merged;
        let moved = triangles.iter().map(|old| old.corners().map(|corner| groups.first(corner)));
        let kept: Vec<_> = moved.filter(|&it| surface.turn(it) > 0.0).map(Triangle::new).collect();
        tally.empty += triangles.len() - kept.len();
        return Ok(kept);
    }
    junctions.sort_unstable();
    junctions.dedup();
    let mut by_triangle = junctions.chunk_by(|a, b| a.0 == b.0).peekable();
    let mut stitched = Vec::with_capacity(triangles.len() + junctions.len());
    let taken = LazyCell::new(|| sides(&triangles));
    for (&triangle, slot) in triangles.iter().zip(0..) {
        let Some(own) = by_triangle.next_if(|own| own[0].0 == slot) else {
            stitched.push(triangle);
            continue;
        };
        let on_side = |side| own.iter().filter(|at| at.1 == side).map(|at| at.3).collect();
        let stops: [Vec<VertexId>; 3] = [0, 1, 2].map(on_side);
        let is_taken = |edge: Edge| {
            let users = taken[taken.partition_point(|side| side.0 < edge)..].iter().take(2);
            users.take_while(|side| side.0 == edge).any(|side| side.1 != slot)
        };
        // The next pass would drop a folded sliver, and so undo the split.
        let fits = |piece| {
            surface.turn(piece) > 0.0
                && !(surface.is_sliver(piece, scale.tolerance)
                    && Triangle::new(piece).edges().into_iter().any(is_taken))
        };
        let pieces = split(triangle, stops.each_ref().map(Vec::as_slice), fits);
        if pieces.len() <= own.len() && surface.is_sliver(triangle.corners(), scale.tolerance) {
            // Too thin to split. Without it, the next pass stitches its neighbours instead.
            tally.empty += 1;
        } else {
            tally.junctions += pieces.len() - 1;
            stitched.extend(pieces);
        }
    }
    Ok(stitched)
}

/// Cuts `triangle` at the vertices listed along each side, wherever both pieces fit.
fn split(
    triangle: Triangle,
    stops: [&[VertexId]; 3],
    fits: impl Fn([VertexId; 3]) -> bool,
) -> Vec<Triangle> {
    let mut pieces = Vec::new();
    let mut pending = vec![(triangle.corners(), stops)];
    while let Some(([a, b, c], [ab, bc, ca])) = pending.pop() {
        let half = ab.len() / 2;
        let Some(&middle) = ab.get(half) else {
            if bc.is_empty() && ca.is_empty() {
                pieces.push(Triangle::new([a, b, c]));
            } else {
                pending.push(([b, c, a], [bc, ca, ab]));
            }
            continue;
        };
        if fits([a, middle, c]) && fits([middle, b, c]) {
            pending.push(([middle, b, c], [&ab[half + 1..], bc, &[]]));
            pending.push(([a, middle, c], [&ab[..half], &[], ca]));
        } else {
            pending.push(([a, b, c], [&ab[..half], bc, ca]));
        }
    }
    pieces
}
