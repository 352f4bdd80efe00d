//! The linters and the tests.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};
use xtask::shell::{announce, run};
use xtask::toolchain::{TARGET, WasmToolchain};

use crate::Project;
use crate::provision::{self, npm, python_tools};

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
    let wasm = [
        "clippy",
        "--all-targets",
        "--target",
        TARGET,
        "-pnavtrace-ui",
        "-pnavtrace-worker",
        "-pnavtrace-instrument",
    ];
    run(cargo.current_dir(&project.root).args(wasm).args(DENY_WARNINGS))?;

    announce("Linting and type-checking the JavaScript");
    run(npm(project)?.args(["run", "--silent", "lint"]))?;

    match provision::from_conda("actionlint")? {
        Some(actionlint) => {
            announce("Linting the workflow");
            run(Command::new(actionlint)
                .current_dir(&project.root)
                .arg(".github/workflows/ci.yml"))?;
        }
        None => announce("Not linting the workflow: install actionlint or micromamba"),
    }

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
    provision::compilers()?;
    announce("Running the Rust tests");
    let used = project.target.join("used-snapshots.txt");
    fs::create_dir_all(&project.target)?;
    fs::write(&used, "")?;
    run(project
        .cargo()
        .args(["test", "--no-fail-fast"])
        .env("PYTHON", provision::python()?)
        .env("INSTA_SNAPSHOT_REFERENCES_FILE", &used))?;

    // By itself, so that it sees the engine as a game does: without the feature `internals`.
    run(project.cargo().args(["test", "--package", "navtrace-game"]))?;

    let used = fs::read_to_string(used)?;
    let used: BTreeSet<_> = used.lines().filter_map(|line| Path::new(line).file_name()).collect();
    for folder in ["snapshots", "snapshots/pictures"] {
        for entry in fs::read_dir(project.root.join(folder))? {
            let name = entry?.file_name();
            let is_snapshot = Path::new(&name).extension().is_some_and(|ending| ending == "snap");
            let is_unused = is_snapshot && !used.contains(&*name);
            ensure!(!is_unused, "no test uses {folder}/{}; delete it", name.display());
        }
    }
    Ok(())
}

pub(crate) fn browser_tests(project: &Project, arguments: &[String]) -> Result<()> {
    project.build()?;
    let mut npm = npm(project)?;
    npm.envs(project.environment()).envs(provision::chromium(project)?);
    npm.env("PYTHON", provision::python()?).envs(provision::nginx()?);
    announce("Running the browser tests");
    run(npm.args(["exec", "--", "playwright", "test"]).args(arguments))
}

/// Playwright drives only its own builds of these two, so they are driven by WebDriver.
pub(crate) fn smoke_tests(project: &Project) -> Result<()> {
    project.build()?;
    let mut node = Command::new("node");
    node.current_dir(&project.root).envs(project.environment()).envs(provision::web_drivers()?);
    announce("Running the smoke test in Firefox and WebKit");
    run(node.args(["--test", "tests/smoke/smoke.js"]))
}
