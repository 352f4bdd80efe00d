//! `judge` and `starter`.

use std::fs;
use std::process::Command;

use navtrace_judge::{Exercise, order, script};
use navtrace_lessons::catalog::code::{self, Attempt, History};
use navtrace_lessons::run::{Link, Recording, Run, read_trace};
use serde_json::{Value as Json, json};

use super::{Scratch, navtrace};

/// Each shared answer, with its path.
fn answers() -> impl Iterator<Item = (Exercise, String, Json)> {
    let listed: Vec<Json> =
        serde_json::from_slice(&fs::read("tests/cases/answers.json").unwrap()).unwrap();
    listed.into_iter().map(|it| {
        let exercise = Exercise::named(it["exercise"].as_str().unwrap()).unwrap();
        (exercise, format!("tests/cases/{}", it["file"].as_str().unwrap()), it)
    })
}

fn numbers(json: &Json) -> Vec<f64> {
    match json {
        Json::Array(items) => items.iter().flat_map(numbers).collect(),
        Json::Object(fields) => fields.values().flat_map(numbers).collect(),
        other => Vec::from_iter(other.as_f64()),
    }
}

#[test]
fn each_shared_answer_gets_its_verdict_and_a_small_case() {
    for (exercise, path, known) in answers() {
        let judged = navtrace(&["judge", exercise.word(), &path, "--json"]);
        let found = judged.json();
        assert_eq!(found["verdict"], known["expect"], "{path}: {found}");
        assert_eq!(judged.status, i32::from(known["expect"] != "right"));
        assert!(known["line"].is_null() || found["line"] == known["line"], "{path}: {found}");
        if let Some(smallest) = known["smallest"].as_u64() {
            let (link, complaints) =
                Link::parse(found["link"].as_str().unwrap().split_once('#').unwrap().1);
            let case = code::case(&link.scenario).unwrap();
            assert_eq!(
                (case.input().parse::<Json>().unwrap(), complaints),
                (found["input"].clone(), vec![])
            );
            assert!(case.parts() as u64 <= 2 * smallest + 2, "{path}: {found}");
            assert!(
                numbers(&found["input"]).iter().all(|it| it.fract() == 0.0 && it.abs() <= 20.0),
                "{path}: {found}"
            );
        }
    }
}

#[test]
fn an_instrumented_answer_returns_what_the_plain_one_does() {
    let ends =
        |path: &String| !["syntax", "endless", "allocates"].iter().any(|it| path.contains(it));
    let odd = (Exercise::Delaunay, "tests/cases/every-construct.ts".to_owned());
    for (exercise, path) in answers()
        .map(|(exercise, path, _)| (exercise, path))
        .filter(|(_, it)| ends(it))
        .chain([odd])
    {
        let source = fs::read_to_string(&path).unwrap();
        let script = script(exercise, &navtrace_instrument::instrument(&source).unwrap());
        let orders = Vec::from_iter(
            exercise
                .cases()
                .take(600)
                .step_by(10)
                .enumerate()
                .map(|(nth, it)| order(&it, nth % 4 == 0)),
        );
        let task = json!({ "source": source, "name": exercise.function(), "script": script, "orders": orders });
        let mut node = assert_cmd::Command::new("node");
        node.arg("tests/judge/compare.mjs").write_stdin(task.to_string());
        node.assert().append_context("answer", path).success().stdout("60\n");
    }
}

fn traced(exercise: &str, answer: &str) -> Run {
    let scratch = Scratch::new();
    navtrace(&["judge", exercise, answer, "--trace", &scratch.path("run.jsonl")]);
    Run::new(Recording::shown(
        read_trace("run.jsonl", &fs::read(scratch.path("run.jsonl")).unwrap()).unwrap(),
    ))
}

#[test]
fn a_wrong_value_is_traced_to_the_line_that_made_it() {
    for (exercise, name, lines) in [
        ("funnel", "funnel-wrong-no-restart.ts", &[19, 23, 29][..]),
        ("two-bone", "two-bone-wrong-on-root.ts", &[13]),
        ("grid", "grid-wrong-cuts-corners.ts", &[21]),
    ] {
        let run = traced(exercise, &format!("tests/cases/answers/{name}"));
        let view = run.plain_view();
        let step = Attempt::of(&view).culprit_step(&view).expect(name);
        let line = History::of(&view).line(step).unwrap();
        assert!(lines.contains(&line), "{name}: {line}");
        assert_eq!(run.alarms[0].rule, "right_answer");
    }
}

#[test]
fn a_throw_and_an_endless_loop_keep_their_steps() {
    let run = traced("funnel", "tests/cases/answers/funnel-broken-throw.ts");
    let history = History::of(&run.plain_view());
    let innermost = history.stack(run.end()).next().unwrap();
    assert_eq!((innermost.function.as_str(), innermost.line), ("funnel", 20));
    let value = |name| &innermost.locals.iter().find(|it| it.name == name).unwrap().value;
    assert_eq!(*value("i"), value("gates").as_array().unwrap().len());

    let run = traced("funnel", "tests/cases/answers/funnel-broken-endless-loop.ts");
    assert!(run.end() > 10_000 && run.alarms[0].words.to_string().contains("out of steps"));
}

#[test]
fn one_bad_file_spoils_no_other_and_the_marks_are_text() {
    let class = Scratch::new();
    let define = |body: &str| format!("function twoBone() {{ {body} }}");
    let hostile = [
        (
            "a-memory.js",
            define("const all = []; for (;;) all.push(new Array(1e6).fill(1));"),
            "memory",
        ),
        ("b-recursion.js", define("return twoBone();"), "stack"),
        ("c-catches.js", define("for (;;) try { for (;;); } catch {}"), "out of steps"),
        ("d-files.js", define("return require('fs');"), "require"),
        ("e-imports.ts", "import fs from 'fs';\nfs.rm('x');".into(), "import nothing"),
        ("f-empty.js", String::new(), "no function `twoBone`"),
        ("g-formula.js", define("throw '=1+1';"), "=1+1"),
        ("h-long.js", "//".repeat(40_000), "too long"),
        ("i-nested.js", "(".repeat(60_000), ""),
        ("j-copies.js", define("let all = [1]; for (;;) all = [...all, 1];"), "out of time"),
    ];
    hostile.iter().for_each(|(name, source, _)| _ = class.file(name, source));
    let utf16 = fs::read_to_string("tests/cases/answers/two-bone-right-cases.ts").unwrap();
    class.file(
        "하나.ts",
        Vec::from_iter(
            "\u{feff}".encode_utf16().chain(utf16.encode_utf16()).flat_map(u16::to_le_bytes),
        ),
    );
    let [sheet, results] = ["marks.csv", "results.json"].map(|name| class.file(name, "old"));

    let judged = navtrace(&[
        "judge",
        "two-bone",
        &class.path(""),
        "--json",
        "-o",
        &sheet,
        "--gradescope",
        &results,
    ]);
    let lines = judged.json_lines();
    assert_eq!((judged.status, lines.len()), (1, hostile.len() + 1), "{}", judged.err);
    for ((name, _, named), found) in hostile.iter().zip(&lines) {
        assert!(
            found["verdict"] == "broken" && found["why"].as_str().unwrap().contains(named),
            "{name}: {}",
            found["why"]
        );
    }
    assert_eq!(lines[hostile.len()]["verdict"], "right");
    let sheet = fs::read_to_string(sheet).unwrap();
    assert!(
        sheet.starts_with("\u{feff}file,result,passed,line,detail,link\r\n")
            && sheet.contains("하나.ts,right,900,")
    );
    let results: Json = serde_json::from_slice(&fs::read(results).unwrap()).unwrap();
    assert_eq!((&results["score"], &results["tests"][0]["status"]), (&json!(1), &json!("failed")));
}

#[test]
fn each_starter_reads_its_cases_and_prints_its_answers() {
    let python = super::python();
    let languages = [
        ("py", python.as_str(), "-m py_compile @", format!("\"{python}\" @")),
        ("cs", "mcs", "-warnaserror -out:@.exe @", "mono @.exe".to_owned()),
        ("cpp", "c++", "-std=c++17 -Wall -Werror -o @.exe @", "@.exe".to_owned()),
        ("rs", "rustc", "--edition 2021 -D warnings -o @.exe @", "@.exe".to_owned()),
    ];
    for &exercise in Exercise::ALL {
        let scratch = Scratch::new();
        for ending in ["ts", "js"] {
            let file = scratch.path(&format!("answer.{ending}"));
            navtrace(&["starter", exercise.word(), "-o", &file]);
            assert_eq!(
                navtrace(&["judge", exercise.word(), &file, "--json"]).json()["verdict"],
                "wrong"
            );
            assert!(navtrace(&["starter", exercise.word(), "-o", &file]).err.contains("exists"));
        }
        let mut verdicts = Vec::new();
        for (ending, compiler, flags, run) in &languages {
            let file = scratch.path(&format!("answer.{ending}"));
            navtrace(&["starter", exercise.word(), "-o", &file]);
            let Ok(built) = Command::new(compiler)
                .args(flags.split(' ').map(|it| it.replace('@', &file)))
                .output()
            else {
                eprintln!("there is no {compiler}");
                continue;
            };
            assert!(built.status.success(), "{exercise:?} in {ending}: {built:?}");
            let found =
                navtrace(&["judge", exercise.word(), "--run", &run.replace('@', &file), "--json"])
                    .json();
            assert_eq!(found["verdict"], "wrong", "{exercise:?} in {ending}: {found}");
            verdicts.push((found["why"].clone(), found["input"].clone(), found["passed"].clone()));
        }
        // All have the same first try, so they agree only if each reads every case alike.
        assert!(verdicts.iter().all(|it| *it == verdicts[0]), "{verdicts:?}");
    }
}

#[cfg(unix)]
#[test]
fn a_program_that_crashes_chatters_or_says_nothing_is_told_so() {
    for (command, named) in [
        ("echo boom >&2; exit 3", "boom (exit status: 3)"),
        ("echo Starting up; cat", "printed `Starting up`"),
        ("no-such-program", "not found"),
        ("sleep 100", "flush"),
    ] {
        let judged = navtrace(&["judge", "funnel", "--run", command, "--json"]);
        let found = judged.json();
        assert!(
            judged.status == 1
                && found["verdict"] == "broken"
                && found["why"].as_str().unwrap().contains(named),
            "{found}"
        );
    }
    let nan = r#"while read line; do echo '[{"x":NaN,"y":-inf}]'; done"#;
    assert!(navtrace(&["judge", "funnel", "--run", nan]).out.contains("has a NaN"));
    let answer = format!("'{}' tests/judge/funnel.py", super::python());
    let right = navtrace(&["judge", "funnel", "--run", &answer, "--json"]);
    assert_eq!((right.status, &right.json()["cases"]), (0, &json!(900)));
}
