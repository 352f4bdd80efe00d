//! The file of `serve FILE`. A bad one is refused here, where the user is looking.

use std::cell::RefCell;
use std::path::Path;

use anyhow::{Result, ensure};
use navtrace_lessons::lesson::{MapOptions, Source};
use navtrace_lessons::run::{MOST_TOUR_BYTES, is_tour, is_trace, read_trace};
use navtrace_lessons::teach::Tour;

use crate::files;

/// The name of a trace that may not have been written yet.
pub(super) fn as_followed(path: &Path) -> Result<Vec<(String, Vec<u8>)>> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    ensure!(folder.is_none_or(Path::is_dir), "{}: there is no such folder", path.display());
    ensure!(
        path.is_file() || !path.exists(),
        "{}: only a plain file can be followed",
        path.display()
    );
    let bytes = if path.exists() { files::read(path)? } else { Vec::new() };
    if let Some(last) = bytes.iter().rposition(|&byte| byte == b'\n') {
        read_trace(&path.to_string_lossy(), &bytes[..last])?;
    }
    Ok(vec![(files::file_name(path), Vec::new())])
}

/// The file, and those that its reader needed, by name.
pub(super) fn with_companions(path: &Path, options: MapOptions) -> Result<Vec<(String, Vec<u8>)>> {
    let (name, bytes) = (path.to_string_lossy(), files::read(path)?);
    let needed = RefCell::new(Vec::new());
    if let Some(text) =
        str::from_utf8(&bytes).ok().filter(|it| it.len() <= MOST_TOUR_BYTES && is_tour(it))
    {
        Tour::read(text).map_err(|message| message.about(&name))?;
    } else if is_trace(&bytes) {
        read_trace(&name, &bytes)?;
    } else {
        let companions = |companion: &str| {
            let bytes = files::companion(path, companion)?;
            let name = files::file_name(Path::new(&companion.replace('\\', "/")));
            needed.borrow_mut().push((name, bytes.clone()));
            Some(bytes)
        };
        // The page asks about what the file leaves open, unless the flags were to settle that.
        let is_told = options != MapOptions::default();
        let unread = Source::read_as(&name, &bytes, &companions, options).err();
        if let Some(unread) = unread.filter(|unread| unread.offer.is_none() || is_told) {
            return Err(unread.why.into());
        }
    }
    Ok([(files::file_name(path), bytes)].into_iter().chain(needed.take()).collect())
}
