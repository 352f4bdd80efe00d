//! The floor on which a crowd moves.

use std::borrow::Cow;

use super::Footing;
use super::corners::Corners;
use crate::geometry::{
    Bounds, Place, Point, cross, nearest_on_segment, ring_edges, triangle_holds,
};
use crate::mesh::{Location, NavMesh, Triangle, TriangleId, VertexId};
use crate::polyanya::{Polyanya, ShortestPath};
use crate::trace::{BareMesh, Silent};

/// A snapped point moves this share of the way into its triangle, so that rounding keeps it there.
const INWARDS: f64 = 1e-7;

/// A navmesh of where an agent's middle may be, prepared for a crowd.
pub struct Arena {
    search: Polyanya<'static>,
    corners: Option<Corners>,
    /// The triangles that the latest flood reached.
    reached: Vec<TriangleId>,
    /// The walls that it met.
    walls: Vec<([Point; 2], TriangleId)>,
}

impl Clone for Arena {
    fn clone(&self) -> Self {
        Self::new(self.mesh().clone())
    }
}

impl Arena {
    /// An arena on `mesh`, whose walls have already been grown by the agents' radius.
    pub fn new(mesh: NavMesh) -> Self {
        let search = Polyanya::holding(Cow::Owned(mesh));
        let arena = Self { search, corners: None, reached: Vec::new(), walls: Vec::new() };
        Self { corners: Corners::of(&arena), ..arena }
    }

    /// The arena whose mesh a trace carries, unless that is not a sound mesh.
    pub fn from_bare(BareMesh { vertices, triangles }: &BareMesh) -> Option<Self> {
        let corner = |vertex: u32| {
            Some(vertices.get(vertex as usize)?.point).filter(|at| at.length() < 1e15)
        };
        let triangle = |&[a, b, c]: &[u32; 3]| {
            let is_sound = cross(corner(a)?, corner(b)?, corner(c)?) > 0.0;
            is_sound.then(|| Triangle::new([a, b, c].map(VertexId)))
        };
        let triangles = triangles.iter().map(triangle).collect::<Option<_>>()?;
        let points = vertices.iter().map(|vertex| vertex.point).collect();
        let heights = vertices.iter().map(|vertex| vertex.height).collect();
        Some(Self::new(NavMesh::new(points, heights, triangles)))
    }

    /// Its mesh.
    pub fn mesh(&self) -> &NavMesh {
        self.search.mesh()
    }

    pub(super) fn joins(&self, one: Footing, other: Footing) -> bool {
        self.mesh().piece(one.id()) == self.mesh().piece(other.id())
    }

    fn height(&self, at: Footing) -> f64 {
        self.mesh().place(at.id(), at.point).height.unwrap_or(0.0)
    }

    /// The nearest floor `within` a distance. Of stacked floors it takes the one level with `like`.
    pub(super) fn snap(&self, point: Point, within: f64, like: Option<Footing>) -> Option<Footing> {
        let level = like.map(|like| self.height(like));
        let near = self.mesh().index().near(Bounds::around([point]).grown(within));
        let ranked = near.into_iter().filter_map(|id| {
            let at = Footing::from(self.mesh().nearest_in(TriangleId(id), point));
            let distance = at.point.distance(point);
            // A slope must not pull the point sideways, so height counts for little.
            let climb = || level.map_or(0.0, |level| (self.height(at) - level).abs());
            (distance <= within).then(|| (distance + climb() / 4.0, at))
        });
        let (_, mut at) = ranked.min_by(|a, b| a.0.total_cmp(&b.0))?;
        if at.point != point {
            at.point = at.point.lerp(self.mesh().centroid(at.id()), INWARDS);
        }
        Some(at)
    }

    /// The nearest floor, however far.
    pub(super) fn land(&self, point: Point, like: Option<Footing>) -> Option<Footing> {
        let point = Some(point).filter(|point| point.is_finite())?;
        self.snap(point, 0.0, like).or_else(|| {
            let Location { point, .. } = self.mesh().nearest_floor(point)?;
            let at = self.snap(point, INWARDS * self.mesh().bounds().extent(), like)?;
            Some(Footing { point: at.point.lerp(self.mesh().centroid(at.id()), INWARDS), ..at })
        })
    }

    /// The floor that `place` means, as for the end of a path, or else the nearest.
    pub(super) fn stand(&self, place: Place) -> Option<Footing> {
        let meant = self.mesh().heights().and_then(|_| self.mesh().locate(place));
        let nearest = || {
            let aside = self.mesh().nearest_floor(place.point)?.point.distance(place.point);
            self.mesh().locate(self.mesh().snap(place, aside)?)
        };
        let like = meant.or_else(|| place.height.and_then(|_| nearest()));
        self.land(place.point, like.map(Footing::from))
    }

    pub(super) fn place(&self, at: Footing) -> Place {
        self.mesh().place(at.id(), at.point)
    }

    /// Spreads over the triangles within `range`. Going by links keeps it to one floor.
    fn flood(&mut self, from: Footing, range: f64) {
        self.walls.clear();
        self.reached.clear();
        self.reached.push(from.id());
        let mut next = 0;
        while let Some(&id) = self.reached.get(next) {
            next += 1;
            let [a, b, c] = self.mesh().corners(id);
            for (side, across) in
                [[a, b], [b, c], [c, a]].into_iter().zip(self.mesh().neighbours(id))
            {
                let offset = nearest_on_segment(side, from.point) - from.point;
                match across {
                    _ if offset.dot(offset) > range * range => {}
                    None => self.walls.push((side, id)),
                    Some(across) if !self.reached.contains(&across) => self.reached.push(across),
                    Some(_) => {}
                }
            }
        }
    }

    /// Lists the walls within `range`.
    pub(super) fn walls_near(&mut self, at: Footing, range: f64, walls: &mut Vec<[Point; 2]>) {
        self.flood(at, range);
        walls.clear();
        walls.extend(self.walls.iter().map(|&(wall, _)| wall));
    }

    /// Where a short `step` ends, sliding along any wall in its way.
    pub(super) fn slide(&mut self, from: Footing, step: Point) -> Footing {
        let point = from.point + step;
        if step == Point::ZERO || triangle_holds(self.mesh().corners(from.id()), point) {
            return Footing { point, ..from };
        }
        let range = step.length() * (1.0 + INWARDS);
        self.flood(from, range);
        if let Some(id) =
            self.reached.iter().find(|&&id| triangle_holds(self.mesh().corners(id), point))
        {
            return Footing { point, triangle: id.0 };
        }
        let on_walls = self.walls.iter().map(|&(wall, id)| {
            let point =
                nearest_on_segment(wall, point).lerp(self.mesh().centroid(id), INWARDS / 1e3);
            Footing { point, triangle: id.0 }
        });
        let in_range = on_walls.filter(|at| at.point.distance(from.point) <= range).chain([from]);
        in_range
            .min_by(|a, b| a.point.distance(point).total_cmp(&b.point.distance(point)))
            .unwrap_or(from)
    }

    /// Where a straight walk to `point` ends, unless a wall is in the way.
    pub(super) fn walk(&self, from: Footing, point: Point) -> Option<Footing> {
        let mut id = from.id();
        for _ in self.mesh().ids() {
            let corners = self.mesh().corners(id);
            let sides = ring_edges(&corners).zip(self.mesh().neighbours(id));
            let mut exits = sides.filter(|&([a, b], _)| cross(a, b, point) < 0.0);
            id = match (exits.next(), exits.next()) {
                (None, _) => return Some(Footing { point, triangle: id.0 }),
                (Some((_, across)), None) => across?,
                // The two sides share a corner, and the line passes to one side of it.
                (Some(one), Some(other)) => {
                    let (right, left) =
                        if one.0[1] == other.0[0] { (one, other) } else { (other, one) };
                    match cross(from.point, point, right.0[1]) {
                        0.0 => right.1.or(left.1)?,
                        side if side > 0.0 => right.1?,
                        _ => left.1?,
                    }
                }
            };
        }
        None
    }

    /// Whether a straight walk leads to `to`, and not to a floor over or under it.
    pub(super) fn sees(&self, from: Footing, to: Footing) -> bool {
        self.walk(from, to.point).is_some_and(|end| {
            let rounding = INWARDS * self.mesh().bounds().extent();
            end == to || (self.height(end) - self.height(to)).abs() <= rounding
        })
    }

    /// The length of the shortest path, which is infinite if there is none.
    pub(super) fn distance(&mut self, from: Footing, to: Footing) -> f64 {
        if self.sees(from, to) {
            return from.point.distance(to.point);
        }
        self.search(from, to).map_or(f64::INFINITY, |path| path.length)
    }

    /// The [`distance`](Self::distance) from each of `from` to each of `to`, row by row.
    pub(super) fn distances(&mut self, from: &[Footing], to: &[Footing]) -> Vec<f64> {
        if let Some(corners) = &self.corners {
            return corners.distances(from, to, self);
        }
        let pairs = from.iter().flat_map(|&start| to.iter().map(move |&goal| (start, goal)));
        pairs.map(|(start, goal)| self.distance(start, goal)).collect()
    }

    /// The bends of the shortest path, and then `to`. Each bend is moved up to `berth` away from
    /// its corner, since an agent that aims exactly at a corner cannot tell which way round to go.
    pub(super) fn path(&mut self, from: Footing, to: Footing, berth: f64) -> Option<Vec<Point>> {
        let places = self.search(from, to)?.places;
        let bends = places.windows(3).map(|around| {
            let [before, corner, after] = [0, 1, 2].map(|index| around[index].point);
            let outwards = ((corner - before).unit() + (corner - after).unit()).unit();
            let at = self.mesh().locate(around[1]).map(Footing::from);
            // In a narrow gap it goes no further than the middle.
            let is_clear = |&shift: &Point| at.is_some_and(|at| self.clears(at, shift * 2.0));
            let shift =
                [1.0, 0.3, 0.1].map(|share| outwards * (berth * share)).into_iter().find(is_clear);
            corner + shift.unwrap_or(Point::ZERO)
        });
        Some(bends.chain([to.point]).collect())
    }

    /// Whether there is floor all the way from a corner along `shift`.
    fn clears(&self, corner: Footing, shift: Point) -> bool {
        let just_off = self.snap(corner.point + shift * 0.01, 0.0, Some(corner));
        just_off.is_some_and(|at| self.walk(at, corner.point + shift).is_some())
    }

    fn search(&mut self, from: Footing, to: Footing) -> Option<ShortestPath> {
        let ends = [from, to].map(|end| self.mesh().place(end.id(), end.point));
        self.joins(from, to).then(|| self.search.search(ends, &mut Silent).ok())?
    }
}
