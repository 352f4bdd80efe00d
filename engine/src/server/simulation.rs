//! A client and an authoritative server on one navmesh, a frame at a time.

use super::client::Client;
use super::follower::{Steering, follow};
use super::host::Host;
use super::network::Network;
use super::{
    Cadence, Checkpoint, FRAME_RATE, Link, Packet, PacketKind, Player, PlayerId, SimulationEvent,
    Validator, ValidatorOptions, Verdict, Zone, seeded_walk,
};
use crate::geometry::Place;
use crate::mesh::NavMesh;
use crate::trace::{Record, Tracer, fields};

/// Frames from one checkpoint to the next.
const CHECKPOINT_INTERVAL: u32 = 60;
/// Frames that the player stands before the seed picks another walk, and after the user has acted.
const REST: u32 = 60;
const REST_AFTER_USER: u32 = 300;
/// Where the players are who stand by.
const OTHERS: [Zone; 3] = [Zone::Town, Zone::Town, Zone::Dungeon];

fields! {
    /// What is simulated.
    #[derive(Copy)]
    #[non_exhaustive]
    pub struct SimulationOptions {
        /// What the server allows. The player walks at its speed.
        pub validator: ValidatorOptions,
        /// How often the server checks.
        pub cadence: Cadence,
        /// How bad the network is.
        pub link: Link,
        /// How the player behaves.
        pub player: Player,
        /// Where the player is.
        pub zone: Zone,
        /// A fault: the follower looks for its target from the path's start.
        pub scan_from_start: bool,
    }
}

impl Default for SimulationOptions {
    fn default() -> Self {
        Self {
            validator: ValidatorOptions::default(),
            cadence: Cadence::EveryPacket,
            link: Link { latency: 0.1, jitter: 0.03, loss: 0.02 },
            player: Player::Honest,
            zone: Zone::Town,
            scan_from_start: false,
        }
    }
}

impl SimulationOptions {
    /// The zone of every player. Player 0 is the one who walks.
    pub fn zones(self) -> impl Iterator<Item = (PlayerId, Zone)> {
        (0..).map(PlayerId).zip([self.zone].into_iter().chain(OTHERS))
    }
}

/// What the user does to the player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    /// Sets the destination.
    Tap(Place),
    /// Puts the player there, as a cheat would.
    Drag(Place),
}

impl Input {
    /// The input that an event records, if it records one.
    pub fn of(record: Record) -> Option<Self> {
        match record.event()? {
            SimulationEvent::Tap { target, by_user: true } => Some(Self::Tap(target)),
            SimulationEvent::Drag { position } => Some(Self::Drag(position)),
            _ => None,
        }
    }
}

fields! {
    /// The whole state of a simulation. A [`Checkpoint`] holds one.
    pub struct Simulation {
        /// What is simulated.
        pub options: SimulationOptions,
        /// The next frame.
        pub(super) tick: u32,
        /// Decides the walks.
        seed: u32,
        /// The first frame in which the seed may pick a walk.
        rest_until: u32,
        /// The destination of the first walk, until it has begun.
        first_target: Option<Place>,
        /// The client.
        pub(super) client: Client,
        /// What is between it and the server.
        pub(super) network: Network,
        /// The server.
        pub(super) host: Host,
        /// How far along the server's path its own copy of the player is.
        pub(super) followed: f64,
        /// How many claims the server has believed.
        pub accepted: u32,
        /// How many it has refused.
        pub corrected: u32,
    }
}

impl Simulation {
    /// A player about to walk between two `ends`, unless there is no floor at the first.
    pub fn new(
        mesh: &NavMesh,
        [start, target]: [Place; 2],
        seed: u64,
        options: SimulationOptions,
    ) -> Option<Self> {
        // The server knows its network. Whole frames add up to one more.
        let jitter = options.link.jitter + 1.0 / FRAME_RATE;
        let validator =
            Validator::new(mesh, 0.0, start, ValidatorOptions { jitter, ..options.validator })?;
        // JSON keeps no more than 53 bits of a number.
        let seed = (seed ^ seed >> 32) as u32;
        Some(Self {
            options,
            tick: 0,
            seed,
            rest_until: 0,
            first_target: Some(target),
            client: Client::new(validator.position()),
            network: Network::new(seed),
            host: Host::new(validator, options.cadence),
            followed: 0.0,
            accepted: 0,
            corrected: 0,
        })
    }

    /// The simulation that saved `checkpoint`, about to run that frame again, if it ran on `mesh`.
    pub fn resume(mesh: &NavMesh, Checkpoint::Saved { state }: Checkpoint) -> Option<Self> {
        state.host.validator.fits(mesh).then_some(state)
    }

    /// The next frame.
    pub fn frame(&self) -> u32 {
        self.tick
    }

    /// Whether the player has stopped, and the server has heard the last of it.
    pub fn is_at_rest(&self) -> bool {
        self.first_target.is_none()
            && self.client.is_idle()
            && self.network.flights.is_empty()
            && !self.host.is_due(f64::INFINITY)
    }

    /// Runs one frame, in which the user gives these `inputs`.
    pub fn tick(&mut self, mesh: &NavMesh, inputs: &[Input], tracer: &mut impl Tracer) {
        tracer.emit(|| SimulationEvent::Tick { tick: self.tick });
        if self.tick.is_multiple_of(CHECKPOINT_INTERVAL) {
            tracer.emit(|| Checkpoint::Saved { state: self.clone() });
        }
        self.take_inputs(mesh, inputs, tracer);
        self.run_client(mesh, tracer);
        self.run_server(mesh, tracer);
        self.tick = self.tick.saturating_add(1);
    }

    fn take_inputs(&mut self, mesh: &NavMesh, inputs: &[Input], tracer: &mut impl Tracer) {
        for &input in inputs {
            (self.first_target, self.rest_until) =
                (None, self.tick.saturating_add(REST_AFTER_USER));
            match input {
                Input::Tap(target) => self.tap(target, true, tracer),
                Input::Drag(position) => {
                    self.client.drag(position);
                    tracer.emit(|| SimulationEvent::Drag { position });
                }
            }
        }
        if self.client.is_idle() && self.tick >= self.rest_until {
            let seeded = || {
                Some(seeded_walk(mesh, Some(self.client.position), self.seed.into(), self.tick)?[1])
            };
            if let Some(target) = self.first_target.or_else(seeded) {
                self.tap(target, false, tracer);
            }
            (self.first_target, self.rest_until) = (None, self.tick.saturating_add(REST));
        }
        if !self.is_at_rest() {
            self.rest_until = self.rest_until.max(self.tick.saturating_add(REST));
        }
    }

    fn tap(&mut self, target: Place, by_user: bool, tracer: &mut impl Tracer) {
        self.client.tap(target, self.options.player);
        tracer.emit(|| SimulationEvent::Tap { target, by_user });
    }

    fn run_client(&mut self, mesh: &NavMesh, tracer: &mut impl Tracer) {
        let SimulationOptions { validator, link, .. } = self.options;
        if let Some(packet) = self.client.set_off(mesh, self.tick, validator.tolerance) {
            self.network.send(packet, self.tick, link, tracer);
        }
        self.client.walk(validator.speed / FRAME_RATE, tracer);
        if let Some(packet) = self.client.report() {
            self.network.send(packet, self.tick, link, tracer);
        }
    }

    fn run_server(&mut self, mesh: &NavMesh, tracer: &mut impl Tracer) {
        let SimulationOptions { validator, link, scan_from_start, .. } = self.options;
        let now = f64::from(self.tick) / FRAME_RATE;
        if let Some((packet, verdict)) = self.host.check_held(mesh, now, tracer) {
            self.enforce(packet, verdict, tracer);
        }
        while let Some(packet) = self.network.deliver(self.tick, link, tracer) {
            if packet.kind == PacketKind::Correction {
                self.client.obey(packet, tracer);
                continue;
            }
            let before = packet.target.map(|_| self.host.validator.track().cloned());
            if let Some(verdict) = self.host.receive(mesh, now, packet, tracer) {
                self.enforce(packet, verdict, tracer);
            }
            if before.is_some_and(|before| before.as_ref() != self.host.validator.track()) {
                self.followed = 0.0;
            }
        }
        if let Some(track) = self.host.validator.track() {
            let (stride, spacing) = (validator.speed / FRAME_RATE, validator.spacing);
            self.followed =
                follow(track, self.followed, Steering { stride, spacing, scan_from_start }, tracer);
        }
    }

    /// After an offence, tells everyone in the player's zone, and nobody else.
    fn enforce(&mut self, claim: Packet, verdict: Verdict, tracer: &mut impl Tracer) {
        let Some(offence) = verdict.offence else {
            self.accepted = self.accepted.saturating_add(1);
            return;
        };
        self.corrected = self.corrected.saturating_add(1);
        self.host.corrections = self.corrected;
        let (position, facing) = (verdict.position, claim.facing);
        for (player, _) in self.options.zones().filter(|&(_, zone)| zone == self.options.zone) {
            tracer.emit(|| SimulationEvent::Broadcast { player, position, facing });
            tracer.emit(|| SimulationEvent::Notice { player, offence });
        }
        let correction = Packet::new(PacketKind::Correction, position);
        let correction = Packet { facing, corrections: self.corrected, ..correction };
        self.network.send(correction, self.tick, self.options.link, tracer);
    }
}
