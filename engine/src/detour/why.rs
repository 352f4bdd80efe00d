//! Why a route is as it is. Each cause is told from the others by taking it away, and looking again.

use std::collections::BTreeMap;

use super::corridor::{Corridor, Walk};
use super::events::{Blame, WhyEvent};
use super::finer::cheapest;
use super::graph::{Exit, Filter};
use super::options::Preset;
use super::query::Terms;
use super::searcher::{Route, Searcher};
use crate::geometry::Point;
use crate::polymesh::{PolygonId, Snapped, Vec3, nearest_on_edge, widened};
use crate::route::End;
use crate::trace::Silent;

/// A way must be cheaper by this share to count as another.
pub const NEGLIGIBLE: f32 = 0.001;
/// A dearer way must be shorter by this share to be worth a word.
const NOTICEABLE: f32 = 0.02;
/// A step that any agent can take, for engines whose files give none.
const LEAST_CLIMB: f32 = 0.5;
/// Each one-way link that might be to blame takes a flood of the mesh.
const MOST_SUSPECTS: usize = 32;

impl Searcher<'_> {
    /// The causes of `route`, the weightiest first.
    pub fn why(&mut self, route: &Route) -> Vec<WhyEvent> {
        let mut causes: Vec<_> =
            End::ALL.iter().filter_map(|&end| self.floor(route, end)).collect();
        if let Some(pool) = self.pool(route) {
            causes.push(pool);
        } else if route.is_partial {
            causes.extend(self.obstacle(route));
        } else {
            let (lost, shorter) = (self.lost(route), self.shorter(route));
            let sound = lost.is_none().then(|| WhyEvent::Sound { cost: widened(self.cost(route)) });
            causes.extend([lost, shorter, self.jump(route), sound].into_iter().flatten());
        }
        causes
    }

    /// The path of a cheaper corridor than the route's, and its cost, if a finer search finds one.
    pub fn cheaper(&self, route: &Route) -> Option<(Vec<Vec3>, f32)> {
        self.cheaper_walk(route).map(|walk| (walk.path(), walk.cost(self.mesh, &self.filter)))
    }

    /// An end that was not on the floor, and could as well have gone to another.
    fn floor(&self, route: &Route, which: End) -> Option<WhyEvent> {
        let (mesh, end) = (self.mesh, usize::from(which == End::To));
        let (asked, at) = (route.asked[end], route.ends[end].at);
        let climb = mesh.tiles.iter().map(|tile| tile.climb).fold(LEAST_CLIMB, f32::max);
        // On a slope, floor that is higher is also further along.
        let is_another = |polygon| {
            let step = mesh.closest_on(polygon, asked) - at;
            step.y.abs() > 2.0 * climb + step.with_y(0.0).length()
        };
        let radius = Some(3.0 * asked.distance(at)).filter(|_| (asked.y - at.y).abs() > climb)?;
        let other = self.finder.closest(mesh, asked, radius, is_another)?.at;
        let [asked, at, other] = [asked, at, other].map(|it| mesh.place(it));
        Some(WhyEvent::Floor { which, asked, at, other })
    }

    /// With nodes enough, the search gets there, and by another way.
    fn pool(&mut self, route: &Route) -> Option<WhyEvent> {
        let terms = Terms { most_nodes: usize::MAX, ..self.terms() };
        let roomy =
            route.ran_out.then(|| self.between(route.asked, route.ends, terms, &mut Silent))?;
        (!roomy.is_partial && roomy.walk != route.walk).then(|| WhyEvent::Pool {
            nodes: route.nodes,
            needed: roomy.nodes,
            path: self.seen_from_above(&roomy.path),
        })
    }

    /// What keeps a route from its goal, if its pool does not.
    fn obstacle(&self, route: &Route) -> Option<WhyEvent> {
        if let Some(open) = self.finest(route, &Filter::plain(self.mesh)) {
            return self.barred(&open);
        }
        let (mesh, [start, goal]) = (self.mesh, route.ends.map(|end| end.polygon));
        let reached = mesh.flood(start);
        let lands_here = |&jump: &PolygonId| {
            let mut exits = mesh[jump].links.iter();
            !reached[jump.index()] && exits.any(|exit| reached[exit.to.index()])
        };
        let would_help = |&jump: &PolygonId| {
            let takeoff = self.finder.closest(mesh, mesh.at(mesh[jump].edge(0))[0], 1.0, |_| true);
            takeoff.is_some_and(|floor| mesh.flood(floor.polygon)[goal.index()])
        };
        let suspects = mesh.jumps().filter(|&jump| mesh.is_joined(jump)).filter(lands_here);
        Some(match suspects.take(MOST_SUSPECTS).find(would_help) {
            Some(polygon) => WhyEvent::OneWay { polygon },
            None => WhyEvent::Island { reached: reached.iter().filter(|&&it| it).count() as u32 },
        })
    }

    /// A cheaper corridor that the search turned down.
    fn lost(&mut self, route: &Route) -> Option<WhyEvent> {
        let (ours, better) = (&route.walk, self.cheaper_walk(route)?);
        let is_misled = self.is_misled(route);
        let turning = self.best_turning(route, &better);
        let measure = |is_true: &dyn Fn(&Exit) -> bool| {
            [&turning, ours].map(|walk| self.measure(walk, is_true))
        };
        let wins = |[theirs, ours]: [f32; 2]| theirs < ours;
        let measured = measure(&|_| false);
        let is_border = |exit: &Exit| exit.side.is_some() && self.preset == Preset::Detour;
        let blame = match wins(measured) {
            _ if is_misled => Blame::Estimate,
            true => Blame::OneNode,
            false if wins(measure(&is_border)) && !wins(measure(&|it| !is_border(it))) => {
                Blame::Border
            }
            false => Blame::Midpoints,
        };

        let portals = turning.corridor.exits.iter().zip(turning.crossings().into_iter().skip(1));
        let suspects = portals.zip(self.stations(&turning, &|_| false).into_iter().skip(1)).filter(
            |((exit, _), _)| {
                !ours.corridor.exits.contains(exit) && (blame != Blame::Border || is_border(exit))
            },
        );
        let astray = suspects.map(|((_, crossing), station)| (station, crossing.distance(station)));
        let worst = astray.max_by(|a, b| a.1.total_cmp(&b.1));
        Some(WhyEvent::Lost {
            blame,
            at: worst.map(|(station, _)| self.mesh.place(station).point),
            path: self.path_of(&better),
            cost: widened(better.cost(self.mesh, &self.filter)),
            own_cost: widened(self.cost(route)),
            corridor: turning.corridor.polygons().collect(),
            measured: widened(measured[0]),
            own_measured: widened(measured[1]),
        })
    }

    /// Whether costs make the estimate too high, and a modest one leads to a cheaper path.
    fn is_misled(&mut self, route: &Route) -> bool {
        let [least, most] = self.filter.rates;
        let trust = if self.preset == Preset::Godot { least / most } else { least };
        trust < 1.0 && {
            let modest =
                self.between(route.asked, route.ends, Terms { trust, ..self.terms() }, &mut Silent);
            !modest.is_partial && self.cost(&modest) < (1.0 - NEGLIGIBLE) * self.cost(route)
        }
    }

    /// A shorter way that the filter bars, or makes the dearer.
    fn shorter(&self, route: &Route) -> Option<WhyEvent> {
        let (mesh, plain) = (self.mesh, Filter::plain(self.mesh));
        let short = self.finest(route, Some(&plain).filter(|&plain| *plain != self.filter)?)?;
        if short.cost(mesh, &plain) > (1.0 - NOTICEABLE) * route.walk.cost(mesh, &plain) {
            return None;
        }
        self.barred(&short).or_else(|| {
            let [cost, own_cost] = [&short, &route.walk].map(|walk| walk.cost(mesh, &self.filter));
            let (polygon, _) =
                self.weightiest_area(&short, &route.walk).filter(|_| cost > own_cost)?;
            Some(WhyEvent::Dear {
                polygon,
                area: mesh[polygon].area,
                rate: widened(self.filter.rate(polygon)),
                path: self.path_of(&short),
                cost: widened(cost),
                own_cost: widened(own_cost),
            })
        })
    }

    fn jump(&self, route: &Route) -> Option<WhyEvent> {
        let polygon = route.corridor().find(|&polygon| self.mesh[polygon].is_jump())?;
        let (area, rate) = (self.mesh[polygon].area, widened(self.filter.rate(polygon)));
        Some(WhyEvent::Jump { polygon, area, rate })
    }

    fn barred(&self, walk: &Walk) -> Option<WhyEvent> {
        let polygon = walk.corridor.polygons().find(|&polygon| !self.filter.admits(polygon))?;
        let area = self.mesh[polygon].area;
        let by_flags = !self.options.excluded.contains(&area);
        Some(WhyEvent::Barred { polygon, area, by_flags, path: self.path_of(walk) })
    }

    /// A polygon of the area whose price does most to make `short` dearer than `ours`.
    fn weightiest_area(&self, short: &Walk, ours: &Walk) -> Option<(PolygonId, f32)> {
        let mut surcharges = BTreeMap::new();
        for (walk, sign) in [(short, 1.0), (ours, -1.0)] {
            let (crossings, mut behind) = (walk.crossings(), walk.corridor.first);
            for (polygon, [from, to]) in walk.corridor.polygons().zip(crossings.array_windows()) {
                let toll =
                    self.filter.toll(self.mesh, std::mem::replace(&mut behind, polygon), polygon);
                let (_, sum) = surcharges.entry(self.mesh[polygon].area).or_insert((polygon, 0.0));
                *sum += sign * (from.distance(*to) * (self.filter.rate(polygon) - 1.0) + toll);
            }
        }
        surcharges.into_values().max_by(|a, b| a.1.total_cmp(&b.1))
    }

    /// The route's corridor, with the one stretch of `better` put in that gains the most.
    fn best_turning(&self, route: &Route, better: &Walk) -> Walk {
        let (ours, theirs) = (&route.walk.corridor, &better.corridor);
        let places: BTreeMap<_, _> = ours.polygons().zip(0..).collect();
        let shared =
            theirs.polygons().enumerate().filter_map(|(j, it)| Some((*places.get(&it)?, j)));
        let shared: Vec<(usize, usize)> = shared.collect();
        let stretches =
            shared.array_windows().filter(|[(i, j), (k, l)]| i < k && k - i + l - j > 2);
        let turnings = stretches.map(|&[(i, j), (k, l)]| {
            let exits = [&ours.exits[..i], &theirs.exits[j..l], &ours.exits[k..]].concat();
            Corridor { first: ours.first, exits }.walk(self.mesh, route.ends.map(|end| end.at))
        });
        let priced = turnings.map(|walk| (walk.cost(self.mesh, &self.filter), walk));
        let best = priced.min_by(|a, b| a.0.total_cmp(&b.0));
        best.filter(|(cost, _)| *cost < self.cost(route)).map_or_else(|| better.clone(), |it| it.1)
    }

    /// What the engine takes a walk to cost, were it told where some portals are truly crossed.
    fn measure(&self, walk: &Walk, is_true: &dyn Fn(&Exit) -> bool) -> f32 {
        walk.corridor.cost(self.mesh, &self.filter, &self.stations(walk, is_true))
    }

    /// The points between which it measures.
    fn stations(&self, walk: &Walk, is_true: &dyn Fn(&Exit) -> bool) -> Vec<Vec3> {
        let mut points = walk.crossings();
        for (behind, exit) in walk.corridor.exits.iter().enumerate().filter(|(_, it)| !is_true(it))
        {
            points[behind + 1] = match self.preset {
                Preset::Detour => exit.midpoint(),
                Preset::Godot => nearest_on_edge(exit.portal, points[behind]),
            };
        }
        points
    }

    fn cheaper_walk(&self, route: &Route) -> Option<Walk> {
        let enough = (1.0 - NEGLIGIBLE) * self.cost(route);
        self.finest(route, &self.filter).filter(|walk| walk.cost(self.mesh, &self.filter) < enough)
    }

    fn finest(&self, route: &Route, filter: &Filter) -> Option<Walk> {
        let corridor = cheapest(self.mesh, &self.graph, filter, route.ends)?;
        Some(corridor.walk(self.mesh, route.ends.map(|Snapped { at, .. }| at)))
    }

    fn path_of(&self, walk: &Walk) -> Vec<Point> {
        self.seen_from_above(&walk.path())
    }
}
