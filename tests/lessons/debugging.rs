use navtrace_engine::debug::{Difference, Focus, Mismatch, diff, story};
use navtrace_engine::funnel::WaypointId;
use navtrace_engine::trace::{Events, Trace, snapshot_text};
use navtrace_lessons::run::{Recording, read_trace};
use serde_json::Value as Json;

use super::record_link;

/// `trace` with its events rewritten as JSON.
fn edited(trace: &Trace, edit: impl FnOnce(&mut Vec<Json>)) -> Events {
    let text = String::from_utf8(trace.to_json_lines()).unwrap();
    let mut events: Vec<Json> = text.lines().skip(1).map(|line| line.parse().unwrap()).collect();
    edit(&mut events);
    let lines = [text.lines().next().unwrap().to_owned()]
        .into_iter()
        .chain(events.iter().map(Json::to_string));
    read_trace("t", lines.collect::<Vec<_>>().join("\n").as_bytes()).unwrap().1.events
}

fn first_difference(reference: &Events, other: &Events, tolerance: f64) -> Option<Difference> {
    diff(reference, other, tolerance, Focus::Everything).difference
}

fn position(events: &[Json], kind: &str, nth: usize) -> usize {
    events.iter().enumerate().filter(|(_, event)| event["type"] == kind).nth(nth).unwrap().0
}

#[test]
fn only_what_the_other_trace_gives_is_compared() {
    let trace = record_link("navmesh?width=60&height=40&max-crates=2").trace;
    let agrees = |edit: fn(&mut Vec<Json>)| {
        first_difference(&trace.events, &edited(&trace, edit), 1e-4).is_none()
    };

    assert!(agrees(|events| events.retain(|event| event["type"] == "funnel.apex")));
    assert!(agrees(|events| events
        .iter_mut()
        .for_each(|event| event.as_object_mut().unwrap().retain(|key, _| key == "type"))));
    assert!(agrees(|events| events.insert(9, serde_json::json!({ "type": "my.note" }))));
    assert!(agrees(|events| {
        events.retain(|event| {
            ["delaunay.insert", "delaunay.remove_bad"].map(Json::from).contains(&event["type"])
        });
        events
            .chunk_by_mut(|a, b| a["type"] == b["type"])
            .filter(|run| run[0]["type"] != "delaunay.insert")
            .for_each(<[_]>::reverse);
        events
            .iter_mut()
            .filter_map(|event| event.get_mut("triangle")?.as_array_mut())
            .for_each(|corners| corners.reverse());
    }));

    assert!(!agrees(|events| _ = events.remove(position(events, "delaunay.remove_bad", 20))));
    assert!(!agrees(|events| events.truncate(position(events, "funnel.apex", 1))));
    assert!(!agrees(|events| {
        events.retain(|event| event["type"] == "astar.expand");
        events.swap(1, 2);
    }));
}

#[test]
fn a_number_may_be_off_by_the_tolerance_and_no_more() {
    let trace = record_link("navmesh").trace;
    for (error, is_found) in [(5e-5, false), (2e-4, true)] {
        let mut step = 0;
        let other = edited(&trace, |events| {
            step = position(events, "astar.open", 7) + 1;
            events[step - 1]["g"] = (events[step - 1]["g"].as_f64().unwrap() + error).into();
        });
        let found = first_difference(&trace.events, &other, 1e-4).map(|it| (it.step, it.mismatch));
        assert_eq!(found, is_found.then_some((step, Mismatch::Field("g"))));
    }
}

#[test]
fn the_checker_stops_at_the_very_event_that_was_spoilt() {
    type Spoil = fn(&mut Json);
    let run = record_link("navmesh");
    let cases: [(&str, Spoil, &str); 7] = [
        ("delaunay.remove_bad", |event| event["triangle"][0] = 9999.into(), "known_things"),
        (
            "delaunay.add",
            |event| event["triangle"].as_array_mut().unwrap().reverse(),
            "sound_triangle",
        ),
        ("filter.drop", |event| event["type"] = "filter.keep".into(), "on_floor"),
        ("astar.open", |event| event["h"] = 1.into(), "costs_add_up"),
        (
            "astar.expand",
            |event| (event["g"], event["h"], event["f"]) = (900.into(), 99.into(), 999.into()),
            "cheapest_first",
        ),
        ("funnel.hold", |event| event["type"] = "funnel.tighten".into(), "funnel_narrows"),
        ("funnel.apex", |event| event["point"][0] = 80.3.into(), "bend_at_corner"),
    ];
    for (kind, spoil, rule) in cases {
        let (mut step, mut trace) = (0, run.trace.clone());
        trace.events = edited(&run.trace, |events| {
            step = position(events, kind, if kind.starts_with("delaunay") { 200 } else { 1 }) + 1;
            spoil(&mut events[step - 1]);
        });
        let first = (run.lesson.check)(&trace).remove(0);
        assert_eq!((first.step, first.rule.as_str()), (step, rule));
    }
}

#[test]
fn a_snapshot_of_one_stage_is_shown_over_its_scenario() {
    let whole = record_link("navmesh?seed=5").trace;
    let stage: Vec<_> =
        whole.events.iter().filter(|record| record.kind.stage() == Some("funnel")).collect();
    let text = format!("---\nsource: x.rs\n---\n{}", snapshot_text(&whole, stage.iter().copied()));
    let shown = Recording::shown(read_trace("a.snap", text.as_bytes()).unwrap());
    assert_eq!(
        (&shown.trace.world, shown.trace.events.len()),
        (&whole.world, stage[stage.len() - 1].step)
    );
    assert_eq!(first_difference(&whole.events, &shown.trace.events, 1e-3), None);
    assert_eq!(shown.alarms, []);
}

#[test]
fn the_story_of_a_bend_starts_with_the_cross_that_made_it() {
    let events = record_link("funnel").trace.events;
    let told = |waypoint| {
        let steps = story(&events, WaypointId(waypoint).into());
        steps
            .into_iter()
            .map(|(step, _)| events.at_step(step).unwrap().kind.name)
            .collect::<Vec<_>>()
    };
    assert_eq!(told(0), ["funnel.apex"]);
    assert_eq!(told(1), ["funnel.cross", "funnel.apex", "check.taut"]);
}
