//! Pins traces, a stage to a file, in a form that a person can review with `cargo insta review`.
//!
//! A snapshot shows only that nothing changed. That the results are right is for the other tests.

mod crowd;
mod faults;
mod ground;
mod paths;
mod skeleton;

use std::fmt::Write;
use std::panic::{AssertUnwindSafe, catch_unwind};

use navtrace_engine::trace::{Record, Trace, digest, snapshot_text};
use navtrace_lessons::lesson::Workshop;
use navtrace_lessons::run::{Link, Recording};

const MOST_LINES: usize = 400;

fn record(link: &str) -> Recording {
    let (link, complaints) = Link::parse(link);
    assert_eq!(complaints, []);
    Recording::of(&link.scenario, Workshop::heavy(None, &|_, _| {})).unwrap()
}

/// Snapshots that are all compared before any fails, so that one run reports every change.
#[derive(Default)]
struct Review {
    changed: Vec<String>,
}

impl Review {
    fn text(&mut self, name: &str, text: &str) {
        assert!(text.lines().count() <= MOST_LINES, "{name} is too long to review");
        let settings = || {
            insta::with_settings!(
                { snapshot_path => "../../snapshots", prepend_module_to_snapshot => false, omit_expression => true },
                { insta::assert_snapshot!(name, text) }
            );
        };
        self.changed
            .extend(catch_unwind(AssertUnwindSafe(settings)).err().map(|_| name.to_owned()));
    }

    fn events<'a>(&mut self, name: &str, trace: &Trace, events: impl Iterator<Item = Record<'a>>) {
        self.text(name, &snapshot_text(&trace.scenario, events));
    }

    /// A file for each run of one of these stages.
    fn stages(&mut self, name: &str, trace: &Trace, wanted: &[&str]) {
        for (stage, records) in stage_runs(trace) {
            if wanted.contains(&stage.as_str()) {
                self.events(&format!("{name}-{stage}"), trace, records.into_iter());
            }
        }
    }

    /// One file with a fingerprint of each stage, for runs too long to read.
    fn digests(&mut self, name: &str, trace: &Trace) {
        let mut text = snapshot_text(&trace.scenario, std::iter::empty());
        for (stage, records) in stage_runs(trace) {
            writeln!(
                text,
                "# {stage:<10} {:>5} events  {:016x}",
                records.len(),
                digest(records.iter().copied())
            )
            .unwrap();
        }
        self.text(&format!("{name}-digest"), &text);
    }
}

impl Drop for Review {
    fn drop(&mut self) {
        assert!(
            self.changed.is_empty() || std::thread::panicking(),
            "changed snapshots: {:?}",
            self.changed
        );
    }
}

/// The events by stage. A stage that comes round again is `funnel-2`.
fn stage_runs(trace: &Trace) -> Vec<(String, Vec<Record<'_>>)> {
    let records: Vec<_> = trace.events.iter().collect();
    let mut seen = Vec::new();
    let named = records.chunk_by(|a, b| a.kind.stage() == b.kind.stage()).map(|run| {
        let stage = run[0].kind.stage().unwrap_or("end");
        seen.push(stage);
        let name = match seen.iter().filter(|&&other| other == stage).count() {
            1 => stage.to_owned(),
            nth => format!("{stage}-{nth}"),
        };
        (name, run.to_vec())
    });
    named.collect()
}
