//! A network that delays, reorders and loses packets.

use super::{FRAME_RATE, Packet, PacketId, PacketKind, SimulationEvent};
use crate::random::Random;
use crate::trace::{Tracer, fields};

fields! {
    /// How bad the network is.
    #[derive(Copy)]
    pub struct Link {
        /// The least time that a packet takes one way, in seconds.
        pub latency: f64,
        /// The most that it takes on top of that.
        pub jitter: f64,
        /// The share of packets that never arrive, from 0 to 1.
        pub loss: f64,
    }
}

fields! {
    /// A packet on its way.
    #[derive(Copy)]
    #[non_exhaustive]
    pub struct Flight {
        /// The packet.
        pub packet: Packet,
        /// The frame in which it set off.
        pub sent: u32,
        /// The frame in which it arrives, or is given up.
        pub due: u32,
        /// Whether it will fail to arrive.
        pub is_lost: bool,
    }
}

fields! {
    /// The packets between a client and a server.
    pub(super) struct Network {
        /// Those on their way, in the order of sending.
        pub(super) flights: Vec<Flight>,
        /// How many have set off, counting each that was sent again.
        sent: u32,
        /// Decides their fates.
        seed: u32,
    }
}

impl Network {
    pub(super) fn new(seed: u32) -> Self {
        Self { flights: Vec::new(), sent: 0, seed }
    }

    pub(super) fn send(&mut self, packet: Packet, now: u32, link: Link, tracer: &mut impl Tracer) {
        self.launch(Packet { sequence: PacketId(self.sent), ..packet }, now, link, tracer);
    }

    fn launch(&mut self, packet: Packet, now: u32, link: Link, tracer: &mut impl Tracer) {
        // A generator of its own for each packet leaves none for a checkpoint to hold.
        let mut random =
            Random::new(u64::from(self.seed) << 32 | u64::from(self.sent), self.sent.into());
        self.sent = self.sent.wrapping_add(1);
        let is_lost = random.between(0.0, 1.0) < link.loss;
        let delay = match is_lost && must_arrive(packet) {
            // The sender waits for an answer for as long as one can take.
            true => 2.0 * (link.latency + link.jitter),
            false => link.latency + random.between(0.0, link.jitter),
        };
        let frames = ((delay * FRAME_RATE).round() as u32).max(is_lost.into());
        let flight = Flight { packet, sent: now, due: now.saturating_add(frames), is_lost };
        tracer.emit(|| SimulationEvent::Send { packet: packet.sequence, flight });
        self.flights.push(flight);
    }

    /// The next packet that arrives in this frame.
    pub(super) fn deliver(
        &mut self,
        now: u32,
        link: Link,
        tracer: &mut impl Tracer,
    ) -> Option<Packet> {
        loop {
            let flight =
                self.flights.remove(self.flights.iter().position(|flight| flight.due <= now)?);
            let packet = flight.packet.sequence;
            if !flight.is_lost {
                tracer.emit(|| SimulationEvent::Deliver { packet, flight });
                return Some(flight.packet);
            }
            tracer.emit(|| SimulationEvent::Lose { packet, flight });
            if must_arrive(flight.packet) && now < u32::MAX {
                self.launch(flight.packet, now, link, tracer);
            }
        }
    }
}

/// A lost location is not worth sending again, since the next one says more.
fn must_arrive(packet: Packet) -> bool {
    packet.kind != PacketKind::Location
}
