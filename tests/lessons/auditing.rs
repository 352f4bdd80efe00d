//! `check` must catch what is wrong in a trace, and nothing else.

use std::collections::{BTreeMap, BTreeSet};

use navtrace_engine::random::Random;
use navtrace_engine::trace::{Trace, TraceEvent};
use navtrace_lessons::LESSONS;
use navtrace_lessons::lesson::{Alarm, Lesson, Source, Workshop};
use navtrace_lessons::run::{Link, Recording, read_trace};
use serde_json::Value as Json;

use super::{record, record_link, scenarios};

/// The numbers that decide nothing, or that nothing else in a trace bears on. `docs/traces.md`
/// says why of each.
const LEFT_OUT: &[&str] = &[
    "room.begin crates",
    "room.crate rejected",
    "floor.merge self_crossing",
    "filter.begin inset",
    "end walk_tests",
    "crowd.reform refused",
    "crowd.prefer sidestep",
];

fn alarms(lesson: &'static Lesson, trace: Trace) -> Vec<Alarm> {
    Recording::shown((lesson, trace)).alarms
}

pub(super) fn lines_of(trace: &Trace) -> Vec<Json> {
    let text = String::from_utf8(trace.to_json_lines()).unwrap();
    text.lines().map(|line| line.parse().unwrap()).collect()
}

pub(super) fn from_lines(lines: &[Json]) -> (&'static Lesson, Trace) {
    let text: Vec<_> = lines.iter().map(Json::to_string).collect();
    read_trace("t.jsonl", text.join("\n").as_bytes()).unwrap()
}

fn numbers_in(json: &mut Json) -> Vec<&mut Json> {
    match json {
        Json::Number(_) => vec![json],
        Json::Array(items) => items.iter_mut().flat_map(numbers_in).collect(),
        Json::Object(fields) => fields.values_mut().flat_map(numbers_in).collect(),
        _ => Vec::new(),
    }
}

/// Moves an id or a count by one, and a measure by a twentieth of itself or by 0.1.
fn nudge(number: &mut Json, random: &mut Random) {
    let is_up = random.below(2) == 0;
    *number = match (number.as_i64(), number.as_f64().unwrap()) {
        (Some(whole), _) => (if is_up || whole == 0 { whole + 1 } else { whole - 1 }).into(),
        (None, value) => {
            (value + (value.abs() / 20.0).max(0.1) * if is_up { 1.0 } else { -1.0 }).into()
        }
    };
}

/// Changes one number at a time, as often in each field as in any other, and gives how many changes
/// of each field were caught and tried.
fn mutate(link: &str, tries_each: usize) -> BTreeMap<String, [usize; 2]> {
    let Recording { lesson, trace, .. } = record_link(link);
    assert_eq!(alarms(lesson, trace.clone()), [], "{link}");
    let mut lines = lines_of(&trace);
    let bare_header =
        serde_json::json!({ "format": "navtrace", "version": 1, "lesson": lesson.name });
    let mut places: BTreeMap<(String, String), Vec<usize>> = BTreeMap::new();
    for (step, line) in lines.iter_mut().enumerate().skip(1) {
        let kind = line["type"].as_str().unwrap().to_owned();
        for (field, value) in line.as_object_mut().unwrap() {
            if !numbers_in(value).is_empty() {
                places.entry((kind.clone(), field.clone())).or_default().push(step);
            }
        }
    }

    let random = &mut Random::new(1, 0);
    let mut is_caught = |field: &str, steps: &[usize]| {
        let step = steps[random.below(steps.len())];
        let mut line = lines[step].clone();
        let mut numbers = numbers_in(&mut line[field]);
        let chosen = random.below(numbers.len());
        nudge(numbers[chosen], random);
        let (_, changed) = from_lines(&[bare_header.clone(), line]);
        let mut spoilt = trace.clone();
        let [before, after] = [0..step - 1, step..usize::MAX].map(|part| trace.events.range(part));
        spoilt.events = before.chain(changed.events.iter()).chain(after).collect();
        !alarms(lesson, spoilt).is_empty()
    };
    let tally = places.iter().map(|((kind, field), steps)| {
        let caught = (0..tries_each).filter(|_| is_caught(field, steps)).count();
        (format!("{kind} {field}"), [caught, tries_each])
    });
    tally.collect()
}

fn catches_nine_in_ten(links: &[&str], tries_each: usize) {
    for link in links {
        let mut tally = mutate(link, tries_each * super::soak());
        tally.retain(|field, _| !LEFT_OUT.contains(&field.as_str()));
        let [caught, tried] = [0, 1].map(|nth| tally.values().map(|it| it[nth]).sum::<usize>());
        tally.retain(|_, [caught, tried]| caught < tried);
        println!("{link}: {caught} of {tried}; missed in {tally:?}");
        assert!(caught * 10 >= tried * 9, "{link}: {caught} of {tried}; missed in {tally:?}");
    }
}

#[test]
fn one_changed_number_is_caught_in_navmesh() {
    let small = "navmesh?width=70&height=50&max-crates=3";
    catches_nine_in_ten(&[small, &format!("{small}&builder=exact&radius=1")], 4);
}

#[test]
fn one_changed_number_is_caught_in_the_lessons_on_one_algorithm() {
    catches_nine_in_ten(&["delaunay", "delaunay?method=walk&points=20", "funnel", "optimal"], 10);
}

#[test]
fn one_changed_number_is_caught_on_a_grid() {
    let links =
        ["bfs", "dijkstra", "astar", "jps", "flow"].map(|it| format!("grid?mud=3&algorithm={it}"));
    catches_nine_in_ten(&links.each_ref().map(String::as_str), 4);
}

#[test]
fn one_changed_number_is_caught_on_3d_ground() {
    catches_nine_in_ten(&["cells", "bake?cell-size=0.5"], 4);
}

#[test]
fn one_changed_number_is_caught_in_the_engines_searches() {
    catches_nine_in_ten(&["detour", "detour?problem=1&engine=godot", "audit?routes=8"], 4);
}

#[test]
fn one_changed_number_is_caught_in_the_simulations() {
    let crowd = "crowd?agents=12&watch=0&seconds=5";
    let links = [
        "skeleton?seconds=2&tail=fabrik",
        "server?seconds=4&player=speed",
        crowd,
        &format!("{crowd}&method=stop-wave"),
    ];
    catches_nine_in_ten(&links, 5);
}

#[test]
fn no_run_of_ours_is_faulted_before_it_breaks_a_rule() {
    for scenario in scenarios() {
        let Recording { lesson, trace, alarms: own, .. } = record(&scenario);
        let (audited, coverage) = Recording::audited((lesson, trace));
        assert_eq!(audited.alarms, own, "{scenario:?}");
        assert!(!own.is_empty() || coverage.is_telling, "{scenario:?}");
        assert!(
            coverage.unchecked.iter().all(|(kind, _)| *kind == "trace.gap"),
            "{scenario:?}: {coverage:?}"
        );
    }
}

const SOUND: [&str; 22] = [
    "navmesh?problem=1&width=90&height=60",
    "navmesh?weight=3&builder=exact&crate-gap=0.1&wall-gap=0.1",
    "navmesh?weight=0&builder=exact&radius=1.5",
    "navmesh?funnel=off&width=70&detail=full&height=40",
    "navmesh?scene=exported",
    "navmesh?record=astar&width=70",
    "navmesh?record=walls&builder=exact",
    "navmesh?builder=exact&radius=4&from=5,5&to=80,45",
    "optimal?crate-gap=0.5",
    "optimal?radius=3&crate-gap=2",
    "funnel?portals=25",
    "delaunay?points=40&method=walk",
    "delaunay?points=20&scene=grid",
    "delaunay?points=12&scene=circle&method=walk",
    "cells?",
    "detour?costs=2%3D0.3&nodes=40",
    "detour?engine=godot&exclude=3",
    "cells?heuristic=signed",
    "server?seconds=3&player=teleport&loss=20",
    "server?seconds=3&check=classic&player=wall-walk",
    "crowd?seconds=3&agents=20&watch=3&scene=doorway",
    "crowd?seconds=3&agents=20&watch=1&scene=crates&method=formation",
];

#[test]
fn sound_runs_raise_no_alarm() {
    for seed in 0..400 * super::soak() {
        let link = format!("{}&seed={seed}", SOUND[seed % SOUND.len()]);
        let Recording { lesson, trace, .. } = record_link(&link);
        assert_eq!(alarms(lesson, trace), [], "{link}");
    }
}

#[test]
fn nor_do_they_when_printed_in_single_precision() {
    let links = ["funnel?portals=12", "optimal?", "navmesh?builder=exact", "cells?"];
    for (seed, link) in (0..40).zip(links.iter().cycle()) {
        let link = format!("{link}&seed={seed}");
        let mut lines = lines_of(&record_link(&link).trace);
        let measures = lines[1..].iter_mut().flat_map(numbers_in).filter(|number| number.is_f64());
        measures.for_each(|number| *number = f64::from(number.as_f64().unwrap() as f32).into());
        assert_eq!(Recording::shown(from_lines(&lines)).alarms, [], "{link}");
    }
}

#[test]
fn nor_do_they_when_any_one_field_is_never_printed() {
    let small = "navmesh?width=50&height=40&max-crates=1";
    let links = [
        small,
        &format!("{small}&builder=exact"),
        "delaunay",
        "funnel",
        "optimal?max-crates=2",
        "skeleton?seconds=1",
        "server?seconds=1",
        "crowd?seconds=1&watch=1&agents=6",
    ];
    let mut false_alarms = Vec::new();
    for link in links {
        let lines = lines_of(&record_link(link).trace);
        let fields = lines[1..].iter().flat_map(|line| {
            let keys = line.as_object().unwrap().keys().filter(|&key| key != "type");
            keys.map(|key| (line["type"].as_str().unwrap(), key))
        });
        for (kind, field) in BTreeSet::from_iter(fields) {
            let mut fewer = lines.clone();
            let alike = fewer.iter_mut().filter(|line| line["type"] == kind);
            alike.for_each(|line| _ = line.as_object_mut().unwrap().remove(field));
            let alarms = Recording::shown(from_lines(&fewer)).alarms;
            false_alarms.extend(alarms.first().map(|it| format!("{kind} {field}: {}", it.words)));
        }
    }
    assert_eq!(false_alarms, [""; 0]);
}

#[test]
#[cfg_attr(not(real_data), ignore = "set NAVTRACE_DATA")]
fn nor_do_points_that_are_all_but_in_line() {
    for name in ["robustness1.json", "robustness2.json"] {
        let path = format!("{}/points/{name}", std::env::var("NAVTRACE_DATA").unwrap());
        let source = Source::read(name, &std::fs::read(path).unwrap(), &|_| None).unwrap();
        let scenario = Link::parse("delaunay?method=walk").0.scenario;
        let run = Recording::of(&scenario, Workshop::heavy(Some(&source), &|_, _| {})).unwrap();
        assert_eq!(alarms(run.lesson, run.trace), [], "{name}");
    }
}

#[test]
fn nor_do_the_traces_that_the_first_release_saved() {
    for lesson in &LESSONS[..9] {
        let name = format!("tests/fixtures/traces-v1/{}.jsonl", lesson.name);
        let shown = Recording::shown(read_trace(&name, &std::fs::read(&name).unwrap()).unwrap());
        assert_eq!((shown.alarms, shown.remarks), (vec![], vec![]), "{name}");
    }
}

#[test]
fn what_a_gap_leaves_out_raises_no_alarm() {
    let name = "tests/cases/verdicts/portals-curve-1200.json";
    let source = Source::read(name, &std::fs::read(name).unwrap(), &|_| None).unwrap();
    let run = Recording::of(
        &Link::parse("funnel").0.scenario,
        Workshop::heavy(Some(&source), &|_, _| {}),
    )
    .unwrap();
    assert!(run.trace.events.has(TraceEvent::KIND.Gap));
    assert_eq!(run.alarms, []);

    // The answer is still held to the portals.
    let mut lines = lines_of(&record_link("funnel").trace);
    let done = lines.iter().position(|line| line["type"] == "funnel.done").unwrap();
    lines.splice(6..done, [serde_json::json!({ "type": "trace.gap", "skipped": done - 6 })]);
    assert_eq!(Recording::shown(from_lines(&lines)).alarms, []);
    lines.last_mut().unwrap()["path"].as_array_mut().unwrap().remove(1);
    assert_eq!(Recording::shown(from_lines(&lines)).alarms[0].rule, "taut_path");
}

#[test]
fn a_wrong_answer_is_caught_even_if_it_is_all_that_is_given() {
    let answer = |link: &str, spoil: fn(&mut Json)| {
        let lines = lines_of(&record_link(link).trace);
        let mut end = lines[lines.len() - 1].clone();
        spoil(&mut end);
        let alarms = Recording::shown(from_lines(&[lines[0].clone(), end])).alarms;
        alarms.first().map(|alarm| alarm.rule.clone())
    };
    for link in ["optimal", "cells", "navmesh", "funnel"] {
        assert_eq!(answer(link, |_| {}), None, "{link}");
        assert!(
            answer(link, |end| _ = end["path"].as_array_mut().unwrap().remove(1)).is_some(),
            "{link}"
        );
        assert!(
            answer(link, |end| (end["path"], end["status"]) =
                (Json::Array(vec![]), "unreachable".into()))
            .is_some(),
            "{link}"
        );
    }
    let detour = |end: &mut Json| {
        end["path"].as_array_mut().unwrap().insert(1, serde_json::json!([1.0, 43.0]))
    };
    assert_eq!(answer("optimal", detour).as_deref(), Some("shortest"));
}
