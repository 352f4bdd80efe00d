//! Shows a simulation or a log.

use std::cell::{OnceCell, RefCell};

use navtrace_engine::geometry::{Bounds, Place, Point, nearest_on_segment};
use navtrace_engine::server::{PacketId, PlayerId, ServerEvent, ServerState, SimulationEvent};
use navtrace_engine::trace::{Record, Replay, State, Subject, Trace};

use super::plots::Survey;
use super::settings::{ZONES, is_simulated};
use super::wire::{Wire, landmark};
use super::{draw, question, words};
use crate::ground::{self, Ground};
use crate::lesson::{Handle, Landmark, Notice, Phase, Plot, Row, Table, View, Viewer};
use crate::scene::Sketch;
use crate::teach::Question;
use crate::text::{Text, count, place};

const BELIEVED: Text = Text::new("Believed", "믿음");
const CORRECTED: Text = Text::new("Corrected", "보정");

struct ServerViewer {
    ground: Ground,
    replay: Replay<ServerState>,
    /// The last step that the replay has been to, and so may have a keyframe of.
    furthest: usize,
    /// A log has no network to show.
    wire: Option<Wire>,
    phases: Vec<Phase>,
    survey: OnceCell<Option<RefCell<Survey>>>,
}

pub(super) fn viewer(trace: &Trace) -> Box<dyn Viewer> {
    let ground = Ground::new(trace);
    let wire = is_simulated(trace).then(|| Wire::under(ground.bounds()));
    let lasts = trace.events.iter().rev().find_map(|record| record.field("time")?.number());
    let seconds = lasts
        .filter(|seconds| seconds.is_finite())
        .map_or(1.0, |seconds| seconds.clamp(1.0, 600.0));
    let log = Phase {
        title: Text::new("Log", "로그"),
        seconds,
        steps: 0..=trace.events.len(),
        is_opening: true,
    };
    let phases = wire.is_none().then_some(log).into_iter().collect();
    Box::new(ServerViewer {
        ground,
        replay: Replay::new(initial(trace)),
        furthest: 0,
        wire,
        phases,
        survey: OnceCell::new(),
    })
}

/// A window that opens in mid-run starts with a tick and its checkpoint, which says what was already so.
fn initial(trace: &Trace) -> ServerState {
    let mut state = ServerState::default();
    if let Some(SimulationEvent::Tick { tick: 1.. }) = trace.events.get(0).and_then(|it| it.event())
    {
        let opening = trace.events.range(0..2);
        let opening =
            opening.filter(|it| matches!(it.kind.name, "server.tick" | "server.checkpoint"));
        opening.for_each(|record| state.apply(record));
    }
    state
}

impl ServerViewer {
    /// The line of each packet on the strip.
    fn packets(&self, view: &View) -> Vec<(PacketId, [Point; 2])> {
        let Some((wire, now)) = self.wire.zip(self.replay.state().tick) else { return Vec::new() };
        let flights = Wire::flights(view, now).into_iter();
        flights
            .filter_map(|flight| Some((flight.packet.sequence, wire.line(flight, now)?)))
            .collect()
    }
}

impl Viewer for ServerViewer {
    fn bounds(&self) -> Bounds {
        self.wire.iter().fold(self.ground.bounds(), |bounds, wire| {
            bounds.including(wire.area.min).including(wire.area.max)
        })
    }

    fn seek(&mut self, trace: &Trace, step: usize) {
        self.replay.seek(&trace.events, step);
        self.furthest = self.furthest.max(step);
    }

    fn revise(&mut self, trace: &Trace, unchanged: usize) {
        if unchanged < self.furthest.max(1) {
            (self.replay, self.furthest) = (Replay::new(initial(trace)), 0);
        }
    }

    fn backdrop(&self, view: &View, sketch: &mut Sketch) {
        self.ground.draw(view, sketch, |_, _| None);
    }

    fn backdrop_key(&self, view: &View) -> u64 {
        ground::backdrop_key(view, 0, false)
    }

    fn draw(&self, view: &View, sketch: &mut Sketch) {
        let state = self.replay.state();
        draw::draw(view, state, self.ground.lens(view.scenario), sketch);
        self.wire.iter().for_each(|wire| wire.draw(view, state.tick.unwrap_or(0), sketch));
    }

    fn focus(&self, _: &View) -> Option<Bounds> {
        None
    }

    fn narrate(&self, view: &View, record: Record) -> Option<String> {
        words::narrate(view.lang, record)
    }

    fn introduce(&self, view: &View) -> String {
        say!(
            view.lang,
            "No packet has been sent yet. Step forward.",
            "아직 오간 패킷이 없습니다. 한 스텝 나아가 보세요."
        )
    }

    fn phases(&self) -> &[Phase] {
        &self.phases
    }

    fn caption(&self, view: &View, _: usize) -> String {
        match draw::fresh_correction(self.replay.state()) {
            Some(correction) => words::of_server(view.lang, correction),
            None if self.wire.is_none() => say!(
                view.lang,
                "Each packet of the log is checked against the path, as a server would.",
                "로그의 패킷을 서버가 하듯 하나씩 길과 견줍니다.",
            ),
            None => say!(
                view.lang,
                "The server checks each location that the client reports. Tap to set the destination, or drag the player to cheat.",
                "클라이언트가 알리는 위치를 서버가 검사합니다. 눌러서 목적지를 정하거나, 플레이어를 끌어서 속여 보세요.",
            ),
        }
    }

    fn headline(&self, view: &View) -> Vec<String> {
        self.totals(view)
            .into_iter()
            .map(|(name, value)| format!("{} {value}", name.get(view.lang)))
            .collect()
    }

    fn totals(&self, _: &View) -> Vec<(Text, String)> {
        let state = self.replay.state();
        vec![(BELIEVED, count(state.accepted)), (CORRECTED, count(state.corrected))]
    }

    fn notices(&self, view: &View) -> Vec<Notice> {
        let mut later =
            view.trace.events.range(view.step..usize::MAX).filter(|_| self.wire.is_none());
        let is_refused = |record: &Record| record.kind.name == "server.correct";
        // The packets that follow a refused one are mostly refused for the same cause.
        if draw::fresh_correction(self.replay.state()).is_some() {
            later.find(|record| record.kind.name == "server.accept");
        }
        let jump =
            later.find(is_refused).map(|record| (record.step, Text::new("Go there", "가 보기")));
        let words = say!(view.lang, "A later packet is refused.", "뒤에 거절된 패킷이 있습니다.");
        jump.map(|jump| Notice { words, jump: Some(jump) }).into_iter().collect()
    }

    fn tables(&self, view: &View) -> Vec<Table> {
        const PLAYER: Text = Text::new("Player", "플레이어");
        const VIEWS: &[Text] =
            &[PLAYER, Text::new("Client", "클라이언트"), Text::new("Server", "서버")];
        const CHATS: &[Text] = &[PLAYER, Text::new("Zone", "구역"), Text::new("Chat", "채팅")];
        let (state, lang) = (self.replay.state(), view.lang);
        let views = state.players.iter().map(|(&id, player)| {
            let name = state.names.get(id.index()).filter(|name| !name.is_empty()).cloned();
            Row::new(
                id,
                [name.unwrap_or_else(|| count(id.0)), place(player.client), place(player.server)],
            )
        });
        let chats = state.options.zones().map(|(id, zone)| {
            let notice = state
                .noticed
                .iter()
                .find(|(told, _)| *told == id)
                .map(|&(_, offence)| words::notice(lang, offence));
            Row::new(
                id,
                [
                    count(id.0),
                    ZONES[zone as usize].1.get(lang).to_owned(),
                    notice.unwrap_or("—".to_owned()),
                ],
            )
        });
        let chats = Table::new(
            Text::new("Who was told", "알림을 받은 플레이어"),
            CHATS,
            chats.collect::<Vec<_>>().into_iter(),
        );
        [Table::new(Text::new("Both views", "양쪽이 아는 위치"), VIEWS, views)]
            .into_iter()
            .chain(self.wire.map(|_| chats))
            .collect()
    }

    fn plots(&self, view: &View) -> Vec<Plot> {
        let survey = self
            .survey
            .get_or_init(|| self.wire.and_then(|_| Survey::new(view.trace)).map(RefCell::new));
        survey.as_ref().map_or(Vec::new(), |survey| {
            // A point at a time, so that the live show does not stutter.
            survey.borrow_mut().go_on(if view.is_live { 1 } else { usize::MAX });
            survey.borrow().plots()
        })
    }

    fn pick(&self, view: &View, at: Point, reach: f64) -> Option<Subject> {
        let lens = self.ground.lens(view.scenario);
        let players = self
            .replay
            .state()
            .players
            .iter()
            .map(|(&id, player)| (id.into(), [lens.at(player.client); 2]));
        let things =
            self.packets(view).into_iter().map(|(id, line)| (id.into(), line)).chain(players);
        let distances =
            things.map(|(subject, line)| (nearest_on_segment(line, at).distance(at), subject));
        distances
            .filter(|&(distance, _)| distance <= reach)
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(_, subject)| subject)
    }

    fn outline(&self, view: &View, subject: Subject) -> Vec<Point> {
        let player = PlayerId::of(subject).and_then(|id| self.replay.state().players.get(&id));
        let packet =
            || self.packets(view).into_iter().find(|&(id, _)| Subject::from(id) == subject);
        match player {
            Some(player) => vec![self.ground.lens(view.scenario).at(player.client)],
            None => packet().map_or(Vec::new(), |(_, line)| line.into()),
        }
    }

    fn why(&self, view: &View, subject: Subject) -> Option<(String, usize)> {
        PlayerId::of(subject).filter(|&id| Some(id) == self.replay.state().current)?;
        view.trace.events.range(0..view.step).rev().find_map(|record| match record.event()? {
            correction @ ServerEvent::Correct { .. } => {
                Some((words::of_server(view.lang, &correction), record.step))
            }
            _ => None,
        })
    }

    fn question(&self, view: &View, decision: Record) -> Option<Question> {
        question::pose(view, self.replay.state(), self.ground.lens(view.scenario), decision)
    }

    fn landmarks(&self, trace: &Trace) -> Vec<(usize, Landmark)> {
        trace.events.iter().filter_map(|record| Some((record.step, landmark(record)?))).collect()
    }

    fn handles(&self, view: &View) -> Vec<Handle> {
        let player = self.replay.state().view().filter(|_| self.wire.is_some());
        let at = player.map(|player| self.ground.lens(view.scenario).at(player.client));
        at.map(|at| Handle { name: "player", at }).into_iter().collect()
    }

    fn place_at(&self, view: &View, at: Point) -> Place {
        self.ground.place_at(view.scenario, at)
    }

    fn on_stage(&self, view: &View, point: Point) -> Point {
        self.ground.on_top(view.scenario, point)
    }
}
