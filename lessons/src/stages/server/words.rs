//! A sentence for each event.

use navtrace_engine::server::{
    FRAME_RATE, Flight, Ignored, LogEvent, MAX_POLYGONS, Offence, PacketKind, ServerEvent,
    SimulationEvent,
};

use crate::text::{Lang, Text, apart, count, num, place};

pub(super) fn offence_name(offence: Offence) -> Text {
    match offence {
        Offence::OffPath => Text::new("off the path", "경로 이탈"),
        Offence::TooFast => Text::new("too fast", "너무 빠름"),
        Offence::ThroughWall => Text::new("through a wall", "벽 통과"),
    }
}

pub(super) fn kind_name(kind: PacketKind) -> Text {
    match kind {
        PacketKind::Location => Text::new("location", "위치"),
        PacketKind::Move => Text::new("move", "이동"),
        PacketKind::Correction => Text::new("correction", "보정"),
        PacketKind::Spawn => Text::new("spawn", "스폰"),
    }
}

pub(super) fn milliseconds(flight: Flight) -> String {
    num((f64::from(flight.due.saturating_sub(flight.sent)) * 1000.0 / FRAME_RATE).round())
}

/// Two decimals are enough, and hide a float's noise around 0.
pub(super) fn length(value: f64) -> String {
    num((value * 100.0).round() / 100.0)
}

pub(super) fn of_server(lang: Lang, event: &ServerEvent) -> String {
    match *event {
        ServerEvent::Plan { ref track, .. } if track.is_partial => say!(
            lang,
            "The path is partial: it stops after {MAX_POLYGONS} polygons, at a length of {length}.",
            "부분 경로입니다. 다각형 {MAX_POLYGONS}개, 길이 {length}에서 끊었습니다.",
            length = num(track.length()),
        ),
        ServerEvent::Plan { ref track, .. } if track.length() == 0.0 => say!(
            lang,
            "The server finds no way to go, so it expects the player to stay where they are.",
            "갈 길이 없으므로 서버는 플레이어가 제자리에 있을 것으로 봅니다.",
        ),
        ServerEvent::Plan { ref track, .. } => say!(
            lang,
            "The server finds the path for itself. It is {length} long. Polygons: {n}.",
            "서버가 직접 길을 찾습니다. 길이는 {length}이고 다각형 {n}개를 지납니다.",
            length = num(track.length()),
            n = track.polygons,
        ),
        ServerEvent::Unplanned { .. } => say!(
            lang,
            "The server has no path to measure to until a move packet arrives. Only speed and walls can be checked.",
            "이동 패킷이 올 때까지 서버에는 비교할 길이 없습니다. 속도와 벽만 검사할 수 있습니다.",
        ),
        ServerEvent::Ignore { reason: Ignored::Overtaken, .. } => {
            say!(
                lang,
                "A later packet has overtaken this one, so it is passed over.",
                "뒤에 보낸 패킷이 먼저 왔으므로 이것은 버립니다."
            )
        }
        ServerEvent::Ignore { .. } => say!(
            lang,
            "This was sent before the client heard of its correction, so it is passed over.",
            "클라이언트가 보정을 받기 전에 보낸 것이라 버립니다.",
        ),
        ServerEvent::Accept { nearest: None, allowed: f64::INFINITY, .. } => say!(
            lang,
            "Believed: the classic check has nothing to measure this to.",
            "고전 검사에는 비교할 것이 없어서 그대로 승인합니다.",
        ),
        ServerEvent::Accept { distance, allowed: f64::INFINITY, .. } => say!(
            lang,
            "Believed: the nearest sample is {distance} away. How the player got there is not asked.",
            "가장 가까운 표본이 {distance} 거리여서 승인합니다. 어떻게 거기까지 왔는지는 묻지 않습니다.",
            distance = length(distance),
        ),
        ServerEvent::Accept { distance, walked, allowed, .. } => say!(
            lang,
            "Believed: it is {distance} from the path, and the player walked {walked} of the {allowed} allowed.",
            "길에서 {distance} 떨어져 있고, 허용된 {allowed} 가운데 {walked}만큼 걸었으므로 승인합니다.",
            distance = length(distance),
            walked = length(walked),
            allowed = length(allowed),
        ),
        ServerEvent::Correct { offence, distance, walked, allowed, .. } => {
            let reason = reason(lang, offence, [distance, walked, allowed]);
            say!(lang, "Snapped back: {reason}.", "되돌립니다. {reason}.")
        }
    }
}

/// Why a claim was refused, from its distance to the path, how far it went, and how far it might.
pub fn reason(lang: Lang, offence: Offence, numbers @ [_, walked, allowed]: [f64; 3]) -> String {
    let goes_round = walked > allowed;
    let [distance, walked, allowed] = match numbers.map(length) {
        [distance, a, b] if a == b => {
            let [walked, allowed] = apart([walked, allowed]);
            [distance, walked, allowed]
        }
        short => short,
    };
    match offence {
        Offence::OffPath => say!(
            lang,
            "the nearest point that the server measures to is {distance} away, beyond the tolerance",
            "서버가 비교하는 가장 가까운 점이 {distance} 떨어져 있어 허용 오차를 넘습니다",
        ),
        Offence::TooFast => say!(
            lang,
            "the player moved {walked}, when speed and time allow {allowed}",
            "속도와 시간으로는 {allowed}까지인데 {walked}만큼 움직였습니다",
        ),
        Offence::ThroughWall if goes_round => say!(
            lang,
            "the way round the wall is {walked}, when speed and time allow {allowed}",
            "속도와 시간으로는 {allowed}까지인데 벽을 돌아가는 길은 {walked}입니다",
        ),
        Offence::ThroughWall => say!(
            lang,
            "there is no floor there that the player could have walked to",
            "그곳에는 걸어서 닿을 수 있는 바닥이 없습니다",
        ),
    }
}

pub(super) fn of_simulation(lang: Lang, event: SimulationEvent) -> String {
    let name = |flight: Flight| kind_name(flight.packet.kind).get(lang);
    match event {
        SimulationEvent::Tick { tick } => {
            say!(lang, "Frame {n} begins.", "프레임 {n}[이/가] 시작됩니다.", n = count(tick))
        }
        SimulationEvent::Tap { target, .. } => {
            say!(
                lang,
                "A tap sets the destination to {at}.",
                "{at} 지점을 눌러 목적지로 정합니다.",
                at = place(target)
            )
        }
        SimulationEvent::Drag { position } => {
            say!(
                lang,
                "You drag the player to {at}.",
                "플레이어를 {at} 지점으로 끌었습니다.",
                at = place(position)
            )
        }
        SimulationEvent::Walk { distance, .. } => say!(
            lang,
            "The client moves the player by {distance}, without waiting for the server.",
            "클라이언트가 서버를 기다리지 않고 플레이어를 {distance}만큼 옮깁니다.",
            distance = num(distance),
        ),
        SimulationEvent::Snap { .. } => say!(
            lang,
            "The client obeys, and puts the player where the server says. They face the way they did.",
            "클라이언트가 서버가 말한 곳으로 플레이어를 옮깁니다. 보는 방향은 그대로입니다.",
        ),
        SimulationEvent::Send { packet, flight } => {
            say!(
                lang,
                "Packet {n}, a {kind}, sets off.",
                "{kind} 패킷 {n}[을/를] 보냅니다.",
                n = packet.0,
                kind = name(flight)
            )
        }
        SimulationEvent::Lose { packet, flight } if flight.packet.kind == PacketKind::Location => {
            say!(
                lang,
                "Packet {n} is lost. It was a location, and the next one will say more.",
                "위치 패킷 {n}[이/가] 사라졌습니다. 다음 패킷이 새 위치를 알려 줄 것입니다.",
                n = packet.0,
            )
        }
        SimulationEvent::Lose { packet, flight } => say!(
            lang,
            "No answer to packet {n} has come. A {kind} must arrive, so it is sent again.",
            "패킷 {n}에 답이 없습니다. {kind} 패킷은 꼭 닿아야 하므로 다시 보냅니다.",
            n = packet.0,
            kind = name(flight),
        ),
        SimulationEvent::Deliver { packet, flight } => say!(
            lang,
            "Packet {n}, a {kind}, arrives after {ms} ms.",
            "{kind} 패킷 {n}[이/가] {ms} ms 만에 도착했습니다.",
            n = packet.0,
            kind = name(flight),
            ms = milliseconds(flight),
        ),
        SimulationEvent::Broadcast { player, .. } => say!(
            lang,
            "Player {n} is in the same zone, and is sent the corrected position.",
            "같은 구역에 있는 플레이어 {n}에게 보정한 위치를 보냅니다.",
            n = player.0,
        ),
        SimulationEvent::Notice { player, offence } => {
            say!(
                lang,
                "Player {n}’s chat says: “{notice}”",
                "플레이어 {n}의 채팅창: “{notice}”",
                n = player.0,
                notice = notice(lang, offence)
            )
        }
        SimulationEvent::Steer { along, target_along, .. } if target_along < along => say!(
            lang,
            "The follower is {along} along the path, but its target is at {target}. It turns back.",
            "추적자는 길의 {along} 지점에 있는데 조향 목표는 {target} 지점입니다. 되돌아섭니다.",
            along = num(along),
            target = num(target_along),
        ),
        SimulationEvent::Steer { along, target_along, .. } => say!(
            lang,
            "The server’s follower is {along} along the path, and steers for the sample at {target}.",
            "서버의 추적자는 길의 {along} 지점에서 {target} 지점의 표본을 향합니다.",
            along = num(along),
            target = num(target_along),
        ),
    }
}

/// The chat notice of a correction.
pub(super) fn notice(lang: Lang, offence: Offence) -> String {
    let offence = offence_name(offence).get(lang);
    say!(lang, "Player 0 was put back ({offence}).", "플레이어 0의 위치를 보정했습니다({offence}).")
}

pub(super) fn of_log(lang: Lang, event: LogEvent) -> String {
    match event {
        LogEvent::Begin { players, packets, .. } => say!(
            lang,
            "The log is checked in order of arrival. Packets: {packets}. Players: {players}.",
            "플레이어 {players}명의 패킷 {packets}개를 도착한 순서대로 검사합니다.",
            packets = count(packets),
            players = count(players.len()),
        ),
        LogEvent::Packet { line, time, kind, position, .. } => say!(
            lang,
            "Line {line}, at {time} s: a {kind} at {at}.",
            "{line}번째 줄, {time}초: {at}에서 보낸 {kind} 패킷입니다.",
            time = num(time),
            kind = kind_name(kind).get(lang),
            at = place(position),
        ),
        LogEvent::OffMesh { .. } => say!(
            lang,
            "This player has yet to be seen near the floor. Is this the log’s map?",
            "이 플레이어는 아직 바닥 근처에 나타난 적이 없습니다. 이 로그의 맵이 맞나요?",
        ),
    }
}
