//! The server's side of one connection: puts packets in order, and hands them to the validator.

use super::{FRAME_RATE, Ignored, Packet, PacketId, ServerEvent, Validator, Verdict};
use crate::mesh::NavMesh;
use crate::trace::{Tracer, fields, words};

words! {
    /// How often locations are checked.
    pub enum Cadence {
        /// As each arrives.
        EveryPacket = "packet",
        /// The latest one, every tenth frame.
        TenthFrame = "tenth-frame",
    }
}

fields! {
    /// A location that waits for its frame.
    #[derive(Copy)]
    struct Held {
        /// The packet.
        packet: Packet,
        /// When it arrived.
        time: f64,
    }
}

fields! {
    /// What the server knows of one player.
    pub(super) struct Host {
        /// The judge of their movement.
        pub(super) validator: Validator,
        /// How often it is asked.
        cadence: Cadence,
        /// The latest packet that was not passed over.
        latest: Option<PacketId>,
        /// How many moves that packet knew of.
        moves: u32,
        /// How many corrections have been sent.
        pub(super) corrections: u32,
        /// The location to check on the next tenth frame.
        held: Option<Held>,
    }
}

impl Host {
    pub(super) fn new(validator: Validator, cadence: Cadence) -> Self {
        Self { validator, cadence, latest: None, moves: 0, corrections: 0, held: None }
    }

    /// Takes a move or a location, and returns the verdict if it was checked.
    pub(super) fn receive(
        &mut self,
        mesh: &NavMesh,
        time: f64,
        packet: Packet,
        tracer: &mut impl Tracer,
    ) -> Option<Verdict> {
        let is_overtaken = self.latest.is_some_and(|latest| packet.sequence <= latest);
        let is_awaited = packet.target.is_some()
            && packet.moves == self.moves
            && self.validator.track().is_none();
        let reason = match () {
            () if packet.corrections < self.corrections => Some(Ignored::BeforeCorrection),
            () if is_overtaken && !is_awaited => Some(Ignored::Overtaken),
            () => None,
        };
        if let Some(reason) = reason {
            tracer.emit(|| ServerEvent::Ignore { packet: packet.sequence, reason });
            return None;
        }
        self.latest = self.latest.max(Some(packet.sequence));
        let follows_new_move = std::mem::replace(&mut self.moves, packet.moves) < packet.moves;

        let Some(target) = packet.target else {
            if follows_new_move {
                self.validator.forget_path();
                tracer.emit(|| ServerEvent::Unplanned { packet: packet.sequence });
            }
            self.held = Some(Held { packet, time });
            return self.check_held(mesh, time, tracer).map(|(_, verdict)| verdict);
        };
        let verdict = if is_overtaken {
            self.validator.plan(mesh, packet.position, target);
            None
        } else {
            self.held = None;
            let verdict = self.validator.on_move(mesh, time, packet.position, target);
            tracer.emit(|| ServerEvent::judged(&packet, verdict));
            Some(verdict)
        };
        if let Some(track) = self.validator.track() {
            tracer.emit(|| ServerEvent::Plan { packet: packet.sequence, track: track.clone() });
        }
        verdict
    }

    /// Whether a location is waiting whose turn has come by `now`.
    pub(super) fn is_due(&self, now: f64) -> bool {
        let tenth = |time: f64| ((time * FRAME_RATE).round() / 10.0).floor();
        self.held.is_some_and(|held| {
            self.cadence == Cadence::EveryPacket || tenth(now) > tenth(held.time)
        })
    }

    /// Checks the waiting location, if its turn has come.
    pub(super) fn check_held(
        &mut self,
        mesh: &NavMesh,
        now: f64,
        tracer: &mut impl Tracer,
    ) -> Option<(Packet, Verdict)> {
        let is_due = self.is_due(now);
        let Held { packet, time } = self.held.take_if(|_| is_due)?;
        let had_path = self.validator.track().is_some();
        let verdict = self.validator.on_location(mesh, time, packet.position);
        tracer.emit(|| ServerEvent::judged(&packet, verdict));
        if had_path && self.validator.track().is_none() {
            tracer.emit(|| ServerEvent::Unplanned { packet: packet.sequence });
        }
        Some((packet, verdict))
    }
}
