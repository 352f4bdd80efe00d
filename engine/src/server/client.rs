//! The client: moves its player at once, and tells the server afterwards.

use super::validator::floor_near;
use super::{Packet, PacketKind, SimulationEvent, Track};
use crate::geometry::Place;
use crate::mesh::NavMesh;
use crate::trace::{Tracer, fields, words};

/// The fewest frames from one move packet to the next.
const MOVE_INTERVAL: u32 = 10;
/// A location is sent once the player is further than this from the last one.
const LEAST_MOVEMENT: f64 = 0.01;
/// How much faster [`Player::Speed`] is.
const SPEED_HACK: f64 = 1.6;
/// [`Player::Teleport`] jumps from the first to the second share of the path.
const TELEPORT: [f64; 2] = [0.3, 0.8];

words! {
    /// How the player behaves. A cheat who is corrected finishes that walk honestly.
    pub enum Player {
        /// Walks the path at the proper speed.
        Honest = "honest",
        /// Walks straight at the destination.
        WallWalk = "wall-walk",
        /// Walks the path too fast.
        Speed = "speed",
        /// Skips the middle of the path.
        Teleport = "teleport",
    }
}

fields! {
    /// What the client knows.
    pub(super) struct Client {
        /// Where the player is.
        pub(super) position: Place,
        /// Which way they face.
        pub(super) facing: f64,
        /// Where they want to be.
        pub(super) destination: Option<Place>,
        /// Whether the server has yet to be told of that.
        is_changed: bool,
        /// How they behave on this walk.
        player: Player,
        /// What they are walking.
        track: Track,
        /// How far along it they are.
        along: f64,
        /// The first frame in which a move packet may be sent.
        next_move: u32,
        /// The position that the server was last told.
        reported: Place,
        /// How many move packets have been sent.
        moves: u32,
        /// How many corrections have been obeyed.
        corrections: u32,
    }
}

impl Client {
    pub(super) fn new(position: Place) -> Self {
        Self {
            position,
            facing: 0.0,
            destination: None,
            is_changed: false,
            player: Player::Honest,
            track: Track::through([position]),
            along: 0.0,
            next_move: 0,
            reported: position,
            moves: 0,
            corrections: 0,
        }
    }

    pub(super) fn is_idle(&self) -> bool {
        !self.is_changed && self.along >= self.track.length()
    }

    pub(super) fn tap(&mut self, target: Place, player: Player) {
        self.is_changed |= self.destination != Some(target);
        (self.destination, self.player) = (Some(target), player);
    }

    pub(super) fn drag(&mut self, position: Place) {
        (self.position, self.destination, self.is_changed) = (position, None, false);
        (self.track, self.along) = (Track::through([position]), 0.0);
    }

    pub(super) fn obey(&mut self, correction: Packet, tracer: &mut impl Tracer) {
        if correction.corrections > self.corrections {
            let Packet { position, corrections, .. } = correction;
            let destination = self.destination.unwrap_or(position);
            self.drag(position);
            self.tap(destination, Player::Honest);
            (self.reported, self.corrections) = (position, corrections);
            tracer.emit(|| SimulationEvent::Snap { position });
        }
    }

    /// Sets off for a new destination, if there is one and a move packet may be sent.
    pub(super) fn set_off(&mut self, mesh: &NavMesh, now: u32, reach: f64) -> Option<Packet> {
        let target = self.destination.filter(|_| self.is_changed && now >= self.next_move)?;
        let start = self.position;
        let on_floor = |place| {
            floor_near(mesh, place, reach, None).map(|at| mesh.place(at.triangle, at.point))
        };
        let track = match self.player {
            Player::WallWalk => Some(Track::through([start, on_floor(target).unwrap_or(target)])),
            _ => on_floor(start)
                .zip(on_floor(target))
                .and_then(|(from, to)| Track::find(mesh, from, to)),
        };
        (self.track, self.along) = (track.unwrap_or_else(|| Track::through([start])), 0.0);
        (self.is_changed, self.next_move) = (false, now.saturating_add(MOVE_INTERVAL));
        self.moves = self.moves.wrapping_add(1);
        Some(Packet { target: Some(target), ..self.packet(PacketKind::Move) })
    }

    pub(super) fn walk(&mut self, stride: f64, tracer: &mut impl Tracer) {
        let length = self.track.length();
        if self.along >= length {
            return;
        }
        let [jump_from, jump_to] = TELEPORT.map(|share| share * length);
        self.along = match self.player {
            Player::Speed => self.along + stride * SPEED_HACK,
            Player::Teleport if (jump_from..jump_to).contains(&self.along) => jump_to,
            _ => self.along + stride,
        };
        let (before, position) = (self.position, self.track.at(self.along));
        (self.position, self.facing) = (position, (position.point - before.point).angle());
        let distance = before.point.distance(position.point);
        tracer.emit(|| SimulationEvent::Walk { position, facing: self.facing, distance });
        self.is_changed |= self.track.is_partial && self.along >= length;
    }

    /// A location packet, if the player has moved.
    pub(super) fn report(&mut self) -> Option<Packet> {
        let moved = self.reported.point.distance(self.position.point);
        (moved.max(self.reported.height_gap(self.position)) > LEAST_MOVEMENT).then(|| {
            self.reported = self.position;
            self.packet(PacketKind::Location)
        })
    }

    fn packet(&self, kind: PacketKind) -> Packet {
        let Self { facing, moves, corrections, .. } = *self;
        Packet { facing, moves, corrections, ..Packet::new(kind, self.position) }
    }
}
