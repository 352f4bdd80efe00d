//! A whole query: the ends are put on the floor, a corridor is found, and a path is pulled taut.

use super::corridor::Walk;
use super::events::{DetourEnd, DetourEvent, Outcome, StraightEvent};
use super::graph::{Filter, Graph};
use super::options::{Options, Preset};
use super::query::{Pool, Query, Terms};
use crate::geometry::{Bounds, BoxIndex, Place, Point, path_length};
use crate::polymesh::{Finder, PolyMesh, PolygonId, Snapped, Vec3, from_above, narrowed, widened};
use crate::route::End;
use crate::trace::Tracer;

/// A search that is prepared for one mesh, and keeps its memory from one query to the next.
pub struct Searcher<'a> {
    pub(super) mesh: &'a PolyMesh,
    pub(super) options: Options,
    pub(super) preset: Preset,
    pub(super) graph: Graph,
    pub(super) filter: Filter,
    pub(super) finder: Finder,
    tiles: BoxIndex,
    pool: Pool,
}

/// What a game gets back.
#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    /// The points that its character walks through.
    pub path: Vec<Vec3>,
    /// Whether it stops short of the goal.
    pub is_partial: bool,
    /// Whether some polygon was skipped for want of a node.
    pub ran_out: bool,
    /// How many nodes were expanded.
    pub expanded: u32,
    /// How many were made.
    pub nodes: u32,
    pub(super) walk: Walk,
    /// The ends as they were given, and where they were put.
    pub(super) asked: [Vec3; 2],
    pub(super) ends: [Snapped; 2],
}

impl Route {
    /// The polygons that it runs through.
    pub fn corridor(&self) -> impl Iterator<Item = PolygonId> {
        self.walk.corridor.polygons()
    }

    /// Whether it gets there.
    pub fn outcome(&self) -> Outcome {
        if self.is_partial { Outcome::Partial } else { Outcome::Found }
    }
}

impl<'a> Searcher<'a> {
    /// Prepares to search `mesh`, in time proportional to its size.
    pub fn new(mesh: &'a PolyMesh, options: Options) -> Self {
        let preset = options.preset_for(mesh);
        let boxes = mesh.tiles.iter().map(|tile| Bounds::around(tile.bounds.map(from_above)));
        Self {
            graph: Graph::new(mesh, preset),
            filter: Filter::new(mesh, &options),
            finder: Finder::new(mesh),
            tiles: BoxIndex::new(boxes),
            pool: Pool::new(mesh),
            mesh,
            options,
            preset,
        }
    }

    /// The route between two places, or the end near which there is no floor.
    pub fn search(
        &mut self,
        [from, to]: [Place; 2],
        tracer: &mut impl Tracer,
    ) -> Result<Route, End> {
        let asked = [from, to].map(|place| self.with_height(place));
        let mut snap = |which: End, asked: Vec3| {
            let (floor, place) = (self.snap(asked), |at| self.mesh.place(at));
            tracer.emit(|| match floor {
                Some(Snapped { polygon, at, .. }) => {
                    DetourEvent::Snap { which, polygon, asked: place(asked), at: place(at) }
                }
                None => DetourEvent::OffMesh { which, asked: place(asked) },
            });
            floor.ok_or(which)
        };
        let ends = [snap(End::From, asked[0])?, snap(End::To, asked[1])?];
        Ok(self.between(asked, ends, self.terms(), tracer))
    }

    pub(super) fn terms(&self) -> Terms {
        let most_nodes = if self.preset == Preset::Godot { usize::MAX } else { self.options.nodes };
        Terms { most_nodes, trust: 1.0 }
    }

    /// What a route's path truly costs, by the areas that it crosses.
    pub fn cost(&self, route: &Route) -> f32 {
        route.walk.cost(self.mesh, &self.filter)
    }

    pub(super) fn between(
        &mut self,
        asked: [Vec3; 2],
        ends @ [start, mut goal]: [Snapped; 2],
        terms: Terms,
        tracer: &mut impl Tracer,
    ) -> Route {
        let Self { mesh, graph, filter, pool, .. } = self;
        let (faults, expanded, ran_out) = (self.options.faults, 0, false);
        let mut query =
            Query { mesh, graph, filter, pool, terms, faults, tracer, expanded, ran_out };
        let arrival = match self.preset {
            Preset::Detour => query.detour(start, goal),
            Preset::Godot => query.godot(start, &mut goal, asked[1]),
        };
        let Query { expanded, ran_out, .. } = query;
        let walk = pool.corridor(graph, arrival.node).walk(mesh, [start.at, goal.at]);
        let path = match self.preset {
            Preset::Detour => walk.path(),
            Preset::Godot => walk.path_with_crossings(),
        };
        let (is_partial, nodes) = (arrival.is_partial, pool.len() as u32);
        Route { path, is_partial, ran_out, expanded, nodes, walk, asked, ends }
    }

    fn snap(&self, point: Vec3) -> Option<Snapped> {
        let (mesh, reach) = (self.mesh, self.options.reach);
        let passes = |polygon| self.filter.admits(polygon);
        if self.preset == Preset::Godot {
            return self.finder.closest(mesh, point, f32::INFINITY, passes);
        }
        let area = Bounds::around([point - reach, point + reach].map(from_above));
        let tiles = self.tiles.near(area).into_iter().map(|tile| &mesh.tiles[tile as usize]);
        let tiles = tiles.filter(|tile| area.meets(Bounds::around(tile.bounds.map(from_above))));
        let floors = tiles.filter_map(|tile| mesh.snap_in_tile(tile, point, reach, passes));
        floors.reduce(Snapped::or_nearer)
    }

    /// A place without a height means the highest floor there, or else the nearest seen from above.
    fn with_height(&self, place: Place) -> Vec3 {
        let (mesh, point) = (self.mesh, narrowed(place));
        if mesh.is_flat || place.height.is_some() {
            return if mesh.is_flat { point.with_y(0.0) } else { point };
        }
        let under = self.finder.under(mesh, point).into_iter();
        let highest = under.filter_map(|it| mesh.height_under(it, point)).reduce(f32::max);
        point.with_y(highest.unwrap_or_else(|| {
            let apart = |at: &Vec3| from_above(*at).distance(place.point);
            let rims = mesh.floor().map(|polygon| mesh.clamp(polygon, point));
            rims.min_by(|a, b| apart(a).total_cmp(&apart(b))).map_or(0.0, |at| at.y)
        }))
    }

    pub(super) fn seen_from_above(&self, path: &[Vec3]) -> Vec<Point> {
        path.iter().map(|&at| self.mesh.place(at).point).collect()
    }
}

/// Every event from the ends to the `end`, with why the path is as it is.
pub fn record_search(
    mesh: &PolyMesh,
    ends: [Place; 2],
    options: Options,
    tracer: &mut impl Tracer,
) {
    let mut searcher = Searcher::new(mesh, options);
    let Ok(route) = searcher.search(ends, tracer) else {
        let (status, path) = (Outcome::OffMesh, Vec::new());
        return tracer.emit(|| DetourEnd::End {
            status,
            path,
            length: 0.0,
            cost: 0.0,
            expanded: 0,
        });
    };
    tracer.emit(|| StraightEvent::Begin { corridor: route.corridor().collect() });
    for &at in &route.path {
        tracer.emit(|| StraightEvent::Corner { at: mesh.place(at) });
    }
    searcher.why(&route).into_iter().for_each(|reason| tracer.emit(|| reason));
    let path = searcher.seen_from_above(&route.path);
    tracer.emit(|| DetourEnd::End {
        status: route.outcome(),
        length: path_length(&path),
        path,
        cost: widened(searcher.cost(&route)),
        expanded: route.expanded,
    });
}
