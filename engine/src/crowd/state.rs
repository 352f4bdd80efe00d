//! All that a crowd carries from one tick to the next.

use super::{Arena, Body, CrowdEvent, MAX_AGENTS, Method};
use crate::geometry::Point;
use crate::mesh::{Location, TriangleId};
use crate::trace::{Tracer, fields, ids, words};

ids! {
    /// An agent. It keeps its number when others are removed.
    pub struct AgentId("agent");
    /// A slot, by its position in the latest formation.
    pub struct SlotId("slot");
}

words! {
    /// What an agent is doing.
    pub enum Gait {
        /// It is on its way.
        Move = "move",
        /// It has arrived, and moves only to give way.
        Idle = "idle",
        /// It has no slot that it can reach, and stays where it is.
        Stranded = "stranded",
    }
}

fields! {
    /// A point of the floor, and the triangle that says which floor.
    #[derive(Copy)]
    pub struct Footing {
        /// Where it is.
        pub point: Point,
        /// The position of its triangle in the arena's mesh.
        pub triangle: u32,
    }
}

impl From<Location> for Footing {
    fn from(Location { triangle, point }: Location) -> Self {
        Self { point, triangle: triangle.0 }
    }
}

impl Footing {
    pub(super) fn id(self) -> TriangleId {
        TriangleId(self.triangle)
    }
}

fields! {
    /// One enemy.
    pub struct Agent {
        /// Its number.
        pub id: AgentId,
        /// Where it stands.
        pub at: Footing,
        /// Its velocity over the last tick.
        pub velocity: Point,
        /// The lower number gives way less.
        pub priority: u32,
        /// What it is doing.
        pub gait: Gait,
        /// Where it has been sent.
        pub slot: Option<SlotId>,
        /// The bends still ahead of it, and then its slot.
        pub path: Vec<Point>,
        /// How much of its wanted progress it has lately been denied, from 0 to 1.
        pub delay: f64,
    }
}

fields! {
    /// A place in the formation.
    #[derive(Copy)]
    pub struct Slot {
        /// Its place on its ring.
        pub ideal: Point,
        /// The floor that it snapped to, if any was near enough.
        pub floor: Option<Footing>,
    }
}

impl Slot {
    /// Where it is. A slot that cannot snap stays on its ring.
    pub fn point(&self) -> Point {
        self.floor.map_or(self.ideal, |floor| floor.point)
    }
}

fields! {
    /// The whole state of a crowd as a tick begins.
    pub struct Checkpoint {
        /// The tick, counted from 0.
        pub tick: u32,
        /// How the agents chase.
        pub method: Method,
        /// Their radius.
        pub radius: f64,
        /// The speed that none exceeds.
        pub top_speed: f64,
        /// Where the player stands.
        pub player: Footing,
        /// The way that the player is being steered, at most 1 long.
        pub steering: Point,
        /// Every agent, in order of their numbers.
        pub agents: Vec<Agent>,
        /// The number of the next agent to be added.
        pub next_agent: u32,
        /// The formation.
        pub slots: Vec<Slot>,
        /// Where the player stood when it was made.
        pub formed_around: Point,
        /// The tick at which it was made, if it has been.
        pub formed_at: Option<u32>,
        /// How many agents turned by more than a right angle in the last tick.
        pub turned: u32,
        /// The distance that the average agent has walked.
        pub walked: f64,
    }
}

impl Checkpoint {
    /// Whether a crowd can go on from here. A checkpoint from a file may hold anything.
    pub(super) fn fits(&self, arena: &Arena) -> bool {
        let mesh = arena.mesh();
        let is_sane = |point: Point| point.length() < 1e15;
        let stands = |at: Footing| at.id().index() < mesh.triangles().len() && is_sane(at.point);
        let is_sound = |agent: &Agent| {
            stands(agent.at)
                && is_sane(agent.velocity)
                && agent.path.iter().copied().all(is_sane)
                && (0.0..=1.0).contains(&agent.delay)
                && agent.slot.is_none_or(|slot| slot.index() < self.slots.len())
                && agent.id.0 < self.next_agent
        };
        stands(self.player)
            && self.steering.length() < 2.0
            && self.agents.len() <= MAX_AGENTS
            && self.next_agent <= i32::MAX.cast_unsigned()
            && self.agents.iter().all(is_sound)
            && self.agents.is_sorted_by(|a, b| a.id < b.id)
            && self.slots.iter().filter_map(|slot| slot.floor).all(stands)
            && self.formed_at.is_none_or(|formed_at| formed_at <= self.tick)
    }
}

impl Agent {
    pub(super) fn body(&self, radius: f64) -> Body {
        let Self { id, at, velocity, priority, .. } = *self;
        Body { id, position: at.point, velocity, radius, gives_way: priority.into() }
    }

    /// Takes up `gait`, at this `distance` from where it is going.
    pub(super) fn switch(&mut self, gait: Gait, distance: f64, tracer: &mut impl Tracer) {
        if std::mem::replace(&mut self.gait, gait) != gait {
            let speed = self.velocity.length();
            tracer.emit(|| CrowdEvent::Switch { agent: self.id, gait, distance, speed });
        }
    }
}
