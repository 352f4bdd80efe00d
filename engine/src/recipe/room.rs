//! A random room with crates.

use super::{sample::snap, stream};
use crate::geometry::{
    Bounds, Point, Ring, nearest_on_segment, ring_edges, ring_holds, segments_meet,
};
use crate::map::Room;
use crate::random::Random;
use crate::trace::{Tracer, events, ids};

ids! {
    /// An obstacle, by its position in the room's list.
    pub struct CrateId("crate");
}

events! {
    /// How a random room comes about.
    pub enum RoomEvent {
        /// The walls go up.
        Begin("room.begin", Stage) {
            /// The room's width.
            width: f64,
            /// The room's height.
            height: f64,
            /// How many crates it should get.
            crates: u32,
        },
        /// A crate is too near another, and is thrown away.
        Reject("room.reject", Fine) {
            /// Its corners.
            corners: Vec<Point>,
            /// How near it came.
            gap: f64,
        },
        /// A crate is put down.
        Place("room.crate", Iteration) {
            /// The crate.
            obstacle: CrateId,
            /// Its corners.
            corners: Vec<Point>,
            /// The distance to the nearest other crate or wall.
            gap: f64,
            /// How many were thrown away before it.
            rejected: u32,
        },
    }
}

/// What a random room is like.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct RoomOptions {
    /// The room's width and height.
    pub size: Point,
    /// The least and the greatest number of crates. A room with no space for them gets fewer.
    pub crates: [u32; 2],
    /// The least distance between crates.
    pub crate_gap: f64,
    /// The least distance from a crate to a wall.
    pub wall_gap: f64,
}

impl Default for RoomOptions {
    fn default() -> Self {
        Self { size: Point::new(160.0, 90.0), crates: [5, 9], crate_gap: 4.0, wall_gap: 7.0 }
    }
}

const SHORTEST_SIDE: f64 = 7.0;
const LONGEST_SIDE: f64 = 32.0;
const TRIES_PER_CRATE: u32 = 200;

/// The room of a seed. Its boundary runs counter-clockwise and its crates clockwise, so the floor
/// is on the left of every ring.
pub fn random_room(seed: u64, options: RoomOptions, tracer: &mut impl Tracer) -> Room {
    let random = &mut Random::new(seed, stream::ROOM);
    let walls = Bounds::around([Point::ZERO, snap(options.size)]);
    let [fewest, most] = options.crates;
    let crates = fewest + random.below(most.saturating_sub(fewest) as usize + 1) as u32;
    tracer.emit(|| RoomEvent::Begin { width: walls.max.x, height: walls.max.y, crates });

    let mut room = Room { boundary: walls.corners().to_vec(), obstacles: Vec::new() };
    for _ in 0..crates {
        for rejected in 0..TRIES_PER_CRATE {
            // Smaller crates are tried as the room fills up.
            let shrunk = f64::from(rejected) / f64::from(TRIES_PER_CRATE);
            let longest = LONGEST_SIDE + (SHORTEST_SIDE - LONGEST_SIDE) * shrunk;
            let Some(corners) = random_crate(random, walls.grown(-options.wall_gap), longest)
            else {
                continue;
            };
            let gaps = room.obstacles.iter().map(|other| gap_between(&corners, other));
            let gap = gaps.fold(f64::INFINITY, f64::min);
            if gap < options.crate_gap || gap == 0.0 {
                tracer.emit(|| RoomEvent::Reject { corners, gap });
                continue;
            }
            tracer.emit(|| RoomEvent::Place {
                obstacle: CrateId(room.obstacles.len() as u32),
                corners: corners.clone(),
                gap: gap.min(gap_between_sides(&corners, &room.boundary)),
                rejected,
            });
            room.obstacles.push(corners);
            break;
        }
    }
    room
}

/// A rectangle of any size and angle within `area`, if it fits.
fn random_crate(random: &mut Random, area: Bounds, longest: f64) -> Option<Ring> {
    let length = random.between(longest.midpoint(SHORTEST_SIDE) * 0.6, longest).max(SHORTEST_SIDE);
    let breadth = random.between(SHORTEST_SIDE, SHORTEST_SIDE.max(longest * 0.6));
    let direction = Point::from_angle(random.between(0.0, std::f64::consts::PI));
    let (along, across) = (direction * (length / 2.0), direction.perp() * (breadth / 2.0));
    let offsets = [along + across, along - across, -along - across, across - along];

    let reach = Bounds::around(offsets).max;
    let (low, high) = (area.min + reach, area.max - reach);
    let centre = Point::new(random.between(low.x, high.x), random.between(low.y, high.y));
    let corners = offsets.map(|offset| snap(centre + offset));
    corners.iter().all(|&corner| area.holds(corner)).then(|| corners.to_vec())
}

pub(super) fn gap_between(first: &[Point], second: &[Point]) -> f64 {
    let overlap = ring_holds(first, second[0])
        || ring_holds(second, first[0])
        || ring_edges(first).any(|a| ring_edges(second).any(|b| segments_meet(a, b)));
    if overlap { 0.0 } else { gap_between_sides(first, second) }
}

pub(super) fn gap_between_sides(first: &[Point], second: &[Point]) -> f64 {
    let corners_to_sides = |corners: &[Point], ring: &[Point]| {
        let gaps = ring_edges(ring).flat_map(|side| {
            corners.iter().map(move |&corner| nearest_on_segment(side, corner).distance(corner))
        });
        gaps.fold(f64::INFINITY, f64::min)
    };
    corners_to_sides(first, second).min(corners_to_sides(second, first))
}
