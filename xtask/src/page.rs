//! From the crates `ui` and `worker` to a folder that any static host can serve.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::Result;
use wasm_bindgen_cli_support::Bindgen;

use crate::shell::{announce, run};
use crate::toolchain::{TARGET, WasmToolchain};

#[derive(Clone, Copy, PartialEq)]
pub enum Profile {
    /// Quick to build.
    Development,
    /// Small to download.
    Release,
}

/// Builds the page of the checkout at `root` into the folder `site`.
pub fn build(root: &Path, target_dir: &Path, site: &Path, profile: Profile) -> Result<()> {
    let toolchain = WasmToolchain::provision()?;
    announce("Building the page (a few minutes the first time)");
    // Built together, the page would get the worker's heavy features too. That costs only bytes.
    let (profile_name, builds): (_, &[&[&str]]) = match profile {
        Profile::Development => ("page-dev", &[&["-pnavtrace-ui", "-pnavtrace-worker"]]),
        Profile::Release => ("page", &[&["-pnavtrace-ui"], &["-pnavtrace-worker"]]),
    };
    for packages in builds {
        let mut cargo = toolchain.cargo(target_dir)?;
        run(cargo
            .current_dir(root)
            .args(["build", "--target", TARGET, "--profile", profile_name])
            .args(*packages))?;
    }

    fs::create_dir_all(site)?;
    for (name, assets) in [("navtrace_ui", "ui/web"), ("navtrace_worker", "worker/web")] {
        let built = target_dir.join(TARGET).join(profile_name).join(format!("{name}.wasm"));
        let bound = site.join(format!("{name}_bg.wasm"));
        let modified = |path: &Path| fs::metadata(path).and_then(|file| file.modified()).ok();
        if modified(&bound) < modified(&built) {
            let is_release = profile == Profile::Release;
            let mut bindgen = Bindgen::new();
            bindgen.input_path(&built).web(true)?.omit_default_module_path(false).typescript(false);
            bindgen.remove_name_section(true).generate(site)?;
            if let Some(wasm_opt) = toolchain.program("wasm-opt").filter(|_| is_release) {
                run(Command::new(wasm_opt).arg("-Os").arg(&bound).arg("-o").arg(&bound))?;
            }
        }
        for entry in fs::read_dir(root.join(assets))? {
            let entry = entry?;
            if entry.path().extension().is_some_and(|ending| ending != "ts") {
                fs::copy(entry.path(), site.join(entry.file_name()))?;
            }
        }
    }
    Ok(())
}
