//! The floor of rings that neither cross nor touch, by one sweep (Shamos and Hoey, 1976).
//!
//! An overlay tries every pair of walls whose boxes meet, and long slanted walls make that nearly
//! every pair. A sweep tries only those that are next to each other along it.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::ops::Bound::{Excluded, Unbounded};

use super::Floor;
use crate::geometry::{Point, Ring, cross, segments_meet};

/// Its ends are in the order in which the sweep meets them.
#[derive(Clone, Copy)]
struct Wall([Point; 2]);

/// How many floors and how many obstacles cover a place.
type Cover = [i32; 2];

/// The first `floors` of `rings` less the rest, unless any two walls meet but at their own corner.
pub(super) fn floor_if_apart(rings: &[Ring], floors: usize) -> Option<Floor> {
    let rings: Vec<_> = rings.iter().map(|ring| counter_clockwise(ring)).collect::<Option<_>>()?;
    let numbered = rings.iter().enumerate();
    let mut corners: Vec<_> =
        numbered.flat_map(|(ring, all)| (0..all.len()).map(move |nth| (ring, nth))).collect();
    let point = |&(ring, nth): &(usize, usize)| rings[ring][nth];
    corners.sort_unstable_by(|a, b| in_turn(point(a), point(b)));
    if corners.array_windows().any(|[a, b]| point(a) == point(b)) {
        return None;
    }

    // The walls that the sweep is crossing, from the lowest up, each with what lies over it.
    let mut crossed = BTreeMap::<Wall, Cover>::new();
    let mut outside = vec![None; rings.len()];
    for (ring, nth) in corners {
        let (all, role) = (&rings[ring], usize::from(ring >= floors));
        let here = all[nth];
        // At a ring's first corner, the wall that leaves is the lower, so its inside is counted first.
        let mut sides =
            [(all[(nth + 1) % all.len()], 1), (all[(nth + all.len() - 1) % all.len()], -1)];
        if cross(here, sides[0].0, sides[1].0) < 0.0 {
            sides.reverse();
        }
        for (start, _) in sides.into_iter().filter(|side| in_turn(side.0, here).is_lt()) {
            crossed.remove(&Wall([start, here]))?;
            let [under, over] = beside(&crossed, Wall([start, here]));
            under.zip(over).is_none_or(|(a, b)| are_apart(a.0, b.0)).then_some(())?;
        }
        for (end, entered) in sides.into_iter().filter(|side| in_turn(side.0, here).is_gt()) {
            let wall = Wall([here, end]);
            let neighbours @ [under, _] = beside(&crossed, wall);
            neighbours.iter().flatten().all(|other| are_apart(wall, other.0)).then_some(())?;
            let mut cover = under.map_or([0; 2], |(_, cover)| cover);
            outside[ring].get_or_insert(cover);
            cover[role] += entered;
            crossed.insert(wall, cover).is_none().then_some(())?;
        }
    }

    let is_floor = |[floors, obstacles]: Cover| floors > 0 && obstacles == 0;
    let walls =
        rings.into_iter().zip(outside).enumerate().filter_map(|(nth, (mut ring, outside))| {
            let (outside, mut inside) = (outside?, outside?);
            inside[usize::from(nth >= floors)] += 1;
            if is_floor(outside) {
                ring.reverse();
            }
            (is_floor(inside) != is_floor(outside)).then_some(ring)
        });
    Some(Floor { rings: walls.collect() })
}

fn counter_clockwise(ring: &[Point]) -> Option<Ring> {
    let mut ring = ring.to_vec();
    ring.dedup();
    let (first, count) = (*ring.first()?, ring.len());
    ring.truncate(count - usize::from(ring[count - 1] == first));
    let count = Some(ring.len()).filter(|&count| count >= 3)?;
    let least = (0..count).min_by(|&a, &b| in_turn(ring[a], ring[b]))?;
    if cross(ring[least], ring[(least + 1) % count], ring[(least + count - 1) % count]) < 0.0 {
        ring.reverse();
    }
    Some(ring)
}

/// The walls under and over `wall`.
fn beside(crossed: &BTreeMap<Wall, Cover>, wall: Wall) -> [Option<(Wall, Cover)>; 2] {
    let near =
        [crossed.range(..wall).next_back(), crossed.range((Excluded(wall), Unbounded)).next()];
    near.map(|entry| entry.map(|(&wall, &cover)| (wall, cover)))
}

/// Two that share a corner are of one ring. If they overlap too, they compare equal.
fn are_apart(Wall(a): Wall, Wall(b): Wall) -> bool {
    a.iter().any(|end| b.contains(end)) || !segments_meet(a, b)
}

/// From left to right, and then upwards. Adding zero turns −0 into 0.
fn in_turn(a: Point, b: Point) -> Ordering {
    (a.x + 0.0).total_cmp(&(b.x + 0.0)).then((a.y + 0.0).total_cmp(&(b.y + 0.0)))
}

impl Ord for Wall {
    /// Which is the lower, where the later of the two begins.
    fn cmp(&self, other: &Self) -> Ordering {
        let (Self([from, to]), Self(ends)) = (*self, *other);
        if in_turn(from, ends[0]).is_gt() {
            return other.cmp(self).reverse();
        }
        let side = ends.map(|end| cross(from, to, end)).into_iter().find(|&side| side != 0.0);
        side.map_or(Ordering::Equal, |side| 0.0_f64.total_cmp(&side))
    }
}

impl PartialOrd for Wall {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Wall {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Wall {}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::floor::merge::merge;
    use crate::geometry::ring_edges;
    use crate::map::Outline;
    use crate::random::Random;

    /// On a coarse grid, where walls often touch, run along each other and stand upright.
    #[test]
    fn it_declines_just_where_walls_meet_and_else_agrees_with_the_overlay() {
        let (mut random, mut apart) = (Random::new(1, 0), 0);
        for _ in 0..20_000 {
            let mut ring = |size: usize| {
                let corner = [(); 2].map(|()| random.below(25 - size));
                let count = 3 + random.below(2);
                let point = |_| Point::from(corner.map(|low| (low + random.below(size)) as f64));
                Vec::from_iter((0..count).map(point))
            };
            let rings = [24, 6, 8, 4].map(&mut ring);
            let Some(tidy) =
                rings.iter().map(|it| counter_clockwise(it)).collect::<Option<Vec<_>>>()
            else {
                continue;
            };
            let walls = tidy
                .iter()
                .enumerate()
                .flat_map(|(nth, it)| ring_edges(it).map(move |wall| (nth, wall)));
            let walls = Vec::from_iter(walls);
            let meet = |(nth, &(ring, a)): (usize, &(usize, [Point; 2]))| {
                walls[..nth].iter().any(|&(other, b)| {
                    match [(a, b), (b, a)].into_iter().find(|(a, b)| ring == other && a[1] == b[0])
                    {
                        Some((a, b)) => {
                            cross(a[0], a[1], b[1]) == 0.0 && (a[0] - a[1]).dot(b[1] - b[0]) > 0.0
                        }
                        None => segments_meet(a, b),
                    }
                })
            };
            let floor = floor_if_apart(&rings, 2);
            assert_eq!(floor.is_none(), walls.iter().enumerate().any(meet), "{rings:?}");
            if let Some(floor) = floor {
                let outline =
                    Outline { floors: rings[..2].to_vec(), obstacles: rings[2..].to_vec() };
                assert_eq!(floor.area(), merge(&outline).unwrap().0.area(), "{rings:?}");
                apart += 1;
            }
        }
        assert!(apart > 1_000, "{apart}");
    }
}
