//! Turns on the tests that need other people's files, when `NAVTRACE_DATA` says where they are.

fn main() {
    println!("cargo::rustc-check-cfg=cfg(real_data)");
    println!("cargo::rerun-if-env-changed=NAVTRACE_DATA");
    if std::env::var_os("NAVTRACE_DATA").is_some() {
        println!("cargo::rustc-cfg=real_data");
    }
}
