//! The rules of a crowd. They are the same for every method, so the poor methods break some.

use std::collections::BTreeSet;

use super::neighbours::PointGrid;
use super::{AgentId, CrowdEvent, CrowdState, OVERLAP_TOLERANCE, Obstacle, TICK};
use crate::geometry::{Bounds, BoxIndex, Point, nearest_on_segment, ring_edges, winding_number};
use crate::rules::{Findings, Violation};
use crate::trace::{RoughPoint, State, Trace, World, words};

words! {
    /// A rule of crowds.
    pub enum CrowdRule {
        /// Every position and velocity is a number.
        FiniteNumbers = "finite_numbers",
        /// No agent leaves the floor.
        StayOnFloor = "stay_on_floor",
        /// No two agents walk more than 5% of a diameter into each other.
        NoOverlap = "no_overlap",
        /// No agent goes further in a tick than its speed allows.
        SpeedLimit = "speed_limit",
        /// Slots that are given out exist, and none is given twice.
        OneSlotEach = "one_slot_each",
        /// A chosen velocity is within its half-planes. Only a neighbour's gives way to a squeeze.
        AllowedVelocity = "allowed_velocity",
    }
}

/// What rounding can add to the distance between two positions.
const SLACK: f64 = 2.0 * RoughPoint::ERROR;

/// The first event that breaks each rule of crowds, in order.
pub fn check(trace: &Trace) -> Vec<Violation<CrowdRule>> {
    let walls = Walls::of(&trace.world);
    let mut findings = Findings::new();
    let (mut state, mut earlier) = (CrowdState::default(), CrowdState::default());
    let mut overlap_is_known = false;
    for record in trace.events.iter() {
        let mut report = |rule, place: Option<Point>| {
            place.into_iter().for_each(|place| findings.report(record.step, rule, place));
        };
        if record.is(CrowdEvent::KIND.Tick) {
            earlier.tick = state.tick;
            earlier.agents = std::mem::take(&mut state.agents);
        }
        state.apply(record);
        match record.kind {
            kind if kind == CrowdEvent::KIND.Tick => {
                let mut agents = state.agents.iter();
                let lost = agents.clone().find(|it| !(it.position + it.velocity).is_finite());
                let last_seen = |id| earlier.agent(id).map_or(Point::UNKNOWN, |it| it.position);
                report(CrowdRule::FiniteNumbers, lost.map(|agent| last_seen(agent.id)));
                let astray =
                    agents.find(|it| it.position != last_seen(it.id) && walls.exclude(it.position));
                report(CrowdRule::StayOnFloor, astray.map(|agent| agent.position));
                report(CrowdRule::SpeedLimit, too_fast(&state, &earlier));
                // In a pile-up this is slow, and only the first is kept.
                if !overlap_is_known {
                    let overlap = new_overlap(&state, &earlier);
                    overlap_is_known = overlap.is_some();
                    report(CrowdRule::NoOverlap, overlap);
                }
            }
            kind if kind == CrowdEvent::KIND.Assign => {
                report(CrowdRule::OneSlotEach, badly_given(&state))
            }
            kind if kind == CrowdEvent::KIND.Choose && record.is_complete() => {
                if let Some(CrowdEvent::Choose { agent, velocity, squeezed, .. }) = record.event() {
                    report(
                        CrowdRule::AllowedVelocity,
                        forbidden(&state, agent, velocity, squeezed),
                    );
                }
            }
            _ => {}
        }
    }
    findings.in_order()
}

fn too_fast(state: &CrowdState, earlier: &CrowdState) -> Option<Point> {
    let ticks = state.tick.checked_sub(earlier.tick).filter(|&ticks| ticks > 0)?;
    let limit = state.top_speed? * TICK * f64::from(ticks) * (1.0 + 1e-6) + SLACK;
    let mut moves =
        state.agents.iter().filter_map(|now| Some((earlier.agent(now.id)?.position, now.position)));
    moves.find(|(from, to)| from.distance(*to) > limit).map(|(_, to)| to)
}

/// Two that were put down on top of each other are not to blame until they have come apart.
fn new_overlap(state: &CrowdState, earlier: &CrowdState) -> Option<Point> {
    let too_near = 2.0 * state.radius? * (1.0 - OVERLAP_TOLERANCE) - SLACK;
    let grid = PointGrid::new(state.agents.iter().map(|agent| agent.position), too_near);
    let were_apart = |pair: [AgentId; 2]| match pair.map(|id| earlier.agent(id)) {
        [Some(one), Some(other)] => one.position.distance(other.position) >= too_near,
        _ => false,
    };
    state.agents.iter().filter(|_| too_near > 0.0).find_map(|agent| {
        let mut place = None;
        grid.within(agent.position, too_near, |other| {
            let other = &state.agents[other as usize];
            if were_apart([agent.id, other.id]) {
                place = Some(agent.position.lerp(other.position, 0.5));
            }
        });
        place
    })
}

fn badly_given(state: &CrowdState) -> Option<Point> {
    let mut taken = BTreeSet::new();
    let is_unknown = |slot: usize| !state.slots.is_empty() && slot >= state.slots.len();
    let (agent, _) =
        state.given.iter().find(|(_, slot)| is_unknown(slot.index()) || !taken.insert(*slot))?;
    Some(state.agent(*agent).map_or(Point::UNKNOWN, |agent| agent.position))
}

fn forbidden(state: &CrowdState, agent: AgentId, velocity: Point, squeezed: bool) -> Option<Point> {
    let (_, thought) = state.thoughts.last().filter(|(id, _)| *id == agent)?;
    let mut binding =
        thought.planes.iter().filter(|(kind, ..)| !squeezed || *kind != Obstacle::Neighbour);
    // A snapshot keeps three decimals of each number.
    let is_broken = binding
        .any(|(.., plane)| plane.breach(velocity) > SLACK * (1.0 + plane.point.distance(velocity)));
    is_broken.then(|| state.agent(agent).map_or(Point::UNKNOWN, |agent| agent.position))
}

/// The walls of a trace's world, with the floor on their left.
struct Walls {
    walls: Vec<[Point; 2]>,
    index: BoxIndex,
}

impl Walls {
    fn of(world: &World) -> Self {
        let mut walls: Vec<_> = world.walls().iter().flat_map(|ring| ring_edges(ring)).collect();
        if let Some(mesh) = world.mesh.as_ref().filter(|_| walls.is_empty()) {
            let sides = mesh.triangles.iter().flat_map(|&[a, b, c]| [[a, b], [b, c], [c, a]]);
            let sides: BTreeSet<[u32; 2]> = sides.collect();
            let corner = |vertex: u32| Some(mesh.vertices.get(vertex as usize)?.point);
            let unshared = sides.iter().filter(|&&[a, b]| !sides.contains(&[b, a]));
            walls.extend(unshared.filter_map(|&[a, b]| Some([corner(a)?, corner(b)?])));
        }
        Self { index: BoxIndex::new(walls.iter().map(|&wall| Bounds::around(wall))), walls }
    }

    fn exclude(&self, point: Point) -> bool {
        if self.walls.is_empty() || !point.is_finite() {
            return false;
        }
        // Only the walls that meet a ray to the right count towards the winding number.
        let ray = Bounds::around([point, Point::new(f64::INFINITY, point.y)]).grown(SLACK);
        let mut winding = 0;
        self.index.visit(
            |bounds| bounds.meets(ray),
            |wall| winding += winding_number([self.walls[wall as usize]].into_iter(), point),
        );
        let is_clear = |wall: u32| {
            nearest_on_segment(self.walls[wall as usize], point).distance(point) > SLACK
        };
        winding <= 0 && self.index.near(ray).into_iter().all(is_clear)
    }
}
