//! Finding a Rust that can build wasm, or fetching one.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::shell::{announce, cache, find, run};

pub const TARGET: &str = "wasm32-unknown-unknown";
const CONDA_RUST: &str = "1.96.0";
const OLDEST_BINARYEN: u32 = 116;

pub struct WasmToolchain {
    /// The programs of a toolchain from conda-forge, if the usual one has no wasm target.
    programs: Option<PathBuf>,
}

impl WasmToolchain {
    pub fn provision() -> Result<Self> {
        if has_wasm_target() {
            return Ok(Self { programs: None });
        }
        let prefix = cache().join(format!("rust-{CONDA_RUST}"));
        if !prefix.join("lib/rustlib").join(TARGET).is_dir() {
            let Some(micromamba) = find("micromamba") else {
                announce("Adding Rust's wasm target");
                run(Command::new("rustup").args(["target", "add", TARGET])).with_context(|| {
                    format!("Rust has no wasm target; run `rustup target add {TARGET}`")
                })?;
                return Ok(Self { programs: None });
            };
            announce(&format!(
                "Installing Rust {CONDA_RUST} with its wasm target in {}",
                prefix.display()
            ));
            let packages = [
                format!("rust={CONDA_RUST}"),
                format!("rust-std-{TARGET}={CONDA_RUST}"),
                "binaryen=121".into(),
            ];
            run(Command::new(micromamba)
                .args(["create", "-qy", "-c", "conda-forge", "-p"])
                .arg(&prefix)
                .args(packages))?;
        }
        Ok(Self { programs: Some(prefix.join("bin")) })
    }

    /// Cargo, building for wasm into `target_dir`, untouched by whatever cargo started us.
    pub fn cargo(&self, target_dir: &Path) -> Result<Command> {
        let mut cargo = Command::new(self.program("cargo").context("cargo is not on the PATH")?);
        if let Some(programs) = &self.programs {
            let path = env::var_os("PATH").unwrap_or_default();
            cargo.env(
                "PATH",
                env::join_paths([programs.clone()].into_iter().chain(env::split_paths(&path)))?,
            );
        }
        for inherited in
            ["CARGO", "CARGO_ENCODED_RUSTFLAGS", "RUSTC", "RUSTC_WORKSPACE_WRAPPER", "RUSTFLAGS"]
        {
            cargo.env_remove(inherited);
        }
        cargo.env("CARGO_TARGET_DIR", target_dir).env("CARGO_BUILD_BUILD_DIR", target_dir);
        // Leptos then boxes its views, which builds several times faster and comes out smaller.
        cargo.env("CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS", "--cfg erase_components");
        Ok(cargo)
    }

    /// Binaryen's optimiser, unless there is none, or one so old that it breaks wasm-bindgen's tables.
    pub fn wasm_opt(&self) -> Option<PathBuf> {
        let program = self.program("wasm-opt")?;
        let banner = Command::new(&program).arg("--version").output().ok()?.stdout;
        let mut words = str::from_utf8(&banner).ok()?.split_whitespace();
        (words.find_map(|word| word.parse::<u32>().ok())? >= OLDEST_BINARYEN).then_some(program)
    }

    fn program(&self, name: &str) -> Option<PathBuf> {
        let own = self.programs.as_ref().map(|programs| programs.join(name));
        own.filter(|program| program.is_file()).or_else(|| find(name))
    }
}

fn has_wasm_target() -> bool {
    let asked =
        Command::new("rustc").args(["--print", "target-libdir", "--target", TARGET]).output();
    asked.is_ok_and(|output| Path::new(String::from_utf8_lossy(&output.stdout).trim()).is_dir())
}
