//! Lays out the folder that any static host can serve.
//!
//! ```text
//! index.html
//! sw.js
//! app-0123456789abcdef/   all the rest, named for its contents, so that it can be cached for ever
//! ```

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use brotli::enc::BrotliEncoderParams;

use crate::page::Profile;

/// The folders of the checkout whose files go in as they are.
const SOURCES: [&str; 6] = [
    "ui/web",
    "worker/web",
    "judge/instrument/web",
    "lessons/tours",
    "lessons/font",
    "snapshots/pictures",
];
/// The ending of a picture that insta keeps. The gallery shows those very pictures.
const PICTURE: &str = ".snap.svg";

pub(crate) fn assemble(
    root: &Path,
    bound: &[PathBuf],
    site: &Path,
    profile: Profile,
) -> Result<()> {
    let (mut files, mut pictures) = (BTreeMap::new(), BTreeSet::new());
    for folder in SOURCES.iter().map(|folder| root.join(folder)).chain(bound.iter().cloned()) {
        for entry in fs::read_dir(&folder).with_context(|| folder.display().to_string())? {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().into_owned();
            let is_for_us =
                [".ts", ".md", ".snap", ".new", ".new.svg"].iter().any(|it| name.ends_with(it));
            if entry.file_type()?.is_file() && !is_for_us {
                pictures.extend(name.strip_suffix(PICTURE).map(str::to_owned));
                files.insert(name.replace(PICTURE, ".svg"), fs::read(entry.path())?);
            }
        }
    }
    let mut hasher = DefaultHasher::new();
    files.hash(&mut hasher);
    let folder = format!("app-{:016x}", hasher.finish());
    let index =
        String::from_utf8(files.remove("index.html").context("the page has no index.html")?)?;
    let listed = format!(r#"pictures" content="{}"#, Vec::from_iter(pictures).join(" "));
    let index = index.replace(r#"pictures" content=""#, &listed);

    empty(site)?;
    fs::create_dir(site.join(&folder))?;
    fs::write(site.join("index.html"), index.replace(r#""app/"#, &format!(r#""{folder}/"#)))?;
    let worker = fs::read_to_string(root.join("ui/offline/sw.js"))?
        .replace(r#"FOLDER = "app""#, &format!("FOLDER = {folder:?}"))
        .replace("FILES = []", &format!("FILES = {:?}", Vec::from_iter(files.keys())));
    fs::write(site.join("sw.js"), worker)?;
    for (name, bytes) in files {
        let path = site.join(&folder).join(&name);
        // Brotli takes seconds, so `navtrace serve` could not do it as it starts.
        if profile == Profile::Release {
            let mut packed = fs::File::create(path.with_added_extension("br"))?;
            brotli::BrotliCompress(&mut &bytes[..], &mut packed, &BrotliEncoderParams::default())?;
        }
        fs::write(path, bytes)?;
    }
    Ok(())
}

/// Makes sure that there is a folder at `path`, with nothing in it.
pub fn empty(path: &Path) -> io::Result<()> {
    match fs::remove_dir_all(path) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
        _ => fs::create_dir_all(path),
    }
}
