//! Each cause is named where it is the cause, and goes away when its remedy is taken.

use navtrace_engine::delaunay::constrained;
use navtrace_engine::detour::{
    Blame, COURTYARD_PROBLEMS, DetourEvent, Options, Preset, Searcher, WhyEvent, courtyard,
    polygons_of, record_search, where_it_lost,
};
use navtrace_engine::geometry::{Place, path_length};
use navtrace_engine::inspect::{Level, sample};
use navtrace_engine::map::{Floor, Surface};
use navtrace_engine::mesh::{ImportOptions, NavMesh, import};
use navtrace_engine::polyanya::find_path;
use navtrace_engine::polymesh::{PolyMesh, from_above};
use navtrace_engine::recipe::{RoomOptions, random_room};
use navtrace_engine::trace::{Recorder, Silent};

fn why(ends: [Place; 2], options: Options) -> Vec<WhyEvent> {
    let mesh = courtyard();
    let mut searcher = Searcher::new(&mesh, options);
    let route = searcher.search(ends, &mut Silent).unwrap();
    searcher.why(&route)
}

fn costing(costs: &[(u32, f32)]) -> Options {
    Options { costs: costs.iter().copied().collect(), ..Options::default() }
}

fn triangles(mesh: &PolyMesh) -> NavMesh {
    import(&Surface::from(std::sync::Arc::new(mesh.clone())), ImportOptions::default()).unwrap().0
}

macro_rules! assert_first {
    ($causes:expr, $pattern:pat) => {
        let causes = $causes;
        assert!(matches!(causes[0], $pattern), "{causes:?}");
    };
}

#[test]
fn each_problem_of_the_courtyard_shows_its_own_cause() {
    let [border, mud, midpoints, drop, floor, ledge] =
        COURTYARD_PROBLEMS.map(|ends| why(ends, Options::default()));
    assert_first!(border, WhyEvent::Lost { blame: Blame::Border, .. });
    assert_first!(mud, WhyEvent::Dear { area: 1, rate: 4.0, .. });
    assert_first!(midpoints, WhyEvent::Lost { blame: Blame::Midpoints, .. });
    assert_first!(drop, WhyEvent::Jump { area: 3, .. });
    assert_first!(floor, WhyEvent::Floor { .. });
    assert_first!(ledge, WhyEvent::OneWay { .. });
    let store_room = [COURTYARD_PROBLEMS[0][0], Place::new(33.0, 0.0, 17.5)];
    assert_first!(why(store_room, Options::default()), WhyEvent::Island { .. });
}

#[test]
fn a_cause_goes_when_its_remedy_is_taken() {
    let [border, mud, _, drop, [start, in_the_air], _] = COURTYARD_PROBLEMS;
    let has = |causes: Vec<WhyEvent>, is: fn(&WhyEvent) -> bool| causes.iter().any(is);
    assert!(!has(why(mud, costing(&[(1, 1.0)])), |it| matches!(it, WhyEvent::Dear { .. })));
    assert!(!has(why(drop, costing(&[(3, 50.0)])), |it| matches!(it, WhyEvent::Jump { .. })));
    let on_its_feet = Place { height: Some(0.125), ..in_the_air };
    assert!(!has(why([start, on_its_feet], Options::default()), |it| {
        matches!(it, WhyEvent::Floor { .. })
    }));

    let no_drops = Options { excluded: [3].into(), ..Options::default() };
    assert!(has(why(drop, no_drops), |it| matches!(it, WhyEvent::Barred { area: 3, .. })));

    let with_pool = |nodes| why(border, Options { nodes, ..Options::default() });
    let WhyEvent::Pool { nodes: 20, needed, .. } = with_pool(20)[0] else { panic!() };
    assert_eq!(with_pool(needed as usize), with_pool(2048));
}

#[test]
fn the_estimate_is_blamed_only_if_scaling_the_costs_up_helps() {
    let (mesh, mut blamed) = (courtyard(), 0);
    let level = Level { mesh: &triangles(&mesh), polygons: Some(&mesh) };
    let mut cheap = Searcher::new(&mesh, costing(&[(2, 0.25)]));
    let mut scaled = Searcher::new(&mesh, costing(&[(0, 4.0), (1, 16.0), (2, 1.0), (3, 4.0)]));
    for ends in sample(level, 400, 1) {
        let [route, mended] =
            [&mut cheap, &mut scaled].map(|it| it.search(ends, &mut Silent).unwrap());
        if let Some(WhyEvent::Lost { blame, .. }) = cheap.why(&route).first() {
            let helps = scaled.cost(&mended) < 0.999 * 4.0 * cheap.cost(&route);
            assert_eq!(*blame == Blame::Estimate, helps, "{ends:?}");
            blamed += usize::from(helps);
        }
    }
    assert!(blamed >= 10, "{blamed}");
}

#[test]
fn a_corridor_that_lost_did_so_at_a_choice_of_the_search() {
    let mesh = courtyard();
    let level = Level { mesh: &triangles(&mesh), polygons: Some(&mesh) };
    for preset in [Preset::Detour, Preset::Godot] {
        let mut lost = 0;
        for ends in sample(level, 400, 2) {
            let mut recorder = Recorder::default();
            let options = Options { preset: Some(preset), ..Options::default() };
            record_search(&mesh, ends, options, &mut recorder);
            let events = recorder.finish();
            for cause in events.of() {
                let WhyEvent::Lost { corridor, .. } = cause else { continue };
                let defeat =
                    where_it_lost(&events, &corridor).unwrap_or_else(|| panic!("{ends:?}"));
                let choice = events.at_step(defeat.step).unwrap().event().unwrap();
                let (DetourEvent::Pass { polygon, .. }
                | DetourEvent::Improve { polygon, .. }
                | DetourEvent::Found { polygon, .. }) = choice
                else {
                    panic!("{choice:?}")
                };
                assert!(corridor.contains(&polygon) && defeat.cost >= defeat.winner, "{defeat:?}");
                lost += 1;
            }
        }
        assert!(lost >= 40, "{lost}");
    }
}

/// On plain, level floor the cheapest path is known, so the judge itself can be judged.
#[test]
fn the_finer_search_comes_within_two_percent_of_the_shortest_path() {
    let rings = random_room(4, RoomOptions::default(), &mut Silent).wound_rings();
    let on_foot = constrained(&Floor { rings }, &mut Silent).unwrap();
    let mesh = polygons_of(&on_foot);
    let (mut worst, mut detours) = (1.0_f64, 0);
    for preset in [Preset::Detour, Preset::Godot] {
        let mut searcher =
            Searcher::new(&mesh, Options { preset: Some(preset), ..Options::default() });
        for ends @ [from, to] in sample(Level { mesh: &on_foot, polygons: None }, 300, 3) {
            let route = searcher.search(ends, &mut Silent).unwrap();
            let shortest = find_path(&on_foot, from, to).unwrap().length;
            let ratio = |path: &[_]| {
                path_length(&Vec::from_iter(path.iter().copied().map(from_above))) / shortest
            };
            let best = searcher.cheaper(&route).map_or(route.path.clone(), |(path, _)| path);
            assert!(!route.is_partial && ratio(&best) > 1.0 - 0.01 / shortest, "{ends:?}");
            worst = worst.max(ratio(&best));
            detours += usize::from(ratio(&route.path) > 1.02);
        }
    }
    println!("{worst} at worst, among {detours} detours");
    assert!(worst < 1.02 && detours >= 30, "{worst}, {detours}");
}
