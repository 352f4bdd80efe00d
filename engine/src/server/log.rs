//! Runs the validator on a log of real packets.

use super::host::Host;
use super::{
    Cadence, Packet, PacketId, PacketKind, PlayerId, Validator, ValidatorOptions, Verdict,
};
use crate::geometry::Place;
use crate::mesh::NavMesh;
use crate::trace::{Tracer, events};

/// The packets that a server received.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct PacketLog {
    /// The name of each player, in order of first appearance.
    pub players: Vec<String>,
    /// The packets, in order of arrival.
    pub entries: Vec<LogEntry>,
    /// The lines that were packets of other types.
    pub other_lines: Vec<usize>,
}

/// One line of a log.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct LogEntry {
    /// The line, counted from 1.
    pub line: u32,
    /// When the packet arrived, in seconds after the first.
    pub time: f64,
    /// Who sent it.
    pub player: PlayerId,
    /// What it says.
    pub packet: Packet,
}

/// A run of one player's claims that were all refused.
///
/// Nobody tells a log's player of a correction, so one cheat makes a whole run.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Incident {
    /// The first of them.
    pub first: LogEntry,
    /// The verdict on it.
    pub verdict: Verdict,
    /// How many there are.
    pub packets: u32,
}

/// What [`validate`] found.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct LogReport {
    /// How many claims were believed.
    pub accepted: u32,
    /// How many were refused.
    pub corrected: u32,
    /// Those that were refused.
    pub incidents: Vec<Incident>,
    /// The packets that could not be checked, since their player had never been near the floor.
    pub off_mesh: Vec<LogEntry>,
}

events! {
    /// What a log says.
    pub enum LogEvent {
        /// The log is opened.
        Begin("log.begin", Stage) {
            /// The name of each player.
            players: Vec<String>,
            /// How many packets it has.
            packets: u32,
            /// What the server allows.
            options: ValidatorOptions,
        },
        /// A packet arrives, or one that has waited for its frame is taken up.
        Packet("log.packet", Iteration) {
            /// Who sent it.
            player: PlayerId,
            /// The packet.
            packet: PacketId,
            /// Its line.
            line: u32,
            /// When it arrived, in seconds after the first.
            time: f64,
            /// What it says.
            kind: PacketKind,
            /// The location, or the start of the move.
            position: Place,
            /// The target of a move.
            target: Option<Place>,
        },
        /// The player has yet to be seen near the floor, so there is nothing to check against.
        OffMesh("log.off_mesh", Step) {
            /// Who.
            player: PlayerId,
        },
    }
}

/// One player of a log.
struct Session {
    host: Host,
    /// The location that the host may be holding.
    latest: LogEntry,
    /// The incident that is under way.
    incident: Option<usize>,
}

/// Checks every packet of `log`. A player starts where their first packet, or a spawn, puts them.
pub fn validate(
    mesh: &NavMesh,
    log: &PacketLog,
    options: ValidatorOptions,
    cadence: Cadence,
    tracer: &mut impl Tracer,
) -> LogReport {
    let packets = log.entries.len();
    tracer.emit(|| LogEvent::Begin {
        players: log.players.clone(),
        packets: packets as u32,
        options,
    });
    let mut report = LogReport::default();
    let mut sessions = std::collections::BTreeMap::<PlayerId, Session>::new();
    for (done, &entry) in log.entries.iter().enumerate() {
        tracer.progress(done, packets);
        let LogEntry { time, player, packet, .. } = entry;
        let is_spawn = packet.kind == PacketKind::Spawn;
        let known = sessions.remove(&player).and_then(|mut session| {
            session.catch_up(
                mesh,
                if is_spawn { f64::INFINITY } else { time },
                &mut report,
                tracer,
            );
            (!is_spawn).then_some(session)
        });
        tracer.emit(|| entry.event());
        let fresh = || {
            let mut validator = Validator::new(mesh, time, packet.position, options)?;
            // A log may begin in the middle of a walk.
            validator.forget_path();
            Some(Session { host: Host::new(validator, cadence), latest: entry, incident: None })
        };
        let Some(mut session) = known.or_else(fresh) else {
            tracer.emit(|| LogEvent::OffMesh { player });
            report.off_mesh.push(entry);
            continue;
        };
        if !is_spawn && let Some(verdict) = session.host.receive(mesh, time, packet, tracer) {
            session.note(entry, verdict, &mut report);
        }
        if packet.kind == PacketKind::Location && packet.sequence > session.latest.packet.sequence {
            session.latest = entry;
        }
        sessions.insert(player, session);
    }
    for session in sessions.values_mut() {
        session.catch_up(mesh, f64::INFINITY, &mut report, tracer);
    }
    report
}

impl LogEntry {
    fn event(self) -> LogEvent {
        let Self { line, time, player, packet: Packet { sequence, kind, position, target, .. } } =
            self;
        LogEvent::Packet { player, packet: sequence, line, time, kind, position, target }
    }
}

impl Session {
    fn catch_up(
        &mut self,
        mesh: &NavMesh,
        now: f64,
        report: &mut LogReport,
        tracer: &mut impl Tracer,
    ) {
        if self.host.is_due(now) {
            tracer.emit(|| self.latest.event());
        }
        if let Some((_, verdict)) = self.host.check_held(mesh, now, tracer) {
            self.note(self.latest, verdict, report);
        }
    }

    fn note(&mut self, entry: LogEntry, verdict: Verdict, report: &mut LogReport) {
        if verdict.offence.is_none() {
            (report.accepted, self.incident) = (report.accepted + 1, None);
            return;
        }
        report.corrected += 1;
        let incident = *self.incident.get_or_insert_with(|| {
            report.incidents.push(Incident { first: entry, verdict, packets: 0 });
            report.incidents.len() - 1
        });
        report.incidents[incident].packets += 1;
    }
}
