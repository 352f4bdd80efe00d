//! `cargo xtask`: each task fetches what it lacks, and says what it is doing.

mod checks;
mod provision;
mod release;

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, bail};
use xtask::page::{self, Profile};
use xtask::shell::{announce, run};

const USAGE: &str = "\
cargo xtask serve [--release] [FILE] [--port N] [--no-open]   build the page and open it
cargo xtask test                                             everything that CI runs
cargo xtask lint                                             only the formatters and linters
cargo xtask browser [PLAYWRIGHT ARGUMENTS]                   only the tests in Chromium
cargo xtask smoke                                            only the test in Firefox and WebKit
cargo xtask build [--release]                                only build the page and the command
cargo xtask bench [SECTION]...                               measure the figures of docs/figures.md
cargo xtask dist                                             pack a release into target/dist";

fn main() -> Result<()> {
    let mut arguments: Vec<String> = env::args().skip(1).collect();
    let is_release = arguments.extract_if(.., |argument| argument == "--release").count() > 0
        || arguments.first().is_some_and(|task| task == "bench");
    let project = Project::new(if is_release { Profile::Release } else { Profile::Development });
    match arguments.split_first().map(|(task, rest)| (task.as_str(), rest)) {
        Some(("serve", rest)) => {
            project.build()?;
            run(Command::new(project.command()).envs(project.environment()).arg("serve").args(rest))
        }
        Some(("test", [])) => {
            checks::lint(&project)?;
            checks::rust_tests(&project)?;
            checks::browser_tests(&project, &[])?;
            checks::smoke_tests(&project)
        }
        Some(("lint", [])) => checks::lint(&project),
        Some(("browser", rest)) => checks::browser_tests(&project, rest),
        Some(("smoke", [])) => checks::smoke_tests(&project),
        Some(("bench", sections)) => release::bench(&project, sections),
        Some(("dist", [])) => release::dist(&project),
        Some(("build", [])) => project.build(),
        _ => bail!("usage:\n{USAGE}"),
    }
}

struct Project {
    root: PathBuf,
    target: PathBuf,
    profile: Profile,
}

impl Project {
    fn new(profile: Profile) -> Self {
        // Asked at run time, since a shared build cache can outlive the checkout that filled it.
        let manifest =
            env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
        let root = Path::new(&manifest).parent().unwrap_or(Path::new(".")).to_owned();
        let target = root.join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()));
        Self { root, target, profile }
    }

    fn cargo(&self) -> Command {
        let mut cargo = Command::new("cargo");
        // Build scripts watch the variables that `cargo run` has set for us, and would rerun.
        let is_ours =
            |name: &str| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_");
        env::vars_os()
            .filter(|(name, _)| name.to_str().is_some_and(is_ours))
            .for_each(|(name, _)| _ = cargo.env_remove(name));
        cargo.current_dir(&self.root);
        cargo
    }

    /// Another toolchain may build the wasm, and two must not share a folder.
    fn wasm_target(&self) -> PathBuf {
        self.target.join("wasm")
    }

    fn site(&self) -> PathBuf {
        self.target.join(if self.profile == Profile::Release { "site-release" } else { "site" })
    }

    fn command(&self) -> PathBuf {
        self.target.join("debug").join(format!("navtrace{}", env::consts::EXE_SUFFIX))
    }

    /// Tells the tests which command to run, and the command which page to serve.
    fn environment(&self) -> [(&'static str, PathBuf); 2] {
        [("NAVTRACE", self.command()), ("NAVTRACE_PAGE", self.site())]
    }

    fn build(&self) -> Result<()> {
        page::build(&self.root, &self.wasm_target(), &self.site(), self.profile)?;
        announce("Building the command");
        run(self.cargo().args(["build", "--package", "navtrace"]))
    }
}
