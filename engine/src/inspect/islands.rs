//! The pieces of floor that cannot be reached from the largest.

use super::sample::tidy;
use super::{FindingEvent, FindingId, Level, MOST_FINDINGS};
use crate::geometry::{Place, signed_area};
use crate::mesh::{NavMesh, TriangleId};
use crate::sorting::SortByNumber;

/// An island's gap is measured to so many of the pieces that can be reached, the largest first.
const MOST_SHORES: usize = 8;

/// How a level's pieces are joined by off-mesh links.
pub(super) struct Reach {
    /// The pieces that a link leads to from each.
    onward: Vec<Vec<usize>>,
}

impl Reach {
    pub(super) fn of(Level { mesh, polygons }: Level) -> Self {
        let mut onward = vec![Vec::new(); mesh.piece_count()];
        let Some(saved) = polygons else { return Self { onward } };
        let piece_of = |polygon| {
            Some(mesh.piece(mesh.locate(saved.place(saved.middle(polygon)))?.triangle) as usize)
        };
        for takeoff in saved.floor() {
            for jump in saved[takeoff].links.iter().filter(|link| saved[link.to].is_jump()) {
                let landings = saved[jump.to].links.iter().filter_map(|exit| piece_of(exit.to));
                piece_of(takeoff).inspect(|&piece| onward[piece].extend(landings));
            }
        }
        Self { onward }
    }

    /// For each piece, a number that it shares with all that links join it to, either way.
    pub(super) fn groups(mut self) -> Vec<usize> {
        for (from, landings) in self.onward.clone().into_iter().enumerate() {
            landings.into_iter().for_each(|to| self.onward[to].push(from));
        }
        let mut groups = vec![None; self.onward.len()];
        (0..groups.len()).for_each(|piece| self.flood(piece, &mut groups));
        groups.into_iter().flatten().collect()
    }

    /// Marks with `start` each piece that it leads to, and that has no mark yet.
    fn flood(&self, start: usize, marks: &mut [Option<usize>]) {
        let mut pending = vec![start];
        while let Some(piece) = pending.pop() {
            if marks[piece].is_none() {
                marks[piece] = Some(start);
                pending.extend(&self.onward[piece]);
            }
        }
    }

    /// How many islands there are, and the largest.
    pub(super) fn islands(
        &self,
        Level { mesh, .. }: Level,
        ids: &mut impl Iterator<Item = FindingId>,
    ) -> (u32, Vec<FindingEvent>) {
        let mut areas = vec![0.0; mesh.piece_count()];
        mesh.ids().for_each(|id| areas[mesh.piece(id) as usize] += signed_area(&mesh.corners(id)));
        let mut pieces: Vec<_> = (0..areas.len()).collect();
        pieces.sort_by_number(|&piece| -areas[piece]);
        let mut marks = vec![None; areas.len()];
        pieces.first().inspect(|&&largest| self.flood(largest, &mut marks));
        let (shores, islands): (Vec<_>, Vec<_>) =
            pieces.iter().partition(|&&it| marks[it].is_some());

        let finding = |(&island, finding): (&usize, FindingId)| {
            let gap_from = |&shore: &usize| mesh.narrowest_gap(shore as u32, island as u32);
            let gaps = shores.iter().take(MOST_SHORES).filter_map(gap_from);
            let gap = gaps.min_by(|a, b| a.distance.total_cmp(&b.distance))?;
            Some(FindingEvent::Island {
                finding,
                area: areas[island],
                can_be_left: self.onward[island].iter().any(|&landing| marks[landing].is_some()),
                from: gap.from,
                to: gap.to,
                gap: gap.distance,
                start: well_inside(mesh, shores[0])?,
                goal: well_inside(mesh, island)?,
                triangles: triangles_of(mesh, island).map(|id| mesh.triangle(id)).collect(),
            })
        };
        let largest = islands.iter().take(MOST_FINDINGS).zip(ids).filter_map(finding).collect();
        (islands.len() as u32, largest)
    }
}

fn triangles_of(mesh: &NavMesh, piece: usize) -> impl Iterator<Item = TriangleId> {
    mesh.ids().filter(move |&id| mesh.piece(id) as usize == piece)
}

/// The middle of a piece's largest triangle.
fn well_inside(mesh: &NavMesh, piece: usize) -> Option<Place> {
    let area = |id: &TriangleId| signed_area(&mesh.corners(*id));
    let largest = triangles_of(mesh, piece).max_by(|a, b| area(a).total_cmp(&area(b)))?;
    Some(tidy(mesh, largest, mesh.centroid(largest)))
}
