//! When the crowd re-forms, and who gets which slot.

use super::matching::{EXACT_MATCH_LIMIT, match_exactly, match_roughly};
use super::slots::{first_slots, usable_slots};
use super::{
    Agent, Arena, Checkpoint, CrowdEvent, Method, Reason, Settings, Slot, SlotId, TICKS_PER_SECOND,
};
use crate::geometry::Point;
use crate::trace::{RoughPoint, Tracer};

/// Why all must re-form in this tick, if they must.
pub(super) fn reason_to_reform(
    state: &Checkpoint,
    has_new_roster: bool,
    settings: &Settings,
) -> Option<Reason> {
    let ticks = |seconds: f64| ((seconds * f64::from(TICKS_PER_SECOND)).round() as u32).max(1);
    let Some(formed_at) = state.formed_at else { return Some(Reason::Start) };
    let has_moved = state.player.point.distance(state.formed_around) >= settings.reform_distance;
    if has_new_roster {
        Some(Reason::Roster)
    } else if has_moved && state.tick.is_multiple_of(ticks(settings.check_every)) {
        Some(Reason::PlayerMoved)
    } else {
        (state.tick.saturating_sub(formed_at) >= ticks(settings.reform_every))
            .then_some(Reason::Timer)
    }
}

/// Lays slots around the player, and gives them out.
pub(super) fn reform(
    state: &mut Checkpoint,
    reason: Reason,
    arena: &mut Arena,
    settings: &Settings,
    tracer: &mut impl Tracer,
) {
    let (player, count) = (state.player, state.agents.len());
    let can_come = |index: &usize| arena.joins(state.agents[*index].at, player);
    let comers: Vec<usize> = (0..count).filter(can_come).collect();
    let (slots, refused) = match settings.method {
        Method::Matched => usable_slots(arena, player, comers.len(), settings),
        _ => (first_slots(arena, player, count, settings), Vec::new()),
    };
    tracer.emit(|| CrowdEvent::Reform {
        reason,
        moved: player.point.distance(state.formed_around),
        slots: slots.clone(),
        refused: refused.into_iter().map(RoughPoint).collect(),
    });

    let given = match settings.method {
        Method::Matched => by_least_travel(state, comers, &slots, arena),
        _ => (0..count as u32).map(|index| Some(SlotId(index))).collect(),
    };
    tracer.emit(|| {
        let walk = |(agent, slot): (&Agent, &Slot)| agent.at.point.distance(slot.point());
        let pairs = state.agents.iter().zip(&given);
        let pairs = pairs.filter_map(|(agent, &slot)| Some((agent, &slots[slot?.index()])));
        CrowdEvent::Assign {
            travel: pairs.map(walk).sum(),
            travel_in_order: state.agents.iter().zip(&slots).map(walk).sum(),
            slots: given.clone(),
        }
    });

    for (agent, slot) in state.agents.iter_mut().zip(given) {
        agent.slot = slot;
        let goal = slot.and_then(|slot| slots[slot.index()].floor);
        // The old bends are a fair guess until the agent next looks at its path.
        agent.path.pop();
        match goal.filter(|&goal| arena.joins(agent.at, goal)) {
            Some(goal) => agent.path.push(goal.point),
            None => agent.path.clear(),
        }
    }
    (state.slots, state.formed_around, state.formed_at) = (slots, player.point, Some(state.tick));
}

fn by_least_travel(
    state: &Checkpoint,
    mut comers: Vec<usize>,
    slots: &[Slot],
    arena: &mut Arena,
) -> Vec<Option<SlotId>> {
    let agents = &state.agents;
    if comers.len() > slots.len() {
        let distance = |&index: &usize| agents[index].at.point.distance(state.player.point);
        comers.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
        comers.truncate(slots.len());
    }

    let count = comers.len();
    let partners = if count <= EXACT_MATCH_LIMIT {
        let from: Vec<_> = comers.iter().map(|&index| agents[index].at).collect();
        let to: Vec<_> = slots.iter().filter_map(|slot| slot.floor).collect();
        let walks = arena.distances(&from, &to);
        match_exactly(count, |row, column| walks[row * count + column])
    } else {
        let from: Vec<Point> = comers.iter().map(|&index| agents[index].at.point).collect();
        let to: Vec<Point> = slots.iter().map(Slot::point).collect();
        match_roughly(
            &from,
            &to,
            Some(carried_over(comers.iter().map(|&index| agents[index].slot), count)),
        )
    };

    let mut given = vec![None; agents.len()];
    for (index, partner) in comers.into_iter().zip(partners) {
        given[index] = Some(SlotId(partner as u32));
    }
    given
}

/// The matching that the agents had, with the slots that are left given to those who have none.
fn carried_over(had: impl Iterator<Item = Option<SlotId>>, count: usize) -> Vec<usize> {
    let mut is_free = vec![true; count];
    let mut keep = |slot: usize| is_free.get_mut(slot).is_some_and(std::mem::take);
    let kept: Vec<_> = had.map(|slot| slot.map(SlotId::index).filter(|&slot| keep(slot))).collect();
    let mut free = (0..count).filter(|&slot| is_free[slot]);
    kept.into_iter().filter_map(|slot| slot.or_else(|| free.next())).collect()
}
