//! Ties the corridor to the search, and the portals to the corridor.

use crate::audit::{Audit, Statement, follows, holds};
use crate::funnel::{CorridorEvent, Portal, PortalEvent, PortalId};
use crate::geometry::{self, Point, path_length};
use crate::mesh::{Edge, Triangle, TriangleId};
use crate::route::Terrain;

/// What the events of these two stages stand for, without their rounding.
#[derive(Default)]
pub(crate) struct Route {
    pub(crate) centre_path: Option<Vec<Point>>,
    pub(crate) portals: Vec<Portal>,
}

pub(crate) fn audit(audit: &mut Audit, terrain: &Terrain, parents: &[Option<TriangleId>]) -> Route {
    let mut judge = Judge { terrain, parents, corridor: Vec::new(), route: Route::default() };
    let mut is_followed = true;
    audit.hear(|said| {
        let (corridor, portals) = (said.record.event(), said.record.event());
        is_followed &= !said.is_gap_in::<CorridorEvent>() && !said.is_gap_in::<PortalEvent>();
        if is_followed {
            is_followed =
                corridor.map_or(Some(()), |event| judge.trace_back(said, event)).is_some()
                    && portals.map_or(Some(()), |event| judge.cross(said, event)).is_some();
        }
    });
    if is_followed { judge.route } else { Route::default() }
}

struct Judge<'a> {
    terrain: &'a Terrain,
    parents: &'a [Option<TriangleId>],
    corridor: Vec<TriangleId>,
    route: Route,
}

impl Judge<'_> {
    fn trace_back(&mut self, said: &mut Statement, event: CorridorEvent) -> Option<()> {
        let (terrain, [start, goal]) = (self.terrain, self.terrain.ends?.map(|end| end.point));
        match event {
            CorridorEvent::Begin { triangles } => {
                follows!(said, Counted; triangles = said.turns_ahead())
            }
            CorridorEvent::Add { triangle, position } => {
                follows!(said, InTurn; position = self.corridor.len() as u32);
                let follows_on = |&id: &TriangleId| match self.corridor.last() {
                    Some(&before) => terrain.are_neighbours(before, id),
                    None => terrain.bears(id, start.into()),
                };
                let id = terrain.id(triangle).filter(follows_on);
                holds!(said, Adjacent; triangle => id.is_some());
                let parent = self.parents.get(id?.index()).copied().flatten();
                holds!(said, InTurn; triangle => parent.map(|it| Some(&it) == self.corridor.last()));
                self.corridor.push(id?);
            }
            CorridorEvent::CentrePath { points, length } => {
                let [_, inner @ .., last] = &self.corridor[..] else { return Some(()) };
                holds!(said, Adjacent; terrain.bears(*last, goal.into()));
                let centroids = inner.iter().map(|&id| terrain.mesh.centroid(id));
                let mut path: Vec<_> = [start].into_iter().chain(centroids).chain([goal]).collect();
                path.dedup();
                follows!(said, Measured; points = path.clone(), length = path_length(&path));
                self.route.centre_path = Some(path);
            }
        }
        Some(())
    }

    fn cross(&mut self, said: &mut Statement, event: PortalEvent) -> Option<()> {
        match event {
            PortalEvent::Begin { portals } => {
                follows!(said, Counted; portals = (self.corridor.len() as u32).checked_sub(1));
            }
            PortalEvent::Add { portal, left, right, triangle, edge, cross } => {
                let index = self.route.portals.len();
                follows!(said, InTurn; portal = PortalId(index as u32));
                self.corridor.first()?;
                let shared = self.shared_edge(index);
                holds!(said, InTurn; shared.is_some());
                let (before, shared, centroid) = shared?;
                follows!(said, Adjacent; triangle = before, edge = shared);

                // Which end is on the left is for the rules to say.
                let [first, second] = shared.0.map(|end| self.terrain.mesh.point(end));
                let ends = Portal { left: first, right: second };
                let is_swapped = left.distance(second) < left.distance(first)
                    || right.distance(first) < right.distance(second);
                let ends = if is_swapped { ends.flipped() } else { ends };
                follows!(said, AtPortalEnd; left = ends.left, right = ends.right);
                follows!(said, Measured; cross = geometry::cross(centroid, first, second));
                self.route.portals.push(ends);
                (left + right).is_finite().then_some(())?;
            }
            PortalEvent::FlipRetry { .. } => {}
        }
        Some(())
    }

    /// A triangle of the corridor, the edge by which it is left, and its centroid.
    fn shared_edge(&self, index: usize) -> Option<(Triangle, Edge, Point)> {
        let (mesh, &[from, to]) = (&self.terrain.mesh, self.corridor.get(index..)?.first_chunk()?);
        let side = mesh.neighbours(from).iter().position(|&across| across == Some(to))?;
        Some((
            mesh.triangle(from),
            mesh.triangle(from).edges()[side].undirected(),
            mesh.centroid(from),
        ))
    }
}
