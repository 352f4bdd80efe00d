//! The cases are fair, the checks can fail, and our own answers agree with brute force.

use navtrace_engine::geometry::{Point, cross, path_length, segments_meet};
use navtrace_judge::{Case, Exercise, FlawKind, Outcome, Strip, Verdict, judge, read_point};
use serde_json::{Value as Json, json};

fn verdict(exercise: Exercise, answer: impl Fn(&Case) -> Json) -> Verdict {
    pollster::block_on(judge(
        exercise,
        async |case: &Case| Outcome::from(Ok(answer(case))),
        &|_| {},
    ))
}

#[test]
fn every_case_is_fair_and_our_answer_to_it_passes() {
    for &exercise in Exercise::ALL {
        assert_eq!(verdict(exercise, Case::solve), Verdict::Right { cases: 900 }, "{exercise:?}");
        for case in exercise.cases().step_by(9).chain((0..8).map(|seed| exercise.example(seed))) {
            assert_eq!(Case::read(&serde_json::to_string(&case).unwrap()).as_ref(), Some(&case));
            assert!(
                case.points()
                    .iter()
                    .all(|it| (8.0 * it.x).fract() == 0.0 && (8.0 * it.y).fract() == 0.0)
            );
        }
    }
}

/// The shortest way from corner to corner, trying every pair.
fn by_brute_force(Strip { start, goal, portals }: &Strip) -> f64 {
    let mut stops = vec![(*start, 0, 0.0)];
    let corners = portals
        .iter()
        .zip(1..)
        .flat_map(|(portal, place)| [(portal.left, place), (portal.right, place)]);
    for (corner, place) in corners.chain([(*goal, portals.len() + 1)]) {
        let sees = |from: Point, since: usize| {
            // A portal that it only touches at an end must still have the right sides.
            portals[since..place - 1].iter().all(|it| {
                segments_meet([from, corner], [it.left, it.right])
                    && cross(from, corner, it.left) >= 0.0
                    && cross(from, corner, it.right) <= 0.0
            })
        };
        let ways = stops.iter().filter(|&&(from, since, _)| since < place && sees(from, since));
        let best = ways
            .map(|&(from, _, length): &(Point, usize, f64)| length + from.distance(corner))
            .fold(f64::INFINITY, f64::min);
        stops.push((corner, place, best));
    }
    stops[stops.len() - 1].2
}

#[test]
fn our_funnel_is_as_short_as_brute_force_finds() {
    for case in Exercise::Funnel.cases().take(880) {
        let Case::Funnel(strip) = &case else { unreachable!() };
        let ours = Vec::from_iter(case.solve().as_array().unwrap().iter().filter_map(read_point));
        let best = by_brute_force(strip);
        assert!((path_length(&ours) - best).abs() <= 1e-9 * best, "{}", case.input());
    }
}

#[test]
fn no_answer_passes_with_a_part_dropped_moved_or_of_another_type() {
    for &exercise in Exercise::ALL {
        for case in (0..6).map(|seed| exercise.example(seed)) {
            let right = case.solve();
            let mut wrong = vec![
                json!(null),
                json!([]),
                json!(7),
                json!({}),
                json!([[]]),
                json!([{ "x": "NaN", "y": 0 }]),
            ];
            let far = json!({ "x": 99, "y": 99 });
            for index in 0..right.as_array().map_or(0, Vec::len) {
                let edited = |edit: &dyn Fn(&mut Vec<Json>)| {
                    let mut items = right.as_array().unwrap().clone();
                    edit(&mut items);
                    Json::from(items)
                };
                wrong.push(edited(&|items| items[index] = far.clone()));
                // A graph may have a second way, and a funnel a bend that is in line.
                if matches!(exercise, Exercise::Grid | Exercise::Delaunay) {
                    wrong.push(edited(&|items| _ = items.remove(index)));
                    wrong.push(edited(&|items| items.insert(index, items[index].clone())));
                }
            }
            wrong.push(json!({ "elbow": right["elbow"], "hand": far }));
            wrong.push(json!({ "elbow": right["hand"], "hand": right["hand"] }));
            for answer in wrong {
                assert!(case.check(&answer).is_err(), "{answer} passes for {}", case.input());
            }
        }
    }
}

#[test]
fn a_bug_that_only_a_large_case_shows_is_found_and_shrunk_to_that_size() {
    for (exercise, most) in [
        (Exercise::Funnel, 64),
        (Exercise::Astar, 256),
        (Exercise::Grid, 1000),
        (Exercise::Delaunay, 32),
    ] {
        let found =
            verdict(exercise, |case| if case.parts() > most { json!(7) } else { case.solve() });
        let Verdict::Wrong { case, flaw, .. } = found else { panic!("{exercise:?} passes") };
        assert_eq!(flaw.kind, FlawKind::Shape(json!(7)));
        assert!(
            (most + 1..most + most / 8).contains(&case.parts()),
            "{exercise:?}: {}",
            case.parts()
        );
    }
}

#[test]
fn an_input_that_breaks_the_statement_is_not_read() {
    for damaged in [
        r#"{"funnel":{"start":[0,0],"goal":[9,0],"portals":[[[5,-1],[5,1]]]}}"#,
        r#"{"astar":{"points":[[0,0]],"edges":[[0,4]],"start":0,"goal":0}}"#,
        r#"{"grid":{"blocked":[[false],[]],"start":[0,0],"goal":[0,0]}}"#,
        r#"{"grid":{"blocked":[],"start":[0,0],"goal":[0,0]}}"#,
        r#"{"delaunay":{"points":[[0,0],[1,1],[2,2]]}}"#,
        r#"{"two-bone":{"root":[0,0],"target":[1e300,0],"upper":1,"lower":1}}"#,
    ] {
        assert_eq!(Case::read(damaged), None, "{damaged}");
    }
}
