//! Reading the user's files, and writing results.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use navtrace_engine::formats::{Limit, parse_places};
use navtrace_engine::geometry::Place;
use navtrace_engine::trace::{Scenario, Trace};
use navtrace_lessons::lesson::{Lesson, Source};
use navtrace_lessons::{lesson_named, messages, run};

use crate::warn;

/// A file's bytes. One past the limit is refused before it is read.
pub(crate) fn read(path: &Path) -> Result<Vec<u8>> {
    let read = || {
        let file = File::open(path)?;
        let size = Limit::Bytes.check(usize::try_from(file.metadata()?.len())?)?;
        // A pipe or a device has no size to go by.
        let mut bytes = Vec::with_capacity(size);
        file.take(Limit::Bytes.most() as u64 + 1).read_to_end(&mut bytes)?;
        Limit::Bytes.check(bytes.len())?;
        anyhow::Ok(bytes)
    };
    read().with_context(|| path.display().to_string())
}

/// A file that the map at `path` names, such as a glTF's buffer.
pub(crate) fn companion(path: &Path, name: &str) -> Option<Vec<u8>> {
    let beside = path.with_file_name("").join(name.replace('\\', "/"));
    beside.is_file().then(|| read(&beside).ok())?
}

pub(crate) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

/// Reads a map as `scenario` says. Errors name its whole path, but a trace, which may be shared,
/// gets only its name.
pub(crate) fn read_map(path: &Path, scenario: &Scenario) -> Result<Source> {
    let (name, options) =
        (path.to_string_lossy(), lesson_named(&scenario.lesson)?.map_options(scenario));
    let source = Source::read_as(&name, &read(path)?, &|name| companion(path, name), options);
    let mut source = source.map_err(|unread| unread.why)?;
    source.name = file_name(path);
    Ok(source)
}

pub(crate) fn parse_place(text: &str) -> Result<Place> {
    match parse_places(text).map_err(|error| error.cause)?[..] {
        [place] => Ok(place),
        _ => Err(anyhow!("a point is x,y or x,y,z")),
    }
}

/// Writes to `path`, whole or not at all. Without a path it writes to standard output, where a
/// reader that stops early is no error.
pub(crate) fn write(
    path: Option<&Path>,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<()> {
    let buffered = |out: &mut dyn Write| {
        let mut out = BufWriter::new(out);
        write(&mut out).and_then(|()| out.flush())
    };
    let Some(path) = path.filter(|path| path.as_os_str() != "-") else {
        return match buffered(&mut io::stdout().lock()) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
            _ => Ok(()),
        };
    };
    let replace = || {
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        // A device or a pipe must be written to, not replaced.
        if target.exists() && !target.is_file() {
            return buffered(&mut File::create(target)?);
        }
        let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty());
        let mut draft = tempfile::Builder::new()
            .make_in(folder.unwrap_or(Path::new(".")), |draft| File::create_new(draft))?;
        buffered(&mut draft)?;
        draft.persist(target).map(drop).map_err(|failed| failed.error)
    };
    replace().with_context(|| format!("cannot write {}", path.display()))
}

/// Prints one line of results.
pub(crate) fn print(line: impl std::fmt::Display) -> Result<()> {
    write(None, |out| writeln!(out, "{line}"))
}

/// Reads a trace or a snapshot, and says what is amiss with it that does not stop it being read.
pub(crate) fn read_trace(path: &Path) -> Result<(&'static Lesson, Trace)> {
    let (lesson, trace) = run::read_trace(&path.to_string_lossy(), &read(path)?)?;
    let name = path.display();
    if let Some(strangers) = messages::strangers(&trace) {
        warn(format_args!("note: {name}: {strangers}"));
    }
    if trace.is_cut_short() {
        let events = trace.events.len();
        warn(format_args!("note: {name} is cut short: it has {events} events and no \"end\""));
    }
    Ok((lesson, trace))
}
