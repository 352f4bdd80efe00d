//! Builds the page into a release of the command, so that it serves from any folder.

use std::env;
use std::path::PathBuf;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let site = out.join("site");
    std::fs::create_dir_all(&site)?;
    println!("cargo::rustc-env=NAVTRACE_BUILT_PAGE={}", site.display());

    println!("cargo::rustc-check-cfg=cfg(real_data)");
    println!("cargo::rerun-if-env-changed=NAVTRACE_DATA");
    if env::var_os("NAVTRACE_DATA").is_some() {
        println!("cargo::rustc-cfg=real_data");
    }

    // Only a release, so that `cargo test` and `cargo insta` need no wasm.
    #[cfg(feature = "page")]
    if env::var("PROFILE")? == "release" {
        for folder in [
            "engine/src",
            "judge",
            "lessons",
            "snapshots/pictures",
            "trace/src",
            "ui",
            "worker",
            "Cargo.lock",
            "package-lock.json",
        ] {
            println!("cargo::rerun-if-changed={folder}");
        }
        let root = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?);
        xtask::page::build(&root, &out.join("wasm"), &site, xtask::page::Profile::Release)?;
    }
    Ok(())
}
