//! The three rooms that come with the crowd.

use std::f64::consts::SQRT_2;

use super::{Arena, CrowdError, Settings, Start};
use crate::delaunay::constrained;
use crate::floor::Floor;
use crate::geometry::{Bounds, Point, Ring};
use crate::map::Room;
use crate::trace::{Silent, words};

words! {
    /// A room 30 wide, or larger if the formation or the agents would not fit.
    pub enum Scene {
        /// Nothing in the way.
        Open = "open",
        /// Crates, some of which stand on slots.
        Crates = "crates",
        /// A wall with one door.
        Doorway = "doorway",
    }
}

const PLAYER: Point = Point::new(4.0, 0.0);
const CAMP: Point = Point::new(-10.0, 0.0);

/// The least and the greatest corner of each crate.
const CRATES: [[[f64; 2]; 2]; 7] = [
    [[-4.5, 1.0], [-2.0, 3.5]],
    [[-4.0, -5.0], [-2.0, -2.0]],
    [[4.4, 2.2], [7.6, 5.4]],
    [[1.0, -5.2], [3.0, -3.2]],
    [[6.6, -3.6], [7.4, 0.2]],
    [[-1.0, 6.0], [1.0, 8.0]],
    [[10.0, -8.0], [12.0, -6.0]],
];

/// The outline with the doorway, counter-clockwise.
const TWO_ROOMS: [[f64; 2]; 12] = [
    [-15.0, -11.0],
    [-4.0, -11.0],
    [-4.0, -1.2],
    [-3.0, -1.2],
    [-3.0, -11.0],
    [15.0, -11.0],
    [15.0, 11.0],
    [-3.0, 11.0],
    [-3.0, 1.2],
    [-4.0, 1.2],
    [-4.0, 11.0],
    [-15.0, 11.0],
];

impl Scene {
    /// Its walls, at the size that `settings` need.
    pub fn room(self, settings: &Settings) -> Room {
        let scale = scale(settings);
        let corner = |point: [f64; 2]| Point::from(point) * scale;
        let rectangle =
            |corners: [[f64; 2]; 2]| Bounds::around(corners.map(corner)).corners().to_vec();
        let boundary = match self {
            Self::Doorway => TWO_ROOMS.map(corner).to_vec(),
            _ => rectangle([[-15.0, -11.0], [15.0, 11.0]]),
        };
        let obstacles =
            CRATES.into_iter().filter(|_| self == Self::Crates).map(rectangle).collect();
        Room { boundary, obstacles }
    }

    /// Its arena, with the player on the right and the enemies on the left.
    pub fn set_up(self, settings: &Settings) -> Result<(Arena, Start), CrowdError> {
        settings.validate()?;
        let rings = self.room(settings).wound_rings();
        let floor = Floor { rings: rings.iter().map(|ring| grow(ring, settings.radius)).collect() };
        let mut arena =
            Arena::new(constrained(&floor, &mut Silent).map_err(|_| CrowdError::NoFloor)?);
        let [player, camp] = [PLAYER, CAMP].map(|point| Some((point * scale(settings)).into()));
        let start = Start::pack(&mut arena, player, camp, settings)?;
        Ok((arena, start))
    }
}

fn scale(settings: &Settings) -> f64 {
    let pack_radius = 2.2 * settings.radius * (settings.agents as f64).sqrt();
    let needs = [settings.outer_radius() / 8.0, pack_radius / 5.5, settings.radius / 0.45];
    (needs.into_iter().fold(1.0, f64::max) * 4.0).ceil() / 4.0
}

/// Moves square walls onto the floor by `radius`, and bevels the corners that stick out.
///
/// No two of these walls come near each other, so the page can do without the general builder.
fn grow(ring: &Ring, radius: f64) -> Ring {
    // The tangent of 22.5°, which makes the bevel touch the circle around the corner.
    const BEVEL: f64 = SQRT_2 - 1.0;
    let corners = (0..ring.len()).flat_map(|index| {
        let [before, corner, after] = [0, 1, 2].map(|step| ring[(index + step) % ring.len()]);
        let (arriving, leaving) = ((corner - before).unit(), (after - corner).unit());
        let offsets = match arriving.perp_dot(leaving) > 0.0 {
            true => vec![arriving.perp() + leaving.perp()],
            false => vec![arriving.perp() + arriving * BEVEL, leaving.perp() - leaving * BEVEL],
        };
        offsets.into_iter().map(move |offset| corner + offset * radius)
    });
    corners.collect()
}
