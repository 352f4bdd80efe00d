//! The files of the page, and `navtrace site`.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use anyhow::{Context, Result, ensure};

use crate::files;

#[derive(rust_embed::Embed)]
#[folder = "$NAVTRACE_BUILT_PAGE"]
#[allow_missing = true]
struct Embedded;

pub(crate) type Files = BTreeMap<String, Cow<'static, [u8]>>;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The folder to write into; what else is there stays
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

pub(crate) fn write(Arguments { folder }: Arguments) -> Result<()> {
    let site = files()?;
    let is_foreign = |index: String| !index.contains("navtrace-assets");
    ensure!(
        !fs::read(folder.join("index.html"))
            .is_ok_and(|it| is_foreign(String::from_utf8_lossy(&it).into_owned())),
        "{} has an index.html that is not navtrace's; choose another folder",
        folder.display()
    );
    // By name, the files come before the index that leads to them. A static host does its own compressing.
    for (name, bytes) in site.iter().filter(|(name, _)| !name.ends_with(".br")) {
        let path = folder.join(name);
        let parent = path.parent().unwrap_or(&folder);
        fs::create_dir_all(parent).with_context(|| format!("cannot write {}", parent.display()))?;
        files::write(Some(&path), |out| out.write_all(bytes))?;
    }
    files::print(folder.join("index.html").display())
}

/// Every file by its path: those built into a release, or else those that `cargo xtask` built.
pub(crate) fn files() -> Result<Files> {
    let mut files = Files::new();
    let asked_for = env::var_os("NAVTRACE_PAGE").map(PathBuf::from);
    if asked_for.is_none() {
        files.extend(
            Embedded::iter()
                .filter_map(|name| Some((name.to_string(), Embedded::get(&name)?.data))),
        );
    }
    let beside = || {
        Some(env::current_exe().ok()?.parent()?.with_file_name("site")).filter(|site| site.is_dir())
    };
    if let Some(folder) = asked_for.or_else(beside).filter(|_| files.is_empty()) {
        read_folder(&folder, "", &mut files).with_context(|| folder.display().to_string())?;
    }
    ensure!(
        files.contains_key("index.html"),
        "this build has no page in it; run `cargo xtask serve`, or build with `--release`"
    );
    Ok(files)
}

fn read_folder(folder: &Path, prefix: &str, files: &mut Files) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = format!("{prefix}{}", entry.file_name().to_string_lossy());
        if entry.file_type()?.is_dir() {
            read_folder(&entry.path(), &format!("{name}/"), files)?;
        } else {
            files.insert(name, fs::read(entry.path())?.into());
        }
    }
    Ok(())
}
