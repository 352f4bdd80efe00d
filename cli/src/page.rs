//! The files of the page.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

#[derive(rust_embed::Embed)]
#[folder = "$NAVTRACE_BUILT_PAGE"]
#[allow_missing = true]
struct Embedded;

pub(crate) type Files = BTreeMap<String, Cow<'static, [u8]>>;

/// Every file by its name: those built into a release, or else those that `cargo xtask` built.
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
        for entry in fs::read_dir(&folder).with_context(|| folder.display().to_string())? {
            let entry = entry?;
            if entry.file_type()?.is_file() {
                files.insert(
                    entry.file_name().to_string_lossy().into_owned(),
                    fs::read(entry.path())?.into(),
                );
            }
        }
    }
    ensure!(
        files.contains_key("index.html"),
        "this build has no page in it; run `cargo xtask serve`, or build with `--release`"
    );
    Ok(files)
}
