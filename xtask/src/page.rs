//! From the crates `ui`, `worker` and `instrument` to the wasm and JavaScript that a browser can load.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, anyhow, ensure};
use wasm_bindgen_cli_support::Bindgen;

use crate::shell::{announce, run};
use crate::toolchain::{TARGET, WasmToolchain};
use crate::{editor, site};

#[derive(Clone, Copy, PartialEq)]
pub enum Profile {
    /// Quick to build.
    Development,
    /// Small to download.
    Release,
}

/// What Rust's wasm target uses. The parts that are split off do not say so themselves.
const FEATURES: [&str; 6] = [
    "--enable-bulk-memory",
    "--enable-multivalue",
    "--enable-mutable-globals",
    "--enable-nontrapping-float-to-int",
    "--enable-reference-types",
    "--enable-sign-ext",
];

/// Builds the page of the checkout at `root` into the folder `site`.
pub fn build(root: &Path, target_dir: &Path, site: &Path, profile: Profile) -> Result<()> {
    let toolchain = WasmToolchain::provision()?;
    announce("Building the page (several minutes the first time)");
    // Built together, the page would get the worker's heavy features too. That costs only bytes.
    let (profile_name, builds): (_, &[&[&str]]) = match profile {
        Profile::Development => {
            ("page-dev", &[&["-pnavtrace-ui", "-pnavtrace-worker"], &["-pnavtrace-instrument"]])
        }
        Profile::Release => {
            ("page", &[&["-pnavtrace-ui"], &["-pnavtrace-worker"], &["-pnavtrace-instrument"]])
        }
    };
    for packages in builds {
        let mut cargo = toolchain.cargo(target_dir)?;
        let build = ["build", "--locked", "--target", TARGET, "--profile", profile_name];
        run(cargo.current_dir(root).args(build).args(*packages))?;
    }

    let built = target_dir.join(TARGET).join(profile_name);
    let wasm_opt = toolchain.wasm_opt().filter(|_| profile == Profile::Release);
    let mut folders = vec![editor::bundle(root, target_dir)?];
    for name in ["navtrace_ui", "navtrace_worker", "navtrace_instrument"] {
        let folder = &built.join(format!("bound-{name}"));
        folders.push(folder.clone());
        let wasm = built.join(format!("{name}.wasm"));
        let modified = |path: &Path| fs::metadata(path).and_then(|file| file.modified()).ok();
        if modified(folder) < modified(&wasm) {
            // The folder appears whole or not at all, so an interrupted build is done again.
            let draft = built.join("binding");
            site::empty(&draft)?;
            bind(name, &wasm, &draft, wasm_opt.as_deref())?;
            site::empty(folder)?;
            fs::remove_dir(folder)?;
            fs::rename(draft, folder)?;
        }
    }
    site::assemble(root, &folders, site, profile)
}

fn bind(name: &str, wasm: &Path, folder: &Path, wasm_opt: Option<&Path>) -> Result<()> {
    let main = wasm.with_extension("main");
    let input =
        if name == "navtrace_ui" { split(wasm, &main, folder).map(|()| &*main)? } else { wasm };
    let mut bindgen = Bindgen::new();
    bindgen
        .input_path(input)
        .out_name(name)
        .web(true)?
        .omit_default_module_path(false)
        .typescript(false);
    // The other parts reach the first through what the linker exported.
    bindgen.keep_lld_exports(true).demangle(false).remove_name_section(true).generate(folder)?;

    let Some(wasm_opt) = wasm_opt else { return Ok(()) };
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.extension().is_some_and(|ending| ending == "wasm") {
            optimise(wasm_opt, &path)?;
        }
    }
    Ok(())
}

/// Its output is shown only if it fails, since it warns of every name section that it drops.
fn optimise(wasm_opt: &Path, wasm: &Path) -> Result<()> {
    let smaller = wasm.with_extension("smaller");
    let mut command = Command::new(wasm_opt);
    // A second round finds more. The lowest kilobyte is the far end of Rust's stack.
    let passes = ["-Oz", "-Oz", "--low-memory-unused", "--strip-debug", "--strip-producers"];
    command.args(FEATURES).args(passes).arg(wasm);
    let output = command.arg("-o").arg(&smaller).output()?;
    ensure!(
        output.status.success(),
        "wasm-opt failed: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    Ok(fs::rename(smaller, wasm)?)
}

/// Cuts the page's wasm at the places that `ui/src/parts.rs` marks.
fn split(wasm: &Path, main: &Path, folder: &Path) -> Result<()> {
    let whole = fs::read(wasm)?;
    let mut options = wasm_split_cli_support::Options::new(&whole);
    (options.output_dir, options.main_out_path) = (folder, main);
    (options.link_name, options.main_module) = ("./parts.js", "./navtrace_ui.js");
    wasm_split_cli_support::transform(options).map(drop).map_err(|error| anyhow!("{error:#}"))
}
