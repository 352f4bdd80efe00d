//! What each event and each rule of a crowd means.

use navtrace_engine::crowd::{
    AgentId, CrowdEvent, CrowdRule, Force, Gait, Method, Obstacle, Reason, TICKS_PER_SECOND,
};
use navtrace_engine::geometry::Point;

use crate::text::{Lang, Text, count, num, point};

pub(super) fn force(kind: Force) -> Text {
    match kind {
        Force::Seek => Text::new("seek", "추적"),
        Force::Arrive => Text::new("arrive", "도착"),
        Force::Separation => Text::new("separation", "분리"),
        Force::Alignment => Text::new("alignment", "정렬"),
        Force::Cohesion => Text::new("cohesion", "응집"),
    }
}

pub(super) fn gait(gait: Gait) -> Text {
    match gait {
        Gait::Move => Text::new("Move", "이동"),
        Gait::Idle => Text::new("Idle", "대기"),
        Gait::Stranded => Text::new("Stranded", "고립"),
    }
}

/// What a method does, and what is wrong with it.
pub(super) fn method(method: Method) -> Text {
    match method {
        Method::Steering => Text::new(
            "Each enemy adds up five forces. Nothing forbids an overlap, and every weight fights another. Simpler: boids.",
            "적마다 다섯 가지 힘을 더합니다. 겹침을 막는 것은 없고 가중치끼리 서로 싸웁니다. 더 단순한 보이드를 써 보세요.",
        ),
        Method::Boids => Text::new(
            "Boids always run at full speed, so at the player they jitter and rub together. They need a way to stop.",
            "보이드는 언제나 전속력이라 플레이어 곁에서 떨며 서로 비빕니다. 멈출 방법이 필요합니다.",
        ),
        Method::StopWave => Text::new(
            "Each stops when the one ahead has stopped, so they clump on one side. They need a reason to go round: slots.",
            "앞의 적이 멈추면 따라 멈추므로 한쪽에 뭉칩니다. 돌아 들어갈 이유, 곧 자리가 필요합니다.",
        ),
        Method::Formation => Text::new(
            "Each walks to a slot on a ring. Given in list order, their ways cross, and a slot may be blocked. Match them.",
            "저마다 고리 위의 자리로 갑니다. 목록 순서대로 주면 길이 엇갈리고 막힌 자리도 받습니다. 배정을 바꿔 보세요.",
        ),
        Method::Matched => Text::new(
            "Slots go by least total travel, and ORCA keeps everyone apart. Drag the player, or tap an enemy to see it think.",
            "총 이동 거리가 가장 짧게 자리를 나누고, ORCA로 서로 피합니다. 플레이어를 끌거나 적을 눌러 보세요.",
        ),
    }
}

pub(super) fn seconds(tick: u32) -> String {
    format!("{:.2}", f64::from(tick) / f64::from(TICKS_PER_SECOND))
}

/// To two decimals, so that rounding noise reads as 0.
pub(super) fn amount(value: f64) -> String {
    num((value * 100.0).round() / 100.0)
}

pub(super) fn narrate(event: CrowdEvent, method: Method, lang: Lang) -> String {
    match event {
        CrowdEvent::Tick { tick, overlaps, empty_arc, gaits, .. } => say!(
            lang,
            "{time} s: {moving} of {all} enemies are moving. Overlapping pairs: {overlaps}. The widest empty arc is {empty_arc:.0}°.",
            "{time}초: 적 {all}마리 중 {moving}마리가 움직입니다. 겹친 쌍은 {overlaps}개, 가장 넓게 빈 각도는 {empty_arc:.0}°입니다.",
            time = seconds(tick),
            moving = count(gaits.iter().filter(|&&gait| gait == Gait::Move).count()),
            all = count(gaits.len()),
        ),
        CrowdEvent::Checkpoint { .. } => say!(
            lang,
            "The whole state is saved, so that the run can be repeated exactly from here.",
            "여기서부터 똑같이 다시 실행할 수 있도록 상태 전체를 저장합니다.",
        ),
        CrowdEvent::Drag { player, .. } => say!(
            lang,
            "You drag the player to {at}.",
            "플레이어를 {at}[으로/로] 끌었습니다.",
            at = point(player),
        ),
        CrowdEvent::Steer { direction: Point::ZERO } => {
            say!(lang, "You let the player stop.", "플레이어를 멈춰 세웠습니다.")
        }
        CrowdEvent::Steer { direction } => say!(
            lang,
            "You steer the player along {way}.",
            "플레이어를 {way} 방향으로 움직입니다.",
            way = point(direction),
        ),
        CrowdEvent::Add { agent: AgentId(id), .. } => {
            say!(lang, "You add enemy {id}.", "적 {id}[을/를] 추가했습니다.")
        }
        CrowdEvent::Remove { agent: AgentId(id) } => {
            say!(lang, "You remove enemy {id}.", "적 {id}[을/를] 없앴습니다.")
        }
        CrowdEvent::Reform { reason, moved, slots, refused } => {
            let blocked = slots.iter().filter(|slot| slot.floor.is_none()).count();
            reform(reason, moved, [slots.len(), blocked, refused.len()], lang)
        }
        CrowdEvent::Assign { travel, .. } if method == Method::Formation => say!(
            lang,
            "The first enemy in the list gets the first slot, and so on, however far it is: {travel} in all.",
            "거리와 상관없이 목록의 첫 적에게 첫 자리를 주는 식으로 나눕니다. 거리의 합은 {travel}입니다.",
            travel = amount(travel),
        ),
        CrowdEvent::Assign { travel, travel_in_order, .. } => say!(
            lang,
            "Slots are matched for the least total travel: {travel} as the crow flies, where list order needs {listed}.",
            "총 이동 거리가 가장 짧게 자리를 나눕니다. 직선 거리의 합이 {travel}이고, 목록 순서대로라면 {listed}입니다.",
            travel = amount(travel),
            listed = amount(travel_in_order),
        ),
        other => reasoning(other, method, lang).unwrap_or_default(),
    }
}

fn reform(reason: Reason, moved: f64, [slots, blocked, refused]: [usize; 3], lang: Lang) -> String {
    let why = match reason {
        Reason::Start => say!(lang, "The chase begins", "추격이 시작되어"),
        Reason::Timer => say!(lang, "The timer has run out", "주기가 돌아와"),
        Reason::Roster => say!(lang, "The number of enemies has changed", "적의 수가 바뀌어"),
        Reason::PlayerMoved => {
            say!(
                lang,
                "The player has moved {far}",
                "플레이어가 {far}만큼 움직여",
                far = amount(moved)
            )
        }
    };
    let trouble = match (blocked, refused) {
        (0, 0) => String::new(),
        (0, _) => say!(
            lang,
            " Blocked or cut off, and so replaced: {refused}.",
            " 막히거나 끊긴 {refused}곳은 다른 자리로 바꿨습니다.",
        ),
        _ => say!(
            lang,
            " Too far from any floor: {blocked}.",
            " {blocked}개는 바닥에 닿지 못했습니다."
        ),
    };
    say!(
        lang,
        "{why}, so slots are laid on rings: {slots}.{trouble}",
        "{why} 고리 위에 자리 {slots}개를 놓습니다.{trouble}",
    )
}

/// The events of a watched agent.
fn reasoning(event: CrowdEvent, method: Method, lang: Lang) -> Option<String> {
    Some(match event {
        CrowdEvent::Look { agent: AgentId(id), range, neighbours, .. } => say!(
            lang,
            "Enemy {id} asks the grid who is within {range}. Neighbours: {found}.",
            "적 {id}[이/가] 격자에서 거리 {range} 안의 이웃 {found}마리를 찾았습니다.",
            range = amount(range),
            found = neighbours.len(),
        ),
        CrowdEvent::Force { kind, force, .. } => {
            let what = match kind {
                Force::Seek => {
                    Text::new("Seek pulls it towards the player", "추적은 플레이어 쪽으로 당깁니다")
                }
                Force::Arrive => Text::new(
                    "Arrive slows it to a halt near the player",
                    "도착은 플레이어 앞에서 멈추게 합니다",
                ),
                Force::Separation => Text::new(
                    "Separation pushes it from those too near, by 1 / distance",
                    "분리는 너무 가까운 이웃에게서 1/거리만큼 밀어냅니다",
                ),
                Force::Alignment => Text::new(
                    "Alignment matches its neighbours’ velocity",
                    "정렬은 이웃과 속도를 맞추게 합니다",
                ),
                Force::Cohesion => Text::new(
                    "Cohesion pulls it to its neighbours’ middle",
                    "응집은 이웃들의 한가운데로 당깁니다",
                ),
            };
            let (what, size) = (what.get(lang), amount(force.length()));
            say!(
                lang,
                "{what}. With its weight, that is {size}.",
                "{what}. 가중치를 곱한 크기는 {size}입니다."
            )
        }
        CrowdEvent::Sum { force, .. } if method == Method::Steering => say!(
            lang,
            "The forces add up to {size}, and accelerate it that way.",
            "힘을 모두 더하면 {size}이고, 그 방향으로 가속합니다.",
            size = amount(force.length()),
        ),
        CrowdEvent::Sum { force, .. } => say!(
            lang,
            "The two add up to {size}. That is normalised, so however little is left, it runs at full speed.",
            "두 힘을 더하면 {size}입니다. 이것을 정규화하므로 아무리 작아도 전속력으로 달립니다.",
            size = amount(force.length()),
        ),
        CrowdEvent::Wait { agent: AgentId(id), behind: Some(AgentId(other)) } => say!(
            lang,
            "Enemy {id} waits, because enemy {other} ahead of it has stopped.",
            "앞의 적 {other}[이/가] 멈춰 있어서 적 {id}도 기다립니다.",
        ),
        CrowdEvent::Wait { agent: AgentId(id), .. } => say!(
            lang,
            "Enemy {id} has reached the player, and waits. The wave starts here.",
            "적 {id}[은/는] 플레이어에게 닿아 멈춰 있습니다. 멈춤은 여기서부터 퍼집니다.",
        ),
        CrowdEvent::Switch { agent: AgentId(id), gait, distance, speed } => {
            let (distance, speed) = (amount(distance), amount(speed));
            match (gait, method.has_slots()) {
                (Gait::Idle, true) => say!(
                    lang,
                    "Enemy {id} is {distance} from its slot at speed {speed}, so Move becomes Idle.",
                    "적 {id}[은/는] 자리까지 {distance} 남았고 속도가 {speed}이므로 이동에서 대기로 바뀝니다.",
                ),
                (Gait::Idle, false) => say!(
                    lang,
                    "Enemy {id} stops, {distance} from the player.",
                    "적 {id}[이/가] 플레이어와 {distance} 떨어진 곳에서 멈춥니다.",
                ),
                (Gait::Move, _) => say!(
                    lang,
                    "Enemy {id} has {distance} to go, so it sets off.",
                    "적 {id}[이/가] 갈 길이 {distance} 남아 출발합니다.",
                ),
                (Gait::Stranded, _) => stranded(id, lang),
            }
        }
        CrowdEvent::Path { agent: AgentId(id), slot, path } => match (slot, path.len()) {
            (None, _) | (_, 0) => stranded(id, lang),
            (Some(slot), 1) => say!(
                lang,
                "Enemy {id} can see its slot, number {slot}, so its path is a straight line.",
                "적 {id}에게는 {slot}번 자리가 바로 보이므로 길은 직선입니다.",
                slot = slot.0,
            ),
            (Some(slot), points) => say!(
                lang,
                "A wall hides slot {slot}, so enemy {id} follows the navmesh. Bends ahead: {bends}.",
                "{slot}번 자리가 벽에 가려 적 {id}[은/는] 내비 메시의 길을 따릅니다. 앞으로 {bends}번 꺾입니다.",
                slot = slot.0,
                bends = points - 1,
            ),
        },
        CrowdEvent::Prefer { makes_way_for: Some(AgentId(other)), .. } => say!(
            lang,
            "Enemy {other} is stuck and goes first, so this one would like to back off.",
            "먼저 지나갈 적 {other}[이/가] 막혀 있어서 물러나려 합니다.",
        ),
        CrowdEvent::Prefer { sidestep, .. } if sidestep >= 1.0 => say!(
            lang,
            "It is being held up, so it would like to bear {sidestep:.0}° to its right.",
            "앞이 막혀서 오른쪽으로 {sidestep:.0}° 비켜 가려 합니다.",
        ),
        CrowdEvent::Prefer { velocity: Point::ZERO, .. } => {
            say!(lang, "It would like to stand still.", "가만히 서 있으려 합니다.")
        }
        CrowdEvent::Prefer { velocity, .. } => say!(
            lang,
            "With nobody in the way, it would follow its path at speed {speed}.",
            "가로막는 것이 없다면 속도 {speed}[으로/로] 길을 따라갑니다.",
            speed = amount(velocity.length()),
        ),
        CrowdEvent::HalfPlane { obstacle, neighbour, .. } => {
            let who = obstacle_name(obstacle, neighbour, lang);
            match obstacle {
                Obstacle::Contact => say!(
                    lang,
                    "It nearly touches {who}, so it may close only its own half of the gap.",
                    "{who}[과/와] 닿기 직전이므로 틈의 절반까지만 다가갈 수 있습니다.",
                ),
                _ => say!(
                    lang,
                    "Velocities beyond this line would soon run into {who}, so they are ruled out.",
                    "이 선 너머의 속도는 곧 {who}[과/와] 부딪히므로 제외합니다.",
                ),
            }
        }
        CrowdEvent::Choose { speed, squeezed: true, .. } => say!(
            lang,
            "Every velocity is ruled out, so it takes the least bad, at speed {speed}.",
            "모든 속도가 제외되어 가장 덜 어기는 것을 고릅니다. 속도는 {speed}입니다.",
            speed = amount(speed),
        ),
        CrowdEvent::Choose { speed, .. } if method.has_slots() => say!(
            lang,
            "Of the velocities that are left, it takes the nearest to its wish, at speed {speed}.",
            "남은 속도 가운데 선호 속도에 가장 가까운 것을 고릅니다. 속도는 {speed}입니다.",
            speed = amount(speed),
        ),
        CrowdEvent::Choose { speed, .. } => say!(
            lang,
            "It moves at speed {speed}, whoever is in the way.",
            "앞에 누가 있든 속도 {speed}[으로/로] 움직입니다.",
            speed = amount(speed),
        ),
        CrowdEvent::Bump { agent: AgentId(id), .. } => say!(
            lang,
            "Enemy {id} runs into a wall, and slides along it.",
            "적 {id}[이/가] 벽에 부딪혀 벽을 따라 미끄러집니다.",
        ),
        _ => return None,
    })
}

fn stranded(id: u32, lang: Lang) -> String {
    say!(
        lang,
        "Enemy {id} has no slot that it can reach, so it stays where it is.",
        "적 {id}[은/는] 갈 수 있는 자리가 없어 그 자리에 머뭅니다.",
    )
}

pub(super) fn obstacle_name(obstacle: Obstacle, neighbour: Option<AgentId>, lang: Lang) -> String {
    match (obstacle, neighbour) {
        (Obstacle::Wall, _) => say!(lang, "a wall", "벽"),
        (_, Some(AgentId(id))) => say!(lang, "enemy {id}", "적 {id}"),
        (_, None) => say!(lang, "the player", "플레이어"),
    }
}

pub(crate) fn rule(rule: CrowdRule) -> Text {
    match rule {
        CrowdRule::FiniteNumbers => Text::new(
            "Every position and velocity must be a number.",
            "위치와 속도는 모두 유한한 수여야 합니다.",
        ),
        CrowdRule::StayOnFloor => {
            Text::new("No enemy may leave the floor.", "어떤 적도 바닥을 벗어나면 안 됩니다.")
        }
        CrowdRule::NoOverlap => Text::new(
            "No two enemies may be more than 5% of a diameter into each other.",
            "두 적이 지름의 5%보다 깊이 겹치면 안 됩니다.",
        ),
        CrowdRule::SpeedLimit => Text::new(
            "No enemy may go further in a tick than its speed allows.",
            "한 틱에 제 속도보다 멀리 가면 안 됩니다.",
        ),
        CrowdRule::OneSlotEach => Text::new(
            "A slot that is given out must exist, and go to one enemy only.",
            "나눠 준 자리는 실제로 있어야 하고, 한 적에게만 주어야 합니다.",
        ),
        CrowdRule::AllowedVelocity => Text::new(
            "The chosen velocity must not be one that was ruled out.",
            "제외한 속도를 고르면 안 됩니다.",
        ),
    }
}
