//! A path through the midpoints of a corridor's sides, and the straighter one that sight allows.

use super::search::search;
use super::{Cells, Heuristic, Sight};
use crate::funnel::WaypointId;
use crate::geometry::{Place, Point, path_length};
use crate::mesh::{Edge, Location, Triangle, TriangleId};
use crate::route::{NoRoute, locate_ends};
use crate::trace::{Tracer, events};

events! {
    /// What follows the search over cells.
    pub enum MidpointEvent {
        /// The search is back in a cell that it has left, and would go round for ever.
        Loop("astar.loop", Stage) {
            /// The cell.
            triangle: Triangle,
            /// How many cells were expanded.
            expanded: u32,
        },
        /// The parents are followed from the start's cell, which leads to the goal.
        Begin("midpoints.begin", Stage) {
            /// How many cells that takes.
            cells: u32,
        },
        /// The start, the midpoint of a side that is crossed, or the goal joins the path.
        Add("midpoints.add", Iteration, answers = &["place"]) {
            /// Its position in the path.
            waypoint: WaypointId,
            /// The cell that the path goes on in.
            triangle: Triangle,
            /// Where it is.
            place: Place,
        },
        /// The straightening begins.
        Straighten("sight.begin", Stage) {
            /// The length of the path through the midpoints.
            length: f64,
        },
        /// Can a waypoint be seen from the last one that was kept?
        Test("sight.test", Iteration) {
            /// The waypoint that is looked for.
            waypoint: WaypointId,
            /// The waypoint that is looked from.
            from: WaypointId,
        },
        /// The line of sight crosses a side into the next cell.
        Cross("sight.cross", Step) {
            /// That cell.
            triangle: Triangle,
            /// Where it crosses.
            place: Place,
        },
        /// The line arrives, so the waypoint before this one is not needed.
        Clear("sight.clear", Step) {
            /// The waypoint that was seen.
            waypoint: WaypointId,
            /// The waypoint that is dropped.
            dropped: WaypointId,
        },
        /// The line does not arrive, so the waypoint before this one is kept as a bend.
        Blocked("sight.blocked", Step) {
            /// The waypoint that was not seen.
            waypoint: WaypointId,
            /// The waypoint that is kept.
            kept: WaypointId,
            /// The border in the way, or none if the line ends on another floor.
            wall: Option<Edge>,
            /// Where the line stops.
            place: Place,
        },
        /// The straightening is over.
        Done("sight.done", Stage, answers = &["path"]) {
            /// The waypoints that are left.
            path: Vec<Place>,
            /// The length of that path.
            length: f64,
        },
    }
}

/// How [`midpoint_route`] searches.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct MidpointOptions {
    /// The estimate of the rest of the way.
    pub heuristic: Heuristic,
    /// A fault: always take the cheapest neighbour, with no open list.
    pub greedy: bool,
}

/// A way across cells.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MidpointRoute {
    /// The cells that the search found, from the start's to the goal's.
    pub corridor: Vec<TriangleId>,
    /// The start, the midpoint of each side between those cells, and the goal.
    pub staggered: Vec<Place>,
    /// Those of its points that line of sight could not spare.
    pub path: Vec<Place>,
}

/// Searches backward from the goal, joins the midpoints, and straightens them by line of sight.
///
/// ```
/// use navtrace_engine::cells::{Cells, MidpointOptions, midpoint_route};
/// use navtrace_engine::{geometry::Place, level, trace::Silent};
///
/// let mesh = level::navmesh();
/// let cells = Cells::new(&mesh, &mut Silent);
/// let (under_bridge, on_bridge) = (Place::new(11.0, 0.0, 5.0), Place::new(11.0, 3.0, 5.0));
/// let route = midpoint_route(&cells, [under_bridge, on_bridge], MidpointOptions::default(), &mut Silent)?;
/// assert!(route.path.len() > 2, "the way is round by the ramp");
/// # Ok::<(), navtrace_engine::route::NoRoute>(())
/// ```
pub fn midpoint_route(
    cells: &Cells,
    ends: [Place; 2],
    options: MidpointOptions,
    tracer: &mut impl Tracer,
) -> Result<MidpointRoute, NoRoute> {
    let [start, goal] = locate_ends(cells.mesh, ends)?;
    let corridor = search(cells, [start.triangle, goal.triangle], options, tracer)
        .ok_or(NoRoute::Unreachable)?;

    tracer.emit(|| MidpointEvent::Begin { cells: corridor.len() as u32 });
    let on_floor = |end: Location| (end.triangle, cells.mesh.place(end.triangle, end.point));
    let midpoints = corridor
        .array_windows()
        .map(|&[from, to]| (to, cells[from].midpoints[cells.side_towards(from, to)]));
    let waypoints: Vec<_> =
        [on_floor(start)].into_iter().chain(midpoints).chain([on_floor(goal)]).collect();
    for (&(cell, place), waypoint) in waypoints.iter().zip((0..).map(WaypointId)) {
        tracer.emit(|| MidpointEvent::Add { waypoint, triangle: cells.mesh.triangle(cell), place });
    }

    let staggered: Vec<_> = waypoints.iter().map(|&(_, place)| place).collect();
    tracer.emit(|| MidpointEvent::Straighten { length: length(&staggered) });
    let path = straighten(cells, &waypoints, tracer);
    tracer.emit(|| MidpointEvent::Done { path: path.clone(), length: length(&path) });
    Ok(MidpointRoute { corridor, staggered, path })
}

fn straighten(
    Cells { mesh, .. }: &Cells,
    waypoints: &[(TriangleId, Place)],
    tracer: &mut impl Tracer,
) -> Vec<Place> {
    let id = |index: usize| WaypointId(index as u32);
    let place = |at: Location| mesh.place(at.triangle, at.point);
    let mut kept = 0;
    let mut path = vec![waypoints[kept].1];

    // The very next waypoint is on a side of the same cell, and so always in sight.
    for next in 2..waypoints.len() {
        let (waypoint, before) = (id(next), id(next - 1));
        tracer.emit(|| MidpointEvent::Test { waypoint, from: id(kept) });
        let from = Location { triangle: waypoints[kept].0, point: waypoints[kept].1.point };
        let is_last = |cell| cell == waypoints[next - 1].0 || cell == waypoints[next].0;
        let sight = Sight::along(mesh, from, waypoints[next].1.point, is_last);
        for &entry in &sight.entries[1..] {
            let triangle = mesh.triangle(entry.triangle);
            tracer.emit(|| MidpointEvent::Cross { triangle, place: place(entry) });
        }
        if sight.is_clear {
            tracer.emit(|| MidpointEvent::Clear { waypoint, dropped: before });
        } else {
            let Sight { wall, end, .. } = sight;
            tracer.emit(|| MidpointEvent::Blocked {
                waypoint,
                kept: before,
                wall,
                place: place(end),
            });
            kept = next - 1;
            path.push(waypoints[kept].1);
        }
    }
    path.extend(waypoints.last().map(|&(_, goal)| goal));
    path.dedup();
    path
}

pub(super) fn length(path: &[Place]) -> f64 {
    path_length(&path.iter().map(|place| place.point).collect::<Vec<Point>>())
}
