//! `navtrace check`.

use std::path::PathBuf;

use anyhow::Result;
use navtrace_lessons::run::Recording;
use navtrace_lessons::text::{count, point};
use serde_json::json;

use crate::Finding;
use crate::files::{self, print};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// A trace or a snapshot
    trace: PathBuf,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(arguments: Arguments) -> Result<Finding> {
    let (Recording { trace, alarms, .. }, coverage) =
        Recording::audited(files::read_trace(&arguments.trace)?);
    // A partial trace is judged over the stages that lead up to it, but steps are counted in it.
    let (lead_in, checked) = (trace.origin.lead_in, coverage.checked);
    let (finding, mut report, words) = match alarms.iter().find(|alarm| alarm.step > lead_in) {
        Some(alarm) => {
            let (step, rule) = (alarm.step - lead_in, alarm.words.to_string());
            let kind = trace.events.at_step(alarm.step).map_or("", |record| record.kind.name);
            let place =
                alarm.place.map(|place| format!(" at {}", point(place))).unwrap_or_default();
            (
                Finding::Something,
                json!({ "ok": false, "step": step, "invariant": rule, "rule": alarm.rule, "place": alarm.place }),
                format!("step {step} ({kind}) breaks a rule{place}: {rule}"),
            )
        }
        None if coverage.is_telling => {
            let [checked, all] = [checked, trace.events.len() - lead_in].map(count);
            let mut words =
                format!("ok: {checked} of {all} events were held to rules, and none breaks one");
            words.extend(coverage.shortfall().map(|shortfall| format!("; {shortfall}")));
            words.extend(trace.is_cut_short().then_some("; the trace is cut short"));
            (Finding::Nothing, json!({ "ok": true }), words)
        }
        None => {
            let why = coverage.shortfall().map(|why| why.about(&trace.origin.name).to_string());
            let why = why.unwrap_or_default();
            (Finding::NoVerdict(why.clone()), json!({ "ok": false, "why": why }), String::new())
        }
    };
    report["checked"] = checked.into();
    if arguments.json {
        print(report)?;
    } else if !words.is_empty() {
        print(words)?;
    }
    Ok(finding)
}
