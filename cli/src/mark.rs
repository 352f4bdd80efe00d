//! `navtrace mark`.

use std::path::{Path, PathBuf};

use anyhow::Result;
use navtrace_engine::trace::Trace;
use navtrace_lessons::message;
use navtrace_lessons::messages::strangers;
use navtrace_lessons::run::{Comparison, Side, Verdict, read_trace};
use navtrace_lessons::text::{Lang, Message};

use crate::sheet::{self, number};
use crate::{files, parse_lang, warn};

const COLUMNS: [&str; 7] = ["file", "result", "step", "their_step", "events", "detail", "compared"];

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The trace or snapshot that is taken as right
    reference: PathBuf,
    /// The traces to mark, or folders of them
    #[arg(required = true, value_name = "TRACE")]
    traces: Vec<PathBuf>,
    /// The language of the column `detail`: en or ko
    #[arg(long, value_name = "LANG", default_value = "en", value_parser = parse_lang)]
    lang: Lang,
    /// Write the CSV to this file
    #[arg(short, long, value_name = "FILE.csv")]
    output: Option<PathBuf>,
}

#[derive(Default)]
struct Mark {
    result: &'static str,
    /// Where they part, in the reference and in the file.
    steps: Option<[usize; 2]>,
    events: Option<usize>,
    detail: String,
    compared: Option<usize>,
}

pub(crate) fn run(Arguments { reference, traces, lang, output }: Arguments) -> Result<()> {
    let (_, reference) = files::read_trace(&reference)?;
    let paths = sheet::handed_in(traces, &[&output])?;
    let marks: Vec<_> = paths.iter().map(|path| mark(&reference, path, lang)).collect();

    let row = |(path, Mark { result, steps, events, detail, compared }): (&PathBuf, &Mark)| {
        let [step, their_step] = [0, 1].map(|side| number(steps.map(|steps| steps[side])));
        let file = path.to_string_lossy().into_owned();
        [
            file,
            result.to_string(),
            step,
            their_step,
            number(*events),
            detail.clone(),
            number(*compared),
        ]
    };
    sheet::write(output.as_deref(), COLUMNS, paths.iter().zip(&marks).map(row))?;
    let count = |result| marks.iter().filter(|mark| mark.result == result).count();
    let [same, different, withheld, broken] =
        ["same", "different", "no_verdict", "error"].map(count);
    let withheld = if withheld > 0 { format!(", no verdict {withheld}") } else { String::new() };
    warn(format_args!("same {same}, different {different}, unreadable {broken}{withheld}"));
    Ok(())
}

fn mark(reference: &Trace, path: &Path, lang: Lang) -> Mark {
    let read = files::read(path).and_then(|bytes| Ok(read_trace(&files::file_name(path), &bytes)?));
    let theirs = match read {
        Ok((_, trace)) => trace,
        Err(error) => {
            let detail = error
                .downcast_ref::<Message>()
                .map_or(format!("{error:#}"), |it| it.get(lang).to_owned());
            return Mark { result: "error", detail, ..Mark::default() };
        }
    };
    let sides = [
        Side { name: lang.pick("the reference", "모범 답안"), trace: reference },
        Side { name: lang.pick("this file", "이 파일"), trace: &theirs },
    ];
    let Comparison { verdict, compared, words } = Comparison::of(sides, None);
    let cut_short = message!("It is cut short, with no “end”.", "“end” 없이 중간에 끊겼습니다.");
    let notes = [Some(words), strangers(&theirs), theirs.is_cut_short().then_some(cut_short)];
    let (result, steps) = match verdict {
        Verdict::Same => ("same", None),
        Verdict::Different(steps) => ("different", Some(steps)),
        Verdict::Withheld => ("no_verdict", None),
    };
    let detail = Message::joined(notes).get(lang).to_owned();
    Mark { result, steps, events: Some(theirs.events.len()), detail, compared: Some(compared) }
}
