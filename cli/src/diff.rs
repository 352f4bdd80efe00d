//! `navtrace diff`.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use navtrace_engine::formats::decode_text;
use navtrace_engine::trace::{Snapshot, Trace};
use navtrace_lessons::run::{Comparison, Recording, Side, Verdict};
use serde_json::json;

use crate::Finding;
use crate::files::{self, print};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The trace or snapshot that is taken as right
    reference: PathBuf,
    /// The one to judge; only the events and fields that it gives are compared
    other: PathBuf,
    /// How far two numbers may differ, unless both files are snapshots [default: a hundred-thousandth of the map]
    #[arg(long, value_name = "T")]
    tolerance: Option<f64>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(Arguments { reference, other, tolerance, json }: Arguments) -> Result<Finding> {
    ensure!(tolerance.is_none_or(|it| it >= 0.0), "--tolerance must be 0 or more");
    let names @ [a, b] = [&reference, &other].map(|path| path.to_str().unwrap_or("the file"));
    let mut unknown = Vec::new();
    let Comparison { verdict, compared, words } = match [open(&reference), open(&other)] {
        [Ok(ours), Ok(theirs)] => {
            let strangers = ours.origin.strangers.iter().chain(&theirs.origin.strangers);
            unknown.extend(strangers.map(|stranger| stranger.name.clone()));
            Comparison::of(
                [Side { name: a, trace: &ours }, Side { name: b, trace: &theirs }],
                tolerance,
            )
        }
        // A change that makes a snapshot unreadable is a change like any other.
        [Err(error), _] | [_, Err(error)] => {
            let [old, new] = [&reference, &other].map(|path| as_snapshot(path));
            let (old, new) = old.zip(new).ok_or(error)?;
            Comparison::of_snapshots(names, [&old, &new], [None; 2])
        }
    };
    unknown.sort();
    unknown.dedup();

    let mut report =
        json!({ "same": verdict == Verdict::Same, "compared": compared, "unknown": unknown });
    let (finding, line) = match verdict {
        Verdict::Same => (Finding::Nothing, Some(format!("same: {words}"))),
        Verdict::Different([step, other_step]) => {
            (report["step"], report["other_step"]) = (step.into(), other_step.into());
            let line = format!(
                "first difference at step {step} of {a}, and step {other_step} of {b}: {words}"
            );
            (Finding::Something, Some(line))
        }
        Verdict::Withheld => (Finding::NoVerdict(words.to_string()), None),
    };
    if verdict != Verdict::Same {
        report["why"] = words.to_string().into();
    }
    if json { Some(report.to_string()) } else { line }.map(print).transpose()?;
    Ok(finding)
}

/// A digest holds no events, so a fresh run stands in to say which one changed.
fn open(path: &Path) -> Result<Trace> {
    let opened = files::read_trace(path)?;
    let is_digest = opened.1.origin.snapshot.as_ref().is_some_and(|it| !it.digests().is_empty());
    Ok(if is_digest { Recording::shown(opened).trace } else { opened.1 })
}

fn as_snapshot(path: &Path) -> Option<Snapshot> {
    let bytes = files::read(path).ok()?;
    let text = decode_text(&bytes);
    ["---", "scenario "].iter().any(|start| text.starts_with(start)).then(|| Snapshot::new(&text))
}
