//! A crowd, and one tick of it.

use super::flock::Flock;
use super::follow::Bearing;
use super::formation::{reason_to_reform, reform};
use super::neighbours::{Near, PointGrid};
use super::{
    Agent, AgentId, Arena, Avoider, Body, Checkpoint, CrowdEnd, CrowdError, CrowdEvent, Footing,
    Gait, Input, MAX_AGENTS, Measures, Method, OrcaOptions, Settings, Start, TICK,
    TICKS_PER_SECOND, at_most,
};
use crate::geometry::Point;
use crate::random::Random;
use crate::trace::{RoughPoint, Silent, Tracer};

/// The most ticks between two checkpoints.
const CHECKPOINT_EVERY: u32 = 2 * TICKS_PER_SECOND;

/// ORCA heeds this many of the nearest neighbours.
const MOST_AVOIDED: usize = 10;

/// In a pile-up, an agent's neighbours are taken from a sample of this many.
const MOST_SEEN: usize = 128;

/// So many agents look at their path in each tick, and each does at least twice a second.
const REVIEWS_PER_TICK: usize = 64;

/// Enemies that chase a player, a tick at a time.
///
/// The same settings, start and inputs give the same bits, whoever is watched or traced.
pub struct Crowd {
    arena: Arena,
    settings: Settings,
    state: Checkpoint,
    /// Where the agents are now.
    grid: PointGrid,
    watched: Vec<AgentId>,
    checkpoint_due: u32,
    scratch: Scratch,
}

/// Memory that is kept only to save allocating it again.
#[derive(Default)]
struct Scratch {
    /// Everyone as the tick began, since all decide at once.
    before: Vec<(Body, Bearing)>,
    near: Vec<Near>,
    neighbours: Vec<Body>,
    walls: Vec<[Point; 2]>,
    avoider: Avoider,
}

impl Crowd {
    /// A crowd at tick 0. Whoever starts off the floor lands on the nearest.
    pub fn new(arena: Arena, settings: Settings, start: &Start) -> Result<Self, CrowdError> {
        Settings { agents: start.agents.len(), ..settings }.validate()?;
        let player = arena.stand(start.player).ok_or(CrowdError::NoFloor)?;
        let agents = start
            .agents
            .iter()
            .zip(0..)
            .map(|(&place, id)| Some(recruit(AgentId(id), arena.stand(place)?, &settings)));
        let state = Checkpoint {
            tick: 0,
            method: settings.method,
            radius: settings.radius,
            top_speed: settings.top_speed(),
            player,
            steering: Point::ZERO,
            agents: agents.collect::<Option<_>>().ok_or(CrowdError::NoFloor)?,
            next_agent: start.agents.len() as u32,
            slots: Vec::new(),
            formed_around: player.point,
            formed_at: None,
            turned: 0,
            walked: 0.0,
        };
        Self::resume(arena, settings, state)
    }

    /// A crowd that goes on from a checkpoint. It may do so with other settings, or another method.
    pub fn resume(
        arena: Arena,
        settings: Settings,
        mut state: Checkpoint,
    ) -> Result<Self, CrowdError> {
        settings.validate()?;
        if !state.fits(&arena) {
            return Err(CrowdError::Checkpoint);
        }
        (state.radius, state.top_speed) = (settings.radius, settings.top_speed());
        if state.method != settings.method {
            (state.method, state.slots, state.formed_at) = (settings.method, Vec::new(), None);
            for agent in &mut state.agents {
                *agent = recruit(agent.id, agent.at, &settings);
            }
        }
        let (grid, checkpoint_due) = (grid_of(&state, &settings), state.tick);
        let (watched, scratch) = Default::default();
        Ok(Self { arena, settings, state, grid, watched, checkpoint_due, scratch })
    }

    /// Its floor.
    pub fn arena(&self) -> &Arena {
        &self.arena
    }

    /// Its settings.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Its whole state, as the next tick begins.
    pub fn state(&self) -> &Checkpoint {
        &self.state
    }

    /// Every agent, in order of their numbers.
    pub fn agents(&self) -> &[Agent] {
        &self.state.agents
    }

    /// The simulated time.
    pub fn seconds(&self) -> f64 {
        f64::from(self.state.tick) / f64::from(TICKS_PER_SECOND)
    }

    /// How well it is doing now.
    pub fn measures(&self) -> Measures {
        Measures::of(&self.state, &self.grid)
    }

    /// Has the reasoning of these agents traced from now on, and of no others.
    pub fn watch(&mut self, agents: &[AgentId]) {
        self.watched = agents.to_vec();
    }

    /// The event that ends a trace.
    pub fn end(&self) -> CrowdEnd {
        let agents = self.agents().iter().map(|agent| agent.at.point).collect();
        CrowdEnd::End { agents, target: self.state.player.point }
    }

    /// Takes the user's `inputs`, and moves everyone on by one tick.
    pub fn tick(&mut self, inputs: &[Input], tracer: &mut impl Tracer) {
        let tick = self.state.tick;
        tracer.emit(|| self.overview());
        if tick >= self.checkpoint_due {
            tracer.emit(|| CrowdEvent::Checkpoint { state: self.state.clone() });
            self.checkpoint_due = tick.saturating_add(CHECKPOINT_EVERY);
        }

        let mut has_new_roster = false;
        for &input in inputs {
            has_new_roster |= self.take(input, tracer);
        }
        if has_new_roster {
            self.grid = grid_of(&self.state, &self.settings);
        }
        let stride = self.state.steering * (self.settings.player_speed * TICK);
        self.state.player = self.arena.slide(self.state.player, stride);

        let reason = reason_to_reform(&self.state, has_new_roster, &self.settings);
        if let Some(reason) = reason.filter(|_| self.settings.method.has_slots()) {
            reform(&mut self.state, reason, &mut self.arena, &self.settings, tracer);
            // Later ticks find the new slots there, and need never look further back.
            self.checkpoint_due = tick;
        }

        self.scratch.before.clear();
        let bodies = self.state.agents.iter().map(|agent| {
            (agent.body(self.settings.radius), agent.bearing(self.state.player.point))
        });
        self.scratch.before.extend(bodies);
        self.state.turned = 0;
        for index in 0..self.state.agents.len() {
            match self.watched.contains(&self.state.agents[index].id) {
                true => self.advance(index, tracer),
                false => self.advance(index, &mut Silent),
            }
        }
        self.grid = grid_of(&self.state, &self.settings);
        self.state.tick = tick.saturating_add(1);
    }

    fn overview(&self) -> CrowdEvent {
        let Measures { overlaps, jitter, empty_arc, walked } = self.measures();
        let agents = self.agents().iter();
        CrowdEvent::Tick {
            tick: self.state.tick,
            overlaps,
            jitter,
            empty_arc,
            walked,
            player: self.state.player.point,
            agents: agents.clone().map(|agent| agent.id).collect(),
            positions: agents.clone().map(|agent| RoughPoint(agent.at.point)).collect(),
            velocities: agents.clone().map(|agent| RoughPoint(agent.velocity)).collect(),
            gaits: agents.map(|agent| agent.gait).collect(),
        }
    }

    /// Acts on an input, and says whether it added or removed an enemy. One that makes no sense,
    /// such as removing an agent twice, is passed over.
    fn take(&mut self, input: Input, tracer: &mut impl Tracer) -> bool {
        let Self { state, arena, settings, .. } = self;
        let count = state.agents.len();
        match input {
            Input::Drag(to) => {
                if let Some(player) = arena.land(to, Some(state.player)) {
                    state.player = player;
                    tracer.emit(|| CrowdEvent::Drag { to, player: player.point });
                }
            }
            Input::Steer(direction) if direction.is_finite() => {
                state.steering = at_most(direction, 1.0);
                tracer.emit(|| CrowdEvent::Steer { direction });
            }
            Input::Add(at) if count < MAX_AGENTS => {
                if let Some(footing) = arena.land(at, Some(state.player)) {
                    let agent = AgentId(state.next_agent);
                    state.next_agent += 1;
                    state.agents.push(recruit(agent, footing, settings));
                    tracer.emit(|| CrowdEvent::Add { agent, at, position: footing.point });
                }
            }
            Input::Remove(agent) => {
                if let Ok(index) = state.agents.binary_search_by_key(&agent, |other| other.id) {
                    state.agents.remove(index);
                    tracer.emit(|| CrowdEvent::Remove { agent });
                }
            }
            Input::Steer(_) | Input::Add(_) => {}
        }
        state.agents.len() != count
    }

    /// One agent looks around, chooses a velocity, and moves.
    fn advance(&mut self, index: usize, tracer: &mut impl Tracer) {
        self.look(index, tracer);
        let Scratch { before, near, neighbours, .. } = &self.scratch;
        let (player, settings) = (self.state.player.point, &self.settings);
        let flock = Flock { body: &before[index].0, neighbours, player, settings };
        let chosen = match settings.method {
            Method::Steering => flock.steering(tracer),
            Method::Boids => flock.boids(tracer),
            Method::StopWave => {
                let has_stopped = |other: usize| before[near[other].index()].1.gait == Gait::Idle;
                flock.stop_wave(&mut self.state.agents[index], has_stopped, tracer)
            }
            Method::Formation | Method::Matched => self.head_for_slot(index, tracer),
        };

        let count = self.state.agents.len() as f64;
        let agent = &mut self.state.agents[index];
        let (from, to) = (agent.at.point, self.arena.slide(agent.at, chosen * TICK));
        let mut velocity = chosen;
        if to.point != from + chosen * TICK {
            velocity = (to.point - from) / TICK;
            tracer.emit(|| CrowdEvent::Bump { agent: agent.id, position: to.point });
        }
        // A turn too slow to see is no jitter.
        let is_moving = velocity.length().min(agent.velocity.length()) > self.settings.idle_speed;
        self.state.turned += u32::from(is_moving && velocity.dot(agent.velocity) < 0.0);
        self.state.walked += from.distance(to.point) / count;
        (agent.at, agent.velocity) = (to, velocity);
    }

    fn look(&mut self, index: usize, tracer: &mut impl Tracer) {
        let Scratch { before, near, neighbours, .. } = &mut self.scratch;
        let (agent, range) = (&self.state.agents[index], self.settings.sight());
        let entry = (agent.at.point, index as u32);
        if self.settings.method.has_slots() {
            self.grid.around(entry, range, usize::MAX, near);
            near.sort_unstable();
            near.truncate(MOST_AVOIDED);
        } else {
            self.grid.around(entry, range, MOST_SEEN, near);
        }
        neighbours.clear();
        neighbours.extend(near.iter().map(|other| before[other.index()].0));
        tracer.emit(|| {
            let neighbours = neighbours.iter().map(|other| other.id).collect();
            CrowdEvent::Look { agent: agent.id, priority: agent.priority, range, neighbours }
        });
    }

    fn head_for_slot(&mut self, index: usize, tracer: &mut impl Tracer) -> Point {
        let Self { arena, settings, state, .. } = self;
        let Scratch { before, near, neighbours, walls, avoider, .. } = &mut self.scratch;
        let body = &before[index].0;

        // Agents take turns, so that a large crowd's searches are spread over several ticks.
        let period =
            before.len().div_ceil(REVIEWS_PER_TICK).min(TICKS_PER_SECOND as usize / 2) as u32;
        let agent = &mut state.agents[index];
        let goal = agent.slot.and_then(|slot| state.slots[slot.index()].floor);
        let has_turn = (u64::from(state.tick) + index as u64).is_multiple_of(period.into());
        if let Some(goal) = goal.filter(|_| has_turn && !agent.path.is_empty()) {
            match state.formed_at.is_some_and(|formed_at| state.tick - formed_at < period) {
                true => agent.find_path(goal, arena, settings),
                false => agent.review_path(goal, arena, settings),
            }
        }
        let others = near.iter().map(|other| &before[other.index()]);
        let preferred = agent.preferred_velocity(&before[index], others, settings, tracer);

        let player = state.player.point;
        if player.distance(body.position) < settings.sight() {
            let (id, velocity) = (Body::PLAYER, Point::ZERO);
            neighbours.push(Body { id, position: player, velocity, gives_way: 0.0, ..*body });
        }
        // The mesh's walls are grown by the radius already, so a sliver of clearance is enough.
        let clearance = settings.radius / 100.0;
        let options = OrcaOptions {
            max_speed: settings.speed,
            horizon: settings.horizon.max(TICK),
            wall_clearance: Some(clearance),
            ..OrcaOptions::default()
        };
        arena.walls_near(agent.at, settings.speed * options.wall_horizon + clearance, walls);
        avoider.choose(body, preferred, neighbours, walls, &options, tracer)
    }
}

fn grid_of(state: &Checkpoint, settings: &Settings) -> PointGrid {
    PointGrid::new(state.agents.iter().map(|agent| agent.at.point), settings.sight())
}

/// A new agent. Its priority depends on the seed and its number alone.
fn recruit(id: AgentId, at: Footing, settings: &Settings) -> Agent {
    let Settings { priority_min, priority_max, seed, .. } = *settings;
    let choices = priority_min.abs_diff(priority_max) as usize + 1;
    let above_least = Random::new(seed, 2 + u64::from(id.0)).below(choices) as u32;
    let priority = priority_min.min(priority_max) + above_least;
    let (velocity, gait) = (Point::ZERO, Gait::Move);
    Agent { id, at, velocity, priority, gait, slot: None, path: Vec::new(), delay: 0.0 }
}
