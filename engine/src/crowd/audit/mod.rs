//! Ties each tick of a crowd to the one before it. It does not ask that the agents choose as ours
//! do, so any method passes that tells the truth about itself.

mod reasoning;

use std::collections::BTreeMap;

use super::measures::widest_gap;
use super::neighbours::PointGrid;
use super::{
    AgentId, Checkpoint, CrowdEnd, CrowdEvent, CrowdState, Footing, Glimpse, OVERLAP_TOLERANCE,
    TICK,
};
use crate::audit::{Audit, Statement, follows, holds};
use crate::geometry::Point;
use crate::polyanya::least_length;
use crate::route::Terrain;
use crate::trace::{RoughPoint, State};

/// What rounding can add to the distance between two positions, or two velocities.
const ROUGH: f64 = 2.0 * RoughPoint::ERROR + 1e-6;

/// Holds each tick to the one before it, and each checkpoint to the ticks.
pub fn audit(audit: &mut Audit) {
    let mut judge = Judge { terrain: Terrain::of_header(audit, least_length), ..Judge::default() };
    audit.hear(|said| {
        if let Some(event) = said.record.event() {
            judge.hear(said, event);
        } else if let Some(CrowdEnd::End { agents, target }) = said.record.event() {
            judge.end(said, &agents, target);
        }
        judge.state.apply(said.record);
    });
}

#[derive(Default)]
struct Judge {
    terrain: Option<Terrain>,
    state: CrowdState,
    /// Whether the latest tick gave every field.
    is_whole: bool,
    /// Whether an event left out a field, after which only the ticks can be followed.
    is_lost: bool,
    /// The latest checkpoint, and the changes to it that later events have told of.
    saved: Option<Checkpoint>,
    /// How far the agents look.
    sight: Option<f64>,
    /// What the watched agents' reasoning came to: a velocity, or the place where a wall stopped them.
    chosen: BTreeMap<AgentId, Point>,
    stopped: BTreeMap<AgentId, Point>,
}

impl Judge {
    fn hear(&mut self, said: &mut Statement, event: CrowdEvent) {
        match event {
            CrowdEvent::Tick { .. } => self.tick(said, event),
            _ if self.is_lost || !said.record.is_complete() => {
                (self.is_lost, self.is_whole, self.saved) = (true, false, None);
            }
            CrowdEvent::Checkpoint { state } => {
                if self.is_whole {
                    holds!(said, Repeated; state => self.agrees_with_ticks(&state));
                }
                holds!(said, Repeated; state => self.saved.as_ref().map(|it| carries_on(it, &state)));
                holds!(said, OnFloor; state => self.stands_on_floor(&state));
                self.saved = Some(state);
            }
            CrowdEvent::Drag { player, .. } => {
                holds!(said, OnFloor; player => self.is_floor(player))
            }
            CrowdEvent::Steer { direction } => {
                self.saved.iter_mut().for_each(|it| it.steering = direction)
            }
            CrowdEvent::Add { agent, position, .. } => {
                follows!(said, InTurn; agent = self.saved.as_ref().map(|it| AgentId(it.next_agent)));
                holds!(said, OnFloor; position => self.is_floor(position));
                self.saved
                    .iter_mut()
                    .for_each(|it| it.next_agent = it.next_agent.saturating_add(1));
            }
            CrowdEvent::Remove { agent } => {
                holds!(said, InTurn; agent => self.state.agent(agent).is_some())
            }
            CrowdEvent::Reform { moved, slots, .. } => {
                let player = self.still_player();
                let from = self.saved.as_ref().map(|it| it.formed_around);
                follows!(said, Measured; moved = player.zip(from).map(|(now, then)| now.distance(then)));
                let mut footings = slots.iter().filter_map(|slot| slot.floor);
                holds!(said, OnFloor; slots => self.terrain.as_ref().map(|it| footings.all(|at| bears(it, at))));
                if let Some(saved) = &mut self.saved {
                    (saved.formed_at, saved.formed_around) =
                        (Some(self.state.tick), player.unwrap_or(Point::UNKNOWN));
                    saved.slots = slots;
                }
            }
            CrowdEvent::Assign { travel, travel_in_order, slots } => {
                let CrowdState { agents, slots: places, .. } = &self.state;
                holds!(said, Counted; slots => slots.len() == agents.len());
                let walk = |agent: &Glimpse, slot: usize| {
                    Some(agent.position.distance(places.get(slot)?.point()))
                };
                let given = agents
                    .iter()
                    .zip(&slots)
                    .filter_map(|(agent, &slot)| walk(agent, slot?.index()));
                let in_order = agents.iter().zip(0..).filter_map(|(agent, slot)| walk(agent, slot));
                let slack = said.slack + ROUGH * agents.len() as f64;
                follows!(said, Measured, slack; travel = given.sum::<f64>(), travel_in_order = in_order.sum::<f64>());
            }
            thought if self.is_whole => self.reason(said, thought),
            _ => {}
        }
    }

    fn tick(&mut self, said: &mut Statement, event: CrowdEvent) {
        let CrowdEvent::Tick {
            tick,
            overlaps,
            jitter,
            empty_arc,
            walked,
            player,
            agents,
            positions,
            velocities,
            gaits,
        } = event
        else {
            return;
        };
        let before = &self.state;
        let (has_past, count) = (before.player.is_some(), positions.len());
        let at = || positions.iter().map(|position| position.0);
        if said.gives("positions") {
            holds!(said, Counted; agents => agents.len() == count);
            holds!(said, Counted; velocities => velocities.len() == count);
            holds!(said, Counted; gaits => gaits.len() == count);
            holds!(said, Measured; positions => at().all(Point::is_finite));
            let nearest = at().map(|it| it.distance(player)).fold(f64::INFINITY, f64::min);
            let slack = (2.0 * ROUGH / nearest).to_degrees() + said.slack;
            follows!(said, Measured, slack; empty_arc = player.is_finite().then(|| widest_gap(player, at()).1.to_degrees()));
            let pairs_within = |reach: f64| {
                let grid = PointGrid::new(at(), reach);
                let mut pairs = 0;
                at().zip(0..).for_each(|(it, index)| {
                    grid.within(it, reach, |other| pairs += u32::from(other > index))
                });
                pairs
            };
            let too_near = before
                .radius
                .map(|radius| 2.0 * radius * (1.0 - OVERLAP_TOLERANCE))
                .filter(|&it| it > ROUGH);
            holds!(said, Counted; overlaps => too_near.map(|it| (pairs_within(it - ROUGH)..=pairs_within(it + ROUGH)).contains(&overlaps)));
        }

        if self.is_whole && has_past && said.record.is_complete() {
            follows!(said, InTurn; tick = before.tick.checked_add(1), agents = Vec::from_iter(before.agents.iter().map(|it| it.id)));
            follows!(said, Repeated; player = self.still_player());
            let moves = || before.agents.iter().zip(at()).zip(velocities.iter().map(|it| it.0));
            for ((was, now), velocity) in moves() {
                holds!(said, Measured; positions => (was.position + velocity * TICK).distance(now) <= ROUGH * (1.0 + TICK));
                let is_as_told = match (self.stopped.get(&was.id), self.chosen.get(&was.id)) {
                    (Some(place), _) => Some(place.distance(now) <= ROUGH),
                    (None, chosen) => chosen.map(|chosen| chosen.distance(velocity) <= ROUGH),
                };
                holds!(said, Repeated; velocities => is_as_told);
                said.point_at(now);
            }
            let stride = moves().map(|(_, velocity)| velocity.length() * TICK).sum::<f64>()
                / count.max(1) as f64;
            follows!(said, Measured, ROUGH; walked = before.measures.walked + stride);
            // How slow a turn must be not to count is a setting, so there is only a most.
            let may_have_turned = |&((was, _), velocity): &((&Glimpse, Point), Point)| {
                was.velocity.dot(velocity) <= ROUGH * (was.velocity.length() + velocity.length())
            };
            let (turned, most) = (jitter * count as f64, moves().filter(may_have_turned).count());
            let slack = 1e-3 * count as f64;
            holds!(said, Counted; jitter => (turned - turned.round()).abs() <= slack && (-slack..=most as f64 + slack).contains(&turned));
        }
        self.is_whole = said.record.is_complete();
        self.is_lost |= !said.gives("positions");
        self.chosen.clear();
        self.stopped.clear();
    }

    fn end(&self, said: &mut Statement, agents: &[Point], target: Point) {
        let stride = self.state.top_speed.map(|speed| speed * TICK + ROUGH);
        if let Some(stride) = stride.filter(|_| self.is_whole) {
            let mut pairs = self.state.agents.iter().zip(agents);
            holds!(said, Counted; agents => agents.len() == self.state.agents.len());
            holds!(said, Measured; agents => pairs.all(|(was, now)| was.position.distance(*now) <= stride));
        }
        let is_astray = |&at: &Point| self.is_floor(at) == Some(false);
        holds!(said, OnFloor; agents => self.terrain.as_ref().map(|_| !agents.iter().any(is_astray)));
        follows!(said, Repeated; target = self.still_player());
    }

    /// Where the player is, unless they are being steered along.
    fn still_player(&self) -> Option<Point> {
        self.state
            .player
            .filter(|_| self.saved.as_ref().is_some_and(|it| it.steering == Point::ZERO))
    }

    fn is_floor(&self, point: Point) -> Option<bool> {
        Some(self.terrain.as_ref()?.is_floor(point.into()))
    }

    fn agrees_with_ticks(&self, saved: &Checkpoint) -> bool {
        let CrowdState { tick, player, agents, measures, .. } = &self.state;
        let is_near = |one: Point, other: Point| one.distance(other) <= ROUGH;
        saved.tick == *tick
            && player.is_some_and(|player| is_near(player, saved.player.point))
            && (saved.walked - measures.walked).abs() <= ROUGH
            && (f64::from(saved.turned) / agents.len().max(1) as f64 - measures.jitter).abs()
                <= ROUGH
            && saved.agents.len() == agents.len()
            && saved.agents.iter().zip(agents).all(|(agent, glimpse)| {
                let slot = self.state.slot_of(agent.id).map(|(slot, _)| slot);
                (agent.id, agent.gait) == (glimpse.id, glimpse.gait)
                    && is_near(agent.at.point, glimpse.position)
                    && is_near(agent.velocity, glimpse.velocity)
                    && (self.saved.is_none() || agent.slot == slot)
            })
    }

    /// Whether everyone stands where their triangle is, and has a path that ends at their slot.
    fn stands_on_floor(&self, saved: &Checkpoint) -> Option<bool> {
        let terrain = self.terrain.as_ref()?;
        let is_sound = saved.agents.iter().all(|agent| {
            let slot = agent.slot.and_then(|slot| saved.slots.get(slot.index()));
            let ends_at_slot =
                |end: &Point| slot.is_some_and(|slot| slot.point().distance(*end) <= ROUGH);
            bears(terrain, agent.at)
                && agent.path.last().is_none_or(ends_at_slot)
                && agent.id.0 < saved.next_agent
                && (0.0..=1.0).contains(&agent.delay)
        });
        Some(is_sound && bears(terrain, saved.player))
    }
}

fn bears(terrain: &Terrain, at: Footing) -> bool {
    at.id().index() < terrain.mesh.triangles().len() && terrain.bears(at.id(), at.point.into())
}

/// Whether all that only an event can change is as the events left it.
fn carries_on(before: &Checkpoint, now: &Checkpoint) -> bool {
    let is_near = |one: Point, other: Point| !one.is_finite() || one.distance(other) <= ROUGH;
    let priority_of = |id| {
        before.agents.binary_search_by_key(&id, |it| it.id).map(|at| before.agents[at].priority)
    };
    let steering = super::at_most(before.steering, 1.0);
    (before.method, before.next_agent, before.formed_at)
        == (now.method, now.next_agent, now.formed_at)
        && (before.radius - now.radius).abs().max((before.top_speed - now.top_speed).abs()) <= ROUGH
        && is_near(steering, now.steering)
        && is_near(before.formed_around, now.formed_around)
        && before.slots.len() == now.slots.len()
        && before.slots.iter().zip(&now.slots).all(|(one, other)| {
            is_near(one.ideal, other.ideal)
                && is_near(one.point(), other.point())
                && one.floor.map(Footing::id) == other.floor.map(Footing::id)
        })
        && now
            .agents
            .iter()
            .all(|agent| priority_of(agent.id).ok().is_none_or(|it| it == agent.priority))
}
