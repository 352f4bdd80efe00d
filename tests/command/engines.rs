//! An engine's own navmesh and search, and the audit of a level.

use navtrace_lessons::lesson::{Source, Workshop};
use navtrace_lessons::run::{Link, Recording};
use serde_json::{Value as Json, json};

use super::{Outcome, Scratch, navtrace, real_file};

const COURTYARD: &str = "engine/assets/courtyard.navmesh";
const PAST_MUD: &str = "--from 11,0.125,18.5 --to 29,0.125,14.5";

fn on(command: &str, map: &str, flags: &str) -> Outcome {
    navtrace(&[&[command, map], &Vec::from_iter(flags.split_whitespace())[..]].concat())
}

#[test]
#[cfg_attr(not(real_data), ignore = "set NAVTRACE_DATA")]
fn the_command_gives_detours_corridors() {
    let table = real_file("detour/nav_test_links.tsv");
    let flags = format!("--search detour --cost 1=10 --cost 4=0.5,5=1.5 --json --queries {table}");
    let answers = on("path", &real_file("detour/nav_test_links.navmesh"), &flags).json_lines();
    assert_eq!(answers.len(), 200);
    for (row, answer) in std::fs::read_to_string(table).unwrap().lines().skip(1).zip(answers) {
        let cells = Vec::from_iter(row.split('\t'));
        assert_eq!(answer["status"], cells[6]);
        assert_eq!(answer["corridor"].to_string(), format!("[{}]", cells[7]));
    }
}

#[test]
fn a_cost_is_named_as_the_cause_and_never_passes_unheeded() {
    let path = |flags: &str| on("path", COURTYARD, &format!("{PAST_MUD} {flags}"));
    let (plain, dear) = (path("--search detour"), path("--search detour --cost 1=4"));
    assert!(dear.out.contains("chiefly for area 1 at 4") && !plain.out.contains("area 1"));
    assert!(plain.err.contains("exactly Detour"));
    assert!(path("--search godot").err.contains("not this file’s own"));
    assert!(path("--search detour --cost 9=2").err.contains("no polygon has the area 9"));
    assert!(path("").err.contains("areas or off-mesh links"));
    for flags in [
        "--cost 1=4",
        "--search detour --cost 1=-1",
        "--search detour --cost mud",
        "--search detour --nodes 0",
    ] {
        assert_eq!(path(flags).status, 2, "{flags}");
    }
    assert_eq!(path("--search detour --nodes 8 --json").json()["status"], "partial");
    let far = on("path", COURTYARD, "--search detour --from 11,0,18 --to 99,0,99 --json");
    assert_eq!(far.json(), json!({ "status": "off_mesh", "which": "to" }));
}

#[test]
fn an_audit_finds_the_islands_and_each_link_replays_its_detour() {
    let report = on("audit", COURTYARD, "--cost 1=4 --json").json();
    assert_eq!((&report["routes"], &report["islands"]), (&json!(200), &json!(2)));
    let findings = report["findings"].as_array().unwrap().iter();
    let detours = Vec::from_iter(findings.filter(|it| it["kind"] == "detour"));
    assert!(!detours.is_empty());
    for detour in detours {
        let (link, _) = Link::parse(detour["link"].as_str().unwrap().split_once('#').unwrap().1);
        let source = Source::read("map", &std::fs::read(COURTYARD).unwrap(), &|_| None).unwrap();
        let run =
            Recording::of(&link.scenario, Workshop::heavy(Some(&source), &|_, _| {})).unwrap();
        let lines = String::from_utf8(run.trace.to_json_lines()).unwrap();
        let end: Json = lines.lines().last().unwrap().parse().unwrap();
        assert!(end["cost"] == detour["cost"] && lines.contains("why.lost"), "{detour}");
    }
}

/// A room with a wall across it, which has a door at each of these places.
fn room(scratch: &Scratch, doors: &[u32]) -> String {
    let piers = (0..10).filter(|y| !doors.contains(y));
    let obstacles = Vec::from_iter(piers.map(|y| [[9, y], [10, y], [10, y + 1], [9, y + 1]]));
    let room = json!({ "boundary": [[0, 0], [20, 0], [20, 10], [0, 10]], "obstacles": obstacles });
    scratch.file(&format!("room{doors:?}.json").replace(' ', ""), room.to_string())
}

#[test]
fn a_new_bake_is_held_to_the_routes_that_were_saved() {
    let scratch = Scratch::new();
    let (saved, queries) =
        (scratch.path("saved.json"), scratch.file("q.csv", "1,1.5,19,1.5\n1,1,2,9\n"));
    let first = room(&scratch, &[1, 8]);
    assert_eq!(on("audit", &first, &format!("--queries {queries} --save {saved}")).status, 0);
    for saved in [&saved, "tests/fixtures/audit-v1.json"] {
        let against = |map: &str| on("audit", map, &format!("--against {saved} --json"));
        let same = against(&first);
        assert_eq!((same.status, &same.json()["compared"]), (0, &json!(2)));
        for (doors, change) in [(&[8][..], "longer"), (&[], "lost")] {
            let found = against(&room(&scratch, doors));
            let changes = found.json()["changes"].take();
            assert_eq!(
                (found.status, &changes[0]["change"], &changes[1]),
                (1, &json!(change), &Json::Null)
            );
            assert!(changes[0]["link"].as_str().unwrap().contains("from=1,1.5&to=19,1.5"));
        }
    }

    let text = std::fs::read_to_string(&saved).unwrap();
    for (old, new, named) in [
        (r#""version":1"#, r#""version":2"#, "newer release"),
        (r#""length""#, r#""lenght""#, "line 2"),
        (r#""found""#, r#""fund""#, "route 1"),
        (r#""optimal""#, r#""optimum""#, "`search`"),
    ] {
        let refused = on(
            "audit",
            &first,
            &format!("--against {}", scratch.file("bad.json", text.replace(old, new))),
        );
        assert!(refused.status == 2 && refused.err.contains(named), "{}", refused.err);
    }
}

#[test]
fn routes_that_never_got_there_give_no_verdict() {
    let scratch = Scratch::new();
    let (map, saved) = (room(&scratch, &[]), scratch.path("saved.json"));
    on("audit", &map, &format!("--queries {} --save {saved}", scratch.file("q.csv", "1,1,19,1\n")));
    assert_eq!(on("audit", &map, &format!("--against {saved}")).status, 2);
}
