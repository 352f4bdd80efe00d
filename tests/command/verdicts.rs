//! "Same" and "ok" must say what they covered, and be withheld if that is nothing.

use serde_json::json;

use super::{Scratch, navtrace};

const CASES: &str = "tests/cases/verdicts";

#[test]
fn files_that_hold_no_answer_get_no_verdict() {
    let reference = format!("{CASES}/reference.jsonl");
    for (name, said) in [
        ("only-end", "No part of the answer"),
        ("crashed-after-first-event", "No part of the answer"),
        ("wrong-path-misspelt-key", "“Path” of end on line 2 (nearest: “path”)"),
        ("x-y-keys-all-wrong", "“x” of funnel.apex on line 2 (nearest: “point”)"),
        ("other-lesson", "but `crowd`"),
        ("other-lesson-real-end", "but `crowd`"),
    ] {
        let file = format!("{CASES}/handed-in/{name}.jsonl");
        let outcome = navtrace(&["diff", &reference, &file, "--json"]);
        assert!(outcome.status == 2 && outcome.err.contains(said), "{name}: {}", outcome.err);
        assert_eq!(
            (&outcome.json()["same"], &outcome.json()["compared"]),
            (&json!(false), &json!(0))
        );
        if name != "other-lesson-real-end" {
            assert_eq!(navtrace(&["check", &file]).status, 2, "{name}");
        }
    }
    let marks = navtrace(&["mark", &reference, &format!("{CASES}/handed-in")]);
    assert_eq!(marks.out.matches(",no_verdict,").count(), 6);
    assert_eq!(marks.err.trim(), "same 0, different 0, unreadable 0, no verdict 6");
}

#[test]
fn apexes_alone_are_an_answer_and_the_verdict_says_that_they_were_all() {
    let scratch = Scratch::new();
    let reference = format!("{CASES}/reference.jsonl");
    let text = std::fs::read_to_string(&reference).unwrap();
    let lines: Vec<serde_json::Value> = text.lines().map(|line| line.parse().unwrap()).collect();
    let apexes = lines.iter().filter(|line| line["type"] == "funnel.apex");
    let mut mine: Vec<_> =
        apexes.map(|it| json!({ "type": "funnel.apex", "point": it["point"], "why": 1 })).collect();
    let write = |events: &[serde_json::Value]| {
        scratch.file(
            "mine.jsonl",
            String::from_iter([&lines[0]].into_iter().chain(events).map(|it| format!("{it}\n"))),
        )
    };

    let file = write(&mine);
    let outcome = navtrace(&["diff", &reference, &file, "--json"]);
    assert_eq!(
        (outcome.status, outcome.json()),
        (0, json!({ "same": true, "compared": 5, "unknown": ["why"] }))
    );
    assert!(
        navtrace(&["diff", &reference, &file])
            .out
            .contains("5 were compared and agree: funnel.apex (point)")
    );
    assert_eq!(navtrace(&["check", &file, "--json"]).json(), json!({ "ok": true, "checked": 5 }));

    mine.remove(1);
    let file = write(&mine);
    assert_eq!(
        [navtrace(&["diff", &reference, &file]).status, navtrace(&["check", &file]).status],
        [1, 1]
    );
}

#[test]
fn a_path_off_the_floor_is_not_ok() {
    let outcome = navtrace(&["check", &format!("{CASES}/optimal-nonsense-path.jsonl"), "--json"]);
    assert_eq!((outcome.status, &outcome.json()["rule"]), (1, &json!("path_on_floor")));
}

#[test]
fn a_side_that_moves_to_no_portals_end_is_not_ok_and_is_told_where_that_is() {
    let scratch = Scratch::new();
    let text = navtrace(&["trace", "funnel"]).out.replacen(
        r#""point":[6.0,10.0]"#,
        r#""point":[6.0,10.5]"#,
        1,
    );
    let outcome = navtrace(&["check", &scratch.file("t.jsonl", text)]);
    assert_eq!(outcome.status, 1);
    assert!(
        outcome.out.contains("(funnel.tighten)")
            && outcome.out.contains("is (6, 10.5), and should be (6, 10)"),
        "{}",
        outcome.out
    );
}

#[test]
fn a_snapshot_that_has_lost_its_last_line_differs_even_if_it_cannot_be_read() {
    let scratch = Scratch::new();
    for name in ["bare-portals-funnel", "hall-end", "bake-digest", "fault-navmesh-mirrored"] {
        let accepted = format!("snapshots/{name}.snap");
        let same = navtrace(&["diff", &accepted, &accepted, "--json"]);
        assert!(
            same.status == 0 && same.json()["compared"].as_u64() > Some(0) && same.err.is_empty(),
            "{name}"
        );
        let text = std::fs::read_to_string(&accepted).unwrap();
        let cut = scratch.file("x.snap.new", &text[..text.trim_end().rfind('\n').unwrap()]);
        assert_eq!(
            [
                navtrace(&["diff", &accepted, &cut]).status,
                navtrace(&["diff", &cut, &accepted]).status
            ],
            [1, 1],
            "{name}"
        );
    }
}

#[test]
fn a_log_with_nothing_to_check_is_not_ok() {
    let scratch = Scratch::new();
    let log = scratch.file("log.jsonl", r#"{"time":0,"type":"spawn","position":[1,0,9]}"#);
    let outcome = navtrace(&["validate", "tests/snapshots/maps/hall.obj", &log]);
    assert!(outcome.status == 2 && outcome.err.contains("no move or location"), "{}", outcome.err);
}
