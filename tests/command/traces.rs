use std::process::{Command, Stdio};

use serde_json::{Value as Json, json};

use super::{Scratch, navtrace};

#[test]
fn a_trace_has_the_fixed_names() {
    let lines = navtrace(&[
        "trace", "navmesh", "--seed", "3", "--from", "2,2", "--to", "158,88", "--fault", "mirrored",
    ])
    .json_lines();
    let (header, end) = (&lines[0], &lines[lines.len() - 1]);
    assert_eq!(
        (&header["format"], &header["version"], &header["lesson"]),
        (&json!("navtrace"), &json!(1), &json!("navmesh"))
    );
    assert_eq!(header["room"]["boundary"][2], json!([160.0, 90.0]));
    assert_eq!(
        (&end["type"], &end["path"][0], &end["centre_path"][0]),
        (&json!("end"), &json!([2.0, 2.0]), &json!([2.0, 2.0]))
    );
    let first = |kind: &str| {
        lines.iter().find(|event| event["type"] == kind).unwrap_or_else(|| panic!("no {kind}"))
    };
    for kind in ["delaunay.insert", "delaunay.remove_bad", "astar.expand", "portals.flip_retry"] {
        first(kind);
    }
    assert!(
        ["funnel.apex", "funnel.tighten", "funnel.cross"]
            .iter()
            .all(|kind| first(kind)["point"].is_array())
    );
}

#[test]
fn every_listed_fault_fails_the_check_on_its_own_scene() {
    let scratch = Scratch::new();
    let trace = scratch.path("trace.jsonl");
    for lesson in navtrace(&["lessons", "--json"]).json().as_array().unwrap() {
        let name = lesson["name"].as_str().unwrap();
        navtrace(&["trace", name, "-o", &trace]);
        assert_eq!(navtrace(&["check", &trace]).status, 0, "{name}");
        for fault in lesson["faults"].as_array().unwrap() {
            navtrace(&["trace", name, "--fault", fault["name"].as_str().unwrap(), "-o", &trace]);
            let verdict = navtrace(&["check", &trace, "--json"]);
            assert!(verdict.status == 1 && verdict.json()["ok"] == false, "{name} {fault}");
            assert!(verdict.json()["step"].is_u64() && verdict.json()["invariant"].is_string());
        }
    }
}

#[test]
fn bad_usage_exits_with_2_and_leaves_the_output_alone() {
    let scratch = Scratch::new();
    let kept = scratch.file("kept.jsonl", "precious");
    for (arguments, named) in [
        (&["nevmash"][..], "navmesh"),
        (&["navmesh", "--set", "weight=heavy"], "`weight` cannot be `heavy`"),
        (&["navmesh", "--set", "weight"], "NAME=VALUE"),
        (&["navmesh", "--fault", "gremlin"], "mirrored"),
        (&["navmesh", "--map", "no-such.obj"], "no-such.obj"),
        (&["delaunay", "--map", "tests/cases/files/two-islands.obj"], "this kind of map"),
        (&["navmesh", "--set", "wall-spacing=0.00001"], "limit"),
    ] {
        let outcome = navtrace(&[&["trace", "-o", &kept], arguments].concat());
        assert!(
            outcome.status == 2 && outcome.err.contains(named),
            "{arguments:?}: {}",
            outcome.err
        );
    }
    assert_eq!(std::fs::read_to_string(kept).unwrap(), "precious");
}

#[test]
fn a_closed_pipe_is_no_error() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_navtrace"));
    let mut child = command
        .args(["trace", "navmesh"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

fn python_funnel(source: &str, reference: &str) -> String {
    let input = std::fs::File::open(reference).unwrap();
    let output = Command::new(super::python()).args(["-c", source]).stdin(input).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn the_python_funnel_is_ours_until_a_sign_is_wrong() {
    const EXAMPLE: &str = include_str!("../../examples/funnel.py");
    let scratch = Scratch::new();
    for seed in ["1", "2", "3"] {
        let ours = navtrace(&["trace", "funnel", "--seed", seed]);
        let reference = scratch.file("ours.jsonl", &ours.out);
        let diff = |source: &str| {
            navtrace(&[
                "diff",
                &reference,
                &scratch.file("mine.jsonl", python_funnel(source, &reference)),
                "--json",
            ])
        };
        assert_eq!((diff(EXAMPLE).status, &diff(EXAMPLE).json()["same"]), (0, &json!(true)));
        assert_eq!(navtrace(&["check", &scratch.path("mine.jsonl")]).status, 0);

        // With this sign wrong, the first end that is not in line with its own side goes astray.
        let wrong = diff(&EXAMPLE.replace("past_own * inward < 0", "past_own * inward > 0"));
        let is_decided_by_it = |event: &Json| event["side"].is_string() && event["cross"] != 0.0;
        let step = ours.json_lines().iter().position(is_decided_by_it).unwrap();
        assert_eq!(
            (wrong.status, &wrong.json()["same"], &wrong.json()["step"]),
            (1, &json!(false), &json!(step))
        );
    }
}

#[test]
fn the_funnel_takes_a_bare_list_of_portals() {
    let scratch = Scratch::new();
    let list =
        scratch.file("portals.json", r#"{"start":[0,0],"goal":[10,0],"portals":[[[5,4],[5,2]]]}"#);
    let end = navtrace(&["trace", "funnel", "--map", &list]).json_lines().pop().unwrap();
    assert_eq!(end["path"], json!([[0.0, 0.0], [5.0, 2.0], [10.0, 0.0]]));
}

#[test]
fn diff_takes_a_pair_of_snapshots() {
    let scratch = Scratch::new();
    let accepted = "snapshots/bare-portals-funnel.snap";
    let text = std::fs::read_to_string(accepted).unwrap();
    let step = text
        .lines()
        .skip_while(|line| !line.starts_with("scenario"))
        .position(|line| line.contains("funnel.hold"))
        .unwrap();
    let changed = scratch.file("x.snap.new", text.replacen("funnel.hold", "funnel.cross", 1));
    assert_eq!(navtrace(&["diff", accepted, &changed, "--json"]).json()["step"], step);
    assert_eq!(navtrace(&["diff", accepted, accepted]).status, 0);
}

#[test]
fn the_schema_in_the_docs_is_the_generated_one() {
    let generated = navtrace(&["schema", "funnel"]).out;
    assert!(
        generated == include_str!("../../docs/funnel.schema.json"),
        "run `navtrace schema funnel > docs/funnel.schema.json`"
    );
}
