//! Fetches the tools that the checks need, into a cache where it can.

use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result};
use xtask::shell::{announce, cache, find, run};

use crate::Project;

/// npm, with the packages of the lock file installed.
pub(crate) fn npm(project: &Project) -> Result<Command> {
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

/// Variables that tell a program where its tools are.
type Environment = Vec<(&'static str, PathBuf)>;

/// The system's Chromium. Without one, and without the right to install one, Playwright's serves.
pub(crate) fn chromium(project: &Project) -> Result<Environment> {
    let named = env::var_os("CHROMIUM").map(PathBuf::from);
    let found = named.or_else(|| ["chromium-browser", "google-chrome"].into_iter().find_map(find));
    let program = match found {
        Some(program) => Some(program),
        None => from_debian("chromium", &["chromium", "fonts-noto-cjk"])?,
    };
    if program.is_none() {
        run(npm(project)?.args(["exec", "--", "playwright", "install", "chromium"]))?;
    }
    Ok(program.map(|program| ("CHROMIUM", program)).into_iter().collect())
}

/// Those that the starters and the example for Unity are tested with, as far as they can be had.
pub(crate) fn compilers() -> Result<()> {
    from_debian("c++", &["g++"])?;
    from_debian("mcs", &["mono-mcs"]).map(drop)
}

/// Firefox and WebKit with their drivers, as far as they can be had.
pub(crate) fn web_drivers() -> Result<Environment> {
    let programs = [
        (
            "FIREFOX",
            find("firefox")
                .map_or_else(|| from_debian("firefox-esr", &["firefox-esr"]), |it| Ok(Some(it)))?,
        ),
        ("GECKODRIVER", from_conda("geckodriver")?),
        ("WEBKIT_DRIVER", from_debian("WebKitWebDriver", &["webkit2gtk-driver"])?),
        ("XVFB", from_debian("Xvfb", &["xvfb"])?),
    ];
    Ok(programs.into_iter().filter_map(|(name, program)| Some((name, program?))).collect())
}

/// A program, installed by apt if it is missing and we are root.
fn from_debian(program: &str, packages: &[&str]) -> Result<Option<PathBuf>> {
    let is_root =
        || Command::new("id").arg("-u").output().is_ok_and(|output| output.stdout == b"0\n");
    if find(program).is_none() && find("apt-get").is_some() && is_root() {
        announce(&format!("Installing {}", packages.join(" and ")));
        run(Command::new("apt-get").args(["update", "-qq"]))?;
        let mut apt = Command::new("apt-get");
        apt.env("DEBIAN_FRONTEND", "noninteractive");
        run(apt.args(["install", "-qqy", "--no-install-recommends"]).args(packages))?;
    }
    Ok(find(program))
}

/// A program, installed from conda-forge's package of that name if it is missing and can be.
pub(crate) fn from_conda(program: &str) -> Result<Option<PathBuf>> {
    let prefix = cache().join(program);
    let installed = || {
        find(program).or_else(|| Some(prefix.join("bin").join(program)).filter(|it| it.is_file()))
    };
    if let (None, Some(micromamba)) = (installed(), find("micromamba")) {
        announce(&format!("Installing {program}"));
        let create = ["create", "-qy", "-c", "conda-forge", program, "-p"];
        run(Command::new(micromamba).args(create).arg(&prefix))?;
    }
    Ok(installed())
}

/// Windows has a `python3` that only offers to install one.
pub(crate) fn python() -> Result<PathBuf> {
    let works =
        |it: &PathBuf| Command::new(it).arg("-V").output().is_ok_and(|it| it.status.success());
    ["python3", "python", "py"]
        .into_iter()
        .filter_map(find)
        .find(works)
        .context("the tests need Python 3")
}

/// The proxy that a class is tested behind, if it can be had. nginx itself reads a variable
/// `NGINX`, so ours has another name.
pub(crate) fn nginx() -> Result<Environment> {
    let program = match from_conda("nginx")? {
        None => from_debian("nginx", &["nginx-light"])?,
        found => found,
    };
    Ok(program.map(|program| ("NGINX_PROGRAM", program)).into_iter().collect())
}

/// A Python that has ruff and mypy.
pub(crate) fn python_tools() -> Result<PathBuf> {
    const PACKAGES: [&str; 2] = ["ruff==0.14.0", "mypy==1.18.2"];
    let home = cache().join(format!("python-{}", PACKAGES.join("-").replace("==", "-")));
    let python = home.join(if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" });
    let is_ready = home.join("ready");
    if !is_ready.exists() {
        announce("Installing ruff and mypy");
        run(Command::new(self::python()?).args(["-m", "venv"]).arg(&home))?;
        run(Command::new(&python).args(["-m", "pip", "install", "--quiet"]).args(PACKAGES))?;
        fs::write(is_ready, "")?;
    }
    Ok(python)
}
