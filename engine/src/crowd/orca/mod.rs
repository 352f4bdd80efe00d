//! Optimal reciprocal collision avoidance (van den Berg, Guy, Lin and Manocha).
//!
//! Each wall and each neighbour rules out half of the plane of velocities. The agent takes the
//! velocity that is left and is nearest to the one that it would like.

mod half_plane;
mod solve;

pub use half_plane::HalfPlane;

use super::{AgentId, CrowdEvent, Obstacle, TICK};
use crate::geometry::Point;
use crate::trace::{Silent, Tracer};

/// A moving disc.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Body {
    /// Decides which way two bodies on the same spot part.
    pub id: AgentId,
    /// Its middle.
    pub position: Point,
    /// Its velocity until now.
    pub velocity: Point,
    /// Its radius.
    pub radius: f64,
    /// Two bodies share the work of avoiding in this proportion. At 0 it does none.
    pub gives_way: f64,
}

impl Body {
    /// The number that the player has as a body.
    pub(super) const PLAYER: AgentId = AgentId(u32::MAX);

    /// The direction to `other`. On the same spot each has a side of its own, so that they part.
    pub(super) fn towards(&self, other: &Self) -> Point {
        const GOLDEN_ANGLE: f64 = 2.399_963_229_728_653;
        let side = |body: &Self| Point::from_angle(f64::from(body.id.0) * GOLDEN_ANGLE);
        match (other.position - self.position).unit() {
            Point::ZERO => (side(other) - side(self)).unit(),
            direction => direction,
        }
    }
}

/// How [`orca`] avoids.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct OrcaOptions {
    /// The greatest speed.
    pub max_speed: f64,
    /// How many seconds ahead to avoid neighbours.
    pub horizon: f64,
    /// How many seconds ahead to avoid walls. It must be at least the time step.
    pub wall_horizon: f64,
    /// How far to keep the middle from walls. Without one, the body's radius is meant.
    pub wall_clearance: Option<f64>,
    /// The seconds for which the velocity will be kept.
    pub time_step: f64,
    /// Never close more than half of a gap in one step. Plain ORCA lets a squeezed crowd overlap.
    pub keep_apart: bool,
}

impl Default for OrcaOptions {
    fn default() -> Self {
        Self {
            max_speed: 1.0,
            horizon: 1.5,
            wall_horizon: 0.5,
            wall_clearance: None,
            time_step: TICK,
            keep_apart: true,
        }
    }
}

/// The velocity nearest to `preferred` that keeps `body` clear of its neighbours and of walls.
///
/// A wall has the floor on its left, and is not seen from behind.
///
/// ```
/// use navtrace_engine::{AgentId, Body, OrcaOptions, Point, orca};
///
/// let (position, velocity) = (Point::ZERO, Point::new(1.0, 0.0));
/// let walker = Body { id: AgentId(0), position, velocity, radius: 0.3, gives_way: 1.0 };
/// let position = Point::new(2.0, 0.1);
/// let oncoming = Body { id: AgentId(1), position, velocity: -velocity, ..walker };
/// let chosen = orca(&walker, velocity, &[oncoming], &[], &OrcaOptions::default());
/// assert!(chosen.x > 0.9 && chosen.y < 0.0);
/// ```
pub fn orca(
    body: &Body,
    preferred: Point,
    neighbours: &[Body],
    walls: &[[Point; 2]],
    options: &OrcaOptions,
) -> Point {
    Avoider::default().choose(body, preferred, neighbours, walls, options, &mut Silent)
}

/// [`orca`] with a tracer, and with its memory kept from one agent to the next.
#[derive(Clone, Debug, Default)]
pub struct Avoider {
    planes: Vec<HalfPlane>,
    scratch: Vec<HalfPlane>,
}

impl Avoider {
    /// See [`orca`].
    pub fn choose(
        &mut self,
        body: &Body,
        preferred: Point,
        neighbours: &[Body],
        walls: &[[Point; 2]],
        options: &OrcaOptions,
        tracer: &mut impl Tracer,
    ) -> Point {
        let (agent, planes) = (body.id, &mut self.planes);
        let mut traced = |obstacle, neighbour: Option<&Body>, plane: HalfPlane| {
            let neighbour = neighbour.map(|other| other.id).filter(|&id| id != Body::PLAYER);
            let HalfPlane { point, normal } = plane;
            tracer.emit(|| CrowdEvent::HalfPlane { agent, obstacle, neighbour, point, normal });
            plane
        };

        planes.clear();
        for &wall in walls {
            let plane = HalfPlane::of_wall(body, wall, options);
            planes.extend(plane.map(|plane| traced(Obstacle::Wall, None, plane)));
        }
        for other in neighbours.iter().filter(|_| options.keep_apart) {
            let plane = HalfPlane::of_contact(body, other, options);
            planes.extend(plane.map(|plane| traced(Obstacle::Contact, Some(other), plane)));
        }
        // Standing still satisfies all so far, so these need never be broken.
        let firm = planes.len();
        for other in neighbours {
            let plane = HalfPlane::of_neighbour(body, other, options);
            planes.push(traced(Obstacle::Neighbour, Some(other), plane));
        }

        let allowed = solve::nearest_allowed(planes, options.max_speed, preferred);
        let velocity = allowed.unwrap_or_else(|dead_end| {
            solve::least_bad(planes, firm, options.max_speed, dead_end, &mut self.scratch)
        });
        let squeezed = allowed.is_err();
        tracer.emit(|| CrowdEvent::Choose { agent, velocity, speed: velocity.length(), squeezed });
        velocity
    }
}
