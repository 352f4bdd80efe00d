//! A game server that checks its players' movement against a navmesh.
//!
//! [`Validator`] is all that a real server needs. [`Simulation`] runs it against a client over a
//! bad network, and [`validate`] runs it on a log of real packets.

mod audit;
mod client;
mod events;
mod follower;
mod host;
mod log;
mod network;
mod packet;
mod rules;
mod simulation;
mod state;
mod survey;
mod track;
mod validator;
mod walks;

pub use audit::audit;
pub use client::Player;
pub use events::{Checkpoint, Ignored, LogEnd, PlayerId, ServerEvent, SimulationEvent, Zone};
pub use host::Cadence;
pub use log::{Incident, LogEntry, LogEvent, LogReport, PacketLog, validate};
pub use network::{Flight, Link};
pub use packet::{Packet, PacketId, PacketKind};
pub use rules::{ServerRule, check};
pub use simulation::{Input, Simulation, SimulationOptions};
pub use state::{ServerState, ServerView};
pub use survey::{Tally, survey};
pub use track::{MAX_POLYGONS, Track};
pub use validator::{Check, Offence, Validator, ValidatorOptions, Verdict};
pub use walks::seeded_walk;

/// Frames in a second, for the client and the server alike.
pub const FRAME_RATE: f64 = 60.0;
