//! Moves every wall into the floor by the agent's radius.

use i_overlay::core::fill_rule::FillRule;
use i_overlay::core::overlay::ShapeType;
use i_overlay::core::overlay_rule::OverlayRule;

use super::lattice::{Lattice, bends, new_overlay, straighten};
use super::nearness::cross_more_than;
use super::{Floor, FloorError};
use crate::geometry::{Bounds, Point, Ring, cross};
use crate::limits::MAX_TRIANGLES;

/// The most that one side of a round corner turns, in radians. Its ends are then 0.13% too far out.
const ARC_STEP: f64 = 0.1;
const MOST_ATTEMPTS: usize = 100;

/// What is left of `floor` at `radius` or more from every wall.
pub(super) fn grow_walls(mut floor: Floor, radius: f64) -> Result<Floor, FloorError> {
    // Moved far at once, every wall would cross every other. Strides add up to the same floor, and
    // each leaves fewer walls for the next.
    let (mut remaining, mut stride) = (radius, radius);
    for _ in 0..MOST_ATTEMPTS {
        let size = floor.bounds().size();
        if 2.0 * remaining >= size.x.min(size.y) {
            return Ok(Floor::default());
        }
        let moved = move_walls(&floor, stride)?;
        if cross_more_than(&moved, 100_000 + 2 * moved.iter().map(Vec::len).sum::<usize>()) {
            stride /= 4.0;
            continue;
        }
        floor = enclosed_by(&moved);
        remaining -= stride;
        stride = remaining.min(2.0 * stride);
        if remaining == 0.0 {
            return Ok(floor);
        }
    }
    Err(FloorError::TooTangled)
}

fn move_walls(floor: &Floor, distance: f64) -> Result<Vec<Ring>, FloorError> {
    let (mut rings, mut corners) = (Vec::new(), 0);
    for ring in &floor.rings {
        let mut moved = Vec::new();
        for bend in bends(ring) {
            move_corner(bend, distance, &mut moved);
            if corners + moved.len() > MAX_TRIANGLES {
                return Err(FloorError::TooManyCorners);
            }
        }
        corners += moved.len();
        rings.push(moved);
    }
    Ok(rings)
}

/// ```text
///    ______                      |  |
///          `.    an arc round    |  |       a loop that winds backwards,
///   -----+   \   a corner that   +--+----   and so is not floor, in a
///   #####|    |  juts out        |__|____   corner that does not
/// ```
fn move_corner([before, corner, after]: [Point; 3], distance: f64, moved: &mut Ring) {
    let (arriving, leaving) = ((corner - before).unit(), (after - corner).unit());
    if cross(before, corner, after) >= 0.0 {
        let [first, last] = [arriving, leaving].map(|heading| corner + heading.perp() * distance);
        return moved.extend([first, corner, last]);
    }
    let turn = libm::atan2(arriving.perp_dot(leaving).abs(), arriving.dot(leaving));
    moved.extend(arc(corner, [arriving, leaving], turn, distance));
}

/// The bends of a way round `corner`, where a wall makes a `turn` to the right. Its sides are
/// tangents of the circle, since chords would cut inside it.
pub(super) fn arc(
    corner: Point,
    [arriving, leaving]: [Point; 2],
    turn: f64,
    radius: f64,
) -> impl Iterator<Item = Point> {
    let beside = move |heading: Point, ahead| corner + (heading.perp() + heading * ahead) * radius;
    let steps = (turn / ARC_STEP).ceil().max(1.0);
    let half_side = libm::tan(turn / steps / 2.0);
    let bends = (0..steps as u32 - 1).map(move |step| {
        let rotation = Point::from_angle(turn * f64::from(step) / steps);
        beside(arriving * rotation.x - arriving.perp() * rotation.y, half_side)
    });
    bends.chain([beside(leaving, -half_side)])
}

fn enclosed_by(moved: &[Ring]) -> Floor {
    let lattice = Lattice::over(Bounds::around(moved.iter().flatten().copied()));
    let mut overlay = new_overlay();
    for ring in moved {
        overlay.add_contour(&lattice.contour(ring), ShapeType::Subject);
    }
    let mut rings = lattice.rings(overlay.overlay(OverlayRule::Subject, FillRule::Positive));
    straighten(&mut rings);
    Floor { rings }
}
