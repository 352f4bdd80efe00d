//! Ties Polyanya's cones to the mesh, and to the cones that they came from.

use std::collections::{BTreeMap, BTreeSet};

use super::interval::distance_through;
use super::least_length;
use super::{NodeId, Obstruction, PolyanyaEvent, Sight};
use crate::audit::{Audit, Statement, follows, holds};
use crate::geometry::{Point, cross, nearest_on_segment, path_length, ring_edges};
use crate::map::Floor;
use crate::mesh::{TriangleId, VertexId};
use crate::route::{NoRoute, Terrain, audit as outcome};

/// Ties the search for the shortest path to the mesh, and holds its result to the floor.
pub fn audit(audit: &mut Audit) {
    let named = Terrain::of_header(audit, least_length);
    let found = named.as_ref().and_then(|terrain| {
        outcome::linking(audit, terrain);
        search(audit, terrain)
    });
    let floor = Floor { rings: audit.trace.world.walls().into_owned() };
    let terrain = named.or_else(|| Terrain::of_floor(&floor, audit, least_length));
    outcome::end(audit, terrain.as_ref(), found.as_deref(), Terrain::judge_shortest);
}

/// Gives the path that the search says it found.
fn search(audit: &mut Audit, terrain: &Terrain) -> Option<Vec<Point>> {
    let [start, goal] = terrain.ends?.map(|end| end.point);
    let sides = terrain.mesh.ids().flat_map(|id| {
        let sides = terrain.mesh.triangle(id).edges().into_iter().zip(terrain.mesh.neighbours(id));
        sides.map(move |(edge, across)| (edge, (id, across.is_none())))
    });
    let sides = std::cell::LazyCell::new(|| sides.collect::<BTreeMap<_, _>>());
    let mut judge = Judge {
        terrain,
        start: Root { vertex: None, point: start, g: 0.0 },
        goal,
        nodes: Vec::new(),
        open: BTreeSet::new(),
        current: None,
        turned: None,
        ways: BTreeMap::new(),
        expanded: 0,
        best: None,
    };
    let gives = |kind| audit.trace.events.has(kind);
    let mut is_followed = gives(PolyanyaEvent::KIND.Push)
        && (gives(PolyanyaEvent::KIND.Expand) || gives(PolyanyaEvent::KIND.Found));
    let mut found = None;
    audit.hear(|said| match said.record.event() {
        Some(PolyanyaEvent::Begin { from, to }) => follows!(said, Repeated; from = start, to = goal),
        Some(PolyanyaEvent::Found { path, length, expanded, pushed }) => {
            if said.gives("path") {
                terrain.judge_shortest(said, "path", &path);
                follows!(said, Measured, terrain.slack_of(&path); length = path_length(&path));
                found = Some(path);
            }
            follows!(said, Shortest; length = terrain.shortest().and_then(Result::ok));
            if is_followed {
                follows!(said, Repeated; length = judge.best);
                follows!(said, Counted; expanded = judge.expanded, pushed = judge.nodes.len() as u32);
            }
        }
        Some(PolyanyaEvent::Unreachable {}) => {
            holds!(said, Shortest; terrain.shortest() == Some(Err(NoRoute::Unreachable)));
        }
        Some(PolyanyaEvent::OffMesh { which }) => {
            holds!(said, Decided; which => terrain.shortest() == Some(Err(NoRoute::OffMesh(which))));
        }
        Some(event) if is_followed && said.record.is_complete() => match event {
            PolyanyaEvent::Prune { edge, why } => judge.prune(said, why, sides.get(&edge)),
            event => judge.hear(said, event),
        },
        Some(_) => is_followed = false,
        None => is_followed &= !said.is_gap_in::<PolyanyaEvent>(),
    });
    found
}

#[derive(Clone, Copy)]
struct Root {
    vertex: Option<VertexId>,
    point: Point,
    g: f64,
}

#[derive(Clone, Copy)]
struct Node {
    root: Root,
    interval: [Point; 2],
    triangle: TriangleId,
    f: f64,
}

struct Judge<'a> {
    terrain: &'a Terrain,
    start: Root,
    goal: Point,
    nodes: Vec<Node>,
    /// By the bits of f, which sort as f does since it is never negative.
    open: BTreeSet<(u64, NodeId)>,
    current: Option<(NodeId, Node)>,
    /// The root that the current node last turned at.
    turned: Option<Root>,
    /// The length of every way by which a corner has become a root.
    ways: BTreeMap<VertexId, Vec<f64>>,
    expanded: u32,
    best: Option<f64>,
}

impl Judge<'_> {
    fn hear(&mut self, said: &mut Statement, event: PolyanyaEvent) {
        let (current, expanding) = self.current.unzip();
        match event {
            PolyanyaEvent::Expand { node, triangle, f } => {
                let Some(taken) = self.take(said, node) else { return };
                follows!(said, Repeated; triangle = self.terrain.mesh.triangle(taken.triangle), f = taken.f);
                (self.current, self.turned) = (Some((node, taken)), None);
                self.expanded += 1;
            }
            PolyanyaEvent::Stale { node, g, best } => {
                let Some(Node { root, .. }) = self.take(said, node) else { return };
                follows!(said, Repeated; g = root.g);
                self.judge_rival(said, root, best);
            }
            PolyanyaEvent::Turn { vertex, g } => {
                self.turned = self.graze(said, vertex, g);
                self.ways.entry(vertex).or_default().extend(self.turned.map(|root| root.g));
            }
            PolyanyaEvent::PruneRoot { vertex, g, best } => {
                if let Some(root) = self.graze(said, vertex, g) {
                    self.judge_rival(said, root, best);
                }
            }
            PolyanyaEvent::Goal { node, root, length } => {
                follows!(said, InTurn; node = current);
                let Some(root) = self.root_named(said, root) else { return };
                self.best = Some(root.g + root.point.distance(self.goal));
                follows!(said, Measured; length = self.best);
                holds!(said, OnFloor; self.terrain.leaves_floor(&[root.point, self.goal]).is_none());
            }
            PolyanyaEvent::Push { node, parent, sight, triangle, root, left, right, g, h, f } => {
                follows!(said, InTurn; node = NodeId(self.nodes.len() as u32), parent = current);
                let Some(root) = self.root_named(said, root) else { return };
                let has_turned = expanding.is_some_and(|it| it.root.vertex != root.vertex);
                follows!(said, Decided; sight = if has_turned { Sight::Turning } else { Sight::Observable });

                let id = self.terrain.id(triangle);
                let edge = id.and_then(|id| self.entry(said, id, root, [left, right]));
                holds!(said, Adjacent; triangle => edge.is_some());
                let Some((triangle, edge)) = id.zip(edge) else { return };
                holds!(said, Measured; left => self.may_end_at(said, edge, left));
                holds!(said, Measured; right => self.may_end_at(said, edge, right));

                let from_root = |point| point - root.point;
                let rest = distance_through(
                    [right, left].map(from_root),
                    edge.map(from_root),
                    from_root(self.goal),
                );
                follows!(said, Measured; g = root.g, h = rest, f = root.g + rest);
                self.open.insert(((root.g + rest).to_bits(), node));
                self.nodes.push(Node { root, interval: [left, right], triangle, f: root.g + rest });
            }
            _ => {}
        }
    }

    /// Takes a node off the open list, of which it must be the cheapest.
    fn take(&mut self, said: &mut Statement, node: NodeId) -> Option<Node> {
        let least = self.open.first().map_or(f64::NAN, |&(f, _)| f64::from_bits(f));
        let taken =
            self.nodes.get(node.index()).filter(|it| self.open.remove(&(it.f.to_bits(), node)));
        holds!(said, InTurn; node => taken.is_some_and(|it| it.f <= least + said.slack));
        taken.copied()
    }

    /// The root that a corner of the current triangle would make.
    fn graze(&self, said: &mut Statement, vertex: VertexId, g: f64) -> Option<Root> {
        let mesh = &self.terrain.mesh;
        let node = self.current.map(|(_, node)| node);
        let node = node.filter(|it| mesh.triangle(it.triangle).corners().contains(&vertex));
        holds!(said, Adjacent; vertex => node.is_some());
        let (before, point) = (node?.root, mesh.point(vertex));
        let root = Root { vertex: Some(vertex), point, g: before.g + before.point.distance(point) };
        follows!(said, Measured; g = root.g);
        Some(root)
    }

    /// A root gives way only to an earlier one at the same corner, and no further from the start.
    fn judge_rival(&self, said: &mut Statement, root: Root, best: f64) {
        let mut ways = root.vertex.and_then(|it| self.ways.get(&it)).into_iter().flatten();
        holds!(said, Repeated; best => ways.any(|way| (way - best).abs() <= said.slack));
        holds!(said, Decided; best => best <= root.g + said.slack);
    }

    fn root_named(&self, said: &mut Statement, root: Option<VertexId>) -> Option<Root> {
        let own = self.current.map_or(self.start, |(_, node)| node.root);
        let named = [own].into_iter().chain(self.turned).find(|it| it.vertex == root);
        holds!(said, InTurn; root => named.is_some());
        named
    }

    /// The side of a triangle that an interval lies on, from the root's right to its left.
    fn entry(
        &self,
        said: &Statement,
        id: TriangleId,
        root: Root,
        interval: [Point; 2],
    ) -> Option<[Point; 2]> {
        let corners = self.terrain.mesh.corners(id);
        let sides = ring_edges(&corners).zip(self.terrain.mesh.neighbours(id));
        let entries = sides.filter(|&([a, b], across)| {
            across.is_some_and(|across| self.is_in_view(across))
                && cross(a, b, root.point) <= said.slack * a.distance(b)
        });
        let miss = |side| {
            interval
                .map(|end| nearest_on_segment(side, end).distance(end))
                .into_iter()
                .fold(0.0, f64::max)
        };
        let nearest =
            entries.map(|([a, b], _)| [b, a]).min_by(|&a, &b| miss(a).total_cmp(&miss(b)));
        nearest.filter(|&side| miss(side) <= said.slack)
    }

    /// Whether a triangle is the one being crossed, or lies round the corner that was turned.
    fn is_in_view(&self, id: TriangleId) -> bool {
        let corners = self.terrain.mesh.triangle(id).corners();
        match self.current {
            None => self.terrain.bears(id, self.start.point.into()),
            Some((_, node)) => {
                node.triangle == id
                    || self.turned.and_then(|it| it.vertex).is_some_and(|it| corners.contains(&it))
            }
        }
    }

    /// An interval ends at a vertex, or where a side of its parent's cone meets the edge.
    fn may_end_at(&self, said: &Statement, edge: [Point; 2], end: Point) -> bool {
        let is_on_ray = |Node { root, interval, .. }: Node| {
            interval.into_iter().any(|through| {
                let reach = root.point.distance(through) + root.point.distance(end);
                cross(root.point, through, end).abs() <= said.slack * reach
            })
        };
        edge.into_iter().any(|vertex| said.is_near(vertex, end))
            || self.current.is_some_and(|(_, node)| is_on_ray(node))
    }

    fn prune(&self, said: &mut Statement, why: Obstruction, side: Option<&(TriangleId, bool)>) {
        holds!(said, Adjacent; edge => side.is_some_and(|&(id, _)| self.is_in_view(id)));
        let reason = |&(_, is_wall): &(_, bool)| {
            if is_wall { Obstruction::Wall } else { Obstruction::DeadEnd }
        };
        follows!(said, Decided; why = side.map(reason));
    }
}
