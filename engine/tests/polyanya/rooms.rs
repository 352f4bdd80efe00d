//! Rooms and grids.

use navtrace_engine::floor::{ExactMesh, mesh_grid, mesh_outline};
use navtrace_engine::geometry::{Point, nearest_on_segment, path_length};
use navtrace_engine::map::{Outline, Room};
use navtrace_engine::mesh::NavMesh;
use navtrace_engine::pipeline::{RouteOptions, centroid_route};
use navtrace_engine::route::{End, NoRoute};
use navtrace_engine::trace::Silent;

use crate::support::hostile::{Scene, noisy_grid};
use crate::support::visibility::{VisibilityGraph, clearance};
use crate::support::{exact_mesh, seeds};
use crate::{Checked, assert_case, assert_close, cases};

fn pairs(points: &[Point]) -> impl Iterator<Item = [Point; 2]> {
    (0..points.len())
        .flat_map(move |first| points[first..].iter().map(move |&to| [points[first], to]))
}

#[test]
fn every_room_case_passes() {
    for case in cases("rooms.json") {
        let room: Room = serde_json::from_value(case["room"].clone()).unwrap();
        let radius = case["radius"].as_f64().unwrap_or(0.0);
        let share = if radius > 0.0 { 1e-3 } else { 1e-9 };
        assert_case(&case, &exact_mesh(&room, radius).unwrap().mesh, share);
    }
}

/// Gives how many of the paths bend.
fn assert_agrees(ExactMesh { floor, mesh, .. }: &ExactMesh, points: &[Point], seed: u64) -> usize {
    let (graph, mut search) = (VisibilityGraph::new(floor), Checked::new(mesh));
    // The graph does not snap to the floor what is a rounding away from it.
    let is_clear_cut = |point: &Point| {
        floor.holds(*point) || clearance(floor, *point) > 1e-8 * floor.bounds().extent()
    };
    let mut points: Vec<Point> = points.iter().copied().filter(is_clear_cut).collect();
    points.extend(mesh.vertices().iter().step_by(1 + mesh.vertices().len() / 3));
    let mut bent = 0;
    for [from, to] in pairs(&points) {
        let expected = match [from, to].map(|end| floor.holds(end)) {
            [false, _] => Err(NoRoute::OffMesh(End::From)),
            [_, false] => Err(NoRoute::OffMesh(End::To)),
            _ => graph.shortest(from, to).ok_or(NoRoute::Unreachable),
        };
        let context = format!("seed {seed}, {from:?} to {to:?}");
        // The classic search may go the long way, but it too must stay on the floor.
        match centroid_route(mesh, [from.into(), to.into()], RouteOptions::default(), &mut Silent) {
            Ok(route) => {
                assert!(route.flaw.is_none() && graph.allows(&route.path), "{context}: {route:?}");
                assert!(path_length(&route.path) >= expected.unwrap() * (1.0 - 1e-9), "{context}");
            }
            Err(why) => assert_eq!(Err(why), expected, "{context}"),
        }
        match (search.path(from, to), expected) {
            (Ok(path), Ok(length)) => {
                assert!(
                    (path.length - length).abs() <= 1e-9 * length,
                    "{context}: {path:?} {length}"
                );
                assert!(graph.allows(&path.points()), "{context}");
                bent += usize::from(path.places.len() > 2);
            }
            (found, expected) => assert_eq!(found.err(), expected.err(), "{context}"),
        }
    }
    bent
}

#[test]
fn hostile_rooms_agree_with_the_visibility_graph() {
    let mut bent = 0;
    for seed in seeds(100) {
        let plain = Scene::new(seed);
        for Scene { room, points } in [plain.displaced(seed).0, plain] {
            bent += assert_agrees(&exact_mesh(&room, 0.0).unwrap(), &points, seed);
        }
    }
    assert!(bent > 3000, "{bent}");
}

#[test]
fn noisy_grids_agree_with_the_visibility_graph() {
    let agrees = |seed| {
        let (grid, points) = noisy_grid(seed);
        assert_agrees(&mesh_grid(&grid, 0.0, &mut Silent).unwrap(), &points, seed)
    };
    assert!(seeds(150).map(agrees).sum::<usize>() > 1500);
}

#[test]
fn turning_and_moving_a_room_opens_no_gap_and_closes_none() {
    for seed in seeds(300) {
        let plain = Scene::new(seed);
        let (moved, scale) = plain.displaced(seed);
        let meshes = [&plain, &moved].map(|scene| exact_mesh(&scene.room, 0.0).unwrap().mesh);
        let [mut here, mut there] = meshes.each_ref().map(Checked::new);
        // At a point where walls touch, rounding may pick a side.
        let is_open = |point: Point| to_nearest_vertex(&meshes[0], point) > 1e-6;
        for ([from, to], [moved_from, moved_to]) in pairs(&plain.points).zip(pairs(&moved.points)) {
            let length = here.path(from, to).map(|path| path.length);
            let moved_length = there.path(moved_from, moved_to).map(|path| path.length / scale);
            match (length, moved_length) {
                (Ok(a), Ok(b)) if (a - b).abs() <= 1e-7 * a => {}
                (a, b) if !is_open(from) || !is_open(to) => {
                    let off = |it: Result<f64, NoRoute>| {
                        it.err().filter(|&why| why != NoRoute::Unreachable)
                    };
                    assert_eq!(off(a), off(b), "seed {seed}, {from:?} to {to:?}");
                }
                (a, b) => assert_eq!(a, b, "seed {seed}, {from:?} to {to:?}"),
            }
        }
    }
}

fn to_nearest_vertex(mesh: &NavMesh, point: Point) -> f64 {
    mesh.vertices().iter().map(|vertex| vertex.distance(point)).fold(f64::INFINITY, f64::min)
}

#[test]
fn with_a_radius_a_path_keeps_its_distance_and_is_barely_longer_than_a_discs() {
    let mut compared = 0;
    for seed in seeds(24) {
        let (Scene { room, points }, radius) =
            (Scene::new(seed), [0.13, 0.41, 0.77][seed as usize % 3]);
        let bare = exact_mesh(&room, 0.0).unwrap().floor;
        let grown = exact_mesh(&room, radius).unwrap().mesh;

        // Shapes just inside each wall's reach leave a little more floor than a disc has.
        let within_reach = |radius: f64| {
            let capsule = |[a, b]: [Point; 2]| {
                let half_turn = |end: Point, heading: Point| {
                    let angle = move |step| {
                        heading.angle() + std::f64::consts::PI * (f64::from(step) / 90.0 - 0.5)
                    };
                    (0..=90).map(move |step| end + Point::from_angle(angle(step)) * radius)
                };
                half_turn(b, b - a).chain(half_turn(a, a - b)).collect()
            };
            let obstacles = bare.walls().map(capsule).chain(room.obstacles.clone()).collect();
            let outline = Outline { floors: vec![room.boundary.clone()], obstacles };
            mesh_outline(&outline, 0.0, &mut Silent).unwrap().mesh
        };
        let (looser, tighter) = (within_reach(radius), within_reach(1.002 * radius));
        let mut searches = [&looser, &grown, &tighter].map(Checked::new);
        for [from, to] in pairs(&points) {
            let [least, path, most] = searches.each_mut().map(|search| search.path(from, to));
            assert!(path.is_ok() || most.is_err(), "seed {seed}");
            let Ok(path) = path else { continue };
            let least = least.unwrap().length;
            assert!(path.length >= least * (1.0 - 1e-9), "seed {seed}");
            // Unless a gap is within a hair of the disc's width.
            if most.is_ok_and(|most| most.length <= 1.005 * least) {
                assert_close(path.length, least, 0.005);
                compared += usize::from(path.places.len() > 2);
            }
            for leg in path.points().windows(2) {
                let distance =
                    |corner: Point| nearest_on_segment([leg[0], leg[1]], corner).distance(corner);
                let nearest = bare.rings.concat().into_iter().map(distance);
                assert!(nearest.fold(clearance(&bare, leg[1]), f64::min) >= radius * (1.0 - 1e-12));
            }
        }
    }
    assert!(compared > 30, "{compared}");
}
