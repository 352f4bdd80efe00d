//! `cargo xtask`: each task fetches what it lacks, and says what it is doing.

mod checks;
mod provision;
mod release;

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use clap::{Parser, Subcommand};
use xtask::page::{self, Profile};
use xtask::shell::{announce, run};

/// Provisions, builds and tests the project
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
struct Arguments {
    #[command(subcommand)]
    task: Task,
    /// Use the page as it ships, which is smaller and takes longer to build
    #[arg(long, global = true)]
    release: bool,
}

#[derive(Subcommand)]
enum Task {
    /// Build the page and open it
    Serve {
        /// For `navtrace serve`: FILE, --port N, --no-open
        #[arg(allow_hyphen_values = true)]
        arguments: Vec<String>,
    },
    /// Everything that CI runs, on the page as it ships
    Test,
    /// Only the formatters and linters
    Lint,
    /// Only the tests in Chromium
    Browser {
        /// For Playwright
        #[arg(allow_hyphen_values = true)]
        arguments: Vec<String>,
    },
    /// Only the test in Firefox and WebKit
    Smoke,
    /// Only build the page and the command
    Build,
    /// Measure the figures of docs/figures.md
    Bench {
        /// The sections to run, if not all
        sections: Vec<String>,
    },
    /// Pack a release into target/dist
    Dist,
}

fn main() -> Result<()> {
    let Arguments { task, release } = Arguments::parse();
    let is_release = release || matches!(task, Task::Test | Task::Bench { .. });
    let project = Project::new(if is_release { Profile::Release } else { Profile::Development });
    match task {
        Task::Serve { arguments } => {
            project.build()?;
            let mut command = Command::new(project.command());
            run(command.envs(project.environment()).arg("serve").args(arguments))
        }
        Task::Test => {
            checks::lint(&project)?;
            checks::rust_tests(&project)?;
            checks::browser_tests(&project, &[])?;
            checks::smoke_tests(&project)
        }
        Task::Lint => checks::lint(&project),
        Task::Browser { arguments } => checks::browser_tests(&project, &arguments),
        Task::Smoke => checks::smoke_tests(&project),
        Task::Build => project.build(),
        Task::Bench { sections } => release::bench(&project, &sections),
        Task::Dist => release::dist(&project),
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
