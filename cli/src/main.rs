//! The `navtrace` command.

mod audit;
mod check;
mod diff;
mod files;
mod filter;
mod judge;
mod lessons;
mod mark;
mod mesh;
mod options;
mod page;
mod path;
mod progress;
mod queries;
mod render;
mod serve;
mod sheet;
mod trace;
mod validate;

use std::io;
use std::process::ExitCode;

use clap::Parser;
use navtrace_lessons::text::Lang;

/// A time-travel debugger for the algorithms that move game characters.
#[derive(Parser)]
#[command(version)]
enum Command {
    /// Open the page in a browser
    Serve(serve::Arguments),
    /// Write the page as a static site
    Site(page::Arguments),
    /// List the lessons, with their settings and faults
    Lessons(lessons::Arguments),
    /// Run a lesson, and write its trace
    Trace(trace::Arguments),
    /// Build or import a map's navmesh
    Mesh(mesh::Arguments),
    /// Find paths on a map
    Path(path::Arguments),
    /// Try routes all over a level, and find its detours, islands and slivers
    Audit(audit::Arguments),
    /// Find the first event of a trace that breaks a rule
    Check(check::Arguments),
    /// Find the first difference between two traces or snapshots
    Diff(diff::Arguments),
    /// Compare many traces with a reference, and write a CSV of their first differences
    Mark(mark::Arguments),
    /// Write the start of an answer to an exercise
    Starter(judge::StarterArguments),
    /// Try answers to an exercise, and find the smallest case that breaks each
    Judge(judge::Arguments),
    /// Run one answer for `judge`, in a process that can be ended
    #[command(hide = true)]
    Sandbox(judge::sandbox::Arguments),
    /// Draw a step of a trace as SVG or PNG, or a range as GIF
    Render(render::Arguments),
    /// Check a log of a game server's movement packets
    Validate(validate::Arguments),
    /// Print the JSON Schema of a lesson's events
    Schema(lessons::SchemaArguments),
}

/// Whether a command that looks for trouble found any.
enum Finding {
    Nothing,
    Something,
    /// It could not look, for this reason.
    NoVerdict(String),
}

fn main() -> ExitCode {
    let nothing = |()| Finding::Nothing;
    let outcome = match Command::parse() {
        Command::Serve(arguments) => serve::run(arguments).map(nothing),
        Command::Site(arguments) => page::write(arguments).map(nothing),
        Command::Lessons(arguments) => lessons::list(arguments).map(nothing),
        Command::Trace(arguments) => trace::run(arguments).map(nothing),
        Command::Mesh(arguments) => mesh::run(arguments).map(nothing),
        Command::Path(arguments) => path::run(arguments).map(nothing),
        Command::Audit(arguments) => audit::run(arguments),
        Command::Check(arguments) => check::run(arguments),
        Command::Diff(arguments) => diff::run(arguments),
        Command::Mark(arguments) => mark::run(arguments).map(nothing),
        Command::Starter(arguments) => judge::starter(arguments).map(nothing),
        Command::Judge(arguments) => judge::run(arguments),
        Command::Sandbox(arguments) => judge::sandbox::run(arguments).map(nothing),
        Command::Render(arguments) => render::run(arguments).map(nothing),
        Command::Validate(arguments) => validate::run(arguments),
        Command::Schema(arguments) => lessons::schema(arguments).map(nothing),
    };
    match outcome {
        Ok(Finding::Nothing) => ExitCode::SUCCESS,
        Ok(Finding::Something) => ExitCode::from(1),
        Ok(Finding::NoVerdict(why)) => {
            warn(format_args!("no verdict: {why}"));
            ExitCode::from(2)
        }
        Err(error) => {
            warn(format_args!("error: {error:#}"));
            ExitCode::from(2)
        }
    }
}

fn parse_lang(tag: &str) -> Result<Lang, &'static str> {
    Lang::from_tag(tag).ok_or("the languages are en and ko")
}

/// Unlike `eprintln!`, this does not panic when standard error is closed.
fn warn(words: impl std::fmt::Display) {
    use io::Write;
    let _ = writeln!(io::stderr(), "{words}");
}
