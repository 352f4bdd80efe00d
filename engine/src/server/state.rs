//! Both views of every player at any step. A checkpoint restores all of it.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::{
    Checkpoint, Flight, LogEvent, Offence, PlayerId, ServerEvent, Simulation, SimulationEvent,
    SimulationOptions, Track,
};
use crate::geometry::Place;
use crate::trace::{Record, State};

/// What the client and the server each think of one player.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct ServerView {
    /// Where the client has the player.
    pub client: Place,
    /// Which way they face.
    pub facing: f64,
    /// Where they want to be.
    pub destination: Option<Place>,
    /// Where the server has them.
    pub server: Place,
    /// The path that the server expects them on.
    pub track: Option<Rc<Track>>,
    /// The server's follower, and its steering target once it has one.
    pub follower: Option<(Place, Option<Place>)>,
    /// The latest acceptance or correction.
    pub verdict: Option<ServerEvent>,
}

/// What is known of a simulation or a log.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct ServerState {
    /// What is simulated. Of a log, only what the server allows is known.
    pub options: SimulationOptions,
    /// The frame, in a simulation.
    pub tick: Option<u32>,
    /// The names of a log's players.
    pub names: Rc<[String]>,
    /// Every player who moves.
    pub players: BTreeMap<PlayerId, ServerView>,
    /// The one whom the latest event concerns.
    pub current: Option<PlayerId>,
    /// The packets on their way.
    pub flights: Vec<Flight>,
    /// The latest correction of a simulation, after its frame.
    pub correction: Option<(u32, ServerEvent)>,
    /// Who has been sent a chat notice of the latest correction.
    pub noticed: Vec<(PlayerId, Offence)>,
    /// How many claims were believed.
    pub accepted: u32,
    /// How many were refused.
    pub corrected: u32,
}

impl ServerState {
    /// The player whom the latest event concerns.
    pub fn view(&self) -> Option<&ServerView> {
        self.players.get(&self.current?)
    }

    fn view_mut(&mut self) -> &mut ServerView {
        self.players.entry(*self.current.get_or_insert(PlayerId(0))).or_default()
    }

    fn restore(&mut self, state: Simulation) {
        let Simulation { options, client, network, host, followed, accepted, corrected, .. } =
            state;
        (self.options, self.flights) = (options, network.flights);
        (self.accepted, self.corrected) = (accepted, corrected);
        let (view, track) = (self.view_mut(), host.validator.track());
        (view.client, view.facing, view.destination) =
            (client.position, client.facing, client.destination);
        (view.server, view.track) = (host.validator.position(), track.cloned().map(Rc::new));
        view.follower = track.map(|track| (track.at(followed), None));
    }

    fn simulate(&mut self, event: SimulationEvent) {
        match event {
            SimulationEvent::Tick { tick } => self.tick = Some(tick),
            SimulationEvent::Tap { target, .. } => self.view_mut().destination = Some(target),
            SimulationEvent::Drag { position } => {
                let view = self.view_mut();
                (view.client, view.destination) = (position, None);
            }
            SimulationEvent::Walk { position, facing, .. } => {
                let view = self.view_mut();
                (view.client, view.facing) = (position, facing);
            }
            SimulationEvent::Snap { position } => self.view_mut().client = position,
            SimulationEvent::Send { flight, .. } => self.flights.push(flight),
            SimulationEvent::Lose { flight, .. } | SimulationEvent::Deliver { flight, .. } => {
                self.flights.retain(|other| other.packet.sequence != flight.packet.sequence);
            }
            SimulationEvent::Notice { player, offence } => self.noticed.push((player, offence)),
            SimulationEvent::Steer { position, target, .. } => {
                self.view_mut().follower = Some((position, Some(target)));
            }
            SimulationEvent::Broadcast { .. } => {}
        }
    }

    fn serve(&mut self, event: ServerEvent) {
        let position = match event {
            ServerEvent::Plan { track, .. } => return self.view_mut().track = Some(Rc::new(track)),
            ServerEvent::Unplanned { .. } => return self.view_mut().track = None,
            ServerEvent::Ignore { .. } => return,
            ServerEvent::Accept { claimed, .. } => {
                self.accepted = self.accepted.saturating_add(1);
                claimed
            }
            ServerEvent::Correct { position, .. } => {
                self.corrected = self.corrected.saturating_add(1);
                self.noticed.clear();
                self.correction = self.tick.map(|tick| (tick, event.clone()));
                position
            }
        };
        let view = self.view_mut();
        (view.server, view.verdict) = (position, Some(event));
    }
}

impl State for ServerState {
    fn apply(&mut self, record: Record) {
        if let Some(event) = record.event() {
            self.simulate(event);
        } else if let Some(event) = record.event() {
            self.serve(event);
        } else if let Some(Checkpoint::Saved { state }) = record.event() {
            self.restore(state);
        }
        match record.event() {
            Some(LogEvent::Begin { players, options, .. }) => {
                (self.names, self.options.validator) = (players.into(), options);
            }
            Some(LogEvent::Packet { player, position, target, .. }) => {
                self.current = Some(player);
                let first =
                    ServerView { client: position, server: position, ..ServerView::default() };
                let view = self.players.entry(player).or_insert(first);
                if view.client.point != position.point {
                    view.facing = (position.point - view.client.point).angle();
                }
                (view.client, view.destination) = (position, target.or(view.destination));
            }
            _ => {}
        }
    }
}
