//! Every number that a crowd goes by.

use super::TICK;
use crate::trace::words;

/// The most agents that a crowd holds.
pub const MAX_AGENTS: usize = 50_000;

words! {
    /// A way to chase the player. Each mends a failure of the one before.
    pub enum Method {
        /// Five weighted forces.
        Steering = "steering",
        /// Full speed towards the player, and away from whoever is too near.
        Boids = "boids",
        /// Boids that stop when the one ahead has stopped.
        StopWave = "stop-wave",
        /// A path to a slot on a ring, given out in list order, with ORCA on the way.
        Formation = "formation",
        /// A formation whose slots are all usable, and given out by least total travel.
        Matched = "matched",
    }
}

impl Method {
    /// Whether agents walk to slots, and not straight at the player.
    pub fn has_slots(self) -> bool {
        matches!(self, Self::Formation | Self::Matched)
    }
}

/// Why a crowd cannot start.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum CrowdError {
    /// A setting is out of its range.
    #[error("the setting `{0}` is out of its range")]
    Setting(&'static str),
    /// The map has no floor, or none at a place where something is to start.
    #[error("there is no floor to start on")]
    NoFloor,
    /// The floor that can be reached holds only this many agents.
    #[error("the floor has room for only {0} agents of this radius")]
    NoRoom(usize),
    /// The checkpoint is missing, damaged, or from another map.
    #[error("the trace has no checkpoint that fits this map")]
    Checkpoint,
}

/// How a crowd behaves. Lengths are in the map's units, and times in seconds.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Settings {
    /// How agents chase.
    pub method: Method,
    /// Decides where agents start, and their priorities.
    pub seed: u64,
    /// How many agents start.
    pub agents: usize,
    /// The radius of an agent, and of the player.
    pub radius: f64,
    /// How far an agent looks for neighbours.
    pub neighbour_range: f64,
    /// How quickly velocity may change. Boids ignore it.
    pub acceleration: f64,
    /// The speed of a player who is steered.
    pub player_speed: f64,

    /// The speed of the methods without slots.
    pub chase_speed: f64,
    /// Neighbours nearer than this push away.
    pub separation_range: f64,
    /// The weight of that push.
    pub separation: f64,
    /// Steering's weight for heading at the player at full speed.
    pub seek: f64,
    /// Steering's weight for slowing to a halt near the player.
    pub arrive: f64,
    /// Steering's weight for matching the neighbours' velocity.
    pub alignment: f64,
    /// Steering's weight for heading to the neighbours' middle.
    pub cohesion: f64,
    /// How far from the player arriving ends, and a stop wave begins.
    pub stop_distance: f64,

    /// The speed of the methods with slots.
    pub speed: f64,
    /// The slots on the first ring, and how many more each further ring has.
    pub ring_slots: usize,
    /// The radius of the first ring.
    pub ring_radius: f64,
    /// The distance from one ring to the next.
    pub ring_gap: f64,
    /// How far a slot may move to reach the floor.
    pub snap: f64,
    /// The least priority. The lower number gives way less.
    pub priority_min: u32,
    /// The greatest priority.
    pub priority_max: u32,
    /// An agent may rest this near its slot.
    pub idle_distance: f64,
    /// It does so when it is slower than this.
    pub idle_speed: f64,
    /// The time between checks of how far the player has moved.
    pub check_every: f64,
    /// All re-form if a check finds that the player has moved this far.
    pub reform_distance: f64,
    /// All re-form this often in any case.
    pub reform_every: f64,
    /// How far ahead in time ORCA avoids other agents.
    pub horizon: f64,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            method: Method::Matched,
            seed: 1,
            agents: 36,
            radius: 0.3,
            neighbour_range: 2.0,
            acceleration: 15.0,
            player_speed: 3.0,
            chase_speed: 3.0,
            separation_range: 1.0,
            separation: 2.0,
            seek: 0.3,
            arrive: 1.0,
            alignment: 0.3,
            cohesion: 0.2,
            stop_distance: 2.0,
            speed: 0.5,
            ring_slots: 6,
            ring_radius: 2.0,
            ring_gap: 1.5,
            snap: 1.0,
            priority_min: 30,
            priority_max: 60,
            idle_distance: 0.5,
            idle_speed: 0.1,
            check_every: 0.5,
            reform_distance: 1.5,
            reform_every: 2.0,
            horizon: 1.5,
        }
    }
}

impl Settings {
    /// The speed that no agent exceeds.
    pub fn top_speed(&self) -> f64 {
        if self.method.has_slots() { self.speed } else { self.chase_speed }
    }

    /// The radius of the last ring that the agents need, on an open floor.
    pub(super) fn outer_radius(&self) -> f64 {
        let holds_all = |rings: &usize| self.ring_slots * rings * (rings + 1) / 2 >= self.agents;
        self.ring_radius + self.ring_gap * ((1..).find(holds_all).unwrap_or(1) - 1) as f64
    }

    /// How far to look for neighbours: never so short that two could collide unseen.
    pub(super) fn sight(&self) -> f64 {
        self.neighbour_range.max(2.0 * (self.radius + self.top_speed() * TICK))
    }

    pub(super) fn validate(&self) -> Result<(), CrowdError> {
        macro_rules! within {
            ($range:expr => $($name:ident),+) => {$(
                if !$range.contains(&self.$name) {
                    return Err(CrowdError::Setting(stringify!($name)));
                }
            )+};
        }
        within!(0..=MAX_AGENTS => agents);
        within!(1..=1000 => ring_slots);
        within!(0..=1000 => priority_min, priority_max);
        within!(1e-3..=1e6 => radius, acceleration, ring_radius, ring_gap, horizon);
        within!(0.0..=1e6 => neighbour_range, player_speed, chase_speed, separation_range);
        within!(0.0..=1e6 => separation, seek, arrive, alignment, cohesion, stop_distance);
        within!(0.0..=1e6 => speed, snap, idle_distance, idle_speed);
        within!(0.0..=1e6 => check_every, reform_distance, reform_every);
        Ok(())
    }
}
