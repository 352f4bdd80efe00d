//! `cargo xtask` needs the linker's relocations to cut the wasm into parts.

fn main() {
    if std::env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm") {
        println!("cargo::rustc-link-arg=--emit-relocs");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
