//! Ties the midpoints to the search, and the lines of sight to the midpoints.

use super::from_above;
use crate::audit::{Audit, Statement, follows, holds};
use crate::cells::route::length as length_of;
use crate::cells::{Cells, MidpointEvent};
use crate::funnel::WaypointId;
use crate::geometry::{Place, Point, nearest_on_segment, ring_edges};
use crate::mesh::{Triangle, TriangleId};
use crate::route::Terrain;

/// Gives the straightened path, if the trace tells of it.
pub(super) fn audit(
    audit: &mut Audit,
    terrain: &Terrain,
    cells: &Cells,
    parents: &[Option<TriangleId>],
) -> Option<Vec<Point>> {
    let mut judge = Judge {
        terrain,
        cells,
        parents,
        waypoints: Vec::new(),
        kept: vec![0],
        sought: 1,
        cell: None,
    };
    let (mut is_followed, mut straightened) =
        (audit.trace.events.has(MidpointEvent::KIND.Add), None);
    audit.hear(|said| match said.record.event() {
        Some(MidpointEvent::Done { path, length }) if said.gives("path") => {
            let is_told = judge.sought + 1 == judge.waypoints.len();
            follows!(said, Repeated; path = (is_followed && is_told).then(|| judge.path()));
            terrain.judge_path(said, "path", &from_above(&path));
            follows!(said, Measured, terrain.slack_of(&path); length = length_of(&path));
            straightened = Some(from_above(&path));
        }
        Some(event) => {
            is_followed =
                is_followed && said.record.is_complete() && judge.hear(said, event).is_some()
        }
        None => is_followed &= !said.is_gap_in::<MidpointEvent>(),
    });
    straightened
}

struct Judge<'a> {
    terrain: &'a Terrain,
    cells: &'a Cells<'a>,
    parents: &'a [Option<TriangleId>],
    waypoints: Vec<(TriangleId, Place)>,
    kept: Vec<usize>,
    /// The waypoint being looked for, and the cell that the line of sight has got to.
    sought: usize,
    cell: Option<TriangleId>,
}

impl Judge<'_> {
    fn hear(&mut self, said: &mut Statement, event: MidpointEvent) -> Option<()> {
        let id = |index: usize| WaypointId(index as u32);
        let (mesh, last_kept) = (&self.terrain.mesh, *self.kept.last()?);
        match event {
            MidpointEvent::Begin { cells } => {
                follows!(said, Counted; cells = said.turns_ahead().map(|it| it - 1))
            }
            MidpointEvent::Add { waypoint, triangle, place } => {
                follows!(said, InTurn; waypoint = id(self.waypoints.len()));
                let next = self.next_waypoint(triangle);
                holds!(said, Adjacent; triangle => next.is_some());
                follows!(said, Measured; place = next?.1);
                self.waypoints.push(next?);
            }
            MidpointEvent::Straighten { length } => {
                let places: Vec<_> = self.waypoints.iter().map(|&(_, place)| place).collect();
                follows!(said, Measured; length = length_of(&places));
            }
            MidpointEvent::Test { waypoint, from } => {
                self.sought += 1;
                follows!(said, InTurn; waypoint = id(self.sought), from = id(last_kept));
                self.cell = Some(self.waypoints.get(last_kept)?.0);
            }
            MidpointEvent::Cross { triangle, place } => {
                let before = self.cell?;
                self.cell =
                    self.terrain.id(triangle).filter(|&it| self.terrain.are_neighbours(before, it));
                holds!(said, Adjacent; triangle => self.cell.is_some());
                holds!(said, Measured; place => self.is_on_line(said, place)? && self.terrain.bears(before, place));
            }
            MidpointEvent::Clear { waypoint, dropped } => {
                follows!(said, InTurn; waypoint = id(self.sought), dropped = id(self.sought - 1));
                holds!(said, OnFloor; self.terrain.leaves_floor(&self.line()?).is_none());
            }
            MidpointEvent::Blocked { waypoint, kept, wall, place } => {
                follows!(said, InTurn; waypoint = id(self.sought), kept = id(self.sought - 1));
                holds!(said, Measured; place => self.is_on_line(said, place)? && self.terrain.is_floor(place));
                if let Some(wall) =
                    wall.filter(|_| said.trace.events.has(MidpointEvent::KIND.Cross))
                {
                    let (cell, corners) = (&self.cells[self.cell?], mesh.corners(self.cell?));
                    let mut sides = cell.sides.iter().zip(cell.links).zip(ring_edges(&corners));
                    let is_in_the_way = sides.any(|((side, link), ends)| {
                        side.undirected() == wall.undirected()
                            && link.is_none()
                            && said.is_near(nearest_on_segment(ends, place.point), place.point)
                    });
                    holds!(said, Decided; wall => is_in_the_way);
                }
                self.kept.push(self.sought - 1);
            }
            MidpointEvent::Loop { .. } | MidpointEvent::Done { .. } => {}
        }
        Some(())
    }

    /// The start, the middle of the side by which `triangle` is entered, or the goal.
    fn next_waypoint(&self, triangle: Triangle) -> Option<(TriangleId, Place)> {
        let (id, [start, goal]) = (self.terrain.id(triangle)?, self.terrain.ends?);
        let at_end = |end: Place| {
            self.terrain
                .bears(id, end.point.into())
                .then(|| (id, self.terrain.mesh.place(id, end.point)))
        };
        match self.waypoints.last() {
            None => at_end(start),
            Some(&(before, _)) if before == id => at_end(goal),
            Some(&(before, _)) => {
                let side = self.cells[before].links.iter().position(|&link| link == Some(id))?;
                let is_parent = self.parents[before.index()].is_none_or(|parent| parent == id);
                is_parent.then_some((id, self.cells[before].midpoints[side]))
            }
        }
    }

    fn line(&self) -> Option<[Point; 2]> {
        let point = |index: usize| Some(self.waypoints.get(index)?.1.point);
        Some([point(*self.kept.last()?)?, point(self.sought)?])
    }

    fn is_on_line(&self, said: &Statement, place: Place) -> Option<bool> {
        Some(said.is_near(nearest_on_segment(self.line()?, place.point), place.point))
    }

    fn path(&self) -> Vec<Place> {
        let kept =
            self.kept.iter().chain([&self.sought]).filter_map(|&index| self.waypoints.get(index));
        let mut path: Vec<_> = kept.map(|&(_, place)| place).collect();
        path.dedup();
        path
    }
}
