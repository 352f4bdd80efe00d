use navtrace_engine::bake::{
    self, BakeError, BakeEvent, BakeRule, BakeSettings, BakeState, Baked, Fate, bake, level_of,
};
use navtrace_engine::geometry::{Place, Point, cross};
use navtrace_engine::level;
use navtrace_engine::random::Random;
use navtrace_engine::trace::{BareMesh, Silent, State, Trace};

use crate::{record, surface};

fn with(change: impl FnOnce(&mut BakeSettings)) -> BakeSettings {
    let mut settings = BakeSettings::default();
    change(&mut settings);
    settings
}

fn quietly(level: &BareMesh, settings: BakeSettings) -> Result<Baked, BakeError> {
    bake(level, settings, settings.in_cells(), &mut Silent)
}

fn traced(level: &BareMesh, settings: BakeSettings) -> (Trace, Baked) {
    record(level.clone(), |tracer| bake(level, settings, settings.in_cells(), tracer).unwrap())
}

fn replayed(trace: &Trace) -> BakeState {
    let mut state = BakeState::new(trace);
    trace.events.iter().for_each(|record| state.apply(record));
    state
}

fn broken_rules(trace: &Trace) -> Vec<BakeRule> {
    bake::check(trace).iter().map(|found| found.rule).collect()
}

/// A square floor with square pillars, each given by its centre and half its width.
fn hall(side: f64, pillars: &[(Point, f64)]) -> BareMesh {
    let mut text = format!("v 0 0 0\nv 0 0 {side}\nv {side} 0 {side}\nv {side} 0 0\nf 1 2 3 4\n");
    for &(Point { x, y }, half) in pillars {
        let corners = [[-half, -half], [-half, half], [half, half], [half, -half], [-half, -half]];
        for [[ax, az], [bx, bz]] in corners.map(|[dx, dz]| [x + dx, y + dz]).array_windows() {
            text += &format!(
                "v {ax} 0 {az}\nv {bx} 0 {bz}\nv {bx} 4 {bz}\nv {ax} 4 {az}\nf -4 -3 -2 -1\n"
            );
        }
    }
    level_of(&surface(text.as_bytes()))
}

#[test]
fn the_defaults_are_whole_numbers_of_cells() {
    let cells = BakeSettings::default().in_cells();
    assert_eq!((cells.height, cells.climb, cells.radius, cells.longest_edge), (20, 9, 6, 30));
    assert_eq!((cells.least_region_area, cells.merge_area), (100, 200));
}

#[test]
fn flat_floors_with_pillars_all_bake_and_keep_their_distance() {
    let mut bridges = 0;
    for seed in 0..150 {
        let mut random = Random::new(seed, 0);
        let side = random.between(8.0, 14.0);
        let mut within = |low: f64, high: f64| random.between(low, high);
        let pillars: Vec<_> = (0..=seed % 6)
            .map(|_| {
                (Point::new(within(1.0, side - 1.0), within(1.0, side - 1.0)), within(0.1, 0.6))
            })
            .collect();
        // Merging more readily makes regions that surround a pillar.
        let settings = with(|it| it.merge_area = [2.0, 400.0][seed as usize % 2]);
        let (trace, Baked { mesh, .. }) = traced(&hall(side, &pillars), settings);
        bridges += replayed(&trace).bridges.len();
        assert!(!trace.events.of().any(|event| matches!(event, BakeEvent::Tangled { .. })));

        for _ in 0..400 {
            let at = Point::new(within(0.0, side), within(0.0, side));
            let to_pillar = |&(centre, half): &(Point, f64)| {
                let beyond = |offset: f64| (offset.abs() - half).max(0.0);
                Point::new(beyond(at.x - centre.x), beyond(at.y - centre.y)).length()
            };
            let to_edge = at.x.min(at.y).min(side - at.x).min(side - at.y);
            let room = pillars.iter().map(to_pillar).fold(to_edge, f64::min);
            let floors = mesh.floors_at(at).len();
            assert!(floors <= usize::from(room > 0.4), "seed {seed}: too much at {at:?}");
            assert!(floors == 1 || room < 1.3, "seed {seed}: nothing at {at:?}");
        }
    }
    assert!(bridges > 0, "no floor had a region with a hole");
}

#[test]
fn heights_are_right_on_the_ramp_and_under_the_bridge() {
    let mesh = quietly(&level::geometry(), BakeSettings::default()).unwrap().mesh;
    assert_eq!(mesh.piece_count(), 2, "the top of the shelf is apart");
    let floors = |x, z| {
        let floors = mesh.floors_at(Point::new(x, z)).into_iter();
        floors.map(|at| mesh.place(at.triangle, at.point).height.unwrap()).collect::<Vec<_>>()
    };
    let mut random = Random::new(1, 0);
    for _ in 0..500 {
        let z = random.between(4.0, 18.0);
        let on_ramp = floors(random.between(4.0, 7.0), z)[0];
        let truth = (3.0 * (16.0 - z) / 8.0).clamp(0.0, 3.0);
        assert!((on_ramp - truth).abs() <= 0.25, "{on_ramp} for {truth} at {z}");

        let mut both = floors(random.between(9.0, 19.0), random.between(4.9, 6.1));
        both.sort_by(f64::total_cmp);
        assert!(matches!(both[..], [under, on] if under.abs() < 0.11 && (on - 3.0).abs() < 0.11));
    }
    assert!(mesh.ids().map(|id| mesh.corners(id)).all(|[a, b, c]| cross(a, b, c) > 0.0));
}

#[test]
fn tracing_changes_nothing_and_raises_no_alarm() {
    let (trace, baked) = traced(&level::geometry(), BakeSettings::default());
    let quiet = quietly(&level::geometry(), BakeSettings::default()).unwrap();
    assert_eq!(BareMesh::from(&baked.mesh), BareMesh::from(&quiet.mesh));
    assert_eq!(broken_rules(&trace), []);
}

#[test]
fn every_region_that_is_counted_has_floor() {
    let (trace, _) = traced(&level::geometry(), BakeSettings::default());
    let sizes = trace.events.iter().filter(|it| it.kind.name == "regions.add");
    let sizes: Vec<_> = sizes.filter_map(|it| it.field("spans")?.number()).collect();
    assert!(sizes.len() > 10 && !sizes.contains(&0.0), "{sizes:?}");
}

#[test]
fn a_spot_names_its_stage_and_a_setting_that_gets_it_past() {
    let level = level::geometry();
    let fate = |settings, place| replayed(&traced(&level, settings).0).spot(place).unwrap().fate;
    let usual = replayed(&traced(&level, BakeSettings::default()).0);
    let spots = [
        ("Kept", Place::new(14.02, 0.0, 5.53)),
        ("TooSteep", Place::new(24.02, 1.4, 18.03)),
        ("Ledge", Place::new(17.07, 1.5, 17.03)),
        ("LowCeiling", Place::new(5.02, 0.0, 20.53)),
        ("Eroded", Place::new(14.02, 3.0, 4.43)),
        ("SmallIsland", Place::new(18.02, 1.5, 17.03)),
    ];
    for (expected, place) in spots {
        let before = usual.spot(place).unwrap().fate;
        assert!(format!("{before:?}").starts_with(expected), "{before:?} at {place:?}");
        let mended = with(|it| match before {
            Fate::TooSteep { slope } => it.slope = slope,
            Fate::Ledge { climb } => it.climb = climb.unwrap(),
            Fate::LowCeiling { height } => it.height = height,
            Fate::Eroded { radius } => it.radius = radius,
            Fate::SmallIsland { area } => it.least_region_area = area,
            _ => {}
        });
        let after = format!("{:?}", fate(mended, place));
        assert_eq!(after.starts_with(expected), expected == "Kept", "{after} at {place:?}");
    }
    assert_eq!(usual.spot(Place::new(0.02, 0.0, 9.0)).unwrap().fate, Fate::Ledge { climb: None });
    assert_eq!(usual.spot(Place::new(13.52, 0.0, 15.0)).unwrap().fate, Fate::InSolid);
    assert_eq!(usual.spot(Point::new(-1.0, 9.0).into()), None);
}

#[test]
fn an_invariant_catches_each_fault() {
    let (level, settings) = (level::geometry(), BakeSettings::default());
    let (trace, baked) = record(level.clone(), |tracer| {
        bake(&level, settings, settings.mistaken_for_cells(), tracer)
    });
    assert_eq!(broken_rules(&trace), [BakeRule::SameAgent]);
    assert!(baked.unwrap().mesh.piece_count() > 5, "with no climb, each step is an island");

    let (trace, [once, twice]) = record(level.clone(), |tracer| {
        let once = bake(&level, settings, settings.in_cells(), tracer).unwrap().mesh;
        let twice = bake(&(&once).into(), settings, settings.in_cells(), tracer).unwrap().mesh;
        [once.area(), twice.area()]
    });
    assert_eq!(broken_rules(&trace), [BakeRule::ErodedOnce]);
    assert!(twice < 0.7 * once);
}

#[test]
fn a_grid_too_large_is_refused_with_the_cell_size_that_fits() {
    let refusal = quietly(&hall(5000.0, &[]), BakeSettings::default()).unwrap_err();
    assert_eq!(refusal, BakeError::GridTooLarge { columns: 50_000, rows: 50_000, fitting: 1.8 });
    let refusal = |settings| quietly(&hall(4.0, &[]), settings).unwrap_err();
    assert_eq!(refusal(with(|it| it.cell_height = 0.001)), BakeError::TooTall { fitting: 0.0079 });
    assert_eq!(refusal(with(|it| it.radius = 20.0)), BakeError::RadiusTooWide { fitting: 0.16 });
    assert_eq!(refusal(with(|it| it.cell_size = 0.0)), BakeError::BadSetting("cell_size"));
    assert_eq!(refusal(with(|it| it.climb = f64::NAN)), BakeError::BadSetting("climb"));
    assert_eq!(refusal(with(|it| it.radius = 3.0)), BakeError::NoFloor);
}

#[test]
fn a_doorway_in_one_concave_face_stays_open() {
    let text = "v 0 0 0\nv 0 0 9\nv 9 0 9\nv 9 0 0\nf 1 2 3 4\n\
        v 0 0 4\nv 3 0 4\nv 3 3 4\nv 6 3 4\nv 6 0 4\nv 9 0 4\nv 9 4 4\nv 0 4 4\nf 5 6 7 8 9 10 11 12";
    let mesh = quietly(&level_of(&surface(text.as_bytes())), BakeSettings::default()).unwrap().mesh;
    assert_eq!(mesh.piece_count(), 1);
    assert!(mesh.locate(Point::new(1.5, 4.0).into()).is_none());
}

#[test]
fn any_settings_give_a_mesh_or_a_refusal() {
    let (level, mut random) = (level::geometry(), Random::new(3, 0));
    for _ in 0..120 {
        let mut any = |choices: &[f64]| choices[random.below(choices.len())];
        let settings = with(|it| {
            (it.cell_size, it.cell_height) = (any(&[0.2, 0.33, 1.0, 7.0]), any(&[0.01, 0.2, 5.0]));
            (it.slope, it.height) = (any(&[0.0, 30.0, 90.0]), any(&[0.0, 1.0, 2.5]));
            (it.climb, it.radius) = (any(&[0.0, 0.5, 4.0, 1e6]), any(&[0.0, 0.3, 2.0]));
            (it.longest_edge, it.simplification_error) =
                (any(&[0.0, 1.0, 1e6]), any(&[0.0, 1.0, 1e6]));
            (it.least_region_area, it.merge_area) = (any(&[0.0, 5.0]), any(&[0.0, 1e6]));
        });
        let (_, baked) =
            record(level.clone(), |tracer| bake(&level, settings, settings.in_cells(), tracer));
        match baked {
            Ok(Baked { mesh, .. }) => {
                assert!(mesh.heights().unwrap().iter().all(|&height| height < 11.0));
            }
            Err(refusal) => assert_eq!(refusal, BakeError::NoFloor, "{settings:?}"),
        }
    }
}
