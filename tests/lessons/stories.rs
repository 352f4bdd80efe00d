//! What the page says of a tapped thing, of a pasted path, and of a scene that makes no sense.

use navtrace_engine::bake::PolygonId;
use navtrace_engine::funnel::WaypointId;
use navtrace_engine::geometry::{Point, path_length, ring_edges, segments_cross};
use navtrace_engine::polyanya::PolyanyaEvent;
use navtrace_engine::random::Random;
use navtrace_engine::route::PathEnd;
use navtrace_engine::trace::{SettingValue, Value};
use navtrace_lessons::run::Run;
use navtrace_lessons::text::Lang;

use super::record_link;

fn finished(link: &str) -> Run {
    let mut run = Run::new(record_link(link));
    run.seek(run.end());
    run
}

fn path(run: &Run) -> Vec<Point> {
    let PathEnd::End { path, .. } = run.trace.events.of().next_back().unwrap();
    path
}

fn step_of(run: &Run, kind: &str) -> Option<usize> {
    run.trace.events.iter().rfind(|record| record.kind.name == kind).map(|record| record.step)
}

#[test]
fn a_bend_is_told_of_only_by_the_pull_that_made_it() {
    let mut bends = 0;
    for (seed, fault) in (0..12).zip(["mirrored", "mixed-portals"].into_iter().cycle()) {
        let mut run = finished(&format!("navmesh?seed={seed}&fault={fault}"));
        let Some(retry) = step_of(&run, "portals.flip_retry") else { continue };
        let keeps_first = step_of(&run, "check.keep_first").is_some();
        for (step, is_of_first) in [(retry - 1, true), (run.end(), keeps_first)] {
            run.seek(step);
            let view = run.still(&run.trace.scenario, Lang::En);
            for bend in (0..).map(|number| WaypointId(number).into()) {
                let [place] = view.outline(bend)[..] else { break };
                let story = view.story(bend);
                let (_, answer) = view.why(bend).unwrap();
                assert!(story.iter().any(|&(step, _)| step == answer));
                for (step, is_own) in story {
                    assert_eq!(step < retry, is_of_first, "seed {seed}");
                    let point = run.trace.events.at_step(step).unwrap().field("point");
                    assert!(!is_own || point == Some(Value::Point(place)), "seed {seed}");
                }
                bends += 1;
            }
        }
    }
    assert!(bends > 100, "{bends}");
}

#[test]
fn a_polygon_is_told_of_only_by_the_bake_that_made_it() {
    let mut run = finished("bake?cell-size=0.25&fault=baked-twice");
    let again = step_of(&run, "slope.begin").unwrap();
    for step in [again - 1, run.end()] {
        run.seek(step);
        let story = run.still(&run.trace.scenario, Lang::En).story(PolygonId(0).into());
        assert_eq!(Vec::from_iter(story.iter().map(|&(told, _)| told < again)), [step < again; 2]);
    }
}

#[test]
fn a_tap_on_a_bend_of_the_shortest_path_leads_to_its_turn() {
    let mut bends = 0;
    for seed in 0..30 {
        let run = finished(&format!("optimal?seed={seed}&radius={}", seed % 2));
        let (view, path) = (run.still(&run.trace.scenario, Lang::En), path(&run));
        for index in 1..path.len() - 1 {
            let bend = view.pick(path[index], 2.0).unwrap();
            let (_, step) = view.why(bend).unwrap();
            let turn = run.trace.events.at_step(step).unwrap().event();
            let Some(PolyanyaEvent::Turn { vertex, g }) = turn else { panic!("{seed}: {turn:?}") };
            assert_eq!(view.outline(vertex.into()), [path[index]]);
            assert!((g - path_length(&path[..=index])).abs() < 1e-6, "seed {seed}");
            assert_eq!(view.story(bend).last(), Some(&(step, true)));
            bends += 1;
        }
    }
    assert!(bends > 50, "{bends}");
}

#[test]
fn a_games_path_is_compared_only_if_it_stays_on_the_floor() {
    let mut through_walls = 0;
    for seed in 0..40 {
        let run = finished(&format!("optimal?seed={seed}"));
        let verdict = |path: &[Point]| {
            let typed = path.iter().map(|at| format!("({:.2}, {:.2})", at.x, at.y)).collect();
            let mut scenario = run.trace.scenario.clone();
            scenario.settings.insert("game-path".to_owned(), SettingValue::Choice(typed));
            run.still(&scenario, Lang::En).notices().remove(0).words
        };
        let path = path(&run);
        let sound = verdict(&path);
        assert!(sound.contains("the shortest") && !sound.contains('−'), "{sound}");

        let [start, goal] = run.trace.world.ends().unwrap();
        let mut random = Random::new(seed, 0);
        let detour = Point::new(random.between(5.0, 155.0), random.between(5.0, 60.0));
        for path in [&[start, goal][..], &[start, detour, goal]] {
            let (walls, words) = (run.trace.world.walls(), verdict(path));
            let mut walls = walls.iter().flat_map(|ring| ring_edges(ring));
            let crosses =
                walls.any(|wall| path.array_windows().any(|&leg| segments_cross(leg, wall)));
            assert_eq!(words.contains("leaves the mesh"), crosses, "seed {seed}: {words}");
            assert!(!words.contains("gap of −"), "{words}");
            through_walls += usize::from(crosses);
        }
    }
    assert!((30..80).contains(&through_walls), "{through_walls}");
}

#[test]
fn a_funnel_says_when_an_end_is_inside_its_passage() {
    let notices = |link: &str| {
        let run = finished(link);
        let notices = run.still(&run.trace.scenario, Lang::En).notices();
        notices.into_iter().map(|notice| notice.words).collect::<String>()
    };
    for seed in 0..120 {
        let link = format!("funnel?seed={seed}&portals={}", seed % 6 + 1);
        assert_eq!(notices(&link), "", "{link}");
        let portals = record_link(&link).trace.world.portals;
        let [first, last] =
            [0, portals.len() - 1].map(|at| portals[at].left.lerp(portals[at].right, 0.5));
        assert!(
            notices(&format!("{link}&from={},{}", first.x + 1.0, first.y)).starts_with("The start")
        );
        assert!(notices(&format!("{link}&to={},{}", last.x - 1.0, last.y)).starts_with("The goal"));
    }
}
