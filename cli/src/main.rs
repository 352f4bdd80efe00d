//! The `navtrace` command.

mod compare;
mod files;
mod lessons;
mod mark;
mod mesh;
mod page;
mod path;
mod progress;
mod render;
mod serve;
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
    /// Find the first event of a trace that breaks a rule
    Check(compare::CheckArguments),
    /// Find the first difference between two traces or snapshots
    Diff(compare::DiffArguments),
    /// Compare many traces with a reference, and write a CSV of their first differences
    Mark(mark::Arguments),
    /// Draw a step of a trace as SVG or PNG, or a range as GIF
    Render(render::Arguments),
    /// Check a log of a game server's movement packets
    Validate(validate::Arguments),
    /// Print the JSON Schema of a lesson's events
    Schema(lessons::SchemaArguments),
}

/// Whether a command that looks for trouble found any.
#[derive(Clone, Copy, PartialEq)]
enum Finding {
    Nothing,
    Something,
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
        Command::Check(arguments) => compare::check(arguments),
        Command::Diff(arguments) => compare::diff(arguments),
        Command::Mark(arguments) => mark::run(arguments).map(nothing),
        Command::Render(arguments) => render::run(arguments).map(nothing),
        Command::Validate(arguments) => validate::run(arguments),
        Command::Schema(arguments) => lessons::schema(arguments).map(nothing),
    };
    match outcome {
        Ok(Finding::Nothing) => ExitCode::SUCCESS,
        Ok(Finding::Something) => ExitCode::from(1),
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
