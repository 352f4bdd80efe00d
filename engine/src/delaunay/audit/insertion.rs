//! Ties Bowyer–Watson to its points. Which triangles are bad is for the rules to say.

use std::collections::{BTreeMap, BTreeSet};

use super::{Standing, has_edge, outline};
use crate::atlas::Atlas;
use crate::audit::{Audit, Statement, follows, given, holds};
use crate::delaunay::{DelaunayEnd, DelaunayEvent, Method, SUPER_DIRECTIONS};
use crate::geometry::{Bounds, Point, cross, in_circle, path_length};
use crate::mesh::{Edge, Triangle, VertexId};

/// Gives the triangles that are left. `input` is empty if the points are not known.
pub(crate) fn insertion(
    audit: &mut Audit,
    atlas: &Atlas,
    input: &BTreeMap<VertexId, Point>,
) -> Standing {
    let is_followed = [DelaunayEvent::KIND.RemoveBad, DelaunayEvent::KIND.Add]
        .map(|kind| audit.trace.events.has(kind));
    let mut judge = Judge {
        atlas,
        input,
        standing: Standing::of(&[Triangle::new(VertexId::SUPER)]),
        method: None,
        inserted: BTreeSet::new(),
        newcomer: None,
        cavity: Vec::new(),
        unjoined: None,
        tally: Tally::default(),
    };
    judge.standing.0.take_if(|_| is_followed.contains(&false));
    audit.hear(|said| {
        if let Some(event) = said.record.event() {
            judge.hear(said, event);
        } else if let Some(DelaunayEnd::End { triangles, scan_tests, walk_tests }) = said.record.event() {
            let Tally { done, circle_tests, .. } = judge.tally;
            follows!(said, Counted; triangles = done.map(|(_, made)| made).or(judge.inner_count()));
            // Before its kth point the scan has 2k − 1 triangles to test, and those sum to n².
            follows!(said, Counted; scan_tests = done.map(|(vertices, _)| u64::from(vertices).pow(2)));
            follows!(said, Counted; walk_tests = circle_tests.filter(|_| judge.method == Some(Method::Walk)));
        } else if said.is_gap_in::<DelaunayEvent>() {
            (judge.standing, judge.tally) = Default::default();
            (judge.newcomer, judge.unjoined, judge.tally.is_lost) = (None, None, true);
        }
    });
    // Not every program tells of removing the super-triangle.
    judge
        .standing
        .0
        .iter_mut()
        .for_each(|all| all.retain(|&it| !Triangle::new(it).touches_super()));
    judge.standing
}

#[derive(Clone, Copy, Default)]
struct Tally {
    is_lost: bool,
    left_out: u32,
    repeats: u32,
    walk_steps: u64,
    circle_tests: Option<u64>,
    /// How many vertices and triangles the stage says that it ended with.
    done: Option<(u32, u32)>,
}

struct Judge<'a> {
    atlas: &'a Atlas,
    input: &'a BTreeMap<VertexId, Point>,
    standing: Standing,
    method: Option<Method>,
    inserted: BTreeSet<VertexId>,
    newcomer: Option<(VertexId, Point)>,
    /// The triangles that the newcomer has removed.
    cavity: Vec<Triangle>,
    /// The edges around them that are yet to be joined to it, once the joining has begun.
    unjoined: Option<BTreeSet<Edge>>,
    tally: Tally,
}

impl Judge<'_> {
    fn hear(&mut self, said: &mut Statement, event: DelaunayEvent) {
        let (newcomer, at) = self.newcomer.unzip();
        match event {
            DelaunayEvent::Begin { count, method, at_infinity, corners } => {
                follows!(said, Counted; count = self.input_count());
                follows!(said, Repeated; corners = at_infinity.then(|| SUPER_DIRECTIONS.to_vec()));
                self.method = given!(said.method);
            }
            DelaunayEvent::Insert { vertex, point } => {
                self.end_turn(said);
                let is_input = self.input.is_empty() || self.input.contains_key(&vertex);
                holds!(said, InTurn; vertex => self.inserted.insert(vertex) && is_input);
                follows!(said, Repeated; point = self.input.get(&vertex).copied());
                self.tally.is_lost |= !said.gives("vertex");
                self.newcomer = given!(said.vertex).map(|it| (it, self.atlas.as_triangulated(it)));
            }
            DelaunayEvent::Unusable { vertex } => {
                follows!(said, InTurn; vertex = newcomer);
                self.tally.left_out += 1;
            }
            DelaunayEvent::Repeat { vertex, twin } => {
                follows!(said, InTurn; vertex = newcomer);
                let place = self.atlas.as_triangulated(twin);
                holds!(said, Decided; twin => at.map(|at| Some(twin) != newcomer && said.is_near(at, place)));
                (self.tally.left_out, self.tally.repeats) =
                    (self.tally.left_out + 1, self.tally.repeats + 1);
            }
            DelaunayEvent::Walk { triangle, edge } => {
                self.standing.find(said, triangle);
                holds!(said, Adjacent; edge, triangle => has_edge(triangle, edge));
                self.tally.walk_steps += 1;
            }
            DelaunayEvent::Bad { triangle, centre, radius, distance } => {
                self.standing.find(said, triangle);
                // Rounding leaves nothing of the circle through three points all but in line.
                let [a, b, c] = triangle.corners().map(|it| self.atlas.as_triangulated(it));
                let blur = 1e-9 * Bounds::around([a, b, c, Point::default()]).extent();
                let has_circle = cross(a, b, c).abs() > blur * path_length(&[a, b, c]);
                if let Some(middle) = centre.filter(|_| has_circle) {
                    // A sliver's centre swings far with a little rounding, but keeps its distances.
                    let slack = said.slack + 1e-6 * radius.unwrap_or(0.0);
                    for corner in
                        triangle.corners().into_iter().filter(|it| it.super_corner().is_none())
                    {
                        follows!(said, Measured, slack; radius = Some(middle.distance(self.atlas.as_triangulated(corner))));
                    }
                    follows!(said, Measured, slack; distance = at.map(|at| Some(middle.distance(at))));
                }
            }
            DelaunayEvent::Good { triangle } | DelaunayEvent::OnCircle { triangle } => {
                self.standing.find(said, triangle);
            }
            DelaunayEvent::Collinear { triangle, edge, .. } => {
                self.standing.find(said, triangle);
                holds!(said, Adjacent; edge, triangle => has_edge(triangle, edge));
            }
            DelaunayEvent::RemoveBad { triangle } => {
                self.standing.take(said, triangle);
                self.cavity.push(triangle);
            }
            DelaunayEvent::Rim { edges, fruitless } => self.rim(said, edges, fruitless),
            DelaunayEvent::Add { triangle } => self.join(said, triangle),
            DelaunayEvent::GiveUp { .. } => self.tally.is_lost = true,
            DelaunayEvent::RemoveSuper { count } => {
                self.end_turn(said);
                let outer =
                    self.standing.count().zip(self.inner_count()).map(|(all, inner)| all - inner);
                follows!(said, Counted; count = outer);
            }
            DelaunayEvent::RemoveOuter { triangle } => {
                self.standing.take(said, triangle);
                holds!(said, Decided; triangle => triangle.touches_super());
            }
            DelaunayEvent::Done { vertices, repeats, triangles, circle_tests, walk_steps } => {
                self.end_turn(said);
                follows!(said, Counted; triangles = self.inner_count());
                holds!(said, Counted; triangles, vertices => triangles <= vertices.saturating_mul(2));
                holds!(said, Counted; vertices, repeats => self.input_count().map(|all| vertices.saturating_add(repeats) <= all));
                if !self.tally.is_lost && !self.inserted.is_empty() {
                    let (taken, tally) = (self.inserted.len() as u32, self.tally);
                    holds!(said, Covered; self.input_count().map(|count| count == taken));
                    follows!(said, Counted; vertices = taken.saturating_sub(tally.left_out), repeats = tally.repeats);
                    follows!(said, Counted; circle_tests = tally.circle_tests);
                    follows!(said, Counted; walk_steps = self.method.map(|_| tally.walk_steps));
                }
                self.tally.circle_tests = given!(said.circle_tests);
                self.tally.done = said.record.is_complete().then_some((vertices, triangles));
            }
            DelaunayEvent::Result { points, triangles } if said.record.is_complete() => {
                follows!(said, Repeated; points = self.input_count().map(|_| self.input.values().copied().collect()));
                holds!(said, Counted; triangles => self.tally.done.map(|(_, made)| made as usize == triangles.len()));
                holds!(said, Covered; triangles => are_delaunay(&triangles, &points));
                self.standing = Standing::of(&triangles);
            }
            DelaunayEvent::Result { .. } => {}
        }
    }

    fn input_count(&self) -> Option<u32> {
        Some(self.input.len() as u32).filter(|&count| count > 0)
    }

    fn inner_count(&self) -> Option<u32> {
        Some(self.standing.iter()?.filter(|triangle| !triangle.touches_super()).count() as u32)
    }

    fn rim(&mut self, said: &mut Statement, edges: Vec<Edge>, fruitless: u32) {
        let Some(staying) = self.standing.count().filter(|_| !self.cavity.is_empty()) else {
            self.tally.is_lost |= self.tally.circle_tests.is_some();
            return;
        };
        let rim = outline(self.cavity.iter().copied());
        let has_beyond = |edge: &&Edge| edge.0.iter().any(|end| end.super_corner().is_none());
        let tested = self.method.map(|method| match method {
            Method::Scan => staying,
            Method::Walk => rim.iter().filter(has_beyond).count() as u32,
        });
        follows!(said, Adjacent; edges = Vec::from_iter(rim));
        follows!(said, Counted; fruitless = tested);
        if let Some(tested) = tested {
            *self.tally.circle_tests.get_or_insert(0) +=
                u64::from(tested) + self.cavity.len() as u64;
        }
    }

    fn join(&mut self, said: &mut Statement, triangle: Triangle) {
        self.standing.add(said, triangle);
        let Some((newcomer, _)) = self.newcomer else { return };
        let base = triangle.edges().into_iter().find(|edge| !edge.0.contains(&newcomer));
        holds!(said, Adjacent; triangle => triangle.corners().contains(&newcomer));
        if self.standing.0.is_some() && !self.cavity.is_empty() {
            let unjoined =
                self.unjoined.get_or_insert_with(|| outline(self.cavity.iter().copied()));
            holds!(said, Adjacent; triangle => base.is_some_and(|base| unjoined.remove(&base.undirected())));
        }
    }

    fn end_turn(&mut self, said: &mut Statement) {
        holds!(said, Covered; self.unjoined.take().map(|edges| edges.is_empty()));
        self.cavity.clear();
    }
}

/// Whether they all have area, and no triangle's circle holds the far corner of a neighbour.
fn are_delaunay(triangles: &[Triangle], points: &[Point]) -> bool {
    let point = |vertex: VertexId| points.get(vertex.index()).copied().unwrap_or(Point::UNKNOWN);
    let mut far_corner = BTreeMap::new();
    triangles.iter().all(|triangle| {
        let corners @ [a, b, c] = triangle.corners().map(point);
        let mut sides = triangle.edges().into_iter().zip([c, a, b]);
        cross(a, b, c) > 0.0
            && sides.all(|(edge, far)| {
                let beyond = far_corner.get(&edge.reversed()).copied();
                far_corner.insert(edge, far).is_none()
                    && beyond.is_none_or(|beyond| in_circle(corners, beyond) <= 0.0)
            })
    })
}
