//! Ties a watched agent's reasoning to where everyone is.

use super::{Judge, ROUGH};
use crate::audit::{Statement, follows, holds};
use crate::crowd::{AgentId, CrowdEvent, Glimpse, HalfPlane, Method, Obstacle, Thought, at_most};
use crate::geometry::{Point, path_length};

impl Judge {
    pub(super) fn reason(&mut self, said: &mut Statement, event: CrowdEvent) {
        if let CrowdEvent::Look { agent, priority, range, neighbours } = event {
            return self.look(said, agent, priority, range, &neighbours);
        }
        let Some((own, thought)) = self.thinker() else { return };
        let (own, id) = (*own, own.id);
        let is_neighbour =
            |other: Option<AgentId>| other.map(|it| thought.neighbours.contains(&it));
        match event {
            CrowdEvent::Force { agent, .. } => follows!(said, InTurn; agent = id),
            CrowdEvent::Sum { agent, force } => {
                follows!(said, InTurn; agent = id);
                let sum =
                    thought.forces.iter().map(|&(_, force)| force).reduce(|sum, force| sum + force);
                follows!(said, Measured; force = sum);
            }
            CrowdEvent::Switch { agent, gait, distance, speed } => {
                let to_player = self.still_player().map(|player| player.distance(own.position));
                let way: Vec<_> = [own.position].iter().chain(&thought.path).copied().collect();
                let has_slots = self.state.method.map(Method::has_slots);
                follows!(said, Measured; distance = has_slots.and_then(|it| if it { Some(path_length(&way)) } else { to_player }));
                follows!(said, InTurn; agent = id);
                holds!(said, Decided; gait => gait != own.gait);
                follows!(said, Measured, ROUGH; speed = own.velocity.length());
            }
            CrowdEvent::Wait { agent, behind } => {
                follows!(said, InTurn; agent = id);
                holds!(said, InTurn; behind => is_neighbour(behind));
                self.chosen.insert(id, Point::ZERO);
            }
            CrowdEvent::Path { agent, slot, path } => {
                let given = self.state.slot_of(id);
                follows!(said, InTurn; agent = id, slot = given.map(|(slot, _)| slot));
                let ends_there = path
                    .last()
                    .map(|&end| given.is_some_and(|(_, slot)| said.is_near(slot.point(), end)));
                holds!(said, Repeated; path => ends_there);
            }
            CrowdEvent::Prefer { agent, makes_way_for, .. } => {
                follows!(said, InTurn; agent = id);
                holds!(said, InTurn; makes_way_for => is_neighbour(makes_way_for));
            }
            CrowdEvent::HalfPlane { agent, obstacle, neighbour, point, normal } => {
                follows!(said, InTurn; agent = id);
                holds!(said, InTurn; neighbour => is_neighbour(neighbour));
                holds!(said, Measured; normal => (normal.length() - 1.0).abs() <= ROUGH);
                // The line is moved along its normal: from the agent's velocity, or from standing still.
                let shift =
                    if obstacle == Obstacle::Neighbour { point - own.velocity } else { point };
                holds!(said, Measured; point => shift.perp_dot(normal).abs() <= ROUGH * (2.0 + shift.length()));
            }
            CrowdEvent::Choose { agent, velocity, speed, squeezed } => {
                follows!(said, InTurn; agent = id);
                follows!(said, Measured, ROUGH; speed = velocity.length());
                holds!(said, Decided; velocity => is_nearest(thought, velocity, self.state.top_speed).filter(|_| !squeezed));
                self.chosen.insert(id, velocity);
            }
            CrowdEvent::Bump { agent, position } => {
                follows!(said, InTurn; agent = id);
                self.stopped.insert(id, position);
            }
            _ => {}
        }
    }

    fn thinker(&self) -> Option<(&Glimpse, &Thought)> {
        let (id, thought) = self.state.thoughts.last()?;
        Some((self.state.agent(*id)?, thought))
    }

    fn look(
        &mut self,
        said: &mut Statement,
        agent: AgentId,
        priority: u32,
        range: f64,
        neighbours: &[AgentId],
    ) {
        follows!(said, Repeated; range = self.sight.replace(range));
        let own = self.state.agent(agent);
        holds!(said, InTurn; agent => own.is_some());
        let saved = self.saved.iter().flat_map(|it| &it.agents).find(|it| it.id == agent);
        follows!(said, Repeated; priority = saved.map(|it| it.priority));
        let is_in_range = |(index, &other): (usize, &AgentId)| {
            let pair = own.zip(self.state.agent(other)).filter(|_| other != agent);
            !neighbours[..index].contains(&other)
                && pair.is_some_and(|(own, other)| {
                    own.position.distance(other.position) <= range + ROUGH
                })
        };
        holds!(said, Decided; neighbours => neighbours.iter().enumerate().all(is_in_range));
    }
}

/// Whether a velocity is as near to the preferred one as the half-planes let it be: it is that one,
/// but for any speed limit, or it lies on one of their lines.
fn is_nearest(thought: &Thought, velocity: Point, top_speed: Option<f64>) -> Option<bool> {
    let preferred = at_most(thought.preferred?, top_speed?);
    let is_binding = |plane: &HalfPlane| {
        plane.breach(velocity).abs() <= ROUGH * (1.0 + plane.point.distance(velocity))
    };
    Some(
        velocity.distance(preferred) <= ROUGH
            || thought.planes.iter().any(|(.., plane)| is_binding(plane)),
    )
}
