//! The exact mesh, against the definitions of a floor and of a constrained Delaunay triangulation.

mod support;

use std::collections::BTreeSet;

use navtrace_engine::delaunay::{DelaunayEvent, FloodEvent, WallsEvent, constrained};
use navtrace_engine::floor::{ExactMesh, Floor, FloorError, mesh_grid, mesh_outline};
use navtrace_engine::geometry::{Point, Ring, cross, in_circle, on_segment, ring_holds};
use navtrace_engine::map::{Grid, Outline, Room};
use navtrace_engine::mesh::{Triangle, VertexId};
use navtrace_engine::random::Random;
use navtrace_engine::trace::{Detail, Silent};
use support::hostile::{Scene, noisy_grid};
use support::visibility::clearance;
use support::{exact_mesh, last, real_file, record, rectangle, seeds};

fn assert_sound(ExactMesh { floor, mesh, .. }: &ExactMesh) {
    assert!((mesh.area() - floor.area()).abs() <= 1e-9 * floor.area());
    for id in mesh.ids() {
        let [a, b, c] = mesh.corners(id);
        assert!(cross(a, b, c) > 0.0);
        let mut near = mesh.neighbours(id).into_iter().flatten().flat_map(|it| mesh.corners(it));
        assert!(near.all(|corner| in_circle([a, b, c], corner) <= 0.0));
    }
    for (edge, _) in mesh.walls() {
        let is_part_of = |wall| edge.0.iter().all(|&end| on_segment(wall, mesh.point(end)));
        assert!(floor.walls().any(is_part_of));
    }
    let used: BTreeSet<_> = mesh.triangles().iter().flat_map(|it| it.corners()).collect();
    assert_eq!(used.len(), mesh.vertices().len());
}

fn probes(floor: &Floor, seed: u64) -> impl Iterator<Item = Point> {
    let (mut random, bounds) = (Random::new(seed, 9), floor.bounds());
    (0..200).map(move |_| {
        let x = random.between(bounds.min.x, bounds.max.x);
        Point::new(x, random.between(bounds.min.y, bounds.max.y))
    })
}

#[test]
fn a_hostile_room_is_its_boundary_less_its_obstacles() {
    for seed in seeds(400) {
        let plain = Scene::new(seed);
        for Scene { room, .. } in [plain.displaced(seed).0, plain] {
            let exact =
                exact_mesh(&room, 0.0).unwrap_or_else(|error| panic!("seed {seed}: {error}"));
            assert_sound(&exact);
            for point in probes(&exact.floor, seed).take(50) {
                let is_floor = ring_holds(&room.boundary, point)
                    && !room.obstacles.iter().any(|ring| ring_holds(ring, point));
                assert_eq!(exact.floor.holds(point), is_floor, "seed {seed} at {point:?}");
                assert_eq!(exact.mesh.locate(point.into()).is_some(), is_floor, "seed {seed}");
            }
        }
    }
}

#[test]
fn a_grid_has_its_cells_area_and_no_needless_corner() {
    for seed in seeds(300) {
        let (grid, _) = noisy_grid(seed);
        let exact = mesh_grid(&grid, 0.0, &mut Silent).unwrap();
        assert_sound(&exact);
        assert_eq!(exact.mesh.area(), grid.walkable.iter().filter(|&&it| it).count() as f64);
        for (cell, &is_floor) in grid.walkable.iter().enumerate() {
            let centre =
                Point::new((cell % grid.width) as f64 + 0.5, (cell / grid.width) as f64 + 0.5);
            assert_eq!(exact.floor.holds(centre), is_floor);
        }
        let mut bends = exact.floor.rings.iter().flat_map(|ring| ring.windows(3));
        assert!(bends.all(|bend| cross(bend[0], bend[1], bend[2]) != 0.0));
    }
}

fn assert_grown(bare: &Floor, grown: Result<ExactMesh, FloorError>, radius: f64, seed: u64) {
    let floor = match grown {
        Err(FloorError::TooNarrow(_)) => Floor::default(),
        other => other.inspect(assert_sound).unwrap().floor,
    };
    for point in probes(bare, seed).filter(|&point| bare.holds(point)) {
        assert!(floor.holds(point) || clearance(bare, point) < 1.0013 * radius, "seed {seed}");
    }
    let slack = radius * (1.0 - 1e-8);
    for corner in floor.rings.concat() {
        assert!(bare.holds(corner) && clearance(bare, corner) >= slack, "seed {seed}");
    }
    assert!(bare.rings.concat().iter().all(|&it| clearance(&floor, it) >= slack), "seed {seed}");
}

#[test]
fn a_grown_floor_is_all_that_is_a_radius_from_every_wall() {
    for seed in seeds(80) {
        let radius = [0.5, 0.05, 1.0, 0.37, 2.5][seed as usize % 5];
        let (Scene { room, .. }, scale) = Scene::new(seed).displaced(seed);
        let bare = exact_mesh(&room, 0.0).unwrap().floor;
        assert_grown(&bare, exact_mesh(&room, radius * scale), radius * scale, seed);

        let (grid, _) = noisy_grid(seed);
        let bare = mesh_grid(&grid, 0.0, &mut Silent).unwrap().floor;
        assert_grown(&bare, mesh_grid(&grid, radius, &mut Silent), radius, seed);
    }
}

#[test]
fn a_radius_far_wider_than_the_detail_is_grown_in_strides() {
    let mut random = Random::new(1, 0);
    let mut pebble = |_| {
        let [x, y] = [(); 2].map(|()| random.between(45.0, 55.0));
        rectangle(x, y, x + 0.1, y + 0.1)
    };
    let obstacles = (0..200).map(&mut pebble).collect();
    let room = Room { boundary: rectangle(0.0, 0.0, 100.0, 100.0), obstacles };
    assert_grown(&exact_mesh(&room, 0.0).unwrap().floor, exact_mesh(&room, 15.0), 15.0, 0);
}

#[test]
fn corners_keep_every_bit() {
    let obstacle = [[0.1, 0.2], [1e-3 / 3.0, 7.7], [0.3, 0.7]].map(Point::from).to_vec();
    let room = Room { boundary: rectangle(-0.1, -0.3, 1000.1, 999.9), obstacles: vec![obstacle] };
    let mesh = exact_mesh(&room, 0.0).unwrap().mesh;
    assert_eq!(mesh.vertices().len(), 7);
    assert!(room.boundary.iter().chain(&room.obstacles[0]).all(|it| mesh.vertices().contains(it)));
}

#[test]
fn a_ring_that_crosses_itself_is_counted_and_filled_wherever_it_winds() {
    let bow_tie = [[1., 1.], [3., 3.], [3., 1.], [1., 3.]].map(Point::from).to_vec();
    let twice_round = rectangle(5.0, 5.0, 6.0, 6.0).repeat(2);
    let obstacles = vec![bow_tie, twice_round, rectangle(7.0, 7.0, 8.0, 8.0)];
    let exact =
        exact_mesh(&Room { boundary: rectangle(0.0, 0.0, 10.0, 10.0), obstacles }, 0.0).unwrap();
    assert_eq!((exact.self_crossing, exact.mesh.area()), (2, 96.0));
}

#[test]
fn floors_that_meet_are_one_piece_unless_only_at_a_point() {
    let floors = [[0., 0., 4., 4.], [4., 1., 6., 2.], [6., 2., 7., 3.]];
    let floors = floors.map(|[left, low, right, high]| rectangle(left, low, right, high)).to_vec();
    let exact = mesh_outline(&Outline { floors, obstacles: vec![] }, 0.0, &mut Silent).unwrap();
    assert_eq!((exact.mesh.piece_count(), exact.mesh.area()), (2, 19.0));
}

#[test]
fn a_wall_may_pass_through_vertices_but_not_through_a_wall() {
    let tip = |x: f64| [[x, 0.], [x - 1., 1.], [x + 0.5, 0.2]].map(Point::from).to_vec();
    let mut floor = Floor { rings: vec![rectangle(0.0, 0.0, 20.0, 4.0), tip(5.0), tip(12.0)] };
    let mesh = constrained(&floor, &mut Silent).unwrap();
    assert!((mesh.area() - floor.area()).abs() < 1e-12 && mesh.piece_count() == 1);

    floor.rings[1].reverse();
    assert!(matches!(constrained(&floor, &mut Silent), Err(FloorError::BadWall(_))));
    for seed in seeds(300) {
        // Unmerged rings are mostly refused, and must never panic.
        let Room { boundary, obstacles } = Scene::new(seed).room;
        let floor = Floor { rings: [vec![boundary], obstacles].concat() };
        let _ = constrained(&floor, &mut Silent);
    }
    for corners in 0..3 {
        let ring = rectangle(0.0, 0.0, 1.0, 1.0)[..corners].to_vec();
        assert!(constrained(&Floor { rings: vec![ring] }, &mut Silent).is_err());
    }
}

#[test]
fn bad_input_gets_its_own_error() {
    let room = |boundary: Ring| Room { boundary, obstacles: vec![vec![]] };
    let error = |boundary, radius| exact_mesh(&room(boundary), radius).unwrap_err();
    let square = || rectangle(0.0, 0.0, 4.0, 4.0);
    assert_eq!(error(vec![], 0.0), FloorError::NoFloor);
    assert_eq!(error(rectangle(0.0, 0.0, 4.0, 0.0), 0.0), FloorError::NoFloor);
    assert_eq!(error(rectangle(0.0, 0.0, 1e-300, 1e-300), 0.0), FloorError::NoFloor);
    assert_eq!(error(square(), 2.0), FloorError::TooNarrow(2.0));
    assert_eq!(error(square(), 1e308), FloorError::TooNarrow(1e308));
    assert_eq!(error(square(), -1.0), FloorError::BadRadius(-1.0));
    assert!(matches!(error(square(), f64::NAN), FloorError::BadRadius(_)));
    for far in [1e300, f64::NAN, f64::INFINITY] {
        assert!(matches!(error(rectangle(0.0, 0.0, far, 1.0), 0.0), FloorError::BadCorner(_)));
    }
    assert_eq!(exact_mesh(&room(square()), 1e-300).unwrap().mesh.area(), 16.0);
    let scribble = probes(&Floor { rings: vec![square()] }, 0).collect::<Vec<_>>().repeat(20);
    assert_eq!(error(scribble, 0.0), FloorError::TooTangled);

    let grid_error = |width, size, cells| {
        let grid = Grid { width, cell_size: Point::new(size, 1.0), walkable: vec![true; cells] };
        mesh_grid(&grid, 0.0, &mut Silent).unwrap_err()
    };
    assert_eq!(grid_error(0, 1.0, 0), FloorError::NoFloor);
    assert_eq!(grid_error(0, 1.0, 3), FloorError::RaggedGrid);
    assert_eq!(grid_error(2, 1.0, 3), FloorError::RaggedGrid);
    assert_eq!(grid_error(2, 0.0, 4), FloorError::BadCellSize(Point::new(0.0, 1.0)));
}

#[test]
fn the_events_alone_rebuild_the_mesh() {
    let mut forced_in = 0;
    for seed in 0..60 {
        let outline = Outline::from(&Scene::new(seed).room);
        let run = |detail| record(detail, |tracer| mesh_outline(&outline, 0.0, tracer).unwrap());
        let (exact, events) = run(Detail::default());
        let mut alive = BTreeSet::from([Triangle::new(VertexId::SUPER)]);
        for event in events.of() {
            match event {
                DelaunayEvent::Insert { vertex, point } => {
                    assert_eq!(exact.mesh.point(vertex), point);
                }
                DelaunayEvent::Add { triangle } => assert!(alive.insert(triangle)),
                DelaunayEvent::RemoveBad { triangle } | DelaunayEvent::RemoveOuter { triangle } => {
                    assert!(alive.remove(&triangle));
                }
                _ => {}
            }
        }
        for event in events.of() {
            match event {
                WallsEvent::Remove { triangle } => assert!(alive.remove(&triangle)),
                WallsEvent::Add { triangle, .. } => assert!(alive.insert(triangle)),
                WallsEvent::Done { forced, .. } => forced_in += forced,
                _ => {}
            }
        }
        for event in events.of() {
            if let FloodEvent::Seed { triangle, .. } | FloodEvent::Spread { triangle, .. } = event {
                assert!(alive.remove(&triangle));
            }
        }
        let triangles = exact.mesh.triangles().to_vec();
        assert_eq!(alive, triangles.iter().copied().collect());

        let (_, coarse) = run(Detail { stage_budget: 0, ..Detail::default() });
        assert!(matches!(last(&coarse), WallsEvent::Result { .. }));
        assert_eq!(last::<FloodEvent>(&coarse), FloodEvent::Result { triangles });
    }
    assert!(forced_in > 60);
}

#[test]
#[cfg_attr(not(real_data), ignore = "set NAVTRACE_DATA")]
fn real_polygons_have_their_published_areas() {
    for (name, area, tolerance) in [
        ("dude", 14902.8511, 1e-8),
        ("touching-holes", 6613.5, 1e-12),
        ("eberly-6", 42.4412335, 1e-8),
        // This figure is a signed area, which counts the outline's loops against it.
        ("water", 1760551.5, 1e-3),
    ] {
        let file = real_file(&format!("polygons/{name}.json"));
        let mut obstacles: Vec<Ring> = serde_json::from_slice(&file).unwrap();
        let exact = exact_mesh(&Room { boundary: obstacles.remove(0), obstacles }, 0.0).unwrap();
        assert_sound(&exact);
        assert!((exact.mesh.area() / area - 1.0).abs() < tolerance, "{name}");
        assert_eq!(exact.self_crossing > 0, name == "water");
    }
}

#[test]
fn a_long_wall_is_forced_between_crowds_of_corners() {
    for seed in seeds(60) {
        let mut random = Random::new(seed, 0);
        let mut obstacles = vec![rectangle(1.0, 0.0, 99.0, 0.01)];
        for _ in 0..60 {
            let (x, y) = (random.between(0.0, 100.0), random.between(-3.0, 3.0));
            obstacles.push(rectangle(x, y, x + 0.02, y + random.between(0.01, 1.0)));
        }
        let room = Room { boundary: rectangle(0.0, -9.0, 101.0, 9.0), obstacles };
        assert_sound(&exact_mesh(&room, 0.0).unwrap());
    }
}
