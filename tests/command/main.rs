//! The real binary, as outside programs use it.

mod classes;
mod engines;
mod grids;
mod ground;
mod imports;
mod judging;
mod maps;
mod marking;
mod pictures;
mod programs;
mod serving;
mod traces;
mod verdicts;

use std::path::Path;

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::Value as Json;

struct Outcome {
    status: i32,
    out: String,
    err: String,
}

impl Outcome {
    fn json(&self) -> Json {
        self.out.parse().unwrap_or_else(|_| panic!("not JSON: {}{}", self.out, self.err))
    }

    fn json_lines(&self) -> Vec<Json> {
        self.out.lines().map(|line| line.parse().unwrap()).collect()
    }
}

fn navtrace(arguments: &[&str]) -> Outcome {
    let output = cargo_bin_cmd!("navtrace").args(arguments).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

/// A folder that goes when the test is over.
struct Scratch(tempfile::TempDir);

impl Scratch {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_string_lossy().into_owned()
    }

    fn file(&self, name: &str, content: impl AsRef<[u8]>) -> String {
        std::fs::write(self.path(name), content).unwrap();
        self.path(name)
    }
}

/// `cargo xtask test` finds one, whatever it is called here.
fn python() -> String {
    std::env::var("PYTHON").unwrap_or(if cfg!(windows) { "python" } else { "python3" }.to_owned())
}

fn real_file(name: &str) -> String {
    let folder = std::env::var_os("NAVTRACE_DATA").unwrap();
    Path::new(&folder).join(name).to_string_lossy().into_owned()
}
