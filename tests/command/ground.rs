use serde_json::json;

use super::{Scratch, navtrace};

/// A flat floor, 20 by 10.
const FLOOR: &str = "v 0 0 0\nv 0 0 10\nv 20 0 10\nv 20 0 0\nf 1 2 3 4\n";

#[test]
fn a_midpoint_path_on_an_open_floor_is_straight() {
    let scratch = Scratch::new();
    let floor = scratch.file("floor.obj", FLOOR);
    let path = navtrace(&[
        "path", &floor, "--from", "1,5", "--to", "13,0", "--search", "midpoint", "--json",
    ]);
    assert_eq!(
        path.json(),
        json!({ "status": "found", "length": 13.0, "points": [[1.0, 0.0, 5.0], [13.0, 0.0, 0.0]] })
    );
}

#[test]
fn a_bake_keeps_its_radius_from_the_edge() {
    let scratch = Scratch::new();
    let floor = scratch.file("floor.obj", FLOOR);
    let area = |more: &[&str]| {
        let outcome = navtrace(&[&["mesh", &floor, "--bake", "--json"], more].concat());
        (outcome.json()["area"].as_f64().unwrap(), outcome.err)
    };
    // The outermost cell is a ledge, and the radius is counted from there.
    let expected = |radius: f64| (19.8 - 2.0 * radius) * (9.8 - 2.0 * radius);
    assert!((area(&[]).0 - expected(0.6)).abs() < 1e-6);
    assert!((area(&["--radius", "2"]).0 - expected(2.0)).abs() < 1e-6);
    let (tiled, note) = area(&["--set", "tile-size=32"]);
    assert!(tiled == area(&[]).0 && note.contains("no effect"));

    let path = navtrace(&["path", &floor, "--bake", "--from", "0.3,5", "--to", "9,5", "--json"]);
    assert_eq!(path.json()["status"], "off_mesh");
    let refused = navtrace(&["mesh", &floor, "--bake", "--set", "cell-size=0.001"]);
    assert_eq!(refused.status, 2);
    assert!(
        refused.err.contains("floor.obj") && refused.err.contains("0.005 would fit"),
        "{}",
        refused.err
    );
}

#[test]
fn validate_finds_a_teleport_that_the_classic_check_lets_through() {
    let scratch = Scratch::new();
    let floor = scratch.file("floor.obj", FLOOR);
    let log = r#"{"time":0,"player":7,"type":"move","start":[1,0,1],"target":[19,0,1]}
{"time":0.5,"player":7,"type":"location","position":[2.7,0,1]}
{"time":0.6,"player":7,"type":"location","position":[15,0,1]}
"#;
    let packets = scratch.file("packets.jsonl", log);
    let strict = navtrace(&["validate", &floor, &packets, "--json"]);
    let incident = &strict.json()["incidents"][0];
    assert_eq!(
        (strict.status, &incident["line"], &incident["offence"]),
        (1, &json!(3), &json!("too_fast"))
    );
    assert!(navtrace(&["validate", &floor, &packets]).out.starts_with("line 3: 7 at (15, 0, 1)"));
    assert_eq!(navtrace(&["validate", &floor, &packets, "--set", "check=classic"]).status, 0);

    let elsewhere = scratch.file("elsewhere.jsonl", log.replace(",0,1]", ",0,90]"));
    let outcome = navtrace(&["validate", &floor, &elsewhere, "--json"]);
    assert_eq!((outcome.status, &outcome.json()["off_mesh"]), (1, &json!(3)));
    let broken =
        navtrace(&["validate", &floor, &scratch.file("bad.jsonl", log.replace("2.7", "two"))]);
    assert!(broken.status == 2 && broken.err.contains("bad.jsonl: line 2"), "{}", broken.err);
}

#[test]
fn a_bake_rounds_the_agent_to_the_safe_side() {
    for (level, arguments, status) in [
        ("step-0.40", "--from 2,2.5 --to 10,2.5 --set climb=0.36", "unreachable"),
        ("step-0.28", "--from 2,2.5 --to 10,2.5 --set climb=0.3", "found"),
        ("beam-1.81", "--from 2,0,2 --to 10,0,2 --set height=1.84", "unreachable"),
        (
            "wall-at-0.49",
            "--from 0.79,0,5 --to 7,0,5 --radius 0.36 --set cell-size=0.25",
            "off_mesh",
        ),
    ] {
        let command = format!("path tests/cases/files/{level}.obj --bake --json {arguments}");
        assert_eq!(
            navtrace(&Vec::from_iter(command.split(' '))).json()["status"],
            status,
            "{level}"
        );
    }
}
