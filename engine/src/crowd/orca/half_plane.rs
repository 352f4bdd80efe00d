//! From a neighbour or a wall to the velocities that avoid it.
//!
//! The velocities that hit a disc within the horizon form a cone with a rounded tip:
//!
//! ```text
//!                 leg _ . - '
//!           _ . - '
//!   0      (   tip      v           the tip is the disc, scaled by 1 / horizon
//!           ' - . _     | u         u is the least change that takes v out of the cone
//!                 leg ' - . _
//! ```
//!
//! The half-plane touches the cone at the point that is nearest to the present velocity.

use super::{Body, OrcaOptions};
use crate::geometry::{Point, cross, nearest_on_segment};

/// The velocities on one side of a line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HalfPlane {
    /// A velocity on the line.
    pub point: Point,
    /// Points to the side that is allowed, and is 1 long.
    pub normal: Point,
}

/// A leg touches its wall exactly but for rounding, which this share of a length covers.
const ROUNDING: f64 = 1e-9;

impl HalfPlane {
    /// How far `velocity` is on the wrong side. It is negative if the velocity is allowed.
    pub fn breach(&self, velocity: Point) -> f64 {
        (self.point - velocity).dot(self.normal)
    }

    pub(super) fn of_neighbour(body: &Body, other: &Body, options: &OrcaOptions) -> Self {
        let offset = other.position - body.position;
        let velocity = body.velocity - other.velocity;
        let reach = body.radius + other.radius;
        let overlaps = offset.dot(offset) <= reach * reach;
        // Two that overlap already must part within one step.
        let per_second = 1.0 / if overlaps { options.time_step } else { options.horizon };

        let from_tip = velocity - offset * per_second;
        let ahead = from_tip.dot(offset);
        let faces_tip = ahead < 0.0 && ahead * ahead > reach * reach * from_tip.dot(from_tip);
        let (normal, depth) = if overlaps || faces_tip {
            let length = from_tip.length();
            let normal = if length > 0.0 { from_tip / length } else { -body.towards(other) };
            (normal, reach * per_second - length)
        } else {
            let normal = leg_normal(offset, reach, offset.perp_dot(from_tip) > 0.0);
            (normal, -velocity.dot(normal))
        };

        // Room to spare is shared as a collision course is, or both could use it up and then meet.
        let both = body.gives_way + other.gives_way;
        let share = if both > 0.0 { body.gives_way / both } else { 0.5 };
        Self { point: body.velocity + normal * (depth * share), normal }
    }

    /// Keeps `body` to its own half of the gap, if one step could take it further.
    pub(super) fn of_contact(body: &Body, other: &Body, options: &OrcaOptions) -> Option<Self> {
        let offset = other.position - body.position;
        let reach = body.radius + other.radius;
        let range = reach + 2.0 * options.max_speed * options.time_step;
        (offset.dot(offset) < range * range).then(|| {
            let (gap, towards) = ((offset.length() - reach).max(0.0), body.towards(other));
            Self { point: towards * (gap / 2.0 / options.time_step), normal: -towards }
        })
    }

    /// There is none if the wall faces away.
    pub(super) fn of_wall(body: &Body, wall: [Point; 2], options: &OrcaOptions) -> Option<Self> {
        let clearance = options.wall_clearance.unwrap_or(body.radius);
        let [a, b] = wall.map(|end| end - body.position);
        let rounding = ROUNDING * a.length().max(b.length());
        // How far the wall, grown by the clearance, reaches in a direction.
        let extent = |normal: Point| a.dot(normal).max(b.dot(normal)) + clearance;
        if cross(wall[0], wall[1], body.position) < 0.0 {
            return None;
        }

        let (face, nearest) = ((b - a).perp().unit(), nearest_on_segment([a, b], Point::ZERO));
        if nearest.length() <= clearance {
            let is_at_end = nearest != Point::ZERO && (nearest == a || nearest == b);
            let normal = if is_at_end { -nearest.unit() } else { face };
            return Some(Self { point: Point::ZERO, normal });
        }

        // The cone's outline is made of the wall's face, a tip at each end, and legs. Of the lines
        // that touch it there, the one to take leaves the present velocity the most room.
        let at_ends = [a, b].into_iter().flat_map(|end| {
            let tip = (body.velocity * options.wall_horizon - end).unit();
            [tip, leg_normal(end, clearance, true), leg_normal(end, clearance, false)]
        });
        at_ends
            .chain([face])
            .filter(|&normal| normal != Point::ZERO && extent(normal) <= rounding)
            .map(|normal| Self {
                point: normal * (extent(normal).min(0.0) / options.wall_horizon),
                normal,
            })
            .min_by(|one, other| one.breach(body.velocity).total_cmp(&other.breach(body.velocity)))
    }
}

/// The outward normal of the left or right tangent from the origin to a disc.
fn leg_normal(centre: Point, radius: f64, is_left: bool) -> Point {
    let squared = centre.dot(centre);
    let leg = (squared - radius * radius).max(0.0).sqrt();
    (centre.perp() * if is_left { leg } else { -leg } - centre * radius) / squared
}
