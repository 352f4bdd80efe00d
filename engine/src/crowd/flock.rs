//! The three methods that head straight for the player, and know nothing of walls or slots.

use super::{Agent, Body, CrowdEvent, Force, Gait, Settings, TICK, at_most};
use crate::geometry::Point;
use crate::trace::Tracer;

/// A steering force is a wished-for change of velocity, to be made in this many seconds.
const RESPONSE: f64 = 0.25;

/// A neighbour is ahead if it is within 60° of the way to the player.
const AHEAD: f64 = 0.5;

/// What an agent without a slot goes by.
pub(super) struct Flock<'a> {
    pub(super) body: &'a Body,
    pub(super) neighbours: &'a [Body],
    pub(super) player: Point,
    pub(super) settings: &'a Settings,
}

impl Flock<'_> {
    /// Five weighted forces accelerate the agent.
    pub(super) fn steering(&self, tracer: &mut impl Tracer) -> Point {
        let Settings { chase_speed, stop_distance, acceleration, .. } = *self.settings;
        let Body { position, velocity, .. } = *self.body;
        let (to_player, distance) =
            ((self.player - position).unit(), self.player.distance(position));
        // It starts to slow down one second from where it should stop.
        let arriving_speed = (distance - stop_distance).clamp(-chase_speed, chase_speed);
        let alignment = mean(self.neighbours.iter().map(|other| other.velocity - velocity));
        let cohesion = mean(self.neighbours.iter().map(|other| other.position - position));
        let forces = [
            (Force::Seek, (to_player * chase_speed - velocity) * self.settings.seek),
            (Force::Arrive, (to_player * arriving_speed - velocity) * self.settings.arrive),
            (Force::Separation, self.separation()),
            (Force::Alignment, alignment * self.settings.alignment),
            (Force::Cohesion, cohesion * self.settings.cohesion),
        ];
        let change = at_most(self.sum(&forces, tracer) / RESPONSE, acceleration) * TICK;
        self.choose(at_most(velocity + change, chase_speed), tracer)
    }

    /// The sum is normalised, so however nearly the forces cancel, the agent runs at full speed.
    pub(super) fn boids(&self, tracer: &mut impl Tracer) -> Point {
        let seek = (self.player - self.body.position).unit();
        let sum = self.sum(&[(Force::Seek, seek), (Force::Separation, self.separation())], tracer);
        self.choose(sum.unit() * self.settings.chase_speed, tracer)
    }

    /// A boid that stops near the player, or behind one that `has_stopped`.
    pub(super) fn stop_wave(
        &self,
        agent: &mut Agent,
        has_stopped: impl Fn(usize) -> bool,
        tracer: &mut impl Tracer,
    ) -> Point {
        let position = self.body.position;
        let (to_player, distance) =
            ((self.player - position).unit(), self.player.distance(position));
        // Only one nearer to the player counts, so that no two wait for each other.
        let is_ahead = |other: &Body| {
            other.position.distance(position) < self.settings.separation_range
                && self.body.towards(other).dot(to_player) > AHEAD
                && other.position.distance(self.player) < distance
        };
        let has_arrived = distance <= self.settings.stop_distance;
        let mut neighbours = self.neighbours.iter().enumerate().filter(|_| !has_arrived);
        let ahead = neighbours.find(|&(index, other)| has_stopped(index) && is_ahead(other));

        if has_arrived || ahead.is_some() {
            let behind = ahead.map(|(_, other)| other.id);
            tracer.emit(|| CrowdEvent::Wait { agent: agent.id, behind });
            agent.switch(Gait::Idle, distance, tracer);
            Point::ZERO
        } else {
            agent.switch(Gait::Move, distance, tracer);
            self.boids(tracer)
        }
    }

    /// Each neighbour that is too near pushes by 1 / distance, and the pushes are averaged.
    fn separation(&self) -> Point {
        let Settings { separation_range, separation, radius, .. } = *self.settings;
        let pushes = self.neighbours.iter().filter_map(|other| {
            let distance = other.position.distance(self.body.position);
            // On the same spot, 1 / distance has no value.
            let push = || other.towards(self.body) / distance.max(radius / 100.0);
            (distance < separation_range).then(push)
        });
        mean(pushes) * separation
    }

    fn sum(&self, forces: &[(Force, Point)], tracer: &mut impl Tracer) -> Point {
        let (agent, mut sum) = (self.body.id, Point::ZERO);
        for &(kind, force) in forces {
            tracer.emit(|| CrowdEvent::Force { agent, kind, force });
            sum = sum + force;
        }
        tracer.emit(|| CrowdEvent::Sum { agent, force: sum });
        sum
    }

    fn choose(&self, velocity: Point, tracer: &mut impl Tracer) -> Point {
        let (agent, squeezed) = (self.body.id, false);
        tracer.emit(|| CrowdEvent::Choose { agent, velocity, speed: velocity.length(), squeezed });
        velocity
    }
}

/// The mean of some vectors, or zero if there are none.
fn mean(vectors: impl Iterator<Item = Point>) -> Point {
    let (sum, count) =
        vectors.fold((Point::ZERO, 0.0), |(sum, count), one| (sum + one, count + 1.0));
    sum / f64::max(count, 1.0)
}
