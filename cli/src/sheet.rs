//! What `mark` and `judge` share: a class's files, and the CSV of its marks.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use navtrace_lessons::export::sheet;
use unicode_normalization::UnicodeNormalization;

use crate::files;

/// The files at these paths, but for `outputs`: the marks of an earlier run may lie among them.
pub(crate) fn handed_in(given: Vec<PathBuf>, outputs: &[&Option<PathBuf>]) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for path in given {
        gather(path, &mut paths)?;
    }
    let own = Vec::from_iter(outputs.iter().filter_map(|it| fs::canonicalize(it.as_ref()?).ok()));
    paths.retain(|path| !fs::canonicalize(path).is_ok_and(|path| own.contains(&path)));
    ensure!(!paths.is_empty(), "there are no files to mark");
    Ok(paths)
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

/// Writes rows that a spreadsheet opens as they are.
pub(crate) fn write<const N: usize>(
    path: Option<&Path>,
    columns: [&str; N],
    rows: impl Iterator<Item = [String; N]>,
) -> Result<()> {
    // A Mac names its files in separate jamo, which Excel does not put together.
    let rows = rows.map(|row| row.map(|cell| cell.nfc().collect()));
    files::write(path, |out| out.write_all(&sheet(columns, rows)))
}

/// A cell for a number that there may not be.
pub(crate) fn number(number: Option<impl ToString>) -> String {
    number.map(|it| it.to_string()).unwrap_or_default()
}
