//! Pins traces, a stage to a file, in a form that a person can review with `cargo insta review`.
//!
//! A snapshot shows only that nothing changed. That the results are right is for the other tests.
//! Each stage runs on an input of its own from `maps/`, so that a change to one dirties no other.

mod code;
mod crowd;
mod engines;
mod faults;
mod grid;
mod ground;
mod paths;
mod pictures;
mod skeleton;

use std::panic::{AssertUnwindSafe, catch_unwind};

use navtrace_engine::trace::{Record, Snapshot, Trace, digest_text, snapshot_text, stage_runs};
use navtrace_lessons::lesson::{Source, Workshop};
use navtrace_lessons::run::{Comparison, Link, Recording};

const MOST_LINES: usize = 400;

/// The ends of a walk down the hall, whose corridor no search can change.
const HALL: &str = "map=hall.obj&from=0,9&to=35,10";

/// Runs a link, on the file of `maps/` that it names if it names one.
fn record(link: &str) -> Recording {
    let (Link { scenario, .. }, complaints) = Link::parse(link);
    assert_eq!(complaints, []);
    let source = scenario.map.as_ref().map(|name| {
        let bytes = std::fs::read(format!("maps/{name}")).unwrap();
        Source::read(name, &bytes, &|_| None).unwrap()
    });
    Recording::of(&scenario, Workshop::heavy(source.as_ref(), &|_, _| {})).unwrap()
}

/// Snapshots that are all compared before any fails, so that one run reports every change.
#[derive(Default)]
struct Review {
    changes: Vec<String>,
}

impl Review {
    fn text(&mut self, name: &str, trace: &Trace, text: &str) {
        assert!(text.lines().count() <= MOST_LINES, "{name} is too long to review");
        let accepted =
            std::fs::read_to_string(format!("../../snapshots/{name}.snap")).unwrap_or_default();
        let compare = || {
            insta::with_settings!(
                { snapshot_path => "../../snapshots", prepend_module_to_snapshot => false, omit_expression => true },
                { insta::assert_snapshot!(name, text) }
            );
        };
        if catch_unwind(AssertUnwindSafe(compare)).is_err() {
            let [old, new] = [&accepted, text].map(Snapshot::new);
            let change =
                Comparison::of_snapshots(["the old", "the new"], [&old, &new], [None, Some(trace)]);
            self.changes.push(format!("{name}: {}", change.words));
        }
    }

    fn events<'a>(&mut self, name: &str, trace: &Trace, events: impl Iterator<Item = Record<'a>>) {
        self.text(name, trace, &snapshot_text(trace, events));
    }

    /// A file for each of these runs of a stage.
    fn stages(&mut self, name: &str, trace: &Trace, wanted: &[&str]) {
        let runs = stage_runs(&trace.events);
        for stage in wanted {
            let (_, records) = runs.iter().find(|(name, _)| name == stage).expect(stage);
            self.events(&format!("{name}-{stage}"), trace, records.iter().copied());
        }
    }

    /// One file with a fingerprint of these stages, for runs too long to read.
    fn digest(&mut self, name: &str, trace: &Trace, wanted: &dyn Fn(&str) -> bool) {
        self.text(&format!("{name}-digest"), trace, &digest_text(trace, wanted));
    }
}

impl Drop for Review {
    fn drop(&mut self) {
        let changes = self.changes.join("\n");
        assert!(
            changes.is_empty() || std::thread::panicking(),
            "snapshots have changed:\n{changes}"
        );
    }
}
