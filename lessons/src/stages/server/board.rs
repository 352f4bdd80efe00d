//! The level with the strip of packets under it, and the players on it.

use navtrace_engine::geometry::{Bounds, Point, nearest_on_segment};
use navtrace_engine::server::{PacketId, PlayerId, ServerEvent, ServerState};
use navtrace_engine::trace::{Record, Subject};

use super::wire::{Wire, landmark};
use super::{Server, draw, is_simulated, plots, words};
use crate::lesson::{
    Board, Fact, Handle, Landmark, Layer, Notice, Phase, Plot, Show, Stage, Things, View, nearest,
};
use crate::scene::Sketch;
use crate::stages::ground;
use crate::text::Text;

pub(crate) const BOARD: Board = Board {
    bounds: |view| {
        let strip = wire(view).into_iter().flat_map(|wire| wire.area.corners());
        strip.fold((ground::BOARD.bounds)(view), Bounds::including)
    },
    ..ground::BOARD
};

impl Fact for Option<Wire> {
    fn gather(view: &View) -> Self {
        is_simulated(view.trace).then(|| Wire::under((ground::BOARD.bounds)(view)))
    }
}

/// A log has no network to show.
pub(super) fn wire(view: &View) -> Option<Wire> {
    *view.fact()
}

/// The line of each packet on the strip.
fn packets(view: &View) -> Vec<(PacketId, [Point; 2])> {
    let Some((wire, now)) = wire(view).zip(view.state::<ServerState>().tick) else {
        return Vec::new();
    };
    let flights = Wire::flights(view, now).into_iter();
    flights.filter_map(|flight| Some((flight.packet.sequence, wire.line(flight, now)?))).collect()
}

pub(crate) struct Players;

impl Layer for Players {
    fn draw(&self, view: &View, sketch: &mut Sketch) {
        let state = view.state::<ServerState>();
        draw::draw(view, state, ground::lens(view), sketch);
        wire(view).iter().for_each(|wire| wire.draw(view, state.tick.unwrap_or(0), sketch));
    }

    fn headline(&self, view: &View) -> Vec<String> {
        Server::totals(view)
            .into_iter()
            .map(|(name, value)| format!("{} {value}", name.get(view.lang)))
            .collect()
    }

    fn notices(&self, view: &View) -> Vec<Notice> {
        let mut later =
            view.trace.events.range(view.step..usize::MAX).filter(|_| wire(view).is_none());
        let is_refused = |record: &Record| record.is(ServerEvent::KIND.Correct);
        // The packets that follow a refused one are mostly refused for the same cause.
        if draw::fresh_correction(view.state::<ServerState>()).is_some() {
            later.find(|record| record.is(ServerEvent::KIND.Accept));
        }
        let jump =
            later.find(is_refused).map(|record| (record.step, Text::new("Go there", "가 보기")));
        let words = say!(view.lang, "A later packet is refused.", "뒤에 거절된 패킷이 있습니다.");
        jump.map(|jump| Notice { words, jump: Some(jump) }).into_iter().collect()
    }

    fn plots(&self, view: &View) -> Vec<Plot> {
        plots::all(view)
    }

    fn landmarks(&self, view: &View) -> Vec<(usize, Landmark)> {
        view.trace
            .events
            .iter()
            .filter_map(|record| Some((record.step, landmark(record)?)))
            .collect()
    }

    fn handles(&self, view: &View) -> Vec<Handle> {
        let player = view.state::<ServerState>().view().filter(|_| wire(view).is_some());
        let at = player.map(|player| ground::lens(view).at(player.client));
        at.map(|at| Handle { name: "player", at }).into_iter().collect()
    }
}

impl Things for Players {
    fn pick(&self, view: &View, at: Point, reach: f64) -> Option<Subject> {
        let lens = ground::lens(view);
        let players = view
            .state::<ServerState>()
            .players
            .iter()
            .map(|(&id, player)| (id.into(), [lens.at(player.client); 2]));
        let things =
            packets(view).into_iter().map(|(id, line)| (Subject::from(id), line)).chain(players);
        nearest(things.map(|(it, line)| (it, nearest_on_segment(line, at).distance(at))), reach)
    }

    fn outline(&self, view: &View, subject: Subject) -> Option<Vec<Point>> {
        let player =
            PlayerId::of(subject).and_then(|id| view.state::<ServerState>().players.get(&id));
        let packet = || packets(view).into_iter().find(|&(id, _)| Subject::from(id) == subject);
        match player {
            Some(player) => Some(vec![ground::lens(view).at(player.client)]),
            None => packet().map(|(_, line)| line.into()),
        }
    }

    fn why(&self, view: &View, subject: Subject) -> Option<(String, usize)> {
        PlayerId::of(subject).filter(|&id| Some(id) == view.state::<ServerState>().current)?;
        view.trace.events.range(0..view.step).rev().find_map(|record| match record.event()? {
            correction @ ServerEvent::Correct { .. } => {
                Some((words::of_server(view.lang, &correction), record.step))
            }
            _ => None,
        })
    }
}

impl Show for Players {
    fn introduction(&self) -> Text {
        Text::new(
            "No packet has been sent yet. Step forward.",
            "아직 오간 패킷이 없습니다. 한 스텝 나아가 보세요.",
        )
    }

    /// A log plays for as long as it was kept.
    fn phases(&self, view: &View) -> Vec<Phase> {
        let events = &view.trace.events;
        let lasts = events.iter().rev().find_map(|record| record.field("time")?.number());
        let seconds = lasts
            .filter(|seconds| seconds.is_finite())
            .map_or(1.0, |seconds| seconds.clamp(1.0, 600.0));
        let log = Phase::new(Text::new("Log", "로그"), seconds, 0..=events.len());
        Vec::from_iter(wire(view).is_none().then_some(log))
    }

    fn caption(&self, view: &View) -> Option<String> {
        // Long enough to outlast the sentence that it has to wait for.
        const NEWS: u32 = 360;
        Some(match draw::correction_within(NEWS, view.state::<ServerState>()) {
            Some(correction) => words::of_server(view.lang, correction),
            None if wire(view).is_none() => say!(
                view.lang,
                "Each packet of the log is checked against the path, as a server would.",
                "로그의 패킷을 서버가 하듯 하나씩 길과 비교합니다.",
            ),
            None => say!(
                view.lang,
                "The server checks each reported location. Drag the player to cheat.",
                "보고된 위치를 서버가 검사합니다. 플레이어를 끌어서 속여 보세요.",
            ),
        })
    }
}
