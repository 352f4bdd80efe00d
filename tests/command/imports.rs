//! Maps as they really come: the cases of `tests/cases/imports.json`, and their kin.

use serde_json::{Value as Json, json};

use super::{Outcome, Scratch, navtrace};

fn case_file(name: &str) -> String {
    format!("tests/cases/imports/{name}")
}

fn text_of(name: &str) -> String {
    std::fs::read_to_string(case_file(name)).unwrap()
}

/// Runs `command` on `map` with `flags`, which have no spaces in them.
fn on(command: &str, map: &str, flags: &str) -> Outcome {
    navtrace(&[&[command, map], &Vec::from_iter(flags.split_whitespace())[..]].concat())
}

#[track_caller]
fn assert_near(found: &Json, expected: f64, tolerance: f64) {
    let is_near = found.as_f64().is_some_and(|it| (it / expected - 1.0).abs() <= tolerance);
    assert!(is_near, "{found} is not {expected}");
}

#[track_caller]
fn assert_refused(outcome: &Outcome, words: &str) {
    assert!(outcome.status == 2 && outcome.err.contains(words), "{}{}", outcome.out, outcome.err);
}

/// An OBJ with each face's corners in the opposite order.
fn flipped(obj: &str) -> String {
    let flip = |row: &str| match row.strip_prefix("f ") {
        Some(corners) => format!("f {}\n", Vec::from_iter(corners.rsplit(' ')).join(" ")),
        None => format!("{row}\n"),
    };
    obj.lines().map(flip).collect()
}

#[test]
fn every_case_gets_its_answer_or_names_the_option() {
    let cases = std::fs::read("tests/cases/imports.json").unwrap();
    for case in serde_json::from_slice::<Vec<Json>>(&cases).unwrap() {
        let words = case["args"].as_array().unwrap().iter().map(|word| word.as_str().unwrap());
        let words: Vec<_> = words.map(|it| it.replace("imports/", &case_file(""))).collect();
        let outcome = navtrace(&Vec::from_iter(words.iter().map(|it| &**it).chain(["--json"])));
        println!("{}: {}{}", case["name"], outcome.out, outcome.err);

        let (expected, tolerance) = (&case["expect"], case["tolerance"].as_f64().unwrap_or(1e-6));
        if let (2, Some(option)) = (outcome.status, expected["or_names"].as_str()) {
            assert_refused(&outcome, option);
        } else if let Some(lengths) = expected["lengths"].as_array() {
            let answers = outcome.json_lines();
            assert_eq!(answers.len(), lengths.len());
            for (answer, length) in answers.iter().zip(lengths) {
                assert_near(&answer["length"], length.as_f64().unwrap(), tolerance);
            }
        } else {
            for (key, value) in expected.as_object().unwrap() {
                match key.as_str() {
                    "or_names" => {}
                    "status" | "pieces" => assert_eq!(&outcome.json()[key], value),
                    _ => assert_near(&outcome.json()[key], value.as_f64().unwrap(), tolerance),
                }
            }
        }
    }
}

#[test]
fn with_z_up_points_go_in_and_come_out_in_the_files_order() {
    let (map, scratch) = (case_file("z-up-ramp.obj"), Scratch::new());
    let path = json!([[1., 1., 0.], [7., 3., 0.], [7., 8., 1.5], [2., 10., 1.5]]);
    let queries = scratch.file("queries", "1 1 0 2 10 1.5\n");
    for ends in ["--from 1,1,0 --to 2,10,1.5", &format!("--queries {queries}")] {
        assert_eq!(on("path", &map, &format!("--up z --json {ends}")).json()["points"], path);
    }
    let told = on("path", &map, "--up z --from 1,5,9 --to 2,10").out;
    assert!(
        told.contains("(1, 5, 9) is not on the floor; the nearest floor is at (1, 3, 0)"),
        "{told}"
    );

    let written = scratch.path("out.obj");
    let mesh = on("mesh", &map, &format!("--up z --json -o {written}")).json();
    assert_eq!(mesh["vertices"][5], json!([10., 8., 1.5]));
    assert_eq!(on("mesh", &written, "--up z --json").json(), mesh);
    let baked = on("mesh", &written, "--up z --bake");
    assert_eq!((baked.status, &*baked.err), (0, ""), "its faces look up");

    let log = r#"{"time":0,"type":"location","position":[1,1,0]}
        {"time":1,"type":"location","position":[2,10,1.5]}"#;
    let found = on("validate", &map, &format!("{} --up z --json", scratch.file("log", log))).json();
    let incident = &found["incidents"][0];
    assert_eq!((&incident["claimed"], &incident["position"]), (&path[3], &path[0]));
}

#[test]
fn a_flipped_level_is_turned_round_or_asked_about() {
    let scratch = Scratch::new();
    let bake = |map: &str, flags| on("mesh", map, &format!("--bake --radius 0.5 --json {flags}"));
    for name in ["hall-seen-from-within", "wall-at-0.49", "step-0.28", "beam-1.81", "two-doors"] {
        let name = format!("{name}.obj");
        let right = bake(&case_file(&name), "");
        assert!(right.status == 0 && !right.err.contains("flipped"), "{name}: {}", right.err);

        let map = scratch.file(&name, flipped(&text_of(&name)));
        let unasked = bake(&map, "");
        assert!(unasked.err.contains("flipped"), "{name}: {}", unasked.err);
        for turned in [bake(&map, "--faces flipped")].iter().chain([&unasked]) {
            if turned.status == 0 || turned.out != unasked.out {
                assert_near(&turned.json()["area"], right.json()["area"].as_f64().unwrap(), 0.01);
            }
        }
    }
}

#[test]
fn a_level_and_its_navmesh_are_never_merged() {
    let scratch = Scratch::new();
    let level = text_of("level-with-walk-group.obj");
    let named = on("mesh", &case_file("level-with-walk-group.obj"), "--json");
    assert!(named.err.contains("`WalkArea` was taken for the navmesh"), "{}", named.err);
    assert_eq!(named.json()["area"], 78.0);

    let plain = scratch.file("plain.obj", level.replace("WalkArea", "Plane.001"));
    assert_refused(&on("mesh", &plain, ""), "`--only`, from: `Scenery`, `Plane.001`");
    assert_eq!(on("mesh", &plain, "--only plane.001 --json").out, named.out);
    assert_refused(&on("mesh", &plain, "--only Plane"), "choose from: `Scenery`, `Plane.001`");
    assert_refused(
        &on("mesh", &plain, "--only Scenery --blocked Scenery"),
        "`--blocked` does not apply",
    );

    let baked = on("mesh", &case_file("level-with-navmesh.gltf"), "--bake --json");
    assert!(baked.err.contains("`NavMesh` was taken for a navmesh"), "{}", baked.err);
    let alone = on("mesh", &case_file("level-with-navmesh.gltf"), "--bake --json --only Level");
    assert_eq!(baked.json(), alone.json());
}

#[test]
fn a_riser_is_climbed_only_as_far_as_weld_allows() {
    let stairs = case_file("stairs-with-risers.obj");
    let pieces =
        |map: &str, flags| on("mesh", map, &format!("--json {flags}")).json()["pieces"].take();
    assert_eq!(
        ["", "--weld 0.1", "--weld 0.15", "--weld 2"].map(|it| pieces(&stairs, it)),
        [1, 5, 1, 1]
    );

    let scratch = Scratch::new();
    let tall = text_of("stairs-with-risers.obj").replace(" 0.6 ", " 2.6 ");
    let tall = scratch.file("tall.obj", tall);
    assert_eq!(pieces(&tall, ""), 2);
    assert!(on("mesh", &tall, "").err.contains("steps need `--weld D`"));
}

#[test]
fn a_trace_keeps_the_options_and_breaks_no_rule() {
    let scratch = Scratch::new();
    for (map, flags, length) in [
        ("z-up-ramp.obj", "--up z --from 1,1,0 --to 2,10,1.5", 16.70972),
        ("tiles-with-margins.obj", "--weld 0.06 --from 1,6 --to 10,15", 14.56022),
        ("rim-in-thirds.obj", "--snap 0.01 --from 0,0.08,0 --to 6.17,0.08,7.17", 11.11976),
        ("deck-over-ground.obj", "--set radius=0.5 --from 1,3,1 --to 7,3,1", 10.26335),
    ] {
        for lesson in ["navmesh", "optimal"] {
            let traced = on("trace", lesson, &format!("--map {} {flags}", case_file(map)));
            let path = traced.json_lines().pop().unwrap()["path"].take();
            let path: Vec<_> = serde_json::from_value(path).unwrap();
            assert_near(&navtrace_engine::geometry::path_length(&path).into(), length, 5e-3);
            assert_eq!(navtrace(&["check", &scratch.file("trace", traced.out)]).status, 0, "{map}");
        }
    }
    assert_refused(&on("trace", "navmesh", "--up z"), "needs --map");
}

#[test]
fn a_file_has_one_handedness_in_every_lesson() {
    for (map, flags, y_down) in [
        ("two-doors.obj", "", true),
        ("two-doors.obj", "--set map-hand=left", false),
        ("z-up-ramp.obj", "--up z", false),
        ("z-up-ramp.obj", "--up z --set map-hand=left", true),
        ("notched-room.json", "", false),
    ] {
        for lesson in ["navmesh", "optimal", "cells", "bake", "server", "crowd --set agents=3"] {
            let (lesson, more) = lesson.split_once(' ').unwrap_or((lesson, ""));
            let traced = on("trace", lesson, &format!("--map {} {flags} {more}", case_file(map)));
            let header: Json = traced.out.lines().next().expect(&traced.err).parse().unwrap();
            assert_eq!(header["y_down"] == true, y_down, "{lesson} on {map} {flags}");
        }
    }
}

#[test]
fn a_crowd_starts_on_the_floors_that_it_is_given() {
    let scratch = Scratch::new();
    let run = |map: &str, ends| {
        let flags = format!("--map {} {ends} --set agents=4 --set seconds=2", case_file(map));
        let traced = on("trace", "crowd", &flags);
        assert_eq!(navtrace(&["check", &scratch.file("trace", &traced.out)]).status, 0, "{ends}");
        traced
    };
    let heights = |ends| {
        let lines = run("two-storeys.obj", ends).json_lines();
        let (mesh, state) =
            (&lines[0]["mesh"], lines.iter().find_map(|it| it.get("state")).unwrap());
        let height = |at: &Json| {
            let corner = &mesh["triangles"][at["triangle"].as_u64().unwrap() as usize][0];
            mesh["vertices"][corner.as_u64().unwrap() as usize][1].as_f64().unwrap()
        };
        let agents = state["agents"].as_array().unwrap().iter().map(|agent| height(&agent["at"]));
        (height(&state["player"]), Vec::from_iter(agents))
    };
    assert_eq!(heights("--to 7,3,1.5 --from 2,0,2"), (3.0, vec![0.0; 4]));
    assert_eq!(heights("--to 7,0,1.5 --from 2,3,2"), (0.0, vec![3.0; 4]));
    assert_eq!(heights("--to 7,1.5 --from 2,2"), (3.0, vec![3.0; 4]));

    let apart = run("tiles-with-margins.obj", "--to 12,4 --from 3,4");
    assert!(apart.err.contains("another island"), "{}", apart.err);
    let end = apart.json_lines().pop().unwrap();
    assert!(end["agents"].as_array().unwrap().iter().all(|at| at[0].as_f64() < Some(8.0)), "{end}");
}

#[test]
fn an_end_is_snapped_onto_a_grid_too() {
    let map = case_file("zstd-layer.tmx");
    let status = |snap| {
        let flags = format!("--search grid --from -3,8 --to 152,88 --snap {snap} --json");
        on("path", &map, &flags).json()["status"].take()
    };
    assert_eq!([2.9, 3.0].map(status), ["off_mesh", "found"]);
}
