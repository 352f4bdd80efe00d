//! What happens in a frame: at the client, on the network and at the server.

use super::{Flight, Offence, PacketId, Simulation, Track, Verdict};
use crate::geometry::Place;
use crate::trace::{events, ids, words};

ids! {
    /// A player, counted from 0.
    pub struct PlayerId("player");
}

words! {
    /// A part of the world. Players hear only of what happens in their own.
    pub enum Zone {
        /// The town.
        Town = "town",
        /// The dungeon.
        Dungeon = "dungeon",
    }
}

words! {
    /// Why the server passes over a packet.
    pub enum Ignored {
        /// A later one has arrived already.
        Overtaken = "overtaken",
        /// It was sent before the client heard of its latest correction.
        BeforeCorrection = "before_correction",
    }
}

events! {
    /// What the server decides.
    pub enum ServerEvent {
        /// A path is found for a move. One of no length means that the target cannot be reached.
        Plan("server.plan", Step) {
            /// The move packet.
            packet: PacketId,
            /// The path.
            track: Track,
        },
        /// There is no path to measure to: its move packet is late, or a partial one has run out.
        Unplanned("server.unplanned", Step) {
            /// The location that shows it.
            packet: PacketId,
        },
        /// A packet is passed over.
        Ignore("server.ignore", Step) {
            /// The packet.
            packet: PacketId,
            /// Why.
            reason: Ignored,
        },
        /// A location, or the start of a move, is believed.
        Accept("server.accept", Step, answers = &["packet", "claimed"]) {
            /// The packet.
            packet: PacketId,
            /// Where it says that the player is.
            claimed: Place,
            /// The sample, or point of the path, that it was measured to.
            nearest: Option<Place>,
            /// How far it is from there.
            distance: f64,
            /// How far it is from the last accepted position.
            walked: f64,
            /// How far the player can have walked.
            allowed: f64,
        },
        /// A location, or the start of a move, is refused, and the player is put back.
        Correct("server.correct", Step, answers = &["packet", "claimed", "position"]) {
            /// The packet.
            packet: PacketId,
            /// Why.
            offence: Offence,
            /// Where it says that the player is.
            claimed: Place,
            /// Where the player is put.
            position: Place,
            /// Which way the player faces, as they did.
            facing: f64,
            /// The sample, or point of the path, that it was measured to.
            nearest: Option<Place>,
            /// How far it is from there.
            distance: f64,
            /// How far it is from the last accepted position.
            walked: f64,
            /// How far the player can have walked.
            allowed: f64,
        },
    }
}

impl ServerEvent {
    pub(super) fn judged(packet: &super::Packet, verdict: Verdict) -> Self {
        let Verdict { offence, position, nearest, distance, walked, allowed } = verdict;
        let (claimed, facing, packet) = (packet.position, packet.facing, packet.sequence);
        match offence {
            None => Self::Accept { packet, claimed, nearest, distance, walked, allowed },
            Some(offence) => Self::Correct {
                packet,
                offence,
                claimed,
                position,
                facing,
                nearest,
                distance,
                walked,
                allowed,
            },
        }
    }
}

events! {
    /// What happens around the server's decisions in a simulation.
    pub enum SimulationEvent {
        /// A frame begins.
        Tick("server.tick", Stage) {
            /// Its number, counted from 0.
            tick: u32,
        },
        /// The player picks a destination.
        Tap("client.tap", Iteration) {
            /// Where.
            target: Place,
            /// Whether the user did, and not the seed.
            by_user: bool,
        },
        /// The user drags the player.
        Drag("client.drag", Iteration) {
            /// Where to.
            position: Place,
        },
        /// The client moves the player.
        Walk("client.walk", Iteration) {
            /// Where to.
            position: Place,
            /// Which way they face, in radians from x towards z.
            facing: f64,
            /// How far.
            distance: f64,
        },
        /// The client obeys a correction.
        Snap("client.snap", Step) {
            /// Where the player now is.
            position: Place,
        },
        /// A packet sets off, or is sent again because it must arrive and was lost.
        Send("network.send", Iteration) {
            /// The packet.
            packet: PacketId,
            /// What it says, and how its journey will go.
            flight: Flight,
        },
        /// A packet fails to arrive.
        Lose("network.lose", Iteration) {
            /// The packet.
            packet: PacketId,
            /// What it said.
            flight: Flight,
        },
        /// A packet arrives.
        Deliver("network.deliver", Iteration) {
            /// The packet.
            packet: PacketId,
            /// What it says.
            flight: Flight,
        },
        /// Another player, or the corrected one, is sent the position.
        Broadcast("server.broadcast", Step, because = ServerEvent::KIND.Correct, unordered) {
            /// Who is told.
            player: PlayerId,
            /// Where the corrected player is.
            position: Place,
            /// Which way they face.
            facing: f64,
        },
        /// A player is sent a chat notice of the correction.
        Notice("server.notice", Step, because = ServerEvent::KIND.Correct, unordered) {
            /// Who is told.
            player: PlayerId,
            /// What for.
            offence: Offence,
        },
        /// The server's own copy of the player takes a step towards its steering target.
        Steer("server.steer", Iteration) {
            /// Where it now is.
            position: Place,
            /// The steering target.
            target: Place,
            /// How far along the path the follower is.
            along: f64,
            /// How far along the path the target is.
            target_along: f64,
        },
    }
}

events! {
    /// What lets a simulation go on from a trace.
    pub enum Checkpoint {
        /// The whole state, as this frame found it.
        Saved("server.checkpoint", Iteration) {
            /// The state.
            state: Simulation,
        },
    }
}

events! {
    /// The last event of the lesson `server`.
    pub enum LogEnd {
        /// The run is over.
        End("end", Stage) {
            /// How many claims were believed.
            accepted: u32,
            /// How many were refused.
            corrected: u32,
        },
    }
}
