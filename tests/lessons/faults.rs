use navtrace_engine::skeleton::Frame;
use navtrace_lessons::run::Run;
use navtrace_lessons::{LESSONS, lesson_named};

use super::{record, record_link};

#[test]
fn each_scene_raises_an_alarm_with_its_faults_and_none_without() {
    for lesson in LESSONS {
        for fault in lesson.faults {
            let mut scenario = fault.scenario(lesson);
            assert_ne!(record(&scenario).alarms, [], "{} {}", lesson.name, fault.name);
            scenario.faults.clear();
            assert_eq!(record(&scenario).alarms, [], "{} without {}", lesson.name, fault.name);
        }
    }
}

#[test]
fn each_fault_of_the_recipe_is_caught_at_the_event_that_it_spoils() {
    let lesson = lesson_named("navmesh").unwrap();
    let expected = [
        ("mirrored", "left_is_left", "portals.add"),
        ("mixed-portals", "left_is_left", "portals.add"),
        ("no-retry", "taut_path", "end"),
        ("sampled-check", "honest_check", "check.pass"),
        ("no-restart", "restart_at_apex", "funnel.restart"),
        ("stop-on-open", "stop_when_cheapest", "astar.found"),
        ("centroid-filter", "on_floor", "filter.keep"),
        ("naive-circumcircle", "empty_circle", "delaunay.rim"),
        ("small-super-triangle", "whole_hull", "delaunay.done"),
        ("no-weld", "seams_linked", "mesh.link"),
    ];
    assert_eq!(expected.len(), lesson.faults.len());
    for (name, rule, event) in expected {
        let fault = lesson.fault(name).unwrap();
        let mut scenario = fault.scenario(lesson);
        let run = record(&scenario);
        // The alarms that are this fault's own, and not those of a second switch in its scene.
        fault.set(&mut scenario, false);
        let others = record(&scenario).alarms;
        let own = run
            .alarms
            .iter()
            .find(|alarm| others.iter().all(|other| other.rule != alarm.rule))
            .unwrap();
        assert_eq!(
            (own.rule.as_str(), run.trace.events.at_step(own.step).unwrap().kind.name),
            (rule, event),
            "{name}"
        );
        assert!(own.place.is_some(), "{name}");
    }
}

#[test]
fn sound_runs_on_3d_ground_raise_no_alarm() {
    let kinds = [
        "cells?",
        "cells?heuristic=signed",
        "server?seconds=3&player=speed",
        "server?seconds=3&check=classic&spacing=4",
    ];
    let walks = (0..200).map(|seed| format!("{}&seed={seed}", kinds[seed % kinds.len()]));
    let bakes =
        (0..12).map(|tenths| format!("bake?cell-size=0.25&radius={}", f64::from(tenths) / 10.0));
    for link in walks.chain(bakes) {
        assert_eq!(record_link(&link).alarms, [], "{link}");
    }
}

#[test]
fn a_thousand_sound_runs_raise_no_alarm() {
    let kinds = [
        "navmesh?problem=1",
        "navmesh?weight=0",
        "navmesh?weight=3",
        "navmesh?funnel=off&width=70",
        "navmesh?builder=exact&crate-gap=0.1&wall-gap=0.1",
        "navmesh?scene=exported",
        "optimal?crate-gap=0.5",
        "funnel?portals=12",
        "delaunay?points=30&method=walk",
        "delaunay?points=20&scene=grid",
    ];
    for seed in 0..1000 {
        let link = format!("{}&seed={seed}", kinds[seed % kinds.len()]);
        assert_eq!(record_link(&link).alarms, [], "{link}");
    }
}

#[test]
fn a_skeleton_is_shown_where_it_is_far_from_its_sound_twin() {
    let lesson = lesson_named("skeleton").unwrap();
    for fault in lesson.faults {
        let mut scenario = fault.scenario(lesson);
        let run = Run::new(record(&scenario));
        scenario.faults.clear();
        let twin = record(&scenario).trace.events;
        let apart = |step| {
            let [ours, theirs] =
                [&run.trace.events, &twin].map(|it| Frame::at(it, step).pose.unwrap().1);
            let ends = ours.bones().into_iter().zip(theirs.bones());
            // `min` takes a joint that has vanished as far off.
            ends.map(|([_, a], [_, b])| a.distance(b).min(100.0)).fold(0.0, f64::max)
        };
        let most = (1..run.end()).step_by(17).map(apart).fold(0.0, f64::max);
        assert!(most > 5.0 && apart(run.most_telling_step()) > 0.8 * most, "{}", fault.name);
    }
}

#[test]
fn a_fault_that_is_mended_or_passes_is_shown_while_it_lasts() {
    let shown = |lesson, name| {
        let lesson = lesson_named(lesson).unwrap();
        let run = Run::new(record(&lesson.fault(name).unwrap().scenario(lesson)));
        run.trace.events.at_step(run.most_telling_step()).unwrap().kind.name
    };
    assert_eq!(shown("navmesh", "mirrored"), "check.fail");
    assert_eq!(shown("navmesh", "centroid-filter"), "end");
    assert_ne!(shown("server", "scan-from-start"), "end");
}
