//! The classic recipe on a thousand rooms, judged by geometry that shares no code with it.

use std::collections::BTreeSet;

use navtrace_engine::delaunay::DelaunayEvent;
use navtrace_engine::funnel::PortalEvent;
use navtrace_engine::geometry::{
    Point, cross, nearest_on_segment, path_length, ring_edges, ring_holds, segments_cross,
    segments_meet, signed_area,
};
use navtrace_engine::map::Room;
use navtrace_engine::mesh::{NavMesh, Triangle, VertexId};
use navtrace_engine::pipeline::{Route, RouteOptions, centroid_route};
use navtrace_engine::recipe::{Recipe, RoomOptions, random_problem, random_room, sampled_mesh};
use navtrace_engine::trace::{Recorder, Silent};
use spade::Triangulation;

fn room_and_mesh(seed: u64) -> (Room, NavMesh) {
    let room = random_room(seed, RoomOptions::default(), &mut Silent);
    let mesh = sampled_mesh(&room.wound_rings(), Recipe::default(), seed, &mut Silent);
    (room, mesh)
}

fn route(
    mesh: &NavMesh,
    seed: u64,
    problem: u32,
    options: RouteOptions,
) -> (Route, Vec<[Point; 2]>, bool) {
    let ends = random_problem(mesh, seed, problem).unwrap();
    let mut recorder = Recorder::default();
    let route = centroid_route(mesh, ends, options, &mut recorder).unwrap();
    let (mut portals, mut retried) = (Vec::new(), false);
    for event in recorder.finish().of() {
        match event {
            PortalEvent::Add { left, right, .. } => portals.push([left, right]),
            PortalEvent::FlipRetry { .. } => retried = true,
            PortalEvent::Begin { .. } => {}
        }
    }
    (route, portals, retried)
}

/// Two convex shapes are apart if a side of one has the whole of the other outside it.
fn interiors_overlap(first: &[Point], second: &[Point]) -> bool {
    let separates = |shape: &[Point], other: &[Point]| {
        let turn = signed_area(shape).signum();
        ring_edges(shape).any(|[a, b]| other.iter().all(|&point| cross(a, b, point) * turn <= 0.0))
    };
    !separates(first, second) && !separates(second, first)
}

/// The shortest way through portals by brute force: it can only bend at their ends.
fn shortest_through(start: Point, portals: &[[Point; 2]], goal: Point) -> f64 {
    let stops: Vec<[Point; 2]> = [&[[start; 2]], portals, &[[goal; 2]]].concat();
    let mut best = vec![[0.0; 2]];
    for to in 1..stops.len() {
        best.push(stops[to].map(|end| {
            let ways = (0..to).flat_map(|from| [(from, 0), (from, 1)]).filter(|&(from, side)| {
                stops[from + 1..to]
                    .iter()
                    .all(|&portal| segments_meet([stops[from][side], end], portal))
            });
            ways.map(|(from, side)| best[from][side] + stops[from][side].distance(end))
                .fold(f64::INFINITY, f64::min)
        }));
    }
    best[stops.len() - 1][0]
}

#[test]
fn rooms_keep_their_distances() {
    let mut counts = BTreeSet::new();
    for seed in 0..1000 {
        let room = random_room(seed, RoomOptions::default(), &mut Silent);
        counts.insert(room.obstacles.len());
        for (index, obstacle) in room.obstacles.iter().enumerate() {
            for &corner in obstacle {
                assert!((7.0..=153.0).contains(&corner.x) && (7.0..=83.0).contains(&corner.y));
                for other in room.obstacles.iter().filter(|other| *other != obstacle) {
                    let gap = |side| nearest_on_segment(side, corner).distance(corner);
                    assert!(ring_edges(other).all(|side| gap(side) >= 4.0), "seed {seed}");
                }
            }
            assert!(
                !room.obstacles[..index].iter().any(|other| interiors_overlap(obstacle, other))
            );
        }
    }
    assert_eq!(counts, (5..=9).collect());
}

#[test]
fn triangles_cover_the_floor_and_paths_stay_on_it() {
    let mut comparable = 0;
    for seed in 0..1000 {
        let (room, mesh) = room_and_mesh(seed);
        let floor =
            160.0 * 90.0 - room.obstacles.iter().map(|ring| signed_area(ring).abs()).sum::<f64>();
        assert!((mesh.area() - floor).abs() < 1e-6, "seed {seed}: {} of {floor}", mesh.area());
        assert_eq!(mesh.piece_count(), 1, "seed {seed}");
        for corners in mesh.ids().map(|id| mesh.corners(id)) {
            assert!(
                !room.obstacles.iter().any(|ring| interiors_overlap(&corners, ring)),
                "seed {seed}"
            );
        }

        let (route, portals, retried) =
            route(&mesh, seed, seed as u32 % 3, RouteOptions::default());
        let Route { path, centre_path, corridor, .. } = &route;
        assert!(!retried && route.flaw.is_none(), "seed {seed}");
        assert!(corridor.len() > 3 && (path[0].x - 80.0) * (path[path.len() - 1].x - 80.0) < 0.0);
        let best = shortest_through(path[0], &portals, path[path.len() - 1]);
        assert!((path_length(path) - best).abs() < 1e-9, "seed {seed}");

        let legs = centre_path.array_windows().zip(&portals);
        if legs.into_iter().all(|(&leg, &portal)| segments_meet(leg, portal)) {
            comparable += 1;
            assert!(path_length(path) <= path_length(centre_path), "seed {seed}");
        }
        for bend in &path[1..path.len() - 1] {
            assert!(room.obstacles.iter().flatten().any(|corner| corner == bend), "seed {seed}");
        }
        for &leg @ [from, to] in path.array_windows() {
            assert_ne!(from, to, "seed {seed}");
            for ring in &room.obstacles {
                assert!(!ring_edges(ring).any(|side| segments_cross(leg, side)), "seed {seed}");
                assert!(!ring_holds(ring, from.lerp(to, 0.5)), "seed {seed}");
            }
        }
    }
    assert!(comparable > 100, "only {comparable} centre paths stayed in their corridor");
}

#[test]
fn the_triangulation_of_a_room_is_spades() {
    for seed in 0..1000 {
        let room = random_room(seed, RoomOptions::default(), &mut Silent);
        let mut recorder = Recorder::default();
        sampled_mesh(&room.wound_rings(), Recipe::default(), seed, &mut recorder);
        let mut spade = spade::DelaunayTriangulation::<spade::Point2<f64>>::new();
        let mut ours = BTreeSet::new();
        for event in recorder.finish().of() {
            match event {
                DelaunayEvent::Insert { point, .. } => {
                    spade.insert(<[f64; 2]>::from(point).into()).unwrap();
                }
                DelaunayEvent::Add { triangle } => assert!(ours.insert(triangle)),
                DelaunayEvent::RemoveBad { triangle } | DelaunayEvent::RemoveOuter { triangle } => {
                    ours.remove(&triangle);
                }
                _ => {}
            }
        }
        let faces = spade
            .inner_faces()
            .map(|face| face.vertices().map(|v| VertexId(v.fix().index() as u32)));
        assert_eq!(ours, faces.map(Triangle::new).collect(), "seed {seed}");
    }
}

#[test]
fn the_retry_repairs_every_mirrored_path() {
    let mut mirrored = RouteOptions::default();
    mirrored.faults.mirrored = true;
    for seed in 0..200 {
        let (_, mesh) = room_and_mesh(seed);
        let (sound, ..) = route(&mesh, seed, 0, RouteOptions::default());
        let (repaired, _, retried) = route(&mesh, seed, 0, mirrored);
        assert!(retried, "seed {seed}");
        assert_eq!(repaired, sound, "seed {seed}");
    }
}

#[test]
fn the_check_passes_a_faulty_pull_only_if_it_is_the_shortest() {
    let mut failures = 0;
    for seed in 0..200 {
        let (_, mesh) = room_and_mesh(seed);
        let (sound, ..) = route(&mesh, seed, 0, RouteOptions::default());
        for fault in 0..3 {
            let mut options = RouteOptions::default();
            let faults = &mut options.faults;
            *[&mut faults.mirrored, &mut faults.mixed_portals, &mut faults.no_restart][fault] =
                true;
            faults.no_retry = true;
            let (faulty, ..) = route(&mesh, seed, 0, options);
            assert_eq!(
                faulty.flaw.is_none(),
                faulty.path == sound.path,
                "seed {seed}, fault {fault}"
            );
            failures += usize::from(faulty.flaw.is_some());
        }
    }
    assert!(failures > 400);
}

#[test]
fn ends_on_portals_and_vertices_give_no_detour_and_no_repeat() {
    for seed in 0..60 {
        let (_, mesh) = room_and_mesh(seed);
        let count = mesh.triangles().len();
        let spots: Vec<_> = mesh.ids().map(|id| mesh.corners(id)).collect();
        for pick in 0..20 {
            let ([a, b, _], [c, d, _]) = (spots[pick * 7 % count], spots[(pick * 13 + 1) % count]);
            let ends = if pick % 2 == 0 { [a, c.lerp(d, 0.5)] } else { [a.lerp(b, 0.5), c] };
            let mut recorder = Recorder::default();
            let route =
                centroid_route(&mesh, ends.map(Into::into), RouteOptions::default(), &mut recorder);
            let Route { path, flaw, .. } = route.unwrap();
            let portals = recorder
                .finish()
                .of()
                .filter_map(|event| match event {
                    PortalEvent::Add { left, right, .. } => Some([left, right]),
                    _ => None,
                })
                .collect::<Vec<_>>();
            assert_eq!(flaw, None, "seed {seed}, pick {pick}");
            assert!(path.array_windows().all(|[a, b]| a != b));
            assert!(
                (path_length(&path) - shortest_through(ends[0], &portals, ends[1])).abs() < 1e-9
            );
        }
    }
}
