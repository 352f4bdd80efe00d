//! `navtrace render`.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use navtrace_engine::trace::Scenario;
use navtrace_lessons::export::{Format, Shot};
use navtrace_lessons::lesson::Effect;
use navtrace_lessons::run::{Recording, Run, read_trace};
use navtrace_lessons::scene::Style;
use navtrace_lessons::text::Lang;

use crate::progress::Progress;
use crate::trace::apply_settings;
use crate::{files, parse_lang, warn};

const FONT: &[u8] = include_bytes!("../../lessons/font/sans.otf");

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// A trace or a snapshot
    trace: PathBuf,
    /// The step to draw, or the last of a GIF [default: the last]
    #[arg(long, value_name = "N")]
    step: Option<usize>,
    /// The first step of a GIF
    #[arg(long, value_name = "N", default_value_t = 0)]
    first: usize,
    /// en or ko
    #[arg(long, value_name = "LANG", default_value = "en", value_parser = parse_lang)]
    lang: Lang,
    /// Draw on white, for paper and slides
    #[arg(long)]
    light: bool,
    /// Change a setting that only changes the picture, such as shortest=on
    #[arg(long, value_name = "NAME=VALUE")]
    set: Vec<String>,
    /// The file to write: .svg, .png or .gif
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

pub(crate) fn run(
    Arguments { trace, step, first, lang, light, set, output }: Arguments,
) -> Result<()> {
    let ending = output.extension().unwrap_or_default();
    let format =
        Format::ALL.into_iter().find(|format| ending.eq_ignore_ascii_case(format.extension()));
    let format = format.with_context(|| {
        format!("{}: the name must end in .svg, .png or .gif", output.display())
    })?;

    let name = trace.to_string_lossy();
    let (lesson, trace) = read_trace(&name, &files::read(&trace)?)?;
    let (own_steps, last) = (trace.events.len(), step.unwrap_or(trace.events.len()));
    ensure!(last <= own_steps, "{name}: there is no step {last}; the last is {own_steps}");
    ensure!(first <= last, "--first {first} is after step {last}");

    // Whatever the header of an unknown lesson says is said to its own program.
    let own = Some(trace.scenario.clone()).filter(|scenario| scenario.lesson == lesson.name);
    let mut scenario = own.unwrap_or_else(|| Scenario::new(lesson.name));
    apply_settings(&set, &mut scenario)?;
    for setting in lesson.settings.iter().filter(|setting| setting.effect == Effect::Run) {
        let is_kept = setting.value(&scenario) == setting.value(&trace.scenario);
        ensure!(is_kept, "`{}` changes the run, so give it to `navtrace trace`", setting.name);
    }

    let recording = Recording::shown((lesson, trace));
    recording.remarks.iter().for_each(|remark| warn(format_args!("note: {name}: {remark}")));
    // A partial trace is drawn over the stages that lead up to it, but steps are counted in it.
    let lead_in = recording.trace.events.len() - own_steps;
    let style = if light { Style::PAPER } else { Style::default() };
    let steps = [first, last].map(|step| lead_in + step);
    let shot = Shot { steps, lang, style, ..Shot::of(format, last, scenario) };
    let progress = Progress::new();
    let file =
        shot.take(&mut [Run::new(recording)], FONT, &|share| progress.show("drawing", share))?;
    files::write(Some(&output), |out| out.write_all(&file))
}
