//! Running other programs.

use std::env;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};

/// Says what is about to happen, since much of it takes minutes the first time.
pub fn announce(what: &str) {
    eprintln!("==> {what}");
}

pub fn run(command: &mut Command) -> Result<()> {
    let program = command.get_program().to_string_lossy().into_owned();
    let status = command.status().with_context(|| format!("could not start `{program}`"))?;
    let arguments: Vec<_> = command.get_args().map(|argument| argument.to_string_lossy()).collect();
    ensure!(status.success(), "`{program} {}` failed", arguments.join(" "));
    Ok(())
}

/// Where a program is on the `PATH`. On Windows that is `npm.cmd`, and not the script beside it.
pub fn find(program: &str) -> Option<PathBuf> {
    which::which(program).ok()
}

/// Where provisioned tools are kept between runs.
pub fn cache() -> PathBuf {
    let base =
        ["XDG_CACHE_HOME", "LOCALAPPDATA"].into_iter().find_map(env::var_os).map(PathBuf::from);
    let base = base.or_else(|| Some(env::home_dir()?.join(".cache")));
    base.unwrap_or_else(env::temp_dir).join("navtrace")
}
