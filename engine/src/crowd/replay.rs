//! What is known of a crowd at any step.

use super::measures::widest_gap;
use super::{
    AgentId, CrowdEnd, CrowdEvent, Force, Gait, HalfPlane, Measures, Method, Obstacle, Slot, SlotId,
};
use crate::geometry::Point;
use crate::trace::{Events, Record, State};

/// What a trace keeps of every agent in every tick.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Glimpse {
    /// Its number.
    pub id: AgentId,
    /// Where it is as the tick begins.
    pub position: Point,
    /// Its velocity over the last tick.
    pub velocity: Point,
    /// What it is doing.
    pub gait: Gait,
}

/// A watched agent's reasoning in this tick, as far as it has got.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Thought {
    /// The lower number gives way less.
    pub priority: u32,
    /// How far it looks.
    pub range: f64,
    /// Those that it takes into account.
    pub neighbours: Vec<AgentId>,
    /// The forces on it.
    pub forces: Vec<(Force, Point)>,
    /// Their sum.
    pub sum: Option<Point>,
    /// The one that it waits behind, or backs away from.
    pub behind: Option<AgentId>,
    /// The bends ahead, and then its slot.
    pub path: Vec<Point>,
    /// The velocity that it would like.
    pub preferred: Option<Point>,
    /// The velocities that it has ruled out, and for whose sake.
    pub planes: Vec<(Obstacle, Option<AgentId>, HalfPlane)>,
    /// The velocity that it took.
    pub chosen: Option<Point>,
}

/// What is known of a crowd. The events since the start of the latest tick that has a checkpoint
/// are enough to work it out.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct CrowdState {
    /// The tick.
    pub tick: u32,
    /// How the agents chase, once a checkpoint has said.
    pub method: Option<Method>,
    /// Their radius.
    pub radius: Option<f64>,
    /// The speed that none exceeds.
    pub top_speed: Option<f64>,
    /// Where the player is.
    pub player: Option<Point>,
    /// Every agent, in order of their numbers.
    pub agents: Vec<Glimpse>,
    /// The formation.
    pub slots: Vec<Slot>,
    /// Each agent that has a slot, in order, and its slot.
    pub given: Vec<(AgentId, SlotId)>,
    /// The places that were passed over, in a tick that re-forms.
    pub refused: Vec<Point>,
    /// The measures as the tick began.
    pub measures: Measures,
    /// The reasoning of each watched agent.
    pub thoughts: Vec<(AgentId, Thought)>,
}

impl CrowdState {
    /// The state at `step`, from that tick's events and the latest checkpoint.
    pub fn at(events: &Events, step: usize) -> Self {
        let latest = |kind, before| events.range(0..before).rfind(|it| it.is(kind));
        let tick = latest(CrowdEvent::KIND.Tick, step).map_or(1, |tick| tick.step);
        let mut state = Self::default();
        // A tick's own checkpoint comes just after it, and says what was already true.
        let checkpoint = latest(CrowdEvent::KIND.Checkpoint, tick + 1);
        let records = checkpoint.into_iter().chain(events.range(tick - 1..step.max(tick)));
        records.for_each(|record| state.apply(record));
        state
    }

    /// One agent.
    pub fn agent(&self, id: AgentId) -> Option<&Glimpse> {
        let search = || self.agents.get(self.agents.binary_search_by_key(&id, |it| it.id).ok()?);
        // Until one is removed, an agent's number is its place.
        self.agents.get(id.index()).filter(|agent| agent.id == id).or_else(search)
    }

    /// The slot of an agent.
    pub fn slot_of(&self, id: AgentId) -> Option<(SlotId, &Slot)> {
        let (_, slot) = self.given[self.given.binary_search_by_key(&id, |pair| pair.0).ok()?];
        Some((slot, self.slots.get(slot.index())?))
    }

    /// The angle at which the widest empty arc around the player starts, and its width, in radians.
    pub fn empty_arc(&self) -> Option<(f64, f64)> {
        Some(widest_gap(self.player?, self.agents.iter().map(|agent| agent.position)))
    }

    /// Changes the reasoning of the agent that last looked around.
    fn think(&mut self, change: impl FnOnce(&mut Thought)) {
        if let Some((_, thought)) = self.thoughts.last_mut() {
            change(thought);
        }
    }

    fn learn(&mut self, event: CrowdEvent) {
        match event {
            CrowdEvent::Tick {
                tick,
                overlaps,
                jitter,
                empty_arc,
                walked,
                player,
                agents,
                positions,
                velocities,
                gaits,
            } => {
                (self.tick, self.player) = (tick, Some(player));
                self.measures = Measures { overlaps, jitter, empty_arc, walked };
                // Another program's trace may give only the positions.
                let glimpses = positions.iter().enumerate().map(|(index, position)| Glimpse {
                    id: agents.get(index).copied().unwrap_or(AgentId(index as u32)),
                    position: position.0,
                    velocity: velocities.get(index).map_or(Point::ZERO, |velocity| velocity.0),
                    gait: gaits.get(index).copied().unwrap_or(Gait::Move),
                });
                self.agents = glimpses.collect();
                self.refused.clear();
                self.thoughts.clear();
            }
            CrowdEvent::Checkpoint { state } => {
                self.method = Some(state.method);
                (self.radius, self.top_speed) = (Some(state.radius), Some(state.top_speed));
                self.slots = state.slots;
                self.given =
                    state.agents.iter().filter_map(|agent| Some((agent.id, agent.slot?))).collect();
            }
            CrowdEvent::Drag { player, .. } => self.player = Some(player),
            CrowdEvent::Add { agent: id, position, .. } => {
                self.agents.push(Glimpse { id, position, velocity: Point::ZERO, gait: Gait::Move });
            }
            CrowdEvent::Remove { agent } => self.agents.retain(|other| other.id != agent),
            CrowdEvent::Reform { slots, refused, .. } => {
                self.refused = refused.iter().map(|place| place.0).collect();
                (self.slots, self.given) = (slots, Vec::new());
            }
            CrowdEvent::Assign { slots, .. } => {
                let pairs = self.agents.iter().zip(slots);
                self.given = pairs.filter_map(|(agent, slot)| Some((agent.id, slot?))).collect();
            }
            CrowdEvent::Look { agent, priority, range, neighbours } => {
                let thought = Thought { priority, range, neighbours, ..Thought::default() };
                self.thoughts.push((agent, thought));
            }
            CrowdEvent::Switch { agent, gait, .. } => {
                let switched = self.agents.iter_mut().filter(|other| other.id == agent);
                switched.for_each(|agent| agent.gait = gait);
            }
            CrowdEvent::Force { kind, force, .. } => self.think(|it| it.forces.push((kind, force))),
            CrowdEvent::Sum { force, .. } => self.think(|it| it.sum = Some(force)),
            CrowdEvent::Wait { behind, .. } => self.think(|it| it.behind = behind),
            CrowdEvent::Path { path, .. } => self.think(|it| it.path = path),
            CrowdEvent::Prefer { velocity, makes_way_for, .. } => {
                self.think(|it| (it.preferred, it.behind) = (Some(velocity), makes_way_for));
            }
            CrowdEvent::HalfPlane { obstacle, neighbour, point, normal, .. } => {
                self.think(|it| it.planes.push((obstacle, neighbour, HalfPlane { point, normal })));
            }
            CrowdEvent::Choose { velocity, .. } => self.think(|it| it.chosen = Some(velocity)),
            CrowdEvent::Steer { .. } | CrowdEvent::Bump { .. } => {}
        }
    }
}

impl State for CrowdState {
    fn recall(events: &Events, step: usize) -> Option<Self> {
        Some(Self::at(events, step))
    }

    fn apply(&mut self, record: Record) {
        if let Some(event) = record.event() {
            self.learn(event);
        } else if let Some(CrowdEnd::End { agents, target }) = record.event() {
            self.player = Some(target);
            self.thoughts.clear();
            self.agents.iter_mut().zip(agents).for_each(|(agent, at)| agent.position = at);
        }
    }
}
