//! The velocity that an agent with a slot would like, before it avoids anyone.

use super::{Agent, AgentId, Arena, Body, CrowdEvent, Footing, Gait, Settings, TICK, at_most};
use crate::geometry::{Point, path_length};
use crate::trace::Tracer;

/// An agent forgets a delay, or learns of one, in about this many seconds.
const PATIENCE: f64 = 0.5;

/// A delay under this share is the ordinary give and take of a crowd.
const BEARABLE_DELAY: f64 = 0.3;

/// How far an agent that gets nowhere bears right, in degrees.
const WIDEST_SIDESTEP: f64 = 45.0;

/// Neighbours whose middles are within this many radii are in each other's way.
const IN_THE_WAY: f64 = 2.8;

/// What others can tell of an agent as a tick begins.
#[derive(Clone, Copy)]
pub(super) struct Bearing {
    pub(super) gait: Gait,
    /// How badly it is held up, from 0 to 1.
    urgency: f64,
    /// How far it has still to go to the player. In a jam, the least goes first.
    place_in_queue: f64,
}

impl Agent {
    pub(super) fn bearing(&self, player: Point) -> Bearing {
        let bends = &self.path[..self.path.len().saturating_sub(1)];
        let place_in_queue = match bends {
            [] => self.at.point.distance(player),
            [first, ..] => {
                self.at.point.distance(*first)
                    + path_length(bends)
                    + bends[bends.len() - 1].distance(player)
            }
        };
        let urgency = (self.delay - BEARABLE_DELAY).max(0.0) / (1.0 - BEARABLE_DELAY);
        Bearing { gait: self.gait, urgency, place_in_queue }
    }

    /// Drops the bends that it can now cut, or finds a new path if it has been pushed off its own.
    pub(super) fn review_path(&mut self, goal: Footing, arena: &mut Arena, settings: &Settings) {
        let bends = &self.path[..self.path.len().saturating_sub(1)];
        if arena.sees(self.at, goal) {
            self.path.drain(..bends.len());
            return;
        }
        let in_sight = bends.iter().take_while(|&&bend| arena.walk(self.at, bend).is_some());
        match in_sight.count() {
            0 => self.find_path(goal, arena, settings),
            count => drop(self.path.drain(..count - 1)),
        }
    }

    pub(super) fn find_path(&mut self, goal: Footing, arena: &mut Arena, settings: &Settings) {
        self.path = match arena.sees(self.at, goal) {
            true => vec![goal.point],
            false => arena.path(self.at, goal, settings.radius).unwrap_or_default(),
        };
    }

    /// Heads for the next bend, brakes on arrival, and rests at the slot.
    pub(super) fn preferred_velocity<'a>(
        &mut self,
        own: &'a (Body, Bearing),
        neighbours: impl Iterator<Item = &'a (Body, Bearing)>,
        settings: &Settings,
        tracer: &mut impl Tracer,
    ) -> Point {
        let (agent, position) = (self.id, self.at.point);
        if self.path.len() > 1 && position.distance(self.path[0]) <= settings.speed * TICK {
            self.path.remove(0);
        }
        tracer.emit(|| CrowdEvent::Path { agent, slot: self.slot, path: self.path.clone() });

        let next = self.path.first().copied().unwrap_or(position);
        let remaining = position.distance(next) + path_length(&self.path);
        let is_slow = self.gait == Gait::Idle || self.velocity.length() < settings.idle_speed;
        let gait = match self.path.is_empty() {
            true => Gait::Stranded,
            false if remaining <= settings.idle_distance && is_slow => Gait::Idle,
            false => Gait::Move,
        };
        self.switch(gait, remaining, tracer);

        let mut wanted = Point::ZERO;
        if gait == Gait::Move && settings.speed > 0.0 && remaining > 0.0 {
            // The fastest that still lets it stop at the slot: v² = 2as.
            let braking = (2.0 * settings.acceleration * remaining).sqrt().min(remaining / TICK);
            let (heading, speed) = ((next - position).unit(), settings.speed.min(braking));
            let denied = 1.0 - (self.velocity.dot(heading) / speed).clamp(0.0, 1.0);
            self.delay += (denied - self.delay) * TICK / PATIENCE;
            wanted = heading * speed;
        } else {
            self.delay = 0.0;
        }

        let (wanted, sidestep, makes_way_for) = unjam(wanted, own, neighbours, settings);
        let velocity =
            self.velocity + at_most(wanted - self.velocity, settings.acceleration * TICK);
        tracer.emit(|| CrowdEvent::Prefer { agent, velocity, sidestep, makes_way_for });
        velocity
    }
}

/// ORCA only ever holds agents back, so alone it locks up in two ways.
///
/// ```text
///   o→ ←o     Head-on, both slow down for ever. So whoever is held up bears right.
///
///   o↘ │
///             At a door, two wedge each other. So the one further back in the queue backs off,
///   o↗ │      as does anyone at rest.
/// ```
///
/// Gives the velocity to ask for, how far that bears right, and whom it backs away from.
fn unjam<'a>(
    wanted: Point,
    (body, own): &(Body, Bearing),
    neighbours: impl Iterator<Item = &'a (Body, Bearing)>,
    settings: &Settings,
) -> (Point, f64, Option<AgentId>) {
    let (mut away, mut urgency, mut makes_way_for) = (Point::ZERO, 0.0, None);
    let range = IN_THE_WAY * settings.radius;
    for (other, theirs) in
        neighbours.take_while(|(other, _)| other.position.distance(body.position) < range)
    {
        let goes_first = own.gait != Gait::Move
            || (theirs.place_in_queue, other.id) < (own.place_in_queue, body.id);
        if theirs.urgency > 0.0 && goes_first {
            away = away + other.towards(body);
            urgency = theirs.urgency.max(urgency);
            makes_way_for = makes_way_for.or(Some(other.id));
        }
    }
    let sidestep = WIDEST_SIDESTEP * own.urgency;
    let turn = if sidestep > 0.0 {
        Point::from_angle(-sidestep.to_radians())
    } else {
        Point::new(1.0, 0.0)
    };
    let turned = wanted * turn.x + wanted.perp() * turn.y;
    (turned.lerp(away.unit() * settings.speed, urgency), sidestep, makes_way_for)
}
