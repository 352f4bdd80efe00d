//! The trace of a program that no lesson is about.

use std::process::Command;

use super::{Scratch, navtrace};

const GAME: &str = r##"{"format":"navtrace","version":1,"lesson":"my-game","level":"docks"}
{"type":"draw.polygon","points":[[0,0],[9,0],[9,5]],"color":"#336699"}
{"type":"draw.text","at":[1,1],"text":"<old>","id":"sign"}
{"type":"draw.text","at":[2,2],"text":"<new>","id":"sign"}
{"type":"enemy.spawn","hp":3,"at":[4,1]}
{"type":"draw.clear"}
{"type":"end"}
"##;

#[test]
fn it_is_drawn_and_gets_no_verdict() {
    let scratch = Scratch::new();
    let file = scratch.file("game.jsonl", GAME);
    let picture = |step: &str| {
        let drawn = navtrace(&["render", &file, "--step", step, "-o", &scratch.path("step.svg")]);
        assert!(drawn.status == 0 && drawn.err.contains("no rule is applied"), "{}", drawn.err);
        std::fs::read_to_string(scratch.path("step.svg")).unwrap()
    };
    let [spawned, cleared] = ["4", "5"].map(picture);
    assert!(
        spawned.contains("#336699") && spawned.contains("&lt;new") && !spawned.contains("&lt;old")
    );
    assert!(spawned.contains("hp 3") && !cleared.contains("#336699"));
    assert_eq!(
        [navtrace(&["check", &file]).status, navtrace(&["diff", &file, &file]).status],
        [2, 2]
    );

    let bad = scratch.file("bad.jsonl", GAME.replace("[2,2]", "\"here\""));
    assert!(navtrace(&["check", &bad]).err.contains("line 4"));
}

#[test]
fn the_example_for_unity_writes_one() {
    let scratch = Scratch::new();
    let flags = [
        "-warnaserror",
        &format!("-out:{}", scratch.path("game.exe")),
        "examples/NavTrace.cs",
        "tests/judge/UnityStandIn.cs",
    ];
    let Ok(built) = Command::new("mcs").args(flags).output() else {
        return eprintln!("there is no mcs");
    };
    assert!(built.status.success(), "{built:?}");
    assert!(
        Command::new("mono")
            .arg("game.exe")
            .current_dir(scratch.path(""))
            .status()
            .unwrap()
            .success()
    );
    let written = std::fs::read_to_string(scratch.path("game.jsonl")).unwrap();
    assert_eq!(written.lines().nth(1), Some(r#"{"type":"draw.point","id":"-7","at":[1.5,-2.25]}"#));
    assert_eq!(
        navtrace(&["render", &scratch.path("game.jsonl"), "-o", &scratch.path("it.svg")]).status,
        0
    );
}
