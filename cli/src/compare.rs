//! `navtrace check` and `navtrace diff`.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use navtrace_engine::debug::{default_tolerance, first_difference};
use navtrace_engine::trace::Trace;
use navtrace_lessons::lesson::Lesson;
use navtrace_lessons::run::{Recording, explain, read_trace};
use navtrace_lessons::text::{Lang, point};
use serde_json::json;

use crate::files::{self, print};
use crate::{Finding, warn};

#[derive(clap::Args)]
pub(crate) struct CheckArguments {
    /// A trace or a snapshot
    trace: PathBuf,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args)]
pub(crate) struct DiffArguments {
    /// The trace or snapshot that is taken as right
    reference: PathBuf,
    /// The one to judge; only the events and fields that it gives are compared
    other: PathBuf,
    /// How far two numbers may differ [default: a hundred-thousandth of the map]
    #[arg(long, value_name = "T")]
    tolerance: Option<f64>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

fn open(path: &Path) -> Result<(&'static Lesson, Trace)> {
    let (lesson, trace) = read_trace(&path.to_string_lossy(), &files::read(path)?)?;
    if trace.is_cut_short() {
        warn(format_args!(
            "note: {} is cut short: it has {} events and no \"end\"",
            path.display(),
            trace.events.len()
        ));
    }
    Ok((lesson, trace))
}

pub(crate) fn check(arguments: CheckArguments) -> Result<Finding> {
    let opened = open(&arguments.trace)?;
    let steps = opened.1.events.len();
    let recording = Recording::shown(opened);
    // A partial trace is judged over the stages that lead up to it, but steps are counted in it.
    let lead_in = recording.trace.events.len() - steps;
    let Some(alarm) = recording.alarms.iter().find(|alarm| alarm.step > lead_in) else {
        print(if arguments.json {
            json!({ "ok": true }).to_string()
        } else {
            format!("ok: none of {steps} events breaks a rule")
        })?;
        return Ok(Finding::Nothing);
    };

    let step = alarm.step - lead_in;
    if arguments.json {
        let words = alarm.words.to_string();
        print(
            json!({ "ok": false, "step": step, "invariant": words, "rule": alarm.rule, "place": alarm.place }),
        )?;
    } else {
        let kind = recording.trace.events.at_step(alarm.step).map_or("", |record| record.kind.name);
        let place = alarm.place.map(|place| format!(" at {}", point(place))).unwrap_or_default();
        print(format_args!("step {step} ({kind}) breaks a rule{place}: {}", alarm.words))?;
    }
    Ok(Finding::Something)
}

pub(crate) fn diff(arguments: DiffArguments) -> Result<Finding> {
    ensure!(
        arguments.tolerance.is_none_or(|tolerance| tolerance >= 0.0),
        "--tolerance must be 0 or more"
    );
    let ((_, reference), (_, other)) = (open(&arguments.reference)?, open(&arguments.other)?);
    let tolerance = arguments.tolerance.unwrap_or_else(|| default_tolerance(&reference));
    let Some(difference) = first_difference(&reference.events, &other.events, tolerance) else {
        let agreed =
            format!("same: the {} events given agree with the reference", other.events.len());
        print(if arguments.json { json!({ "same": true }).to_string() } else { agreed })?;
        return Ok(Finding::Nothing);
    };

    let names = [&arguments.reference, &arguments.other].map(|path| path.to_string_lossy());
    let words = explain(
        &difference,
        [(&names[0], &reference.events), (&names[1], &other.events)],
        Lang::En,
    );
    let (step, other_step) = (difference.step, difference.other_step);
    if arguments.json {
        print(json!({ "same": false, "step": step, "other_step": other_step, "why": words }))?;
    } else {
        print(format_args!(
            "first difference at step {step} (step {other_step} of the other): {words}"
        ))?;
    }
    Ok(Finding::Something)
}
