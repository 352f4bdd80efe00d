//! What `mark` and `judge` share: a class's files, and the CSV of its marks.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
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
    mut rows: impl Iterator<Item = [String; N]>,
) -> Result<()> {
    files::write(path, |out| {
        // Without this mark, a Korean Excel reads the file as CP949.
        out.write_all("\u{feff}".as_bytes())?;
        let mut sheet =
            csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(out);
        sheet.write_record(columns)?;
        rows.try_for_each(|row| sheet.write_record(row.map(|cell| as_text(&cell))))?;
        sheet.flush()
    })
}

/// A cell for a number that there may not be.
pub(crate) fn number(number: Option<impl ToString>) -> String {
    number.map(|it| it.to_string()).unwrap_or_default()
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
