//! The packets of the last moments, on a strip of time under the level.
//!
//! ```text
//!   client ──╲──╲──╲──╲──╲──╲─┤ now
//!             ╲  ✕  ╲  ╲  ╲  •
//!   server ────╲─────╲──╲──╲──┤
//! ```

use navtrace_engine::geometry::{Bounds, Point};
use navtrace_engine::server::{Flight, LogEvent, PacketKind, ServerEvent, SimulationEvent};
use navtrace_engine::trace::Record;

use super::draw::{CLIENT, CORRECTION, SERVER};
use super::words::kind_name;
use crate::lesson::{Landmark, View};
use crate::scene::{Sketch, ink};

/// How many frames the strip shows.
const SHOWN: f64 = 75.0;

#[derive(Clone, Copy)]
pub(super) struct Wire {
    pub(super) area: Bounds,
}

impl Wire {
    /// A strip under a level that takes up `level` on the stage.
    pub(super) fn under(level: Bounds) -> Self {
        let unit = level.extent();
        let middle = Point::new(level.centre().x, level.max.y);
        let corners = [[-0.5, 0.02], [0.5, 0.16]].map(|corner| middle + Point::from(corner) * unit);
        Self { area: Bounds::around(corners) }
    }

    fn at(self, frames_ago: f64, down: f64) -> Point {
        let size = self.area.size();
        self.area.min
            + Point::new(size.x * (0.98 - 0.8 * frames_ago / SHOWN), size.y * (0.2 + 0.6 * down))
    }

    /// The part of a packet's line that has been travelled by `now`, and is still on the strip.
    pub(super) fn line(self, flight: Flight, now: u32) -> Option<[Point; 2]> {
        let (age, frames) = (
            f64::from(now) - f64::from(flight.sent),
            f64::from(flight.due.saturating_sub(flight.sent)),
        );
        let whole = if flight.is_lost { 0.5 } else { 1.0 };
        let travelled = if frames > 0.0 { (age / frames).min(whole) } else { whole };
        let hidden = ((age - SHOWN) / frames).max(0.0);
        let is_upward = flight.packet.kind == PacketKind::Correction;
        let at =
            |share: f64| self.at(age - share * frames, if is_upward { 1.0 - share } else { share });
        (hidden <= travelled).then(|| [at(hidden), at(travelled)])
    }

    pub(super) fn flights(view: &View, now: u32) -> Vec<Flight> {
        let events = view
            .trace
            .events
            .range(0..view.step)
            .rev()
            .filter(|record| record.is(SimulationEvent::KIND.Send));
        let flights = events.filter_map(|record| match record.event()? {
            SimulationEvent::Send { flight, .. } => Some(flight),
            _ => None,
        });
        flights
            .take_while(|flight| f64::from(now.saturating_sub(flight.sent)) < 2.0 * SHOWN)
            .take(400)
            .collect()
    }

    pub(super) fn draw(self, view: &View, now: u32, sketch: &mut Sketch) {
        sketch
            .polygon(self.area.corners())
            .fill(ink::SHADOW.fade(0.45))
            .stroke(ink::CHALK.fade(0.08), 1.0);
        for (down, (name, colour)) in [(0.0, CLIENT), (1.0, SERVER)] {
            sketch.line(self.at(SHOWN, down), self.at(0.0, down)).stroke(colour.fade(0.8), 1.4);
            sketch
                .label(self.at(1.115 * SHOWN, down), name.get(view.lang), colour)
                .centred()
                .minor();
        }

        let flights = Self::flights(view, now);
        let lines = || flights.iter().filter_map(|&flight| Some((flight, self.line(flight, now)?)));
        let of_kind = |kind| {
            lines().filter(move |(flight, _)| flight.packet.kind == kind).map(|(_, line)| line)
        };
        sketch.lines(of_kind(PacketKind::Location)).stroke(ink::MUTED.fade(0.5), 0.9);
        for (kind, colour) in [(PacketKind::Move, ink::PATH), (PacketKind::Correction, CORRECTION)]
        {
            sketch.lines(of_kind(kind)).stroke(colour, 2.4);
            for [from, to] in of_kind(kind).take(2) {
                sketch.label(from.lerp(to, 0.5), kind_name(kind).get(view.lang), colour).minor();
            }
        }
        let is_gone = |flight: &Flight| flight.is_lost && now >= flight.sent.midpoint(flight.due);
        for (_, [_, end]) in lines().filter(|(flight, _)| is_gone(flight)) {
            sketch.cross_mark(end, 3.0).stroke(ink::BAD, 1.8);
        }
        let flying = lines().filter(|(flight, _)| flight.due > now && !is_gone(flight));
        sketch.dots(flying.map(|(_, [_, head])| head), 1.5).fill(ink::CHALK);

        if let Some(
            SimulationEvent::Send { flight, .. }
            | SimulationEvent::Lose { flight, .. }
            | SimulationEvent::Deliver { flight, .. },
        ) = view.record().filter(|_| !view.is_live).and_then(|record| record.event())
            && let Some([from, to]) = self.line(flight, now)
        {
            sketch.line(from, to).stroke(ink::CHALK, 2.4);
            sketch.dot(to, 3.6).fill(ink::CHALK);
        }
    }
}

/// How a packet shows on the timeline, where the client is above and the server below.
pub(super) fn landmark(record: Record) -> Option<Landmark> {
    let sent = || match (record.event(), record.event()) {
        (Some(SimulationEvent::Send { flight, .. }), _) => Some(flight.packet.kind),
        (_, Some(LogEvent::Packet { kind, .. })) => Some(kind),
        _ => None,
    };
    if record.is(ServerEvent::KIND.Correct) {
        return Some(Landmark::Up);
    } else if record.is(SimulationEvent::KIND.Lose) {
        return Some(Landmark::Lost);
    }
    match sent()? {
        PacketKind::Location => Some(Landmark::Routine),
        PacketKind::Move | PacketKind::Spawn => Some(Landmark::Down),
        PacketKind::Correction => None,
    }
}
