//! Bowyer–Watson, against `spade` and against the definition.

use std::collections::BTreeSet;

use navtrace_engine::delaunay::{
    DelaunayEvent as Event, Method, Options, bowyer_watson, circle_holds, half_plane, triangulate,
};
use navtrace_engine::geometry::{Point, cross, in_circle, signed_area};
use navtrace_engine::mesh::{Triangle, VertexId};
use navtrace_engine::random::Random;
use navtrace_engine::trace::{Detail, Events, Recorder, Silent};
use spade::Triangulation;

fn by_spade(points: &[Point]) -> BTreeSet<Triangle> {
    let mut mesh = spade::DelaunayTriangulation::<spade::Point2<f64>>::new();
    let mut names = Vec::new();
    for (point, name) in points.iter().zip(0..) {
        if mesh.insert([point.x, point.y].into()).unwrap().index() == names.len() {
            names.push(VertexId(name));
        }
    }
    mesh.inner_faces()
        .map(|face| Triangle::new(face.vertices().map(|v| names[v.index()])))
        .collect()
}

fn corners(triangle: Triangle, points: &[Point]) -> [Point; 3] {
    triangle.corners().map(|corner| points[corner.index()])
}

fn area<'a>(triangles: impl IntoIterator<Item = &'a Triangle>, points: &[Point]) -> f64 {
    triangles.into_iter().map(|&triangle| signed_area(&corners(triangle, points)).abs()).sum()
}

fn assert_delaunay(points: &[Point]) {
    let expected = by_spade(points);
    let used =
        |all: &BTreeSet<Triangle>| all.iter().flat_map(|t| t.corners()).collect::<BTreeSet<_>>();
    for &method in Method::ALL {
        let triangles = bowyer_watson(points, Options::new(method), &mut Silent);
        assert_eq!(triangles.len(), expected.len(), "{method:?} on {points:?}");
        assert_eq!(used(&triangles.iter().copied().collect()), used(&expected));
        let whole = area(&expected, points);
        assert!((area(&triangles, points) - whole).abs() <= 1e-9 * whole);
        for [a, b, c] in triangles.iter().map(|&triangle| corners(triangle, points)) {
            assert!(cross(a, b, c) > 0.0);
            assert!(points.iter().all(|&point| in_circle([a, b, c], point) <= 0.0));
        }
    }
}

fn scattered(seed: u64, count: usize, height: f64) -> Vec<Point> {
    let mut random = Random::new(seed, 0);
    (0..count)
        .map(|_| Point::new(random.between(0.0, 100.0), random.between(0.0, height)))
        .collect()
}

fn on_lattice(seed: u64, count: usize, side: usize) -> Vec<Point> {
    let mut random = Random::new(seed, 0);
    (0..count).map(|_| Point::new(random.below(side) as f64, random.below(side) as f64)).collect()
}

fn record(points: &[Point], options: Options, detail: Detail) -> (Vec<Triangle>, Vec<Event>) {
    let mut recorder = Recorder::new(Events::default(), detail);
    let triangles = bowyer_watson(points, options, &mut recorder);
    (triangles, recorder.finish().of().collect())
}

fn events_of<const N: usize>(points: [[f64; 2]; N]) -> Vec<Event> {
    record(&points.map(Point::from), Options::new(Method::Scan), Detail::default()).1
}

#[test]
fn in_general_position_both_methods_give_spades_triangles() {
    for seed in 0..120 {
        // The flat sets are the ones whose hull a finite super-triangle loses.
        let points = scattered(seed, 5 * seed as usize, [100.0, 1e-7][seed as usize % 2]);
        for &method in Method::ALL {
            let triangles = bowyer_watson(&points, Options::new(method), &mut Silent);
            assert_eq!(BTreeSet::from_iter(triangles), by_spade(&points), "seed {seed}");
        }
    }
}

#[test]
fn repeated_collinear_and_cocircular_points_are_triangulated() {
    for seed in 0..400 {
        let points = on_lattice(
            seed,
            seed as usize % 40 + seed as usize / 390 * 600,
            2 + seed as usize % 11,
        );
        assert_delaunay(&points);
        let far = |point: &Point| *point * 0.1 + Point::new(1e9, -3e7);
        assert_delaunay(&points.iter().map(far).collect::<Vec<_>>());
    }
}

#[test]
fn points_in_one_line_have_no_triangle_until_one_leaves_it() {
    for direction in [[1., 0.], [0., 1.], [2., 1.], [2., -1.], [1., 1.]].map(Point::from) {
        let mut points: Vec<_> = on_lattice(1, 30, 20).iter().map(|at| direction * at.x).collect();
        assert_eq!(triangulate(&points), []);
        points.push(direction.perp());
        assert_delaunay(&points);
    }
}

#[test]
fn numbers_that_cannot_be_compared_are_left_out() {
    let odd = [[f64::NAN, 0.], [0., f64::INFINITY], [1e300, 1.], [0., 0.], [1e-300, -0.]];
    let points: Vec<_> = odd.into_iter().chain([[1., 0.], [0., 1.]]).map(Point::from).collect();
    assert_eq!(triangulate(&points), [Triangle::new([3, 5, 6].map(VertexId))]);
}

#[test]
fn degenerate_points_are_explained() {
    let events = events_of([[0., 0.], [2., 0.], [2., 2.], [0., 2.], [2., 0.], [1., 0.]]);
    let triangle = Triangle::new([0, 1, 2].map(VertexId));
    assert!(events.contains(&Event::OnCircle { triangle }));
    assert!(events.contains(&Event::Repeat { vertex: VertexId(4), twin: VertexId(1) }));
    assert!(events.iter().any(|event| matches!(event, Event::Collinear { between: true, .. })));
}

#[test]
fn the_events_alone_rebuild_the_result_and_add_up() {
    for (seed, &method) in (0..40).zip(Method::ALL.iter().cycle()) {
        let points = if seed % 4 < 2 { scattered(seed, 60, 80.0) } else { on_lattice(seed, 60, 9) };
        let fine = Detail { fine: true, ..Detail::default() };
        let (triangles, events) = record(&points, Options::new(method), fine);
        let mut alive = BTreeSet::from([Triangle::new(VertexId::SUPER)]);
        let (mut current, mut tests) = (Point::UNKNOWN, 0);
        for event in events {
            match event {
                Event::Insert { point, .. } => current = point,
                Event::Add { triangle } => assert!(alive.insert(triangle)),
                Event::RemoveBad { triangle } | Event::RemoveOuter { triangle } => {
                    assert!(alive.remove(&triangle));
                }
                Event::Bad { triangle, radius, distance, .. } => {
                    tests += 1;
                    assert_eq!(circle_holds(triangle, &points, current), Some(true));
                    assert!(distance <= radius && radius.is_none() == triangle.touches_super());
                    let plane = half_plane(triangle, &points);
                    assert!(plane.is_none_or(|it| it.along.perp_dot(current - it.through) >= 0.0));
                }
                Event::Good { triangle } => {
                    let plane = half_plane(triangle, &points);
                    assert!(plane.is_none_or(|it| it.along.perp_dot(current - it.through) <= 0.0));
                }
                Event::Rim { edges, fruitless } => {
                    tests += u64::from(fruitless);
                    assert!(edges.windows(2).all(|pair| pair[0].0[1] == pair[1].0[0]));
                }
                Event::Done { circle_tests, .. } => assert_eq!(circle_tests, tests),
                _ => {}
            }
        }
        assert_eq!(alive, BTreeSet::from_iter(triangles));
    }
}

#[test]
fn a_coarse_trace_ends_with_the_result_and_the_walk_tests_few_circles() {
    let points = scattered(3, 5000, 100.0);
    let coarse = Detail { stage_budget: 2000, ..Detail::default() };
    let (triangles, events) = record(&points, Options::default(), coarse);
    let [.., Event::Done { circle_tests, walk_steps, .. }, last] = &events[..] else { panic!() };
    assert!(*circle_tests < 12 * 5000 && *walk_steps < 6 * 5000, "{circle_tests} {walk_steps}");
    assert_eq!(*last, Event::Result { points, triangles });
}

#[test]
fn a_small_super_triangle_loses_hull_triangles_and_nothing_else() {
    let mut options = Options::default();
    options.small_super_triangle = true;
    let mut damaged = 0;
    for seed in 0..20 {
        let points = scattered(seed, 40, 60.0);
        let triangles = BTreeSet::from_iter(bowyer_watson(&points, options, &mut Silent));
        let whole = by_spade(&points);
        assert!(triangles.is_subset(&whole) && triangles.len() > whole.len() / 2);
        damaged += usize::from(triangles.len() < whole.len());
    }
    assert!(damaged >= 15, "{damaged}");
}

#[test]
fn rounded_circles_break_on_the_walls_of_a_room_but_not_on_scattered_points() {
    let mut options = Options::default();
    options.naive_circumcircle = true;
    for seed in 0..20 {
        let mut points = scattered(seed, 40, 60.0);
        let sound = bowyer_watson(&points, options, &mut Silent);
        assert_eq!(BTreeSet::from_iter(sound), by_spade(&points));

        let steps = (0..10).map(f64::from);
        let walls = [
            steps.clone().map(|step| Point::new(12.0 * step - 10.0, -10.0)).collect::<Vec<_>>(),
            steps.clone().map(|step| Point::new(110.0, 8.0 * step - 10.0)).collect(),
            steps.clone().map(|step| Point::new(110.0 - 12.0 * step, 70.0)).collect(),
            steps.map(|step| Point::new(-10.0, 70.0 - 8.0 * step)).collect(),
        ];
        points.splice(..0, walls.concat());
        let broken = bowyer_watson(&points, options, &mut Silent);
        let shapes = broken.iter().map(|&triangle| corners(triangle, &points));
        let flat = shapes.filter(|&[a, b, c]| cross(a, b, c) <= 0.0).count();
        assert!(flat > 0, "seed {seed}");

        let lattice = on_lattice(seed, 300, 15);
        assert!(bowyer_watson(&lattice, options, &mut Silent).len() < 30 * lattice.len());
    }
}

#[test]
#[cfg_attr(not(real_data), ignore = "set NAVTRACE_DATA")]
fn real_point_sets_are_triangulated() {
    let folder = std::path::PathBuf::from(std::env::var_os("NAVTRACE_DATA").unwrap());
    for name in ["issue13", "issue44", "robustness1", "robustness2", "ukraine"] {
        let text = std::fs::read(folder.join(format!("points/{name}.json"))).unwrap();
        let points: Vec<Point> = serde_json::from_slice(&text).unwrap();
        assert_delaunay(&points);
        assert!(name != "ukraine" || triangulate(&points).len() == 1711);
    }
}
