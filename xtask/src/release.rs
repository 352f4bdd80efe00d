//! The tasks that use release builds: the benchmarks, and the archive.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs;
use std::process::Command;

use anyhow::Result;
use xtask::shell::{announce, run};

use crate::{Project, provision};

const NATIVE_SECTIONS: [&str; 11] = [
    "delaunay",
    "mesh",
    "paths",
    "grid",
    "detour",
    "awkward",
    "crowd",
    "recording",
    "readers",
    "lessons",
    "agents",
];

const CLASS: &str = "class";

/// Runs the `sections` of the benchmarks, or all of them.
pub(crate) fn bench(project: &Project, sections: &[String]) -> Result<()> {
    let any = |is_native: bool| {
        sections.is_empty()
            || sections
                .iter()
                .any(|it| it != CLASS && NATIVE_SECTIONS.contains(&&**it) == is_native)
    };
    provision::npm(project)?;
    for program in ["peers", "scaling"].into_iter().filter(|_| any(true)) {
        let command = ["run", "--quiet", "--release", "-pnavtrace-bench", "--bin", program, "--"];
        announce(&format!("Building and running the benchmark `{program}`"));
        run(project.cargo().args(command).args(sections))?;
    }
    if any(false) {
        project.build()?;
        let mut node = Command::new("node");
        node.current_dir(&project.root)
            .envs(project.environment())
            .envs(provision::chromium(project)?);
        announce("Timing the page");
        run(node.arg("bench/browser.js").args(sections))?;
    }
    if sections.is_empty() || sections.iter().any(|it| it == CLASS) {
        announce("Building and timing a class's server");
        // A folder of its own, or the next archive would be built anew.
        let target = project.target.join("without-page");
        let build = ["build", "--release", "--no-default-features", "-pnavtrace", "--target-dir"];
        run(project.cargo().args(build).arg(&target))?;
        let mut node = Command::new("node");
        node.current_dir(&project.root)
            .env("NAVTRACE", target.join(format!("release/navtrace{EXE_SUFFIX}")));
        run(node.env("NAVTRACE_PAGE", "ui/web").arg("bench/class.js"))?;
    }
    Ok(())
}

/// Packs the command, which has the page inside it, with the manual.
pub(crate) fn dist(project: &Project) -> Result<()> {
    announce("Building the command with the page in it (ten minutes or more the first time)");
    run(project.cargo().args(["build", "--release", "--locked", "--package", "navtrace"]))?;

    let name = format!("navtrace-{}-{ARCH}-{OS}", env!("CARGO_PKG_VERSION"));
    let path = project.target.join("dist").join(format!("{name}.tar.gz"));
    fs::create_dir_all(project.target.join("dist"))?;
    let packer =
        flate2::write::GzEncoder::new(fs::File::create(&path)?, flate2::Compression::best());
    let mut archive = tar::Builder::new(packer);
    archive.mode(tar::HeaderMode::Deterministic);

    let command = format!("navtrace{EXE_SUFFIX}");
    archive.append_path_with_name(
        project.target.join("release").join(&command),
        format!("{name}/{command}"),
    )?;
    // The manual links to the READMEs of the two public crates.
    let files = [
        "README.md",
        "README.ko.md",
        "LICENSE",
        "engine/README.md",
        "trace/README.md",
        "examples/funnel.py",
        "examples/NavTrace.cs",
    ];
    for file in files {
        archive.append_path_with_name(project.root.join(file), format!("{name}/{file}"))?;
    }
    archive.append_path_with_name(
        project.root.join("lessons/font/sans-licence.txt"),
        format!("{name}/LICENSE-FONT"),
    )?;
    archive.append_dir_all(format!("{name}/docs"), project.root.join("docs"))?;
    archive.into_inner()?.finish()?;
    println!("{}", path.display());
    Ok(())
}
