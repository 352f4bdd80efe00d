//! `navtrace judge` and `navtrace starter`.

mod child;
mod report;
pub(crate) mod sandbox;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use navtrace_engine::formats::decode_text;
use navtrace_engine::trace::{Scenario, Stop};
use navtrace_judge::{Breakdown, Case, Exercise, Language, Outcome, Progress, Verdict, judge};
use navtrace_lessons::catalog::code;
use navtrace_lessons::text::Lang;

use self::child::Answerer;
use crate::{Finding, files, parse_lang, progress, sheet, warn};

fn exercises() -> impl TypedValueParser<Value = Exercise> {
    let names = PossibleValuesParser::new(Exercise::ALL.iter().map(|it| it.word()));
    names.try_map(|name| Exercise::named(&name).ok_or("there is no such exercise"))
}

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[arg(value_parser = exercises())]
    exercise: Exercise,
    /// Answers in TypeScript or JavaScript, or folders of them
    #[arg(value_name = "FILE", required_unless_present = "run", conflicts_with = "run")]
    files: Vec<PathBuf>,
    /// A program in any language, which reads a case a line and prints an answer a line
    #[arg(long, value_name = "COMMAND")]
    run: Option<String>,
    /// Write the run of the first failure, or of an example if there is none
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,
    /// Write Gradescope's results.json
    #[arg(long, value_name = "FILE")]
    gradescope: Option<PathBuf>,
    /// Write the marks as CSV
    #[arg(short, long, value_name = "FILE.csv")]
    output: Option<PathBuf>,
    /// The page that the link to a failure opens
    #[arg(long, value_name = "URL", default_value = "http://127.0.0.1:8737/")]
    site: String,
    /// The language of the reasons: en or ko
    #[arg(long, value_name = "LANG", default_value = "en", value_parser = parse_lang)]
    lang: Lang,
    /// Print a line of JSON for each answer
    #[arg(long)]
    json: bool,
}

/// What was found of one answer.
struct Mark {
    name: String,
    verdict: Verdict,
    /// Opens the answer, where its code could be read, on the case that fails.
    scenario: Scenario,
}

pub(crate) fn run(arguments: Arguments) -> Result<Finding> {
    let Arguments { exercise, ref trace, ref gradescope, ref output, .. } = arguments;
    let mut marks = Vec::new();
    let mut take = |mark: Mark| {
        let line = if arguments.json {
            report::json(&mark, &arguments)
        } else {
            report::line(&mark, &arguments)
        };
        marks.push(mark);
        // With `-o -`, standard output is the sheet's alone.
        if output.as_deref() == Some(Path::new("-")) { Ok(()) } else { files::print(line) }
    };
    if let Some(command) = &arguments.run {
        take(mark(command, code::scenario(exercise), Answerer::of_command(command)?, ""))?;
    } else {
        let paths = sheet::handed_in(arguments.files.clone(), &[trace, gradescope, output])?;
        for (index, path) in paths.iter().enumerate() {
            let name = path.to_string_lossy();
            take(match read_answer(path, exercise) {
                Ok(scenario) => {
                    let answerer = Answerer::of_scenario(&scenario)?;
                    mark(&name, scenario, answerer, &format!("{}/{}", index + 1, paths.len()))
                }
                Err(error) if arguments.files == [path.clone()] => return Err(error),
                Err(error) => unreadable(&name, exercise, &error),
            })?;
        }
    }

    if let Some(path) = output {
        report::csv(path, &marks, &arguments)?;
    }
    if let Some(path) = gradescope {
        report::gradescope(path, &marks, &arguments)?;
    }
    let failure = marks.iter().find(|mark| mark.verdict.case().is_some());
    if let Some((path, mark)) = trace.as_ref().zip(failure.or(marks.first())) {
        match watch(mark)? {
            Some(outcome) => {
                let trace = code::trace_of(&mark.scenario, outcome)?;
                files::write(Some(path), |out| trace.write(out))?;
            }
            None => warn("note: no case fails, so there is no run for --trace to write"),
        }
    }
    if marks.len() > 1 {
        let count = |word| marks.iter().filter(|mark| mark.verdict.word() == word).count();
        let [right, wrong, broken] = ["right", "wrong", "broken"].map(count);
        warn(format_args!("right {right}, wrong {wrong}, broken {broken}"));
    }
    Ok(if failure.is_some() { Finding::Something } else { Finding::Nothing })
}

fn read_answer(path: &Path, exercise: Exercise) -> Result<Scenario> {
    // Lines are counted as an editor shows them.
    let source = decode_text(&files::read(path)?).replace("\r\n", "\n").replace('\r', "\n");
    let mut scenario = code::scenario(exercise);
    code::set_source(&mut scenario, &source).with_context(|| path.display().to_string())?;
    Ok(scenario)
}

fn unreadable(name: &str, exercise: Exercise, error: &anyhow::Error) -> Mark {
    let breakdown = Breakdown::new(Stop::Unread, error.root_cause().to_string());
    let verdict = Verdict::Broken { passed: 0, case: exercise.example(0), breakdown };
    Mark { name: name.to_owned(), verdict, scenario: code::scenario(exercise) }
}

fn mark(name: &str, mut scenario: Scenario, mut answerer: Answerer, place: &str) -> Mark {
    let (exercise, bar) = (code::exercise(&scenario), progress::Progress::new());
    let report = |progress| match progress {
        Progress::Trying(passed) => {
            bar.show(&format!("judge {place}"), passed as f64 / exercise.case_count() as f64)
        }
        Progress::Shrinking(_) => bar.show(&format!("shrink {place}"), 1.0),
    };
    let verdict =
        pollster::block_on(judge(exercise, async |case: &Case| answerer.ask(case, false), &report));
    verdict.case().inspect(|case| code::set_case(&mut scenario, case));
    Mark { name: name.to_owned(), verdict, scenario }
}

/// Runs a mark's case again, and records it. Of another process, only the answer is known.
fn watch(Mark { verdict, scenario, .. }: &Mark) -> Result<Option<Outcome>> {
    Ok(Some(match verdict {
        _ if code::source(scenario).is_some() => {
            Answerer::of_scenario(scenario)?.ask(&code::case(scenario)?, true)
        }
        Verdict::Wrong { answer, .. } => Ok(answer.clone()).into(),
        Verdict::Broken { breakdown, .. } => Err(breakdown.clone()).into(),
        Verdict::Right { .. } => return Ok(None),
    }))
}

#[derive(clap::Args)]
pub(crate) struct StarterArguments {
    #[arg(value_parser = exercises())]
    exercise: Exercise,
    /// Its ending chooses the language [default: TypeScript, to standard output]
    #[arg(short, long, value_name = "FILE.ts|js|py|cs|cpp|rs")]
    output: Option<PathBuf>,
}

pub(crate) fn starter(StarterArguments { exercise, output }: StarterArguments) -> Result<()> {
    let mut language = Language::TypeScript;
    if let Some(path) = output.as_ref().filter(|path| path.as_os_str() != "-") {
        let is_its = |it: &Language| {
            path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(it.extension()))
        };
        let endings = Language::ALL.map(Language::extension).join(", ");
        language = Language::ALL
            .into_iter()
            .find(is_its)
            .ok_or_else(|| anyhow!("{}: the ending must be one of {endings}", path.display()))?;
        let is_taken = path.metadata().is_ok_and(|file| file.len() > 0);
        anyhow::ensure!(
            !is_taken,
            "{} exists, and may be your answer; choose another name",
            path.display()
        );
    }
    files::write(output.as_deref(), |out| {
        out.write_all(navtrace_judge::starter(exercise, language).as_bytes())
    })
}
