//! Ties each verdict to its packet, and a simulation's frames to its checkpoint.

use std::collections::BTreeMap;

use super::validator::gap;
use super::{
    Checkpoint, Input, LogEnd, LogEvent, Offence, PacketId, ServerEvent, ServerState, Simulation,
    SimulationEvent,
};
use crate::audit::{Audit, Statement, Tie, follows, holds};
use crate::geometry::Place;
use crate::trace::{Detail, Events, Record, Recorder, State, Trace, Tracer};

/// Holds each verdict to its own numbers, and each frame to the checkpoint before it if there is one.
pub fn audit(audit: &mut Audit) {
    let mut ledger = Ledger::default();
    audit.hear(|said| {
        ledger.hear(said);
        ledger.state.apply(said.record);
    });
    if let Some((from, script)) = run_again(audit.trace) {
        audit.compare(Tie::Simulated, from, &script);
    }
}

/// Every frame from the first that has a checkpoint, on the same inputs.
fn run_again(Trace { world, events, .. }: &Trace) -> Option<(usize, Events)> {
    let mesh = world.mesh.as_ref()?.linked()?;
    let opens_frame =
        |record: &Record| matches!(record.event(), Some(SimulationEvent::Tick { .. }));
    let saved = |record: &Record| record.event::<Checkpoint>().filter(|_| record.is_complete());
    let records: Vec<_> = events.iter().collect();
    let mut frames = records
        .chunk_by(|_, next| !opens_frame(next))
        .skip_while(|frame| !opens_frame(&frame[0]) || frame.iter().find_map(saved).is_none())
        .peekable();
    let first = frames.peek()?;
    let (from, mut run) =
        (first[0].step - 1, Simulation::resume(&mesh, first.iter().find_map(saved)?)?);

    let mut recorder =
        Recorder::new(Events::default(), Detail { stage_budget: usize::MAX, ..Detail::default() });
    for frame in frames {
        run.tick(
            &mesh,
            &Vec::from_iter(frame.iter().copied().filter_map(Input::of)),
            &mut recorder,
        );
    }
    recorder.emit(|| LogEnd::End { accepted: run.accepted, corrected: run.corrected });
    Some((from, recorder.finish()))
}

/// What has been claimed and decided. It is all that a log, or another server, is held to.
#[derive(Default)]
struct Ledger {
    state: ServerState,
    /// The position that each player's packets gave.
    claims: BTreeMap<(u32, PacketId), Place>,
    has_options: bool,
}

impl Ledger {
    fn hear(&mut self, said: &mut Statement) {
        self.has_options |=
            said.record.event::<Checkpoint>().is_some() && said.record.is_complete();
        match said.record.event() {
            Some(LogEvent::Begin { .. }) => self.has_options = said.record.is_complete(),
            Some(LogEvent::Packet { player, packet, position, .. })
                if said.record.is_complete() =>
            {
                holds!(said, InTurn; player => self.has_options.then(|| player.index() < self.state.names.len()));
                self.claims.insert((player.0, packet), position);
            }
            _ => {}
        }
        if let Some(SimulationEvent::Deliver { packet, flight }) = said.record.event()
            && said.record.is_complete()
        {
            follows!(said, Repeated; packet = flight.packet.sequence);
            self.claims.insert((0, packet), flight.packet.position);
        }
        if let Some(LogEnd::End { accepted, corrected }) = said.record.event()
            && self.has_options
        {
            follows!(said, Counted; accepted = self.state.accepted, corrected = self.state.corrected);
        }
        if let Some(verdict) = said.record.event() {
            self.judge(said, &verdict);
        }
    }

    fn judge(&self, said: &mut Statement, verdict: &ServerEvent) {
        let (ServerEvent::Accept { packet, claimed, nearest, distance, walked, allowed }
        | ServerEvent::Correct { packet, claimed, nearest, distance, walked, allowed, .. }) =
            *verdict
        else {
            return;
        };
        let player = self.state.current.map_or(0, |player| player.0);
        follows!(said, Repeated; claimed = self.claims.get(&(player, packet)).copied());
        if said.gives("nearest") {
            follows!(said, Measured; distance = nearest.map_or(0.0, |nearest| gap(nearest, claimed)));
        }
        if let ServerEvent::Correct { offence, .. } = *verdict
            && said.record.is_complete()
        {
            let tolerance = self.state.options.validator.tolerance;
            let is_earned = match offence {
                Offence::OffPath => self.has_options.then_some(distance >= tolerance - said.slack),
                Offence::TooFast => Some(walked >= allowed - said.slack),
                Offence::ThroughWall => None,
            };
            holds!(said, Decided; offence => is_earned);
        } else {
            holds!(said, Decided; walked, allowed => walked <= allowed + said.slack);
        }
    }
}
