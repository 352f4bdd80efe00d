//! `navtrace mark`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use navtrace_engine::trace::Trace;
use navtrace_lessons::message;
use navtrace_lessons::messages::strangers;
use navtrace_lessons::run::{Comparison, Side, Verdict, read_trace};
use navtrace_lessons::text::{Lang, Message};
use unicode_normalization::UnicodeNormalization;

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
    let mut paths = Vec::new();
    for path in traces {
        gather(path, &mut paths)?;
    }
    // The marks of an earlier run may lie among the traces.
    let own = output.as_ref().and_then(|output| fs::canonicalize(output).ok());
    paths.retain(|path| own.is_none() || fs::canonicalize(path).ok() != own);
    ensure!(!paths.is_empty(), "there are no files to mark");
    let marks: Vec<_> = paths.iter().map(|path| mark(&reference, path, lang)).collect();

    files::write(output.as_deref(), |out| {
        // Without this mark, a Korean Excel reads the file as CP949.
        out.write_all("\u{feff}".as_bytes())?;
        let mut sheet =
            csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(out);
        sheet.write_record(COLUMNS)?;
        for (path, Mark { result, steps, events, detail, compared }) in paths.iter().zip(&marks) {
            let number =
                |number: Option<usize>| number.map(|it| it.to_string()).unwrap_or_default();
            let [step, their_step] = [0, 1].map(|side| number(steps.map(|steps| steps[side])));
            let file = as_text(&path.to_string_lossy());
            sheet.write_record([
                &file,
                *result,
                &step,
                &their_step,
                &number(*events),
                &as_text(detail),
                &number(*compared),
            ])?;
        }
        sheet.flush()
    })?;
    let count = |result| marks.iter().filter(|mark| mark.result == result).count();
    let [same, different, withheld, broken] =
        ["same", "different", "no_verdict", "error"].map(count);
    let withheld = if withheld > 0 { format!(", no verdict {withheld}") } else { String::new() };
    warn(format_args!("same {same}, different {different}, unreadable {broken}{withheld}"));
    Ok(())
}

/// Lists a file, or those in a folder and the folders in it, by name. Hidden ones are passed over.
fn gather(path: PathBuf, paths: &mut Vec<PathBuf>) -> Result<()> {
    if !path.is_dir() {
        paths.push(path);
        return Ok(());
    }
    let entries = fs::read_dir(&path).and_then(Iterator::collect::<Result<Vec<_>, _>>);
    let mut entries = entries.with_context(|| path.display().to_string())?;
    entries.retain(|entry| {
        !entry.file_name().as_encoded_bytes().starts_with(b".") && entry.file_name() != "__MACOSX"
    });
    entries.sort_by_key(fs::DirEntry::file_name);
    for entry in entries {
        // A link to a folder could lead round in a circle, and a pipe would never end.
        match entry.file_type()?.is_dir() {
            true => gather(entry.path(), paths)?,
            false => {
                paths.extend(Some(entry.path()).filter(|path| path.is_file() || !path.exists()))
            }
        }
    }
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

/// A cell that a spreadsheet shows as it is, and never takes for a formula.
fn as_text(cell: &str) -> String {
    // A Mac names its files in separate jamo, which Excel does not put together.
    let cell: String =
        cell.nfc().map(|letter| if letter.is_control() { ' ' } else { letter }).collect();
    let starts_formula =
        cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if starts_formula { format!("'{cell}") } else { cell }
}
