//! The rules of Bowyer–Watson, judged by exact predicates.

use std::collections::BTreeMap;

use super::{DelaunayEvent, circle_holds};
use crate::atlas::Atlas;
use crate::geometry::{Point, cross, in_circle};
use crate::mesh::{Edge, Triangle, VertexId};
use crate::rules::{Findings, Rule};
use crate::trace::{Trace, TraceEvent};

pub(crate) fn check(trace: &Trace, atlas: &Atlas, findings: &mut Findings) {
    let gives = |kind| trace.events.has(kind);
    let changes =
        [DelaunayEvent::KIND.Begin, DelaunayEvent::KIND.RemoveBad, DelaunayEvent::KIND.Add];
    let mut judge = Judge {
        atlas,
        newcomer: Point::UNKNOWN,
        left_of: changes.into_iter().all(gives).then(BTreeMap::new),
    };
    for record in trace.events.iter() {
        let is_gap = matches!(record.event(), Some(TraceEvent::Gap { .. }));
        let event = record.event::<DelaunayEvent>();
        if is_gap
            || (event.is_some() && record.subjects().next().is_none() && !record.is_complete())
        {
            judge.left_of = None;
        } else if let Some((rule, place)) = event.and_then(|event| judge.hear(event)) {
            findings.report(record.step, rule, place);
            // Triangles that overlap cannot be followed by their edges.
            judge.left_of.take_if(|_| rule == Rule::SoundTriangle);
        }
    }
}

struct Judge<'a> {
    atlas: &'a Atlas,
    newcomer: Point,
    /// The triangle on the left of each edge, for as long as the trace gives every change.
    left_of: Option<BTreeMap<Edge, Triangle>>,
}

impl Judge<'_> {
    fn hear(&mut self, event: DelaunayEvent) -> Option<(Rule, Point)> {
        let broken = match event {
            DelaunayEvent::Begin { .. } => self.add(Triangle::new(VertexId::SUPER)),
            DelaunayEvent::Insert { vertex, point } => {
                self.newcomer =
                    Some(self.point(vertex)).filter(|it| it.is_finite()).unwrap_or(point);
                None
            }
            DelaunayEvent::Bad { triangle, .. } => self.must_be_bad(triangle),
            DelaunayEvent::RemoveBad { triangle } => {
                self.remove(triangle).or(self.must_be_bad(triangle))
            }
            // The bad triangles are one patch, so a missed one would touch the rim.
            DelaunayEvent::Rim { edges, .. } => {
                let left_of = self.left_of.as_ref()?;
                let mut beyond = edges.iter().filter_map(|edge| left_of.get(&edge.reversed()));
                beyond.any(|&other| self.holds(other) == Some(true)).then_some(Rule::EmptyCircle)
            }
            DelaunayEvent::Add { triangle } => self.add(triangle),
            DelaunayEvent::RemoveOuter { triangle } => self.remove(triangle),
            DelaunayEvent::Done { .. } => return Some((Rule::WholeHull, self.dent()?)),
            _ => None,
        };
        Some((broken?, self.newcomer))
    }

    fn point(&self, vertex: VertexId) -> Point {
        self.atlas.as_triangulated(vertex)
    }

    /// Its corners, unless one is at infinity or unknown.
    fn corners(&self, triangle: Triangle) -> Option<[Point; 3]> {
        let is_finite = !(self.atlas.super_at_infinity && triangle.touches_super());
        let corners = triangle.corners().map(|corner| self.point(corner));
        (is_finite && corners.iter().all(|corner| corner.is_finite())).then_some(corners)
    }

    fn holds(&self, triangle: Triangle) -> Option<bool> {
        let point = Some(self.newcomer).filter(|point| point.is_finite())?;
        match self.corners(triangle) {
            Some([a, b, c]) => Some(in_circle([a, b, c], point) * cross(a, b, c).signum() > 0.0),
            None if self.atlas.super_corners[0].is_finite() => {
                circle_holds(triangle, self.atlas.triangulated(), point)
            }
            None => None,
        }
    }

    fn must_be_bad(&self, triangle: Triangle) -> Option<Rule> {
        (self.holds(triangle) == Some(false)).then_some(Rule::EmptyCircle)
    }

    fn add(&mut self, triangle: Triangle) -> Option<Rule> {
        let is_flat = self.corners(triangle).is_some_and(|[a, b, c]| cross(a, b, c) <= 0.0);
        let left_of = self.left_of.as_mut()?;
        let taken = triangle.edges().map(|edge| left_of.insert(edge, triangle).is_some());
        (is_flat || taken.contains(&true)).then_some(Rule::SoundTriangle)
    }

    fn remove(&mut self, triangle: Triangle) -> Option<Rule> {
        let left_of = self.left_of.as_mut()?;
        let was_there = triangle.edges().map(|edge| left_of.remove(&edge) == Some(triangle));
        was_there.contains(&false).then_some(Rule::KnownThings)
    }

    /// A place at which the triangles fall short of the convex hull: the outline turns right
    /// there, or a point is beyond it.
    fn dent(&self) -> Option<Point> {
        let left_of = self.left_of.as_ref()?;
        if left_of.values().any(|triangle| triangle.touches_super()) {
            return None;
        }
        let outline = left_of.keys().filter(|edge| !left_of.contains_key(&edge.reversed()));
        let next: BTreeMap<_, _> = outline.map(|&Edge([from, to])| (from, to)).collect();
        let dents = next.iter().filter_map(|(&before, &at)| {
            let [a, b, c] = [before, at, *next.get(&at)?].map(|vertex| self.point(vertex));
            Some((cross(a, b, c), b)).filter(|&(turn, _)| turn < 0.0)
        });
        let deepest = dents.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, place)| place);
        deepest.or_else(|| {
            let is_used = |&(_, vertex): &(&Point, VertexId)| {
                let first = left_of.range(Edge([vertex, VertexId(0)])..).next();
                first.is_some_and(|(edge, _)| edge.0[0] == vertex)
            };
            let points = self.atlas.triangulated().iter().zip((0..).map(VertexId));
            let is_beyond = |point: &Point| {
                next.iter()
                    .any(|(&from, &to)| cross(self.point(from), self.point(to), *point) < 0.0)
            };
            // Repeats are unused too, so only a few suspects get the slow test.
            let unused = points.filter(|entry| !is_used(entry)).map(|(&point, _)| point);
            unused.take(1000).find(is_beyond)
        })
    }
}
