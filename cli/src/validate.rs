//! `navtrace validate`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use navtrace_engine::formats::{Up, read_packets};
use navtrace_engine::server::{Incident, LogEntry, LogReport, PacketLog, Verdict};
use navtrace_engine::trace::{Scenario, Silent};
use navtrace_lessons::catalog::server::{check_log, reason};
use navtrace_lessons::lesson::map_options;
use navtrace_lessons::text::{Lang, count, num, place};
use serde_json::{Value, json};

use crate::options::MapFlags;
use crate::trace::apply_settings;
use crate::{Finding, files, mesh, warn};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The server's navmesh, or a map to build it from
    map: PathBuf,
    /// The packets that it received, in JSON Lines
    packets: PathBuf,
    /// Change a setting of the lesson `server`: check, every, tolerance, spacing, speed, jitter or silence
    #[arg(long, value_name = "NAME=VALUE")]
    set: Vec<String>,
    /// Print the findings as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    flags: MapFlags,
}

pub(crate) fn run(arguments: Arguments) -> Result<Finding> {
    let mut scenario = Scenario::new("server");
    apply_settings(&arguments.set, &mut scenario)?;
    let scenario = arguments.flags.put_in(scenario)?;
    let (name, up) = (arguments.packets.display(), map_options::up(&scenario));
    let log =
        read_packets(&files::read(&arguments.packets)?, up).with_context(|| name.to_string())?;
    if let Some(first) = log.other_lines.first() {
        let lines = count(log.other_lines.len());
        warn(format_args!(
            "note: {name}: packets of other types passed over: {lines}, the first on line {first}"
        ));
    }
    let mesh = mesh::navmesh(&files::read_map(&arguments.map, &scenario)?, 0.0)?;

    let report = check_log(&mesh, &log, &scenario, &mut Silent);
    let is_empty = report.accepted + report.corrected == 0 && report.off_mesh.is_empty();
    let is_clean = report.incidents.is_empty() && report.off_mesh.is_empty() && !is_empty;
    if arguments.json {
        files::print(to_json(&log, &report, up, is_clean))?;
    } else {
        files::write(None, |out| describe(&log, &report, up, out))?;
    }
    Ok(match (is_empty, is_clean) {
        (true, _) => Finding::NoVerdict(format!("{name}: it has no move or location to check")),
        (false, true) => Finding::Nothing,
        (false, false) => Finding::Something,
    })
}

fn to_json(log: &PacketLog, report: &LogReport, up: Up, is_clean: bool) -> Value {
    let incident = |&Incident { first, verdict, packets, .. }: &Incident| {
        json!({
            "line": first.line,
            "time": first.time,
            "player": log.players[first.player.index()],
            "offence": verdict.offence.map(|offence| offence.word()),
            "claimed": up.reorder(first.packet.position),
            "position": up.reorder(verdict.position),
            "packets": packets,
        })
    };
    json!({
        "ok": is_clean,
        "packets": log.entries.len(),
        "accepted": report.accepted,
        "corrected": report.corrected,
        "off_mesh": report.off_mesh.len(),
        "incidents": report.incidents.iter().map(incident).collect::<Vec<_>>(),
    })
}

fn describe(log: &PacketLog, report: &LogReport, up: Up, out: &mut dyn Write) -> io::Result<()> {
    let claim = |entry: &LogEntry| {
        let name = Some(&*log.players[entry.player.index()]).filter(|name| !name.is_empty());
        format!(
            "line {}: {} at {}",
            entry.line,
            name.unwrap_or("the player"),
            place(up.reorder(entry.packet.position))
        )
    };
    for Incident { first, verdict, packets, .. } in &report.incidents {
        let Verdict { offence, distance, walked, allowed, .. } = *verdict;
        let why = offence.map(|offence| reason(Lang::En, offence, [distance, walked, allowed]));
        writeln!(
            out,
            "{}: {} (refused in a row: {})",
            claim(first),
            why.unwrap_or_default(),
            count(*packets)
        )?;
    }
    if let Some(first) = report.off_mesh.first() {
        let packets = count(report.off_mesh.len());
        writeln!(
            out,
            "{}: there is no floor to start on; is this the log's map? (such packets: {packets})",
            claim(first)
        )?;
    }
    writeln!(
        out,
        "packets {}, over {} s; players {}; accepted {}; corrected {}",
        count(log.entries.len()),
        num(log.entries.last().map_or(0.0, |last| last.time)),
        count(log.players.len()),
        count(report.accepted),
        count(report.corrected),
    )
}
