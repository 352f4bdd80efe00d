use serde_json::{Value as Json, json};

use super::{Scratch, navtrace, real_file};

fn cases(name: &str) -> Vec<Json> {
    serde_json::from_slice(&std::fs::read(format!("tests/cases/{name}.json")).unwrap()).unwrap()
}

fn answers(case: &Json, map: &str) {
    let (name, expected) = (&case["name"], &case["expect"]);
    let [from, to] = ["from", "to"].map(|end| case[end].to_string().replace(['[', ']'], ""));
    let radius = case["radius"].as_f64().unwrap_or(0.0);
    for search in ["optimal", "centroid"] {
        let flags = [
            "--from",
            &from,
            "--to",
            &to,
            "--radius",
            &radius.to_string(),
            "--search",
            search,
            "--json",
        ];
        let outcome = navtrace(&[&["path", map], &flags[..]].concat());
        if expected["status"] == "error" {
            assert_eq!(outcome.status, 2, "{name}");
            assert!(
                outcome.err.contains(&format!("{map}: line {}:", expected["line"])),
                "{}",
                outcome.err
            );
            continue;
        }
        let answer = outcome.json();
        assert_eq!(
            (outcome.status, &answer["status"], &answer["which"]),
            (0, &expected["status"], &expected["which"]),
            "{name}"
        );
        if let Some(shortest) = expected["length"].as_f64() {
            let excess = answer["length"].as_f64().unwrap() - shortest;
            let slack = shortest * if radius > 0.0 { 5e-3 } else { 1e-6 };
            assert!(
                excess >= -slack && (excess <= slack || search == "centroid"),
                "{name} by {search}: {answer}"
            );
        }
    }
}

#[test]
fn every_room_gets_its_true_answer() {
    let scratch = Scratch::new();
    cases("rooms")
        .iter()
        .for_each(|case| answers(case, &scratch.file("room.json", case["room"].to_string())));
}

#[test]
fn every_file_gets_its_true_answer() {
    cases("files")
        .iter()
        .for_each(|case| answers(case, &format!("tests/cases/{}", case["file"].as_str().unwrap())));
}

#[test]
fn the_lessons_answer_every_room_too_and_break_no_rule() {
    let scratch = Scratch::new();
    for case in cases("rooms") {
        let [from, to] = ["from", "to"].map(|end| case[end].to_string().replace(['[', ']'], ""));
        let (map, trace) =
            (scratch.file("room.json", case["room"].to_string()), scratch.path("trace.jsonl"));
        let radius = format!("radius={}", case["radius"].as_f64().unwrap_or(0.0));
        for lesson in ["navmesh", "optimal"] {
            navtrace(&[
                "trace", lesson, "--map", &map, "--from", &from, "--to", &to, "--set", &radius,
                "-o", &trace,
            ]);
            let end: Json =
                std::fs::read_to_string(&trace).unwrap().lines().last().unwrap().parse().unwrap();
            assert_eq!(end["status"], case["expect"]["status"], "{lesson} on {}", case["name"]);
            assert_eq!(
                navtrace(&["check", &trace, "--json"]).json()["ok"],
                true,
                "{lesson} on {}",
                case["name"]
            );
        }
    }
}

#[test]
fn a_path_on_stacked_floors_has_its_heights() {
    for search in ["optimal", "centroid"] {
        let flags = ["--from", "3,0,2.5", "--to", "3.5,1", "--search", search, "--json"];
        let points =
            navtrace(&[&["path", "tests/cases/files/bridge-over-floor.obj"], &flags[..]].concat())
                .json()["points"]
                .take();
        assert_eq!(
            points,
            json!([[3., 0., 2.5], [8., 0., 4.], [8., 3., 10.], [4., 3., 10.], [3.5, 3., 1.]])
        );
    }
}

#[test]
fn a_mesh_is_written_as_obj_and_reads_back() {
    let scratch = Scratch::new();
    let room = scratch.file(
        "room.json",
        r#"{"boundary":[[0,0],[9,0],[9,8],[0,8]],"obstacles":[[[4,-1],[5,-1],[5,9],[4,9]]]}"#,
    );
    let flat = navtrace(&["mesh", &room, "--json", "-o", &scratch.path("room.obj")]).json();
    let raised = navtrace(&["mesh", &scratch.path("room.obj"), "--json"]).json();
    for (mesh, numbers) in [(flat, 2), (raised, 3)] {
        assert_eq!((&mesh["area"], &mesh["pieces"]), (&json!(64.0), &json!(2)));
        assert_eq!(
            (
                mesh["triangles"].as_array().unwrap().len(),
                mesh["vertices"][0].as_array().unwrap().len()
            ),
            (4, numbers)
        );
    }
    let told = navtrace(&["path", &room, "--from", "1,1", "--to", "8,1"]);
    assert!(told.status == 0 && told.out.contains("narrowest gap is 1,"), "{}", told.out);
}

#[test]
#[cfg_attr(not(real_data), ignore = "set NAVTRACE_DATA")]
fn a_file_of_queries_gets_a_line_each() {
    let table = real_file("movingai/den520d.optimal.tsv");
    let answers =
        navtrace(&["path", &real_file("movingai/den520d.map"), "--queries", &table, "--json"])
            .json_lines();
    let text = std::fs::read_to_string(table).unwrap();
    let lengths: Vec<f64> =
        text.lines().filter_map(|row| row.split('\t').nth(4)?.parse().ok()).collect();
    assert_eq!((answers.len(), lengths.len()), (200, 200));
    for (answer, length) in answers.iter().zip(lengths) {
        assert!((answer["length"].as_f64().unwrap() / length - 1.0).abs() < 1e-6);
    }
}

#[test]
#[cfg_attr(not(real_data), ignore = "set NAVTRACE_DATA")]
fn random_problems_on_real_navmeshes_are_solved_within_the_rules() {
    let scratch = Scratch::new();
    let unity =
        ["Town", "Sector1", "SampleScene"].map(|name| format!("unity/{name} Exported NavMesh.obj"));
    let others = [
        "three/level.nav.glb",
        "gltf/navmesh.gltf",
        "tiled/map.tmx",
        "movingai/arena.map",
        "polygons/dude.json",
    ];
    for name in unity.iter().map(String::as_str).chain(others) {
        for seed in ["1", "2", "3", "4"] {
            let traced = navtrace(&["trace", "navmesh", "--map", &real_file(name), "--seed", seed]);
            assert_eq!(traced.json_lines().last().unwrap()["status"], "found", "{name} {seed}");
            assert_eq!(
                navtrace(&["check", &scratch.file("t", traced.out), "--json"]).json()["ok"],
                true,
                "{name} {seed}"
            );
        }
    }
}
