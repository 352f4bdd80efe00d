//! The files in `snapshots/` must open, and no change to one may go unseen.

use navtrace_engine::trace::{Snapshot, digest_text};
use navtrace_lessons::run::{Comparison, Recording, Side, Verdict, read_trace};

use super::record_link;

fn snapshots() -> Vec<(String, String)> {
    let paths = std::fs::read_dir("snapshots").unwrap().map(|entry| entry.unwrap().path());
    let accepted = paths.filter(|path| path.extension().is_some_and(|it| it == "snap"));
    let all: Vec<_> = accepted
        .map(|path| (path.display().to_string(), std::fs::read_to_string(path).unwrap()))
        .collect();
    assert!(all.len() > 60);
    all
}

#[test]
fn each_opens_whole_and_breaks_only_the_rules_that_its_run_does() {
    for (name, text) in snapshots() {
        assert!(text.lines().all(|line| line.chars().count() <= 100), "{name} is too wide");
        let (shown, coverage) = Recording::audited(read_trace(&name, text.as_bytes()).unwrap());
        let origin = &shown.trace.origin;
        assert!(origin.strangers.is_empty() && !shown.trace.is_cut_short(), "{name}");
        assert!(name.contains("digest") || coverage.checked > 0, "{name}");

        let own: Vec<_> = shown.alarms.iter().filter(|alarm| alarm.step > origin.lead_in).collect();
        match text.lines().find_map(|line| line.strip_prefix("# breaks ")) {
            Some(rule) => assert!(
                own.iter().any(|it| it.rule == rule && it.step == shown.trace.events.len()),
                "{name}: {own:?}"
            ),
            None if name.ends_with("flip-retry-portals.snap") => {
                assert_eq!(own[0].rule, "left_is_left")
            }
            None => assert!(own.is_empty(), "{name}: {own:?}"),
        }
    }
}

#[test]
fn any_change_to_one_line_is_found() {
    for (name, text) in snapshots() {
        let lines: Vec<_> = text.lines().collect();
        let accepted = Snapshot::new(&text);
        let verdict = |lines: &[&str]| {
            Comparison::of_snapshots(
                ["a", "b"],
                [&accepted, &Snapshot::new(&lines.join("\r\n"))],
                [None; 2],
            )
            .verdict
        };
        assert_eq!(verdict(&lines), Verdict::Same, "{name}");
        for index in accepted.entries[0].line - 1..lines.len() {
            let line = lines[index];
            let last = line.rfind(|it: char| it.is_ascii_alphanumeric()).unwrap();
            let other = if &line[last..=last] == "1" { "2" } else { "1" };
            let misspelt = [&line[..last], other, &line[last + 1..]].concat();
            for replacement in [&[][..], &[&misspelt[..]], &[line, line]] {
                let changed = [&lines[..index], replacement, &lines[index + 1..]].concat();
                assert!(
                    matches!(verdict(&changed), Verdict::Different(_)),
                    "{name}: line {}",
                    index + 1
                );
            }
        }
    }
}

#[test]
fn a_changed_digest_leads_to_the_first_event_that_changed() {
    let [before, after] =
        ["navmesh?weight=1", "navmesh?weight=1&fault=no-restart"].map(|it| record_link(it).trace);
    let lines = [&before, &after]
        .map(|trace| trace.events.iter().map(|it| serde_json::to_string(&it).unwrap()));
    let [old, new] = lines;
    let step = 1 + old.zip(new).position(|(old, new)| old != new).unwrap();

    // As if the fault had crept into the code: the scenario says nothing of it.
    let mut regressed = after.clone();
    regressed.scenario = before.scenario.clone();
    let (_, digest) = read_trace("old.snap", digest_text(&before, &|_| true).as_bytes()).unwrap();
    let compare = |trace| {
        Comparison::of([Side { name: "old", trace: &digest }, Side { name: "new", trace }], None)
    };
    assert_eq!(compare(&before).verdict, Verdict::Same);
    let Comparison { verdict, words, .. } = compare(&regressed);
    assert_eq!(verdict, Verdict::Different([step; 2]));
    assert!(words.to_string().contains("funnel.restart"), "{words}");
}
