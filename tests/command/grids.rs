//! `path --search grid` and `jps`.

use serde_json::json;

use super::{Scratch, navtrace, real_file};

const SEARCHES: [&str; 2] = ["grid", "jps"];

#[test]
#[cfg_attr(not(real_data), ignore = "set NAVTRACE_DATA")]
fn the_lengths_are_those_that_moving_ai_publishes() {
    for (name, search) in
        ["arena", "den312d"].into_iter().flat_map(|it| SEARCHES.map(|to| (it, to)))
    {
        let map = real_file(&format!("movingai/{name}.map"));
        let scenario = format!("{map}.scen");
        let answers =
            navtrace(&["path", &map, "--queries", &scenario, "--search", search, "--json"]);
        let text = std::fs::read_to_string(scenario).unwrap();
        let lengths = text.lines().filter_map(|row| row.split('\t').nth(8)?.parse().ok());
        let (answers, lengths) = (answers.json_lines(), Vec::<f64>::from_iter(lengths));
        assert!(answers.len() == lengths.len() && lengths.len() > 100);
        for (answer, length) in answers.iter().zip(lengths) {
            // The files give six digits.
            assert!(
                (answer["length"].as_f64().unwrap() - length).abs() <= 1e-5 * length,
                "{answer}"
            );
        }
    }
}

#[test]
fn a_path_names_every_cell_and_cuts_no_corner() {
    let scratch = Scratch::new();
    let map = scratch.file("m.map", "type octile\nheight 3\nwidth 4\nmap\n.@.@\n...@\n@@@.\n");
    for search in SEARCHES {
        let to = |to| {
            navtrace(&["path", &map, "--from", "0,0", "--to", to, "--search", search, "--json"])
                .json()
        };
        let points = [[0.5, 0.5], [0.5, 1.5], [1.5, 1.5], [2.5, 1.5], [2.5, 0.5]];
        assert_eq!(to("2.9,0.1"), json!({ "status": "found", "length": 4.0, "points": points }));
        assert_eq!(to("3,2"), json!({ "status": "unreachable" }));
        for off in ["1,0", "-0.5,0", "4,0"] {
            assert_eq!(to(off), json!({ "status": "off_mesh", "which": "to" }));
        }
    }
}

#[test]
fn what_a_grid_search_cannot_do_is_refused_with_the_reason() {
    let scratch = Scratch::new();
    let room = scratch.file("room.json", r#"{"boundary":[[0,0],[9,0],[9,9]]}"#);
    let grid = scratch.file("m.map", "type octile\nheight 1\nwidth 2\nmap\n..\n");
    for (map, radius, reason) in [(&room, "0", "is not a grid"), (&grid, "0.4", "--radius")] {
        let query = ["--from", "0,0", "--to", "1,0", "--search", "grid", "--radius", radius];
        let refused = navtrace(&[&["path", map][..], &query].concat());
        assert!(refused.status == 2 && refused.err.contains(reason), "{}", refused.err);
    }
}
