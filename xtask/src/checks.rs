//! The linters and the tests.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use xtask::shell::{announce, cache, find, run};
use xtask::toolchain::{TARGET, WasmToolchain};

use crate::Project;

const DENY_WARNINGS: [&str; 3] = ["--", "-D", "warnings"];

pub(crate) fn lint(project: &Project) -> Result<()> {
    announce("Checking the Rust's format");
    run(project.cargo().args(["fmt", "--all", "--check"]))?;

    announce("Running clippy, native and wasm");
    let native = [
        "clippy",
        "--workspace",
        "--all-targets",
        "--exclude=navtrace-ui",
        "--exclude=navtrace-worker",
    ];
    run(project.cargo().args(native).args(DENY_WARNINGS))?;
    let toolchain = WasmToolchain::provision()?;
    let mut cargo = toolchain.cargo(&project.wasm_target())?;
    let wasm =
        ["clippy", "--all-targets", "--target", TARGET, "-pnavtrace-ui", "-pnavtrace-worker"];
    run(cargo.current_dir(&project.root).args(wasm).args(DENY_WARNINGS))?;

    announce("Linting and type-checking the JavaScript");
    run(npm(project)?.args(["run", "--silent", "lint"]))?;

    announce("Linting and type-checking the Python");
    let tools = python_tools()?;
    let python = |arguments: &[&str]| {
        run(Command::new(&tools).current_dir(&project.root).arg("-m").args(arguments))
    };
    python(&["ruff", "check", "--no-cache", "examples"])?;
    python(&["ruff", "format", "--no-cache", "--check", "examples"])?;
    python(&[
        "mypy",
        "--strict",
        "--cache-dir",
        &project.target.join("mypy").to_string_lossy(),
        "examples",
    ])
}

pub(crate) fn rust_tests(project: &Project) -> Result<()> {
    // Some tests compare with a peer from npm.
    npm(project)?;
    announce("Running the Rust tests");
    let used = project.target.join("used-snapshots.txt");
    fs::create_dir_all(&project.target)?;
    fs::write(&used, "")?;
    run(project
        .cargo()
        .args(["test", "--no-fail-fast"])
        .env("INSTA_SNAPSHOT_REFERENCES_FILE", &used))?;

    let used = fs::read_to_string(used)?;
    let used: BTreeSet<_> = used.lines().filter_map(|line| Path::new(line).file_name()).collect();
    for entry in fs::read_dir(project.root.join("snapshots"))? {
        let name = entry?.file_name();
        ensure!(used.contains(&*name), "no test uses snapshots/{}; delete it", name.display());
    }
    Ok(())
}

pub(crate) fn browser_tests(project: &Project, arguments: &[String]) -> Result<()> {
    project.build()?;
    let mut npm = npm(project)?;
    match chromium()? {
        Some(program) => _ = npm.env("CHROMIUM", program),
        None => run(self::npm(project)?.args(["exec", "--", "playwright", "install", "chromium"]))?,
    }
    announce("Running the browser tests");
    npm.env("NAVTRACE", project.command()).env("NAVTRACE_PAGE", project.site());
    run(npm.args(["exec", "--", "playwright", "test"]).args(arguments))
}

/// npm, with the packages of the lock file installed.
fn npm(project: &Project) -> Result<Command> {
    let program = find("npm").context("the browser tests need Node.js 20 or later, with npm")?;
    let npm = || {
        let mut npm = Command::new(&program);
        npm.current_dir(&project.root);
        npm
    };
    let modified =
        |file: &str| fs::metadata(project.root.join(file)).and_then(|file| file.modified()).ok();
    if modified("node_modules/.package-lock.json") < modified("package-lock.json") {
        announce("Installing the npm packages");
        run(npm().arg("ci"))?;
    }
    Ok(npm())
}

/// The system's Chromium. Without one, and without the right to install one, Playwright's serves.
fn chromium() -> Result<Option<PathBuf>> {
    let installed = || {
        env::var_os("CHROMIUM").map(PathBuf::from).or_else(|| {
            ["chromium", "chromium-browser", "google-chrome"].into_iter().find_map(find)
        })
    };
    let is_root =
        || Command::new("id").arg("-u").output().is_ok_and(|output| output.stdout == b"0\n");
    if installed().is_none() && find("apt-get").is_some() && is_root() {
        announce("Installing Chromium and a Korean font");
        run(Command::new("apt-get").args(["update", "-qq"]))?;
        let install = ["install", "-qqy", "chromium", "fonts-noto-cjk"];
        run(Command::new("apt-get").env("DEBIAN_FRONTEND", "noninteractive").args(install))?;
    }
    Ok(installed())
}

/// A Python that has ruff and mypy.
fn python_tools() -> Result<PathBuf> {
    const PACKAGES: [&str; 2] = ["ruff==0.14.0", "mypy==1.18.2"];
    let home = cache().join(format!("python-{}", PACKAGES.join("-").replace("==", "-")));
    let python = home.join(if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" });
    let is_ready = home.join("ready");
    if !is_ready.exists() {
        announce("Installing ruff and mypy");
        let system =
            find("python3").or_else(|| find("python")).context("the tests need Python 3")?;
        run(Command::new(system).args(["-m", "venv"]).arg(&home))?;
        run(Command::new(&python).args(["-m", "pip", "install", "--quiet"]).args(PACKAGES))?;
        fs::write(is_ready, "")?;
    }
    Ok(python)
}
