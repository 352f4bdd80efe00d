//! A program written against the first release. It must compile and pass for ever: only add to it.

use navtrace_engine::{
    AgentId, Arm, Body, ChainOptions, Check, ElbowSide, End, MapError, NavMesh, NoRoute, Offence,
    OrcaOptions, Place, Point, Polyanya, Portal, ShortestPath, Triangle, TriangleId, Validator,
    ValidatorOptions, Verdict, VertexId, ccd, fabrik, find_path, funnel, orca, trace_path,
    triangulate, two_bone_ik,
};

fn ring(corners: &[[f64; 2]]) -> Vec<Point> {
    corners.iter().copied().map(Point::from).collect()
}

fn l_shape() -> NavMesh {
    let square = ring(&[[0., 0.], [9., 0.], [9., 9.], [0., 9.]]);
    let corner = ring(&[[0., 4.], [5., 4.], [5., 9.], [0., 9.]]);
    NavMesh::from_outline(&[square], &[corner], 0.0).unwrap()
}

#[test]
fn meshes() {
    let mesh = l_shape();
    assert_eq!((mesh.area(), mesh.piece_count(), mesh.heights()), (56.0, 1, None));
    let first: Triangle = mesh.triangles()[0];
    let corners: [VertexId; 3] = first.corners();
    assert_eq!(first, mesh.triangle(TriangleId(0)));
    assert_eq!(corners.map(|corner| mesh.point(corner)), mesh.corners(TriangleId(0)));
    assert_eq!(mesh.vertices()[corners[0].index()], mesh.point(corners[0]));

    let obj = b"v 0 1 0\nv 4 1 0\nv 0 1 3\nf 1 2 3\n";
    assert_eq!(NavMesh::read_with(obj, 0.0, |_| None).unwrap().heights(), Some(&[1.0; 3][..]));
    assert!(NavMesh::read(obj, 0.5).unwrap_err().to_string().contains("radius"));
    let error: MapError = NavMesh::read(b"v 0 0 0\nv 1 x 0\n", 0.0).unwrap_err();
    assert_eq!(error.line(), Some(2));

    let mut places = [Place::new(0., 0., 0.), Place::new(4., 0., 0.), Place::new(0., 0., 3.)];
    assert_eq!(NavMesh::from_triangles(&places, &[[0, 1, 2]]).unwrap().area(), 6.0);
    assert!(NavMesh::from_triangles(&places, &[[0, 1, 3]]).is_err());
    places[0] = Place { point: Point::ZERO, height: None };
    assert!(NavMesh::from_triangles(&places, &[[0, 1, 2]]).is_err());

    assert_eq!(triangulate(mesh.vertices()).len(), 5);
}

#[test]
fn paths() {
    let mesh = l_shape();
    let (from, bend, to) = (Point::new(1.0, 1.0), Point::new(5.0, 4.0), Point::new(8.0, 8.0));
    let path: ShortestPath = Polyanya::new(&mesh).find_path(from, to).unwrap();
    assert_eq!((path.points(), path.length), (vec![from, bend, to], 10.0));
    assert_eq!(path.places[1], Place::from(bend));
    assert!(path.corridor.iter().all(|id| id.index() < mesh.triangles().len()));
    for outside in [Point::new(1.0, 8.0), Point::new(f64::NAN, 0.0), Point::new(f64::INFINITY, 0.0)]
    {
        assert_eq!(find_path(&mesh, from, outside), Err(NoRoute::OffMesh(End::To)));
    }

    let door = Portal { left: bend, right: Point::new(9.0, 0.0) };
    assert_eq!(funnel(from, &[door], to), path.points());

    let mut trace = Vec::new();
    trace_path(&mesh, from, to, &mut trace).unwrap();
    assert!(trace.starts_with(br#"{"format":"navtrace""#));
    assert!(trace_path(&mesh, from, Point::new(f64::NAN, 0.0), &mut trace).is_err());
}

#[test]
fn avoidance() {
    let (position, velocity) = (Point::ZERO, Point::new(1.0, 0.0));
    let body = Body { id: AgentId(0), position, velocity, radius: 0.3, gives_way: 1.0 };
    let mut options = OrcaOptions::default();
    (options.max_speed, options.horizon, options.wall_horizon) = (1.0, 1.5, 1.0);
    (options.wall_clearance, options.time_step, options.keep_apart) = (None, 0.1, true);
    let wall = [Point::new(0.8, -5.0), Point::new(0.8, 5.0)];
    assert!(orca(&body, velocity, &[], &[wall], &options).distance(velocity * 0.5) < 1e-9);
}

#[test]
fn bones() {
    let target = Point::new(1.0, 2.0);
    for side in [ElbowSide::Down, ElbowSide::Up] {
        let Arm { elbow, hand, .. } = two_bone_ik(Point::ZERO, [2.0, 1.0], target, side);
        assert!(hand.distance(target) < 1e-9 && (elbow.length() - 2.0).abs() < 1e-9);
    }
    let mut options = ChainOptions::default();
    (options.tolerance, options.most_passes) = (0.01, 50);
    for solve in [fabrik, ccd] {
        assert!(
            solve(&mut ring(&[[0., 0.], [1., 0.], [2., 0.], [3., 0.]]), target, options) <= 0.01
        );
    }
}

#[test]
fn movement_checks() {
    let (mesh, at) = (l_shape(), |x| Place::from(Point::new(x, 1.0)));
    let mut options = ValidatorOptions::default();
    (options.check, options.tolerance, options.spacing) = (Check::Strict, 1.0, 1.0);
    (options.speed, options.jitter, options.silence) = (2.0, 0.1, 1.0);
    let mut player = Validator::new(&mesh, 0.0, at(1.0), options).unwrap();
    player.forget_path();
    player.plan(&mesh, at(1.0), at(2.0));
    assert_eq!(player.on_move(&mesh, 0.0, at(1.0), at(8.0)).offence, None);

    let Verdict { offence, position, nearest, distance, walked, allowed, .. } =
        player.on_location(&mesh, 0.5, at(8.0));
    assert_eq!((offence, position, player.position()), (Some(Offence::TooFast), at(1.0), at(1.0)));
    assert_eq!((nearest, distance, walked, allowed), (Some(at(8.0)), 0.0, 7.0, 2.0));
}

#[test]
fn traces() {
    use navtrace_engine::events::{
        DelaunayEnd, DelaunayEvent, Event, FunnelEvent, PathEnd, PolyanyaEvent, Status, WorldData,
    };
    use navtrace_engine::{Trace, World, record_funnel, record_path, record_triangulation};

    let mesh = l_shape();
    let (from, bend, to) = (Point::new(1.0, 1.0), Point::new(5.0, 4.0), Point::new(8.0, 8.0));
    let search: Trace = record_path(&mesh, from, to).unwrap();
    let Some(PathEnd::End { status, path, .. }) = search.events.of().next_back() else { panic!() };
    assert_eq!((status, path), (Status::Found, vec![from, bend, to]));
    assert!(search.events.has(PolyanyaEvent::KIND.Expand));
    assert_eq!(search.world.goal, Some(to.into()));

    let door = Portal { left: bend, right: Point::new(9.0, 0.0) };
    let pull = record_funnel(from, &[door], to).unwrap();
    let apexes = pull.events.of().filter_map(|event| match event {
        FunnelEvent::Apex { point, .. } => Some(point),
        _ => None,
    });
    assert_eq!(Vec::from_iter(apexes), funnel(from, &[door], to));
    assert!(record_funnel(from, &[door], Point::new(f64::NAN, 0.0)).is_err());

    let delaunay = record_triangulation(mesh.vertices()).unwrap();
    assert!(matches!(delaunay.events.of().next(), Some(DelaunayEnd::End { triangles: 5, .. })));
    let first: DelaunayEvent = delaunay.events.of().next().unwrap();
    assert_eq!(first.kind().name, "delaunay.begin");
    let line = serde_json::to_string(&first).unwrap();
    assert_eq!(serde_json::from_str::<DelaunayEvent>(&line).unwrap(), first);

    for trace in [search, pull, delaunay] {
        let mut file = Vec::new();
        trace.write(&mut file).unwrap();
        let read = Trace::from_json_lines(&file[..], World::families(&trace.scenario.lesson));
        let json = serde_json::to_string(&trace).unwrap();
        for again in [read.unwrap(), serde_json::from_str(&json).unwrap()] {
            assert_eq!(again.events.types(), trace.events.types());
            assert_eq!(again.to_json_lines(), file);
        }
    }
}
