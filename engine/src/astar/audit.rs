//! Ties A* to its mesh, by keeping its books beside it.

use super::{AstarEvent, AstarOptions, astar_by};
use crate::audit::{Audit, Statement, follows, given, holds};
use crate::geometry::Place;
use crate::mesh::{Triangle, TriangleId};
use crate::route::Terrain;
use crate::trace::{SettingValue, Silent};

/// What a search takes a step, and the rest of the way, to cost between these first and last triangles.
pub(crate) trait Costs {
    fn step(&self, ends: [TriangleId; 2], from: TriangleId, to: TriangleId) -> f64;
    fn estimate(&self, ends: [TriangleId; 2], from: TriangleId) -> f64;
}

/// From centroid to centroid, but that the first stands at the start and the last at the goal.
impl Costs for Terrain {
    fn step(&self, ends: [TriangleId; 2], from: TriangleId, to: TriangleId) -> f64 {
        let [from, to] = [from, to].map(|id| match self.ends {
            Some([_, goal]) if id == ends[1] => goal.point,
            Some([start, _]) if id == ends[0] => start.point,
            _ => self.mesh.centroid(id),
        });
        from.distance(to)
    }

    fn estimate(&self, ends: [TriangleId; 2], from: TriangleId) -> f64 {
        self.step(ends, from, ends[1])
    }
}

/// Judges a search from the first of `places` to the second, which lie in the triangles `ends`.
/// Gives the parent that the events last gave each triangle.
pub(crate) fn astar(
    audit: &mut Audit,
    terrain: &Terrain,
    places: [Place; 2],
    ends: [TriangleId; 2],
    costs: &dyn Costs,
) -> Vec<Option<TriangleId>> {
    let weight = match audit.trace.scenario.settings.get("weight") {
        Some(&SettingValue::Number(weight)) => weight,
        _ => AstarOptions::default().weight,
    };
    let nodes = vec![Node::default(); terrain.mesh.triangles().len()];
    let mut judge =
        Judge { terrain, places, ends, costs, weight, nodes, current: None, expanded: Some(0) };
    audit.hear(|said| match said.record.event() {
        Some(event) => judge.hear(said, event),
        None if said.is_gap_in::<AstarEvent>() => judge.lose_track(),
        None => {}
    });
    let is_whole = judge.expanded.is_some();
    judge.nodes.iter().map(|node| node.parent.filter(|_| is_whole)).collect()
}

#[derive(Clone, Copy, Default)]
struct Node {
    /// The cost of the best way so far, if there is one.
    g: Option<f64>,
    parent: Option<TriangleId>,
    is_closed: bool,
}

struct Judge<'a> {
    terrain: &'a Terrain,
    places: [Place; 2],
    ends: [TriangleId; 2],
    costs: &'a dyn Costs,
    weight: f64,
    nodes: Vec<Node>,
    current: Option<TriangleId>,
    /// How many were expanded, for as long as the trace names each.
    expanded: Option<u32>,
}

impl Judge<'_> {
    fn lose_track(&mut self) {
        (self.current, self.expanded) = (None, None);
    }

    fn hear(&mut self, said: &mut Statement, event: AstarEvent) {
        let terrain = self.terrain;
        match event {
            AstarEvent::Begin { triangle, goal, h, weight } => {
                // An end on an edge is in two triangles, and either will do.
                let [first, last] = [(triangle, 0), (goal, 1)].map(|(named, end)| {
                    terrain.id(named).filter(|&id| terrain.bears(id, self.places[end].point.into()))
                });
                holds!(said, InTurn; triangle => first.is_some());
                holds!(said, InTurn; goal => last.is_some());
                self.ends = [first.unwrap_or(self.ends[0]), last.unwrap_or(self.ends[1])];
                self.weight = given!(said.weight).unwrap_or(self.weight);
                follows!(said, Measured; h = self.costs.estimate(self.ends, self.ends[0]));
            }
            AstarEvent::Expand { triangle, g, h, f } => self.expand(said, triangle, [g, h, f]),
            AstarEvent::Open { triangle, parent, g, h, f } => {
                if let Some((id, cost)) = self.reach(said, [triangle, parent], [g, h, f]) {
                    self.open(id, cost);
                }
            }
            AstarEvent::Improve { triangle, parent, g, h, f, best } => {
                let Some((id, cost)) = self.reach(said, [triangle, parent], [g, h, f]) else {
                    return;
                };
                let known = self.nodes[id.index()].g;
                follows!(said, Repeated; best = known);
                holds!(said, Decided; known.is_some_and(|known| cost <= known + said.slack));
                self.open(id, cost);
            }
            AstarEvent::Pass { triangle, parent, g, h, f, best } => {
                let Some((id, cost)) = self.reach(said, [triangle, parent], [g, h, f]) else {
                    return;
                };
                let Node { g: known, is_closed, .. } = self.nodes[id.index()];
                follows!(said, Repeated; best = known);
                holds!(said, Decided; is_closed || known.is_some_and(|known| cost >= known - said.slack));
            }
            AstarEvent::Found { triangle, g, expanded } => {
                follows!(said, InTurn; triangle = terrain.mesh.triangle(self.ends[1]));
                follows!(said, Counted; expanded = self.count());
                follows!(said, Repeated; g = self.count().and(self.nodes[self.ends[1].index()].g));
                // An estimate that counts for more than it should may miss the best way.
                if self.weight <= 1.0 {
                    follows!(said, Shortest; g = self.least_cost());
                }
            }
            AstarEvent::Exhausted { expanded } => {
                follows!(said, Counted; expanded = self.count());
                holds!(said, Shortest; self.least_cost().is_none());
            }
        }
    }

    fn count(&self) -> Option<u32> {
        self.expanded.filter(|&count| count > 0)
    }

    fn least_cost(&self) -> Option<f64> {
        let step = |from, to| self.costs.step(self.ends, from, to);
        let way = astar_by(
            &self.terrain.mesh,
            self.ends,
            step,
            |_| 0.0,
            AstarOptions::default(),
            &mut Silent,
        )
        .ok()?;
        Some(way.array_windows().map(|&[from, to]| step(from, to)).sum())
    }

    fn expand(&mut self, said: &mut Statement, triangle: Triangle, numbers: [f64; 3]) {
        self.open_the_untold(said.slack);
        let id = self.terrain.id(triangle);
        holds!(said, InTurn; triangle => id.is_some());
        let Some((id, count)) = id.zip(self.expanded) else { return self.lose_track() };
        if count == 0 && self.terrain.bears(id, self.places[0].point.into()) {
            (self.ends[0], self.nodes[id.index()].g) = (id, Some(0.0));
        }
        let known = self.nodes[id.index()].g;
        holds!(said, InTurn; triangle => known.is_some());
        self.measure(said, id, known.unwrap_or(f64::NAN), numbers);
        self.nodes[id.index()].is_closed = true;
        (self.current, self.expanded) = (Some(id), Some(count + 1));
    }

    /// A trace need not tell of its neighbours, but what it expands next must allow for them.
    fn open_the_untold(&mut self, slack: f64) {
        let Some(current) = self.current else { return };
        for next in self.terrain.mesh.neighbours(current).into_iter().flatten() {
            let (cost, node) = (self.cost_to(current, next), &mut self.nodes[next.index()]);
            if !node.is_closed && node.g.is_none_or(|known| cost < known - slack) {
                (node.g, node.parent) = (Some(cost), None);
            }
        }
    }

    fn cost_to(&self, from: TriangleId, to: TriangleId) -> f64 {
        self.nodes[from.index()].g.unwrap_or(f64::NAN) + self.costs.step(self.ends, from, to)
    }

    /// Judges a way to a neighbour, and gives that neighbour and the way's true cost.
    fn reach(
        &self,
        said: &mut Statement,
        [triangle, parent]: [Triangle; 2],
        numbers: [f64; 3],
    ) -> Option<(TriangleId, f64)> {
        let current = self.current?;
        follows!(said, InTurn; parent = self.terrain.mesh.triangle(current));
        let id = self.terrain.id(triangle).filter(|&id| self.terrain.are_neighbours(current, id));
        holds!(said, Adjacent; triangle => id.is_some());
        let cost = self.cost_to(current, id?);
        self.measure(said, id?, cost, numbers);
        Some((id?, cost))
    }

    fn measure(&self, said: &mut Statement, id: TriangleId, cost: f64, [g, h, f]: [f64; 3]) {
        let estimate = self.costs.estimate(self.ends, id);
        follows!(said, Measured; g = cost, h = estimate, f = cost + self.weight * estimate);
        said.point_at(self.terrain.mesh.centroid(id));
    }

    fn open(&mut self, id: TriangleId, cost: f64) {
        self.nodes[id.index()] = Node { g: Some(cost), parent: self.current, is_closed: false };
    }
}
