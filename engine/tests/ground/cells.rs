use navtrace_engine::astar::AstarEvent;
use navtrace_engine::cells::{
    self, CellRule, CellState, Cells, Heuristic, MidpointEvent, MidpointOptions, MidpointRoute,
    drape, midpoint_route, walk,
};
use navtrace_engine::geometry::{Place, Point, path_length};
use navtrace_engine::mesh::{Location, NavMesh, TriangleId};
use navtrace_engine::random::Random;
use navtrace_engine::route::NoRoute;
use navtrace_engine::trace::{Silent, State, Trace};
use navtrace_engine::{level, pipeline};

use crate::{any_place, real_mesh, record};

fn points(path: &[Place]) -> Vec<Point> {
    path.iter().map(|place| place.point).collect()
}

fn problems(mesh: &NavMesh, count: usize) -> Vec<[Place; 2]> {
    let mut random = Random::new(7, 0);
    (0..count).map(|_| [(); 2].map(|()| any_place(mesh, &mut random))).collect()
}

fn run(
    mesh: &NavMesh,
    ends: [Place; 2],
    options: MidpointOptions,
) -> (Trace, Result<MidpointRoute, NoRoute>) {
    record(mesh.into(), |tracer| {
        let cells = Cells::new(mesh, tracer);
        let route = midpoint_route(&cells, ends, options, tracer)?;
        walk(&cells, route.corridor[0], &route.path, tracer);
        Ok(route)
    })
}

/// The cost and the number of expansions.
fn found(trace: &Trace) -> Option<(f64, u32)> {
    trace.events.of().find_map(|event| match event {
        AstarEvent::Found { g, expanded, .. } => Some((g, expanded)),
        _ => None,
    })
}

/// Bellman and Ford's algorithm.
fn least_cost(mesh: &NavMesh, from: TriangleId, to: TriangleId) -> f64 {
    let cells = Cells::new(mesh, &mut Silent);
    let mut costs = vec![f64::INFINITY; mesh.triangles().len()];
    costs[from.index()] = 0.0;
    loop {
        let before = costs.clone();
        for id in mesh.ids() {
            for side in 0..3 {
                let Some(next) = cells[id].links[side] else { continue };
                let leg = |cell: TriangleId| {
                    let (centre, midpoint) = (cells[cell].centre, cells[id].midpoints[side]);
                    libm::hypot(centre.point.distance(midpoint.point), centre.height_gap(midpoint))
                };
                costs[next.index()] =
                    costs[next.index()].min(costs[id.index()] + leg(id) + leg(next));
            }
        }
        if before == costs {
            return costs[to.index()];
        }
    }
}

fn assert_sound(mesh: &NavMesh, count: usize) {
    for ends in problems(mesh, count) {
        let (trace, route) = run(mesh, ends, MidpointOptions::default());
        let [start, goal] = ends.map(|end| mesh.locate(end).unwrap().triangle);
        assert_eq!(route.is_ok(), mesh.piece(start) == mesh.piece(goal));
        assert_eq!(cells::check(&trace), []);
        let Ok(route) = route else { continue };
        assert!((found(&trace).unwrap().0 - least_cost(mesh, start, goal)).abs() < 1e-9);

        let path = points(&route.path);
        assert!(path_length(&path) <= path_length(&points(&route.staggered)) + 1e-9);
        for &[from, to] in path.array_windows() {
            let mut samples = (0..=50).map(|step| from.lerp(to, f64::from(step) / 50.0));
            assert!(samples.all(|point| mesh.locate(point.into()).is_some()), "{ends:?}");
        }
        let mut state = CellState::default();
        trace.events.iter().for_each(|record| state.apply(record));
        assert_eq!(state.path, route.path);
        let draped = drape(mesh, Location { triangle: start, point: path[0] }, &route.path);
        for last in [*state.trail.last().unwrap(), draped.last().unwrap().1] {
            assert!(
                last.point.distance(ends[1].point) + last.height_gap(ends[1]) < 1e-6,
                "{ends:?}"
            );
        }
    }
}

#[test]
fn routes_are_cheapest_stay_on_the_floor_and_end_on_the_right_one() {
    assert_eq!(level::navmesh().piece_count(), 1);
    assert_sound(&level::navmesh(), 1000);
}

#[test]
#[cfg_attr(not(real_data), ignore = "set NAVTRACE_DATA")]
fn so_they_do_on_real_navmeshes() {
    assert_sound(&real_mesh("three/level.nav.obj"), 200);
    assert_sound(&real_mesh("unity/Town Exported NavMesh.obj"), 200);
}

#[test]
fn heights_are_right_on_the_ramp_and_under_the_bridge() {
    let mesh = level::navmesh();
    let cells = Cells::new(&mesh, &mut Silent);
    let trail = |from: Place, to: Point| {
        walk(&cells, mesh.locate(from).unwrap().triangle, &[from, to.into()], &mut Silent)
    };
    for place in trail(Place::new(5.0, 0.0, 20.0), Point::new(6.0, 4.0)) {
        let expected = (3.0 * (16.0 - place.point.y) / 8.0).clamp(0.0, 3.0);
        assert!((place.height.unwrap() - expected).abs() < 1e-9);
    }
    for height in [0.0, 3.0] {
        let across = trail(Place::new(9.0, height, 5.0), Point::new(19.0, 6.0));
        assert!(across.iter().all(|place| place.height == Some(height)));
    }
}

#[test]
fn the_signed_heuristic_finds_the_same_cost_with_more_work() {
    let mesh = level::navmesh();
    let mut work = [0, 0];
    for ends in problems(&mesh, 500) {
        let costs = [Heuristic::Absolute, Heuristic::Signed].map(|heuristic| {
            let mut options = MidpointOptions::default();
            options.heuristic = heuristic;
            let (trace, _) = run(&mesh, ends, options);
            assert_eq!(pipeline::check(&trace), []);
            let (cost, expanded) = found(&trace).unwrap();
            work[heuristic as usize] += expanded;
            cost
        });
        assert!((costs[0] - costs[1]).abs() < 1e-9);
    }
    println!("expansions, absolute and signed: {work:?}");
    assert!(work[1] > work[0] + work[0] / 10);
}

#[test]
fn greedy_loops_and_every_loop_is_caught() {
    let mesh = level::navmesh();
    let mut options = MidpointOptions::default();
    options.greedy = true;
    let mut loops = 0;
    for ends in problems(&mesh, 500) {
        let (trace, route) = run(&mesh, ends, options);
        let looped = trace.events.of().any(|event| matches!(event, MidpointEvent::Loop { .. }));
        let caught = cells::check(&trace).iter().any(|found| found.rule == CellRule::ExpandedOnce);
        assert_eq!((looped, caught), (route.is_err(), route.is_err()));
        loops += u32::from(looped);
    }
    println!("greedy looped in {loops} of 500 runs");
    assert!(loops > 250);
}
