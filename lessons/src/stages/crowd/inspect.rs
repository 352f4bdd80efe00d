//! An agent under the lens: its numbers, and why it turned or stopped.

use navtrace_engine::crowd::{
    AgentId, CrowdEvent, CrowdState, Gait, Glimpse, HalfPlane, Method, Obstacle, Thought,
};
use navtrace_engine::geometry::Point;
use navtrace_engine::trace::Record;

use super::words;
use super::words::amount;
use crate::lesson::{Row, Table, View};
use crate::text::{Lang, Text};

const ENEMIES: &[Text] = &[
    Text::new("Enemy", "적"),
    Text::new("State", "상태"),
    Text::new("Speed", "속도"),
    Text::new("Slot", "자리"),
];
const FORCES: &[Text] = &[Text::new("Force", "힘"), Text::new("Vector", "벡터")];
const PLANES: &[Text] =
    &[Text::new("Avoids", "피할 대상"), Text::new("The wish is over by", "선호 속도가 넘는 양")];

fn vector(vector: Point) -> String {
    format!("({}, {})", amount(vector.x), amount(vector.y))
}

pub(super) fn tables(state: &CrowdState, lang: Lang) -> Vec<Table> {
    let enemy = |agent: &Glimpse| {
        let slot = state.slot_of(agent.id).map_or("—".to_owned(), |(slot, _)| slot.0.to_string());
        let gait = words::gait(agent.gait).get(lang).to_owned();
        Row::new(agent.id, [agent.id.0.to_string(), gait, amount(agent.velocity.length()), slot])
    };
    let reasons = state.thoughts.last().and_then(|(id, thought)| reasons(*id, thought, lang));
    let enemies = Table::new(Text::new("Enemies", "적"), ENEMIES, state.agents.iter().map(enemy));
    reasons.into_iter().chain([enemies]).collect()
}

fn reasons(id: AgentId, thought: &Thought, lang: Lang) -> Option<Table> {
    if !thought.forces.is_empty() {
        let row = |&(kind, force): &(_, Point)| {
            Row::new(id, [words::force(kind).get(lang).to_owned(), vector(force)])
        };
        return Some(Table::new(Text::new("Forces", "힘"), FORCES, thought.forces.iter().map(row)));
    }
    let wish = thought.preferred?;
    let row = |&(obstacle, neighbour, plane): &(Obstacle, Option<AgentId>, HalfPlane)| {
        let over =
            Some(plane.breach(wish)).filter(|&over| over > 0.0).map_or("—".to_owned(), amount);
        Row::new(neighbour.unwrap_or(id), [words::obstacle_name(obstacle, neighbour, lang), over])
    };
    Some(Table::new(Text::new("Half-planes", "반평면"), PLANES, thought.planes.iter().map(row)))
}

/// The event of this tick that most decided what `agent` does, or else the one that stopped it.
pub(super) fn why(view: &View, agent: AgentId, method: Method) -> Option<(String, usize)> {
    let events = &view.trace.events;
    let began =
        events.range(0..view.step).rfind(|it| it.is(CrowdEvent::KIND.Tick)).map_or(1, |it| it.step);
    let tick = events.range(began..events.len()).take_while(|it| it.kind != CrowdEvent::KIND.Tick);
    let own: Vec<(usize, CrowdEvent)> = tick
        .filter(|it| it.subjects().next() == Some(agent.into()))
        .filter_map(|it| Some((it.step, it.event()?)))
        .collect();
    let state = CrowdState::at(events, own.last()?.0);
    let (_, thought) = state.thoughts.iter().find(|(id, _)| *id == agent)?;
    let told = |(step, event): &(usize, CrowdEvent)| {
        (words::narrate(event.clone(), method, view.lang), *step)
    };

    if let Some(turn) = deflection(&own, thought, view.lang) {
        return Some(turn);
    }
    let is_resting =
        method.has_slots() && state.agent(agent)?.gait == Gait::Idle && thought.behind.is_none();
    if is_resting {
        let is_switch = |it: &Record| it.is(CrowdEvent::KIND.Switch) && it.concerns(agent.into());
        if let Some(switch) = events.range(0..own.last()?.0).rfind(is_switch) {
            return Some(told(&(switch.step, switch.event()?)));
        }
    }
    let is_telling = |(_, event): &&(usize, CrowdEvent)| match event {
        CrowdEvent::Path { .. }
        | CrowdEvent::Wait { .. }
        | CrowdEvent::Sum { .. }
        | CrowdEvent::Bump { .. } => true,
        CrowdEvent::Prefer { sidestep, makes_way_for, .. } => {
            is_resting || *sidestep >= 1.0 || makes_way_for.is_some()
        }
        _ => false,
    };
    own.iter().rfind(is_telling).map(told)
}

/// Says whom ORCA made the agent turn or slow for, if it did.
fn deflection(
    own: &[(usize, CrowdEvent)],
    thought: &Thought,
    lang: Lang,
) -> Option<(String, usize)> {
    let (wish, chosen) = (thought.preferred?, thought.chosen?);
    let planes = own.iter().filter_map(|&(step, ref event)| match *event {
        CrowdEvent::HalfPlane { obstacle, neighbour, point, normal, .. } => {
            Some((HalfPlane { point, normal }.breach(wish), step, obstacle, neighbour))
        }
        _ => None,
    });
    let (breach, step, obstacle, neighbour) = planes.max_by(|a, b| a.0.total_cmp(&b.0))?;
    if breach <= 0.0 || wish.distance(chosen) <= 0.02 * wish.length().max(chosen.length()) {
        return None;
    }
    let who = words::obstacle_name(obstacle, neighbour, lang);
    let turn = Point::new(wish.dot(chosen), wish.perp_dot(chosen)).angle().to_degrees().abs();
    let (wanted, speed) = (amount(wish.length()), amount(chosen.length()));
    let words = say!(
        lang,
        "To avoid {who}, it turns {turn:.0}° from its wish, and goes at {speed} where it wanted {wanted}.",
        "{who}[을/를] 피하려고 선호 방향에서 {turn:.0}° 틀고, 속도는 {wanted} 대신 {speed}[으로/로] 갑니다.",
    );
    Some((words, step))
}
