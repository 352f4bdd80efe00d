//! Searches each route, and sets it against a better way.

use super::{FindingEvent, FindingId, Level, MOST_FINDINGS, SampleEvent, Search};
use crate::cells::{Cells, MidpointOptions, midpoint_route};
use crate::detour::{Options, Outcome, Preset, Searcher, polygons_of};
use crate::geometry::{Place, Point, path_length};
use crate::pipeline::{RouteOptions, centroid_route};
use crate::polyanya::Polyanya;
use crate::polymesh::{PolyMesh, Vec3, widened};
use crate::route::NoRoute;
use crate::sorting::SortByNumber;
use crate::trace::{Silent, Tracer};

/// A route is a detour if it costs this many times as much as it need.
const DETOUR: f64 = 1.01;
/// The shortest path is one if it is this many times as long as a straight line.
const LONG_WAY_ROUND: f64 = 2.0;
/// Two detours whose ends are within this share of the map have one cause, most likely.
const ALIKE: f64 = 0.12;

/// A route that has been searched.
#[derive(Clone, Debug, PartialEq)]
pub struct Trip {
    /// Its start and its goal.
    pub ends: [Place; 2],
    /// How it turned out.
    pub outcome: Outcome,
    /// The search's path.
    pub path: Vec<Place>,
    /// Its length, or for an engine's search its cost.
    pub cost: f64,
    /// The path that it is set against and its cost, if that is less.
    pub better: Option<(Vec<Point>, f64)>,
}

impl Trip {
    /// The path, seen from above.
    pub fn points(&self) -> Vec<Point> {
        from_above(&self.path)
    }

    /// Its length.
    pub fn length(&self) -> f64 {
        path_length(&self.points())
    }

    /// How many times as much it costs as the better path.
    fn ratio(&self) -> f64 {
        self.better.as_ref().map_or(1.0, |(_, least)| self.cost / least)
    }
}

fn from_above(path: &[Place]) -> Vec<Point> {
    path.iter().map(|place| place.point).collect()
}

/// Searches every one of the `queries`.
pub fn travel(
    Level { mesh, polygons }: Level,
    search: Search,
    options: &Options,
    queries: &[[Place; 2]],
    tracer: &mut impl Tracer,
) -> Vec<Trip> {
    let mut each = |trip: &mut dyn FnMut([Place; 2]) -> Trip| {
        let trips = queries.iter().enumerate().map(|(done, &ends @ [from, to])| {
            // A tracer hears of one turn in 4,096, since most are far quicker than these.
            tracer.progress(done << 12, queries.len() << 12);
            let trip = trip(ends);
            let (status, length) = (trip.outcome, trip.length());
            tracer.emit(|| SampleEvent::Route { from, to, status, path: trip.points(), length });
            trip
        });
        trips.collect()
    };
    let mut on_foot = |find: &dyn Fn([Place; 2]) -> Result<Vec<Place>, NoRoute>| {
        let mut polyanya = Polyanya::new(mesh);
        each(&mut |ends| {
            let shortest = polyanya.search(ends, &mut Silent).map(|path| path.places);
            match search {
                Search::Optimal => walked(ends, shortest, ends.to_vec()),
                _ => walked(ends, find(ends), shortest.unwrap_or_default()),
            }
        })
    };
    let preset = match search {
        Search::Optimal | Search::Centroid => {
            let route = |ends| centroid_route(mesh, ends, RouteOptions::default(), &mut Silent);
            return on_foot(&|ends| Ok(route(ends)?.places(mesh)));
        }
        Search::Midpoint => {
            let (cells, options) = (Cells::new(mesh, &mut Silent), MidpointOptions::default());
            return on_foot(&|ends| Ok(midpoint_route(&cells, ends, options, &mut Silent)?.path));
        }
        Search::Detour => Preset::Detour,
        Search::Godot => Preset::Godot,
    };
    let triangles;
    let polygons = match polygons {
        Some(polygons) => polygons,
        None => {
            triangles = polygons_of(mesh);
            &triangles
        }
    };
    let mut searcher = Searcher::new(polygons, Options { preset: Some(preset), ..options.clone() });
    each(&mut |ends| as_in_game(polygons, &mut searcher, ends))
}

fn walked(ends: [Place; 2], found: Result<Vec<Place>, NoRoute>, better: Vec<Place>) -> Trip {
    let (outcome, path) = match found {
        Ok(path) => (Outcome::Found, path),
        Err(NoRoute::Unreachable) => (Outcome::Unreachable, Vec::new()),
        Err(NoRoute::OffMesh(_)) => (Outcome::OffMesh, Vec::new()),
    };
    let (cost, better) = (path_length(&from_above(&path)), from_above(&better));
    let least = path_length(&better);
    Trip {
        ends,
        outcome,
        path,
        cost,
        better: (0.0 < least && least < cost).then_some((better, least)),
    }
}

fn as_in_game(mesh: &PolyMesh, searcher: &mut Searcher, ends: [Place; 2]) -> Trip {
    let Ok(route) = searcher.search(ends, &mut Silent) else {
        return Trip { ends, outcome: Outcome::OffMesh, path: Vec::new(), cost: 0.0, better: None };
    };
    let placed = |path: &[Vec3]| Vec::from_iter(path.iter().map(|&at| mesh.place(at)));
    let cheaper = (!route.is_partial).then(|| searcher.cheaper(&route)).flatten();
    Trip {
        ends,
        outcome: route.outcome(),
        path: placed(&route.path),
        cost: widened(searcher.cost(&route)),
        better: cheaper.map(|(path, cost)| (from_above(&placed(&path)), widened(cost))),
    }
}

/// How many trips are detours, and the worst of those that are not alike.
pub(super) fn worst(
    level: Level,
    search: Search,
    trips: &[Trip],
    ids: &mut impl Iterator<Item = FindingId>,
) -> (u32, Vec<FindingEvent>) {
    let least_ratio = if search == Search::Optimal { LONG_WAY_ROUND } else { DETOUR };
    let mut detours: Vec<_> = trips.iter().filter(|trip| trip.ratio() >= least_ratio).collect();
    detours.sort_by_number(|trip| -trip.ratio());

    let is_near =
        |a: Place, b: Place| a.point.distance(b.point) < ALIKE * level.mesh.bounds().extent();
    let mut shown = Vec::<&Trip>::new();
    for &trip in &detours {
        let [from, to] = trip.ends;
        let is_alike = |[a, b]: [Place; 2]| {
            (is_near(from, a) && is_near(to, b)) || (is_near(from, b) && is_near(to, a))
        };
        if shown.len() < MOST_FINDINGS && !shown.iter().any(|other| is_alike(other.ends)) {
            shown.push(trip);
        }
    }
    let findings = shown.into_iter().zip(ids).map(|(trip, finding)| {
        let ([from, to], (better, least)) = (trip.ends, trip.better.clone().unwrap_or_default());
        FindingEvent::Detour {
            finding,
            from,
            to,
            path: trip.points(),
            cost: trip.cost,
            better,
            least,
        }
    });
    (detours.len() as u32, findings.collect())
}
