//! A client, a network, and a server that checks what it is told.

mod board;
mod code;
mod draw;
pub(crate) mod plots;
mod question;
mod wire;
mod words;

use navtrace_engine::server::{
    Checkpoint, LogEnd, LogEvent, ServerEvent, ServerState, SimulationEvent,
};
use navtrace_engine::trace::{Event, EventType, State, Trace};

pub(crate) use self::board::{BOARD, Players};
pub use self::words::reason;
use crate::lesson::{Known, Listing, Question, Row, Stage, Table, View};
use crate::text::{Text, count, place};

const BELIEVED: Text = Text::new("Believed", "승인");
const CORRECTED: Text = Text::new("Corrected", "보정");
pub(crate) const CHECKS: &[(&str, Text)] =
    &[("strict", Text::new("Strict", "엄격")), ("classic", Text::new("Classic", "고전"))];
pub(crate) const ZONES: &[(&str, Text)] =
    &[("town", Text::new("Town", "마을")), ("dungeon", Text::new("Dungeon", "던전"))];

/// A log has its own players and its own network.
pub(crate) fn is_simulated(trace: &Trace) -> bool {
    trace.events.types().iter().all(|kind| !LogEvent::owns(kind))
}

impl Known for ServerState {
    /// A window that opens in mid-run starts with a tick and its checkpoint, which says what was already so.
    fn initial(trace: &Trace) -> Self {
        let mut state = Self::default();
        if let Some(SimulationEvent::Tick { tick: 1.. }) =
            trace.events.get(0).and_then(|it| it.event())
        {
            let opening = trace.events.range(0..2);
            let opening = opening.filter(|it| it.step == 1 || it.is(Checkpoint::KIND.Saved));
            opening.for_each(|record| state.apply(record));
        }
        state
    }
}

pub(crate) struct Client;

impl Stage for Client {
    type Event = SimulationEvent;

    const CODE: &[Listing] = &[code::CLIENT];

    fn say(view: &View, event: SimulationEvent) -> String {
        words::of_simulation(view.lang, event)
    }

    fn tables(view: &View) -> Vec<Table> {
        Server::tables(view)
    }
}

pub(crate) struct Server;

impl Stage for Server {
    type Event = ServerEvent;

    const CODE: &[Listing] = &[code::SERVER];

    const DECISIONS: &[&EventType] = &[ServerEvent::KIND.Accept, ServerEvent::KIND.Correct];

    fn say(view: &View, event: ServerEvent) -> String {
        words::of_server(view.lang, &event)
    }

    fn tables(view: &View) -> Vec<Table> {
        const PLAYER: Text = Text::new("Player", "플레이어");
        const VIEWS: &[Text] =
            &[PLAYER, Text::new("Client", "클라이언트"), Text::new("Server", "서버")];
        const CHATS: &[Text] = &[PLAYER, Text::new("Zone", "구역"), Text::new("Chat", "채팅")];
        let (state, lang) = (view.state::<ServerState>(), view.lang);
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
            .chain(board::wire(view).map(|_| chats))
            .collect()
    }

    fn totals(view: &View) -> Vec<(Text, String)> {
        let state = view.state::<ServerState>();
        vec![(BELIEVED, count(state.accepted)), (CORRECTED, count(state.corrected))]
    }

    fn ask(view: &View, decision: ServerEvent) -> Option<Question> {
        question::pose(view, decision)
    }
}

pub(crate) struct Log;

impl Stage for Log {
    type Event = LogEvent;

    fn say(view: &View, event: LogEvent) -> String {
        words::of_log(view.lang, event)
    }

    fn tables(view: &View) -> Vec<Table> {
        Server::tables(view)
    }
}

pub(crate) struct Saved;

impl Stage for Saved {
    type Event = Checkpoint;

    fn say(view: &View, _: Checkpoint) -> String {
        say!(
            view.lang,
            "The whole state is saved, so that the simulation can go on from here.",
            "여기서부터 시뮬레이션을 이어 갈 수 있도록 상태 전체를 저장합니다.",
        )
    }

    fn tables(view: &View) -> Vec<Table> {
        Server::tables(view)
    }
}

pub(crate) struct Tally;

impl Stage for Tally {
    type Event = LogEnd;

    fn say(view: &View, LogEnd::End { accepted, corrected }: LogEnd) -> String {
        say!(
            view.lang,
            "That is all. Claims believed: {accepted}. Refused: {corrected}.",
            "끝났습니다. 보고 {accepted}건을 승인하고 {corrected}건을 거절했습니다.",
            accepted = count(accepted),
            corrected = count(corrected),
        )
    }
}
