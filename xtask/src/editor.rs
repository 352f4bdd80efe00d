//! Bundles CodeMirror, from npm, with `ui/editor/editor.js`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use crate::shell::{announce, find, run};

/// Gives the folder with the bundle in it. Without npm that is empty, and the page offers a plain
/// text area, so that installing navtrace needs no Node.js.
pub(crate) fn bundle(root: &Path, target_dir: &Path) -> Result<PathBuf> {
    // Its own folder, since a build script may not write to the checkout.
    let (workshop, out) = (target_dir.join("editor"), target_dir.join("editor/out"));
    fs::create_dir_all(&out)?;
    let Some(program) = find("npm") else {
        announce("There is no npm, so the page gets a plain text area in place of CodeMirror");
        return Ok(out);
    };
    let npm =
        |arguments: &[&str]| run(Command::new(&program).current_dir(&workshop).args(arguments));

    let lock = fs::read(root.join("package-lock.json"))?;
    if fs::read(workshop.join("installed.json")).ok() != Some(lock.clone()) {
        announce("Installing CodeMirror");
        fs::copy(root.join("package.json"), workshop.join("package.json"))?;
        fs::write(workshop.join("package-lock.json"), &lock)?;
        npm(&["ci", "--omit=dev", "--no-audit", "--no-fund"])?;
        fs::write(workshop.join("installed.json"), lock)?;
    }
    fs::copy(root.join("ui/editor/editor.js"), workshop.join("editor.js"))?;
    npm(&[
        "exec",
        "--",
        "esbuild",
        "editor.js",
        "--bundle",
        "--minify",
        "--format=esm",
        "--target=es2020",
        "--log-level=warning",
        "--outdir=out",
    ])?;
    // Its packages share one licence, which asks to be passed on.
    fs::copy(
        workshop.join("node_modules/@codemirror/view/LICENSE"),
        out.join("editor-licence.txt"),
    )?;
    Ok(out)
}
