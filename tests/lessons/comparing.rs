//! What "same" covers, and where two runs are said to part.

use navtrace_engine::trace::{Record, Trace, snapshot_text};
use navtrace_lessons::LESSONS;
use navtrace_lessons::run::{Comparison, Recording, Side, Verdict, read_trace};
use serde_json::{Value as Json, json};

use super::auditing::{from_lines, lines_of};
use super::record_link;

fn compare(reference: &Trace, other: &Trace) -> Comparison {
    Comparison::of(
        [Side { name: "ours", trace: reference }, Side { name: "theirs", trace: other }],
        None,
    )
}

fn small_run(lesson: &str) -> Trace {
    let query = match lesson {
        "navmesh" | "optimal" => "width=50&height=40&max-crates=1",
        "audit" => "routes=8",
        "bake" => "cell-size=0.5",
        "skeleton" | "crowd" | "server" => "seconds=1",
        _ => "",
    };
    record_link(&format!("{lesson}?{query}")).trace
}

#[test]
fn a_trace_with_no_part_of_the_answer_gets_no_verdict() {
    for lesson in LESSONS {
        let reference = small_run(lesson.name);
        let lines = lines_of(&reference);
        let bare = |line: &Json| json!({ "type": line["type"] });
        let types_only = lines[1..].iter().map(bare).collect();
        for events in [vec![], vec![json!({ "type": "end" })], types_only] {
            let opened = from_lines(&[&lines[..1], &events].concat());
            assert_eq!(
                compare(&reference, &opened.1).verdict,
                Verdict::Withheld,
                "{}",
                lesson.name
            );
            // The page shows it over a run of ours, which must not pass for its own work.
            let shown = Recording::shown(opened).trace;
            assert_eq!(compare(&reference, &shown).verdict, Verdict::Withheld, "{}", lesson.name);
        }
        let whole = compare(&reference, &from_lines(&lines).1);
        assert_eq!(
            (whole.verdict, whole.compared),
            (Verdict::Same, reference.events.len()),
            "{}",
            lesson.name
        );
    }
}

#[test]
fn a_program_that_dies_before_its_answer_is_whole_is_never_the_same() {
    for lesson in LESSONS {
        let reference = small_run(lesson.name);
        let is_answer = |record: &Record| record.is_answer() && record.kind.stage().is_some();
        let last = reference.events.iter().rfind(is_answer).unwrap().step;
        // Where a stage ends, the events so far agree in every type that they have.
        let is_worth_trying = |&steps: &usize| {
            let [before, after] =
                [steps, steps + 1].map(|it| reference.events.at_step(it).map(|it| it.kind.stage()));
            steps < 12 || steps % 7 == 0 || before != after
        };
        for steps in (0..last).filter(is_worth_trying) {
            let mut died = reference.clone();
            died.events.truncate(steps);
            assert_ne!(
                compare(&reference, &died).verdict,
                Verdict::Same,
                "{} after {steps}",
                lesson.name
            );
        }
    }
}

#[test]
fn a_wrong_value_under_a_misspelt_field_never_passes() {
    let reference = record_link("funnel").trace;
    let lines = lines_of(&reference);
    let misspellings: [fn(&str) -> String; 3] =
        [str::to_uppercase, |it| format!("{it}s"), |it| it[1..].to_owned()];
    for (step, line) in lines.iter().enumerate().skip(1) {
        let fields = line.as_object().unwrap().iter().filter(|(name, _)| *name != "type");
        for ((name, value), misspell) in fields.flat_map(|field| misspellings.map(|it| (field, it)))
        {
            let wrong = match value {
                Json::Number(number) => json!(number.as_f64().unwrap() + 1.0),
                Json::Array(_) if name == "point" => json!([99, 99]),
                Json::Array(_) => json!([[99, 99]]),
                _ => json!(if name == "status" {
                    "off_mesh"
                } else if value == "left" {
                    "right"
                } else {
                    "left"
                }),
            };
            let mut lines = lines.clone();
            lines[step].as_object_mut().unwrap().remove(name);
            lines[step][misspell(name)] = wrong;
            let (_, theirs) = from_lines(&lines);
            assert_eq!(
                compare(&reference, &theirs).verdict,
                Verdict::Different([step; 2]),
                "{}",
                lines[step]
            );
            let stranger = &theirs.origin.strangers[0];
            assert_eq!((&stranger.name, stranger.nearest.as_ref()), (&misspell(name), Some(name)));
        }
    }
}

#[test]
fn runs_that_differ_by_a_setting_part_at_the_first_decision() {
    let [ours, theirs] = ["navmesh?weight=1", "navmesh?weight=0"].map(|it| record_link(it).trace);
    let expansions = |trace: &Trace| {
        let expanded = trace.events.iter().filter(|record| record.kind.name == "astar.expand");
        expanded.map(|record| (record.step, record.field("triangle"))).collect::<Vec<_>>()
    };
    let pairs = expansions(&ours).into_iter().zip(expansions(&theirs));
    let steps = pairs.into_iter().find(|(a, b)| a.1 != b.1).map(|(a, b)| [a.0, b.0]).unwrap();
    let Comparison { verdict, words, .. } = compare(&ours, &theirs);
    assert_eq!(verdict, Verdict::Different(steps));
    assert!(words.to_string().ends_with("(ours: weight=1; theirs: weight=0)"), "{words}");

    for (link, change) in [
        ("delaunay?", "method=walk"),
        ("navmesh?", "wall-spacing=20"),
        ("bake?cell-size=0.5", "&radius=1.5"),
        ("cells?", "heuristic=signed"),
        ("server?seconds=2", "&check=classic&player=teleport"),
    ] {
        let [ours, theirs] = ["", change].map(|it| record_link(&format!("{link}{it}")).trace);
        let Verdict::Different([step, _]) = compare(&ours, &theirs).verdict else {
            panic!("{link}{change}")
        };
        let kind = ours.events.at_step(step).unwrap().kind;
        assert!(
            !kind.is_opening() && !kind.name.ends_with("checkpoint"),
            "{link}{change}: {}",
            kind.name
        );
    }
}

#[test]
fn a_gap_is_no_difference_and_is_owned_up_to() {
    let whole = record_link("navmesh").trace;
    for stage in ["astar", "delaunay", "filter"] {
        let gapped = record_link(&format!("navmesh?record={stage}")).trace;
        for [ours, theirs] in [[&whole, &gapped], [&gapped, &whole], [&gapped, &gapped]] {
            let Comparison { verdict, words, .. } = compare(ours, theirs);
            assert!(
                verdict == Verdict::Same && words.to_string().contains("gap"),
                "{stage}: {words}"
            );
        }
    }
}

#[test]
fn a_snapshot_is_compared_with_its_own_stretch_of_a_whole_trace() {
    let whole = record_link("navmesh?fault=mirrored").trace;
    let second =
        whole.events.iter().rfind(|record| record.kind.name == "funnel.begin").unwrap().step;
    let text = snapshot_text(&whole, whole.events.range(second - 1..second + 9));
    let (_, same) = read_trace("a.snap", text.as_bytes()).unwrap();
    let (_, other) =
        read_trace("b.snap", text.replacen("waypoint=0", "waypoint=7", 1).as_bytes()).unwrap();
    assert_eq!(
        [compare(&whole, &same).verdict, compare(&same, &whole).verdict],
        [Verdict::Same; 2]
    );
    assert_eq!(compare(&whole, &other).verdict, Verdict::Different([second + 1, 2]));
}
