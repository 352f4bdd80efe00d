//! The walks between many points and many others, without a search for each pair.
//!
//! A shortest path bends only at corners that stick out. With the distances between those in a
//! table, it remains to find the corners that each end can see.

use super::{Arena, Footing};
use crate::geometry::{Point, cross};

/// The table takes cubic time, so a map with more corners is searched pair by pair.
const MOST_CORNERS: usize = 128;

/// A corner is looked at from this share of the map's extent off it, so that no sight line grazes it.
const STAND_OFF: f64 = 1e-9;

struct Corner {
    /// The vertex before it on its wall, itself, and the one after.
    wall: [Point; 3],
    beside: Footing,
}

/// The corners of a small flat map, and the walks between them.
pub(super) struct Corners {
    corners: Vec<Corner>,
    between: Vec<Vec<f64>>,
}

impl Corners {
    pub(super) fn of(arena: &Arena) -> Option<Self> {
        let mesh = arena.mesh();
        let walls: Vec<_> =
            mesh.walls().map(|(edge, _)| edge.0).take(2 * MOST_CORNERS + 1).collect();
        if walls.len() > 2 * MOST_CORNERS || mesh.heights().is_some() {
            return None;
        }
        let mut corners = Vec::new();
        for &[before, vertex] in &walls {
            let mut onward = walls.iter().filter(|wall| wall[0] == vertex);
            // Where walls touch in a point, it is not plain which follows which.
            let (Some(&[_, after]), None) = (onward.next(), onward.next()) else { return None };
            let wall @ [a, b, c] = [before, vertex, after].map(|vertex| mesh.point(vertex));
            if cross(a, b, c) < 0.0 {
                let outwards = ((b - a).unit() + (b - c).unit()).unit();
                let beside = b + outwards * (STAND_OFF * mesh.bounds().extent());
                corners.push(Corner { wall, beside: arena.snap(beside, 0.0, None)? });
            }
        }
        if corners.len() > MOST_CORNERS {
            return None;
        }

        let mut table = Self { corners, between: Vec::new() };
        let sight = |one: &Corner, other: &Corner| match arena.sees(one.beside, other.beside) {
            true => one.beside.point.distance(other.beside.point),
            false => f64::INFINITY,
        };
        let row = |one| table.corners.iter().map(|other| sight(one, other)).collect();
        table.between = table.corners.iter().map(row).collect();
        // Floyd and Warshall: let each corner in turn be a stop on the way.
        for stop in 0..table.corners.len() {
            let onward = table.between[stop].clone();
            for row in &mut table.between {
                let so_far = row[stop];
                row.iter_mut()
                    .zip(&onward)
                    .for_each(|(best, rest)| *best = best.min(so_far + rest));
            }
        }
        Some(table)
    }

    /// The corners that a path from `at` could bend round first, and the distance to each.
    fn around(&self, at: Footing, arena: &Arena) -> Vec<(usize, f64)> {
        let is_grazed = |&(_, corner): &(usize, &Corner)| {
            let [a, b, c] = corner.wall;
            cross(at.point, b, a) * cross(at.point, b, c) >= 0.0 && arena.sees(at, corner.beside)
        };
        let seen = self.corners.iter().enumerate().filter(is_grazed);
        seen.map(|(index, corner)| (index, at.point.distance(corner.wall[1]))).collect()
    }

    /// The walk from each of `from` to each of `to`, row by row.
    pub(super) fn distances(&self, from: &[Footing], to: &[Footing], arena: &Arena) -> Vec<f64> {
        let lasts: Vec<_> = to.iter().map(|&goal| self.around(goal, arena)).collect();
        let mut walks = Vec::with_capacity(from.len() * to.len());
        for &start in from {
            let firsts = self.around(start, arena);
            for (&goal, lasts) in to.iter().zip(&lasts) {
                let bent = firsts.iter().flat_map(|&(first, out)| {
                    lasts.iter().map(move |&(last, back)| out + self.between[first][last] + back)
                });
                walks.push(match arena.sees(start, goal) {
                    true => start.point.distance(goal.point),
                    false => bent.fold(f64::INFINITY, f64::min),
                });
            }
        }
        walks
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::crowd::{Scene, Settings};
    use crate::random::Random;

    #[test]
    fn the_table_agrees_with_a_search() {
        for &scene in Scene::ALL {
            let (mut arena, _) = scene.set_up(&Settings::default()).unwrap();
            let mut random = Random::new(1, 0);
            let mut any = || Point::new(random.between(-15.0, 15.0), random.between(-11.0, 11.0));
            let places: Vec<_> = (0..80).filter_map(|_| arena.land(any(), None)).collect();
            let walks = Corners::of(&arena).unwrap().distances(&places, &places, &arena);
            for (index, walk) in walks.into_iter().enumerate() {
                let searched = arena.distance(places[index / 80], places[index % 80]);
                assert!((walk - searched).abs() < 1e-5, "{scene:?}: {walk}, not {searched}");
            }
        }
    }
}
