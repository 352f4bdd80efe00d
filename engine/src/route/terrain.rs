//! The navmesh that a trace's events are about, to hold its results to.

use std::cell::OnceCell;
use std::collections::BTreeMap;

use super::NoRoute;
use crate::audit::{Audit, Statement, Tie, holds};
use crate::delaunay::constrained;
use crate::geometry::{Bounds, Place, Point, cross, path_length, ring_edges};
use crate::map::Floor;
use crate::mesh::{NavMesh, Triangle, TriangleId, VertexId};
use crate::trace::Silent;

/// Gives the length of the shortest path between two places.
type Oracle = fn(&NavMesh, [Place; 2]) -> Result<f64, NoRoute>;

pub(crate) struct Terrain {
    pub(crate) mesh: NavMesh,
    pub(crate) ends: Option<[Place; 2]>,
    slack: f64,
    ids: BTreeMap<[VertexId; 3], TriangleId>,
    oracle: Oracle,
    shortest: OnceCell<Option<Result<f64, NoRoute>>>,
}

impl Terrain {
    pub(crate) fn new(mesh: NavMesh, audit: &Audit, oracle: Oracle) -> Self {
        let ids = mesh.ids().map(|id| (mesh.triangle(id).unwound(), id)).collect();
        let world = &audit.trace.world;
        let ends = world.start.zip(world.goal).map(<[Place; 2]>::from);
        Self { mesh, ends, slack: audit.slack, ids, oracle, shortest: OnceCell::new() }
    }

    /// The mesh in the trace's header, if it has one.
    pub(crate) fn of_header(audit: &Audit, oracle: Oracle) -> Option<Self> {
        Some(Self::new(audit.trace.world.mesh.as_ref()?.linked()?, audit, oracle))
    }

    /// A mesh of `floor`, whose triangles need not be those that the events name.
    pub(crate) fn of_floor(floor: &Floor, audit: &Audit, oracle: Oracle) -> Option<Self> {
        Some(Self::new(constrained(floor, &mut Silent).ok()?, audit, oracle))
    }

    /// The slot of a triangle, whichever way it is wound.
    pub(crate) fn id(&self, triangle: Triangle) -> Option<TriangleId> {
        self.ids.get(&triangle.unwound()).copied()
    }

    pub(crate) fn are_neighbours(&self, one: TriangleId, other: TriangleId) -> bool {
        self.mesh.neighbours(one).contains(&Some(other))
    }

    /// Whether `place` is on a triangle, and at its height if both have one.
    pub(crate) fn bears(&self, id: TriangleId, place: Place) -> bool {
        let nearest = self.mesh.nearest_in(id, place.point).point;
        // On a steep slope, a small step aside is a larger one in height.
        nearest.distance(place.point) <= self.slack
            && self.mesh.place(id, nearest).height_gap(place) <= 10.0 * self.slack
    }

    /// Whether any triangle bears `place`.
    pub(crate) fn is_floor(&self, place: Place) -> bool {
        self.near(&[place.point]).any(|id| self.bears(id, place))
    }

    /// The length of the shortest path between the ends, or why there is none.
    pub(crate) fn shortest(&self) -> Option<Result<f64, NoRoute>> {
        *self.shortest.get_or_init(|| Some((self.oracle)(&self.mesh, self.ends?)))
    }

    /// Holds a path to the ends and the floor.
    pub(crate) fn judge_path(&self, said: &mut Statement, field: &'static str, path: &[Point]) {
        let reached = [path.first(), path.last()];
        let wanted = self.ends.into_iter().flatten().map(|end| end.point).zip(reached);
        let missed =
            wanted.filter(|&(end, reached)| !reached.is_some_and(|&at| said.is_near(at, end)));
        let astray = missed.map(|(end, _)| end).next().or_else(|| self.leaves_floor(path));
        // Rounding lets a path slip through where two walls touch, but its length gives it away.
        let is_too_short = matches!(self.shortest(), Some(Ok(least)) if path_length(path) < least - self.slack_of(path));
        said.holds(Tie::OnFloor, Some(field), astray.is_none() && !is_too_short);
        astray.into_iter().for_each(|place| said.point_at(place));
    }

    /// Holds a path to the ends and the floor, and its length to the least.
    pub(crate) fn judge_shortest(&self, said: &mut Statement, field: &'static str, path: &[Point]) {
        self.judge_path(said, field, path);
        let is_shortest = |least: f64| path_length(path) <= least + self.slack_of(path);
        holds!(said, Shortest; self.shortest().map(|least| least.is_ok_and(is_shortest)));
    }

    /// How far the length of a path may be off.
    pub(crate) fn slack_of<T>(&self, path: &[T]) -> f64 {
        self.slack * (1.0 + path.len() as f64).sqrt()
    }

    /// The first point of `path` that no triangle covers, seen from above.
    pub(crate) fn leaves_floor(&self, path: &[Point]) -> Option<Point> {
        path.array_windows().find_map(|leg @ &[from, to]| {
            let mut covered: Vec<_> = self.near(leg).filter_map(|id| self.clip(*leg, id)).collect();
            covered.sort_by(|a, b| a[0].total_cmp(&b[0]));
            let extend = |reach: f64, &[enter, leave]: &[f64; 2]| match enter <= reach {
                true => reach.max(leave),
                false => reach,
            };
            let reach = covered.iter().fold(0.0, extend);
            (reach < 1.0).then(|| from.lerp(to, reach))
        })
    }

    fn near(&self, points: &[Point]) -> impl Iterator<Item = TriangleId> + use<> {
        let area = Bounds::around(points.iter().copied()).grown(self.slack);
        self.mesh.index().near(area).into_iter().map(TriangleId)
    }

    /// The shares of a leg at which it enters and leaves a triangle that is grown by the slack.
    fn clip(&self, leg: [Point; 2], id: TriangleId) -> Option<[f64; 2]> {
        let corners = self.mesh.corners(id);
        // A sliver's sides, moved outwards, meet far beyond its tip. Its box cuts that off.
        let frame = Bounds::around(corners).corners();
        let (mut enter, mut leave) = (0.0_f64, 1.0_f64);
        for [a, b] in ring_edges(&corners).chain(ring_edges(&frame)) {
            let [at_from, at_to] = leg.map(|end| cross(a, b, end) / a.distance(b) + self.slack);
            match (at_from >= 0.0, at_to >= 0.0) {
                (false, false) => return None,
                (false, true) => enter = enter.max(at_from / (at_from - at_to)),
                (true, false) => leave = leave.min(at_from / (at_from - at_to)),
                (true, true) => {}
            }
        }
        (enter <= leave).then_some([enter, leave])
    }
}
