//! What a crowd records.
//!
//! ```text
//! tick            where everyone is, roughly
//!   checkpoint    now and then: the whole state, exactly
//!   drag, steer, add, remove
//!   reform, assign
//!   look          for each watched agent
//!     force, switch, path, prefer, half_plane, choose, bump
//! ```

use super::{AgentId, Checkpoint, Gait, Slot, SlotId};
use crate::geometry::Point;
use crate::trace::{RoughPoint, events, words};

words! {
    /// Why all re-form.
    pub enum Reason {
        /// There is no formation yet.
        Start = "start",
        /// A check found that the player has moved far enough.
        PlayerMoved = "player_moved",
        /// It is time to in any case.
        Timer = "timer",
        /// An enemy was added or removed.
        Roster = "roster",
    }
}

words! {
    /// One of the urges of an agent without a slot.
    pub enum Force {
        /// Towards the player.
        Seek = "seek",
        /// To a halt near the player.
        Arrive = "arrive",
        /// Away from those who are too near.
        Separation = "separation",
        /// With the neighbours.
        Alignment = "alignment",
        /// To the neighbours' middle.
        Cohesion = "cohesion",
    }
}

words! {
    /// What a half-plane keeps an agent from.
    pub enum Obstacle {
        /// A wall. This is never broken.
        Wall = "wall",
        /// Entering a neighbour within this very tick. This is never broken either.
        Contact = "contact",
        /// Meeting a neighbour within the horizon.
        Neighbour = "neighbour",
    }
}

events! {
    /// What happens in a tick.
    pub enum CrowdEvent {
        /// A tick begins.
        Tick("crowd.tick", Stage, answers = &["positions"]) {
            /// Its number, from 0.
            tick: u32,
            /// How many pairs are more than 5% of a diameter into each other.
            overlaps: u32,
            /// The share of agents that have just turned by more than a right angle.
            jitter: f64,
            /// The widest arc around the player with no agent in it, in degrees.
            empty_arc: f64,
            /// The distance that the average agent has walked.
            walked: f64,
            /// Where the player is.
            player: Point,
            /// Every agent.
            agents: Vec<AgentId>,
            /// Where each is.
            positions: Vec<RoughPoint>,
            /// The velocity of each.
            velocities: Vec<RoughPoint>,
            /// What each is doing.
            gaits: Vec<Gait>,
        },
        /// The whole state is saved, so that the run can go on from here.
        Checkpoint("crowd.checkpoint", Iteration) {
            /// The state.
            state: Checkpoint,
        },
        /// The user drags the player.
        Drag("crowd.drag", Iteration) {
            /// To where.
            to: Point,
            /// The nearest floor, where the player lands.
            player: Point,
        },
        /// The user steers the player, until further notice.
        Steer("crowd.steer", Iteration) {
            /// Which way. Zero stops.
            direction: Point,
        },
        /// The user adds an enemy.
        Add("crowd.add", Iteration) {
            /// The new agent.
            agent: AgentId,
            /// Where it was asked for.
            at: Point,
            /// The nearest floor, where it lands.
            position: Point,
        },
        /// The user removes an enemy.
        Remove("crowd.remove", Iteration) {
            /// The agent.
            agent: AgentId,
        },
        /// Slots are laid on rings around the player.
        Reform("crowd.reform", Iteration) {
            /// Why.
            reason: Reason,
            /// How far the player is from the middle of the last formation.
            moved: f64,
            /// The slots.
            slots: Vec<Slot>,
            /// Places on the rings that were passed over: blocked, or cut off.
            refused: Vec<RoughPoint>,
        },
        /// Each agent is given a slot.
        Assign("crowd.assign", Iteration, because = CrowdEvent::KIND.Reform) {
            /// The sum of the straight distances to the slots.
            travel: f64,
            /// What that sum is in list order.
            travel_in_order: f64,
            /// The slot of each agent.
            slots: Vec<Option<SlotId>>,
        },
        /// A watched agent looks around.
        Look("crowd.look", Iteration) {
            /// The agent.
            agent: AgentId,
            /// The lower number gives way less.
            priority: u32,
            /// How far it looks.
            range: f64,
            /// Those that it takes into account.
            neighbours: Vec<AgentId>,
        },
        /// It feels a force.
        Force("crowd.force", Step, unordered) {
            /// The agent.
            agent: AgentId,
            /// Which.
            kind: Force,
            /// The force, with its weight.
            force: Point,
        },
        /// It adds up the forces.
        Sum("crowd.sum", Step) {
            /// The agent.
            agent: AgentId,
            /// Their sum.
            force: Point,
        },
        /// It stops, or sets off.
        Switch("crowd.switch", Step) {
            /// The agent.
            agent: AgentId,
            /// What it does now.
            gait: Gait,
            /// How far it is from its slot, or from the player if it has none.
            distance: f64,
            /// How fast it was going.
            speed: f64,
        },
        /// It waits, because the one ahead has stopped or the player is near.
        Wait("crowd.wait", Step) {
            /// The agent.
            agent: AgentId,
            /// The one ahead, if that is why.
            behind: Option<AgentId>,
        },
        /// It follows its path.
        Path("crowd.path", Step) {
            /// The agent.
            agent: AgentId,
            /// Its slot.
            slot: Option<SlotId>,
            /// The bends ahead, and then the slot.
            path: Vec<Point>,
        },
        /// It picks the velocity that it would like.
        Prefer("crowd.prefer", Step) {
            /// The agent.
            agent: AgentId,
            /// That velocity.
            velocity: Point,
            /// How far it bears right because it is held up, in degrees.
            sidestep: f64,
            /// One that is held up and goes first, from whom it backs away.
            makes_way_for: Option<AgentId>,
        },
        /// It rules out the velocities on one side of a line.
        HalfPlane("crowd.half_plane", Step, unordered) {
            /// The agent.
            agent: AgentId,
            /// What they would lead to.
            obstacle: Obstacle,
            /// The neighbour, unless that is a wall or the player.
            neighbour: Option<AgentId>,
            /// A velocity on the line.
            point: Point,
            /// Points to the side that is allowed.
            normal: Point,
        },
        /// It chooses its velocity.
        Choose("crowd.choose", Step) {
            /// The agent.
            agent: AgentId,
            /// The velocity.
            velocity: Point,
            /// Its length.
            speed: f64,
            /// Whether no velocity was allowed by all, so that it took the least bad.
            squeezed: bool,
        },
        /// It runs into a wall, and slides along it.
        Bump("crowd.bump", Step) {
            /// The agent.
            agent: AgentId,
            /// Where it ends up.
            position: Point,
        },
    }
}

events! {
    /// The last event of the lesson `crowd`.
    pub enum CrowdEnd {
        /// The run is over.
        End("end", Stage, answers = &["agents"]) {
            /// Where each agent is.
            agents: Vec<Point>,
            /// Where the player is.
            target: Point,
        },
    }
}
