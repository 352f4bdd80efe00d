//! `navtrace trace`.

use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use navtrace_engine::geometry::Place;
use navtrace_engine::trace::{Scenario, SettingValue};
use navtrace_lessons::lesson::{Workshop, map_options};
use navtrace_lessons::lesson_named;
use navtrace_lessons::run::Recording;
use navtrace_lessons::text::Message;

use crate::files::{self, parse_place};
use crate::options::{MapFlags, parse_distance};
use crate::progress::Progress;
use crate::warn;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The lesson's name; `navtrace lessons` lists them
    lesson: String,
    /// Decides whatever is random [default: 2]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Which of the seed's random problems to solve
    #[arg(long, value_name = "N")]
    problem: Option<u32>,
    /// Run on this map
    #[arg(long, value_name = "FILE")]
    map: Option<PathBuf>,
    /// The start: x,y or x,y,z
    #[arg(long, value_name = "P", value_parser = parse_place, allow_hyphen_values = true, requires = "to")]
    from: Option<Place>,
    /// The goal
    #[arg(long, value_name = "P", value_parser = parse_place, allow_hyphen_values = true, requires = "from")]
    to: Option<Place>,
    /// Change a setting
    #[arg(long, value_name = "NAME=VALUE")]
    set: Vec<String>,
    /// Put a mistake in; with no seed and no map, on a scene that shows it
    #[arg(long, value_name = "NAME")]
    fault: Vec<String>,
    /// Write to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Move an end that is off the floor onto it, if that is no further than this
    #[arg(long, value_name = "D", value_parser = parse_distance, allow_negative_numbers = true)]
    snap: Option<f64>,
    #[command(flatten)]
    flags: MapFlags,
}

pub(crate) fn run(arguments: Arguments) -> Result<()> {
    let scenario = scenario(&arguments)?;
    let source = arguments.map.as_deref().map(|map| files::read_map(map, &scenario)).transpose()?;
    let recording = {
        let progress = Progress::new();
        let report = |stage, share| progress.show(stage, share);
        Recording::of(&scenario, Workshop::heavy(source.as_ref(), &report))
            .map_err(Message::from)?
    };
    let has_ends = recording.trace.world.start.is_some();
    ensure!(
        has_ends || arguments.from.is_none(),
        "the lesson `{}` takes no --from or --to",
        arguments.lesson
    );
    recording.remarks.iter().for_each(|remark| warn(format_args!("note: {remark}")));
    files::write(arguments.output.as_deref(), |out| recording.trace.write(out))
}

fn scenario(arguments: &Arguments) -> Result<Scenario> {
    let lesson = lesson_named(&arguments.lesson)?;
    let faults =
        arguments.fault.iter().map(|name| lesson.fault(name)).collect::<Result<Vec<_>, _>>()?;
    let mut scenario = match faults.last() {
        Some(fault) if arguments.seed.is_none() && arguments.map.is_none() => {
            fault.scenario(lesson)
        }
        _ => Scenario::new(lesson.name),
    };
    faults.iter().for_each(|fault| fault.set(&mut scenario, true));
    scenario.seed = arguments.seed.or(scenario.seed);
    scenario.problem = arguments.problem.unwrap_or(scenario.problem);
    apply_settings(&arguments.set, &mut scenario)?;
    let mut scenario = arguments.flags.put_in(scenario)?;
    if let Some(within) = arguments.snap {
        map_options::SNAP.set(&mut scenario, SettingValue::Number(within));
    }
    let is_idle =
        |option: &&&str| arguments.map.is_none() && scenario.settings.contains_key(**option);
    if let Some(option) = map_options::ALL.map(|option| option.name).iter().find(is_idle) {
        bail!("--{} says how to read a map, so it needs --map", option.trim_start_matches("map-"));
    }
    let up = map_options::up(&scenario);
    scenario.from = arguments.from.map(|from| up.reorder(from)).or(scenario.from);
    scenario.to = arguments.to.map(|to| up.reorder(to)).or(scenario.to);
    Ok(scenario)
}

/// Gives `scenario` the values of `--set`.
pub(crate) fn apply_settings(assignments: &[String], scenario: &mut Scenario) -> Result<()> {
    let lesson = lesson_named(&scenario.lesson)?;
    for assignment in assignments {
        let (name, value) = assignment
            .split_once('=')
            .with_context(|| format!("--set takes NAME=VALUE, not `{assignment}`"))?;
        let setting = lesson.setting(name.trim())?;
        setting.set(scenario, setting.parse(value)?);
    }
    Ok(())
}
