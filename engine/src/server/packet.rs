//! What a client and a server say to each other.

use crate::geometry::Place;
use crate::trace::{fields, ids, words};

ids! {
    /// A packet, counted from 0 in the order of sending.
    pub struct PacketId("packet");
}

words! {
    /// What a packet says.
    pub enum PacketKind {
        /// From the client: "I am here."
        Location = "location",
        /// From the client: "I set off from here for there."
        Move = "move",
        /// From the server: "You are here."
        Correction = "correction",
        /// In a log: the server itself has put the player here.
        Spawn = "spawn",
    }
}

fields! {
    /// One packet.
    #[derive(Copy)]
    #[non_exhaustive]
    pub struct Packet {
        /// Its place in the order of sending.
        pub sequence: PacketId,
        /// What it says.
        pub kind: PacketKind,
        /// The location, the start of the move, or where the player is put.
        pub position: Place,
        /// The target of a move.
        pub target: Option<Place>,
        /// Which way the player faces, in radians from x towards z.
        pub facing: f64,
        /// How many moves the client has sent, this one included.
        pub moves: u32,
        /// How many corrections the sender knows of, this one included.
        pub corrections: u32,
    }
}

impl Packet {
    pub(crate) fn new(kind: PacketKind, position: Place) -> Self {
        Self {
            sequence: PacketId(0),
            kind,
            position,
            target: None,
            facing: 0.0,
            moves: 0,
            corrections: 0,
        }
    }
}
