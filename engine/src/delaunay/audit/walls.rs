//! Ties the forcing of walls, and the flood, to the floor.

use std::collections::{BTreeMap, BTreeSet};
use std::mem::take;

use super::{Standing, has_edge, outline};
use crate::audit::{Audit, Statement, follows, given, holds};
use crate::delaunay::constrained::number_corners;
use crate::delaunay::{FloodEvent, WallsEvent};
use crate::geometry::{Point, nearest_on_segment, path_length, segments_cross, signed_area};
use crate::map::Floor;
use crate::mesh::{Edge, Triangle, VertexId};

/// The points that the exact builder starts from.
pub(crate) fn corners_of(floor: &Floor) -> BTreeMap<VertexId, Point> {
    (0..).map(VertexId).zip(number_corners(floor).unwrap_or_default().0).collect()
}

pub(crate) fn walls(audit: &mut Audit, floor: &Floor, standing: &mut Standing) {
    let (corners, walls) = number_corners(floor).unwrap_or_default();
    let mut judge = Judge {
        corners,
        floor,
        standing,
        count: walls.len() as u32,
        waiting: walls.into_iter().collect(),
        built: BTreeSet::new(),
        wall: None,
        crossed: Vec::new(),
        changed: Vec::new(),
        tally: Some((0, 0)),
        before_flood: None,
    };
    audit.hear(|said| {
        if let Some(event) = said.record.event() {
            judge.force(said, event);
        } else if let Some(event) = said.record.event() {
            judge.flood(said, event);
        } else if said.is_gap_in::<WallsEvent>() || said.is_gap_in::<FloodEvent>() {
            (*judge.standing, judge.tally, judge.changed) = Default::default();
        }
    });
}

struct Judge<'a> {
    corners: Vec<Point>,
    floor: &'a Floor,
    standing: &'a mut Standing,
    count: u32,
    waiting: BTreeSet<Edge>,
    built: BTreeSet<Edge>,
    wall: Option<Edge>,
    crossed: Vec<Edge>,
    /// The triangles that went and came for that wall. Both must have the same outline.
    changed: Vec<Triangle>,
    /// How many walls were forced, and how many edges crossed, unless some steps are left out.
    tally: Option<(u32, u64)>,
    before_flood: Option<u32>,
}

impl Judge<'_> {
    fn point(&self, vertex: VertexId) -> Point {
        self.corners.get(vertex.index()).copied().unwrap_or(Point::UNKNOWN)
    }

    fn ends(&self, edge: Edge) -> [Point; 2] {
        edge.0.map(|end| self.point(end))
    }

    fn force(&mut self, said: &mut Statement, event: WallsEvent) {
        match event {
            WallsEvent::Begin { count } => follows!(said, Counted; count = self.count),
            WallsEvent::Present { wall } | WallsEvent::Force { wall } => {
                self.end_wall(said);
                holds!(said, InTurn; wall => self.waiting.remove(&wall));
                self.built.insert(wall);
                self.tally.take_if(|_| !said.gives("wall"));
                self.wall = given!(said.wall);
                if let (Some((forced, _)), WallsEvent::Force { .. }) = (&mut self.tally, event) {
                    *forced += 1;
                }
            }
            WallsEvent::Split { vertex, wall } => {
                let Some(whole @ Edge([from, to])) = self.wall else { return };
                let at = self.point(vertex);
                holds!(said, Decided; vertex => said.is_near(nearest_on_segment(self.ends(whole), at), at));
                follows!(said, Adjacent; wall = given!(said.vertex).map(|vertex| Edge([from, vertex])));
                self.waiting.insert(Edge([vertex, to]));
                self.built.insert(Edge([from, vertex]));
            }
            WallsEvent::Cross { edge } => {
                let crosses = |wall| segments_cross(self.ends(wall), self.ends(edge));
                holds!(said, Decided; edge => self.wall.map(crosses));
                self.crossed.extend(given!(said.edge));
                self.tally.iter_mut().for_each(|(_, crossed)| *crossed += 1);
            }
            WallsEvent::Remove { triangle } => {
                self.standing.take(said, triangle);
                self.changed.push(triangle);
            }
            WallsEvent::Add { triangle, base } => {
                self.standing.add(said, triangle);
                holds!(said, Adjacent; base, triangle => has_edge(triangle, base));
                self.changed.push(triangle);
            }
            WallsEvent::Done { forced, crossed } => {
                self.end_wall(said);
                let (all_forced, all_crossed) = self.tally.filter(|_| self.wall.is_some()).unzip();
                holds!(said, Covered; all_forced.map(|_| self.waiting.is_empty()));
                follows!(said, Counted; forced = all_forced, crossed = all_crossed);
            }
            WallsEvent::Result { walls, triangles } if said.record.is_complete() => {
                let edges: BTreeSet<_> = triangles.iter().flat_map(|it| it.edges()).collect();
                holds!(said, Covered; walls => walls.iter().all(|wall| edges.contains(wall)));
                (self.built, *self.standing) =
                    (walls.into_iter().collect(), Standing::of(&triangles));
            }
            WallsEvent::Result { .. } => {}
        }
    }

    fn end_wall(&mut self, said: &mut Statement) {
        let (changed, crossed) = (take(&mut self.changed), take(&mut self.crossed));
        if self.standing.0.is_some() && !changed.is_empty() {
            let edges: BTreeSet<_> =
                changed.iter().flat_map(|it| it.edges()).map(Edge::undirected).collect();
            holds!(said, Adjacent; crossed.iter().all(|edge| edges.contains(&edge.undirected())));
            holds!(said, Covered; outline(changed).is_empty());
        }
    }

    fn flood(&mut self, said: &mut Statement, event: FloodEvent) {
        let is_wall = |edge| {
            (self.tally.is_some() && !self.built.is_empty()).then(|| self.built.contains(&edge))
        };
        match event {
            FloodEvent::Begin { triangles } => {
                self.before_flood = self.standing.count();
                follows!(said, Counted; triangles = self.before_flood);
            }
            FloodEvent::Seed { triangle, wall } => {
                holds!(said, Decided; wall => is_wall(wall));
                holds!(said, Adjacent; wall, triangle => has_edge(triangle, wall));
                self.standing.take(said, triangle);
            }
            FloodEvent::Spread { triangle, edge } => {
                holds!(said, Decided; edge => is_wall(edge.reversed()).map(|is_wall| !is_wall));
                holds!(said, Adjacent; edge, triangle => has_edge(triangle, edge));
                self.standing.take(said, triangle);
            }
            FloodEvent::Done { removed, kept } => {
                let gone = self
                    .before_flood
                    .zip(self.standing.count())
                    .map(|(all, left)| all.saturating_sub(left));
                follows!(said, Counted; kept = self.standing.count(), removed = gone);
                self.cover_the_floor(said);
            }
            FloodEvent::Result { triangles } if said.record.is_complete() => {
                *self.standing = Standing::of(&triangles);
                self.cover_the_floor(said);
            }
            FloodEvent::Result { .. } => {}
        }
    }

    fn cover_the_floor(&self, said: &mut Statement) {
        let area_of =
            |triangle: Triangle| signed_area(&triangle.corners().map(|it| self.point(it))).abs();
        let area = self.standing.iter().map(|all| all.map(area_of).sum::<f64>());
        let slack =
            said.slack * self.floor.walls().map(|wall| path_length(&wall)).sum::<f64>() / 10.0;
        holds!(said, Covered; area.map(|area| (area - self.floor.area()).abs() <= slack));
    }
}
